// A Rest Recovery profile as a rule file.
import { FormulaError } from '../../formula/formula.ts';
import { DAY, describeDuration, HOUR } from '../../game/time.ts';
import { builtinFile } from '../builtins.ts';
import { isPlainMap, type PlainMap, valueAt } from '../read/plain-data.ts';
import type { Spot } from '../read/spot.ts';
import { amount as amountSchema } from '../schema/benefit-fields.ts';
import type { EditionName } from '../schema/edition.ts';
import { Untranslatable } from './formulas.ts';
import { type Profile, readProfile, type Setting, type Tell, usualProfile } from './profile.ts';
import { amountOf, type Bounded, DIVISORS, SHARES, type Share } from './shares.ts';

/** In minutes, as the dnd5e system has them. */
export const LENGTHS = { normal: [HOUR, 8 * HOUR], gritty: [8 * HOUR, 7 * DAY], epic: [1, HOUR] } as const;

export const ROLLS = { normal: 'normally', advantage: 'with_advantage', maximized: 'as_maximum' } as const;

export const TEN_LEVELS = { levels: 10, each_level: { attack: -1, saves: -1, checks: -1, spell_dc: -1 } };

/** What the module takes for a budget of slot levels whose formula is empty. */
const USUAL_BUDGET = 'ceil(min(17, @details.level + 1) / 2) * 2';

const NOT_PLAYED: Partial<Record<Setting, string>> = {
  'recovery-day': 'in Longrest, daily uses all return at dawn.',
  'short-rest-recovery-resources': 'Longrest has no resource boxes, and takes class resources for features.',
  'recovery-resources': 'Longrest has no resource boxes, and takes class resources for features.',
  'enable-food-and-water':
    'Longrest has no water, half rations or prices of meals. The "food" of a day says what there is to eat, and hunger follows the edition.',
};

export interface ProfileRules {
  readonly data: PlainMap;
  /** What could not be carried over, each at its key. */
  readonly notes: { spot: Spot; message: string }[];
}

/** Mistakes are reported at `spot`, which is the profile's. */
export function profileAsRules(written: PlainMap, edition: EditionName, spot: Spot): ProfileRules | undefined {
  const notes: ProfileRules['notes'] = [];
  const tell: Tell = (key, message) => notes.push({ spot: spot.at(key), message });
  const profile = readProfile(written, edition, spot, tell);
  if (!profile) return undefined;
  const usual = usualProfile(edition);
  for (const [key, reason] of Object.entries(NOT_PLAYED) as [Setting, string][])
    if (profile[key] !== usual[key]) tell(key, `"${key}" is not played: ${reason}`);
  if (profile['long-recovery-custom-spell-points']) profile['long-recovery-spells-formula'] ||= USUAL_BUDGET;

  const read = (share: Share): Bounded => {
    try {
      const bounded = amountOf(share, profile);
      const issue = amountSchema.safeParse(bounded.amount).error;
      if (issue) throw new Untranslatable('it is beyond what a formula of Longrest may hold');
      return bounded;
    } catch (error) {
      if (error instanceof FormulaError) spot.at(share.formula).report(error.message);
      else if (!(error instanceof Untranslatable)) throw error;
      else
        tell(share.formula, `"${share.formula}" is not played: ${error.message}. "${usual[share.choice]}" stands in.`);
      return amountOf(share, usual);
    }
  };
  const base = `srd-${edition}`;
  const [short, long] = lengthsOf(profile).map(describeDuration);
  const caution = `A Rest Recovery profile does not hold its world's edition, and may hold old rest lengths. This one is read for ${edition}, with a short rest of ${short} and a long rest of ${long}.`;
  const changes = differing(rulesOf(profile, read), builtinFile(`rules/${base}`));
  return { data: { about: 'The rests of a Rest Recovery profile.', caution, extends: base, ...changes }, notes };
}

function lengthsOf(profile: Profile): readonly [short: number, long: number] {
  const variant = profile['rest-variant'];
  const minutes = (hours: number) => Math.round(HOUR * hours);
  if (variant !== 'custom') return LENGTHS[variant];
  return [minutes(profile['custom-short-rest-duration']), minutes(profile['custom-long-rest-duration'])];
}

type Read = (share: Share) => Bounded;

/** A key is undefined where the edition has the say. */
function rulesOf(profile: Profile, read: Read): PlainMap {
  const [short, long] = lengthsOf(profile);
  const times = profile['max-short-rests-per-long-rest'];
  const mindsArmor = profile['long-rest-heavy-armor-automation'];
  const keepsExhaustion = profile['long-rest-prevent-exhaustion-recovery'];
  const inArmor = mindsArmor && {
    new: true,
    in_armor: ['medium', 'heavy'],
    instead: {
      hit_dice: hitDiceBack(profile, read(SHARES.hitDiceInArmor)),
      ...(profile['long-rest-heavy-armor-exhaustion'] && { exhaustion: 'none' }),
    },
  };
  const back = hitDiceBack(profile, read(SHARES.hitDice));
  // Armor can only replace a benefit that the rest has.
  const isOnlyInArmor = back.amount === 'none' && inArmor && inArmor.instead.hit_dice.amount !== 'none';
  return {
    hit_dice: hitDiceOf(profile),
    tracks: profile['one-dnd-exhaustion'] ? { exhaustion: TEN_LEVELS } : undefined,
    // Without it, nobody would have a reason to sleep in armor.
    caught_unarmored: mindsArmor || undefined,
    rests: {
      // What the module leaves to the table goes with the lengths, as in gritty realism and epic heroism.
      short: {
        length: spelled(short),
        ...(short >= 8 * HOUR && { sleep: true, watch: '2h' }),
        limit: times > 0 ? { between: { rest: 'long', times } } : undefined,
        benefits: { spend_hit_dice: shortSpending(profile, read), ...returnsOf('short', read) },
      },
      long: {
        length: spelled(long),
        ...(long > DAY && { watch: 'unlimited' }),
        ...(long <= HOUR && { limit: 'none' }),
        benefits: {
          spend_hit_dice: profile['long-rest-roll-hit-dice'] ? longSpending(profile, read) : undefined,
          exhaustion: keepsExhaustion ? 'none' : undefined,
          hit_dice: isOnlyInArmor ? { amount: 0 } : back,
          ...returnsOf('long', read, profile['long-recovery-custom-spell-points']),
        },
        hindrances: inArmor ? { sleeping_in_armor: inArmor } : undefined,
      },
    },
  };
}

