import type { Roll } from '../../dice/roll.ts';
import type { Amount } from '../amount.ts';
import type { CheckPlan, Gear, Threshold } from '../character/hero-plan.ts';
import type { Source } from '../ledger.ts';

/** In rising order of safety. */
export enum Place {
  Unsafe,
  Safe,
  Town,
}

/** Kinds of effort that can stop a rest, as bits. */
export enum Strain {
  None = 0,
  Fight = 1,
  Damage = 2,
  Spell = 4,
}

export enum EffectKind {
  SpendHitDice,
  MaximumHp,
  AbilityScores,
  Conditions,
  Exhaustion,
  HitPoints,
  HitDice,
  Slots,
  PactSlots,
  Features,
  Inspiration,
  TempHp,
  MagicItems,
}

export const EFFECT_KINDS = EffectKind.MagicItems + 1;

export enum OnlyIf {
  Always,
  Fed,
  HitDiceSpent,
  NoHitDiceSpent,
}

export enum Recharge {
  ShortRest = 1,
  LongRest = 2,
}

/** What can be done with a magic item, as bits. */
export enum ItemWork {
  Identify = 1,
  Attune = 2,
}

export enum SlotUnit {
  Slots,
  SlotLevels,
  EachLevel,
}

export interface SlotReturn {
  readonly unit: SlotUnit;
  readonly lowestFirst: boolean;
  readonly upToLevel: number;
}

export interface Treatment {
  readonly item: number;
  readonly check: CheckPlan;
  readonly within: number;
  readonly hitDice: number;
  /** 0 when a high total allows no more. */
  readonly oneMorePer: number;
  readonly onTop: boolean;
  /** Where tries are counted in the ledger. */
  readonly triedAt: number;
  readonly source: Source;
}

export interface DiceSpending {
  readonly atZeroHp: boolean;
  readonly treatment: Treatment | null;
}

/** Stands in an effect's `fixed` when its allowance is not one number. */
export enum Fixed {
  AllMissing = -1,
  No = -2,
}

/** One benefit of a rest, for one character. All effects have one shape, so that reading them stays fast. */
export interface Effect {
  readonly kind: EffectKind;
  /** For Features it is a Recharge, and for MagicItems an ItemWork. */
  readonly amount: Amount;
  /** The allowance, where it is known before play. */
  readonly fixed: number | Fixed;
  /** With nothing missing, it gives nothing and wastes nothing. */
  readonly idleWhenFull: boolean;
  /** The formula as it was written, when it has dice. */
  readonly rolled: string;
  readonly least: number;
  readonly most: number;
  readonly onlyIf: OnlyIf;
  readonly source: Source;
  /** Where its firings are counted in the ledger. */
  readonly firedAt: number;
  /** For Inspiration, the most held. For Conditions, 1 if a reduced maximum counts as one. */
  readonly setting: number;
  readonly slots: SlotReturn | null;
  readonly spending: DiceSpending | null;
}

/** A named clause, and where its occurrences are counted in the ledger. */
export interface Clause {
  readonly title: string;
  readonly clause: string;
  readonly countAt: number;
}

export interface MenuOption extends Clause {
  readonly effects: readonly Effect[];
}

export interface Pick {
  readonly option: MenuOption;
  readonly threshold: Threshold;
}

/** Times that it was avoided are counted just after `countAt`. */
export interface Hindrance extends Clause {
  /** A bit for each Place where it applies. */
  readonly places: number;
  readonly check: CheckPlan | null;
  /** When one roll, by whoever is best at it, serves the party, this is a bit of the hindrance's own. Otherwise 0. */
  readonly rolledOnce: number;
  /** The item of which one use avoids it, or -1. */
  readonly item: number;
  readonly losesBenefits: boolean;
  readonly losesPick: boolean;
  /** A bit for each EffectKind of which a pick gives half. */
  readonly halves: number;
  readonly instead: readonly Effect[];
  readonly exhaustion: number;
  readonly source: Source;
}

export interface RecipePlan {
  readonly title: string;
  /** The item that it makes, or -1 for a meal. */
  readonly makes: number;
  readonly count: number;
  readonly tempHp: Roll | null;
  readonly hitPoints: Roll | null;
}

/** One thing that one character could do as an activity. Failures are counted just after `countAt`. */
export interface Task extends Clause {
  /** The character whom it serves. */
  readonly owner: number;
  readonly gear: readonly Gear[];
  readonly uses: readonly number[];
  readonly places: number;
  readonly check: CheckPlan | null;
  readonly tempHp: Roll | null;
  readonly damageRerolls: Roll | null;
  readonly protects: boolean;
  readonly mends: boolean;
  readonly recipe: RecipePlan | null;
  readonly source: Source;
}

export interface InterruptionRule {
  readonly clause: string;
  readonly tolerates: number;
  readonly stoppedBy: Strain;
  readonly resumes: boolean;
  readonly extraTime: number;
  /** The rank of a rest that the time before a stop may count as, or -1. */
  readonly countsAs: number;
}

/** One kind of rest as one character takes it. Times are minutes. */
export interface RestPlan extends Clause {
  /** Its place in the character's list of rests. 0 is the best. */
  readonly rank: number;
  readonly length: number;
  readonly place: Place;
  readonly isLimited: boolean;
  readonly limitClause: string;
  readonly perDay: number;
  readonly needsInjury: boolean;
  /** How many may be taken before the rest of rank `limitResetBy`, which is -1 when there is no such limit. */
  readonly timesBetween: number;
  readonly limitResetBy: number;
  readonly resetsLimits: boolean;
  readonly deniedAtZeroHp: boolean;
  readonly atZeroHp: { readonly effects: readonly Effect[]; readonly wakes: boolean; readonly clause: string } | null;
  /** The rank of the rest that comes first, or -1. */
  readonly includes: number;
  readonly includesClause: string;
  readonly interruption: InterruptionRule;
  readonly watch: number;
  readonly sleep: boolean;
  readonly endsTempHp: Source | null;
  /** Hit dice are spent in it before it gives hit points of its own. */
  readonly healsAfterDice: boolean;
  readonly requiresHitDie: boolean;
  /** A Recharge, or 0. */
  readonly recharges: number;
  readonly effects: readonly Effect[];
  readonly menu: readonly MenuOption[];
  /** The player's stated order of picks. Null leaves it to their judgment. */
  readonly picks: readonly Pick[] | null;
  readonly hindrances: readonly Hindrance[];
  /** In the player's order of preference. */
  readonly tasks: readonly Task[];
}
