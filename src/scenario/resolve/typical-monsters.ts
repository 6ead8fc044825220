import { builtinDefinition, builtinFile } from '../builtins.ts';
import { typicalMonstersSchema } from '../schema/encounter-tables.ts';
import type { Monster } from '../schema/monster.ts';
import { formatChallengeRating } from '../values/challenge-rating.ts';

export interface TypicalMonster {
  id: string;
  xp: number;
  monster: Monster;
}

/** One monster of each challenge rating, weakest first. */
export function typicalMonsters(): readonly TypicalMonster[] {
  const { ratings } = builtinDefinition(typicalMonstersSchema, builtinFile('encounters/typical-monsters'));
  return ratings.map(({ xp, monster }) => ({ id: `CR-${formatChallengeRating(monster.cr ?? 0)}`, xp, monster }));
}
