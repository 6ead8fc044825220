import { fillParameters, type Parameters } from '../../../scenario/read/parameters.ts';
import { isPlainMap, type PlainMap } from '../../../scenario/read/plain-data.ts';
import { Spot } from '../../../scenario/read/spot.ts';
import { asMap } from './entry.ts';

/** With each `$name` replaced by its value. Those that are not among the `parameters` are left. */
export function filledIn(value: unknown, parameters: unknown, used?: Set<string>): unknown {
  return fillParameters(value, asMap(parameters) as Parameters, new Spot(), used);
}

/** Those of the `parameters` that a value names. */
export function parametersIn(value: unknown, parameters: unknown): Set<string> {
  const used = new Set<string>();
  filledIn(value, parameters, used);
  return used;
}

/** A copy with each text changed. `key` is the one that it stands under. */
export function mapTexts(value: unknown, change: (written: string, key: string) => unknown, key = ''): unknown {
  if (Array.isArray(value)) return value.map((item) => mapTexts(item, change));
  if (!isPlainMap(value)) return typeof value === 'string' ? change(value, key) : value;
  return Object.fromEntries(Object.entries(value).map(([name, each]) => [name, mapTexts(each, change, name)]));
}

/** A scenario that declares only some of its parameters. */
export function withParameters(data: PlainMap, stays: (name: string) => boolean): PlainMap {
  const all = Object.entries(asMap(data.parameters));
  const kept = all.filter(([name]) => stays(name));
  if (kept.length === all.length) return data;
  return { ...data, parameters: kept.length > 0 ? Object.fromEntries(kept) : undefined };
}

/** Writes its value wherever it stood. */
export function withoutParameter(data: PlainMap, name: string): PlainMap {
  const filled = asMap(filledIn(data, { [name]: asMap(data.parameters)[name] }));
  return withParameters({ ...filled, parameters: data.parameters }, (each) => each !== name);
}
