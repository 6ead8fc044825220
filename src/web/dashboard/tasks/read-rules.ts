import { compareRules } from '../../../report/rules/compare.ts';
import { describeRules } from '../../../report/rules/describe.ts';
import { asRestRecovery, notesOnProfile } from '../../../report/rules/not-carried.ts';
import type { TextBlock } from '../../../report/text.ts';
import { isPlainMap, type PlainMap } from '../../../scenario/read/plain-data.ts';
import { InputError } from '../../../scenario/read/problem.ts';
import type { RuleSet } from '../../../scenario/scenario.ts';
import { attempt } from '../problems.ts';
import { scenarioOf } from './load.ts';

export interface RulesReading {
  /** What a house rule changes. */
  readonly base: RuleSet | undefined;
  /** Left out while the rule set has a mistake. */
  readonly words: { readonly all: TextBlock[]; readonly differences: TextBlock[] } | undefined;
}

/** Reads one entry of `rules` apart from the party and its days, which may be unfinished. */
export function readRules({ entry, definitions }: { entry: unknown; definitions: PlainMap }): RulesReading {
  const resolved = (rules: unknown) => {
    const scenario = { ...definitions, rules: [rules], party: [{ class: 'fighter', level: 1 }], days: [{}] };
    return attempt(() => scenarioOf(JSON.stringify(scenario)).rules[0]);
  };
  const own = resolved(entry);
  const changed = isPlainMap(entry) && entry.extends !== undefined ? entry : undefined;
  const base = changed && resolved({ name: 'Before', extends: changed.extends, parameters: changed.parameters });
  const differences = base && own ? compareRules(base, { ...own, name: 'Now' }).slice(1) : [];
  return { base, words: own && { all: describeRules(own).slice(1), differences } };
}

/** One of a scenario's rule sets as a profile of Rest Recovery. */
export function writeProfile({ text, name }: { text: string; name: string }): { json: string; notes: string[] } {
  const rules = scenarioOf(text).rules.find((each) => each.name === name);
  if (!rules) throw new InputError(`The scenario no longer has the rule set "${name}".`);
  const { json, lost } = asRestRecovery(rules);
  return { json, notes: notesOnProfile(rules, lost) };
}
