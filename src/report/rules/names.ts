import { ABILITY_NAMES } from '../../game/abilities.ts';
import { capitalize, either, idOf, wordsOf } from '../../game/names.ts';
import { SKILLS } from '../../game/skills.ts';
import { builtinFile, builtinsIn } from '../../scenario/builtins.ts';
import { valueAt } from '../../scenario/read/plain-data.ts';
import { restNamed, restTitle } from '../../scenario/rules/rest-names.ts';
import type { Check } from '../../scenario/schema/check.ts';
import type { Place } from '../../scenario/schema/fields.ts';
import type { Rules } from '../../scenario/schema/rule-set.ts';

const PLACES = { unsafe: 'in an unsafe place', safe: 'in a safe place outside town', town: 'in town' };

export function gearName(id: string): string {
  return String(valueAt(builtinFile('characters/items'), [idOf(id), 'title']) ?? wordsOf(id));
}

export function spellName(id: string): string {
  return String(valueAt(builtinsIn('spells'), [idOf(id), 'title']) ?? wordsOf(id));
}

export function restName(rests: Rules['rests'], name: string): string {
  return restTitle(rests, restNamed(rests, name) ?? name);
}

export function wordPlaces(places: readonly Place[]): string {
  if (places.length === 0) return 'nowhere';
  if (places.includes('safe') && places.includes('town'))
    return places.includes('unsafe') ? 'anywhere' : 'in a safe place';
  return either(places.map((place) => PLACES[place]));
}

/** Such as "Wisdom (Medicine) check". */
export function checkName({ skill, ability = 'con' }: Pick<Check, 'skill' | 'ability'>): string {
  return skill
    ? `${ABILITY_NAMES[SKILLS[skill]]} (${capitalize(wordsOf(skill))}) check`
    : `${ABILITY_NAMES[ability]} check`;
}

export function wordAdvantage({ advantage_with: trait }: Pick<Check, 'advantage_with'>): string {
  return trait === undefined ? '' : ` (the ${wordsOf(trait)} trait gives advantage)`;
}

export function wordCheck(check: Check): string {
  return `a DC ${check.dc} ${checkName(check)}${wordAdvantage(check)}`;
}
