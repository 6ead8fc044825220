import { modifierOf } from '../../game/abilities.ts';
import { capitalize, wordsOf } from '../../game/names.ts';
import type { CharacterEntry } from '../schema/character.ts';
import type { Monster } from '../schema/monster.ts';
import { SHIELD_AC } from './equipment.ts';

const MEDIUM_HIT_DIE = 8;

/**
 * A party entry with a monster's figures wherever the author wrote none. Its challenge rating stands for its level, as
 * it does for its proficiency bonus. With no hit dice of its own it has the d8s that its hit points imply.
 */
export function withStatBlock(written: CharacterEntry, id: string, monster: Monster) {
  const entry: CharacterEntry = {
    ...written,
    name: written.name ?? capitalize(wordsOf(id)),
    abilities: { ...monster.abilities, ...written.abilities },
    armor: written.armor ?? monster.armor ?? 'none',
    shield: written.shield ?? monster.shield,
    ac: written.ac ?? (written.armor === undefined ? monster.ac + shieldChange(written, monster) : undefined),
    initiative: written.initiative ?? monster.initiative,
  };
  const perDie = Math.max(1, (MEDIUM_HIT_DIE + 1) / 2 + modifierOf(monster.abilities.con));
  const implied = { sides: MEDIUM_HIT_DIE, count: Math.min(99, Math.max(1, Math.round(monster.hp / perDie))) };
  return { entry, level: Math.floor(monster.cr ?? 0), hitDice: monster.hit_dice ?? implied };
}

function shieldChange({ shield }: CharacterEntry, monster: Monster): number {
  return SHIELD_AC * (Number(shield ?? monster.shield) - Number(monster.shield));
}
