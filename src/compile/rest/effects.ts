import { type Amount, Op } from '../../engine/amount.ts';
import { NEVER } from '../../engine/plan.ts';
import {
  type Effect,
  EffectKind,
  Fixed,
  ItemWork,
  OnlyIf,
  Recharge,
  SlotUnit,
  type Treatment,
} from '../../engine/rest/rest-plan.ts';
import { atLevel, type FormulaText } from '../../formula/evaluate.ts';
import { hasDice } from '../../formula/formula.ts';
import { parseFormula } from '../../formula/parse.ts';
import type { Character } from '../../scenario/scenario.ts';
import type { Benefit, Benefits } from '../../scenario/schema/benefits.ts';
import { compileAmount, leaf } from '../amount.ts';
import { compileCheck } from '../check.ts';
import type { Compilation } from '../compilation.ts';

/** The kind of effect that each key gives, and what reports call it, in the order of paying out. */
export const EFFECTS = {
  spend_hit_dice: [EffectKind.SpendHitDice, 'spending hit dice'],
  maximum_hp: [EffectKind.MaximumHp, 'restoring the hit point maximum'],
  ability_scores: [EffectKind.AbilityScores, 'restoring ability scores'],
  conditions: [EffectKind.Conditions, 'ending conditions'],
  exhaustion: [EffectKind.Exhaustion, 'removing exhaustion'],
  hit_points: [EffectKind.HitPoints, 'regaining hit points'],
  hit_dice: [EffectKind.HitDice, 'regaining hit dice'],
  slots: [EffectKind.Slots, 'regaining spell slots'],
  pact_slots: [EffectKind.PactSlots, 'regaining pact slots'],
  features: [EffectKind.Features, 'recharging features'],
  inspiration: [EffectKind.Inspiration, 'gaining inspiration'],
  temp_hp: [EffectKind.TempHp, 'gaining temporary hit points'],
  magic_items: [EffectKind.MagicItems, 'working on magic items'],
} as const;

type Key = keyof typeof EFFECTS;

const SETTINGS = {
  none: 0,
  short_rest: Recharge.ShortRest,
  long_rest: Recharge.LongRest,
  identify: ItemWork.Identify,
  attune: ItemWork.Attune,
  identify_or_attune: ItemWork.Identify | ItemWork.Attune,
};
const CONDITIONS = { fed: OnlyIf.Fed, hit_dice_spent: OnlyIf.HitDiceSpent, no_hit_dice_spent: OnlyIf.NoHitDiceSpent };
const UNITS = { slots: SlotUnit.Slots, slot_levels: SlotUnit.SlotLevels, each_level: SlotUnit.EachLevel };

/** Where a set of benefits stands in a rule set. */
export interface Origin {
  readonly rest: string;
  /** What the ledger calls gains from it. */
  readonly title: string;
  readonly clause: string;
  /** An amount of none is kept, since it takes the place of another. */
  readonly replaces?: boolean;
}

export function rechargeOf(benefits: Benefits): number {
  return SETTINGS[benefits.features?.which ?? 'none'];
}

export function compileEffects(
  benefits: Benefits,
  origin: Origin,
  character: Character,
  compilation: Compilation,
): Effect[] {
  const keys = Object.keys(EFFECTS) as Key[];
  const { spend_hit_dice: spending } = benefits;
  if (spending?.when === 'after_returns' && !spending.required) keys.splice(keys.indexOf('hit_dice'), 0, keys.shift()!);
  return keys.flatMap((key) => {
    const effect = compileEffect(key, benefits, origin, character, compilation);
    return effect && couldMatter(key, character, compilation) ? [effect] : [];
  });
}

