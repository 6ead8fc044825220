import { signal } from '@preact/signals';
import { formatProblem } from '../../../scenario/read/problem.ts';
import { problemsOf } from '../workers/faults.ts';

interface Notice {
  readonly title: string;
  readonly lines: readonly string[];
  readonly isTrouble: boolean;
}

/** The last thing that the page had to say. It stays until it is dismissed or replaced. */
export const notice = signal<Notice | undefined>();

export function notify(title: string, lines: readonly string[] = [], isTrouble = false): void {
  notice.value = { title, lines, isTrouble };
}

/** Makes what handles a failure, as in `.catch(complain('The link was not opened.'))`. */
export function complain(title: string): (error: unknown) => void {
  return (error) => notify(title, problemsOf(error).map(formatProblem), true);
}
