import { MeasuredSimulation } from '../../analysis/measured-simulation.ts';
import { type Effort, reachOf } from '../../analysis/precision.ts';
import { type Figure, figureOf, isFreeOfLuck, type Reading, readingsOf } from '../../analysis/reading.ts';
import type { PlayOptions } from '../../run/simulation.ts';
import type { ParameterValue } from '../../scenario/read/parameters.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { chanceEvidence, evidenceNeeded, meanEvidence } from '../../stats/evidence.ts';
import { Z_95 } from '../../stats/intervals.ts';
import { type Aim, atLevelsReached, type Bound, cannotBeMissed, meets, together } from '../question/target.ts';
import { NO_FIGURE } from '../study.ts';

const FIRST_LOOK = 200;
const GROWTH = 3;
/** The chance, for each arm, that any value at all is called wrongly. */
export const RISK = 0.05;

export type Verdict = 'meets' | 'misses' | 'undecided';

/** How one target fares. */
export interface Check extends Aim, Figure {
  readonly verdict: Verdict;
}

/** One value of the parameter under one arm. Its own figure is that of the first target. */
export interface Point extends Figure {
  readonly value: ParameterValue;
  /** It meets the targets if it meets them all, and misses them if it misses any. */
  readonly verdict: Verdict;
  readonly trials: number;
  /** One for each target. */
  readonly checks: Check[];
}

interface Case {
  readonly value: ParameterValue;
  /** With the arm to judge, and the baseline too if a target is about a change from it. */
  readonly scenario: Scenario;
  /** Its place among the scenario's arms. */
  readonly arm: number;
  readonly aims: readonly Aim[];
  readonly effort: Effort;
  /** How many values share the risk. */
  readonly rivals: number;
}

/** Plays until the targets are surely met, or one is surely missed. Each look at each bound takes its part of the risk. */
export async function judge({ value, scenario, arm, aims, effort, rivals }: Case, play: PlayOptions): Promise<Point> {
  const looks = looksUpTo(effort.most);
  const needed = evidenceNeeded(RISK, rivals * looks.length * aims.flatMap(({ bounds }) => bounds).length);
  const simulation = new MeasuredSimulation(
    scenario,
    aims.map(({ outcome }) => outcome),
  );
  for (let look = 0; ; look++) {
    const results = (await simulation.playUpTo(looks[look] ?? effort.most, play)).resultsOnDemand();
    const isCertain = isFreeOfLuck(results);
    const checks = aims.map((written): Check => {
      const reading = readingsOf(results, written.outcome).find((each) => each.arm === results.arms[arm]?.label);
      if (!reading) return { ...written, ...NO_FIGURE, verdict: 'misses' };
      const aim = atLevelsReached(written, reading.outcome);
      const verdicts = aim.bounds.map((bound): Verdict => {
        const isGiven = isCertain || cannotBeMissed(bound, aim.outcome) || (aim.outcome.isChange && arm === 0);
        if (!isGiven && evidenceOf(reading, results.trials, bound) < needed) return 'undecided';
        return meets(bound, reading.mean) ? 'meets' : 'misses';
      });
      return { ...aim, ...figureOf(reading), verdict: together(verdicts) };
    });
    const isTight = checks.every((check) => reachOf(check, check.outcome.full) <= (effort.within ?? -1));
    const isLast = look === looks.length - 1 || isTight;
    const verdict = together(checks.map((check) => check.verdict));
    if (verdict === 'undecided' && !isLast) continue;
    return { value, verdict, trials: results.trials, ...figureOf(checks[0] as Check), checks };
  }
}

function looksUpTo(most: number): number[] {
  const looks: number[] = [];
  for (let trials = FIRST_LOOK; trials < most; trials *= GROWTH) looks.push(trials);
  return [...looks, most];
}

/** A figure that was the bound itself in every trial, as `hp` may be for `hp>=100%`, gives none. */
function evidenceOf({ mean, ci_low, ci_high, outcome }: Reading, trials: number, { amount }: Bound): number {
  if (outcome.kind === 'chance' && !outcome.isChange) return chanceEvidence({ trials, mean }, amount);
  return meanEvidence(mean - amount, Math.max(mean - ci_low, ci_high - mean) / Z_95, trials, outcome.full);
}
