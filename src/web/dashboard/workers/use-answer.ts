import { useEffect, useState } from 'preact/hooks';
import { complain } from '../parts/notices.tsx';
import type { AnalystTasks } from './analyst.ts';
import { workers } from './page-workers.ts';

/** A short task's answer, for a component. The last one stands until the next is ready. `failure` titles a complaint. */
export function useAnswer<Name extends keyof AnalystTasks>(
  task: Name,
  order: Parameters<AnalystTasks[Name]>[0],
  failure: string,
) {
  const [last, setLast] = useState<{ key: string; answer: Awaited<ReturnType<AnalystTasks[Name]>> }>();
  const key = JSON.stringify(order);
  useEffect(() => {
    const stopping = new AbortController();
    workers.shortTasks.ask(task, order, { signal: stopping.signal }).then(
      (answer) => setLast({ key, answer }),
      (error) => stopping.signal.aborted || complain(failure)(error),
    );
    return () => stopping.abort();
  }, [key]);
  return { answer: last?.answer, isWaiting: last?.key !== key };
}
