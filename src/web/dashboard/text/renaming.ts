import { capitalize, idOf, wordsOf } from '../../../game/names.ts';
import { isPlainMap, type PlainMap } from '../../../scenario/read/plain-data.ts';
import { InputError } from '../../../scenario/read/problem.ts';
import { asList, asMap, withKeyRenamed } from './entry.ts';
import { nameOfRules, withName } from './names.ts';
import { filledIn, mapTexts, parametersIn } from './parameters.ts';
import { rewrite } from './rewrite.ts';
import { type Follow, withOptions } from './study-question.ts';

/** A thing that bears a name: by its place in `party` or `rules`, or by the name that it has now. */
export type Named = { character: number } | { ruleSet: number } | { policy: string } | { parameter: string };

type Renamed = [data: PlainMap, follow?: Follow];

/** Renames a thing where it stands, with all that names it. Throws an InputError that says why it cannot. */
export function renamed(text: string, named: Named, typed: string): string {
  const name = typed.trim();
  const rename = (data: PlainMap) => {
    if ('character' in named) return renameCharacter(data, named.character, name || undefined);
    if ('ruleSet' in named) return renameRuleSet(data, named.ruleSet, name);
    return 'policy' in named ? renamePolicy(data, named.policy, name) : renameParameter(data, named.parameter, name);
  };
  let follow: Follow | undefined;
  const changed = rewrite(text, (old) => {
    const [data, inCommands] = rename(old);
    follow = inCommands;
    return data;
  });
  return follow ? withOptions(changed, follow) : changed;
}

/** The keys of events that name a character, and the words that they take in place of a name. */
const AIMS: Record<string, string[]> = { to: ['each', 'one'], by: ['best', 'group', 'one'] };

/** With no name, the character goes by their class. */
function renameCharacter(data: PlainMap, at: number, name: string | undefined): Renamed {
  const old = asMap(asList(data.party)[at]);
  if (name === old.name) return [data];
  const party = asList(data.party).with(at, withName(old, name));
  const [before, after] = [characterNames(asList(data.party), data), characterNames(party, data)];
  const placeOf = (written: string) => before.findIndex((each) => each.toLowerCase() === written.toLowerCase());
  if (name && (Object.values(AIMS).flat().includes(name) || name.toLowerCase() === 'party'))
    throw new InputError(`"${name}" has a meaning of its own in a scenario. Choose another name.`);
  if (name && ![-1, at].includes(placeOf(name))) throw new InputError(`Another character is called "${name}".`);

  // Naming the first of two fighters also turns Fighter 2 into Fighter.
  const now = (written: string) => {
    const place = placeOf(written);
    return before[place] === after[place] ? written : (after[place] as string);
  };
  const follow: Follow = (option, value) => {
    const owner = before.find((each) => value.toLowerCase().startsWith(`${each.toLowerCase()}.`));
    return owner && ['outcome', 'target'].includes(option) ? now(owner) + value.slice(owner.length) : value;
  };
  return [reaimed({ ...data, party: Array.isArray(data.party) ? party : party[0] }, now), follow];
}

/** With each name that an event aims at replaced by what `now` makes of it. */
function reaimed(data: PlainMap, now: (written: string) => string): PlainMap {
  const aimed = (written: string, key: string) =>
    Object.hasOwn(AIMS, key) && !AIMS[key]?.includes(written) ? now(written) : written;
  const parameters = { ...asMap(data.parameters) };
  const days = mapTexts(data.days, (written, key) => {
    const [parameter] = parametersIn({ [key]: written }, data.parameters);
    if (parameter === undefined) return aimed(written, key);
    const value = asMap(data.parameters)[parameter];
    if (typeof value === 'string' && aimed(value, key) !== value) parameters[parameter] = aimed(value, key);
    return written;
  });
  return { ...data, days, parameters: data.parameters && parameters };
}

/**
 * Those with no name go by their class and place, as in "Wizard 2", so any change to the party may rename them. Events
 * stay aimed at whom they were.
 */
