// The ways in which a benefit may be rewritten, in numbers that a table can remember. They follow from its definition.
import { BENEFITS, type BenefitKey } from '../../mechanics/benefits.ts';
import { isPlainMap, type PlainMap } from '../../scenario/read/plain-data.ts';

/** One way to write a clause. The `complexity` is 0 for the plainest, and about 1 for one that takes some remembering. */
export interface Setting {
  readonly written: unknown;
  readonly complexity: number;
}

const HALF = /^up\((maximum|total) \/ 2\)$/;
/** They say how an amount is counted, so a new amount does without them. */
const PARTS_OF_AN_AMOUNT = ['at_least', 'at_most', 'other_casters', 'counted_in', 'order'];

const plain = (written: unknown): Setting => ({ written, complexity: 0 });
export const plainly = (...all: unknown[]) => all.map(plain);
const complex = (written: unknown): Setting => ({ written, complexity: 1 });

/** For whatever is counted and has no form. */
export const ANY_AMOUNT = ['none', 1, 'up(maximum / 2)', 'all'].map(plain);

/** From the least to about the most. */
export function amountsOf(key: BenefitKey): Setting[] {
  const { form, alternatives = [] } = BENEFITS[key];
  if (!form) return ANY_AMOUNT;
  const presets = form.presets.map(([formula]) => formula);
  const whole = presets.map((formula) => HALF.exec(formula)?.[1]).find(Boolean);
  if (!whole) return [...new Set(['none', ...presets, form.onMenu])].map(plain);
  const others = presets.filter((formula) => !formula.includes(whole));
  return [
    ...['none', ...(presets.includes('proficiency') ? [1, 2] : [])].map(plain),
    ...others.map((formula) => (formula.includes('(') ? complex(formula) : plain(formula))),
    ...alternatives.map(complex),
    plain(`up(${whole} / 4)`),
    complex(`up(${whole} / 3)`),
    plain(`up(${whole} / 2)`),
    complex(`up(${whole} * 3 / 4)`),
    plain('all'),
  ];
}

/** What a variant writes to give a benefit this amount, and keep the rest of what it says. */
export function rewritten(benefit: unknown, { written, complexity }: Setting): Setting {
  const keys = Object.keys(isPlainMap(benefit) ? benefit : {}).filter(
    (key) => Reflect.get(Object(benefit), key) !== undefined,
  );
  const stale = keys.filter((key) => PARTS_OF_AN_AMOUNT.includes(key));
  const saysMore = keys.some((key) => !['amount', 'clause', ...stale].includes(key));
  if (written === 'none' || !(saysMore || isPlainMap(written))) return { written, complexity };
  const own: PlainMap = isPlainMap(written) ? written : { amount: written };
  const removed = stale.filter((key) => !(key in own)).map((key) => [key, { remove: true }]);
  return { written: { ...own, ...Object.fromEntries(removed) }, complexity };
}

/** Whether a benefit, as a rule set holds it, gives anything. */
export function isGiven(benefit: unknown): boolean {
  return isPlainMap(benefit) && (benefit.amount ?? benefit.which) !== 'none';
}

/** The entries of a benefit that holds an amount for each of some names, as `resources` does. Any other has none. */
export function namedAmountsIn(benefit: unknown): [name: string, benefit: PlainMap][] {
  const entries = Object.entries(isPlainMap(benefit) ? benefit : {});
  return entries.every(([, each]) => isPlainMap(each) && 'amount' in each) ? (entries as [string, PlainMap][]) : [];
}
