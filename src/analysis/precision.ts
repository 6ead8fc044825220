import type { Results } from '../run/results.ts';
import type { PlayOptions, Simulation } from '../run/simulation.ts';
import { LIMITS } from '../scenario/limits.ts';
import { InputError } from '../scenario/read/problem.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { UNSEEN } from '../stats/intervals.ts';
import type { Figure, Reading } from './reading.ts';

const FINEST = 0.0001;
/** Play stops only at these counts, and at ten times them, and so on. */
const ROUND_COUNTS = [100, 120, 150, 200, 250, 300, 350, 400, 450, 500, 600, 700, 800, 900];
/** A width measured on few trials is too rough to leap further on. */
const LONGEST_LEAP = 5;

export interface PrecisionQuestion {
  /** Such as `0.5%`. Trials are then played until the intervals are that tight, in place of the scenario's count. */
  readonly precision?: string | undefined;
  /** With `precision`, the scenario's count of trials is the most to play. */
  readonly capped?: boolean | undefined;
}

/** How long to play: up to `most` trials, or until every interval reaches no further than `within` of its scale. */
export interface Effort {
  readonly most: number;
  readonly within?: number | undefined;
}

export function parsePrecision(text: string): number {
  const number = /^\s*±?\s*(\d+(?:[.,]\d+)?|\.\d+)\s*(%?)\s*$/.exec(text);
  const share = Number(number?.[1]?.replace(',', '.')) / (number?.[2] ? 100 : 1);
  // A bare 0.5 could mean half of one percent or half of everything.
  if (!(share >= FINEST && share <= (number?.[2] ? 0.5 : 0.05))) {
    throw new InputError(`Cannot use a precision of "${text}". Give a percentage from 0.01% to 50%, such as 0.5%.`);
  }
  return share;
}

export function effortOf({ trials }: Pick<Scenario, 'trials'>, { precision, capped }: PrecisionQuestion): Effort {
  if (precision === undefined) return { most: trials };
  return { most: capped ? trials : LIMITS.trials, within: parsePrecision(precision) };
}

/** The trials to expect at the outset, for a progress bar. A chance of one half needs the most. */
export function likelyTrials({ most, within }: Effort): number {
  return within === undefined ? most : Math.min(most, stopAfter(1 / within ** 2));
}

function stopAfter(trials: number): number {
  for (let times = 1; ; times *= 10) {
    const stop = ROUND_COUNTS.find((count) => count * times >= trials);
    if (stop) return stop * times;
  }
}

/** Plays on in stages. Where each stage stops follows from the results alone, so any number of workers stop alike. */
export async function playWithEffort<Value>(
  { most, within }: Effort,
  playUpTo: (trials: number) => Promise<Value>,
  reachOf: (value: Value) => number,
): Promise<Value> {
  if (within === undefined) return playUpTo(most);
  // With fewer, a disaster that no trial has met could still move a figure by more than was asked.
  for (let trials = Math.min(stopAfter(UNSEEN / within), most); ; ) {
    const value = await playUpTo(trials);
    const reach = reachOf(value);
    if (reach <= within || trials === most) return value;
    trials = Math.min(most, stopAfter(trials * Math.min(LONGEST_LEAP, (reach / within) ** 2)));
  }
}

/** How far an interval reaches from its mean, as a share of the figure's whole scale. */
export function reachOf({ mean, ci_low, ci_high }: Figure, full: number): number {
  return Math.max(mean - ci_low, ci_high - mean) / Math.max(1, full);
}

export function widestReachOf(readings: readonly Reading[]): number {
  return readings.reduce((widest, reading) => Math.max(widest, reachOf(reading, reading.outcome.full)), 0);
}

/** The furthest reach of any interval in a run's summary and differences. */
export function widestReach({ summary, differences }: Results): number {
  let widest = 0;
  for (const table of [summary, differences]) {
    for (const row of table) widest = Math.max(widest, reachOf(row, row.full));
  }
  return widest;
}

/** The scenario in the results has the count of trials that was really played. */
export async function resultsWithEffort(simulation: Simulation, effort: Effort, play: PlayOptions): Promise<Results> {
  const results = await playWithEffort(
    effort,
    async (trials) => (await simulation.playUpTo(trials, play)).results(),
    widestReach,
  );
  return { ...results, scenario: { ...results.scenario, trials: results.trials } };
}
