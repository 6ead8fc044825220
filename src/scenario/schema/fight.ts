import * as z from 'zod';
import { LIMITS } from '../limits.ts';
import { block, count, label, whole, word } from './fields.ts';
import { challengeRating, monsterKeys } from './monster.ts';

export const DIFFICULTIES = ['easy', 'medium', 'hard', 'deadly', 'low', 'moderate', 'high'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

const howMany = whole(0, LIMITS.monstersInAFight);
const groupSize = whole(1, LIMITS.monstersInAFight);

const countedMonsters = z.record(z.string(), z.union([howMany, block({ count: howMany.default(1), ...monsterKeys })]));

const fightKeys = block({
  difficulty: word(DIFFICULTIES).optional(),
  xp: count.optional().describe("A budget of experience points, counted as the scenario's edition counts them."),
  cr: challengeRating.optional().describe('Typical monsters of this challenge rating.'),
  count: groupSize.optional().describe('How many monsters, beside difficulty, xp or cr.'),
  monsters: z
    .union([label, countedMonsters, z.array(z.union([label, countedMonsters]))])
    .optional()
    .describe('Names with counts, as in { ogre: 2 }. A whole monster may stand in place of a count.'),
  targets: word(['random', 'front_line', 'weakest'], { frontline: 'front_line' })
    .default('random')
    .describe('Whom the monsters attack.'),
  surprise: word(['party', 'monsters']).optional().describe('The side that is surprised.'),
});

/** A text is a difficulty, or monsters as in `2 ogres`. */
export const fightSchema = z.union([label, fightKeys], {
  error: 'a difficulty such as medium, or { monsters: { ogre: 2 } }',
});

export type FightEntry = z.output<typeof fightSchema>;
export type FightKeys = z.output<typeof fightKeys>;
