import type { Arm } from '../../run/results.ts';
import type { Outcome } from '../outcome.ts';
import type { Figure } from '../reading.ts';
import type { Evidence } from './evidence.ts';
import type { Finding } from './finding.ts';

/** The one figure that a finding stands on, as something that can be measured again in other trials. */
export interface Claim {
  /** Within a sentence, such as "the gap" or "that chance". */
  readonly what: string;
  /** `share` is told in percent and `points` as a gap between shares. Any other is the noun that is counted. */
  readonly unit: string;
  /** The place among the arms of the one that it is about. */
  readonly arm: number;
  /** It is that arm's figure less the baseline's. */
  readonly isGap: boolean;
  /** The finding is true for as long as the figure stays on its side of this. One that only gives a size has none. */
  readonly pivot?: number | undefined;
  readonly measure: (evidence: Evidence, arm: Arm) => Figure | undefined;
}

/** A finding of a run, with all that decides where and how it is told. Its `interval` is that of the dice. */
export interface RunFinding extends Finding {
  readonly claim?: Claim | undefined;
  /** Its heart in a few words, as a verdict would have it after a colon. */
  readonly gist?: string | undefined;
  /** For a gap, whether the party is the worse for it. One that is neither good nor bad leaves it out. */
  readonly isWorse?: boolean | undefined;
  /** The chart that it stands beside if it is not among the first. Without one, it stands under the last dawn's table. */
  readonly chart?: string | undefined;
  /** It is background, and is never among the first. */
  readonly isAside?: boolean | undefined;
}

type Terms = Pick<Claim, 'what' | 'unit' | 'measure' | 'pivot'>;

export function claimOf({ results }: Evidence, arm: Arm, terms: Terms): Claim {
  return { ...terms, arm: results.arms.indexOf(arm), isGap: false };
}

export function gapClaimOf(evidence: Evidence, arm: Arm, measure: Claim['measure'], unit = 'points'): Claim {
  return { ...claimOf(evidence, arm, { what: 'the gap', unit, measure, pivot: 0 }), isGap: true };
}

export function measured(claim: Claim, evidence: Evidence): Figure | undefined {
  const arm = evidence.results.arms[claim.arm];
  return arm && claim.measure(evidence, arm);
}

export function scaled({ mean, ci_low, ci_high }: Figure, by: number): Figure {
  const ends = [ci_low * by, ci_high * by];
  return { mean: mean * by, ci_low: Math.min(...ends), ci_high: Math.max(...ends) };
}

export const around = (mean: number, reach: number): Figure => ({ mean, ci_low: mean - reach, ci_high: mean + reach });

/** A pool or a chance as a share, and a count as it is. */
export function levelOf({ character, metric: id }: Outcome, checkpoint: number): Claim['measure'] {
  return (evidence, arm) => {
    const metric = evidence.metric(character, id);
    const row = metric && evidence.at(arm, metric, checkpoint);
    return row && row.full > 0 ? scaled(row, metric.kind === 'count' ? 1 : 1 / row.full) : undefined;
  };
}

/** The same, less the baseline's. Arms may be at different levels, and a larger pool is no gain in itself. */
export function gapOf(outcome: Outcome, checkpoint: number): Claim['measure'] {
  const level = levelOf(outcome, checkpoint);
  return (evidence, arm) => {
    const metric = evidence.metric(outcome.character, outcome.metric);
    if (!metric) return undefined;
    const row = evidence.gap(arm, metric, checkpoint);
    if (metric.kind === 'count') return scaled(row, 1);
    if (row.full > 0 && row.full === evidence.at(evidence.baseline, metric, checkpoint).full)
      return scaled(row, 1 / row.full);
    const [own, base] = [level(evidence, arm), level(evidence, evidence.baseline)];
    return own && base && between(own, base);
  };
}

/** The gap between two figures whose trials are not paired, at its widest and its narrowest. */
export function between(own: Figure, base: Figure): Figure {
  return { mean: own.mean - base.mean, ci_low: own.ci_low - base.ci_high, ci_high: own.ci_high - base.ci_low };
}
