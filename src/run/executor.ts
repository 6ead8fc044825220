import { type PlayedRange, type Range, RangePlayer } from './range.ts';

/** Somewhere to play ranges of trials: a pool of threads, some Web Workers, or this thread. */
export interface Executor {
  /** How many ranges it plays at once. */
  readonly workers: number;
  play(range: Range, signal?: AbortSignal): Promise<PlayedRange>;
}

/** Plays on the calling thread, which is blocked for the length of each range. */
export function thisThread(): Executor {
  const player = new RangePlayer();
  return {
    workers: 1,
    play: async (range) => {
      await new Promise((resume) => setTimeout(resume));
      return player.play(range);
    },
  };
}