function compileEffect(
  key: Key,
  benefits: Benefits,
  origin: Origin,
  character: Character,
  compilation: Compilation,
): Effect | undefined {
  const [kind, doing] = EFFECTS[key];
  const treatment = key === 'spend_hit_dice' ? compileTreatment(benefits.treatment, origin, compilation) : null;
  const benefit = benefitAt(key, benefits, character) ?? (treatment ? { amount: 'none' } : undefined);
  if (!benefit) return undefined;
  const written = atLevel<FormulaText>(benefit.amount, character.level) ?? 'none';
  const isNone = written === 'none';
  if (isNone && !treatment && !origin.replaces) return undefined;

  const { accounts } = compilation;
  const clause = benefit.clause ?? origin.clause;
  const { slots, inspiration, conditions, spend_hit_dice } = benefits;
  const unit = slots?.counted_in ?? 'slots';
  const order = slots?.order ?? (unit === 'slots' ? 'lowest_first' : 'highest_first');
  const amount = amountFor(key, written, character, compilation);
  const least = isNone ? 0 : (benefit.at_least ?? 0);
  const most = benefit.at_most ?? NEVER;
  const fixed = fixedAllowance(amount, least, most);
  return {
    kind,
    amount,
    fixed,
    idleWhenFull: (fixed === Fixed.AllMissing && !treatment) || kind === EffectKind.Exhaustion,
    rolled: isNone || written === 'all' || !hasDice(parseFormula(written)) ? '' : String(written),
    least,
    most,
    onlyIf: benefit.only_if ? CONDITIONS[benefit.only_if] : OnlyIf.Always,
    source: accounts.source(key === 'spend_hit_dice' ? `${origin.title}: hit dice` : origin.title, clause),
    firedAt:
      origin.title === origin.rest ? accounts.counter('effect', origin.rest, doing, clause) : accounts.reserve(1),
    setting:
      key === 'inspiration'
        ? (inspiration?.holds ?? 1)
        : Number(key === 'conditions' && conditions?.reduced_maximum === true),
    slots:
      key === 'slots'
        ? { unit: UNITS[unit], lowestFirst: order === 'lowest_first', upToLevel: slots?.up_to_level ?? 9 }
        : null,
    spending: key === 'spend_hit_dice' ? { atZeroHp: spend_hit_dice?.at_zero_hp ?? true, treatment } : null,
  };
}

function fixedAllowance({ op, value }: Amount, least: number, most: number): number {
  if (op === Op.Constant) return Math.max(least, Math.min(most, value));
  return op === Op.Missing && least === 0 && most === NEVER ? Fixed.AllMissing : Fixed.No;
}

function benefitAt(key: Key, benefits: Benefits, character: Character): Benefit | undefined {
  if (key === 'features' || key === 'magic_items') {
    const setting = benefits[key];
    return setting && { amount: SETTINGS[setting.which] || 'none', clause: setting.clause };
  }
  const { slots } = benefits;
  if (key === 'slots' && slots?.other_casters !== undefined && !character.full_caster)
    return { ...slots, amount: slots.other_casters };
  return benefits[key];
}

function amountFor(key: Key, written: FormulaText, character: Character, compilation: Compilation): Amount {
  if (written === 'none') return leaf(Op.Constant, 0);
  if (written === 'all' && key === 'spend_hit_dice') return leaf(Op.Constant, NEVER);
  if (written === 'all') return leaf(key === 'temp_hp' ? Op.Maximum : Op.Missing);
  const isDice = key === 'hit_dice' || key === 'spend_hit_dice';
  const fixedMaximum = isDice ? character.hit_dice.reduce((sum, { count }) => sum + count, 0) : undefined;
  return compileAmount(parseFormula(written), { character, abilitiesVary: compilation.has('drain'), fixedMaximum });
}

function compileTreatment(
  treatment: Benefits['treatment'],
  origin: Origin,
  compilation: Compilation,
): Treatment | null {
  if (!treatment || treatment === 'none') return null;
  const { accounts, scenario } = compilation;
  const item = compilation.item(treatment.gear);
  const clause = treatment.clause ?? origin.clause;
  const title = compilation.itemTitle(item);
  return {
    item,
    check: compileCheck(treatment.check, scenario.party),
    within: treatment.within,
    hitDice: treatment.hit_dice,
    oneMorePer: treatment.one_more_per ?? 0,
    onTop: treatment.on_top,
    source: accounts.source(`${title}: hit dice`, clause),
    triedAt: accounts.counter('effect', '', `treatment with a ${title}`, clause),
  };
}

/** An effect on something that this character never has is left out of the plan, and so costs nothing. */
function couldMatter(key: Key, character: Character, compilation: Compilation): boolean {
  switch (key) {
    case 'slots':
      return character.slots.some((count) => count > 0);
    case 'pact_slots':
      return character.pact_slots.count > 0;
    case 'features':
      return (
        character.features.length > 0 ||
        compilation.rules.hit_dice.in_a_fight !== 'none' ||
        compilation.scenario.items.some((item) => item.feature?.uses !== undefined)
      );
    case 'ability_scores':
      return compilation.has('drain') || compilation.has('fight');
    case 'maximum_hp':
      return compilation.has('reduce_max_hp') || compilation.has('fight');
    case 'conditions':
      return compilation.has('condition') || compilation.has('reduce_max_hp') || compilation.has('fight');
    case 'magic_items':
      return compilation.has('find');
    default:
      return true;
  }
}
