import { isPlainMap, type PlainMap } from '../../../scenario/read/plain-data.ts';
import type { Locate } from '../../../scenario/read/spot.ts';
import { readYaml } from '../../../scenario/read/yaml-file.ts';
import { attempt } from '../problems.ts';
import { SCENARIO_NAME } from './names.ts';

/** The forms read and write on the page's own thread, which a longer text would stall. */
export const LONGEST_FOR_FORMS = 50_000;

/** The library searches the whole document to follow each one. */
const MOST_ALIASES = 300;

export interface DataForForms {
  readonly text: string;
  readonly data: PlainMap;
  readonly locate: Locate;
}

export function readForForms(text: string): DataForForms | { readonly trouble: 'long' | 'unreadable' } {
  if (text.length > LONGEST_FOR_FORMS || (text.match(/\*[^\s*]/g)?.length ?? 0) > MOST_ALIASES)
    return { trouble: 'long' };
  const read = attempt(() => readYaml({ name: SCENARIO_NAME, text }));
  if (!read || !isPlainMap(read.data)) return { trouble: 'unreadable' };
  return isLongWrittenOut(read.data) ? { trouble: 'long' } : { text, data: read.data, locate: read.locate };
}

/** Aliases can make a short text stand for a vast one, so the count stops as soon as it is too high. */
function isLongWrittenOut(data: unknown): boolean {
  let room = 2 * LONGEST_FOR_FORMS;
  const overflows = (value: unknown): boolean => {
    room -= typeof value === 'string' ? value.length : 4;
    return room < 0 || (typeof value === 'object' && value !== null && Object.entries(value).flat().some(overflows));
  };
  return overflows(data);
}
