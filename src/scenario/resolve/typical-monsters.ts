import { builtinFile } from '../builtins.ts';
import { typicalMonstersSchema } from '../schema/encounter-tables.ts';
import type { Monster } from '../schema/monster.ts';
import { formatChallengeRating } from '../values/challenge-rating.ts';

export interface TypicalMonster {
  id: string;
  xp: number;
  monster: Monster;
}

let typical: TypicalMonster[] | undefined;

/** One monster of each challenge rating, weakest first. */
export function typicalMonsters(): readonly TypicalMonster[] {
  typical ??= typicalMonstersSchema
    .parse(builtinFile('encounters/typical-monsters'))
    .ratings.map(({ xp, monster }) => ({ id: `CR-${formatChallengeRating(monster.cr ?? 0)}`, xp, monster }));
  return typical;
}
