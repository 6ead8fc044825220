import { colorAt } from '../../../report/charts/colors.ts';
import { isPlainMap } from '../../../scenario/read/plain-data.ts';
import { openFiles } from '../keeping/files.ts';
import { carried } from '../page/carried.ts';
import { FileButton } from '../parts/file-button.tsx';
import { Fold } from '../parts/fold.tsx';
import { Icon, IconButton } from '../parts/icon.tsx';
import { editedRule } from '../parts/screen.ts';
import { textOf } from '../parts/titles.ts';
import { Blocks } from '../results/report-parts.tsx';
import { asList, asMap, type Entry } from '../text/entry.ts';
import { freeName } from '../text/names.ts';
import { Fields, Mistakes } from './general/field.tsx';
import { Helped } from './general/help-line.tsx';
import { Keys } from './general/keys.tsx';
import { HouseRuleForm, useRulesReading } from './house-rule.tsx';
import { settingOf } from './layouts/scenario.tsx';
import { mistakesWithin } from './mistakes.ts';
import { filled } from './scenario-data.ts';

/** The top-level keys that other tabs set. All the rest are under Rules. */
export const KEYS_OF_TABS = { Party: ['party'], Days: ['days'], Tactics: ['policy', 'policies', 'assumptions'] };

const nameShown = (rules: unknown) => textOf(filled(isPlainMap(rules) ? (rules.name ?? 'House rule') : rules));

export function RulesForm({ scenario }: { scenario: Entry }) {
  const { ruleSets, usualRules } = carried('catalog');
  const rules = scenario.at('rules').as((written) => written ?? usualRules);
  const names = asList(rules.value).map(nameShown);
  const edited = rules.items[editedRule.value ?? -1];
  if (edited && isPlainMap(edited.value)) return <HouseRuleForm key={editedRule.value} rule={edited} />;

  const makeHouseRule = (base: unknown) => {
    const start = isPlainMap(base) ? structuredClone(base) : { extends: filled(base) };
    const { name: _name, title: _title, ...copied } = asMap(start);
    rules.append({ name: freeName('house rule', names), ...copied });
    editedRule.value = names.length;
  };

  const header = settingOf(scenario).with({ layout: { first: ['name', 'about', 'edition', 'trials', 'seed'] } });
  return (
    <Helped>
      <p class="lead">Each rule set plays the same days with the same dice. The first is the baseline.</p>
      <ol class="rule-sets">
        {rules.items.map((entry, at) => (
          <RuleSetCard key={at} rules={rules} at={at} onVary={() => makeHouseRule(entry.value)} />
        ))}
      </ol>
      <Mistakes
        messages={mistakesWithin(
          rules.path,
          rules.items.map(({ path }) => path),
        )}
      />
      <button type="button" class="primary" onClick={() => makeHouseRule(asList(rules.value)[0] ?? usualRules)}>
        <Icon name="add" />
        Make a house rule
      </button>
      <h3>Add to the comparison</h3>
      <ul class="offers">
        {ruleSets
          .filter(({ name }) => !names.includes(name))
          .map(({ name, title, about }) => (
            <li key={name}>
              <button type="button" onClick={() => rules.append(name)}>
                <Icon name="add" />
                <span>
                  <b>{title}</b> <small>{about}</small>
                </span>
              </button>
            </li>
          ))}
      </ul>
      <FileButton label="Choose a rule file or Rest Recovery profile" onFiles={openFiles} />
      <h3>This scenario</h3>
      <Fields>
        <Keys of={header} apart={['rules', ...Object.values(KEYS_OF_TABS).flat()]} />
      </Fields>
    </Helped>
  );
}

function RuleSetCard({ rules, at, onVary }: { rules: Entry; at: number; onVary: () => void }) {
  const { value, path } = rules.items[at] as Entry;
  const name = nameShown(value);
  const shipped =
    typeof value === 'string' ? carried('catalog').ruleSets.find((each) => each.name === name) : undefined;
  const { about, extends: base } = asMap(value);
  const basis = base === undefined ? '' : `Changes ${asList(base).map(nameShown).join(' + ')}.`;
  const title = shipped?.title ?? name;
  const messages = mistakesWithin(path);
  const toFront = () => rules.update((old) => [asList(old)[at], ...asList(old).toSpliced(at, 1)]);
  return (
    <li class={`card${messages.length > 0 ? ' wrong' : ''}`} style={{ '--edge': colorAt(at) }}>
      <div class="card-head">
        <p>
          <b>{title}</b> {title !== name && <code>{name}</code>} {at === 0 && <span class="badge">baseline</span>}
        </p>
        {at > 0 && <IconButton icon="up" label={`Make ${title} the baseline`} onClick={toFront} />}
        <IconButton
          icon="close"
          label={`Remove ${title}`}
          isOff={rules.items.length === 1}
          onClick={() => rules.update((old) => asList(old).toSpliced(at, 1))}
        />
      </div>
      <p class="caption">{shipped?.about ?? (textOf(about) || basis)}</p>
      <Mistakes messages={messages} />
      <div class="card-foot">
        <Fold title="In plain English">
          <RulesInWords entry={value} />
        </Fold>
        <button
          type="button"
          class="quiet"
          aria-label={isPlainMap(value) ? `Edit ${title}` : `Change a copy of ${title}`}
          onClick={() => {
            if (isPlainMap(value)) editedRule.value = at;
            else onVary();
          }}
        >
          {isPlainMap(value) ? 'Edit' : 'Change a copy'}
        </button>
      </div>
    </li>
  );
}

function RulesInWords({ entry }: { entry: unknown }) {
  return (
    <div class="prose">
      <Blocks blocks={useRulesReading(entry)?.words?.all ?? []} />
    </div>
  );
}
