import { sumBy } from 'es-toolkit/math';
import { withinTheDays } from '../../analysis/measured-simulation.ts';
import { type Measure, outcomeName } from '../../analysis/outcome.ts';
import { effortOf, likelyTrials, type PrecisionQuestion } from '../../analysis/precision.ts';
import type { Batched } from '../../analysis/reading.ts';
import { playTogether } from '../../analysis/shared-play.ts';
import type { Arm, Results } from '../../run/results.ts';
import { affordableTallies } from '../../run/simulation.ts';
import { countDays } from '../../scenario/contents.ts';
import type { Parameters } from '../../scenario/read/parameters.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { inOrder } from '../in-order.ts';
import { checkCells, fingerprintOf, type Likeness } from '../question/check-cells.ts';
import { type Axis, cellsOf, openGrid } from '../question/vary.ts';
import type { ScenarioAt, StudyOptions } from '../study.ts';
import { TrialCounter } from '../trial-counter.ts';
import { type Cell, digest } from './cell.ts';
import { chooseSubjects, preciseAmong, type Subject } from './subjects.ts';

/** The most that cells which are played together may come to. Every worker holds a tally and a plan for each arm. */
const TOGETHER = { arms: 64, tallyBytes: 2 ** 23 };

export interface SweepQuestion extends PrecisionQuestion {
  /** Each as `--vary` takes it, such as `fights=1..6`. */
  readonly vary: readonly string[];
  /** What to chart, such as `dead`, `Wizard.slot_levels`, `picks` or `damage_share`. */
  readonly outcome?: readonly string[] | undefined;
}

export interface SweepOptions extends StudyOptions {
  /** Is given each cell's whole results, which are not kept. Cells that share their baseline come together. */
  readonly onCell?: ((values: Parameters, results: Results) => void | Promise<void>) | undefined;
}

export interface Sweep {
  /** That of the first cell. */
  readonly scenario: Scenario;
  readonly axes: Axis[];
  /** Those of all cells, since a parameter may name a rule set. */
  readonly arms: Arm[];
  readonly subjects: Subject[];
  readonly cells: Cell[];
}

/** Plays every combination of the varied values on the same luck. */
export async function sweep(load: ScenarioAt, question: SweepQuestion, options: SweepOptions): Promise<Sweep> {
  const { axes, scenarioAt } = openGrid(question.vary, load);
  const grid = cellsOf(axes);
  const detail = 'checkpoints';
  const counted = new Map<string, Measure>();
  let longest: Scenario | undefined;
  let affordable = Number.POSITIVE_INFINITY;
  const checked = await checkCells(scenarioAt, grid, { ...options, detail }, (cell) => {
    const { scenario, measures, layout, likeness } = cell;
    for (const measure of measures) counted.set(outcomeName(measure), measure);
    if (!longest || countDays(scenario.days) > countDays(longest.days)) longest = scenario;
    affordable = Math.min(affordable, affordableTallies(layout));
    return {
      likeness,
      metrics: fingerprintOf(JSON.stringify(measures)),
      mostArms: Math.min(TOGETHER.arms, (layout.arms.length * TOGETHER.tallyBytes) / layout.tallyBytes),
      effort: effortOf(scenario, question),
    };
  });
  const scenario = scenarioAt(grid[0] ?? {});
  const subjects = chooseSubjects(question.outcome, [...counted.values()], scenario);
  const followed = subjects.flatMap((each) =>
    typeof each === 'string' ? [] : withinTheDays(each, longest ?? scenario),
  );
  const precise = question.precision === undefined ? [] : preciseAmong(subjects, [...counted.values()]);

  const groups = groupsIn(checked.map((cell, place) => ({ ...cell, place, values: grid[place] as Parameters })));
  const counter = new TrialCounter(options);
  counter.expect(sumBy(groups, ([{ effort }]) => likelyTrials(effort)));
  const played = inOrder(groups, { ...counter.options, affordable }, async (group, play) => {
    const asked = { measures: [...followed, ...precise], precise, effort: group[0].effort, detail } as const;
    const scenarios = group.map(({ values }) => scenarioAt(values));
    const isAmongMany = groups.length - groups.indexOf(group) > play.executor.workers;
    return { group, makers: await playTogether(scenarios, asked, { ...play, isAmongMany }) };
  });
  const cells: Cell[] = [];
  const arms = new Map<string, Arm>();
  for await (const { group, makers } of played) {
    for (const [at, { values, place }] of group.entries()) {
      options.signal?.throwIfAborted();
      const results = makers[at]?.() as Batched;
      await options.onCell?.(values, results);
      for (const arm of results.arms) arms.set(arm.label, arm);
      cells[place] = digest(values, results, subjects, precise);
    }
  }
  return { scenario, axes, arms: [...arms.values()], subjects, cells };
}

interface Groupable {
  readonly likeness: Likeness;
  readonly metrics: string;
  readonly mostArms: number;
}

/** Gathers the cells that differ only in their later arms, as those do of a parameter inside one rule set. */
function groupsIn<Item extends Groupable>(cells: readonly Item[]): [Item, ...Item[]][] {
  const groups: [Item, ...Item[]][] = [];
  const open = new Map<string, Item[]>();
  for (const cell of cells) {
    const { setting, rules, policies } = cell.likeness;
    const key = [setting, cell.metrics, rules[0], policies[0]].join();
    const group = open.get(key) ?? [];
    const distinct = (part: 'rules' | 'policies') =>
      new Set([...group, cell].flatMap(({ likeness }) => likeness[part])).size;
    const fits = group.length < TOGETHER.arms && distinct('rules') * distinct('policies') <= cell.mostArms;
    if (group.length > 0 && fits) group.push(cell);
    else open.set(key, groups[groups.push([cell]) - 1] as Item[]);
  }
  return groups;
}
