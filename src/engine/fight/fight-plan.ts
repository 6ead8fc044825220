import type { Roll } from '../../dice/roll.ts';
import type { Ability } from '../character/hero-plan.ts';
import type { Source } from '../ledger.ts';

export enum Aim {
  Attack,
  Save,
  Sure,
}

/** Each type of damage is a bit. This one is set beside bludgeoning, piercing or slashing that is not magical. */
export const NONMAGICAL = 1 << 13;

/** One harmful act of either side, made `count` times against `targets` different creatures. */
export interface Strike {
  readonly title: string;
  readonly aim: Aim;
  /** The attack bonus, or the DC. */
  readonly bonus: number;
  readonly ability: Ability;
  /** A miss or a successful save still takes half the damage. */
  readonly half: boolean;
  readonly damage: Roll | null;
  readonly types: number;
  readonly count: number;
  readonly targets: number;
  /** A bit for each type of creature that it affects, or 0 for all. */
  readonly against: number;
  readonly isWeapon: boolean;
  readonly isMagic: boolean;
  readonly drains: boolean;
  readonly losesTurns: number;
  readonly saveEnds: boolean;
  readonly damageEnds: boolean;
  readonly helpless: boolean;
  readonly riders: readonly Strike[];
}

interface MonsterPower {
  readonly strike: Strike;
  /** The lowest d6 that recharges it, or 0. */
  readonly recharge: number;
  readonly uses: number;
  readonly isFree: boolean;
}

export interface MonsterPlan {
  /** Its place in the tables of what each move is worth. */
  readonly kind: number;
  readonly creatureType: number;
  readonly hp: number;
  readonly ac: number;
  readonly initiative: number;
  readonly saves: Int32Array;
  readonly attacks: readonly Strike[];
  readonly powers: readonly MonsterPower[];
  readonly legendaryActions: readonly Strike[];
  readonly legendaryResistance: number;
  readonly magicResistance: boolean;
  readonly packTactics: boolean;
  readonly resists: number;
  readonly immune: number;
  readonly vulnerable: number;
  readonly regeneration: number;
  readonly regenerationStoppedBy: number;
}

/** The monsters of one fight, in the order in which the party takes them on. */
export interface LineupPlan {
  readonly monsters: readonly MonsterPlan[];
  readonly names: readonly string[];
  readonly hp: number;
  readonly hasLegend: boolean;
}

export enum Targeting {
  Random,
  FrontLine,
  Weakest,
}

export enum Side {
  Neither,
  Party,
  Monsters,
}

/** What returns a resource. */
export enum Clock {
  Slots,
  PactSlots,
  ShortRest,
  LongRest,
  Day,
}

export const CLOCKS = Clock.Day + 1;

/** Shares are whole ten-thousandths. */
export const WHOLE = 10_000;

export interface FightPlan {
  readonly lineups: readonly LineupPlan[];
  readonly targeting: Targeting;
  readonly surprised: Side;
  /** At `hero * CLOCKS + clock`: this fight's share of the fighting that is expected before a full recharge. */
  readonly shares: Int32Array;
  /** Likewise, what comes back in part before then: slots, or for LongRest the number of short rests. */
  readonly returns: Int32Array;
}

/** What all the fights of one arm have in common. */
export interface FightRules {
  readonly count: number;
  readonly mostMonsters: number;
  readonly mostPowers: number;
  /** Otherwise surprise gives disadvantage on initiative. */
  readonly surpriseCostsTurn: boolean;
  readonly retreats: boolean;
  readonly fleesBelow: number;
  readonly fleesWhenDown: number;
  readonly skipsBelow: number;
  readonly partyHp: number;
  /** By kind of monster, the tenths of a hit point that the party deals in a round without spending anything. */
  readonly partyPower: Int32Array;
  readonly source: Source;
}
