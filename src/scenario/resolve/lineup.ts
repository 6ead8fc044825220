import type { Monster } from '../schema/monster.ts';

/** The monsters of one fight: at least one, and at most LIMITS.monstersInAFight. */
export type Lineup = { id: string; monster: Monster; count: number }[];
