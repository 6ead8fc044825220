import * as z from 'zod';
import type { Ability } from '../abilities.ts';
import { ability, block, difficultyClass, id, word } from './fields.ts';

/** Each named check, and the ability that it rests on. */
export const SKILLS = {
  acrobatics: 'dex',
  animal_handling: 'wis',
  arcana: 'int',
  athletics: 'str',
  craft: 'int',
  deception: 'cha',
  history: 'int',
  insight: 'wis',
  intimidation: 'cha',
  investigation: 'int',
  medicine: 'wis',
  nature: 'int',
  perception: 'wis',
  performance: 'cha',
  persuasion: 'cha',
  religion: 'int',
  sleep_in_armor: 'con',
  sleight_of_hand: 'dex',
  stealth: 'dex',
  survival: 'wis',
} as const satisfies Record<string, Ability>;

export type Skill = keyof typeof SKILLS;
export const SKILL_NAMES = Object.keys(SKILLS) as [Skill, ...Skill[]];
export const skill = word(SKILL_NAMES);

export const checkKeys = {
  skill: skill.optional().describe("The check whose bonus is added, from the character's checks."),
  ability: ability.optional().describe('The ability of a plain check, when no skill is given.'),
  dc: difficultyClass.describe('The total to reach.'),
  advantage_with: id.optional().describe('A trait that gives advantage.'),
};

export const namesItsBonus = z.refine<{ skill?: unknown; ability?: unknown }>(
  (check) => check.skill !== undefined || check.ability !== undefined,
  'A check needs a skill or an ability, as in { skill: survival, dc: 12 }.',
);

export const checkSchema = block(checkKeys).check(namesItsBonus);

export type Check = z.output<typeof checkSchema>;
