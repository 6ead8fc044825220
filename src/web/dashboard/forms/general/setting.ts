import type { ComponentType } from 'preact';
import { idOf } from '../../../../game/names.ts';
import { isPlainMap, type PlainMap } from '../../../../scenario/read/plain-data.ts';
import type { Path } from '../../../../scenario/read/spot.ts';
import { carried } from '../../page/carried.ts';
import type { Key, Shape } from '../../page/shapes.ts';
import { titleOf } from '../../parts/titles.ts';
import { asMap, type Entry } from '../../text/entry.ts';
import { mistakesWithin } from '../mistakes.ts';
import { filled } from '../scenario-data.ts';
import type { Given, Layout, ViewProps } from './layout.ts';

/** Is inherited where no one value is in force. */
export const VARIES = 'Varies';
/** How a house rule takes away what it inherits. */
export const REMOVED = { remove: true };

export const isYes = (value: unknown) => /^(true|yes|on)$/i.test(String(filled(value)));

const spelled = (value: unknown) =>
  typeof value === 'object' ? JSON.stringify(value) : String(value).toLowerCase().replace(/[\s_]/g, '');
export const readsTheSame = (one: unknown, other: unknown) => spelled(one) === spelled(other);

/** What all the settings of a form share. */
interface Surroundings {
  layoutAt(place: string): Layout;
  viewFor(setting: Setting): ComponentType<ViewProps>;
  /** What is written here is laid over something else, and can be taken back. Only rules can also take away. */
  readonly changes?: 'rules' | 'tactics' | undefined;
}

interface Makings {
  /** Its `usual` is what it inherits. */
  readonly entry: Entry;
  readonly key: Key;
  /** Its dotted path in the schema, with `*` for an author's own name. */
  readonly place: string;
  readonly layout: Layout;
  readonly surroundings: Surroundings;
  readonly parent?: Setting;
  /** Where its mistakes are found, if that is not its entry's path, as for the time in `pause: 1h`. */
  readonly writtenAt?: Path | undefined;
}

interface Changes extends Partial<Pick<Makings, 'entry' | 'layout'>>, Pick<Surroundings, 'changes'> {
  readonly key?: Partial<Key>;
}

const keysIn = (block: number) => {
  const { keys, blocks } = carried('shapes');
  return (blocks[block] ?? []).map((at) => keys[at] as Key);
};

/** One place in a scenario: what is written there, what the schema allows, and how it is laid out. */
export class Setting {
  private readonly makings: Makings;
  readonly entry: Entry;
  readonly key: Key;
  readonly shape: Shape;
  readonly place: string;
  readonly layout: Layout;
  readonly parent: Setting | undefined;
  readonly writtenAt: Path;

  constructor(makings: Makings) {
    this.makings = makings;
    ({ entry: this.entry, key: this.key, place: this.place, layout: this.layout, parent: this.parent } = makings);
    this.shape = makings.key.shape ?? {};
    this.writtenAt = makings.writtenAt ?? makings.entry.path;
  }

  with({ entry = this.entry, key, layout, changes = this.changes }: Changes): Setting {
    return new Setting({
      ...this.makings,
      entry,
      key: { ...this.key, ...key },
      layout: { ...this.layout, ...layout },
      surroundings: { ...this.makings.surroundings, changes },
    });
  }

  get View(): ComponentType<ViewProps> {
    return this.makings.surroundings.viewFor(this);
  }

  get changes(): Surroundings['changes'] {
    return this.makings.surroundings.changes;
  }

  /** What some part of its layout comes to here. */
  given<Value>(part: Given<Value>): Value {
    return typeof part === 'function' ? (part as (setting: Setting) => Value)(this) : part;
  }

  get title(): string {
    return this.given(this.layout.title) ?? this.key.title ?? titleOf(this.key.name);
  }

  get mistakes(): string[] {
    return mistakesWithin(this.writtenAt);
  }

  /** Its mistakes, but for those that some of its parts show themselves. */
  mistakesApartFrom(parts: readonly Setting[]): string[] {
    const shownApart = parts.map(({ writtenAt }) => writtenAt);
    return mistakesWithin(this.writtenAt, shownApart);
  }

  get isWritten(): boolean {
    return this.entry.value !== undefined;
  }

  get isRemoved(): boolean {
    return isYes(asMap(this.entry.value).remove);
  }

  get varies(): boolean {
    return this.entry.usual === VARIES;
  }

  /** What holds when nothing is written. */
  get usual(): unknown {
    return this.varies ? undefined : (this.entry.usual ?? this.layout.usual ?? this.key.usual);
  }

  /** What is in force. */
  get shown(): unknown {
    return this.isRemoved ? undefined : (this.entry.value ?? this.usual);
  }

