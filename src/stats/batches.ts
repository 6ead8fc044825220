import { type Interval, meanInterval, Z_95 } from './intervals.ts';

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
  const trials = batches.reduce((sum, batch) => sum + batch.trials, 0);
  const mean = batches.reduce((sum, { total }) => sum + total, 0) / trials;
  const misses = batches.reduce((sum, batch) => sum + (batch.total - mean * batch.trials) ** 2, (Z_95 * step) ** 2);
  const spread = misses * (batches.length / trials) ** 2;
  return [mean, ...meanInterval({ trials: batches.length, mean, spread }, -most, most)];
}
