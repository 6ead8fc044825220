import type * as z from 'zod';
import { idOf, idOrName } from '../../game/names.ts';
import { builtinDefinition, builtinFile, builtinNames } from '../builtins.ts';
import { isPlainMap, type PlainMap } from '../read/plain-data.ts';
import type { Spot } from '../read/spot.ts';
import { suggest } from '../read/suggest.ts';
import { validate } from '../read/validate.ts';

export interface OwnDefinition<Definition> {
  readonly id: string;
  readonly definition: Definition;
  readonly spot: Spot;
  readonly isNamed: boolean;
}

/**
 * The things of one kind that a scenario may name: the shipped ones, and its own, which come first.
 * A shipped one is read only when it is named.
 */
export class Section<Schema extends z.ZodType> {
  readonly kind: string;
  /** What to add to the mistake of naming one that only another game of the run has. */
  readonly elsewhere = new Map<string, string>();
  private readonly schema: Schema;
  private readonly path: string;
  private readonly shipped: PlainMap;
  private readonly read = new Map<string, z.output<Schema> | undefined>();
  private readonly adopted = new Map<string, string>();
  private readonly own = new Map<string, Spot>();
  private readonly parents = new Map<string, unknown>();
  private readonly named = new Set<string>();
  private listed: Set<string> | undefined;

  /** `path`, under scenarios/, is a folder with a file for each, or else `shipped` maps names to them. */
  constructor(kind: string, schema: Schema, path: string, shipped = builtinFile(path) ?? {}) {
    this.shipped = shipped;
    this.kind = kind;
    this.schema = schema;
    this.path = path;
  }

  /** Adds a scenario's own, from a map of names to definitions. */
  addOwn(own: unknown, spot: Spot): this {
    if (own === undefined || own === null) return this;
    if (!isPlainMap(own)) spot.report(`Give each ${this.kind} a name, followed by a colon and its keys.`);
    for (const [name, data] of isPlainMap(own) ? Object.entries(own) : []) {
      const id = idOrName(name);
      if (this.read.has(id)) spot.at(name).report(`The ${this.kind} "${name}" is defined twice.`);
      else this.own.set(id, spot.at(name));
      const whole = this.extended(id, data, spot.at(name, 'extends'));
      this.read.set(id, whole === undefined ? undefined : validate(this.schema, whole, spot.at(name)));
    }
    return this;
  }

  /** Makes a name known, unless it already is. */
  admit(id: string, data: unknown): void {
    if (!this.has(id)) this.read.set(id, this.schema.parse(data));
  }

  /** Takes a definition from a character file, unless the scenario has its own by that name. */
  adopt(id: string, data: unknown, spot: Spot): void {
    const written = JSON.stringify(data);
    if ((this.adopted.get(id) ?? written) !== written) {
      spot.report(`Two files disagree on the ${this.kind} "${id}". Use "longrest import" on them, which keeps both.`);
    }
    if (this.has(id)) return;
    this.adopted.set(id, written);
    this.read.set(id, validate(this.schema, this.extended(id, data, spot), spot));
  }

  get ids(): string[] {
    return [...new Set([...this.read.keys(), ...this.shippedIds])];
  }

  has(id: string): boolean {
    return this.read.has(id) || this.shippedIds.has(id);
  }

  get shippedIds(): ReadonlySet<string> {
    this.listed ??= new Set([...builtinNames(this.path), ...Object.keys(this.shipped)]);
    return this.listed;
  }

  /** Where the scenario defines one of its own, if it does. */
  spotOf(id: string): Spot | undefined {
    return this.own.get(id);
  }

  /** The scenario's own, and whether anything has named each so far. */
  get ownDefinitions(): OwnDefinition<z.output<Schema>>[] {
    return [...this.own].flatMap(([id, spot]) => {
      const definition = this.read.get(id);
      return definition === undefined ? [] : [{ id, definition, spot, isNamed: this.named.has(id) }];
    });
  }

  /** Reports at `spot`, and gives undefined, when there is none by that name. */
  find(id: string, spot: Spot): z.output<Schema> | undefined {
    this.named.add(id);
    if (this.read.has(id)) return this.read.get(id);
    const data = this.shippedData(id, spot);
    if (data === undefined) return undefined;
    this.read.set(id, builtinDefinition(this.schema, data));
    return this.read.get(id);
  }

  /** One that has been read already. Unlike `find`, this does not count as naming it. */
  peek(id: string): z.output<Schema> | undefined {
    return this.read.get(id);
  }

  /** A definition with `extends` is built on a shipped one. */
  private extended(id: string, data: unknown, spot: Spot): unknown {
    if (!isPlainMap(data) || data.extends === undefined) return data;
    const { extends: parent, ...changes } = data;
    const shipped = this.shippedData(idOf(String(parent)), spot);
    if (!isPlainMap(shipped)) return undefined;
    this.parents.set(id, shipped);
    return builtOn(shipped, changes);
  }

  /** The shipped data that a definition of the scenario's own is built on. */
  parentOf(id: string): unknown {
    return this.parents.get(id);
  }

  private shippedData(id: string, spot: Spot): unknown {
    const data = builtinFile(`${this.path}/${id}`) ?? (Object.hasOwn(this.shipped, id) ? this.shipped[id] : undefined);
    return (
      data ?? spot.report(`There is no ${this.kind} "${id}".`, () => this.elsewhere.get(id) ?? suggest(id, this.ids))
    );
  }
}

/** A parent with some of its keys replaced, in both editions. Features are added. */
export function builtOn(parent: PlainMap, changes: PlainMap): PlainMap {
  const { features: inherited, in_2024: later } = parent;
  const { features: own } = changes;
  return {
    ...parent,
    ...(isPlainMap(later) && {
      in_2024: Object.fromEntries(Object.entries(later).filter(([key]) => !Object.hasOwn(changes, key))),
    }),
    ...changes,
    ...(isPlainMap(inherited) && isPlainMap(own) && { features: mergeFeatures(inherited, own) }),
  };
}

/** A feature takes the place of the inherited one of its name, however either is spelled. */
function mergeFeatures(inherited: PlainMap, own: PlainMap): PlainMap {
  const spellings = new Map(Object.keys(own).map((name) => [idOf(name), name]));
  const respelled = Object.entries(inherited).map(([name, feature]) => [spellings.get(idOf(name)) ?? name, feature]);
  return { ...Object.fromEntries(respelled), ...own };
}
