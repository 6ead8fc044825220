import type { Repertoire } from '../features/feature-plan.ts';
import type { RestPlan } from '../rest/rest-plan.ts';

export enum Ability {
  Str,
  Dex,
  Con,
  Int,
  Wis,
  Cha,
}

export enum Gear {
  Weapon,
  Shield,
  Armor,
}

export const GEAR_KINDS = 3;
export const HIGHEST_SLOT_LEVEL = 9;

/** An ability check, worked out for each member of the party. */
export interface CheckPlan {
  readonly title: string;
  readonly ability: Ability;
  readonly dc: number;
  readonly bonuses: Int32Array;
  /** 1 for each character who has advantage. */
  readonly advantages: Int32Array;
}

/** What an item or a trait adds all the time. */
export interface Bonuses {
  readonly ac: number;
  readonly attack: number;
  readonly damage: number;
  readonly saves: number;
  readonly checks: number;
  readonly hitDiceHealingTimes: number;
  readonly selfStabilizes: boolean;
}

/** So many points, or so many ten-thousandths of the maximum. The unused one is 0. */
export interface Threshold {
  readonly points: number;
  readonly share: number;
}

/** The fewest missing points that reach a threshold, which is never less than 1. */
export function pointsOf({ points, share }: Threshold, maximum: number): number {
  return Math.max(1, points, Math.ceil((share * maximum) / 10_000));
}

export interface RestPolicy {
  /** Null leaves it to the player's judgment. */
  readonly spendsHitDiceAt: Threshold | null;
  readonly spendsSmallestFirst: boolean;
  /** How many hit dice a night's rest can be counted on to return. */
  readonly hitDiceBackNightly: number;
  /** What one slot level is worth to this character, in hit points. */
  readonly slotWorth: number;
  readonly sleepsInArmor: boolean;
  readonly keepsWatch: boolean;
  readonly usesInspiration: boolean;
}

export interface HeroPlan {
  readonly name: string;
  readonly level: number;
  readonly maxHp: number;
  /** The most temporary hit points that anything in this scenario can give. */
  readonly mostTempHp: number;
  readonly mostInspiration: number;
  readonly scores: Int32Array;
  readonly saves: Int32Array;
  readonly ac: number;
  readonly unarmoredAc: number;
  readonly weaponAbility: Ability;
  /** By Gear, 1 if the character has it. */
  readonly carries: Int32Array;
  /** Sizes of hit dice, largest first, and how many of each. */
  readonly hitDieSides: Int32Array;
  readonly hitDice: Int32Array;
  readonly hitDiceTotal: number;
  /** By slot level. Place 0 is unused. */
  readonly slots: Int32Array;
  readonly slotCount: number;
  readonly slotLevels: number;
  readonly highestSlot: number;
  readonly pactSlots: number;
  readonly pactLevel: number;
  /** Negative for one who needs no food. */
  readonly daysWithoutFood: number;
  readonly traits: readonly Bonuses[];
  /** By item, 1 if it works for this character from the start. */
  readonly items: Int32Array;
  readonly start: {
    readonly hp: number;
    readonly tempHp: number;
    readonly hitDice: Int32Array;
    readonly slots: Int32Array;
    readonly pactSlots: number;
    readonly exhaustion: number;
    readonly inspiration: number;
  };
  readonly policy: RestPolicy;
  readonly repertoire: Repertoire;
  /** Best first. */
  readonly rests: readonly RestPlan[];
}
