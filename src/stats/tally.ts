/** Whole-number counts from some trials. Adding tallies gives the same result in any order and for any split. */
export interface Tally {
  trials: number;
  /** A histogram for each arm, checkpoint and metric. */
  counts: Uint32Array;
  /** For each of those, the sum of squared differences from the baseline arm. */
  squares: BigUint64Array;
  /** Ledgers, the timeline and the first trials' scores. */
  sums: Float64Array;
  /** Records of which the lowest is kept, such as the number of the first trial with a death. */
  lows: Float64Array;
}

export function addTally(total: Tally, more: Tally): Tally {
  total.trials += more.trials;
  for (let at = 0; at < more.counts.length; at++) total.counts[at]! += more.counts[at]!;
  for (let at = 0; at < more.squares.length; at++) total.squares[at]! += more.squares[at]!;
  for (let at = 0; at < more.sums.length; at++) total.sums[at]! += more.sums[at]!;
  for (let at = 0; at < more.lows.length; at++) total.lows[at] = Math.min(total.lows[at]!, more.lows[at]!);
  return total;
}
