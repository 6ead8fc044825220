import type { ComponentChildren } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { problemsOf } from '../problems.ts';

/** Keeps a fault in one part from taking the whole page, and the way to the reader's work, with it. */
export function Guard({ children }: { children: ComponentChildren }) {
  const [error, reset] = useErrorBoundary((caught) => console.error(caught));
  if (!error) return children;
  return (
    <div class="banner trouble" role="alert">
      <p>{problemsOf(error)[0]?.message}</p>
      <button type="button" onClick={reset}>
        Try again
      </button>
    </div>
  );
}
