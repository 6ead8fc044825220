import { InputError, type Problem } from '../../../scenario/read/problem.ts';

const MOST_PROBLEMS = 100;

/** Any error as messages that are fit to show. */
export function problemsOf(error: unknown): readonly Problem[] {
  return error instanceof InputError
    ? error.problems.slice(0, MOST_PROBLEMS)
    : [{ file: '', message: `Longrest met a fault of its own: ${error}` }];
}
