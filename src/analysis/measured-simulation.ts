import { keepBusy } from '../run/executor.ts';
import type { Job } from '../run/job.ts';
import type { Results } from '../run/results.ts';
import { type PlayOptions, Simulation } from '../run/simulation.ts';
import { countDays } from '../scenario/contents.ts';
import { InputError } from '../scenario/read/problem.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { counted } from './findings/wording.ts';
import { type Measure, outcomeName } from './outcome.ts';
import { type Batch, type Batched, needsBatches, valuesOf } from './reading.ts';

const BATCHES = { least: 20, mostTrials: 1000 };

/** The least that a job must keep for these figures. */
export function detailFor(measures: readonly Measure[]): Job['detail'] {
  return measures.some(({ checkpoint }) => checkpoint !== undefined) ? 'checkpoints' : 'last_dawn';
}

/** Refuses a figure of a day that the scenario does not reach. */
export function withinTheDays(measure: Measure, { days }: Scenario): Measure {
  if ((measure.checkpoint ?? 0) <= 2 * countDays(days)) return measure;
  throw new InputError(`There is no "${outcomeName(measure)}": the scenario lasts ${counted(countDays(days), 'day')}.`);
}

/** A simulation whose results give an interval for each of some figures, even those whose spread no tally keeps. */
export class MeasuredSimulation extends Simulation {
  private readonly followed: Measure[];
  private readonly batches: Record<string, Batch[]>;

  constructor(scenario: Scenario, measures: readonly Measure[], detail = detailFor(measures)) {
    super({ scenario, detail });
    this.followed = [...new Map(measures.filter(needsBatches).map((each) => [outcomeName(each), each])).values()];
    this.batches = Object.fromEntries(this.followed.map((measure) => [outcomeName(measure), []]));
  }

  /** From now on only these arms play. Later results are false for the others, and without the baseline for every gap. */
  keepOnly(places: readonly number[]): void {
    this.playing = places.toSorted((a, b) => a - b);
  }

  /** Where batches part follows from the counts of trials alone, so any number of workers give the same intervals. */
  override async playUpTo(total: number, options: PlayOptions): Promise<this> {
    if (this.followed.length === 0) return super.playUpTo(total, options);
    const [from, trials] = [this.trials, total - this.trials];
    const longest = Math.min(BATCHES.mostTrials, this.longestRange);
    const count = Math.min(trials, Math.ceil(trials / Math.min(longest, total / BATCHES.least)));
    const edge = (at: number) => from + Math.floor((at * trials) / count);
    function* places() {
      for (let at = 0; at < count; at++) yield at;
    }
    const played: Batch[][] = [];
    await keepBusy(options.executor, places(), async (at) => {
      const results = await this.playApart(edge(at), edge(at + 1), options);
      played[at] = this.followed.map((measure) => ({ trials: results.trials, values: valuesOf(results, measure) }));
    });
    for (const [place, measure] of this.followed.entries()) {
      const name = outcomeName(measure);
      this.batches[name] = [...(this.batches[name] ?? []), ...played.flatMap((batches) => batches[place] ?? [])];
    }
    return this;
  }

  override results(): Batched {
    return this.withBatches(super.results());
  }

  override resultsOnDemand(): Batched {
    return this.withBatches(super.resultsOnDemand());
  }

  /** A copy would work out every table that is on demand. */
  private withBatches(results: Results): Batched {
    return this.followed.length > 0 ? Object.assign(results, { batches: { ...this.batches } }) : results;
  }
}
