import { modifierOf } from '../../scenario/abilities.ts';
import { ARMOR_CATEGORIES } from '../../scenario/schema/equipment.ts';
import { flagAt, listAt, numberAt, textAt } from '../json.ts';
import { levelIn } from '../sheet/classes.ts';
import { highest, type Sheet } from '../sheet/sheet.ts';
import type { BeyondCharacter } from './character.ts';

/** The site's `armorTypeId`: 1 to 3 are light, medium and heavy. */
const SHIELD = 4;
const MOST_DEX_IN_MEDIUM = 2;

export function readArmor(character: BeyondCharacter): Pick<Sheet, 'armor' | 'shield' | 'ac'> {
  const { data, bonus, adjustment } = character;
  const equipped = listAt(data, 'inventory')
    .filter((row) => flagAt(row, 'equipped'))
    .map((row) => ({
      name: textAt(row, 'definition.baseArmorName') || textAt(row, 'definition.name'),
      type: numberAt(row, 'definition.armorTypeId') ?? 0,
      ac: numberAt(row, 'definition.armorClass') ?? 0,
    }));
  const dex = dexByArmorType(character);
  const suits = equipped
    .filter(({ type }) => type > 0 && type < SHIELD)
    .map((suit) => ({ ...suit, ac: suit.ac + (dex[suit.type] ?? 0) }))
    .sort((one, other) => other.ac - one.ac);
  if (suits.length > 1) character.notes.add('Several suits of armor are equipped. The best counts.');
  const [suit] = suits;
  const shields = equipped.filter(({ type }) => type === SHIELD).map(({ ac }) => ac);
  const shield = shields.length > 0;

  const base = suit ? suit.ac + bonus('armored-armor-class') : unarmoredClass(character, shield);
  const byHand = (adjustment('acMagic') ?? 0) + (adjustment('acOther') ?? 0);
  const ac = (adjustment('acBase') ?? base) + highest(0, shields) + bonus('armor-class') + byHand;
  const armor = { name: suit?.name ?? '', category: ARMOR_CATEGORIES[suit?.type ?? 0] ?? 'none' };
  return { armor, shield, ac: adjustment('acOverride') ?? ac };
}

function dexByArmorType({ abilities, modifiers }: BeyondCharacter): number[] {
  const dex = modifierOf(abilities.dex);
  const raised = ['ac-max-dex-armored-modifier', 'ac-max-dex-modifier'].flatMap((kind) => modifiers.of('set', kind));
  const most = highest(
    MOST_DEX_IN_MEDIUM,
    raised.map(({ value }) => value),
  );
  return [dex, dex, Math.min(dex, most), 0];
}

/** The best of plain Dexterity and each Unarmored Defense or natural armor. */
function unarmoredClass({ abilities, modifiers, worthOf }: BeyondCharacter, shield: boolean): number {
  const dex = modifierOf(abilities.dex);
  const withoutDex = new Set(modifiers.of('ignore', 'unarmored-dex-ac-bonus').map(({ source }) => source));
  const defenses = modifiers
    .of('set', 'unarmored-armor-class')
    .filter(({ fromClass }) => !(shield && fromClass && levelIn([fromClass], 'monk') > 0))
    .map((defense) => 10 + (withoutDex.has(defense.source) ? 0 : dex) + worthOf(defense));
  const least = modifiers.of('set', 'minimum-base-armor').map(({ value }) => value);
  // Bracers of Defense, the usual source of this bonus, do nothing behind a shield.
  const bonus = shield ? 0 : modifiers.total('bonus', 'unarmored-armor-class');
  return highest(10 + dex, [...defenses, ...least]) + bonus;
}