  /** Whether it, or anything in it, inherits more than the schema's default. */
  get inherits(): boolean {
    const { usual } = this.entry;
    if (usual === undefined) return false;
    if (isPlainMap(usual) && this.shape.blocks) return this.keys.some(({ name }) => this.at(name).inherits);
    return typeof usual === 'object' ? Object.keys(usual ?? {}).length > 0 : usual !== this.key.usual;
  }

  /** A mistake follows if it is left out. */
  get isNeeded(): boolean {
    return this.given(this.layout.isNeeded) ?? (this.key.isRequired === true && this.entry.usual === undefined);
  }

  /** A house rule can do without it, though it is inherited. */
  get isRemovable(): boolean {
    const hasDefault = (this.layout.usual ?? this.key.usual) !== undefined;
    return this.changes === 'rules' && this.entry.usual !== undefined && !hasDefault && !this.key.isRequired;
  }

  /** Writes a value down, even the usual one. Undefined takes the key away. */
  write(value: unknown): void {
    this.entry.set(value);
  }

  /** Those of its block. Of several blocks, that is the one that knows the most of what is written. */
  get keys(): Key[] {
    const [first = [], ...others] = (this.shape.blocks ?? []).map(keysIn);
    const known = (keys: Key[]) => keys.filter(({ name }) => name in asMap(this.entry.value)).length;
    return others.reduce((best, keys) => (known(keys) > known(best) ? keys : best), first);
  }

  at(name: string): Setting {
    const key = this.keys.find((each) => each.name === name);
    if (!key) throw new Error(`The schema has no key "${name}" under "${this.place}".`);
    const isBare = name === this.shape.short && this.isBare(this.entry.value);
    return this.child(key, this.inFull.at(name), name, isBare ? this.writtenAt : undefined);
  }

  /** The items of its list. */
  get items(): Setting[] {
    return this.entry.items.map((entry) => this.item(entry));
  }

  item(entry: Entry): Setting {
    const key: Key = { name: this.key.name, isRequired: true, shape: this.shape.item };
    return new Setting({
      ...this.makings,
      entry,
      key,
      layout: this.layout.each ?? {},
      parent: this,
      writtenAt: undefined,
    });
  }

  /** The names of its entries: those that it inherits, and then its own. */
  get names(): string[] {
    const written = Object.keys(asMap(this.entry.value));
    const inherited = Object.keys(asMap(this.entry.usual));
    return [
      ...new Set([...inherited.map((name) => written.find((own) => idOf(own) === idOf(name)) ?? name), ...written]),
    ];
  }

  named(name: string): Setting {
    const own = this.inFull.at(name);
    const inherited = Object.entries(asMap(this.entry.usual)).find(([other]) => idOf(other) === idOf(name))?.[1];
    const entry = own.or(isYes(asMap(own.value).new) ? undefined : inherited);
    return this.child(
      { name, isRequired: entry.usual === undefined || undefined, shape: this.shape.entry },
      entry,
      '*',
    );
  }

  /** The nearest setting around this one that has this name. */
  around(name: string): Setting | undefined {
    return this.parent?.key.name === name ? this.parent : this.parent?.around(name);
  }

  private child(key: Key, entry: Entry, step: string, writtenAt?: Path): Setting {
    const { surroundings } = this.makings;
    const place = this.place ? `${this.place}.${step}` : step;
    const layout = surroundings.layoutAt(place);
    return new Setting({ entry, key, place, layout, surroundings, parent: this, writtenAt });
  }

  private isBare(value: unknown): boolean {
    return value !== undefined && (!isPlainMap(value) || 'by_level' in value);
  }

  /** Its entry as a map, which goes back to its short form where that says the same. */
  private get inFull(): Entry {
    const entry = this.isNeeded ? this.entry.kept() : this.entry;
    const { short } = this.shape;
    const { value, usual } = entry;
    if (short === undefined) return entry;
    // To take away the bare value is to take away the whole.
    const expanded = (written: unknown) =>
      this.isBare(written) || readsTheSame(written, REMOVED) ? { [short]: written } : written;
    const othersIn = (map: PlainMap) => Object.keys(map).filter((key) => key !== short && map[key] !== undefined);
    // A bare value replaces all that is inherited, such as a benefit's minimum, and a map only changes it.
    const inheritsMore = !this.isBare(value) && othersIn(asMap(usual)).some((key) => key !== 'clause');
    const isLongByChoice = isPlainMap(value) && short in value && othersIn(value).length === 0;
    const shortened = (map: unknown) => {
      const bare = asMap(map)[short];
      if (readsTheSame(bare, REMOVED)) return bare;
      const isAlone = this.isBare(bare) && othersIn(asMap(map)).length === 0;
      return isAlone && (bare === 'none' || !(inheritsMore || isLongByChoice)) ? bare : map;
    };
    const inherited = asMap(expanded(usual));
    return entry.as(expanded, shortened).or(this.isBare(value) ? { [short]: inherited[short] } : inherited);
  }
}
