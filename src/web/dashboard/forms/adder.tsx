import { useState } from 'preact/hooks';
import { Icon } from '../parts/icon.tsx';

export type Addition<Item = unknown> = readonly [title: string, item: Item];

interface AdderProps<Item> {
  readonly additions: readonly Addition<Item>[];
  readonly few?: number | undefined;
  /** Names the button that shows the rest. */
  readonly more?: string;
  readonly onAdd: (item: Item) => void;
}

/** A button for each thing that can be added. */
export function Adder<Item>({ additions, few = additions.length, more = 'More…', onAdd }: AdderProps<Item>) {
  const [showsAll, setShowsAll] = useState(false);
  const button = ([title, item]: Addition<Item>) => (
    <button
      type="button"
      key={title}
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
          {more}
        </button>
      )}
      {showsAll && additions.slice(few).map(button)}
    </div>
  );
}
