import { computed } from '@preact/signals';
import { valueAt } from '../../../scenario/read/plain-data.ts';
import type { Path } from '../../../scenario/read/spot.ts';
import { mistakes } from '../results/live.ts';
import { readForForms } from '../text/form-data.ts';
import { SCENARIO_NAME } from '../text/names.ts';
import { filledIn } from '../text/parameters.ts';
import { formData } from './scenario-data.ts';

function* pathsIn(value: unknown, path: Path = []): Generator<Path> {
  yield path;
  if (typeof value !== 'object' || value === null) return;
  for (const [key, inner] of Object.entries(value)) yield* pathsIn(inner, [...path, key]);
}

export const startsWith = (path: Path, start: Path) =>
  start.length <= path.length && start.every((step, at) => String(step) === String(path[at]));

/**
 * A map starts where its first key does, so a place in the text may stand for both. The key is meant if the message
 * quotes it or its value. A key that is missing is reported at the map that lacks it.
 */
function pathsMeant(paths: Path[], message: string, data: unknown): Path[] {
  const isQuoted = (path: Path) => [path.at(-1), valueAt(data, path)].some((each) => message.includes(`"${each}"`));
  const quoted = paths.filter((path) => path.length > 0 && isQuoted(path));
  const missing = /^"(\w+)" (?:is missing|must be)/.exec(message)?.[1];
  const outermost = (all: Path[]) =>
    all.filter((path) => !all.some((other) => other !== path && startsWith(path, other)));
  if (missing && !quoted.some((path) => path.at(-1) === missing))
    return outermost(paths).map((path) => [...path, missing]);
  // Little but its missing keys is said of the whole scenario.
  return quoted.length > 0 ? quoted : outermost(paths.length > 1 ? paths.filter((path) => path.length > 0) : paths);
}

/** Each mistake with the part of the data that it is about. One with no place in the text is about the whole. */
const placedWhenFound = computed(() => {
  const found = mistakes.value;
  const form = found && readForForms(found.text);
  if (!form || !('data' in form)) return [];
  const starts = new Map<string, Path[]>();
  for (const path of pathsIn(form.data)) {
    const { line, column } = form.locate(path);
    starts.set(`${line}:${column}`, [...(starts.get(`${line}:${column}`) ?? []), path]);
  }
  const played = filledIn(form.data, form.data.parameters);
  return found.problems.flatMap(({ file, line, column, message }) => {
    const paths = (file === SCENARIO_NAME && starts.get(`${line}:${column}`)) || [[]];
    return pathsMeant(paths, message, played).map((path) => ({ path, message, was: glance(form.data, path) }));
  });
});

/** What stands at a place, but for the values inside it. */
function glance(data: unknown, path: Path): string {
  const value = valueAt(data, path);
  return JSON.stringify(typeof value === 'object' && value !== null ? Object.keys(value) : [value]);
}

/** Until an edit has been checked, each mark stays but those on what it changed. */
const placed = computed(() =>
  placedWhenFound.value.filter(({ path, was }) => glance(formData.value?.data, path) === was),
);

/** The messages about a part of the data or anything inside it, but for the parts that show their own. */
export function mistakesWithin(part: Path, shownApart: readonly Path[] = []): string[] {
  const own = placed.value.filter(
    ({ path }) => startsWith(path, part) && !shownApart.some((other) => startsWith(path, other)),
  );
  return [...new Set(own.map(({ message }) => message))];
}

/** Whether a mistake is found where a parameter stands for its value. */
export const isMistakenParameter = (name: string) =>
  placed.value.some(({ path }) => valueAt(formData.value?.data, path) === `$${name}`);
