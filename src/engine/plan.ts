import type { Roll } from '../dice/roll.ts';
import type { Ability, Bonuses, CheckPlan, Gear, HeroPlan } from './character/hero-plan.ts';
import type { FightPlan, FightRules } from './fight/fight-plan.ts';
import type { Source } from './ledger.ts';
import type { Place, Strain } from './rest/rest-plan.ts';
import type { Shortcut } from './shortcut/shortcut-plan.ts';

/** A whole number that stands for "no limit" and stays a small integer. */
export const NEVER = 1 << 29;

export const MINUTES_IN_A_DAY = 1440;

/** Whom an event befalls. From 0 up it is a character's place in the party. */
export enum Target {
  One = -2,
  Each = -1,
}

export enum BlowKind {
  Damage,
  Exhaustion,
  Spend,
  ReduceMaximum,
  Drain,
  Condition,
  Find,
  Break,
}

/** A scripted event that befalls characters one by one. */
export interface Blow {
  readonly kind: BlowKind;
  readonly to: Target | number;
  /** The amount, for each character. */
  readonly rolls: readonly Roll[];
  readonly save: { readonly ability: Ability; readonly dc: number; readonly half: boolean } | null;
  /** The Ability drained, the Gear broken, or the place of the condition or item in the plan. */
  readonly subject: Ability | Gear | number;
  /** The check that ends a reduced maximum. */
  readonly check: CheckPlan | null;
  /** Slots to spend. Level 0 stands for pact slots. */
  readonly slots: readonly { readonly level: number; readonly count: number }[];
  readonly source: Source;
}

export interface InterruptionPlan {
  readonly title: string;
  readonly address: number;
  readonly chance: number;
  /** -1 for a random moment. */
  readonly after: number;
  readonly lasts: number;
  readonly steps: readonly Step[];
}

/** A pause, or the part of a long one that falls between two checkpoints. Times are minutes from the pause's start. */
export interface PausePlan {
  readonly time: number;
  readonly from: number;
  readonly to: number;
  readonly place: Place;
  /** A night or downtime, when the party hopes for its best rest. */
  readonly isNight: boolean;
  /** It is whole, nothing can interrupt it, and no rest in it can make way for another. */
  readonly isPlain: boolean;
  readonly interruptions: readonly InterruptionPlan[];
}

export enum StepKind {
  Blow,
  FreeMinutes,
  Pause,
  Travel,
  Group,
  Fight,
  Shortcut,
}

interface StepOf<Kind extends StepKind, What> {
  readonly kind: Kind;
  readonly title: string;
  readonly address: number;
  readonly chance: number;
  /** How many of the following steps are passed over when this one does not happen, or a shortcut stands for. */
  readonly span: number;
  readonly strain: Strain;
  readonly what: What;
}

export type Step =
  | StepOf<StepKind.Blow, Blow>
  | StepOf<StepKind.FreeMinutes, null>
  | StepOf<StepKind.Pause, PausePlan>
  | StepOf<StepKind.Travel, { readonly minutes: number; readonly source: Source }>
  | StepOf<StepKind.Fight, FightPlan>
  | StepOf<StepKind.Shortcut, Shortcut>
  | StepOf<StepKind.Group, null>;

export enum Food {
  Plenty,
  Rations,
  None,
}

export interface DayPlan {
  readonly number: number;
  readonly food: Food;
  /** Where its Daily sums start in a ledger. */
  readonly at: number;
  readonly beforeDusk: readonly Step[];
  readonly afterDusk: readonly Step[];
  /** The same with shortcuts among them, for a trial that nobody follows step by step. */
  briskBeforeDusk: readonly Step[];
  briskAfterDusk: readonly Step[];
}

export interface ItemPlan {
  readonly title: string;
  /** How many the party starts with, and restocks to. */
  readonly stock: number;
  readonly uses: number;
  /** 0 when uses are counted. */
  readonly usageDie: number;
  readonly restocked: boolean;
  readonly stabilizes: boolean;
  readonly feeds: boolean;
  /** It belongs to one character, and is of no use until identified. */
  readonly isMagic: boolean;
  readonly needsAttunement: boolean;
  readonly identify: CheckPlan | null;
  readonly bonuses: Bonuses;
  /** Where its SupplyCounts start in the party's ledger. */
  readonly countAt: number;
}

export interface ConditionPlan {
  readonly title: string;
  readonly check: CheckPlan | null;
  readonly days: number;
  readonly hindersChecks: boolean;
  readonly hindersAttacks: boolean;
  readonly hindersSaves: boolean;
  readonly halvesHitDice: boolean;
  readonly blocksRestHealing: boolean;
  readonly exhaustionEachDawn: number;
  readonly source: Source;
}

export enum HitDieRoll {
  Normal,
  Advantage,
  Maximum,
}

/** Everything that one arm needs to play a trial, in numbers. Titles are only for stories and tables. */
export interface Plan {
  readonly heroes: readonly HeroPlan[];
  readonly days: readonly DayPlan[];
  readonly items: readonly ItemPlan[];
  readonly conditions: readonly ConditionPlan[];
  readonly ledgerSize: number;
  /** No pause shorter than this buys anyone a rest. */
  readonly shortestRest: number;
  readonly restocks: boolean;
  readonly fights: FightRules;
  /** Someone has a feature, a spell or a usable item that can come into play. */
  readonly hasFeatures: boolean;
  readonly hasHealing: boolean;
  readonly hasHitDiceBonus: boolean;
  /** The highest share of hit points below which anyone heals between fights. */
  readonly healsBelow: number;
  /** How many different resources the party has. */
  readonly resourceKinds: number;
  readonly rules: {
    readonly hitDieHealsAtLeast: number;
    readonly hitDieRoll: HitDieRoll;
    /** The item that spending hit dice in a rest takes a use of, or -1. */
    readonly hitDiceNeed: number;
    readonly exhaustionOnDropping: number;
    readonly caughtUnarmored: boolean;
  };
  readonly edition: {
    readonly penaltyPerExhaustion: number;
    readonly checksHinderedAt: number;
    readonly attacksAndSavesHinderedAt: number;
    readonly maximumHalvedAt: number;
    readonly exhaustionKillsAt: number;
    readonly marchAfter: number;
    readonly marchDc: number;
    readonly stabilize: CheckPlan;
    readonly mostAttuned: number;
  };
  /** Causes that belong to no event or rest. */
  readonly sources: Readonly<
    Record<
      'deathSave' | 'waking' | 'death' | 'lowerMaximum' | 'dropping' | 'hunger' | 'reroll' | 'newDay' | 'regeneration',
      Source
    >
  >;
}