function spelled(minutes: number): string {
  if (minutes % DAY === 0) return `${minutes / DAY}d`;
  return minutes % HOUR === 0 ? `${minutes / HOUR}h` : `${minutes}m`;
}

export function healingOf(profile: Pick<Profile, 'hd-effective-multiplier' | 'periapt-roll-mechanics'>) {
  const fraction = profile['hd-effective-multiplier'];
  const isOfTotal = profile['periapt-roll-mechanics'] === 'multiply-total';
  if (fraction === 'full') return undefined;
  if (fraction === 'none') return isOfTotal ? 0 : 'con';
  return isOfTotal ? `down((roll + con) / ${DIVISORS[fraction]})` : `down(roll / ${DIVISORS[fraction]}) + con`;
}

function hitDiceOf(profile: Profile): PlainMap {
  const roll = profile['hit-die-roll-formula'];
  return {
    rolled: roll === 'normal' ? undefined : ROLLS[roll],
    heals: healingOf(profile),
    multiplied: profile['periapt-roll-mechanics'] === 'multiply-roll' ? 'roll' : undefined,
    bonus_dice: profile['song-of-rest-multiuse'] ? 'each_die' : undefined,
  };
}

function shortSpending(profile: Profile, read: Read) {
  if (profile['disable-short-rest-hit-dice']) return 'none';
  const least = profile['minimum-hit-die-spend'];
  const most = read(SHARES.short.spend_hit_dice);
  if (least === 0) return most;
  return { ...most, ...(most.amount !== 'all' && { at_least: least }), required: least === 1 || least };
}

function longSpending(profile: Profile, read: Read) {
  return { ...read(SHARES.long.spend_hit_dice), ...(profile['pre-rest-regain-hit-dice'] && { when: 'after_returns' }) };
}

function hitDiceBack(profile: Profile, back: Bounded) {
  if (back.amount === 'none') return back;
  if (profile['prevent-rest-regain-hit-dice']) return { ...back, only_if: 'no_hit_dice_spent' };
  if (!profile['pre-rest-regain-hit-dice-buffer']) return back;
  // "all" is only those that are spent, which would leave none over.
  if (back.amount === 'all') return { ...back, amount: 'total', past_maximum: true };
  // The module never returns more than a character's total.
  const isBounded = /^(up|down)\(total \/ \d\)$/.test(String(back.amount));
  return { ...back, ...(!isBounded && { amount: `min(total, ${back.amount})` }), past_maximum: true };
}

function returnsOf(rest: 'short' | 'long', read: Read, hasBudget = false): PlainMap {
  const shares = SHARES[rest];
  const slots = read(hasBudget ? SHARES.slotBudget : shares.slots);
  const isWhole = slots.amount === 'all' || slots.amount === 'none';
  const [features, items] = [read(shares.features).amount, read(shares.items).amount];
  return {
    hit_points: read(shares.hit_points),
    slots: isWhole ? slots : { ...slots, counted_in: hasBudget ? 'slot_levels' : 'each_level' },
    pact_slots: read(shares.pact_slots),
    features:
      features === 'all' && items === 'all'
        ? undefined
        : { which: `${rest}_rest`, amount: features, ...(items !== features && { items_amount: items }) },
  };
}

/** Only what the edition's rules do not say already, as changes to them. */
function differing(rules: PlainMap, base: unknown, isBenefits = false): PlainMap {
  const entries = Object.entries(rules).flatMap(([key, written]): [string, unknown][] => {
    const old = valueAt(base, [key]);
    const isBare = isPlainMap(written) && Object.keys(written).join() === 'amount';
    const value = isBare ? written.amount : written;
    if (value === undefined || JSON.stringify(value) === JSON.stringify(old ?? (isBenefits ? 'none' : undefined)))
      return [];
    if (!isPlainMap(value)) return [[key, value]];
    if (isBenefits) {
      const stale = Object.keys(isPlainMap(old) ? old : {}).filter((inner) => !(inner in value));
      return [[key, { ...value, ...Object.fromEntries(stale.map((inner) => [inner, { remove: true }])) }]];
    }
    const inner = differing(value, old, key === 'benefits');
    return Object.keys(inner).length > 0 ? [[key, inner]] : [];
  });
  return Object.fromEntries(entries);
}
