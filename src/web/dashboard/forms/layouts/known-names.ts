// What can be named under each key. The schema only says that it is a name.
import { idOf } from '../../../../game/names.ts';
import { OF_A_REST } from '../../../../mechanics/facts.ts';
import { carried } from '../../page/carried.ts';
import { choicesOf } from '../../parts/titles.ts';
import { outline } from '../../results/live.ts';
import { asList, asMap } from '../../text/entry.ts';
import type { Layouts } from '../general/layout.ts';
import { formData } from '../scenario-data.ts';

type Kind = 'classes' | 'species' | 'feats' | 'spells' | 'items' | 'traits' | 'conditions' | 'tracks';

/** Those that the scenario, or a rule set that is written in it, defines. */
export function ownNames(kind: Kind | 'monsters' | 'subclasses'): string[] {
  const data = formData.value?.data;
  return [data, ...asList(data?.rules)].flatMap((holder) => Object.keys(asMap(asMap(holder)[kind])).map(idOf));
}

export const namesOf = (kind: Kind) => [...new Set([...carried('catalog')[kind], ...ownNames(kind)])];

export const editionPlayed = () => (outline.value?.edition === '2024' ? 2024 : 2014);

const monsters = () => [...ownNames('monsters'), ...(carried('catalog').monsters[editionPlayed()] ?? [])];
const conditionsOfARest = Object.entries(OF_A_REST).flatMap(([name, { holds }]) =>
  holds ? [name, `not ${name}`] : [],
);

export const NAME_LAYOUTS: Layouts = {
  'party.gear, rules.gear': { suggested: () => namesOf('items'), adding: 'Add an item' },
  'find.item, costs.gear, costs_each.gear, treatment.gear, unless_using, hit_dice.needs, makes': {
    among: () => choicesOf(namesOf('items')),
  },
  'activities.*.uses, recipes.*.uses': { suggested: () => namesOf('items') },
  'party.species': { among: () => choicesOf(namesOf('species')) },
  'party.feats': { suggested: () => namesOf('feats'), adding: 'Add a feat' },
  'party.traits': { suggested: () => namesOf('traits'), adding: 'Add a trait' },
  advantage_with: { among: () => choicesOf(namesOf('traits')) },
  'prepared, party.spells, spellcasting.spells, at_will, spellcasting.per_day': {
    suggested: () => namesOf('spells'),
    adding: 'Add a spell',
  },
  armor: { among: () => choicesOf([...new Set(['none', 'light', 'medium', 'heavy', ...carried('catalog').armor])]) },
  'party.weapon': { among: () => choicesOf(carried('catalog').weapons) },
  'off_hand, ranged_weapon': { among: () => choicesOf(['none', ...carried('catalog').weapons]) },
  masteries: { suggested: () => carried('catalog').weapons, adding: 'Add a weapon' },
  'tools, needs_tools': { suggested: () => carried('catalog').tools, adding: 'Add a craft' },
  'condition_immunities, condition.includes, each_level.includes, from_level.*.includes': {
    suggested: () => namesOf('conditions'),
  },
  'inflicts.condition': { among: () => choicesOf(namesOf('conditions')) },
  resources: { suggested: () => carried('catalog').resources, adding: 'Name a feature, such as ki' },
  'tracks, gain_tracks, track.name, adds_to': { suggested: () => namesOf('tracks'), adding: 'Name a track' },
  'fight.monsters, party.monster': { suggested: monsters, adding: 'Add a monster' },
  only_if: { suggested: () => conditionsOfARest, adding: 'Add a condition, such as hp < 10' },
};
