import { countAllEvents, countDays } from '../scenario/contents.ts';
import { totalOf } from '../stats/histogram.ts';
import { addTally, copyOf, type PackedTally, roomIn, type Tally } from '../stats/tally.ts';
import { type Executor, keepBusy, lanesOf } from './executor.ts';
import { type Job, jobAsText } from './job.ts';
import { Layout } from './layout.ts';
import { LONGEST_RANGE, type PlayedRange } from './range.ts';
import type { Metric, Results } from './results.ts';
import { isOnDemand } from './tables/on-demand.ts';
import { tabulate, tabulateOnDemand } from './tables/tabulate.ts';

export interface Progress {
  readonly done: number;
  readonly total: number;
}

export interface PlayOptions {
  readonly executor: Executor;
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((progress: Progress) => void) | undefined;
  /** Other jobs wait to keep the other workers busy. */
  readonly isAmongMany?: boolean;
}

/** At the last dawn. */
type Figure = Pick<Metric, 'character' | 'metric'>;

const FIRST_RANGE_DAYS = 2000;
/** Getting a job ready costs a worker as much as thousands of days do. So one among many is split only past this. */
const UNSPLIT_DAYS = 30_000;
const RANGE_MILLISECONDS = 100;
/** A range is long enough that handing over its tally takes a small part of its time. */
const TALLY_BYTES_PER_MILLISECOND = 20_000;
/** Each worker holds a tally of its own, and plans and garbage of about the same size. */
const TALLY_BYTES_IN_ALL_WORKERS = 200e6;

/** A job and all the trials played of it so far. How they were split between workers leaves no trace. */
export class Simulation {
  private readonly layout: Layout;
  private readonly job: string;
  /** The most trials that can be played as one range. */
  readonly longestRange: number;
  private tally: Tally;
  /** Whether some results that were handed out still read the tally. */
  private isLent = false;
  private rangeLength: number;
  /** The arms that still play, where some have stopped. Whoever sets it must not read the others' rows again. */
  protected playing: readonly number[] | undefined;

  /** Throws an InputError if the job is too large. */
  constructor(job: Job) {
    this.layout = new Layout(job);
    this.job = jobAsText(job);
    this.tally = this.layout.emptyTally();
    this.longestRange = Math.min(LONGEST_RANGE, roomIn(this.tally.counts));
    this.rangeLength = this.trialsIn(FIRST_RANGE_DAYS);
  }

  get trials(): number {
    return this.tally.trials;
  }

  /** How many workers this job can have before their memory matters more than their speed. */
  get affordableWorkers(): number {
    return affordableTallies(this.layout);
  }

  /** The days and events that all its arms play in so many trials. */
  workIn(trials: number): number {
    const { days } = this.layout.job.scenario;
    return trials * (countDays(days) + countAllEvents(days)) * this.layout.arms.length;
  }

  /** Plays on until there are `total` trials. After an abort or a failure the simulation is of no further use. */
  async playUpTo(total: number, options: PlayOptions): Promise<this> {
    const { executor, signal, onProgress } = options;
    const wantedMilliseconds = Math.max(RANGE_MILLISECONDS, this.layout.tallyBytes / TALLY_BYTES_PER_MILLISECOND);
    await keepBusy(executor, this.rangesUpTo(total, options), async ({ from, to }) => {
      signal?.throwIfAborted();
      const { tally, milliseconds } = await this.play(from, to, options);
      const fitting = (tally.trials * wantedMilliseconds) / Math.max(milliseconds, 0.1);
      this.rangeLength = Math.ceil(Math.min(this.longestRange, fitting, 8 * this.rangeLength));
      this.add(tally);
      onProgress?.({ done: this.trials, total });
    });
    signal?.throwIfAborted();
    return this;
  }

  /** They shorten toward the end, so that all workers finish together. */
  private *rangesUpTo(total: number, { executor, isAmongMany }: PlayOptions) {
    const shortest = isAmongMany ? this.trialsIn(UNSPLIT_DAYS) : 0;
    for (let from = this.trials, to = from; from < total; from = to) {
      const fairShare = Math.max(Math.ceil((total - from) / lanesOf(executor)), this.rangeLength >> 3);
      const length = Math.max(shortest, Math.min(this.rangeLength, fairShare));
      to = Math.min(total, from + Math.min(length, this.longestRange));
      yield { from, to };
    }
  }

  /** How many trials come to so many days in all the arms that play. */
  private trialsIn(days: number): number {
    return Math.ceil(days / (this.layout.days * (this.playing ?? this.layout.arms).length));
  }

  /** Plays some trials as one range, and gives a figure's total under each arm. They are not added to the others. */
  async totalsOver(from: number, to: number, figure: Figure, options: PlayOptions): Promise<number[]> {
    if (to - from > this.longestRange) throw new RangeError(`One range can count only ${this.longestRange} trials.`);
    const { tally } = await this.play(from, to, options);
    const { layout } = this;
    const { counts } = addTally(layout.emptyTally(), tally);
    const gauge = layout.gaugeOf(figure);
    return layout.arms.map((_, arm) =>
      totalOf(layout.histogramIn(counts, layout.sheetOf(arm, 2 * layout.days), gauge)),
    );
  }

  /** The most that a figure can be under each arm. */
  sizesOf(figure: Figure): number[] {
    return this.layout.reader.sizes[this.layout.gaugeOf(figure)]?.map((sizes) => Math.max(...sizes)) ?? [];
  }

  /** Plays some trials as one range, and gives their own results, as `resultsOnDemand` does. They are added to the others too. */
  async playApart(from: number, to: number, options: PlayOptions): Promise<Results> {
    if (to - from > this.longestRange) throw new RangeError(`One range can count only ${this.longestRange} trials.`);
    options.signal?.throwIfAborted();
    const { tally } = await this.play(from, to, options);
    this.add(tally);
    return tabulateOnDemand(this.layout, addTally(this.layout.emptyTally(), tally));
  }

  results(): Results {
    const results = tabulate(this.layout, this.tally);
    this.isLent = Object.values(results).some(isOnDemand);
    return results;
  }

  /** The same for one who reads a few figures: each is worked out when it is read. They cannot be sent to another thread. */
  resultsOnDemand(): Results {
    this.isLent = true;
    return tabulateOnDemand(this.layout, this.tally);
  }

  private add(more: PackedTally): void {
    if (this.isLent) this.tally = copyOf(this.tally);
    this.isLent = false;
    addTally(this.tally, more);
  }

  private play(from: number, to: number, { executor, signal }: PlayOptions): Promise<PlayedRange> {
    return executor.play({ job: this.job, from, to, arms: this.playing }, signal).catch((error) => {
      signal?.throwIfAborted();
      throw error;
    });
  }
}

/** How many tallies of a job may be in use at once. */
export function affordableTallies({ tallyBytes }: Layout): number {
  return Math.max(1, Math.floor(TALLY_BYTES_IN_ALL_WORKERS / tallyBytes));
}

/** Plays a job's scenario for its number of trials. */
export async function simulate(job: Job, options: PlayOptions): Promise<Results> {
  return (await new Simulation(job).playUpTo(job.scenario.trials, options)).results();
}
