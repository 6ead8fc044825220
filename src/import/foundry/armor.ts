import { type Ability, modifierOf } from '../../scenario/abilities.ts';
import { ARMOR_CATEGORIES } from '../../scenario/schema/equipment.ts';
import { numberAt, textAt } from '../json.ts';
import { levelIn } from '../sheet/classes.ts';
import type { Sheet } from '../sheet/sheet.ts';
import type { Actor } from './actor.ts';
import type { Item } from './items.ts';

const WHAT = 'armor class';
const DEX = '@abilities.dex.mod';
const WORN = '@attributes.ac.armor + @attributes.ac.dex';

/** The sheet's choices of calculation, other than a flat number and a formula of one's own. */
const CALCULATIONS = new Map([
  ['default', WORN],
  ['mage', `13 + ${DEX}`],
  ['draconic', `13 + ${DEX}`],
  ['unarmoredMonk', `10 + ${DEX} + @abilities.wis.mod`],
  ['unarmoredBarb', `10 + ${DEX} + @abilities.con.mod`],
  ['unarmoredBard', `10 + ${DEX} + @abilities.cha.mod`],
]);

/** Before 3.0 the category was `armor.type`. */
const categoryOf = ({ system }: Item) => textAt(system, 'type.value') || textAt(system, 'armor.type');

export function readArmor(actor: Actor): Pick<Sheet, 'armor' | 'shield' | 'ac'> {
  const equipped = actor.items.filter((item) => item.type === 'equipment' && item.equipped);
  const suits = equipped.filter((item) => ['light', 'medium', 'heavy', 'natural'].includes(categoryOf(item)));
  if (suits.length > 1) actor.notes.add('Several suits of armor are equipped. The first counts, as on the sheet.');
  const [suit] = suits;
  const shield = equipped.find((item) => categoryOf(item) === 'shield');
  const category = ARMOR_CATEGORIES.find((name) => suit && name === categoryOf(suit)) ?? 'none';
  const name = `${textAt(suit?.system, 'type.baseItem') || textAt(suit?.system, 'baseItem')} ${suit?.name}`;
  return { armor: { name, category }, shield: shield !== undefined, ac: armorClass(actor, suit, shield) };
}

function armorClass(actor: Actor, suit: Item | undefined, shield: Item | undefined): number {
  const { system, fields, formulas } = actor;
  // Before 1.4 there was only a number that the player typed.
  const typed = numberAt(system, 'attributes.ac.value');
  const calculation = fields.text('attributes.ac.calc') || (typed ? 'flat' : 'default');
  const flat = fields.number('attributes.ac.flat', WHAT, numberAt(system, 'attributes.ac.flat') ?? typed ?? 10);
  if (calculation === 'flat') return flat;

  const dex = modifierOf(actor.abilities.dex);
  const isHeavy = suit && categoryOf(suit) === 'heavy';
  formulas.define('attributes.ac.armor', suit ? protectionOf(suit) : fields.number('attributes.ac.armor', WHAT, 10));
  formulas.define('attributes.ac.dex', isHeavy ? 0 : Math.min(dex, numberAt(suit?.system, 'armor.dex') ?? dex));
  const shown = calculation === 'natural' ? flat : baseOf(calculation, actor);
  const base = suit ? shown : withUnarmoredDefense(shown, shield !== undefined, actor);
  if (fields.changedKeys.includes('attributes.ac.value')) {
    actor.notes.add('An effect that changes armor class directly is left out. Check ac against the sheet.');
  }
  const bonus = formulas.total(fields.terms('attributes.ac.bonus', ''), WHAT);
  return Math.max(fields.number('attributes.ac.min', WHAT), base + (shield ? protectionOf(shield) : 0) + bonus);
}

function baseOf(calculation: string, { fields, formulas, notes }: Actor): number {
  const formula = calculation === 'custom' ? fields.text('attributes.ac.formula') : CALCULATIONS.get(calculation);
  if (!formula) notes.add('The way that armor class is worked out was not understood. Assumed the armor worn.');
  if (calculation === 'mage') notes.add('Armor class counts Mage Armor as always cast, as the sheet does.');
  return formulas.number(formula ?? '', WHAT) ?? formulas.total([WORN], WHAT);
}

/** Foundry leaves it to the player to pick this calculation, and many never do. */
function withUnarmoredDefense(shown: number, shield: boolean, { classes, abilities, notes }: Actor): number {
  const defense = (id: string, ability: Ability) =>
    levelIn(classes, id) > 0 ? 10 + modifierOf(abilities.dex) + modifierOf(abilities[ability]) : 0;
  const best = Math.max(defense('barbarian', 'con'), shield ? 0 : defense('monk', 'wis'));
  if (best > shown) notes.add('Armor class counts Unarmored Defense, which the sheet does not have switched on.');
  return Math.max(shown, best);
}

function protectionOf({ fields, active }: Item): number {
  return fields.number('armor.value', WHAT) + (active ? fields.number('armor.magicalBonus', WHAT) : 0);
}
