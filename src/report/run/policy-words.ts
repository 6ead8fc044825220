import { sentences } from '../../analysis/findings/wording.ts';
import { isPlainMap } from '../../scenario/read/plain-data.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import type { Policy } from '../../scenario/schema/policy.ts';
import { USUAL_POLICY as USUAL } from '../../scenario/usual-policy.ts';

const COMPETENT =
  'Players choose as a competent table would under each rule set, and cannot see the dice to come. They spend a hit die when little of it would be wasted, pick what helps most from a menu, and sleep without armor.';

const IN_FIGHTS = ` They ration each resource over the fights until it returns. They heal an ally in a fight below ${USUAL.heal_in_fights_below} of their hit points, and between fights below ${USUAL.heal_between_fights_below}. They flee below ${USUAL.retreat.flee_below} of the party’s hit points or with ${USUAL.retreat.flee_when_down} of the party down, and skip a fight below ${USUAL.retreat.skip_below}.`;

/** What the players choose: the default, and then whatever the scenario's policies and characters say instead. */
export function policyFacts({ policies, party, days }: Scenario, hasFights: boolean): [string, string][] {
  const [first, second] = policies;
  const shared = first && !second ? inWords(first.policy) : '';
  const named = second
    ? policies.map(({ name, policy }): [string, string] => [`Policy ${name}`, `${inWords(policy) || 'As above'}.`])
    : [];
  const own = party.filter(({ policy }) => inWords(policy) !== '');
  const overruled = shared ? ` The scenario overrules that with ${shared}.` : '';
  const stopping: [string, string][] = days.some(({ kind }) => kind === 'expedition')
    ? [['Stopping', stoppingInWords(policies, party)]]
    : [];
  return [
    ['Play', COMPETENT + (hasFights ? IN_FIGHTS : '') + overruled],
    ...stopping,
    ...named,
    ...own.map(({ name, policy }): [string, string] => [`Play of ${name}`, `${inWords(policy)}.`]),
  ];
}

function stoppingInWords(policies: Scenario['policies'], party: Scenario['party']): string {
  const ways = policies.flatMap((shared) => party.map((own) => own.policy.stop_when ?? shared.policy.stop_when));
  return sentences(
    ways.includes(undefined) &&
      'Unless “stop_when” says otherwise, the party chooses its stops by the danger ahead, the deadline and the odds of wanderers.',
    ways.some((way) => typeof way === 'object') &&
      'With a share under “stop_when”, it makes the quickest stop that restores whatever is below it, whatever the deadline.',
    ways.includes('never') && 'With “stop_when: never”, it stops only for the night.',
  );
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
