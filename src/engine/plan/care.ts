// Spells, features and items that are used away from fights: to mend, to revive, to bolster, to feed and to shelter.
import type { Roll } from '../../dice/roll.ts';
import type { Effect, Grant, Move } from './moves.ts';

/** What care can be used for, as bits. */
export enum Purpose {
  Heals = 1,
  Cures = 2,
  Revives = 4,
  Bolsters = 8,
  Feeds = 16,
  Shelters = 32,
}

/** What care can end, as bits. The first three are the kinds of an Ailment. */
export enum Cured {
  Ailments = 7,
  Exhaustion = 8,
  Scores = 16,
  Maximum = 32,
}

/** What it leaves on those whom it helps, by the points that it adds to their maximum. */
export interface Boon extends Pick<Effect, 'token'> {
  readonly raisesMaximum: Roll | null;
  readonly effect: (points: number) => Effect;
  readonly wards: boolean;
  /** It changes more than hit points. */
  readonly hasMore: boolean;
}

export interface Revival {
  readonly within: number;
  readonly hasOrdeal: boolean;
  readonly isWhole: boolean;
}

/** One way to use it. A spell has one for each slot level worth casting it with. Times are minutes. */
export interface Care {
  /** Its title, and what it costs its user. */
  readonly move: Move;
  readonly purposes: number;
  /** An effect that does nothing under the conditions that stop it. */
  readonly gate: Effect;
  /** The magic item that must first be found, and where its gold is counted. Each may be -1. */
  readonly awaits: number;
  readonly purchaseAt: number;
  /** That of its slot or its spell, or 0. */
  readonly level: number;
  /** A slot is kept back from the day's fights for it. */
  readonly isSavedFor: boolean;
  readonly takes: number;
  readonly lasts: number;
  /** 0 for its user alone. */
  readonly targets: number;
  /** A bit for each type of creature that it does nothing for. */
  readonly spares: number;
  /** It leaves this on whom it helps, and does nothing for one who bears it. */
  readonly mark: Grant | null;

  readonly heal: Roll | null;
  readonly givesShortRest: boolean;
  readonly morsels: number;
  readonly feeds: number;
  readonly cures: number;
  readonly curesAll: boolean;
  readonly revival: Revival | null;
  readonly boon: Boon | null;
  readonly tempHp: Roll | null;
  readonly shelters: number;
}

/** What one arm says of care. */
export interface CareRules {
  /** All that anyone's could ever be used for. */
  readonly purposes: number;
  readonly sheltersAreSafe: boolean;
  readonly sheltersKeepOff: boolean;
  /** The kinds of a rest's benefit that mend drained scores and a reduced maximum. */
  readonly mending: { readonly scores: number; readonly maximum: number };
  /** The kinds of ailment that a town cures, up to what level of spell, and where each cure is counted. */
  readonly temple: readonly { readonly kinds: number; readonly level: number; readonly purchaseAt: number }[];
}
