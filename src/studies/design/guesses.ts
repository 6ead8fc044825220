// Which untried rules are worth playing. A change is guessed to do what it has done to rules that play much the same.
import { sum, sumBy } from 'es-toolkit/math';
import type { Figure } from '../../analysis/reading.ts';
import type { Candidate, Candidates } from './candidates.ts';
import type { Change } from './drafts.ts';
import type { Watched } from './goals.ts';

/** Keeps the odds of 0% and 100% finite, and one unlucky trial from looking like a large effect. */
const CUSHION = 0.03;

export interface Guess {
  readonly changes: readonly Change[];
  readonly cost: number;
}

/** What one change did to one rule, figure by figure. */
interface Sighting {
  readonly before: readonly number[];
  readonly effect: readonly number[];
}

/** Effects on a share add up best as odds, since it cannot pass its ends. */
const isBounded = ({ scale, measure }: Watched) => scale.inShares && !measure.isChange;
const oddsOf = (share: number) => Math.log((share + CUSHION) / (1 + CUSHION - share));
const shareOf = (odds: number) => Math.min(1, Math.max(0, (1 + 2 * CUSHION) / (1 + Math.exp(-odds)) - CUSHION));
const levelOn = (watched: Watched, value: number) => (isBounded(watched) ? oddsOf(value) : value);

export function without(changes: readonly Change[], gone: Change | undefined): Change[] {
  return changes.filter((each) => each !== gone);
}

/** An effect that luck could have made is mostly discounted. */
function effectOn(watched: Watched, was: Figure, now: Figure): number {
  const effect = levelOn(watched, now.mean) - levelOn(watched, was.mean);
  const luck = (levelOn(watched, now.ci_high) - levelOn(watched, now.ci_low)) / 3;
  return effect ** 3 / (effect ** 2 + luck ** 2) || 0;
}

function sightingsIn(candidates: Candidates, watched: readonly Watched[]): Map<Change, Sighting[]> {
  const seen = new Map<Change, Sighting[]>();
  for (const { changes, first } of candidates.all) {
    for (const change of changes) {
      const was = candidates.find(without(changes, change))?.first.figures;
      if (!was) continue;
      const effect = watched.map((each, at) => effectOn(each, was[at] as Figure, first.figures[at] as Figure));
      seen.set(change, [...(seen.get(change) ?? []), { before: was.map(({ mean }) => mean), effect }]);
    }
  }
  return seen;
}

/** The mean effect, with most weight on what was seen of rules whose figures were near these. */
function effectNear(figures: readonly Figure[], sightings: readonly Sighting[], { goals }: Candidates): number[] {
  const weights = sightings.map(({ before }) => {
    const apart = goals.map(({ tolerance }, at) => ((before[at] ?? 0) - (figures[at]?.mean ?? 0)) / tolerance || 0);
    return 1 / (1 + Math.hypot(...apart) ** 2) ** 2;
  });
  const total = sum(weights) || 1;
  return figures.map(
    (_, at) => sumBy(sightings, ({ effect }, each) => (effect[at] ?? 0) * (weights[each] ?? 0)) / total,
  );
}

/** The untried rules of `size` changes that lie one step from some anchors: a change more, or one swapped. Best first. */
export function guessesFrom(
  candidates: Candidates,
  watched: readonly Watched[],
  anchors: readonly Candidate[],
  size: number,
): Guess[] {
  const seen = sightingsIn(candidates, watched);
  const guesses = new Map<string, Guess>();
  for (const { changes: own, latest } of anchors) {
    for (const gone of own.length < size ? [undefined] : own) {
      const kept = without(own, gone);
      const parent = gone && candidates.find(kept);
      const from = parent?.latest ?? latest;
      const undone = gone && !parent ? effectNear(from.figures, seen.get(gone) ?? [], candidates) : [];
      for (const [change, sightings] of seen) {
        const changes = [...kept, change];
        if (kept.some(({ clause }) => clause === change.clause) || !candidates.isNew(changes)) continue;
        const effect = effectNear(from.figures, sightings, candidates);
        if (effect.every((size) => size === 0)) continue;
        const figures = from.figures.map((figure, at) =>
          moved(figure, (effect[at] ?? 0) - (undone[at] ?? 0), watched[at] as Watched),
        );
        const cost = candidates.costOf(changes, { figures, trials: from.trials });
        const key = candidates.keyOf(changes);
        if (cost < (guesses.get(key)?.cost ?? Number.POSITIVE_INFINITY)) guesses.set(key, { changes, cost });
      }
    }
  }
  return [...guesses.values()].sort((a, b) => a.cost - b.cost);
}

function moved({ mean, ci_low, ci_high }: Figure, by: number, watched: Watched): Figure {
  const shift = isBounded(watched) ? shareOf(oddsOf(mean) + by) - mean : by;
  const [least, most] = isBounded(watched) ? [0, 1] : [Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY];
  return { mean: mean + shift, ci_low: Math.max(least, ci_low + shift), ci_high: Math.min(most, ci_high + shift) };
}
