import { useId, useState } from 'preact/hooks';
import { Icon } from '../../parts/icon.tsx';
import type { Choice } from '../../parts/titles.ts';
import { Suggestions } from './typed-field.tsx';

export type Addition = readonly [title: string, item: unknown];

interface AdderProps {
  /** The place of what it adds to. */
  readonly name: string;
  readonly additions: readonly Addition[];
  /** How many show before the rest are asked for. */
  readonly few?: number | undefined;
  readonly onAdd: (item: unknown) => void;
}

/** A button for each thing that can be added. */
export function Adder({ name, additions, few = additions.length, onAdd }: AdderProps) {
  const [showsAll, setShowsAll] = useState(false);
  const button = ([title, item]: Addition) => (
    <button
      type="button"
      key={title}
      name={name}
      class="chip"
      aria-label={`Add ${title}`}
      onClick={() => onAdd(structuredClone(item))}
    >
      <Icon name="add" />
      {title}
    </button>
  );
  return (
    <div class="adder wide">
      {additions.slice(0, few).map(button)}
      {additions.length > few && (
        <button type="button" class="quiet" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? 'Fewer' : 'Others…'}
        </button>
      )}
      {showsAll && additions.slice(few).map(button)}
    </div>
  );
}

interface PickerProps {
  readonly name: string;
  readonly label: string;
  readonly choices: readonly Choice[];
  readonly onPick: (picked: Choice[0]) => void;
  readonly attributes?: object;
}

/** Adds one of some names, or any other that is typed. */
export function Picker({ name, label, choices, onPick, attributes }: PickerProps) {
  const list = useId();
  const take = (input: HTMLInputElement) => {
    const typed = input.value.trim();
    input.value = '';
    if (typed) onPick(choices.find(([, title]) => title.toLowerCase() === typed.toLowerCase())?.[0] ?? typed);
  };
  return (
    <>
      <input
        class="picker"
        name={name}
        list={list}
        aria-label={label}
        placeholder={`${label}…`}
        autocomplete="off"
        {...attributes}
        onChange={(event) => take(event.currentTarget)}
      />
      <Suggestions id={list} texts={choices.map(([, title]) => title)} />
    </>
  );
}
