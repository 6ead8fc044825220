import type { Roll } from '../../dice/roll.ts';
import type { Source } from './ledger.ts';
import { NONE } from './lists.ts';

export enum Ability {
  Str,
  Dex,
  Con,
  Int,
  Wis,
  Cha,
}

/** The kinds of d20 test. An ability is added to `Save` and to `Check`. A set of tests has a bit for each. */
export enum Test {
  Save = 0,
  DeathSave = 6,
  Check = 7,
  Initiative = 13,
  MeleeWeapon = 14,
  RangedWeapon,
  MeleeSpell,
  RangedSpell,
}

export const TESTS = Test.RangedSpell + 1;

/** The sets of tests that rules speak of. */
export enum Tests {
  Saves = 0b1111111,
  Checks = 0b1111111 << 7,
  Melee = 0b0101 << 14,
  Ranged = 0b1010 << 14,
  Weapons = 0b0011 << 14,
  Spells = 0b1100 << 14,
  Attacks = Melee | Ranged,
}

/** Each type of damage is a bit. This one is set beside bludgeoning, piercing or slashing that is not magical. */
export const NONMAGICAL = 1 << 13;
/** Damage of no stated type, which only a defense against all damage stops. */
export const UNTYPED = 1 << 14;
/** Set beside the types of a critical hit's damage. */
export const CRITICAL = 1 << 15;
/** Set beside them for a reaction to a blow from within reach. */
export const IN_MELEE = 1 << 16;

/** Uses of a resource that are spent on each turn, or else these effects end. */
export interface Upkeep {
  readonly effects: readonly { readonly token: symbol }[];
  readonly resource: number;
  readonly amount: number;
  readonly source: Source;
}

/** Everything that an effect can change about a creature. */
export class Modifiers {
  bonuses: readonly { readonly tests: number; readonly roll: Roll }[] = NONE;
  scores: readonly { readonly ability: Ability; readonly by: number }[] = NONE;
  /** Sets of its own tests. */
  advantage = 0;
  disadvantage = 0;
  fails = 0;
  /** Sets of attacks against it: those with advantage, with disadvantage, and that are critical if they hit. */
  exposed = 0;
  obscured = 0;
  criticalHitsTaken = 0;
  /** Attacks on it by the effect's source have advantage. */
  exposedToSource = false;
  packTactics = false;
  magicResistance = false;
  /** It has advantage on saves against these conditions, and this set of types of damage. */
  bracedAgainst: readonly string[] = NONE;
  bracedTypes = 0;
  rerollsOnes = false;
  neverExposed = false;
  evasion = false;

  /** Of several ways to work out an armor class the best counts, and `acBonus` comes on top. */
  baseAc = 0;
  acBonus = 0;
  decoys = 0;
  /** Sets of types of damage. */
  resists = 0;
  immune = 0;
  vulnerable = 0;
  conditionImmunities: readonly string[] = NONE;

  weaponDamage = 0;
  hitDamage: readonly Roll[] = NONE;
  criticalOn = 20;
  criticalDamage: readonly Roll[] = NONE;
  magicWeapon = false;
  extraAttacks = 0;
  spellDc = 0;
  oneAttack = false;
  halfDamage = false;
  halfDamageWhenBloodied = false;
  sparesAllies = false;

  flies = false;
  immobile = false;
  slipsPast = false;
  /** It is out of the fight, or shut in with the effect's source. */
  away = false;
  enclosed = false;

  noActions = false;
  noReactions = false;
  noSpells = false;
  noConcentration = false;
  /** It cannot harm the effect's source, or has disadvantage on attacks against anyone else. */
  sparesSource = false;
  heldBySource = false;

  ongoing: readonly { readonly roll: Roll; readonly types: number }[] = NONE;
  tempHpEachTurn = 0;
  regeneration = 0;
  regenerationWhenBloodied = 0;
  regenerationStoppedBy = 0;
  selfStabilizes = false;
  maxHpBonus = 0;
  /** The percentage of its usual maximum that it has lost. */
  maxHpPercentLost = 0;
  halvesMaximum = false;
  hitDiceHealingTimes = 1;
  hitDiceHealAtLeast = 0;
  halvesHitDice = false;
  blocksRestHealing = false;
  blocksHitDice = false;
  noHealing = false;
  /** No rest returns what its maximum has lost. */
  holdsMaximum = false;
  /** A bit for the Recharge of each kind of rest that it gains nothing from. */
  spoiledRests = 0;
  diesOnDropping = false;
  /** Its next drop to 0 hit points is to 1 instead, which ends the effect. */
  warded = false;
  stabilizes = false;
  upkeep: readonly Upkeep[] = NONE;
}

const sum = (a: number, b: number) => a + b;
const union = (a: number, b: number) => a | b;
const either = (a: boolean, b: boolean) => a || b;
const all = <Item>(a: readonly Item[], b: readonly Item[]) => (b.length > 0 ? [...a, ...b] : a);

/** How the modifiers of two different effects come together. */
const JOINS: { [Key in keyof Modifiers]: (a: Modifiers[Key], b: Modifiers[Key]) => Modifiers[Key] } = {
  bonuses: all,
  scores: all,
  advantage: union,
  disadvantage: union,
  fails: union,
  exposed: union,
  obscured: union,
  criticalHitsTaken: union,
  packTactics: either,
  magicResistance: either,
  bracedAgainst: all,
  bracedTypes: union,
  rerollsOnes: either,
  neverExposed: either,
  evasion: either,
  baseAc: Math.max,
  acBonus: sum,
  decoys: Math.max,
  resists: union,
  immune: union,
  vulnerable: union,
  conditionImmunities: all,
  weaponDamage: sum,
  hitDamage: all,
  criticalOn: Math.min,
  criticalDamage: all,
  magicWeapon: either,
  extraAttacks: sum,
  spellDc: sum,
  exposedToSource: either,
  oneAttack: either,
  halfDamage: either,
  halfDamageWhenBloodied: either,
  sparesAllies: either,
  flies: either,
  immobile: either,
  slipsPast: either,
  away: either,
  enclosed: either,
  noActions: either,
  noReactions: either,
  ongoing: all,
  noSpells: either,
  noConcentration: either,
  sparesSource: either,
  heldBySource: either,
  tempHpEachTurn: Math.max,
  regeneration: sum,
  regenerationWhenBloodied: sum,
  regenerationStoppedBy: union,
  selfStabilizes: either,
  maxHpBonus: sum,
  maxHpPercentLost: sum,
  halvesMaximum: either,
  hitDiceHealingTimes: Math.max,
  hitDiceHealAtLeast: Math.max,
  halvesHitDice: either,
  blocksRestHealing: either,
  blocksHitDice: either,
  noHealing: either,
  holdsMaximum: either,
  spoiledRests: union,
  diesOnDropping: either,
  warded: either,
  stabilizes: either,
  upkeep: all,
};

/** Adds to `total`, and returns it. */
export function addModifiers<Total extends Partial<Modifiers>>(total: Total, added: Partial<Modifiers>): Total {
  const sums: Partial<Modifiers> = total;
  const add = <Key extends keyof Modifiers>(key: Key) => {
    const [before, value] = [sums[key], added[key]] as (Modifiers[Key] | undefined)[];
    if (value !== undefined) sums[key] = before === undefined ? value : JOINS[key](before, value);
  };
  for (const key in added) add(key as keyof Modifiers);
  return total;
}
