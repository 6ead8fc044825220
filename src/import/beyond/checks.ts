import { ABILITIES, type Ability, modifierOf } from '../../game/abilities.ts';
import { listAt, numberAt, textAt } from '../json.ts';
import type { BeyondCharacter } from './character.ts';
import { longName } from './modifiers.ts';

/** The site's id of the Medicine skill. */
const MEDICINE = '13';
/** The site's levels of proficiency count from 1, for none. */
const SHARES = [0, 0, 0.5, 1, 2];
const CUSTOM_TOOL = 2;

export function medicineBonus(character: BeyondCharacter): number {
  const { modifiers, adjustment, proficiency } = character;
  const ability = ABILITIES[(adjustment('skillAbility', MEDICINE) ?? 0) - 1] ?? 'wis';
  const isExpert = modifiers.has('expertise', 'medicine') || modifiers.has('twice-proficiency', 'medicine');
  const earned = isExpert ? 2 : modifiers.has('proficiency', 'medicine') ? 1 : undefined;
  const share = SHARES[adjustment('skillProficiency', MEDICINE) ?? -1] ?? earned;
  const byHand = (adjustment('skillOther', MEDICINE) ?? 0) + (adjustment('skillMagic', MEDICINE) ?? 0);
  const training = share === undefined ? halfProficiency(character, 'ability-checks') : Math.floor(share * proficiency);
  const total = checkBonus(character, ability, 'medicine') + training + byHand;
  return adjustment('skillOverride', MEDICINE) ?? total;
}

export function initiativeBonus(character: BeyondCharacter): number {
  const isTrained = character.modifiers.steady('bonus', 'initiative').some(({ addsProficiency }) => addsProficiency);
  return checkBonus(character, 'dex', 'initiative') + (isTrained ? 0 : halfProficiency(character, 'initiative'));
}

export function toolProficiencies({ data, modifiers }: BeyondCharacter): string[] {
  const custom = listAt(data, 'customProficiencies').filter((row) => numberAt(row, 'type') === CUSTOM_TOOL);
  return [
    ...modifiers.all.filter(({ type }) => type === 'proficiency' || type === 'expertise').map(({ subType }) => subType),
    ...custom.map((row) => textAt(row, 'name')),
  ];
}

function checkBonus({ abilities, bonus }: BeyondCharacter, ability: Ability, check: string): number {
  const ofAbility = `${longName(ability)}-ability-checks`;
  return modifierOf(abilities[ability]) + bonus(check, 'ability-checks', ofAbility);
}

function halfProficiency({ modifiers, proficiency }: BeyondCharacter, check: string): number {
  if (modifiers.has('half-proficiency-round-up', check)) return Math.ceil(proficiency / 2);
  return modifiers.has('half-proficiency', check) ? Math.floor(proficiency / 2) : 0;
}
