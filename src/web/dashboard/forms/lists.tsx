import { useId } from 'preact/hooks';
import { isPlainMap } from '../../../scenario/read/plain-data.ts';
import { IconButton } from '../parts/icon.tsx';
import { asList, asMap, type Entry } from '../text/entry.ts';
import { Fields } from './field.tsx';
import { NumberField, textOf, titleOf } from './fields.tsx';
import { mistakesWithin } from './mistakes.ts';

interface PickerProps {
  readonly label: string;
  readonly names: readonly string[];
  readonly onPick: (name: string) => void;
}

/** Adds a name from a list, or any other that is typed. */
function Picker({ label, names, onPick }: PickerProps) {
  const id = useId();
  const take = (input: HTMLInputElement) => {
    const typed = input.value.trim();
    input.value = '';
    if (typed) onPick(names.find((name) => titleOf(name).toLowerCase() === typed.toLowerCase()) ?? typed);
  };
  return (
    <>
      <input
        list={id}
        aria-label={label}
        placeholder={`${label}…`}
        autocomplete="off"
        onChange={(event) => take(event.currentTarget)}
      />
      <datalist id={id}>
        {names.map((name) => (
          <option key={name} value={titleOf(name)} />
        ))}
      </datalist>
    </>
  );
}

interface ListProps {
  readonly label: string;
  /** Labels the box that adds one. */
  readonly adding: string;
  readonly entry: Entry;
  readonly names: readonly string[];
}

const inWords = (item: unknown) =>
  isPlainMap(item)
    ? Object.entries(item)
        .map(([name, count]) => `${titleOf(name)} × ${textOf(count)}`)
        .join(', ')
    : titleOf(item);

/** Names in order, such as a character's traits. */
export function NameList({ label, adding, entry, names }: ListProps) {
  const remove = (at: number) =>
    entry.update((old) => (asList(old).length > 1 ? asList(old).toSpliced(at, 1) : undefined));
  return (
    <fieldset class="names wide">
      <legend>{label}</legend>
      {asList(entry.value).map((item, at) => (
        <span class="tag" key={at}>
          {inWords(item)}
          <IconButton icon="close" label={`Remove ${inWords(item)}`} onClick={() => remove(at)} />
        </span>
      ))}
      <Picker label={adding} names={names} onPick={(name) => entry.append(name)} />
      {mistakesWithin(entry.path).map((message) => (
        <p class="mistake" key={message}>
          {message}
        </p>
      ))}
    </fieldset>
  );
}

/** Names with a figure each, such as monsters and how many there are. */
export function CountList({ label, adding, entry, names }: ListProps) {
  const add = (name: string) =>
    entry.at(name).update((count) => (typeof count === 'number' ? count + 1 : (count ?? 1)));
  return (
    <fieldset class="names wide">
      <legend>{label}</legend>
      <Fields>
        {Object.entries(asMap(entry.value)).map(([name, count]) => (
          <div class="counted" key={name}>
            <NumberField
              label={titleOf(name)}
              entry={keptCount(entry.at(name), isPlainMap(count))}
              slider={name}
              hint={1}
            />
            <IconButton
              icon="close"
              label={`Remove ${titleOf(name)}`}
              onClick={() => entry.at(name).update(() => undefined)}
            />
          </div>
        ))}
      </Fields>
      <Picker label={adding} names={names} onPick={add} />
    </fieldset>
  );
}

/** Emptying the field, on the way to another figure, must not remove its row. */
function keptCount(entry: Entry, isWrittenOut: boolean): Entry {
  return isWrittenOut ? entry.at('count') : entry.kept(1);
}

/** A list of names and `{name: count}` maps, seen as one map. */
export function asCounts(entry: Entry): Entry {
  return entry.as(
    (written) => {
      const counts = new Map<string, unknown>();
      for (const [name, count] of asList(written).flatMap((item): [string, unknown][] =>
        isPlainMap(item) ? Object.entries(item) : [[String(item), 1]],
      )) {
        const earlier = counts.get(name);
        counts.set(name, typeof earlier === 'number' && typeof count === 'number' ? earlier + count : count);
      }
      return Object.fromEntries(counts);
    },
    (counts) => counts,
  );
}
