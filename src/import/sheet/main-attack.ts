import { atLevel, type DiceSum, meanOfDice } from '../../formula/evaluate.ts';
import { modifierOf } from '../../game/abilities.ts';
import { wordsOf } from '../../game/names.ts';
import type { PlainMap } from '../../scenario/read/plain-data.ts';
import type { Spot } from '../../scenario/read/spot.ts';
import type { Compendium } from '../../scenario/resolve/compendium.ts';
import { wantsOneHand, writtenTalents } from '../../scenario/resolve/talents.ts';
import type { Character } from '../../scenario/scenario.ts';
import { levelIn } from './classes.ts';
import { type Notes, namesInNote, shortName } from './notes.ts';
import { Played } from './played.ts';
import { kindAmong, knownWeapon } from './possessions.ts';
import { highest, type LeftOut, type Sheet, type SheetWeapon } from './sheet.ts';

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

interface MainAttack {
  /** The keys of a party entry. */
  arms: PlainMap;
  weapon?: SheetWeapon;
  damage?: DiceSum;
  leftOut: LeftOut[];
}

/** The best weapon in hand, or else the best one carried. */
export function mainAttack(
  sheet: Sheet,
  feats: string[],
  compendium: Compendium,
  notes: Notes,
  spot: Spot,
): MainAttack {
  const isArmed = sheet.weapons.some(isHeld);
  const atHand = sheet.weapons.filter((weapon) => weapon.equipped || weapon.unarmed || !isArmed);
  const choices = besideShield(atHand, sheet, compendium, notes);
  const count = attacksPerAction(sheet);
  const monkDie = martialArtsDie(sheet);
  const usesTwoHands = !sheet.shield && !wantsOneHand(writtenTalents({ feats }, compendium, spot));
  const best = choices
    .map((weapon) =>
      strikeWith(weapon, sheet, count, monkDie, usesTwoHands ? dieInTwoHands(weapon, compendium, spot) : 0),
    )
    .reduce<Strike | undefined>((one, other) => (one && worthOf(one) >= worthOf(other) ? one : other), undefined);
  if (!best) {
    notes.add("The file has no weapon to attack with, so the class's usual attack is assumed.");
    return { arms: {}, leftOut: [] };
  }
  const { weapon, bonus, damage } = best;
  const kind = weapon.unarmed || weapon.natural ? 'natural' : kindAmong(weapon.kind, compendium.weapons.ids);
  const name = nameOf(weapon, compendium);
  if (choices.length > 1 || !(weapon.equipped || weapon.unarmed)) {
    const what = weapon.unarmed ? 'an unarmed strike' : `the ${name}`;
    notes.add(`Attacks with ${what}, the best of what is ${isArmed ? 'equipped' : 'carried (no weapon is equipped)'}.`);
  }
  if (!kind) notes.add(`The ${name} keeps its figures, but has the damage type and range of the class's usual weapon.`);
  if (weapon.twoHanded && sheet.shield && !hasAnimatedShield(sheet)) {
    notes.add(`The ${name} needs two hands, but a shield is equipped too. Both count, as on the sheet.`);
  }
  const attack = { bonus, damage: diceText(damage), count: best.count };
  return {
    arms: { weapon: kind, magic_weapon: weapon.magical || undefined, attack },
    weapon,
    damage,
    leftOut: weapon.leftOut,
  };
}

/** Dice with no label may be a feature that the player typed into the weapon, and only the player can tell. */
export function noteRiders(damage: DiceSum | undefined, { features }: Character, notes: Notes): void {
  const riders = new Played(features).riders.filter(({ feature }) => feature.spell_level === undefined);
  if (!damage || damage.terms.length < 2 || riders.length === 0) return;
  const names = namesInNote(riders.map(({ id, feature }) => feature.title ?? wordsOf(id)));
  notes.add(`Played on top of the damage of ${diceText(damage)}, so take out any that it holds already: ${names}.`);
}

function nameOf({ kind }: SheetWeapon, { weapons }: Compendium): string {
  const known = kindAmong(kind, weapons.ids);
  return known ? wordsOf(known) : shortName(kind);
}

function isHeld({ equipped, unarmed }: SheetWeapon): boolean {
  return equipped && !unarmed;
}

function hasAnimatedShield({ items }: Sheet): boolean {
  return items.some(({ name, inUse }) => inUse && /animated.*shield|shield.*animated/i.test(name));
}

/** A shield leaves one hand free, unless it hovers. Where nothing else is in hand, the sheet is taken at its word. */
function besideShield(weapons: SheetWeapon[], sheet: Sheet, compendium: Compendium, notes: Notes): SheetWeapon[] {
  if (!sheet.shield) return weapons;
  if (hasAnimatedShield(sheet)) {
    notes.add('The Animated Shield is taken as always animated, which leaves both hands free.');
    return weapons;
  }
  const oneHanded = weapons.filter(({ twoHanded }) => !twoHanded);
  if (weapons.some(isHeld) && !oneHanded.some(isHeld)) return weapons;
  const passedOver = weapons.filter((weapon) => weapon.twoHanded && (isHeld(weapon) || oneHanded.length === 0));
  const kinds = [...new Map(passedOver.map((weapon) => [weapon.kind, weapon])).values()];
  if (kinds.length > 0)
    notes.add(
      `Not used, as the shield takes a hand: ${namesInNote(kinds.map((weapon) => nameOf(weapon, compendium)))}.`,
    );
  return oneHanded;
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

/** The sides of a versatile weapon's larger die, or 0. */
function dieInTwoHands(weapon: SheetWeapon, compendium: Compendium, spot: Spot): number {
  return Number(/d(\d+)/.exec(`${knownWeapon(weapon, compendium, spot)?.kind.versatile}`)?.[1] ?? 0);
}

function strikeWith(
  weapon: SheetWeapon,
  sheet: Sheet,
  count: number,
  monkDie: number | undefined,
  leastDie: number,
): Strike {
  const martialDie = (weapon.monkWeapon && monkDie) || 0;
  const sides = Math.max(martialDie, leastDie);
  const abilities = martialDie ? [...weapon.abilities, 'dex' as const] : weapon.abilities;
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
  return count * faces * (damage.bonus + meanOfDice(damage));
}

function diceText({ terms, bonus }: DiceSum): string | number {
  const counts = new Map<number, number>();
  for (const { count, sides } of terms) counts.set(sides, (counts.get(sides) ?? 0) + count);
  const dice = [...counts].filter(([sides, count]) => sides && count).map(([sides, count]) => `${count}d${sides}`);
  if (dice.length === 0) return Math.max(0, bonus);
  return [...dice, ...(bonus === 0 ? [] : [bonus])].join('+').replaceAll('+-', '-');
}
