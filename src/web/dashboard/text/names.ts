import { isPlainMap, type PlainMap } from '../../../scenario/read/plain-data.ts';

/** What the scenario on the page is called in messages, and in reports if it gives no name. */
export const SCENARIO_NAME = 'My scenario';

/** `wanted`, or else the first of `wanted 2`, `wanted 3` and so on that is free. */
export function freeName(wanted: string, taken: readonly unknown[]): string {
  let name = wanted;
  for (let number = 2; taken.includes(name); number++) name = `${wanted} ${number}`;
  return name;
}

/** A name that is new comes first, as in the shipped scenarios. */
export const withName = (map: PlainMap, name: unknown) => ('name' in map ? { ...map, name } : { name, ...map });

/** What an entry of `rules` goes by. */
export const nameOfRules = (entry: unknown) => String(isPlainMap(entry) ? (entry.name ?? 'house rule') : entry);
