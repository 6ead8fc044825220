import { type PlayedRange, type Range, RangePlayer } from './range.ts';

/** Somewhere to play ranges of trials: a pool of threads, some Web Workers, or this thread. */
export interface Executor {
  /** How many ranges it plays at once. */
  readonly workers: number;
  play(range: Range, signal?: AbortSignal): Promise<PlayedRange>;
}

/** Runs long work on the calling thread, in the way that keeps its host responsive. */
export type Perform = <Value>(work: () => Value) => Promise<Value>;

export const afterWaitingTasks: Perform = async (work) => {
  await new Promise((resume) => setTimeout(resume));
  return work();
};

/** A second range waits for each worker, so that none idles while its tally is being added. */
export const lanesOf = ({ workers }: Executor) => 2 * workers;

/** Plays pieces side by side, taking the next as each is done. A failure closes the generator, and so stops the rest. */
export async function keepBusy<Piece>(
  executor: Executor,
  pieces: Generator<Piece>,
  play: (piece: Piece) => Promise<void>,
): Promise<void> {
  const playLane = async () => {
    for (const piece of pieces) await play(piece);
  };
  await Promise.all(Array.from({ length: lanesOf(executor) }, playLane));
}

/** The same executor, playing no more than so many ranges at once. */
export function narrowed(executor: Executor, workers: number): Executor {
  return workers < executor.workers ? queued(workers, (range, signal) => executor.play(range, signal)) : executor;
}

/** Plays on the calling thread, which is blocked for the length of each range. The host has its say between any two. */
export function thisThread(perform = afterWaitingTasks): Executor {
  const player = new RangePlayer();
  return queued(1, async (range, signal) => {
    signal?.throwIfAborted();
    return perform(() => player.play(range));
  });
}

function queued(workers: number, play: Executor['play']): Executor {
  const waiting: (() => void)[] = [];
  let busy = 0;
  return {
    workers,
    async play(range, signal) {
      if (++busy > workers) await new Promise<void>((start) => waiting.push(start));
      try {
        return await play(range, signal);
      } finally {
        busy--;
        waiting.shift()?.();
      }
    },
  };
}
