import { sumBy } from 'es-toolkit/math';
import { modifierOf } from '../../game/abilities.ts';
import { ARMOR_CATEGORIES } from '../../scenario/schema/equipment.ts';
import { flagAt, listAt, numberAt, textAt } from '../json.ts';
import { levelIn } from '../sheet/classes.ts';
import { highest, type Sheet } from '../sheet/sheet.ts';
import type { BeyondCharacter } from './character.ts';
import { modifiersOfItem } from './inventory.ts';
import type { Modifier } from './modifiers.ts';

/** The site's `armorTypeId`: 1 to 3 are light, medium and heavy. */
const SHIELD = 4;
const MOST_DEX_IN_MEDIUM = 2;

export function readArmor(character: BeyondCharacter): Pick<Sheet, 'armor' | 'shield' | 'ac'> {
  const { data, modifiers, bonus, adjustment, notes } = character;
  const rows = listAt(data, 'inventory').filter((row) => flagAt(row, 'equipped'));
  const equipped = rows.map((row) => ({
    name: textAt(row, 'definition.baseArmorName') || textAt(row, 'definition.name'),
    type: numberAt(row, 'definition.armorTypeId') ?? 0,
    ac: (numberAt(row, 'definition.armorClass') ?? 0) + sumBy(modifiersOfItem(row).own, ({ value }) => value),
  }));
  const dex = dexByArmorType(character);
  const suits = equipped
    .filter(({ type }) => type > 0 && type < SHIELD)
    .map((suit) => ({ ...suit, ac: suit.ac + (dex[suit.type] ?? 0) }))
    .sort((one, other) => other.ac - one.ac);
  if (suits.length > 1) notes.add('Several suits of armor are equipped. The best counts.');
  const [suit] = suits;
  const shields = equipped.filter(({ type }) => type === SHIELD).map(({ ac }) => ac);
  const shield = shields.length > 0;

  const bare = bareClass(character, suit !== undefined, shield);
  if (suit && bare > suit.ac) notes.add('Its natural armor is better than the armor worn, and counts in its place.');
  const [inArmor, outOfArmor] = [bonus('armored-armor-class'), bonus('unarmored-armor-class')];
  // Bracers of Defense, the usual source of the unarmored bonus, do nothing behind a shield.
  const base = suit ? Math.max(suit.ac, bare) + inArmor : bare + (shield ? 0 : outOfArmor);
  const paired = modifiers.total('bonus', 'dual-wield-armor-class');
  const offHand = rows.some((row) => adjustment('offHand', textAt(row, 'id')) === 1) ? paired : 0;
  const byHand = (adjustment('acMagic') ?? 0) + (adjustment('acOther') ?? 0);
  const ac = (adjustment('acBase') ?? base) + highest(offHand, shields) + bonus('armor-class') + byHand;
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

/** The best of plain Dexterity and each Unarmored Defense or natural armor. Only natural armor serves under a suit. */
function bareClass({ abilities, modifiers, worthOf }: BeyondCharacter, isArmored: boolean, shield: boolean): number {
  const dex = modifierOf(abilities.dex);
  const byComponent = (type: string, ...subTypes: string[]) =>
    new Map(subTypes.flatMap((kind) => modifiers.of(type, kind)).map(({ component, value }) => [component, value]));
  const withoutDex = byComponent('ignore', 'unarmored-dex-ac-bonus');
  const mostDex = byComponent('set', 'ac-max-dex-modifier', 'ac-max-dex-unarmored-modifier');
  const notInArmor = byComponent('ignore', 'unarmored-while-armored');
  const serves = ({ origin, component, fromClass }: Modifier) =>
    isArmored
      ? (origin === 'race' || origin === 'feat') && !notInArmor.has(component)
      : !(shield && fromClass && levelIn([fromClass], 'monk') > 0);
  const dexWith = ({ component }: Modifier) =>
    withoutDex.has(component) || mostDex.get(component) === 0 ? 0 : Math.min(dex, mostDex.get(component) ?? dex);
  const defenses = modifiers.of('set', 'unarmored-armor-class').filter(serves);
  const least = modifiers.of('set', 'minimum-base-armor').filter(serves);
  return highest(isArmored ? 0 : 10 + dex, [
    ...defenses.map((defense) => 10 + dexWith(defense) + worthOf(defense)),
    ...least.map(({ value }) => value),
  ]);
}
