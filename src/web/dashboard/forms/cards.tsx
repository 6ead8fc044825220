import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Icon, IconButton } from '../parts/icon.tsx';
import { asList, type Entry } from '../text/entry.ts';
import { Adder, type Addition } from './adder.tsx';
import { mistakesWithin } from './mistakes.ts';

const CARDS_AT_FIRST = 40;

export interface Face {
  readonly title: string;
  readonly note?: string;
  /** Colors the card's edge. */
  readonly kind?: string;
}

interface CardsProps {
  readonly entry: Entry;
  readonly faceOf: (item: Entry, at: number) => Face;
  readonly bodyOf: (item: Entry, at: number) => ComponentChildren;
  readonly additions: readonly Addition[];
  /** How many additions show before the rest are asked for. */
  readonly few?: number;
  readonly copyOf?: (item: unknown) => unknown;
  readonly startsOpen?: boolean;
  readonly opensAdded?: boolean;
}

/** A list whose items can be added, moved, copied and removed. One at a time is open. */
export function Cards({ entry, faceOf, bodyOf, additions, few, copyOf, startsOpen, opensAdded = true }: CardsProps) {
  const [open, setOpen] = useState(startsOpen ? 0 : -1);
  const [most, setMost] = useState(CARDS_AT_FIRST);
  const holder = useRef<HTMLDivElement>(null);
  const { items } = entry;

  const change = (alter: (list: unknown[]) => unknown[]) => entry.update((old) => alter(asList(old)));
  const focus = (at: number, does: string) =>
    requestAnimationFrame(() => {
      const own = `:scope > ol > :nth-child(${at + 1}) > .card-head [data-does="${does}"]`;
      (
        holder.current?.querySelector<HTMLElement>(own) ??
        holder.current?.querySelector<HTMLElement>(':scope > .adder button')
      )?.focus();
    });
  const move = (from: number, to: number) => {
    change((list) => list.with(from, list[to]).with(to, list[from]));
    setOpen(open === from ? to : open === to ? from : open);
    focus(to, to < from ? 'up' : 'down');
  };
  const copy = (at: number) => {
    change((list) => list.toSpliced(at + 1, 0, (copyOf ?? structuredClone)(list[at])));
    if (open > at) setOpen(open + 1);
  };
  const remove = (at: number) => {
    change((list) => list.toSpliced(at, 1));
    setOpen(open === at ? -1 : open - Number(open > at));
    focus(Math.min(at, items.length - 2), 'toggle');
  };
  const add = (item: unknown) => {
    change((list) => [...list, item]);
    setMost(Math.max(most, items.length + 1));
    if (opensAdded) setOpen(items.length);
  };

  return (
    <div class="cards wide" ref={holder}>
      <ol>
        {items.slice(0, most).map((item, at) => {
          const { title, note, kind } = faceOf(item, at);
          return (
            <li key={at} class={`card${mistakesWithin(item.path).length > 0 ? ' wrong' : ''}`} data-kind={kind}>
              <div class="card-head">
                <button
                  type="button"
                  data-does="toggle"
                  aria-expanded={open === at}
                  onClick={() => setOpen(open === at ? -1 : at)}
                >
                  <Icon name="next" />
                  <span>
                    <b>{title}</b> {note && <small>{note}</small>}
                  </span>
                </button>
                <IconButton icon="up" label={`Move ${title} up`} isOff={at === 0} onClick={() => move(at, at - 1)} />
                <IconButton
                  icon="down"
                  label={`Move ${title} down`}
                  isOff={at === items.length - 1}
                  onClick={() => move(at, at + 1)}
                />
                <IconButton icon="copy" label={`Copy ${title}`} onClick={() => copy(at)} />
                <IconButton icon="close" label={`Remove ${title}`} onClick={() => remove(at)} />
              </div>
              {open === at && <div class="card-body">{bodyOf(item, at)}</div>}
            </li>
          );
        })}
      </ol>
      {items.length > most && (
        <button type="button" onClick={() => setMost(most + CARDS_AT_FIRST)}>
          Show more of the {items.length}
        </button>
      )}
      <Adder additions={additions} few={few} onAdd={add} />
    </div>
  );
}
