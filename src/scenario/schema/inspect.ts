// Reads the schema back, for all that is made from it: the dashboard's forms and the reference pages.
import * as z from 'zod';
import { capitalize, wordsOf } from '../../game/names.ts';
import { isPlainMap } from '../read/plain-data.ts';
import { chance, duration, id, label, prose } from './fields.ts';
import { share } from './policy.ts';

export interface KeyWords {
  /** Its own, or else its name with spaces. */
  readonly title: string;
  /** A default that is settled after the schema, or that is no single value, ends it as "Default: ...". */
  readonly description: string | undefined;
  /** The schema's own default, as it is after reading: minutes for a time, and 1 for 100%. */
  readonly usual: unknown;
  readonly isRequired: boolean;
}

/** What a key says of itself. An outer layer's words win over those of what it wraps. */
export function wordsOfKey(name: string, field: z.core.$ZodType): KeyWords {
  const layers = layersOf(field);
  const { title, description } = Object.assign({}, ...layers.map((each) => z.globalRegistry.get(each)).reverse());
  return {
    title: title ?? capitalize(wordsOf(name)),
    description,
    usual: layers.map(({ _zod: { def } }) => def).find((def) => def.type === 'default')?.defaultValue,
    isRequired: !z.safeParse(field, undefined).success,
  };
}

const KINDS = [
  [duration, 'duration'],
  [chance, 'percent'],
  [share, 'percent'],
  [id, 'id'],
  [label, 'name'],
  [prose, 'prose'],
] as const;

/** A described or refined copy of a schema is still of its kind. */
export function knownKindOf(schema: z.core.$ZodType): (typeof KINDS)[number][1] | undefined {
  const { parent } = schema._zod;
  return KINDS.find(([known]) => known === schema)?.[1] ?? (parent && knownKindOf(parent));
}

/** What `typed` calls a value in its messages, such as "a chance, such as 25%". */
export function nameInMessages({ _zod: { def } }: z.core.$ZodTypes): string | undefined {
  const written = def.type === 'pipe' ? def.in._zod.def : undefined;
  return written?.type === 'union' ? (written.error?.({} as never) as string | undefined) : undefined;
}

/** A schema, and in turn each that it only wraps. */
export function layersOf(schema: z.core.$ZodType): z.core.$ZodTypes[] {
  const layer = schema as z.core.$ZodTypes;
  const inner = wrappedBy(layer);
  return inner ? [layer, ...layersOf(inner)] : [layer];
}

function wrappedBy(schema: z.core.$ZodTypes): z.core.$ZodType | undefined {
  const { def } = schema._zod;
  if ('innerType' in def) return def.innerType;
  if (def.type === 'lazy') return def.getter();
  if (def.type !== 'pipe' || knownKindOf(schema) || nameInMessages(schema) || shortKeyOf(schema)) return undefined;
  return def.in._zod.def.type === 'transform' ? def.out : def.in;
}

/** What a schema may turn out to be, with its wrappers and unions taken off. */
export function waysOf(schema: z.core.$ZodType): z.core.$ZodTypes[] {
  const core = layersOf(schema).at(-1) as z.core.$ZodTypes;
  const { def } = core._zod;
  return def.type === 'union' ? def.options.flatMap(waysOf) : [core];
}

/** A short form turns its value into a map. Handing it one shows which key that lands under. */
export function shortKeyOf(schema: z.core.$ZodTypes): string | undefined {
  const { def } = schema._zod;
  const last = def.type === 'pipe' && !nameInMessages(schema) ? (def.out as z.core.$ZodTypes)._zod.def : undefined;
  if (last?.type !== 'transform') return undefined;
  const sample = 'a bare value';
  const made = last.transform(sample, { value: sample, issues: [] });
  return isPlainMap(made) ? Object.keys(made).find((key) => made[key] === sample) : undefined;
}

/** The sets of keys that a value may have, itself or in the items and entries that it holds. */
export function blocksIn(schema: z.core.$ZodType): z.core.$ZodShape[] {
  const blocks = waysOf(schema).flatMap(({ _zod: { def } }) => {
    if (def.type === 'array') return blocksIn(def.element);
    if (def.type === 'record') return blocksIn(def.valueType);
    return def.type === 'object' ? [def.shape] : [];
  });
  return [...new Set(blocks)];
}
