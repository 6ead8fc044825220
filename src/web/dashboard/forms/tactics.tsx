import { asList, asMap, type Entry } from '../text/entry.ts';
import { Cards } from './cards.tsx';
import { Fields } from './field.tsx';
import { NameField, textOf } from './fields.tsx';
import { PolicyFields } from './policy.tsx';

/** `wanted`, or else the first of `wanted 2`, `wanted 3` and so on that is free. */
export function freeName(wanted: string, taken: readonly unknown[]): string {
  let name = wanted;
  for (let number = 2; taken.includes(name); number++) name = `${wanted} ${number}`;
  return name;
}

/** The map of named policies as a list, in which each has its name as a key. */
function asNamedList(policies: Entry): Entry {
  return policies.as(
    (map) => Object.entries(asMap(map)).map(([name, policy]) => ({ name, ...asMap(policy) })),
    (list) => {
      const named = new Map<string, unknown>();
      for (const { name, ...policy } of asList(list).map(asMap))
        named.set(freeName(textOf(name) || 'tactics', [...named.keys()]), policy);
      return named.size > 0 ? Object.fromEntries(named) : undefined;
    },
  );
}

export function TacticsForm({ scenario }: { scenario: Entry }) {
  return (
    <>
      <p class="lead">
        What the players choose. Whatever you leave alone is played as a competent table would play it.
      </p>
      <PolicyFields policy={scenario.at('policy')} />
      <h3>Compare ways of playing</h3>
      <p class="caption">Each is played under every rule set, and changes only what you set in it.</p>
      <Cards
        entry={asNamedList(scenario.at('policies'))}
        faceOf={(policy) => ({ title: textOf(policy.at('name').value) })}
        bodyOf={(policy) => (
          <>
            <Fields>
              <NameField label="Name" entry={policy.at('name')} wide />
            </Fields>
            <PolicyFields policy={policy} />
          </>
        )}
        additions={[
          ['As above', { name: 'usual' }],
          ['Cautious', { name: 'cautious', pacing: 'hoard' }],
          ['Reckless', { name: 'reckless', pacing: 'spend_all', retreat: 'never' }],
        ]}
        opensAdded={false}
      />
    </>
  );
}
