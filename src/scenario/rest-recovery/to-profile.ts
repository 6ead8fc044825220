// A rule set as a Rest Recovery profile, as nearly as one can hold it.
import { HOUR } from '../../game/time.ts';
import { valueAt } from '../read/plain-data.ts';
import { restNamed } from '../rules/rest-names.ts';
import type { RuleSet } from '../scenario.ts';
import type { Benefits } from '../schema/benefits.ts';
import { inOneSpelling } from '../schema/formula-fields.ts';
import type { Hindrance, Rest } from '../schema/rest.ts';
import type { Rounding } from './formulas.ts';
import { FRACTIONS, type Profile, usualProfile } from './profile.ts';
import { type Bounded, DIVISORS, gapBetween, SHARES, type Share, settingsFor } from './shares.ts';
import { healingOf, LENGTHS, ROLLS, TEN_LEVELS } from './to-rules.ts';

type Settings = Partial<Profile>;

const NOTHING: Bounded = { amount: 'none' };

/** The keys of the rests that become the module's two. A rule set may have no short one. */
export function restsOfProfile({ rests }: RuleSet): { short: string | undefined; long: string } {
  const longestFirst = Object.entries(rests).sort(([, a], [, b]) => b.length - a.length);
  const best = (among: typeof longestFirst, which: string) =>
    (among.findLast(([, rest]) => rest.benefits.features?.which === which) ?? among[0])?.[0];
  const long = best(longestFirst, 'long_rest') ?? '';
  const others = longestFirst.filter(([key]) => key !== long);
  const shorter = others.filter(([, rest]) => rest.length <= (rests[long]?.length ?? 0));
  const recharging = others.filter(([, rest]) => rest.benefits.features?.which === 'short_rest');
  return { short: (recharging[0] ?? shorter[0])?.[0], long };
}

/** The hindrance that the module can play: one for sleeping in armor, which nothing avoids. */
export function armorHindranceOf({ hindrances }: Rest): [key: string, Hindrance] | undefined {
  return Object.entries(hindrances).find(
    ([, { in_armor, instead, unless_check, unless_using }]) =>
      in_armor?.includes('heavy') && !unless_check && !unless_using && (instead?.hit_dice ?? instead?.exhaustion),
  );
}

/** The settings that differ from the module's own, with the two by which a profile is known. */
export function profileOf(rules: RuleSet): Settings {
  const keys = restsOfProfile(rules);
  const [short, long] = [rules.rests[keys.short ?? ''], rules.rests[keys.long]];
  const included = rules.rests[restNamed(rules.rests, long?.includes?.rest) ?? ''];
  const atNight = { ...included?.benefits, ...long?.benefits };
  const between = short?.limit === 'none' ? undefined : short?.limit.between;
  const settings: Settings = {
    ...lengthsFor(short?.length ?? LENGTHS.normal[0], long?.length ?? LENGTHS.normal[1]),
    ...hitDiceFor(rules),
    'max-short-rests-per-long-rest': restNamed(rules.rests, between?.rest) === keys.long ? (between?.times ?? 0) : 0,
    ...shortRestFor(short?.benefits ?? {}),
    ...longRestFor(atNight, long && armorHindranceOf(long)?.[1].instead),
    'one-dnd-exhaustion': valueAt(rules, ['tracks', 'exhaustion', 'levels']) === TEN_LEVELS.levels,
  };
  const usual = usualProfile(rules.edition);
  const isNeeded = ([key, value]: [string, unknown]) =>
    key === 'recovery-hitpoints' || key === 'recovery-hitdice' || value !== valueAt(usual, [key]);
  return Object.fromEntries(Object.entries(settings).filter(isNeeded));
}

function lengthsFor(short: number, long: number): Settings {
  const variant = keyWhere(LENGTHS, (lengths) => lengths[0] === short && lengths[1] === long);
  if (variant) return { 'rest-variant': variant };
  return {
    'rest-variant': 'custom',
    'custom-short-rest-duration': short / HOUR,
    'custom-long-rest-duration': long / HOUR,
  };
}

function keyWhere<Key extends string, Value>(map: Record<Key, Value>, fits: (value: Value) => boolean) {
  return (Object.keys(map) as Key[]).find((key) => fits(map[key]));
}

