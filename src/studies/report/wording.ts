import { counted, figure, percent, span } from '../../analysis/findings/wording.ts';
import type { Measure } from '../../analysis/outcome.ts';
import type { Figure } from '../../analysis/reading.ts';
import { capitalize } from '../../game/names.ts';
import { PARTY_METRICS } from '../../mechanics/metrics.ts';
import { PARTY } from '../../run/results.ts';

const IN_TIME = PARTY_METRICS.find(({ id }) => id === 'adventure_finished')?.expeditionTitle;

/** A difference smaller than this share of an outcome's scale is not worth a sentence. */
export const NOTICEABLE = 0.01;

const UNKNOWN = 'unknown';

const CHANCES: Record<string, [party: string, character: string]> = {
  ever_died: ['a death', 'dying'],
  dead: ['ending with someone dead', 'ending up dead'],
  ever_down: ['someone dropping to 0 hit points', 'dropping to 0 hit points'],
  party_lost: ['losing the whole party', ''],
  adventure_finished: ['winning every fight', ''],
};

/** Counts that have words of their own, and the unit of a difference in each. */
const COUNTS: Record<string, [noun: string, unit: string]> = {
  days_taken: ['the number of days taken', 'day'],
  nights_to_recover: ['the usual number of nights to recover', 'night'],
  fights_between_rests: ['the number of fights between long rests', 'fight'],
  levels_gained: ['the number of levels gained', 'level'],
  level: ['level', 'level'],
  fights_won: ['the number of fights won', 'fight'],
  fights_fled: ['the number of fights fled', 'fight'],
  fights_skipped: ['the number of fights skipped', 'fight'],
  progress: ['the percentage of the way got through', 'point'],
};

const PERCENTILES = {
  p05: 'the 5th percentile',
  p25: 'the 25th percentile',
  p50: 'the median',
  p75: 'the 75th percentile',
  p95: 'the 95th percentile',
};

/** Such as "the chance of a death" or "Wizard's share of spell slot levels left". */
function plainNounOf(
  { character, metric: named, of: metric = named, title, kind, noun }: Measure,
  inShares: boolean,
): string {
  if (noun) return noun;
  if (metric === 'resources' && inShares) return 'the share of resources left';
  const whose = character === PARTY ? "the party's" : `${character}'s`;
  if (metric === 'adventure_finished' && title === IN_TIME) return 'the chance of finishing in time';
  const [count] = (!inShares && COUNTS[metric]) || [];
  if (count) return count.startsWith('the ') ? count : `${whose} ${count}`;
  const [ofParty, ofCharacter] = CHANCES[metric] ?? [];
  if (ofParty) return character === PARTY ? `the chance of ${ofParty}` : `${whose} chance of ${ofCharacter}`;
  return `${whose} ${inShares ? 'share' : 'count'} of ${title.toLowerCase()}${kind === 'pool' ? ' left' : ''}`;
}

function nounOf(measure: Measure, inShares: boolean): string {
  const { checkpoint, percentile, isChange } = measure;
  const moment =
    checkpoint === undefined ? '' : ` at ${checkpoint % 2 ? 'dusk' : 'dawn'} on day ${(checkpoint >> 1) + 1}`;
  return `${isChange ? 'the change in ' : ''}${percentile ? `${PERCENTILES[percentile]} of ` : ''}${plainNounOf(measure, inShares)}${moment}`;
}

/** When a figure is taken, where its name does not say. */
export function whenTaken({ read, replay, checkpoint }: Measure): string {
  if (replay) return ' from the last day';
  return read ? ' over the whole scenario' : checkpoint === undefined ? ' at the last dawn' : '';
}

/** How reports show an outcome: a pool or a chance as a share of its whole, and a count as it is. */
export class Scale {
  readonly inShares: boolean;
  readonly noun: string;
  /** For a chart's axis. */
  readonly title: string;
  readonly format: string;
  private readonly unit: string | undefined;
  private readonly isChange: boolean;

  constructor(outcome: Measure, inShares = outcome.kind !== 'count') {
    this.inShares = inShares;
    this.isChange = outcome.isChange ?? false;
    this.noun = nounOf(outcome, inShares);
    this.title = capitalize(this.noun.replace(/^the (party's |number of )?/, ''));
    this.unit = inShares ? 'point' : COUNTS[outcome.of ?? outcome.metric]?.[1];
    this.format = inShares ? '~%' : '~f';
  }

  /** From an outcome's own units. */
  place(amount: number, { full }: Measure): number {
    return this.inShares ? amount / full : amount;
  }

  of({ mean, ci_low, ci_high }: Figure, outcome: Measure): Figure {
    return {
      mean: this.place(mean, outcome),
      ci_low: this.place(ci_low, outcome),
      ci_high: this.place(ci_high, outcome),
    };
  }

  amount(value: number, digits = 0): string {
    if (Number.isNaN(value)) return UNKNOWN;
    if (this.isChange)
      return `${value < 0 ? '−' : '+'}${this.distance(this.inShares ? Math.round(1000 * value) / 1000 : value)}`.replace(
        /^.(?=0( |$))/,
        '',
      );
    return this.inShares ? percent(value, digits) : figure(value);
  }

  /** The size of a difference, such as "12 points". */
  distance(value: number): string {
    const exact = Math.abs(value) * (this.inShares ? 100 : 1);
    // The shares beside it are whole from 10% up.
    const size = this.inShares && exact >= 10 ? Math.round(exact) : exact;
    return this.unit ? counted(size, this.unit) : figure(size);
  }

  /** A difference in a table or on a chart, where the unit is given once. */
  signed(value: number): string {
    const size = figure(Math.abs(value) * (this.inShares ? 100 : 1));
    return size === '0' ? size : `${value < 0 ? '−' : '+'}${size}`;
  }

  interval({ mean, ci_low, ci_high }: Figure): string {
    if (Number.isNaN(mean)) return UNKNOWN;
    if (this.isChange) return this.gapInterval({ mean, ci_low, ci_high });
    return this.inShares ? span(ci_low, ci_high) : `${ci_low.toFixed(2)} to ${ci_high.toFixed(2)}`;
  }

  /** How far the 95% interval of a difference reaches, as a sentence. One with no width needs none. */
  luckIn({ mean, ci_low, ci_high }: Figure, what: string): string | undefined {
    const reach = Math.max(mean - ci_low, ci_high - mean);
    return reach > 0 ? `Luck could move ${what} by up to ${this.distance(Math.max(reach, 0.0001))}.` : undefined;
  }

  /** The interval of a difference. */
  gapInterval({ ci_low, ci_high }: Figure): string {
    return this.inShares ? span(ci_low, ci_high, ' points') : `${ci_low.toFixed(2)} to ${ci_high.toFixed(2)}`;
  }
}

export function trialsText(trials: readonly number[]): string {
  const [least, most] = [Math.min(...trials), Math.max(...trials)];
  return least === most ? counted(most, 'trial') : `${least.toLocaleString('en')} to ${counted(most, 'trial')}`;
}
