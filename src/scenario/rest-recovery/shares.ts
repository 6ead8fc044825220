// Most of a profile is shares: a fraction of some pool, or else a formula. Each stands for the amount of a benefit.

import { sum } from 'es-toolkit/math';
import { atLevel, numberOf } from '../../formula/evaluate.ts';
import { type Formula, hasDice, namesIn } from '../../formula/formula.ts';
import { parseFormula } from '../../formula/parse.ts';
import { proficiencyAt } from '../../game/levels.ts';
import type { Amount } from '../schema/benefit-fields.ts';
import { fromFoundry, type Pool, type Rounding, toFoundry } from './formulas.ts';
import { type Choice, FRACTIONS, type Profile, type Setting } from './profile.ts';

export interface Share {
  readonly choice: Setting;
  readonly formula: Setting;
  readonly pool: Pool;
  /** What the module never lets come to less than 1. */
  readonly oneAtLeast?: 'fractions' | 'always';
  /** It follows `recovery-rounding`. */
  readonly isRounded?: boolean;
  /** The choices that the module offers, where they are not all. */
  readonly offers?: readonly Choice[];
}

export interface Bounded {
  readonly amount: Amount;
  readonly at_least?: number | undefined;
  readonly at_most?: number | undefined;
}

const SPENT = { pool: 'hit_dice', offers: ['full', 'half', 'quarter', 'custom_formula'] } as const;
const RETURNED = { pool: 'hit_dice', oneAtLeast: 'fractions', isRounded: true } as const;
const SLOTS = { pool: 'slots', oneAtLeast: 'always' } as const;
const USES = { pool: 'uses', offers: FRACTIONS } as const;
const HIT_POINTS = { pool: 'hit_points' } as const;

const share = (choice: Setting, formula: Setting, kind: Omit<Share, 'choice' | 'formula'>): Share => ({
  choice,
  formula,
  ...kind,
});

export const SHARES = {
  short: {
    spend_hit_dice: share('maximum-hit-die-spend', 'max-hit-die-spend-formula', SPENT),
    hit_points: share('short-recovery-hitpoints', 'short-recovery-hitpoints-formula', HIT_POINTS),
    slots: share('short-recovery-spells', 'short-recovery-spells-formula', SLOTS),
    pact_slots: share('short-rest-recovery-pact-spells', 'short-recovery-pact-spells-formula', SLOTS),
    features: share('short-rest-recovery-uses-feats', 'short-recovery-uses-feats-formula', USES),
    items: share('short-rest-recovery-uses-others', 'short-recovery-uses-others-formula', USES),
  },
  long: {
    spend_hit_dice: share('long-rest-maximum-hit-die-spend', 'long-max-hit-die-spend-formula', SPENT),
    hit_points: share('recovery-hitpoints', 'long-recovery-hitpoints-formula', HIT_POINTS),
    slots: share('recovery-spells', 'long-recovery-spells-formula', SLOTS),
    pact_slots: share('long-recovery-pact-spells', 'long-pact-recovery-spells-formula', SLOTS),
    features: share('recovery-uses-feats', 'long-recovery-uses-feats-formula', USES),
    items: share('recovery-uses-others', 'long-recovery-uses-others-formula', USES),
  },
  hitDice: share('recovery-hitdice', 'long-recovery-hitdice-formula', RETURNED),
  hitDiceInArmor: share(
    'long-rest-heavy-armor-recovery-hitdice',
    'long-recovery-heavy-armor-hitdice-formula',
    RETURNED,
  ),
  slotBudget: share('recovery-spells', 'long-recovery-spells-formula', {
    pool: 'slot_levels',
    offers: ['custom_formula'],
  }),
};

export const DIVISORS = { half: 2, quarter: 4 };

/** Throws as `fromFoundry` does. */
export function amountOf({ choice, formula, pool, oneAtLeast, isRounded }: Share, profile: Partial<Profile>): Bounded {
  const chosen = profile[choice] as Choice;
  const rounding = (isRounded && profile['recovery-rounding']) || 'down';
  if (chosen === 'full' || chosen === 'none') return { amount: chosen === 'full' ? 'all' : 'none' };
  const isFormula = chosen === 'custom_formula';
  const size = pool === 'hit_points' || pool === 'uses' ? 'maximum' : 'total';
  const amount = isFormula
    ? fromFoundry(String(profile[formula]), pool, rounding)
    : `${rounding}(${size} / ${DIVISORS[chosen]})`;
  return oneAtLeast === 'always' || (oneAtLeast && !isFormula) ? { amount, at_least: 1 } : { amount };
}

