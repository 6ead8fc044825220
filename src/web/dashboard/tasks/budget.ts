// How many trials the page plays unasked.
import { sumBy } from 'es-toolkit/math';
import type { Executor } from '../../../run/executor.ts';
import { countEventsOf } from '../../../scenario/contents.ts';
import type { Scenario } from '../../../scenario/scenario.ts';

/** The first look has this much of the half second between an edit and its chart. */
const FIRST_LOOK = { milliseconds: 50, least: 10, most: 1000 };
/** The work is trials times size. It is not timed, so that a link ends on the same figures on every computer. */
const UNASKED = { work: 3e6, least: 100, most: 10_000 };

const roundly = (trials: number, { least, most }: { least: number; most: number }) =>
  Math.min(most, Math.max(least, Number(trials.toPrecision(1))));

export const unaskedTrials = (size: number) => roundly(UNASKED.work / size, UNASKED);

/** Roughly how much there is to play in a trial, so that what one scenario took says what its next edit will. */
export function sizeOf({ days, party, rules, policies }: Scenario): number {
  const steps = sumBy(days, (day) => day.repeat * (1 + countEventsOf(day)));
  return steps * party.length * rules.length * policies.length;
}

/** Knows how fast this computer has just been playing. */
export class Stopwatch {
  private readonly players: Executor;
  /** Of one worker, for a scenario of size 1. Until something is timed, only the least is played. */
  private millisecondsPerTrial = Number.POSITIVE_INFINITY;

  constructor(players: Executor) {
    this.players = players;
  }

  /** The players, timed for as long as this is used. Make one for each stage, since play gets faster as it warms up. */
  timing(size: number): Executor {
    let [spent, trials] = [0, 0];
    return {
      workers: this.players.workers,
      play: async (range, signal) => {
        const played = await this.players.play(range, signal);
        spent += played.milliseconds;
        trials += range.to - range.from;
        // A browser's clock may move only by whole milliseconds.
        this.millisecondsPerTrial = Math.max(1, spent) / trials / size;
        return played;
      },
    };
  }

  firstLook(size: number): number {
    return roundly((FIRST_LOOK.milliseconds * this.players.workers) / (this.millisecondsPerTrial * size), FIRST_LOOK);
  }
}
