import { Boon } from '../features/boon.ts';
import { type Move, type Repertoire, Time } from '../features/feature-plan.ts';
import type { Strike } from './fight-plan.ts';

/** A character's budgets are for slots, for pact slots, and then for each resource. */
export enum Budget {
  Slots,
  PactSlots,
  Resources,
}

/** One character's state within a fight. */
export class Fighting {
  /** All that features add just now: the plan's own, or `joined` while something lasts. */
  boon: Boon;
  readonly joined = new Boon();
  /** The moves that this character keeps up, and for each a bit for everyone whom it helps. */
  readonly lasting: (Move | null)[];
  readonly helped: Int32Array;
  lastingCount = 0;
  concentration: Move | null = null;
  /** Twice what the player is still willing to spend in this fight. */
  readonly budgets: Int32Array;
  /** By feature, the uses made of a limited move. */
  readonly used: Int32Array;

  timeLeft = Time.None;
  usedThisTurn = 0;
  hasCast = false;
  hasReaction = true;
  /** Armor class gained until its next turn. */
  guard = 0;
  turnsToLose = 0;
  heldBy: Strike | null = null;

  constructor({ always, featureCount, resources }: Repertoire) {
    this.boon = always;
    this.lasting = Array.from({ length: featureCount }, () => null);
    this.helped = new Int32Array(featureCount);
    this.budgets = new Int32Array(Budget.Resources + resources.length);
    this.used = new Int32Array(featureCount);
  }
}
