import type { Roll } from '../../dice/roll.ts';
import type { Clock, Strike } from '../fight/fight-plan.ts';
import type { Source } from '../ledger.ts';
import type { Boon } from './boon.ts';

export interface ResourcePlan {
  readonly metric: string;
  /** The same for every character whose resource has this metric. */
  readonly kind: number;
  readonly title: string;
  readonly uses: number;
  readonly clock: Clock;
  readonly shortRestReturns: number;
}

export enum Cost {
  Nothing,
  Slot,
  Resource,
  Supply,
}

/** The parts of a turn, as bits. */
export enum Time {
  None = 0,
  Action = 1,
  Bonus = 2,
  Free = 4,
}

export enum Regained {
  SlotLevels,
  OneSlot,
  PactSlots,
  Resource,
  Exhaustion,
  Inspiration,
}

export interface Regain {
  readonly what: Regained;
  readonly resource: number;
  readonly amount: number;
  /** The highest slot level, or the most that is then held. */
  readonly upTo: number;
}

/** As a count of weapon attacks, the whole Attack action. */
export const ATTACK_ACTION = -1;

/** One way to use a feature, spell or item: a spell has one for each slot level that is worth casting it with. */
export interface Move {
  readonly title: string;
  readonly source: Source;
  /** The same for all the moves of one feature. */
  readonly feature: number;
  /** Marks the feature as used this turn, or as paid for today. */
  readonly bit: number;

  readonly cost: Cost;
  /** The lowest slot level, or the place of the resource or the supply. */
  readonly pool: number;
  readonly amount: number;
  /** The magic item that must be working, or -1. */
  readonly item: number;
  readonly isSpell: boolean;
  /** It has an `item`, a `perFight` or a `during`. */
  readonly isRestricted: boolean;
  /** A stat block's limits: uses in a fight or 0, and the lowest d6 that recharges it or 0. */
  readonly perFight: number;
  readonly recharge: number;

  /** The part of a turn that it takes. */
  readonly time: Time;
  readonly needsAlly: boolean;
  readonly needsAttackAction: boolean;
  /** The feature that must be lasting, or -1. */
  readonly during: number;
  readonly oncePerTurn: boolean;
  readonly lasts: boolean;
  /** It lasts, or costs a monster turns. */
  readonly tellsLater: boolean;
  readonly concentration: boolean;
  readonly repeats: Time;
  readonly allDay: boolean;

  readonly weaponAttacks: number;
  readonly strike: Strike | null;
  /** How many of the party it helps, or 0 for its user alone. */
  readonly allies: number;
  readonly boon: Boon | null;
  readonly heal: Roll | null;
  readonly healPerUse: number;
  readonly upToHalf: boolean;
  readonly tempHp: Roll | null;
  /** About what it heals, or gives in temporary hit points. */
  readonly mends: number;
  readonly regain: Regain | null;
  readonly adds: Roll | null;
  readonly untilNextTurn: boolean;
  readonly rerolls: boolean;
  readonly halves: boolean;
  readonly reduces: Roll | null;

  /** By kind of monster, in tenths and for one target: damage now, damage or its equal each round, and turns lost. */
  readonly damageNow: Int32Array;
  readonly eachRound: Int32Array;
  readonly turnsLost: Int32Array;
}

export enum Pacing {
  Ration,
  Hoard,
  SpendAll,
}

export enum SlotRecovery {
  WholeBudget,
  FirstRest,
  Never,
}

export interface FeaturePolicy {
  readonly pacing: Pacing;
  readonly healsInFightsBelow: number;
  readonly healsBetweenFightsBelow: number;
  readonly healsBeforeResting: boolean;
  readonly slotRecovery: SlotRecovery;
}

/** All that one character can do, sorted by the moment at which it is done. */
export interface Repertoire {
  readonly initiative: number;
  readonly initiativeEdge: number;
  readonly inFront: boolean;
  readonly packTactics: boolean;
  readonly magicResistance: boolean;
  /** Added to each saving throw in a fight. */
  readonly saves: Int32Array;
  readonly always: Boon;
  /** The part of its armor class that is lost with the armor. */
  readonly acWithArmor: number;
  /** The Attack action. */
  readonly routine: readonly Strike[];
  readonly criticalOn: number;
  readonly criticalDamage: Roll | null;
  /** By kind of monster, the tenths of a hit point dealt by the Attack action, and by a turn that spends nothing. */
  readonly routineWorth: Int32Array;
  readonly atWill: Int32Array;
  /** Its turn holds no choice. */
  readonly isPlain: boolean;
  readonly featureCount: number;
  /** Its moves that are limited in each fight. */
  readonly limited: readonly Move[];
  readonly resources: readonly ResourcePlan[];
  /** The hit dice that one action in a fight may spend. */
  readonly surge: { readonly dice: number; readonly source: Source } | null;
  /** What this character gives to all who spend hit dice in a short rest. */
  readonly hitDiceBonus: { readonly roll: Roll; readonly source: Source } | null;
  readonly policy: FeaturePolicy;

  readonly actions: readonly Move[];
  readonly bonusActions: readonly Move[];
  /** Moves that take no action: boons before it, and the rest after it. */
  readonly openers: readonly Move[];
  readonly closers: readonly Move[];
  readonly heals: readonly Move[];
  readonly onHit: readonly Move[];
  /** These two hold allies' moves as well as its own. */
  readonly onMiss: readonly Reaction[];
  readonly onAttacked: readonly Reaction[];
  readonly onFailedSave: readonly Move[];
  readonly onDropping: readonly Move[];
  readonly onKill: readonly Move[];
  readonly atFightStart: readonly Move[];
  readonly betweenFights: readonly Move[];
  readonly atShortRest: readonly Move[];
  readonly atLongRest: readonly Move[];
}

interface Reaction {
  /** The place in the party of the one who makes it. */
  readonly by: number;
  readonly move: Move;
}