/** The settings that come nearest to an amount. A fraction is preferred to a formula that says the same. */
export function settingsFor(wanted: Bounded, of: Share, rounding: Rounding = 'down') {
  const formula = formulaOf(wanted);
  const text = formula && toFoundry(formula, of.pool);
  const candidates = (of.offers ?? [...FRACTIONS, 'custom_formula']).flatMap((choice) => {
    if (choice === 'custom_formula' && text === undefined) return [];
    const settings = { [of.choice]: choice, ...(choice === 'custom_formula' && { [of.formula]: text }) };
    const gap = gapBetween(wanted, amountOf(of, { ...settings, 'recovery-rounding': rounding }), of.pool);
    return [{ settings: settings as Partial<Profile>, gap }];
  });
  // A formula that comes to nothing stays, and so do dice that cannot matter: without them later luck would differ.
  const isIdle = wanted.amount !== 'none' && gapBetween(wanted, { amount: 'none' }, of.pool) === 0;
  if (formula && text !== undefined && (isIdle || hasDice(formula))) candidates.reverse();
  return candidates.toSorted((a, b) => a.gap - b.gap)[0];
}

/** An amount with its bounds, as one formula. A table by level is none. */
function formulaOf({ amount, at_least, at_most }: Bounded): Formula | undefined {
  if (typeof amount === 'object') return undefined;
  const bound = (kind: 'min' | 'max', value: number | undefined, right: Formula): Formula =>
    value === undefined || amount === 'none' ? right : { kind, left: { kind: 'number', value }, right };
  return bound('min', at_most, bound('max', at_least, parseFormula(plain(amount))));
}

const plain = (amount: string | number) => (amount === 'all' ? 'maximum' : amount === 'none' ? 0 : amount);

/** Characters of every level, frail and hardy, with more or less missing, and with low and high rolls. */
const SAMPLES = Array.from({ length: 20 }, (_, at) => at + 1).flatMap((level) =>
  [0, 1, 2, 3].map((kind) => ({ level, kind })),
);

/** How far apart two amounts are over all the samples. It is 0 where they play alike. */
export function gapBetween(one: Bounded, other: Bounded, pool: Pool): number {
  const gaps = SAMPLES.map((sample) => Math.abs(valueIn(one, pool, sample) - valueIn(other, pool, sample)));
  return sum(gaps);
}

function valueIn(bounded: Bounded, pool: Pool, { level, kind }: (typeof SAMPLES)[number]): number {
  const formula = formulaOf({ ...bounded, amount: atLevel(bounded.amount, level) ?? 'none' }) ?? parseFormula(0);
  const max_hp = level * (4 + 4 * kind) + kind;
  const sizes = { hit_points: max_hp, hit_dice: level, slots: 1 + ((level + kind) % 4), slot_levels: 5 * level };
  const size = pool === 'uses' ? 1 + ((level * (kind + 1)) % 23) : sizes[pool];
  const gone = Math.ceil((size * (kind + 1)) / 4);
  // Any other name gets a value of its own, so that two of them are never taken for one another.
  const others = namesIn(formula).map((name) => [name, ((level + kind * name.length + name.charCodeAt(0)) % 7) - 1]);
  const scope = {
    ...Object.fromEntries(others),
    ...{ level, max_hp, proficiency: proficiencyAt(level), all_hit_dice: level * (2 + kind) },
    ...{ maximum: size, total: size, missing: gone, spent: gone },
    ...(pool === 'hit_points' && { hp: size - gone }),
    ...(pool === 'hit_dice' && { hit_dice: size - gone }),
  };
  return Math.max(0, Math.min(size, numberOf(rolled(formula, kind % 2 === 1), scope)));
}

/** With each die at its lowest or its highest face. */
function rolled(formula: Formula, isHighest: boolean): Formula {
  if (formula.kind === 'dice')
    return isHighest ? { kind: '*', left: formula.count, right: formula.sides } : formula.count;
  if ('of' in formula) return { ...formula, of: rolled(formula.of, isHighest) };
  if (!('left' in formula)) return formula;
  return { ...formula, left: rolled(formula.left, isHighest), right: rolled(formula.right, isHighest) };
}
