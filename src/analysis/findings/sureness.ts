// Whether a finding would stand at other plausible tables.
import { either } from '../../game/names.ts';
import type { OtherTable } from '../../scenario/other-tables.ts';
import type { Figure } from '../reading.ts';
import { type Claim, measured, type RunFinding } from './claim.ts';
import type { Evidence } from './evidence.ts';
import { counted, figure, roughly } from './wording.ts';

/** Luck gets a try at each table, so a flip must clear an interval this much wider, which is one of about 99.5%. */
const FLIP_MARGIN = 1.43;
const MOST_NAMED = 2;
/** With fewer, the dice may widen or shift a range by ten points. */
const FEW_TRIALS = 200;

export type Standing = 'holds' | 'flips' | 'untold';

export interface Sureness {
  /** A finding that gives only a size has no direction to hold. */
  readonly standing: Standing | 'varies';
  readonly text: string;
  /** As one sentence, for a verdict. */
  readonly brief: string;
}

/** `side` is 1 if the run found the figure above the pivot, and -1 if below. */
export function standingOf({ mean, ci_low, ci_high }: Figure, pivot: number, side: number): Standing {
  const [nearest, farthest] = side > 0 ? [ci_low, ci_high] : [ci_high, ci_low];
  if (side * (nearest - pivot) > 0) return 'holds';
  return side * (mean + FLIP_MARGIN * (farthest - mean) - pivot) < 0 ? 'flips' : 'untold';
}

/** `ownsUp` says when the sample is small, which a list of findings need do only once. */
export function surenessOf(evidence: Evidence, { claim, text }: RunFinding, ownsUp = true): Sureness | undefined {
  const { tables = [], figures = {}, trials = 0 } = evidence.results.followUp ?? {};
  const own = claim && measured(claim, evidence);
  const found = tables.flatMap((table, at) => {
    const there = figures[text]?.[at];
    return there ? [{ table, there }] : [];
  });
  if (!claim || !own || found.length === 0) return undefined;

  const { pivot } = claim;
  const side = own.mean >= (pivot ?? 0) ? 1 : -1;
  const means = found.map(({ there }) => (claim.isGap ? side : 1) * there.mean);
  const rough = ownsUp && trials < FEW_TRIALS ? ` (from only ${counted(trials, 'trial')} each)` : '';
  const range = `${claim.what} ${rangeOf(claim, Math.min(...means), Math.max(...means))}${rough}`;
  const others = `${found.length} other plausible tables`;
  const sure = (standing: Sureness['standing'], text: string, brief = text) => ({ standing, text, brief });
  if (pivot === undefined) return sure('varies', `At ${others}, ${range}.`);

  const where = (standing: Standing) =>
    found.filter(({ there }) => standingOf(there, pivot, side) === standing).map(({ table }) => table);
  const [holds, flips] = [where('holds'), where('flips')];
  if (flips.length > 0) {
    const turns = `${claim.isGap ? 'turns the other way' : 'is not so'} ${conditionsOf(flips)}`;
    return sure('flips', `It ${turns}. Across ${others}, ${range}.`, `That is uncertain, since it ${turns}.`);
  }
  if (holds.length === tables.length) return sure('holds', `This holds at all ${others}, where ${range}.`);
  if (holds.length === 0)
    return sure('untold', `The sample at ${others} is too small to tell whether this holds there.`);
  const rest = tables.filter((table) => !holds.includes(table));
  const unclear = rest.length > MOST_NAMED ? `at the other ${rest.length}` : conditionsOf(rest);
  const some = `This holds at ${holds.length} of ${tables.length} other plausible tables, and is too close to call ${unclear}`;
  return sure('untold', `${some}. Across them, ${range}.`, `${some}; ${range}.`);
}

function conditionsOf(tables: OtherTable[]): string {
  const named = tables.slice(0, MOST_NAMED).map(({ condition }) => `if ${condition}`);
  const more = tables.length - MOST_NAMED;
  return either(named) + (more > 0 ? `, and at ${counted(more, 'more table')}` : '');
}

/** A gap comes with the run's own direction as above 0. */
function rangeOf({ unit }: Claim, least: number, most: number): string {
  const size = (value: number) => {
    if (unit === 'share') return roughly(value);
    if (unit !== 'points') return figure(Number(Math.abs(value).toFixed(Math.abs(value) < 10 ? 1 : 0)));
    const points = Math.abs(100 * value);
    return points > 0 && points < 0.5 ? 'under 1' : String(Math.round(points));
  };
  const noun = (text: string) =>
    unit === 'share' ? '' : ` ${unit === 'points' ? 'point' : unit}${/(^| )1$/.test(text) ? '' : 's'}`;
  const told = (value: number, hasNoun: boolean) => {
    const text = size(value);
    if (value >= 0 || text === '0') return text + (hasNoun ? noun(text) : '');
    return `${text}${noun(text)} the other way`;
  };
  if (told(least, true) === told(most, true)) return `stays at ${told(most, true)}`;
  return `runs from ${told(least, false)} to ${told(most, true)}`;
}
