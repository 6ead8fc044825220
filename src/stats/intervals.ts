import { sumBy } from 'es-toolkit/math';
import type { Moments } from './histogram.ts';

/** The normal quantile for a two-sided 95% interval. */
export const Z_95 = 1.959963984540054;

/** What was never seen in some trials has a chance below this many in so many, at 95% on two sides. */
export const UNSEEN = Math.log(40);

export type Interval = [low: number, high: number];

/** Student's t quantile, by its expansion in the degrees of freedom. It is within 4% from two of them up. */
function studentQuantile(freedom: number): number {
  const z = Z_95;
  const first = (z ** 3 + z) / 4;
  const second = (5 * z ** 5 + 16 * z ** 3 + 3 * z) / 96;
  const third = (3 * z ** 7 + 19 * z ** 5 + 17 * z ** 3 - 15 * z) / 384;
  return z + (first + (second + third / freedom) / freedom) / freedom;
}

/** The usual interval for the mean of something that lies between `least` and `most`. */
export function meanInterval({ trials, mean, spread }: Moments, least: number, most: number): Interval {
  if (trials < 3) return [least, most];
  const reach = studentQuantile(trials - 1) * Math.sqrt(spread / (trials - 1) / trials);
  return [Math.max(least, mean - reach), Math.min(most, mean + reach)];
}

/** Trials that all agree leave room for something too rare to have come up, which might give the least or the most. */
export function unseenInterval({ trials, mean }: Omit<Moments, 'spread'>, least: number, most: number): Interval {
  const chance = Math.min(1, UNSEEN / trials);
  return [mean - (mean - least) * chance, mean + Math.max(0, most - mean) * chance];
}

/** Wilson's interval for a chance. It keeps its width when the event was never seen. */
export function chanceInterval({ trials, mean }: Moments): Interval {
  const weight = (Z_95 * Z_95) / trials;
  const center = (mean + weight / 2) / (1 + weight);
  const reach = Math.sqrt(weight * mean * (1 - mean) + (weight * weight) / 4) / (1 + weight);
  return [mean === 0 ? 0 : center - reach, mean === 1 ? 1 : center + reach];
}

/**
 * An interval for a count of rare events, or a paired difference of chances. After Agresti and Coull, it adds the
 * spread of a few imagined trials that miss the mean by 1, and so keeps its width when all the real ones agree.
 */
export function rareInterval({ trials, mean, spread }: Moments, least: number, most: number): Interval {
  return meanInterval({ trials, mean, spread: spread + Z_95 * Z_95 }, least, most);
}

/** A figure summed over some trials that share nothing with those of any other batch. */
export interface Batch {
  readonly trials: number;
  readonly total: number;
}

/**
 * The mean per trial and its 95% interval, from how much the batches disagree. `step` is the least that one trial can
 * move the figure by. As in `rareInterval`, a few imagined trials of that size keep the interval from collapsing.
 */
export function meanOfBatches(batches: readonly Batch[], step: number, most: number): [mean: number, ...Interval] {
  const trials = sumBy(batches, (batch) => batch.trials);
  const mean = sumBy(batches, ({ total }) => total) / trials;
  const misses = batches.reduce((sum, batch) => sum + (batch.total - mean * batch.trials) ** 2, (Z_95 * step) ** 2);
  const spread = misses * (batches.length / trials) ** 2;
  return [mean, ...meanInterval({ trials: batches.length, mean, spread }, -most, most)];
}
