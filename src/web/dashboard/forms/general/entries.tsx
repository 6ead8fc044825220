// Maps from an author's own names, such as a rule set's rests or a fight's monsters.
import { useState } from 'preact/hooks';
import { capitalize, idOf } from '../../../../game/names.ts';
import { isPlainMap } from '../../../../scenario/read/plain-data.ts';
import { useOpen } from '../../parts/fold.tsx';
import { IconButton } from '../../parts/icon.tsx';
import { type Choice, choicesOf, textOf, titleOf } from '../../parts/titles.ts';
import { asList, asMap } from '../../text/entry.ts';
import { freeName } from '../../text/names.ts';
import { Adder, type Addition, Picker } from './adder.tsx';
import { Card } from './cards.tsx';
import { Fields, Mistakes, Part } from './field.tsx';
import type { ViewProps } from './layout.ts';
import { isCalledFor } from './more.tsx';
import type { Setting } from './setting.ts';
import { isOn, turn } from './switches.ts';
import { freshValue, gistOf } from './values.ts';

const titleOfName = (name: string) =>
  /^\d+$/.test(name) ? `Level ${name}` : /^d\d+$/.test(name) ? name : titleOf(name);

/** Its entries, as a field or a card each, and the ways to add one. */
export function Entries({ setting }: ViewProps) {
  const { layout, shape, names, title } = setting;
  const [newest, setNewest] = useState<string>();
  const entries = names.map((name) => {
    const entry = setting.named(name);
    const own = entry.keys.some((key) => key.name === 'title') ? entry.at('title').shown : undefined;
    return entry.with({ layout: { title: own === undefined ? titleOfName(name) : capitalize(textOf(own)) } });
  });
  const areCards = shape.entry?.blocks !== undefined && !shape.entry.short && !shape.entry.typed;
  const isTaken = (name: unknown) => names.some((other) => idOf(other) === idOf(String(name)));

  const add = (name: string, given?: unknown) => {
    const added = setting.named(name);
    const value = given ?? freshValue(added);
    // A house rule must say that it means to add one, and has not misspelled one that it inherits.
    const isMarked =
      setting.entry.usual !== undefined && !layout.addsFreely && added.keys.some((key) => key.name === 'new');
    added.entry.update(() => (isMarked ? { new: true, ...asMap(value) } : value));
    setNewest(name);
  };
  const pick = (name: string) => {
    const known = entries.find(({ key }) => idOf(key.name) === idOf(name));
    if (!known) add(name);
    else if (typeof known.shown === 'number') known.write(known.shown + 1);
  };
  const addOffered = (offer: unknown) => {
    for (const [name, value] of Object.entries(asMap(offer))) add(freeName(name, names), value);
  };
  const closed = shape.names?.map((name): Choice => [name, titleOfName(name)]) ?? layout.among?.(setting);
  const free = (closed ?? choicesOf(layout.suggested?.(setting) ?? [])).filter(([name]) => !isTaken(name));
  const additions = closed
    ? free.map(([name, words]): Addition => [words, { [String(name)]: undefined }])
    : setting.given(layout.additions);
  const remover = (entry: Setting) =>
    entry.entry.usual === undefined && (
      <IconButton icon="close" label={`Remove ${entry.title}`} onClick={() => entry.entry.update(() => undefined)} />
    );
  return (
    <>
      {areCards ? (
        <ol class="entries wide">
          {entries.map((entry) => (
            <EntryCard key={entry.key.name} setting={entry} tools={remover(entry)} isNew={entry.key.name === newest} />
          ))}
        </ol>
      ) : (
        entries.map((entry) => <Part key={entry.key.name} of={entry} tools={remover(entry)} />)
      )}
      <Mistakes messages={setting.mistakesApartFrom(entries)} />
      {additions && (
        <Adder name={setting.place} additions={additions} few={layout.among ? undefined : 3} onAdd={addOffered} />
      )}
      {!closed && (
        <div class="adder wide">
          <Picker
            name={setting.place}
            label={layout.adding ?? `Add to ${title}`}
            attributes={{ 'aria-description': setting.key.about }}
            choices={free}
            onPick={(name) => pick(String(name))}
          />
        </div>
      )}
    </>
  );
}

/** One that is inherited has a tick, by which a house rule does without it. */
function EntryCard({ setting, tools, isNew }: ViewProps & { isNew: boolean }) {
  const [isOpen, setOpen] = useOpen(isCalledFor(setting), isNew || setting.layout.isOpen);
  const on = isOn(setting) || setting.entry.usual === undefined;
  const tick = (
    <input
      type="checkbox"
      name={`${setting.place}.remove`}
      aria-label={setting.title}
      title={on ? 'Untick to do without it' : 'Tick to bring it back'}
      checked={on}
      onChange={({ currentTarget }) => turn(setting, currentTarget.checked)}
    />
  );
  return (
    <Card
      setting={setting}
      title={setting.title}
      note={on ? (isOpen ? '' : gistOf(setting)) : 'Taken away'}
      isOpen={isOpen && on}
      onToggle={() => setOpen(!isOpen)}
      tools={tools || tick}
    />
  );
}

/** Names with a count each, which may be written as a list of names and `{name: count}` maps. */
export function Counts({ setting }: ViewProps) {
  const asOneMap = (written: unknown) => {
    const counts = new Map<string, unknown>();
    const pairs = asList(written).flatMap((item) => Object.entries(isPlainMap(item) ? item : { [textOf(item)]: 1 }));
    for (const [name, count] of pairs) {
      const earlier = counts.get(name);
      counts.set(name, typeof earlier === 'number' && typeof count === 'number' ? earlier + count : count);
    }
    return counts.size > 0 ? Object.fromEntries(counts) : undefined;
  };
  const { entry: each } = setting.shape;
  const counts = setting.with({
    entry: setting.entry.as(asOneMap),
    key: { shape: each ? { entry: each } : {} },
  });
  return (
    <fieldset class="group wide" aria-label={setting.title}>
      <h4>{setting.title}</h4>
      <Fields>
        <Entries setting={counts} />
      </Fields>
    </fieldset>
  );
}
