// What follows from a resolved character or monster, and from what they carry.

import { sumBy } from 'es-toolkit/math';
import { HIGHEST_LEVEL } from '../game/levels.ts';
import { wordsOf } from '../game/names.ts';
import type { Character, ClassLevels } from './scenario.ts';
import type { Item } from './schema/item.ts';
import type { Monster } from './schema/monster.ts';

/** Its level, or 0 for one who has none. */
export function highestSlotOf({ slots, pact_slots }: Pick<Character, 'slots' | 'pact_slots'>): number {
  return Math.max(pact_slots.count > 0 ? pact_slots.level : 0, slots.findLastIndex((count) => count > 0) + 1);
}

/** Whether a caster has slots, and no played spell or feature to spend them on. They would always look untouched. */
export function hasIdleSlots(character: Character): boolean {
  const { class_features, features } = character;
  const highest = highestSlotOf(character);
  const spends = features.some(({ feature }) => feature.spends === 'slot' && (feature.spell_level ?? 1) <= highest);
  return class_features && highest > 0 && !spends;
}

/** Whether an id such as `life-domain` or `school-of-evocation` names a subclass. */
export const namesSubclass = (id: string, subclass: string): boolean => `-${id}-`.includes(`-${subclass}-`);

/** Says so, if a character's subclass is not defined and another is played in its place. */
export function standIn(name: string, { subclass, unplayed_subclass: written, definition }: ClassLevels) {
  const played = subclass ?? definition.subclass;
  if (written === undefined || played === undefined) return undefined;
  return `${name} is played with the features of the subclass "${wordsOf(played)}", not "${wordsOf(written)}".`;
}

/** Its rating stands for its level, unless it casts as one of some level. */
export function monsterLevelOf({ cr = 0, spellcasting = [] }: Monster): number {
  return spellcasting.find(({ level }) => level)?.level ?? Math.min(HIGHEST_LEVEL, Math.max(1, Math.floor(cr)));
}

/** The count at each slot level, 1st to 9th. */
export function monsterSlotsOf({ spellcasting = [] }: Monster): number[] {
  return Array.from({ length: 9 }, (_, at) => sumBy(spellcasting, ({ slots }) => slots?.[at] ?? 0));
}

/** A magic item is kept by one character. Any other is a supply, which the party uses up. */
export function isMagic({ bonuses, attunement, identify, feature }: Item): boolean {
  return attunement || (bonuses ?? identify ?? feature?.uses ?? feature?.always ?? feature?.aura) !== undefined;
}
