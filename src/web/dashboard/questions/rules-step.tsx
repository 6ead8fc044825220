import { isPlainMap } from '../../../scenario/read/plain-data.ts';
import { carried } from '../page/carried.ts';
import { Option, Select } from '../parts/choosers.tsx';
import { Icon, IconButton } from '../parts/icon.tsx';
import { firstSentence } from '../parts/prose.tsx';
import { editedRule } from '../parts/screen.ts';
import { asList } from '../text/entry.ts';
import { freeName, nameOfRules } from '../text/names.ts';
import { entryFor, rivalIn, titleIn, withTable } from './answering.ts';
import type { Rival } from './questions.ts';
import type { StepProps } from './steps.tsx';

const nameOfRival = (rival: Rival) => (typeof rival === 'string' ? rival : rival.name);

/** The rules that the table plays by, and those to set beside them. */
export function RulesStep({ question, scenario }: StepProps) {
  const catalog = carried('catalog');
  const rules = scenario.at('rules');
  const all = asList(rules.value ?? catalog.usualRules);
  const [table] = all;
  const { offered = [] } = question.rivals ?? {};
  const variantsFirst = catalog.ruleSets.toSorted((a, b) => Number(b.isVariant) - Number(a.isVariant));
  const rivals = offered === 'all' ? variantsFirst.map(({ name }) => name).filter((name) => name !== table) : offered;
  const chosen = all.map((entry) => rivalIn(entry, table));
  const isOwn = (at: number) => at > 0 && !rivals.some((rival) => nameOfRival(rival) === chosen[at]);
  const set = (list: unknown[]) => rules.update(() => list);
  const edit = (at: number) => {
    editedRule.value = at;
  };
  const writeOwn = () => {
    set([...all, { name: freeName('house rule', chosen), extends: table }]);
    edit(all.length);
  };
  return (
    <>
      <div class="controls">
        <Select
          label="Your table plays by"
          value={nameOfRules(table)}
          choices={catalog.ruleSets.filter(({ isVariant }) => !isVariant).map(({ name, title }) => [name, title])}
          onChange={(name) => set(withTable(all, name, catalog))}
        />
        <button type="button" onClick={writeOwn}>
          <Icon name="add" />
          Write my own rule
        </button>
      </div>
      <div class="options">
        {all.map(
          (entry, at) =>
            isOwn(at) && (
              <div class="option own" key={at}>
                <b>{titleIn(catalog, nameOfRules(entry))}</b>
                {isPlainMap(entry) && (
                  <button
                    type="button"
                    class="quiet"
                    aria-label={`Edit ${nameOfRules(entry)}`}
                    onClick={() => edit(at)}
                  >
                    Edit
                  </button>
                )}
                <IconButton
                  icon="close"
                  label={`Remove ${nameOfRules(entry)}`}
                  onClick={() => set(all.toSpliced(at, 1))}
                />
              </div>
            ),
        )}
        {rivals.map((rival) => {
          const name = nameOfRival(rival);
          const at = chosen.indexOf(name, 1);
          const toggle = () => set(at > 0 ? all.toSpliced(at, 1) : [...all, entryFor(rival, table, catalog)]);
          return (
            <Option key={name} title={titleIn(catalog, name)} isOn={at > 0} onChange={toggle}>
              {typeof rival === 'string'
                ? firstSentence(catalog.ruleSets.find((each) => each.name === name)?.about ?? '')
                : rival.about}
            </Option>
          );
        })}
      </div>
    </>
  );
}
