import { isPlainMap } from '../../scenario/read/plain-data.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import type { Policy } from '../../scenario/schema/policy.ts';

const COMPETENT =
  'Players choose as a competent table would under each rule set, and cannot see the dice to come. They spend a hit die when little of it would be wasted, pick what helps most from a menu, and sleep without armor.';

/** What the players choose: the default, and then whatever the scenario's policies and characters say instead. */
export function policyFacts({ policies, party }: Scenario): [string, string][] {
  const [first, second] = policies;
  const shared = first && !second ? inWords(first.policy) : '';
  const named = second
    ? policies.map(({ name, policy }): [string, string] => [`Policy ${name}`, `${inWords(policy) || 'As above'}.`])
    : [];
  const own = party.filter(({ policy }) => inWords(policy) !== '');
  const overruled = shared ? ` The scenario overrules that with ${shared}.` : '';
  return [
    ['Play', COMPETENT + overruled],
    ...named,
    ...own.map(({ name, policy }): [string, string] => [`Play of ${name}`, `${inWords(policy)}.`]),
  ];
}

function inWords(policy: Policy): string {
  return entriesOf(policy).join('; ');
}

function entriesOf(settings: object): string[] {
  return Object.entries(settings)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${key.replaceAll('_', ' ')}: ${valueInWords(value)}`);
}

function valueInWords(value: unknown): string {
  if (Array.isArray(value)) return value.map(valueInWords).join(', then ');
  if (isPlainMap(value)) return entriesOf(value).join(', ').replaceAll(':', '');
  return value === true ? 'yes' : value === false ? 'no' : String(value).replaceAll('_', ' ');
}
