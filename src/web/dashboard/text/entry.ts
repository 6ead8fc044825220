import { isPlainMap, listOf, type PlainMap, valueAt } from '../../../scenario/read/plain-data.ts';
import type { Path } from '../../../scenario/read/spot.ts';

type Change = (old: unknown) => unknown;
/** `path` is that of a value that is being typed or dragged, whose changes are undone together. */
type Apply = (change: Change, path?: Path) => void;

export const asMap = (value: unknown): PlainMap => (isPlainMap(value) ? value : {});
export const asList = (value: unknown): unknown[] => listOf(value ?? undefined);

/** The key keeps its place among the others. */
export const withKeyRenamed = (map: PlainMap, from: string, to: string): PlainMap =>
  Object.fromEntries(Object.entries(map).map(([key, value]) => [key === from ? to : key, value]));

/** A place in a scenario's data, which a form reads and changes. A map that is left empty is taken away. */
export class Entry {
  readonly path: Path;
  /** As it is written, or undefined. */
  readonly value: unknown;
  /** What holds when nothing is written: a default, or what a house rule inherits. */
  readonly usual: unknown;
  private readonly apply: Apply;

  constructor(value: unknown, apply: Apply, path: Path = [], usual: unknown = undefined) {
    this.value = value ?? undefined;
    this.apply = apply;
    this.path = path;
    this.usual = usual;
  }

  update(change: Change): void {
    this.apply(change);
  }

  /** Unlike updates, a run of these is one step to undo. */
  set(value: unknown): void {
    this.apply(() => value, this.path);
  }

  at(key: string): Entry {
    const within = (change: Change) => (old: unknown) => {
      const changed = Object.entries({ ...asMap(old), [key]: change(valueAt(old, [key])) });
      const kept = changed.filter(([, value]) => value !== undefined);
      return kept.length > 0 ? Object.fromEntries(kept) : undefined;
    };
    const apply: Apply = (change, path) => this.apply(within(change), path);
    return new Entry(valueAt(asMap(this.value), [key]), apply, [...this.path, key], valueAt(this.usual, [key]));
  }

  /** The items of a list, or a lone value as a list of one. An item that is emptied stays, as an empty map. */
  get items(): Entry[] {
    return asList(this.value).map((item, at) => {
      const apply: Apply = (change, path) =>
        this.apply((old) => asList(old).map((each, place) => (place === at ? (change(each) ?? {}) : each)), path);
      return new Entry(item, apply, Array.isArray(this.value) ? [...this.path, at] : this.path);
    });
  }

  append(...items: unknown[]): void {
    this.update((old) => [...asList(old), ...items]);
  }

  or(usual: unknown): Entry {
    return new Entry(this.value, this.apply, this.path, usual);
  }

  /** The same place, as seen through `read` and changed through `write`. */
  as(read: Change, write: Change = (value) => value): Entry {
    const apply: Apply = (change, path) => this.apply((old) => write(change(read(old ?? undefined))), path);
    return new Entry(read(this.value), apply, this.path, this.usual);
  }

  /** Never goes away, but is left as `empty`, where its key says what kind of thing this is. */
  kept(empty: unknown = {}): Entry {
    return this.as(
      (value) => value,
      (value) => value ?? empty,
    );
  }
}
