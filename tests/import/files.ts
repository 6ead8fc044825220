import { importParty } from '../../src/import/import-party.ts';
import { InputError } from '../../src/scenario/read/problem.ts';

const SCORES = { str: 16, dex: 14, con: 14, int: 10, wis: 12, cha: 8 };

export function imported(data, options = {}) {
  const isText = typeof data === 'string';
  const file = { name: isText ? 'party.csv' : 'hero.json', text: isText ? data : JSON.stringify(data, null, 1) };
  const result = importParty(file, options);
  return { ...result, hero: result.party[0], said: result.notes.join('\n') };
}

export function refusal(data) {
  try {
    imported(data);
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
  throw new Error('The file was accepted.');
}

export const item = (type, name, system = {}, effects = []) => ({ _id: `id${name}`, type, name, system, effects });

export const effect = (key, mode, value, more = {}) => ({
  name: key,
  transfer: true,
  changes: [{ key: `system.${key}`, mode, value }],
  ...more,
});

/** A class as Foundry 5 stores it, with the average taken at each level. */
export function foundryClass(name, levels, sides, system = {}, rolls = { 1: 'max' }) {
  const value = Object.fromEntries(Array.from({ length: levels }, (_, at) => [at + 1, rolls[at + 1] ?? 'avg']));
  const advancement = { a: { type: 'HitPoints', value }, ...system.advancement };
  return item('class', name, { levels, hd: { denomination: `d${sides}`, spent: 0 }, ...system, advancement });
}

export const foundryArmor = (name, type, value, dex = null, effects = []) =>
  item('equipment', name, { equipped: true, type: { value: type }, armor: { value, dex } }, effects);

export const foundryWeapon = (name, type, sides, system = {}, effects = []) =>
  item(
    'weapon',
    name,
    {
      equipped: true,
      type: { value: type },
      damage: { base: { number: 1, denomination: sides } },
      activities: { a: { type: 'attack' } },
      ...system,
    },
    effects,
  );

export function foundryActor(items, { abilities = {}, attributes = {}, effects = [], ...system } = {}) {
  const scores = Object.entries({ ...SCORES, ...abilities }).map(([name, value]) => [name, { value }]);
  return {
    name: 'Ilse',
    type: 'character',
    system: {
      abilities: Object.fromEntries(scores),
      attributes: { ac: { calc: 'default' }, hp: { max: null, value: 7 }, ...attributes },
      traits: { weaponProf: { value: ['sim', 'mar'] } },
      ...system,
    },
    items,
    effects,
  };
}

export const modifier = (type, subType, value = null, more = {}) => ({
  type,
  subType,
  value,
  isGranted: false,
  ...more,
});

/** `features` are given as [id, name, level]. */
export const beyondClass = (name, level, hitDice, { features = [], definition = {}, ...more } = {}) => ({
  level,
  definition: { name, hitDice, canCastSpells: false, spellRules: { multiClassSpellSlotDivisor: 3 }, ...definition },
  classFeatures: features.map(([id, name, requiredLevel]) => ({ definition: { id, name, requiredLevel } })),
  ...more,
});

export const carried = (name, definition = {}, more = {}) => ({
  equipped: true,
  quantity: 1,
  definition: { name, ...definition },
  ...more,
});

export const beyondWeapon = (type, diceValue, definition = {}, more = {}) =>
  carried(type, { type, attackType: 1, categoryId: 2, damage: { diceCount: 1, diceValue }, ...definition }, more);

export const beyondCharacter = (more = {}) => ({
  name: 'Odo',
  baseHitPoints: 34,
  stats: Object.values(SCORES).map((value, at) => ({ id: at + 1, value })),
  classes: [beyondClass('Fighter', 5, 10, { isStartingClass: true })],
  ...more,
});
