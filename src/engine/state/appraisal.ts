import type { Move } from '../plan/moves.ts';

/** What a player expects of one move against one kind of monster, in tenths and for one target. */
export interface Prospect {
  readonly move: Move;
  /** Its place among the prospects, which is the same against every kind. */
  readonly place: number;
  /** Damage now, damage or its equal in each later round, and turns lost. */
  readonly now: number;
  readonly eachRound: number;
  readonly turnsLost: number;
  /** The chance in 100 that it catches each further creature. */
  readonly spread: number;
}

/**
 * Moves from the one that could be worth most. Each is three things in a row: the most that it could be worth beyond its
 * price, a bit for each thing that it needs, and its prospect. As objects they would miss the processor's cache.
 */
export type Ranking = readonly (number | Prospect)[];

/** What a player expects against one kind of monster. It guides their choices, and no result is read from it. */
export interface Appraisal {
  /** Tenths of a hit point dealt by the Attack action from near and from afar, by a turn that spends nothing, and by the party's such turns. */
  readonly routine: number;
  readonly ranged: number;
  readonly atWill: number;
  readonly partyPower: number;
  /** Places in the party, by the damage of their Attack actions. */
  readonly hardestFirst: readonly number[];
  readonly prospects: readonly Prospect[];
  /** By list of moves and situation. Filled in as they are met. */
  readonly rankings: (Ranking | undefined)[];
}