function hitDiceFor({ hit_dice }: RuleSet): Settings {
  const own = hit_dice.multiplied === 'roll' ? 'multiply-roll' : 'multiply-total';
  // One setting of the module says both what a periapt doubles and what a fraction is taken of.
  const healings = ([own, 'multiply-roll', 'multiply-total'] as const).flatMap((mechanics) =>
    FRACTIONS.map((fraction) => ({ 'hd-effective-multiplier': fraction, 'periapt-roll-mechanics': mechanics })),
  );
  const isSame = (healing: (typeof healings)[number]) =>
    inOneSpelling(healingOf(healing) ?? 'roll + con') === inOneSpelling(hit_dice.heals ?? 'roll + con');
  return {
    'hit-die-roll-formula': keyWhere(ROLLS, (rolled) => rolled === hit_dice.rolled) ?? 'normal',
    ...(healings.find(isSame) ?? healings[0]),
    'song-of-rest-multiuse': hit_dice.bonus_dice === 'each_die',
  };
}

const nearest = (wanted: Bounded | undefined, share: Share, rounding?: Rounding): Settings =>
  settingsFor(wanted ?? NOTHING, share, rounding)?.settings ?? {};

const givesAny = (benefit: Bounded | undefined) => benefit !== undefined && benefit.amount !== 'none';

function shortRestFor(benefits: Benefits): Settings {
  const { spend_hit_dice: spending } = benefits;
  const least = Number(spending?.required ?? 0);
  // The module never allows fewer than it asks for, so the formula need not say so.
  const most = spending && { ...spending, ...(spending.at_least === least && { at_least: undefined }) };
  return {
    'disable-short-rest-hit-dice': !givesAny(spending),
    ...(givesAny(spending) && { 'minimum-hit-die-spend': least, ...nearest(most, SHARES.short.spend_hit_dice) }),
    ...returnsFor('short', benefits),
  };
}

function longRestFor(benefits: Benefits, inArmor: Benefits | undefined): Settings {
  const { spend_hit_dice: spending, hit_dice: back = NOTHING, exhaustion, slots } = benefits;
  const isAfter = spending?.when === 'after_returns';
  const returns = [benefits.hit_dice, inArmor?.hit_dice];
  const roundsUp = Object.values(DIVISORS).some(
    (divisor) => gapBetween(back, { amount: `up(total / ${divisor})` }, 'hit_dice') === 0,
  );
  const rounding = roundsUp ? 'up' : 'down';
  const isCounted = slots && givesAny(slots) && slots.amount !== 'all' && slots.counted_in !== 'each_level';
  const budget = isCounted ? settingsFor(slots, SHARES.slotBudget) : undefined;
  return {
    ...(givesAny(spending) && {
      'long-rest-roll-hit-dice': true,
      ...nearest(spending, SHARES.long.spend_hit_dice),
      'pre-rest-regain-hit-dice': isAfter,
      'pre-rest-regain-hit-dice-buffer': isAfter && returns.some((each) => each?.past_maximum),
      'prevent-rest-regain-hit-dice': !isAfter && returns.some((each) => each?.only_if === 'no_hit_dice_spent'),
    }),
    ...nearest(back, SHARES.hitDice, rounding),
    'recovery-rounding': rounding,
    ...returnsFor('long', budget ? { ...benefits, slots: { amount: 'all' } } : benefits),
    ...(budget && { ...budget.settings, 'long-recovery-custom-spell-points': true }),
    'long-rest-prevent-exhaustion-recovery': !givesAny(exhaustion),
    ...(inArmor && {
      'long-rest-heavy-armor-automation': true,
      ...nearest(inArmor.hit_dice ?? back, SHARES.hitDiceInArmor, rounding),
      'long-rest-heavy-armor-exhaustion': inArmor.exhaustion?.amount === 'none',
    }),
  };
}

function returnsFor(rest: 'short' | 'long', { hit_points, slots, pact_slots, features }: Benefits): Settings {
  const shares = SHARES[rest];
  const amount = features && features.which !== 'none' ? (features.amount ?? 'all') : 'none';
  return {
    ...nearest(hit_points, shares.hit_points),
    ...nearest(slots, shares.slots),
    ...nearest(pact_slots, shares.pact_slots),
    ...nearest({ amount }, shares.features),
    ...nearest({ amount: features?.items_amount ?? amount }, shares.items),
  };
}
