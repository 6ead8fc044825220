import { useEffect, useRef } from 'preact/hooks';
import { editedRule } from '../parts/screen.ts';
import { Blocks } from '../results/report-parts.tsx';
import type { RulesReading } from '../tasks/read-rules.ts';
import type { Entry } from '../text/entry.ts';
import { useAnswer } from '../workers/use-answer.ts';
import { Fields } from './general/field.tsx';
import { Helped } from './general/help-line.tsx';
import { Keys } from './general/keys.tsx';
import { settingOf } from './layouts/scenario.tsx';
import { formData, scenario } from './scenario-data.ts';

/** An entry of `rules` as a worker reads it. */
export function useRulesReading(entry: unknown): RulesReading | undefined {
  const { parameters, items, traits, edition } = formData.value?.data ?? {};
  const order = { entry, definitions: { parameters, items, traits, edition } };
  return useAnswer('readRules', order, 'The rules could not be read.').answer;
}

/** What a house rule inherits, in the shape in which it is written. */
function inheritedFrom({ base }: RulesReading) {
  if (!base) return undefined;
  const { name: _name, title: _title, about: _about, readings, ...rules } = base;
  return { ...rules, readings: Object.fromEntries(readings.map(({ id, says, fields }) => [id, { says, fields }])) };
}

/** Shows a rule set whole, and writes down only where it differs from what it extends. */
export function HouseRuleForm({ rule }: { rule: Entry }) {
  const reading = useRulesReading(rule.value);
  const done = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    done.current?.focus();
    done.current?.closest('[role=tabpanel]')?.scrollTo(0, 0);
  }, []);
  const close = () => {
    editedRule.value = undefined;
    document.querySelector<HTMLElement>('.setup [aria-selected=true]')?.focus();
  };
  const own =
    reading &&
    scenario.value &&
    settingOf(scenario.value)
      .at('rules')
      .item(rule.or(inheritedFrom(reading)));
  return (
    <div class="house-rule">
      <div>
        <Helped>
          <button type="button" class="quiet" ref={done} onClick={close}>
            ← All rule sets
          </button>
          <Fields>{own && <Keys of={reading.base ? own.with({ changes: 'rules' }) : own} />}</Fields>
        </Helped>
      </div>
      <Words reading={reading} />
    </div>
  );
}

function Words({ reading }: { reading: RulesReading | undefined }) {
  const { differences = [], all = [] } = reading?.words ?? {};
  return (
    <section class="house-words prose" aria-label="The house rule in plain English">
      {reading && !reading.words && <p class="caption">It is told here in plain English once its mistake is mended.</p>}
      {differences.length > 0 && (
        <div class="differences">
          <h2 class="kind">What you changed</h2>
          <Blocks blocks={differences} />
        </div>
      )}
      {all.length > 0 && <h2 class="kind">In plain English</h2>}
      <Blocks blocks={all} />
    </section>
  );
}