export function withAimsKept(old: PlainMap, changed: PlainMap): PlainMap {
  const [members, party] = [asList(old.party), asList(changed.party)];
  const before = characterNames(members, old);
  const places = members.map((member, at) => {
    const isAlteredInPlace = party.length === members.length && !party.includes(member);
    return party[at] === member || isAlteredInPlace ? at : party.indexOf(member);
  });
  const after = characterNames(party, changed);
  if (places.every((place, at) => after[place] === before[at])) return changed;

  let isAimedAtOneGone = false;
  const followed = reaimed(changed, (written) => {
    const at = before.findIndex((each) => each.toLowerCase() === written.toLowerCase());
    const name = after[places[at] ?? -1];
    isAimedAtOneGone ||= at >= 0 && name === undefined;
    return name === undefined || name === before[at] ? written : name;
  });
  if (!isAimedAtOneGone) return followed;
  // Nobody may come into the name of one who has left, or they would silently take what was meant for the other.
  const named = party.map((member, place) => {
    const name = before[places.indexOf(place)];
    return name === undefined || name === after[place] ? member : withName(asMap(member), name);
  });
  return named.every((member, place) => member === party[place]) ? changed : { ...changed, party: named };
}

/** What the characters go by, as loading settles it. */
export function characterNames(party: unknown[], data: PlainMap): string[] {
  const entries = party.map((entry) => asMap(filledIn(entry, data.parameters)));
  const taken = new Set(entries.flatMap(({ name }) => (name === undefined ? [] : [String(name).toLowerCase()])));
  return entries.map(({ name, class: only, classes, monster }) => {
    if (name !== undefined) return String(name);
    const kinds = isPlainMap(classes) ? Object.keys(classes) : [only ?? monster ?? ''];
    const usual = kinds.map((kind) => capitalize(wordsOf(idOf(String(kind))))).join('/');
    let free = usual;
    for (let number = 2; taken.has(free.toLowerCase()); number++) free = `${usual} ${number}`;
    taken.add(free.toLowerCase());
    return free;
  });
}

function renamePolicy(data: PlainMap, from: string, to: string): Renamed {
  const policies = asMap(data.policies);
  if (to === '') throw new InputError('A way of playing needs a name.');
  if (to !== from && Object.hasOwn(policies, to)) throw new InputError(`Another way of playing is called "${to}".`);
  return [{ ...data, policies: withKeyRenamed(policies, from, to) }];
}

/** One that is shipped becomes a house rule with no changes, which can bear a name. */
function renameRuleSet(data: PlainMap, at: number, name: string): Renamed {
  const rules = asList(data.rules);
  const names = rules.map(nameOfRules);
  const old = rules[at];
  if (old === undefined || name === names[at]) return [data];
  if (name === '') throw new InputError('A rule set needs a name.');
  if (names.includes(name)) throw new InputError(`Another rule set is called "${name}".`);
  const named = isPlainMap(old) ? withName(old, name) : { name, extends: old };
  const follow: Follow = (option, value) =>
    option === 'rules' ? value.replace(/[^,]+/g, (each) => (each === names[at] ? name : each)) : value;
  return [{ ...data, rules: Array.isArray(data.rules) ? rules.with(at, named) : named }, follow];
}

function renameParameter(data: PlainMap, from: string, to: string): Renamed {
  if (to === from) return [data];
  if (!/^[\p{L}_][\p{L}\p{N}_]*$/u.test(to))
    throw new InputError('A parameter is named with letters, digits and _, and starts with no digit.');

  // The scenario declares parameters, and so may each rule set that is written in it.
  const declaring = (holder: unknown): unknown => {
    if (Array.isArray(holder)) return holder.map(declaring);
    if (!isPlainMap(holder)) return holder;
    const { parameters } = holder;
    if (Object.hasOwn(asMap(parameters), to)) throw new InputError(`Another parameter is called "${to}".`);
    return {
      ...holder,
      parameters: isPlainMap(parameters) ? withKeyRenamed(parameters, from, to) : parameters,
      rules: declaring(holder.rules),
      extends: declaring(holder.extends),
    };
  };
  const mention = new RegExp(`\\$(?:\\{${from}\\}|${from}(?![\\p{L}\\p{N}_]))`, 'gu');
  const mentioning = (written: string, key: string) =>
    parametersIn({ [key]: written }, { [from]: 0 }).size > 0
      ? written.replace(mention, (found) => found.replace(from, to))
      : written;
  const follow: Follow = (option, value) =>
    ['vary', 'set'].includes(option) && value.startsWith(`${from}=`) ? to + value.slice(from.length) : value;
  return [asMap(declaring(mapTexts(data, mentioning))), follow];
}
