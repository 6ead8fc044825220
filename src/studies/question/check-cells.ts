import { measuresIn } from '../../analysis/measures.ts';
import type { Measure } from '../../analysis/outcome.ts';
import { afterWaitingTasks } from '../../run/executor.ts';
import { type Job, jobAsText, playedPartOf } from '../../run/job.ts';
import { Layout } from '../../run/layout.ts';
import type { Parameters } from '../../scenario/read/parameters.ts';
import { InputError } from '../../scenario/read/problem.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import type { ScenarioAt } from '../study.ts';
import { describeCell } from './vary.ts';

const MILLISECONDS_BETWEEN_BREAKS = 50;

/** Short texts that are the same for two cells exactly where they would play alike. */
export interface Likeness {
  /** All but the arms: the party, the days, the seed and so on. */
  readonly setting: string;
  readonly rules: readonly string[];
  readonly policies: readonly string[];
}

export interface CheckedCell {
  readonly values: Parameters;
  readonly scenario: Scenario;
  readonly layout: Layout;
  readonly measures: Measure[];
  readonly likeness: Likeness;
}

/**
 * Loads and compiles every cell, so that a bad value stops a study before its first trial and not near its last.
 * It also refuses to vary what changes nothing. Only what `keep` returns is held.
 */
export async function checkCells<Kept>(
  scenarioAt: ScenarioAt,
  cells: readonly Parameters[],
  { detail, signal }: { detail: Job['detail']; signal?: AbortSignal | undefined },
  keep: (cell: CheckedCell) => Kept,
): Promise<Kept[]> {
  const kept: Kept[] = [];
  const untried = new Untried(cells);
  let lastBreak = performance.now();
  for (const values of cells) {
    try {
      const scenario = scenarioAt(values);
      const layout = new Layout({ scenario, detail });
      const likeness = likenessOf(scenario);
      untried.compare(values, fingerprintOf(JSON.stringify([likeness.setting, scenario.rules, scenario.policies])));
      kept.push(keep({ values, scenario, layout, measures: measuresIn(layout), likeness }));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const where = ` (with ${describeCell(values)})`;
      throw new InputError(error.problems.map((problem) => ({ ...problem, message: problem.message + where })));
    }
    if (performance.now() - lastBreak < MILLISECONDS_BETWEEN_BREAKS) continue;
    // A host hears of Ctrl-C, or a click on Stop, only between tasks.
    await afterWaitingTasks(() => signal?.throwIfAborted());
    lastBreak = performance.now();
  }
  const [idle] = untried.names;
  if (idle !== undefined) {
    throw new InputError(
      `Varying "${idle}" would change nothing: each of these values gives the same scenario. Try others, or see that $${idle} stands in something that is played.`,
    );
  }
  return kept;
}

/** The varied parameters that have yet to make a difference. One may stand only in what a variant then replaces. */
class Untried {
  /** For each parameter, what was loaded at each setting of the others. */
  private readonly seen = new Map<string, Map<string, string>>();

  constructor(cells: readonly Parameters[]) {
    for (const [name, first] of Object.entries(cells[0] ?? {})) {
      if (cells.some((values) => values[name] !== first)) this.seen.set(name, new Map());
    }
  }

  get names(): string[] {
    return [...this.seen.keys()];
  }

  compare(values: Parameters, played: string): void {
    for (const [name, loaded] of this.seen) {
      const others = JSON.stringify({ ...values, [name]: null });
      if ((loaded.get(others) ?? played) !== played) this.seen.delete(name);
      else loaded.set(others, played);
    }
  }
}

function likenessOf(scenario: Scenario): Likeness {
  const setting = { ...scenario, parameters: {}, notes: [], rules: [], policies: [] };
  return {
    setting: fingerprintOf(jobAsText({ scenario: setting, detail: 'last_dawn' })),
    rules: scenario.rules.map((rules) => fingerprintOf(JSON.stringify(playedPartOf(rules)))),
    policies: scenario.policies.map(({ policy }) => fingerprintOf(JSON.stringify(policy))),
  };
}

/** The texts of a whole grid would not fit in memory. With 64 bits, no two of the largest grid's will be mistaken. */
export function fingerprintOf(text: string): string {
  let [low, high] = [0, 0];
  for (let at = 0; at < text.length; at++) {
    low = Math.imul(low ^ (high >>> 15) ^ text.charCodeAt(at), 0x9e3779b1);
    high = Math.imul(high ^ (low >>> 13) ^ at, 0x85ebca6b);
  }
  return `${low}:${high}`;
}
