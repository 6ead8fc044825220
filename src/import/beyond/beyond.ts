import { sum, sumBy } from 'es-toolkit/math';
import { modifierOf } from '../../game/abilities.ts';
import { InputError } from '../../scenario/read/problem.ts';
import { anyAt, flagAt, listAt, numberAt, textAt } from '../json.ts';
import type { Notes } from '../sheet/notes.ts';
import { highest, type PresentState, type Sheet } from '../sheet/sheet.ts';
import { readArmor } from './armor.ts';
import { type BeyondCharacter, openCharacter } from './character.ts';
import { initiativeBonus, medicineBonus, toolProficiencies } from './checks.ts';
import { speciesTraits } from './in-force.ts';
import { readItems, sourceOf } from './inventory.ts';
import { readLeftOut } from './left-out.ts';
import { readSpells } from './spells.ts';
import { readWeapons } from './weapons.ts';

/** In the order of the site's ids, which count from 1. */
const CONDITIONS = (
  'blinded charmed deafened exhaustion frightened grappled incapacitated invisible paralyzed petrified poisoned prone ' +
  'restrained stunned unconscious diseased'
).split(' ');
const EXHAUSTION = CONDITIONS.indexOf('exhaustion') + 1;
/** The site's `hitPointType` for taking the average at each level. */
const FIXED_HIT_POINTS = 1;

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
  const { classes, edition, abilities, modifiers } = character;
  const features = featuresOf(character);
  const maxHp = maxHitPoints(character);
  const extraAttacks = modifiers.steady('set', 'extra-attacks').map(({ value }) => value);
  return {
    name: textAt(data, 'name'),
    edition,
    classes,
    abilities,
    maxHp,
    ...readArmor(character),
    initiative: initiativeBonus(character),
    medicine: medicineBonus(character),
    weapons: readWeapons(character, features),
    masteries: modifiers.all.filter(({ type }) => type === 'weapon-mastery').map(({ subType }) => subType),
    extraAttacks: highest(0, extraAttacks),
    species: {
      name: textAt(data, 'race.fullName') || textAt(data, 'race.baseName'),
      traits: [...speciesTraits(data, character.level), ...listAt(data, 'options.race')].map(sourceOf),
    },
    spells: readSpells(character),
    features,
    items: readItems(data),
    tools: toolProficiencies(character),
    present: presentState(data, maxHp),
    ...readLeftOut(character),
  };
}

function maxHitPoints({ data, classes, level, abilities, modifiers, worthOf, notes }: BeyondCharacter): number {
  // A class feature, such as Draconic Resilience, counts only the levels of its class.
  const perLevel = modifiers
    .steady('bonus', 'hit-points-per-level')
    .map(({ value, fromClass }) => value * (fromClass?.level ?? level));
  const once = modifiers.steady('bonus', 'hit-points').map(worthOf);
  const override = numberAt(data, 'overrideHitPoints');
  if (override) return override;

  const average = sum(
    classes.map(({ level, hitDie = 8 }, at) => level * (hitDie / 2 + 1) + (at === 0 ? hitDie / 2 - 1 : 0)),
  );
  // With fixed hit points the site goes by the hit dice, whatever total the file holds.
  const base =
    numberAt(data, 'preferences.hitPointType') === FIXED_HIT_POINTS ? average : numberAt(data, 'baseHitPoints');
  if (!base) notes.add('The file has no hit points. Assumed the average.');
  const byHand = numberAt(data, 'bonusHitPoints') ?? 0;
  if (byHand !== 0)
    notes.add(`max_hp includes the ${byHand} of the sheet's Max HP Modifier, which may be a passing one.`);
  return Math.max(level, (base || average) + modifierOf(abilities.con) * level) + sum([...perLevel, ...once, byHand]);
}

function featuresOf({ data, classes, level }: BeyondCharacter): Set<string> {
  const chosen = ['feats', 'options.class', 'options.race'].flatMap((list) => listAt(data, list));
  const sources = [
    ...[...speciesTraits(data, level), ...chosen].map(sourceOf),
    ...classes.flatMap(({ features }) => features.filter(({ inForce }) => inForce).map(({ source }) => source)),
  ];
  return new Set(sources.flatMap(({ ids }) => ids));
}

/** Slots store how many are used. Their `available` is always 0. */
function presentState(data: unknown, maxHp: number): PresentState {
  const rowOf = (list: string, key: string, value: number) =>
    listAt(data, list).find((row) => numberAt(row, key) === value);
  return {
    hp: maxHp - (numberAt(data, 'removedHitPoints') ?? 0),
    tempHp: numberAt(data, 'temporaryHitPoints'),
    slotsLeft: (slotLevel, most) => most - (numberAt(rowOf('spellSlots', 'level', slotLevel), 'used') ?? 0),
    pactSlotsLeft: (most) => most - sumBy(listAt(data, 'pactMagic'), (row) => numberAt(row, 'used') ?? 0),
    exhaustion: numberAt(rowOf('conditions', 'id', EXHAUSTION), 'level'),
    inspiration: flagAt(data, 'inspiration'),
    conditions: listAt(data, 'conditions')
      .flatMap((row) => CONDITIONS[(numberAt(row, 'id') ?? 0) - 1] ?? [])
      .filter((name) => name !== 'exhaustion'),
  };
}
