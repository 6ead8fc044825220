import { sumBy } from 'es-toolkit/math';
import type * as z from 'zod';
import { either } from '../../game/names.ts';
import { hintForKey, hintForValue } from './hints.ts';
import { isPlainMap, UNCOMPILED, valueAt } from './plain-data.ts';
import type { Path, Spot } from './spot.ts';
import { suggest } from './suggest.ts';

interface Mistake {
  readonly path: Path;
  readonly message: string;
}

const KINDS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a set of keys and values',
  record: 'a set of keys and values',
};

/**
 * Checks data against a schema and reports each mistake. Keys that are wrong are then dropped and the rest is returned
 * where it still stands, so that the checks that follow can report their mistakes in the same run.
 */
export function validate<Schema extends z.ZodType>(
  schema: Schema,
  data: unknown,
  spot: Spot,
): z.output<Schema> | undefined {
  let remaining = data;
  for (let round = 0; ; round++) {
    const result = schema.safeParse(remaining, UNCOMPILED);
    if (result.success) return result.data;
    const mistakes = result.error.issues.flatMap((issue) => mistakesOf(issue, [], remaining));
    if (round === 0) {
      for (const { path, message } of mistakes) {
        const where = spot.at(...path);
        // A value that is still "$name" has been reported as an unknown parameter.
        if (/\$\p{L}/u.test(textAt(data, path))) where.reportOnce(message);
        else where.report(message);
      }
      remaining = structuredClone(data);
    }
    const dropped = mistakes.filter(({ path }) => dropKey(remaining, path));
    if (dropped.length === 0) return undefined;
  }
}

function textAt(data: unknown, path: Path): string {
  const value = valueAt(data, path);
  return typeof value === 'string' ? value : '';
}

/** Drops the nearest key at or above the path. An item of a list is emptied instead, so that the others keep their places. */
function dropKey(data: unknown, path: Path): boolean {
  for (let depth = path.length - 1; depth >= 0; depth--) {
    const parent = valueAt(data, path.slice(0, depth));
    const step = path[depth] ?? '';
    if (isPlainMap(parent) && Object.hasOwn(parent, step)) return delete parent[step];
    if (Array.isArray(parent) && JSON.stringify(parent[Number(step)]) !== '{}') return Reflect.set(parent, step, {});
  }
  return false;
}

function mistakesOf(issue: z.core.$ZodIssue, above: Path, data: unknown): Mistake[] {
  const path = [...above, ...(issue.path as Path)];
  const value = valueAt(data, path);
  const key = path.findLast((step) => typeof step === 'string');
  const subject =
    typeof path.at(-1) === 'number' ? `Each entry${key ? ` of "${key}"` : ''}` : key ? `"${key}"` : 'This';
  const one = (message: string) => [{ path, message }];
  const wrongKind = (kinds: string[]) => {
    const wanted = [...new Set(kinds.flatMap((kind) => kind.split(', or ')))].join(', or ');
    if (value === undefined) return one(`${subject} is missing. Give it ${wanted}.`);
    return one(
      value === null
        ? `${subject} is empty. Give it ${wanted}.${hintForValue(key, value)}`
        : `${subject} must be ${wanted}, not ${show(value)}.${hintForValue(key, value)}`,
    );
  };

  switch (issue.code) {
    case 'unrecognized_keys':
      return issue.keys.map((unknown) => ({
        path: [...path, unknown],
        message: `Unknown key "${unknown}".${hintForKey(unknown, valueAt(value, [unknown]), issue.message.split(' '))}`,
      }));
    case 'invalid_type':
      return wrongKind([wantedBy(issue)]);
    case 'invalid_value': {
      const choices = issue.values.map(String);
      if (typeof value !== 'string') return wrongKind([wantedBy(issue)]);
      return one(`${subject} cannot be "${value}".${suggest(value, choices)}`);
    }
    case 'invalid_union': {
      const fitting = issue.errors.filter((branch) => !branch.some(isWrongKind));
      const best = fitting.toSorted((a, b) => misfit(a) - misfit(b))[0];
      if (best) return best.flatMap((inner) => mistakesOf(inner, path, data));
      const kinds = [wantedBy(issue)];
      const choices = issue.errors
        .flat()
        .flatMap((inner) => (inner.code === 'invalid_value' ? inner.values.map(String) : []));
      const hint = typeof value === 'string' ? suggest(value, choices) : '';
      return wrongKind(kinds).map((mistake) => ({ path, message: mistake.message + (hint.includes('?') ? hint : '') }));
    }
    case 'invalid_key':
      return issue.issues.flatMap((inner) => one(inner.message));
    case 'too_small':
      if (issue.origin === 'array') return one(`${subject} needs at least ${issue.minimum} entry.`);
      return one(issue.origin === 'string' ? `${subject} is empty.` : `${subject} must be at least ${issue.minimum}.`);
    case 'too_big': {
      const unit = issue.origin === 'array' ? ' entries' : issue.origin === 'string' ? ' characters' : '';
      return one(`${subject} is past the limit of ${issue.maximum.toLocaleString('en')}${unit}.`);
    }
    default:
      return one(issue.message);
  }
}

function isWrongKind(issue: z.core.$ZodIssue): boolean {
  if (issue.path.length > 0) return false;
  if (issue.code === 'invalid_union') return issue.errors.every((branch) => branch.some(isWrongKind));
  return issue.code === 'invalid_type' || issue.code === 'invalid_value';
}

/** Of the forms that a value may take, its author most likely meant the one that knows the most of its keys. */
function misfit(branch: z.core.$ZodIssue[]): number {
  const weightOf = (issue: z.core.$ZodIssue): number => {
    if (issue.code === 'unrecognized_keys') return 10 * issue.keys.length;
    // A form may itself be a choice of forms.
    const forms = issue.code === 'invalid_union' && issue.path.length === 0 ? issue.errors : [];
    const fitting = forms.filter((form) => !form.some(isWrongKind));
    return fitting.length > 0 ? Math.min(...fitting.map(misfit)) : 1;
  };
  return sumBy(branch, weightOf);
}

function wantedBy(issue: z.core.$ZodIssue): string {
  if (issue.code === 'invalid_value') return either(issue.values.map(String));
  if (issue.code === 'invalid_type') return KINDS[issue.expected] ?? issue.expected;
  // A typed value, such as a length of time, names itself in the message of its union.
  if (issue.code === 'invalid_union' && issue.message === 'Invalid input') {
    return [...new Set(issue.errors.flat().filter(isWrongKind).map(wantedBy))].join(', or ');
  }
  return issue.message;
}

function show(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  return isPlainMap(value) ? 'a set of keys' : `"${String(value).slice(0, 60)}"`;
}
