import { InputError, type Problem } from '../../scenario/read/problem.ts';

const MOST_PROBLEMS = 100;

/** Any error as messages that are fit to show, and to copy. */
export function problemsOf(error: unknown): readonly Problem[] {
  return error instanceof InputError
    ? error.problems.slice(0, MOST_PROBLEMS)
    : [{ file: '', message: `Longrest met a fault of its own: ${error}` }];
}

/** Undefined if the input has a mistake, which is added to `problems`. */
export function attempt<Value>(step: () => Value, problems: Problem[] = []): Value | undefined {
  try {
    return step();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    problems.push(...error.problems);
    return undefined;
  }
}
