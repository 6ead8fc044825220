import { sumBy } from 'es-toolkit/math';
import type { DiceSum } from '../../formula/evaluate.ts';
import type { Ability, ByAbility } from '../../game/abilities.ts';
import { HIGHEST_LEVEL } from '../../game/levels.ts';
import { InputError } from '../../scenario/read/problem.ts';
import type { ClassDefinition } from '../../scenario/schema/class.ts';
import type { EditionName } from '../../scenario/schema/edition.ts';
import type { ArmorCategory } from '../../scenario/schema/equipment.ts';
import type { Notes } from './notes.ts';

/** What a character's sheet shows, whichever tool it came from. */
export interface Sheet {
  name: string;
  edition: EditionName;
  /** The starting class is first. */
  classes: SheetClass[];
  abilities: ByAbility;
  maxHp: number;
  armor: { name: string; category: ArmorCategory };
  shield: boolean;
  ac: number;
  initiative: number;
  medicine: number;
  weapons: SheetWeapon[];
  /** The kinds of weapon whose mastery it uses, as the file words them. */
  masteries: string[];
  /** Where the file counts them. */
  extraAttacks?: number;
  /** Its name, if the file gives one, and the traits that come of it. */
  species: { name: string; traits: Source[] };
  /** The ids of feats, class features and species traits. */
  features: ReadonlySet<string>;
  items: SheetItem[];
  /** The ids of tool proficiencies. */
  tools: string[];
  present: PresentState;
  /** What each is against, as the file words it. */
  defenses: Record<'resistances' | 'immunities' | 'vulnerabilities', string[]>;
  /** The saving throws in which it is proficient. */
  saves: Ability[];
  /** Those that it has prepared or knows. */
  spells: SheetSpell[];
  leftOut: LeftOut[];
}

/** A feature, item or effect: its name on the sheet, and the ids that it may go by. */
export interface Source {
  name: string;
  ids: string[];
}

export interface SheetSpell extends Source {
  isCantrip: boolean;
  /** Otherwise a trait, a feat or an item casts it. */
  takesSlots: boolean;
}

/** Something that went into none of the sheet's figures. Without `what`, it is all that its source does besides them. */
export interface LeftOut {
  source: Source;
  what?: string;
}

export type Spellcasting = NonNullable<ClassDefinition['spellcasting']>;

export interface SheetClass {
  /** Its name, then any other that it goes by. */
  names: string[];
  level: number;
  hitDie?: number;
  hitDiceSpent?: number;
  subclassNames: string[];
  spellcasting?: Spellcasting;
}

export interface SheetWeapon {
  /** The kind of weapon, as the file words it. */
  kind: string;
  equipped: boolean;
  unarmed: boolean;
  natural: boolean;
  magical: boolean;
  twoHanded: boolean;
  loading: boolean;
  monkWeapon: boolean;
  /** Those that it may use, of which the best is taken. */
  abilities: Ability[];
  /** To hit, without the ability's modifier. */
  bonus: number;
  /** Replaces the whole bonus to hit. */
  fixedBonus?: number;
  /** Without the ability's modifier. The weapon's own dice are first. */
  damage: DiceSum;
  addsModifier: boolean;
  leftOut: LeftOut[];
}

export interface SheetItem {
  name: string;
  count: number;
  /** Equipped, and attuned if it needs to be. */
  inUse: boolean;
}

export interface PresentState {
  hp?: number;
  tempHp?: number;
  /** How many slots are left, given how many the character has. */
  slotsLeft(slotLevel: number, most: number): number;
  pactSlotsLeft(most: number): number;
  exhaustion?: number;
  inspiration: boolean;
  /** Other than exhaustion. */
  conditions: string[];
}

/** Throws for levels that no character can have. */
export function totalLevel(classes: readonly { level: number }[]): number {
  const level = sumBy(classes, (taken) => taken.level);
  if (classes.length === 0) throw new InputError('This character has no class levels. Give it one, and export again.');
  if (level > HIGHEST_LEVEL || !classes.every((taken) => Number.isInteger(taken.level))) {
    throw new InputError(`This character is of level ${level}. A level is a whole number from 1 to ${HIGHEST_LEVEL}.`);
  }
  return level;
}

export function highest(least: number, numbers: readonly number[]): number {
  return numbers.reduce((most, number) => Math.max(most, number), least);
}

const MOST_BONUSES_TO_DAMAGE = 20;

export function bonusesThatCount<Bonus>(bonuses: readonly Bonus[], notes: Notes): Bonus[] {
  if (bonuses.length > MOST_BONUSES_TO_DAMAGE) notes.add(`Only ${MOST_BONUSES_TO_DAMAGE} bonuses to damage count.`);
  return bonuses.slice(0, MOST_BONUSES_TO_DAMAGE);
}

export function addDice(sums: readonly DiceSum[]): DiceSum {
  return { terms: sums.flatMap(({ terms }) => terms), bonus: sumBy(sums, ({ bonus }) => bonus) };
}
