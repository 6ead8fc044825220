import { setMaxListeners } from 'node:events';
import { availableParallelism } from 'node:os';
import { pathToFileURL } from 'node:url';
import { Piscina } from 'piscina';
import type { Executor } from '../../run/executor.ts';
import { Failure } from '../failure.ts';
import { installedFile } from '../installation.ts';

export interface PoolOptions {
  /** Default: one for each core, up to `affordable`. */
  readonly workers?: number | undefined;
  readonly affordable?: number;
  /** The built worker to load. */
  readonly workerFile?: string;
}

/** Lends a pool of worker threads to `use`, and stops them afterwards however it ends. */
export async function withPool<Value>(
  options: PoolOptions,
  use: (executor: Executor) => Promise<Value>,
): Promise<Value> {
  const workers = options.workers ?? Math.min(availableParallelism(), options.affordable ?? Number.POSITIVE_INFINITY);
  const pool = new Piscina({
    filename: pathToFileURL(options.workerFile ?? installedFile('dist/worker.cjs')).href,
    // With fewer threads kept than allowed, a worker's death can strand the queue.
    minThreads: workers,
    maxThreads: workers,
    stricterFIFO: true,
    recordTiming: false,
  });
  const stopped = (error: Error) =>
    new Failure(`A worker stopped before its trials were done: ${error.message}`, { cause: error });
  const broken = new Promise<never>((_, reject) => pool.on('error', (error: Error) => reject(stopped(error))));
  const executor: Executor = {
    workers,
    play: (range, signal) => {
      if (signal) setMaxListeners(0, signal);
      return pool.run(range, { signal }).catch((error) => Promise.reject(stopped(error)));
    },
  };
  try {
    return await Promise.race([use(executor), broken]);
  } finally {
    await pool.destroy();
  }
}
