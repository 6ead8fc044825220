import { idOf } from '../../game/names.ts';
import { builtinFile } from '../builtins.ts';
import { isPlainMap, type PlainMap, valueAt } from '../read/plain-data.ts';
import type { Spot } from '../read/spot.ts';
import { suggest } from '../read/suggest.ts';
import { validate } from '../read/validate.ts';
import { builtinRuleSetNames } from '../rules/layers.ts';
import type { NamedPolicy, RuleSet } from '../scenario.ts';
import { label } from '../schema/fields.ts';
import { type Policy, policySchema } from '../schema/policy.ts';
import type { Member } from './party.ts';

/** Beside `policies`, a lone `policy` gives the keys that they share. */
export function resolvePolicies(data: PlainMap, rules: RuleSet[], party: Member[], spot: Spot): NamedPolicy[] {
  const checkNames = (policy: Policy, where: Spot) => {
    if (policy.long_rest_choice || policy.activity) checkOffered(policy, rules, party, where);
  };
  const read = (written: unknown, where: Spot): Policy => {
    const policy = validate(policySchema, written ?? {}, where) ?? {};
    checkNames(policy, where);
    return policy;
  };
  for (const member of party) checkNames(member.character.policy, member.spot.at('policy'));

  const shared = read(data.policy, spot.at('policy'));
  if (data.policies === undefined) return [{ name: 'default', policy: shared }];
  const entries = isPlainMap(data.policies) ? Object.entries(data.policies) : [];
  if (entries.length === 0) spot.at('policies').report('Give each policy a name, followed by a colon and its keys.');
  const policies = entries.map(([name, written]) => ({
    name: validate(label, name, spot.at('policies', name)) ?? name,
    policy: { ...shared, ...read(written, spot.at('policies', name)) },
  }));
  if (new Set(policies.map(({ name }) => name)).size < policies.length)
    spot.at('policies').report('Two policies have the same name.');
  return policies;
}

/** A policy may name what a shipped rule set offers though this run's do not, so that one policy serves any list of rules. */
function checkOffered(policy: Policy, rules: RuleSet[], party: Member[], spot: Spot): void {
  const ruleSets = [...rules, ...builtinRuleSetNames().map((name) => builtinFile(`rules/${name}`))];
  const keysOf = (map: unknown) => (isPlainMap(map) ? Object.keys(map) : []);
  const offered = (key: string) =>
    ruleSets.flatMap((set) => keysOf(set?.rests).flatMap((rest) => keysOf(valueAt(set, ['rests', rest, key]))));
  const fromClasses = party.flatMap(({ character }) =>
    character.classes.flatMap(({ definition }) => keysOf(definition.long_rest?.menu)),
  );
  const fromRuleFiles = ruleSets.flatMap((set) => {
    const classes = valueAt(set, ['classes']) ?? valueAt(set, ['defines', 'classes']);
    return keysOf(classes).flatMap((id) => keysOf(valueAt(classes, [id, 'long_rest', 'menu'])));
  });
  const byId = (names: string[]) => new Map(names.map((name) => [idOf(name), name]));
  const options = byId([...offered('menu'), ...fromClasses, ...fromRuleFiles]);
  const activities = byId(['none', ...offered('activities')]);

  const check = (name: string, known: Map<string, string>, kind: string, where: Spot) => {
    if (!known.has(name))
      where.report(`No rule set has the ${kind} "${name}".`, () => suggest(name, [...known.values()]));
  };
  for (const [at, { take }] of (policy.long_rest_choice ?? []).entries())
    check(take, options, 'option', spot.at('long_rest_choice', at));
  for (const [at, name] of (policy.activity ?? []).entries())
    check(name, activities, 'activity', spot.at('activity', at));
}
