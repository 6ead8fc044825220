import { type Executor, thisThread } from '../../run/executor.ts';
import type { Simulation } from '../../run/simulation.ts';
import { interruptibly } from '../interruptible.ts';
import { tuneForALongJob } from '../v8-flags.ts';
import { SMALL_JOB, withPool } from './pool.ts';

/** In days and events. A study is never tuned as one, since it gets new plans ready all the while, and gains nothing. */
const LONG_JOB = 2_000_000;

/** Lends `use` the quickest place for a command to play up to so many trials. */
export function withExecutorFor<Value>(
  simulation: Simulation,
  { trials, workers }: { readonly trials: number; readonly workers: number | undefined },
  use: (executor: Executor) => Promise<Value>,
): Promise<Value> {
  const work = simulation.workIn(trials);
  if (work <= SMALL_JOB && (workers ?? 1) === 1) return use(thisThread(interruptibly));
  if (work > LONG_JOB) tuneForALongJob();
  return withPool({ workers, affordable: simulation.affordableWorkers }, use);
}
