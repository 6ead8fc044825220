import { sumBy } from 'es-toolkit/math';
import { ABILITIES, ABILITY_NAMES, type Ability, type ByAbility, byAbility, modifierOf } from '../../game/abilities.ts';
import { proficiencyAt } from '../../game/levels.ts';
import type { EditionName } from '../../scenario/schema/edition.ts';
import { flagAt, listAt, numberAt, textAt } from '../json.ts';
import type { Notes } from '../sheet/notes.ts';
import { Played } from '../sheet/played.ts';
import { highest, totalLevel } from '../sheet/sheet.ts';
import { type BeyondClass, readClasses } from './classes.ts';
import { modifiersInForce } from './in-force.ts';
import { longName, type Modifier, Modifiers } from './modifiers.ts';

const USUAL_MAXIMUM = 20;
/** Restrictions that only restate the rules of raising a score, or of setting one. */
const USUAL_LIMIT = /^$|maximum|already|higher|saving throw proficiency/i;
const STATED_MAXIMUM = /maximum (?:is now|of) (\d+)/i;

/** The site's numbers for what a player may set by hand, among `characterValues`. */
const ADJUSTMENTS = {
  acOverride: 1,
  acMagic: 2,
  acOther: 3,
  acBase: 4,
  damage: 10,
  damageOverride: 11,
  toHit: 12,
  toHitOverride: 13,
  proficient: 17,
  offHand: 18,
  pactWeapon: 28,
  hexWeapon: 29,
  skillOverride: 23,
  skillOther: 24,
  skillMagic: 25,
  skillProficiency: 26,
  skillAbility: 27,
  dieOverride: 30,
  diceOverride: 31,
  weaponProficiency: 33,
  dedicatedWeapon: 48,
};

export type Adjustment = keyof typeof ADJUSTMENTS;

/** What every figure on a D&D Beyond sheet is worked out from. */
export interface BeyondCharacter {
  data: unknown;
  classes: BeyondClass[];
  edition: EditionName;
  level: number;
  proficiency: number;
  abilities: ByAbility;
  modifiers: Modifiers;
  /** A modifier's number, with the ability modifier or proficiency bonus that it names. */
  worthOf(modifier: Modifier): number;
  /** The sum of the bonuses of these kinds that always apply. */
  bonus(...subTypes: string[]): number;
  /** What the player set by hand, on the thing with this id or on the character. Ids repeat between `type`s. */
  adjustment(kind: Adjustment, id?: string, type?: string): number | undefined;
  notes: Notes;
}

export function openCharacter(data: unknown, notes: Notes): BeyondCharacter {
  const classes = readClasses(data);
  const level = totalLevel(classes);
  const edition = classes.some(({ isModern }) => isModern) ? '2024' : '2014';
  const modifiers = new Modifiers(modifiersInForce(data, classes, Played.by(classes, edition), notes));
  const proficiency = proficiencyAt(level) + modifiers.total('bonus', 'proficiency-bonus');
  const abilities = byAbility((ability) => scoreOf(ability, data, modifiers, notes));

  const worthOf = ({ value, ability, addsProficiency }: Modifier) =>
    value + (ability ? modifierOf(abilities[ability]) : 0) + (addsProficiency ? proficiency : 0);
  const bonus = (...subTypes: string[]) =>
    sumBy(
      subTypes.flatMap((subType) => modifiers.steady('bonus', subType)),
      worthOf,
    );
  const byHand = new Map<string, number | undefined>();
  for (const row of listAt(data, 'characterValues')) {
    const key = `${textAt(row, 'typeId')} ${textAt(row, 'valueId')}`;
    const value = flagAt(row, 'value') ? 1 : numberAt(row, 'value');
    for (const type of ['', textAt(row, 'valueTypeId')]) byHand.set(`${key} ${type}`, value);
  }
  const adjustment = (kind: Adjustment, id = '', type = '') => byHand.get(`${ADJUSTMENTS[kind]} ${id} ${type}`);
  return { data, classes, edition, level, proficiency, abilities, modifiers, worthOf, bonus, adjustment, notes };
}

function scoreOf(ability: Ability, data: unknown, modifiers: Modifiers, notes: Notes): number {
  const isThis = (row: unknown) => numberAt(row, 'id') === ABILITIES.indexOf(ability) + 1;
  const stored = (list: string) => numberAt(listAt(data, list).find(isThis), 'value');
  const subType = `${longName(ability)}-score`;
  const changes = (type: string) => modifiers.of(type, subType, ({ restriction }) => USUAL_LIMIT.test(restriction));
  const total = (found: Modifier[]) => sumBy(found, ({ value }) => value);
  const [increases, setTo, stacking] = [changes('bonus'), changes('set'), changes('stacking-bonus')];
  const raises = modifiers.of('bonus', 'ability-score-maximum', (raise) => raise.ability === ability);
  const override = stored('overrideStats');
  if (override) return override;

  const base = stored('stats');
  if (!base) notes.add(`The file has no ${ABILITY_NAMES[ability]} score. Assumed 10, before any bonus.`);
  const raised = (score: number, by: Modifier[]) => {
    const stated = by.map(({ restriction }) => Number(STATED_MAXIMUM.exec(restriction)?.[1] ?? 0));
    return Math.min(score + total(by), highest(score, [USUAL_MAXIMUM + total(raises), ...stated]));
  };
  const natural = raised(base || 10, increases) + (stored('bonusStats') ?? 0);
  const scores = setTo.map(({ value }) => value);
  return raised(highest(natural, scores), stacking);
}
