import { signal } from '@preact/signals';
import { formatProblem, type Problem } from '../../../scenario/read/problem.ts';
import { problemsOf } from '../problems.ts';
import { IconButton } from './icon.tsx';

interface Notice {
  readonly title: string;
  readonly lines: readonly string[];
  readonly isTrouble: boolean;
}

/** The last thing that the page had to say. It stays until it is dismissed or replaced, or another scenario is opened. */
export const notice = signal<Notice | undefined>();

export function notify(title: string, lines: readonly string[] = [], isTrouble = false): void {
  notice.value = { title, lines, isTrouble };
}

/** Without the advice that is of use only on the command line. */
export const linesOf = (problems: readonly Problem[]) =>
  problems.map(({ command: _advice, ...problem }) => formatProblem(problem));

/** Makes what handles a failure, as in `.catch(complain('The link was not opened.'))`. */
export function complain(title: string): (error: unknown) => void {
  return (error) => notify(title, linesOf(problemsOf(error)), true);
}

export function Notices() {
  const { title, lines = [], isTrouble } = notice.value ?? {};
  const dismiss = () => {
    notice.value = undefined;
  };
  return (
    <div class="notices" aria-live="polite">
      {title && (
        <div class={`banner${isTrouble ? ' trouble' : ''}`}>
          <b>{title}</b>
          <IconButton icon="close" label="Dismiss" onClick={dismiss} />
          <ul>
            {lines.map((line, at) => (
              <li key={at}>{line}</li>
            ))}
          </ul>
        </div>
      )}
    </div>
  );
}
