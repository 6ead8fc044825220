import type { Roll } from '../../dice/roll.ts';
import type { Source } from '../ledger.ts';
import type { Effect, RestPlan } from '../rest/rest-plan.ts';

/** A rest with no choice in it but the spending of dice, and its effects by kind. Each has a fixed allowance. */
export interface ShortcutRest {
  readonly rest: RestPlan;
  readonly spending: Effect | null;
  readonly hitPoints: Effect | null;
  readonly hitDice: Effect | null;
  /** Returns all of them. */
  readonly slots: Effect | null;
  readonly pactSlots: Effect | null;
}

/** One character's share of a shortcut. */
export interface ShortcutPart {
  /** The damage of each blow, and where each is rolled. */
  readonly roll: Roll | null;
  readonly addresses: readonly number[];
  readonly mostDamage: number;
  readonly spends: readonly { readonly level: number; readonly count: number; readonly source: Source }[];
  readonly rest: ShortcutRest | null;
}

/**
 * Some scripted damage and casting, and perhaps the plain pause after them, in which no character can affect another
 * unless one drops. It has the outcome of the steps that it stands for, from the same dice.
 */
export interface Shortcut {
  readonly parts: readonly ShortcutPart[];
  readonly source: Source;
  /** Minutes from its start to its last blow, and to its end. */
  readonly lastBlowAt: number;
  readonly minutes: number;
}
