import { detailFor, MeasuredSimulation } from '../../analysis/measured-simulation.ts';
import { type Effort, playWithEffort, reachOf } from '../../analysis/precision.ts';
import { type Batched, type Figure, needsBatches, readingsOf } from '../../analysis/reading.ts';
import type { Results } from '../../run/results.ts';
import { type PlayOptions, Simulation } from '../../run/simulation.ts';
import type { RuleSet, Scenario } from '../../scenario/scenario.ts';
import { allInOrder } from '../in-order.ts';
import { flowsOf } from '../racing.ts';
import { NO_FIGURE, type StudyOptions } from '../study.ts';
import type { Watched } from './goals.ts';

/** How one arm did. */
export interface Showing {
  readonly trials: number;
  /** One for each figure that is watched, as reports show it. */
  readonly figures: readonly Figure[];
  /** The same for two arms that played every trial alike. */
  readonly fingerprint: string;
  /** Such as "the party never had a long rest". */
  readonly missedRests: readonly string[];
}

/** Trials of all the arms in one job. Compiling an arm costs as much as a hundred, so a job goes to one worker. */
const JOB_SIZE = 400;
const MOST_ARMS = 10;

/** Plays many rule sets or policies, and reads the same figures from each. */
export class Playtest {
  /** For each figure whose spread no tally keeps, the reach of its interval times the root of the trials. */
  private spreads: number[] = [];

  constructor(
    readonly watched: readonly Watched[],
    private readonly options: StudyOptions,
  ) {}

  /** Measures the spreads that `estimate` borrows. */
  async calibrate(scenario: Scenario, rules: RuleSet): Promise<void> {
    const levels = this.watched.map(levelOf);
    if (!levels.some(({ measure }) => needsBatches(measure))) return;
    const { trials } = scenario;
    const simulation = new MeasuredSimulation(
      { ...scenario, rules: [rules] },
      levels.map(({ measure }) => measure),
    );
    const results = (await simulation.playUpTo(trials, this.options)).results();
    const [showing] = showingsIn(results, levels);
    this.spreads = (showing?.figures ?? []).map(
      ({ mean, ci_low, ci_high }) => Math.max(ci_high - mean, mean - ci_low) * Math.sqrt(trials) || 0,
    );
  }

  /**
   * Quick figures with rough intervals, for each arm of each scenario in turn. A change is taken from `baseline`, which
   * is an estimate without one.
   */
  async estimate(scenarios: readonly Scenario[], trials: number, baseline?: Showing): Promise<Showing[]> {
    const levels = this.watched.map(levelOf);
    const detail = detailFor(levels.map(({ measure }) => measure));
    const played = await allInOrder(
      scenarios.flatMap((each) => inJobs(each, trials)),
      this.options,
      async (scenario, play) => showingsIn(await atOnce(new Simulation({ scenario, detail }), trials, play), levels),
    );
    return played.flat().map((showing) => ({
      ...showing,
      figures: showing.figures.map((figure, at) => this.roughly(figure, at, trials, baseline)),
    }));
  }

  /** What `estimate` takes a change from. There is none unless a figure is a change. */
  async baselineOf(scenario: Scenario, trials: number): Promise<Showing | undefined> {
    if (!this.watched.some(({ measure }) => measure.isChange)) return undefined;
    return (await this.estimate([{ ...scenario, rules: scenario.rules.slice(0, 1) }], trials))[0];
  }

  private roughly({ mean, ci_low, ci_high }: Figure, at: number, trials: number, baseline?: Showing): Figure {
    const { measure } = this.watched[at] as Watched;
    const borrowed = needsBatches(measure) ? (this.spreads[at] ?? 0) / Math.sqrt(trials) : 0;
    const [below, above] = [mean - ci_low + borrowed, ci_high - mean + borrowed];
    const from = measure.isChange ? baseline?.figures[at] : undefined;
    if (!from) return { mean, ci_low: mean - below, ci_high: mean + above };
    const change = mean - from.mean;
    return {
      mean: change,
      ci_low: change - Math.hypot(below, from.ci_high - from.mean),
      ci_high: change + Math.hypot(above, from.mean - from.ci_low),
    };
  }

  /** Figures with true intervals for each arm, of which the first is the baseline. */
  async score(scenario: Scenario, effort: Effort): Promise<Showing[]> {
    const simulation = new MeasuredSimulation(
      scenario,
      this.watched.map(({ measure }) => measure),
    );
    return playWithEffort(
      effort,
      async (trials) => showingsIn((await simulation.playUpTo(trials, this.options)).results(), this.watched),
      (showings) => Math.max(...showings.map((showing) => widestReachIn(showing, this.watched))),
    );
  }
}

export function widestReachIn({ figures }: Showing, watched: readonly Watched[]): number {
  const wholeOf = (at: number, { mean }: Figure) =>
    watched[at]?.scale.inShares ? 1 : Math.max(Math.abs(mean), watched[at]?.measure.full ?? 1);
  return Math.max(...figures.map((figure, at) => reachOf(figure, wholeOf(at, figure)) || 0));
}

const levelOf = (each: Watched): Watched => ({ ...each, measure: { ...each.measure, isChange: false } });

/** A scenario here has several rule sets or several policies, never both. */
function inJobs(scenario: Scenario, trials: number): Scenario[] {
  const key = scenario.policies.length > 1 ? 'policies' : 'rules';
  const size = Math.max(1, Math.min(MOST_ARMS, Math.floor(JOB_SIZE / trials)));
  return Array.from({ length: Math.ceil(scenario[key].length / size) }, (_, at) => ({
    ...scenario,
    [key]: scenario[key].slice(at * size, (at + 1) * size),
  }));
}

async function atOnce(simulation: Simulation, trials: number, play: PlayOptions): Promise<Results> {
  if (trials > simulation.longestRange) return (await simulation.playUpTo(trials, play)).results();
  return simulation.playApart(0, trials, play);
}

function showingsIn(results: Batched, watched: readonly Watched[]): Showing[] {
  const readings = watched.map(({ measure }) => readingsOf(results, measure));
  return results.arms.map((arm) => {
    const figures = watched.map(({ scale }, at) => {
      const reading = readings[at]?.find((each) => each.arm === arm.label);
      return reading ? scale.of(reading, reading.outcome) : NO_FIGURE;
    });
    const missedRests = results.idle.filter(({ rules, kind }) => rules === arm.rules && kind === 'rest');
    return {
      trials: results.trials,
      figures,
      fingerprint: `${figures.map(({ mean }) => mean)};${flowsOf(results, arm)}`,
      missedRests: missedRests.map(({ message }) => message.slice(`Under ${arm.rules} `.length).replace(/:[^:]*$/, '')),
    };
  });
}
