import { useEffect, useRef } from 'preact/hooks';
import { carried } from '../page/carried.ts';
import { Fold } from '../parts/fold.tsx';
import { editedRule } from '../parts/screen.ts';
import { Blocks } from '../results/blocks.tsx';
import type { RulesReading } from '../tasks/read-rules.ts';
import { asList, type Entry } from '../text/entry.ts';
import { Adder } from './adder.tsx';
import { Fields, MarksChanges } from './field.tsx';
import { type Choice, NameField, NumberField, SelectField, Tick, TickField, titleOf } from './fields.tsx';
import { mistakesWithin } from './mistakes.ts';
import { namedEntries, Switch } from './named-entries.tsx';
import { RestForm } from './rest.tsx';
import { useRulesReading } from './rules-reading.ts';
import { freeName } from './tactics.tsx';

const ROLLED: Choice[] = [
  ['normally', 'Rolled'],
  ['with_advantage', 'Rolled with advantage'],
  ['as_maximum', 'Always the maximum'],
];

/** Shows a rule set whole, and writes down only where it differs from what it extends. */
export function HouseRuleForm({ rule: written }: { rule: Entry }) {
  const reading = useRulesReading(written.value);
  const rule = written.or(reading?.base);
  const rests = reading ? namedEntries(rule.at('rests')) : [];
  const done = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    done.current?.focus();
    done.current?.closest('[role=tabpanel]')?.scrollTo(0, 0);
  }, []);
  const addRest = (rest: object) => {
    const name = freeName(
      'breather',
      rests.map(([id]) => id),
    );
    rule
      .at('rests')
      .at(name)
      .set({ ...(reading?.base && { new: true }), ...rest });
  };
  const close = () => {
    editedRule.value = undefined;
    document.querySelector<HTMLElement>('.setup [aria-selected=true]')?.focus();
  };
  return (
    <div class="house-rule">
      <div class="house-form">
        <button type="button" class="quiet" ref={done} onClick={close}>
          ← All rule sets
        </button>
        <Fields>
          <NameField label="Name" entry={written.at('name')} hint="House rule" />
          <Basis bases={written.at('extends')} />
        </Fields>
        <MarksChanges.Provider value={written.at('extends').value !== undefined}>
          {rests.map(([id, rest, isOn]) => (
            <section class="rest" key={id} aria-label={titleOf(rest.at('title').shown ?? id)}>
              <Switch label={titleOf(rest.at('title').shown ?? id)} entry={rest} />
              {isOn && (
                <RestForm id={id} rest={rest} others={rests.map(([other]) => other).filter((other) => other !== id)} />
              )}
            </section>
          ))}
          <Adder
            additions={[['Another kind of rest', { length: '10m', benefits: { spend_hit_dice: 1 } }]]}
            onAdd={addRest}
          />
          <h3>At any time</h3>
          <GeneralFields rule={rule} />
        </MarksChanges.Provider>
      </div>
      <Words reading={reading} mistakes={mistakesWithin(written.path)} />
    </div>
  );
}

function Basis({ bases }: { bases: Entry }) {
  const { ruleSets } = carried('catalog');
  const list = asList(bases.value);
  const short = (all: unknown[]) => (all.length === 1 ? all[0] : all);
  const first = bases.as(
    (all) => asList(all)[0],
    (base) => short([base, ...list.slice(1)]),
  );
  const toggle = (name: string, isOn: boolean) =>
    bases.set(short(isOn ? [...list, name] : list.filter((each) => each !== name)));
  if (list.length === 0) return null;
  return (
    <>
      <SelectField label="Starts from" entry={first} choices={ruleSets.map(({ name, title }) => [name, title])} />
      <div class="wide">
        <Fold title={`Mix in a variant${list.length > 1 ? ` (${list.length - 1})` : ''}`}>
          {ruleSets
            .filter(({ isVariant, name }) => isVariant && name !== list[0])
            .map(({ name, title }) => (
              <Tick key={name} label={title} isOn={list.includes(name)} onChange={(isOn) => toggle(name, isOn)} />
            ))}
        </Fold>
      </div>
    </>
  );
}

function GeneralFields({ rule }: { rule: Entry }) {
  const dice = rule.at('hit_dice');
  return (
    <Fields>
      <SelectField label="Hit dice are" entry={dice.at('rolled')} choices={ROLLED} />
      <NumberField label="A die heals at least" entry={dice.at('heal_at_least')} max={20} />
      <NumberField
        label="Exhaustion for dropping to 0"
        entry={rule.at('dropping').at('gain_exhaustion')}
        max={6}
        slider="exhaustion for dropping"
      />
      <TickField label="Sleepers meet a night attack unarmored" entry={rule.at('caught_unarmored')} />
    </Fields>
  );
}

function Words({ reading, mistakes }: { reading: RulesReading | undefined; mistakes: string[] }) {
  const { differences = [], all = [] } = reading?.words ?? {};
  return (
    <section class="house-words prose" aria-label="The house rule in plain English">
      {mistakes.map((message) => (
        <p class="mistake" key={message}>
          {message}
        </p>
      ))}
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
