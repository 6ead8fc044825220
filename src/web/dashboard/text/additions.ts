import type { ImportedParty } from '../../../import/import-party.ts';
import { joinParties } from '../../../import/join-parties.ts';
import type { PlainMap } from '../../../scenario/read/plain-data.ts';
import { asList, asMap } from './entry.ts';
import { freeName, nameOfRules } from './names.ts';
import { parametersIn, withParameters } from './parameters.ts';
import { isSame } from './splice/pairing.ts';

/** A scenario with more in it. What it has already is not added again. */
interface Added {
  readonly data: PlainMap;
  readonly count: number;
  readonly notes: string[];
}

export function withCharacters(data: PlainMap, imported: ImportedParty): Added {
  const party = asList(data.party);
  const known = imported.party.filter((entry) => party.some((each) => isSame(each, entry)));
  const notes = known.map(({ name }) => `${name} is in the party already.`);
  if (known.length === imported.party.length) return { data, count: 0, notes };

  // Joining gives the newcomers names and classes that clash with none of those here.
  const named = party.map(asMap).filter(({ name }) => name !== undefined);
  const joined = joinParties([
    { party: named, classes: asMap(data.classes) as ImportedParty['classes'], notes: [] },
    { ...imported, party: imported.party.filter((entry) => !known.includes(entry)) },
  ]);
  const newcomers = joined.party.slice(named.length);
  const classes = Object.keys(joined.classes).length > 0 ? joined.classes : data.classes;
  const whole = { ...data, party: [...party, ...newcomers], classes };
  // They have levels of their own, so the slider that a blank scenario starts with would move nothing.
  const isUsed = (name: string) => name !== 'level' || parametersIn(whole, data.parameters).has(name);
  return { data: withParameters(whole, isUsed), count: newcomers.length, notes: [...notes, ...joined.notes] };
}

/** `usual` is the rule set of a scenario that names none. */
export function withRuleSets(data: PlainMap, ruleSets: PlainMap[], usual: string): Added {
  const here = asList(data.rules ?? usual);
  const [rules, notes] = [[...here], [] as string[]];
  for (const ruleSet of ruleSets) {
    const taken = rules.map(nameOfRules);
    if (rules.some((each) => isSame(each, ruleSet))) notes.push(`${ruleSet.name} is among the rules already.`);
    else rules.push({ ...ruleSet, name: freeName(String(ruleSet.name), taken) });
  }
  const count = rules.length - here.length;
  return { data: count > 0 ? { ...data, rules } : data, count, notes };
}
