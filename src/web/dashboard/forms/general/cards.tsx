import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Icon, IconButton } from '../../parts/icon.tsx';
import { asList, type Entry } from '../../text/entry.ts';
import { isUnfinished } from '../scenario-data.ts';
import { Adder, type Addition } from './adder.tsx';
import { Fields, Mistakes } from './field.tsx';
import { Keys } from './keys.tsx';
import { isCalledFor } from './more.tsx';
import { followItems } from './set-aside.ts';
import type { Setting } from './setting.ts';

const CARDS_AT_FIRST = 40;

export interface Face {
  readonly title: string;
  readonly note?: string;
  /** Colors the card's edge. */
  readonly kind?: string;
}

interface CardProps extends Face {
  readonly setting: Setting;
  readonly isOpen: boolean;
  readonly onToggle: () => void;
  readonly tools: ComponentChildren;
}

export function Card({ setting, title, note, kind, isOpen, onToggle, tools }: CardProps) {
  return (
    <li class={`card${setting.mistakes.length > 0 ? ' wrong' : ''}`} data-kind={kind}>
      <div class="card-head">
        <button type="button" data-does="toggle" aria-expanded={isOpen} onClick={onToggle}>
          <Icon name="next" />
          <span>
            <b>{title}</b> {note && <small>{note}</small>}
          </span>
        </button>
        {tools}
      </div>
      {isOpen && (
        <section class="card-body" aria-label={title}>
          <Fields>
            <Keys of={setting} />
          </Fields>
        </section>
      )}
    </li>
  );
}

interface CardsProps {
  readonly list: Setting;
  /** For a map that is shown as a list: its entries, and the entry through which they are moved, added and removed. */
  readonly items?: readonly Setting[];
  readonly entry?: Entry;
  readonly faceOf: (item: Setting, at: number) => Face;
  readonly additions: readonly Addition[];
  readonly few?: number;
  readonly copyOf?: (item: unknown) => unknown;
  readonly startsOpen?: boolean;
  readonly opensAdded?: boolean;
  /** Keeps the buttons from moving away under the pointer, where several things are added in a row. */
  readonly addsFromAbove?: boolean;
}

/** A list whose items can be added, moved, copied and removed. One is open at a time, and any that a mistake opens. */
export function Cards({ list, items = list.items, entry = list.entry, faceOf, ...props }: CardsProps) {
  const { additions, few, copyOf = structuredClone, startsOpen, opensAdded = true, addsFromAbove } = props;
  const [opened, setOpened] = useState(startsOpen ? [0] : []);
  const [most, setMost] = useState(CARDS_AT_FIRST);
  const holder = useRef<HTMLDivElement>(null);

  const calledBefore = useRef<number[]>([]);
  const called = items.flatMap((item, at) => (isCalledFor(item) ? [at] : []));
  const newlyCalled = called.filter((at) => !calledBefore.current.includes(at));
  const open = [...opened, ...newlyCalled];
  calledBefore.current = called;
  if (newlyCalled.length > 0) setOpened(open);

  const change = (alter: (list: unknown[]) => unknown[], moved: (at: number) => number | undefined) => {
    // An emptied list is taken away, unless it is needed.
    entry.update((old) => [alter(asList(old))].find((left) => left.length > 0 || list.isNeeded));
    setOpened(open.flatMap((at) => moved(at) ?? []));
    followItems(entry.path, (step) => (typeof step === 'number' ? moved(step) : step));
  };
  const focus = (at: number, does: string) =>
    requestAnimationFrame(() => {
      const own = `:scope > ol > :nth-child(${at + 1}) > .card-head [data-does="${does}"]`;
      (
        holder.current?.querySelector<HTMLElement>(own) ??
        holder.current?.querySelector<HTMLElement>(':scope > .adder button')
      )?.focus();
    });
  const move = (from: number, to: number) => {
    change(
      (all) => all.with(from, all[to]).with(to, all[from]),
      (at) => (at === from ? to : at === to ? from : at),
    );
    focus(to, to < from ? 'up' : 'down');
  };
  const copy = (from: number) =>
    change(
      (all) => all.toSpliced(from + 1, 0, copyOf(all[from])),
      (at) => at + Number(at > from),
    );
  const remove = (gone: number) => {
    change(
      (all) => all.toSpliced(gone, 1),
      (at) => (at === gone ? undefined : at - Number(at > gone)),
    );
    focus(Math.min(gone, items.length - 2), 'toggle');
  };
  const add = (item: unknown) => {
    entry.append(item);
    setMost(Math.max(most, items.length + 1));
    if (opensAdded) setOpened([items.length]);
  };

  const shown = items.slice(0, Math.max(most, ...open.map((at) => at + 1)));
  const adder = <Adder name={list.place} additions={additions} few={few} onAdd={add} />;
  return (
    <div class="cards wide" ref={holder}>
      {addsFromAbove && adder}
      <ol>
        {shown.map((item, at) => {
          const face = faceOf(item, at);
          const { title } = face;
          const tools = (
            <>
              <IconButton icon="up" label={`Move ${title} up`} isOff={at === 0} onClick={() => move(at, at - 1)} />
              <IconButton
                icon="down"
                label={`Move ${title} down`}
                isOff={at === items.length - 1}
                onClick={() => move(at, at + 1)}
              />
              <IconButton icon="copy" label={`Copy ${title}`} onClick={() => copy(at)} />
              <IconButton icon="close" label={`Remove ${title}`} onClick={() => remove(at)} />
            </>
          );
          const isOpen = open.includes(at);
          const toggle = () => setOpened(isOpen ? open.filter((other) => other !== at) : [at]);
          return <Card key={at} {...face} setting={item} isOpen={isOpen} onToggle={toggle} tools={tools} />;
        })}
      </ol>
      {items.length > shown.length && (
        <button type="button" onClick={() => setMost(shown.length + CARDS_AT_FIRST)}>
          Show more of the {items.length}
        </button>
      )}
      {!isUnfinished.value && <Mistakes messages={list.mistakesApartFrom(items)} />}
      {!addsFromAbove && adder}
    </div>
  );
}
