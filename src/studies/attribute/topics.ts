import { capitalize, idOf, listed, wordsOf } from '../../game/names.ts';
import { EXHAUSTION } from '../../game/tracks.ts';
import { BENEFIT_KEYS, BENEFITS } from '../../mechanics/benefits.ts';
import { isPlainMap, valueAt } from '../../scenario/read/plain-data.ts';
import { restTitle } from '../../scenario/rules/rest-names.ts';
import type { RuleSet } from '../../scenario/scenario.ts';
import type { Field } from './fields.ts';

const TREATMENT = 'Treatment with a kit';
const NEEDS_GEAR = 'Gear needed to spend hit dice';
const ARMOR = 'Sleeping in armor';
const AT_ZERO_HP = 'Resting at 0 hit points';
const SPELL_POINTS = 'Spell points in place of slots';
const ACTIVITIES = 'Work before sleep';

const OF_HIT_DICE: Record<string, string> = {
  heal_at_least: 'The least that a hit die heals',
  rolled: 'How hit dice are rolled',
  heals: 'What a hit die heals',
  multiplied: 'What multiplies a hit die',
  bonus_dice: 'Dice added to hit dice',
  needs: NEEDS_GEAR,
  lost: 'Hit dice lost outside rests',
  regained: 'Hit dice regained outside rests',
  in_a_fight: 'Spending hit dice in a fight',
};

/** Each is one clause for all rests. Were `includes` split, a mix could have two rests that include each other. */
const OF_EVERY_REST: Record<string, string> = {
  place: 'Where a rest can be taken',
  at_zero_hp: AT_ZERO_HP,
  includes: 'One rest included in another',
  interruption: 'What interrupts a rest',
  watch: 'Standing watch',
  activities: ACTIVITIES,
  ends_temp_hp: 'Ending temporary hit points',
};

const OF_BENEFITS = Object.fromEntries(BENEFIT_KEYS.map((key) => [key, BENEFITS[key].topic]));

/** The clause that a field belongs to, as a designer would name it. `sides` are the two rule sets, aligned. */
export function topicOf({ path, value }: Field, sides: readonly RuleSet[]): string {
  const [section = '', id = '', key = '', entry = ''] = path;
  if (section === 'hit_dice') return OF_HIT_DICE[id] ?? `Hit dice: ${wordsOf(id)}`;
  if (section === 'tracks') return topicOfTrack(id);
  if (section === 'dying') return 'Death saves and instant death';
  if (section === 'spell_points') return SPELL_POINTS;
  if (section === 'gear') return topicOfGear(id, sides);
  if (section === 'caught_unarmored') return ARMOR;
  if (section === 'dropping') return 'Dropping to 0 hit points';
  if (section === 'defines' || section === 'game') return topicOfDefinitions(sides);
  if (section !== 'rests') return capitalize(wordsOf(section));

  if (key === 'benefits' && entry === 'treatment') return TREATMENT;
  const rest = restInWords(id, sides);
  if (sides.some(({ rests }) => !Object.hasOwn(rests, id))) return topicOfRest(id, sides);
  if (path.length > 4) return AT_ZERO_HP;
  if (key === 'length' || key === 'sleep' || key === 'up_to') return `Length of ${rest}`;
  if (key === 'limit' || key === 'only_if') return `Limit on ${rest}`;
  if (key === 'hindrances') return valueAt(value, ['in_armor']) ? ARMOR : capitalize(wordsOf(entry));
  // An option goes with the benefit that it stands in for, so that no mix is left with neither.
  const gives = valueAt(value, ['gives']);
  const benefit = key === 'benefits' ? entry : key === 'menu' && isPlainMap(gives) && Object.keys(gives)[0];
  if (benefit) return `${OF_BENEFITS[benefit] ?? `${capitalize(wordsOf(benefit))} from`} ${rest}`;
  return OF_EVERY_REST[key] ?? `${capitalize(wordsOf(key))} of ${rest}`;
}

function topicOfTrack(id: string): string {
  return idOf(id) === EXHAUSTION ? 'The levels of exhaustion' : `The track of ${wordsOf(idOf(id))}`;
}

/** The clause that a rest is, when only one side has it. */
export function topicOfRest(id: string, sides: readonly RuleSet[]): string {
  return capitalize(restInWords(id, sides));
}

function restInWords(id: string, sides: readonly RuleSet[]): string {
  const titleOf = (key: string) => restTitle(sides.find(({ rests }) => Object.hasOwn(rests, key))?.rests ?? {}, key);
  const isShared = sides.some(({ rests }) =>
    Object.keys(rests).some((key) => key !== id && titleOf(key) === titleOf(id)),
  );
  return `the ${titleOf(id)}${isShared ? ` (${id})` : ''}`;
}

/** How an item is used up goes with the clause that uses it. */
function topicOfGear(id: string, sides: readonly RuleSet[]): string {
  const isIt = (name: unknown) => typeof name === 'string' && idOf(name) === idOf(id);
  const rests = sides.flatMap((side) => Object.values(side.rests));
  if (rests.some(({ benefits }) => isIt(valueAt(benefits, ['treatment', 'gear'])))) return TREATMENT;
  if (sides.some(({ hit_dice }) => isIt(hit_dice.needs))) return NEEDS_GEAR;
  if (rests.some(({ activities }) => Object.values(activities).some(({ uses }) => uses.some(isIt)))) return ACTIVITIES;
  return `Uses of the ${wordsOf(idOf(id))}`;
}

/** A game's definitions lean on one another, so they are taken together. */
function topicOfDefinitions(sides: readonly RuleSet[]): string {
  const [one, other] = sides.map(({ defines }) => defines);
  const kinds = Object.keys({ ...one, ...other }).filter(
    (kind) => JSON.stringify(valueAt(one, [kind])) !== JSON.stringify(valueAt(other, [kind])),
  );
  return `The game’s own ${listed(kinds.length > 0 ? kinds : ['definitions'])}`;
}
