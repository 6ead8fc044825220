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

/** A tally on its way from a worker. Most bins of a long scenario are empty, so only the others are sent. */
export interface PackedTally extends Omit<Tally, 'counts'> {
  /** Pairs of a bin and its count. */
  filled: Uint32Array;
}

/** Lists the bins that are not empty, and empties them. */
export function takeFilled(counts: Uint32Array): Uint32Array {
  let size = 0;
  for (let bin = 0; bin < counts.length; bin++) if (counts[bin] !== 0) size += 2;
  const filled = new Uint32Array(size);
  for (let bin = 0, at = 0; at < size; bin++) {
    if (counts[bin] === 0) continue;
    filled[at++] = bin;
    filled[at++] = counts[bin]!;
    counts[bin] = 0;
  }
  return filled;
}

export function addTally(total: Tally, more: PackedTally): Tally {
  total.trials += more.trials;
  for (let at = 0; at < more.filled.length; at += 2) total.counts[more.filled[at]!]! += more.filled[at + 1]!;
  for (let at = 0; at < more.squares.length; at++) total.squares[at]! += more.squares[at]!;
  for (let at = 0; at < more.sums.length; at++) total.sums[at]! += more.sums[at]!;
  for (let at = 0; at < more.lows.length; at++) total.lows[at] = Math.min(total.lows[at]!, more.lows[at]!);
  return total;
}
