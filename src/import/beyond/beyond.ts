import { modifierOf } from '../../scenario/abilities.ts';
import { InputError } from '../../scenario/read/problem.ts';
import { idOf } from '../../scenario/values/id.ts';
import { anyAt, flagAt, listAt, numberAt, textAt } from '../json.ts';
import type { Notes } from '../sheet/notes.ts';
import { highest, type PresentState, type Sheet, type SheetItem, sumOf } from '../sheet/sheet.ts';
import { readArmor } from './armor.ts';
import { type BeyondCharacter, openCharacter } from './character.ts';
import { initiativeBonus, medicineBonus, toolProficiencies } from './checks.ts';
import { readWeapons } from './weapons.ts';

/** The site's id of the condition. */
const EXHAUSTION = 4;

export function findBeyondCharacter(data: unknown): unknown {
  if (anyAt(data, 'success') === false) {
    throw new InputError('D&D Beyond sent a refusal, not a character. Make the character public, and save it again.');
  }
  return [data, anyAt(data, 'data'), anyAt(data, 'character')].find(
    (root) => Array.isArray(anyAt(root, 'stats')) && Array.isArray(anyAt(root, 'classes')),
  );
}

export function readBeyond(data: unknown, notes: Notes): Sheet {
  const character = openCharacter(data, notes);
  const { classes, abilities, modifiers } = character;
  const maxHp = maxHitPoints(character);
  const extraAttacks = modifiers.steady('set', 'extra-attacks').map(({ value }) => value);
  return {
    name: textAt(data, 'name'),
    edition: classes.some(({ isModern }) => isModern) ? '2024' : '2014',
    classes,
    abilities,
    maxHp,
    ...readArmor(character),
    initiative: initiativeBonus(character),
    medicine: medicineBonus(character),
    weapons: readWeapons(character),
    extraAttacks: highest(0, extraAttacks),
    features: featuresOf(character),
    items: listAt(data, 'inventory').map(readItem),
    tools: toolProficiencies(character),
    present: presentState(data, maxHp),
  };
}

function maxHitPoints({ data, classes, level, abilities, modifiers, notes }: BeyondCharacter): number {
  const override = numberAt(data, 'overrideHitPoints');
  if (override) return override;
  const average = sumOf(
    classes.map(({ level, hitDie = 8 }, at) => level * (hitDie / 2 + 1) + (at === 0 ? hitDie / 2 - 1 : 0)),
  );
  const base = numberAt(data, 'baseHitPoints');
  if (!base) notes.add('The file has no hit points. Assumed the average.');
  // A class feature, such as Draconic Resilience, counts only the levels of its class.
  const perLevel = modifiers
    .of('bonus', 'hit-points-per-level')
    .map(({ value, fromClass }) => value * (fromClass?.level ?? level));
  // With dice, a bonus to hit points is healing.
  const once = modifiers.steady('bonus', 'hit-points').map(({ value, dice }) => (dice.length > 0 ? 0 : value));
  const byHand = numberAt(data, 'bonusHitPoints') ?? 0;
  if (byHand !== 0)
    notes.add(`max_hp includes the ${byHand} of the sheet's Max HP Modifier, which may be a passing one.`);
  return Math.max(level, (base || average) + modifierOf(abilities.con) * level) + sumOf([...perLevel, ...once, byHand]);
}

function featuresOf({ data, classes }: BeyondCharacter): Set<string> {
  const rows = ['race.racialTraits', 'feats', 'options.class', 'options.race'].flatMap((list) => listAt(data, list));
  return new Set([
    ...rows.map((row) => idOf(textAt(row, 'definition.name'))),
    ...classes.flatMap(({ features }) => features.filter(({ reached }) => reached).map(({ name }) => name)),
  ]);
}

function readItem(row: unknown): SheetItem {
  return {
    name: textAt(row, 'definition.name'),
    count: numberAt(row, 'quantity') ?? 1,
    inUse: flagAt(row, 'equipped') && (flagAt(row, 'isAttuned') || !flagAt(row, 'definition.canAttune')),
  };
}

/** Slots store how many are used. Their `available` is always 0. */
function presentState(data: unknown, maxHp: number): PresentState {
  const rowOf = (list: string, key: string, value: number) =>
    listAt(data, list).find((row) => numberAt(row, key) === value);
  return {
    hp: maxHp - (numberAt(data, 'removedHitPoints') ?? 0),
    tempHp: numberAt(data, 'temporaryHitPoints'),
    slotsLeft: (slotLevel, most) => most - (numberAt(rowOf('spellSlots', 'level', slotLevel), 'used') ?? 0),
    pactSlotsLeft: (most) => most - sumOf(listAt(data, 'pactMagic').map((row) => numberAt(row, 'used') ?? 0)),
    exhaustion: numberAt(rowOf('conditions', 'id', EXHAUSTION), 'level'),
    inspiration: flagAt(data, 'inspiration'),
  };
}
