import { atLevel, type DiceSum } from '../../formula/evaluate.ts';
import { modifierOf } from '../../scenario/abilities.ts';
import type { PlainMap } from '../../scenario/read/plain-data.ts';
import type { Shelves } from '../../scenario/resolve/shelves.ts';
import { wordsOf } from '../../scenario/values/id.ts';
import { levelIn } from './classes.ts';
import type { Notes } from './notes.ts';
import { kindAmong } from './possessions.ts';
import { highest, type Sheet, type SheetWeapon, sumOf } from './sheet.ts';

/** Weapons are ranked by their average damage against this armor class. */
const USUAL_AC = 14;

const EXTRA_ATTACK_CLASSES = ['barbarian', 'fighter', 'monk', 'paladin', 'ranger'];
const FIGHTER_ATTACKS = { by_level: { 11: 3, 20: 4 } };
const ATTACKS_BY_FEATURE = { 'extra-attack': 2, 'thirsting-blade': 2, 'devouring-blade': 3 };
const MARTIAL_ARTS_DIE = {
  2014: { by_level: { 1: 4, 5: 6, 11: 8, 17: 10 } },
  2024: { by_level: { 1: 6, 5: 8, 11: 10, 17: 12 } },
};

interface Strike {
  weapon: SheetWeapon;
  bonus: number;
  damage: DiceSum;
  count: number;
}

/** The best weapon in hand, or else the best one carried. */
export function mainAttack(sheet: Sheet, shelves: Shelves, notes: Notes): { weapon?: string; attack?: PlainMap } {
  const usable = sheet.weapons.filter(({ twoHanded }) => !(twoHanded && sheet.shield));
  const isArmed = usable.some(({ equipped, unarmed }) => equipped && !unarmed);
  const choices = usable.filter(({ equipped, unarmed }) => equipped || unarmed || !isArmed);
  const count = attacksPerAction(sheet);
  const monkDie = martialArtsDie(sheet);
  const best = choices
    .map((weapon) => strikeWith(weapon, sheet, count, monkDie))
    .reduce<Strike | undefined>((one, other) => (one && worthOf(one) >= worthOf(other) ? one : other), undefined);
  if (!best) {
    notes.add("The file has no weapon to attack with, so the class's usual attack is assumed.");
    return {};
  }
  const kind = best.weapon.unarmed ? undefined : kindAmong(best.weapon.kind, shelves.weapons.ids);
  if (choices.length > 1 || !(best.weapon.equipped || best.weapon.unarmed)) {
    const what = best.weapon.unarmed ? 'an unarmed strike' : `the ${wordsOf(kind ?? 'weapon')}`;
    notes.add(`Attacks with ${what}, the best of what is ${isArmed ? 'equipped' : 'carried (no weapon is equipped)'}.`);
  }
  return {
    weapon: best.weapon.unarmed ? 'natural' : kind,
    attack: { bonus: best.bonus, damage: diceText(best.damage), count: best.count },
  };
}

function attacksPerAction({ classes, features, extraAttacks = 0 }: Sheet): number {
  return highest(1 + extraAttacks, [
    ...EXTRA_ATTACK_CLASSES.map((id) => (levelIn(classes, id) >= 5 ? 2 : 1)),
    atLevel<number>(FIGHTER_ATTACKS, levelIn(classes, 'fighter')) ?? 1,
    ...Object.entries(ATTACKS_BY_FEATURE).map(([id, count]) => (features.has(id) ? count : 1)),
  ]);
}

/** Neither tool stores Martial Arts with the weapon, so it is applied here. */
function martialArtsDie({ classes, edition, armor, shield }: Sheet): number | undefined {
  if (armor.category !== 'none' || shield) return undefined;
  return atLevel<number>(MARTIAL_ARTS_DIE[edition], levelIn(classes, 'monk'));
}

function strikeWith(weapon: SheetWeapon, sheet: Sheet, count: number, monkDie: number | undefined): Strike {
  const sides = weapon.monkWeapon ? monkDie : undefined;
  const abilities = sides ? [...weapon.abilities, 'dex' as const] : weapon.abilities;
  const modifiers = abilities.map((ability) => modifierOf(sheet.abilities[ability]));
  const modifier = modifiers.length > 0 ? Math.max(...modifiers) : 0;
  const { terms, bonus } = sides ? withDie(weapon, sides) : weapon.damage;
  return {
    weapon,
    bonus: weapon.fixedBonus ?? weapon.bonus + modifier,
    damage: { terms, bonus: bonus + (weapon.addsModifier ? modifier : 0) },
    count: weapon.loading && !sheet.features.has('crossbow-expert') && !sheet.features.has('gunner') ? 1 : count,
  };
}

function withDie({ damage }: SheetWeapon, sides: number): DiceSum {
  const [own, ...others] = damage.terms;
  if (own && own.count * own.sides >= sides) return damage;
  // With no dice of its own, a strike deals 1, and the die takes the place of that.
  return { terms: [{ count: 1, sides }, ...others], bonus: damage.bonus - (own ? 0 : 1) };
}

function worthOf({ bonus, damage, count }: Strike): number {
  const faces = Math.min(19, Math.max(1, 21 + bonus - USUAL_AC));
  return count * faces * (damage.bonus + sumOf(damage.terms.map((term) => (term.count * (term.sides + 1)) / 2)));
}

function diceText({ terms, bonus }: DiceSum): string | number {
  const counts = new Map<number, number>();
  for (const { count, sides } of terms) counts.set(sides, (counts.get(sides) ?? 0) + count);
  const dice = [...counts].filter(([sides, count]) => sides && count).map(([sides, count]) => `${count}d${sides}`);
  if (dice.length === 0) return Math.max(0, bonus);
  return [...dice, ...(bonus === 0 ? [] : [bonus])].join('+').replaceAll('+-', '-');
}
