import { listed } from '../../game/names.ts';
import type { Arm, Estimate, Metric, Observation } from '../../run/results.ts';
import { chanceInterval } from '../../stats/intervals.ts';
import { type Evidence, MAIN_POOLS } from './evidence.ts';
import { counted, percent, span } from './wording.ts';

const MOST_ARMS_NAMED = 4;

export const THE_DEAD_COUNT = 'The dead count as having nothing.';

export const anyoneIn = ({ characters: [first = '', second] }: Evidence) => (second === undefined ? first : 'someone');

/** A pool's title within a sentence. A class feature's is a proper name. */
export function poolName({ metric, title }: Metric): string {
  return MAIN_POOLS.includes(metric) ? title.toLowerCase() : title;
}

/** A name of several words would run into the sentence around it. */
export const rulesName = (name: string) => (name.includes(' ') ? `“${name}”` : name);

/** An arm's label within a sentence, where "varlyn, careful" would read as two things. */
export function armName({ label, rules, policy }: Arm): string {
  if (label === rules) return rulesName(rules);
  return label === policy ? `“${policy}”` : `${rulesName(rules)} (${policy})`;
}

export function armNames(arms: readonly Arm[]): string {
  return listed(arms.map(armName), MOST_ARMS_NAMED);
}

/** Such as "starts day 4", for a checkpoint that counts from 0. */
export function reaches(checkpoint: number, lastDawn: number): string {
  if (checkpoint === lastDawn) return 'reaches the last dawn';
  return `${checkpoint % 2 === 0 ? 'starts' : 'ends'} day ${(checkpoint >> 1) + 1}`;
}

export function isClear({ ci_low, ci_high }: Pick<Estimate, 'ci_low' | 'ci_high'>): boolean {
  return ci_low > 0 || ci_high < 0;
}

export function shareInterval({ mean, ci_low, ci_high, trials }: Estimate, full = 1): string {
  const share = percent(mean / full, 1);
  if (ci_low === ci_high) return `${share} in every one of ${counted(trials, 'trial')}.`;
  return `${share}, with a 95% interval of ${span(ci_low / full, ci_high / full)}.`;
}

/** Against the pool's size at that checkpoint. */
export function poolInterval(row: Observation): string {
  return shareInterval(row, row.full || 1);
}

/** For a gap that `isClear`. */
export function gapInterval({ mean, ci_low, ci_high }: Estimate, full = 1): string {
  const gap = `A gap of ${counted((100 * Math.abs(mean)) / full, 'point')}`;
  if (ci_low === ci_high) return `${gap} in every trial.`;
  const [low, high] = ci_high < 0 ? [-ci_high, -ci_low] : [ci_low, ci_high];
  return `${gap}, with a 95% interval of ${span(low / full, high / full, '')}.`;
}

/** The ledgers keep no spread, so a share of their totals is treated as if each trial were one toss of a coin. */
export function roughInterval(share: number, trials: number): string {
  const interval = chanceInterval({ trials, mean: share, spread: 0 });
  return `${percent(share, 1)}, with a rough 95% interval of ${span(...interval)}.`;
}

/** In place of an interval, for a count from the ledgers. */
export function untallied(trials: number): string {
  return `Averages of ${counted(trials, 'trial')}, whose spread is not tallied.`;
}
