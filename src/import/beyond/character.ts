import {
  ABILITIES,
  ABILITY_NAMES,
  type Ability,
  type ByAbility,
  byAbility,
  modifierOf,
} from '../../scenario/abilities.ts';
import { flagAt, listAt, numberAt, textAt } from '../json.ts';
import type { Notes } from '../sheet/notes.ts';
import { highest, sumOf, totalLevel } from '../sheet/sheet.ts';
import { type BeyondClass, readClasses } from './classes.ts';
import { type Modifier, Modifiers, modifiersInForce } from './modifiers.ts';

const USUAL_MAXIMUM = 20;

/** The site's numbers for what a player may set by hand, among `characterValues`. */
const ADJUSTMENTS = {
  acOverride: 1,
  acMagic: 2,
  acOther: 3,
  acBase: 4,
  damage: 10,
  toHit: 12,
  toHitOverride: 13,
  pactWeapon: 28,
  hexWeapon: 29,
  skillOverride: 23,
  skillOther: 24,
  skillMagic: 25,
  skillProficiency: 26,
  skillAbility: 27,
};

/** What every figure on a D&D Beyond sheet is worked out from. */
export interface BeyondCharacter {
  data: unknown;
  classes: BeyondClass[];
  level: number;
  proficiency: number;
  abilities: ByAbility;
  modifiers: Modifiers;
  /** A modifier's number, with the ability modifier or proficiency bonus that it names. */
  worthOf(modifier: Modifier): number;
  /** The sum of the bonuses of these kinds that always apply. */
  bonus(...subTypes: string[]): number;
  /** What the player set by hand, on the thing with this id or on the character. */
  adjustment(kind: keyof typeof ADJUSTMENTS, id?: string): number | undefined;
  notes: Notes;
}

export function openCharacter(data: unknown, notes: Notes): BeyondCharacter {
  const classes = readClasses(data);
  const level = totalLevel(classes);
  const modifiers = new Modifiers(modifiersInForce(data, classes));
  const proficiency = 2 + Math.floor((level - 1) / 4) + modifiers.total('bonus', 'proficiency-bonus');
  const abilities = byAbility((ability) => scoreOf(ability, data, modifiers, notes));

  const worthOf = ({ value, ability, addsProficiency }: Modifier) =>
    value + (ability ? modifierOf(abilities[ability]) : 0) + (addsProficiency ? proficiency : 0);
  const bonus = (...subTypes: string[]) =>
    sumOf(subTypes.flatMap((subType) => modifiers.steady('bonus', subType)).map(worthOf));
  const byHand = new Map(
    listAt(data, 'characterValues').map((row) => [
      `${textAt(row, 'typeId')} ${textAt(row, 'valueId')}`,
      flagAt(row, 'value') ? 1 : numberAt(row, 'value'),
    ]),
  );
  const adjustment: BeyondCharacter['adjustment'] = (kind, id = '') => byHand.get(`${ADJUSTMENTS[kind]} ${id}`);
  return { data, classes, level, proficiency, abilities, modifiers, worthOf, bonus, adjustment, notes };
}

function scoreOf(ability: Ability, data: unknown, modifiers: Modifiers, notes: Notes): number {
  const isThis = (row: unknown) => numberAt(row, 'id') === ABILITIES.indexOf(ability) + 1;
  const stored = (list: string) => numberAt(listAt(data, list).find(isThis), 'value');
  const override = stored('overrideStats');
  if (override) return override;

  const base = stored('stats');
  if (!base) notes.add(`The file has no ${ABILITY_NAMES[ability]} score. Assumed 10, before any bonus.`);
  const subType = `${ABILITY_NAMES[ability].toLowerCase()}-score`;
  const raises = modifiers.of('bonus', 'ability-score-maximum').filter((raise) => raise.ability === ability);
  const maximum = USUAL_MAXIMUM + sumOf(raises.map(({ value }) => value));
  const raised = (score: number, type: string) => {
    const by = modifiers.total(type, subType);
    return Math.min(score + by, Math.max(score, maximum));
  };
  const natural = raised(base || 10, 'bonus') + (stored('bonusStats') ?? 0);
  const setTo = modifiers.of('set', subType).map(({ value }) => value);
  return raised(highest(natural, setTo), 'stacking-bonus');
}
