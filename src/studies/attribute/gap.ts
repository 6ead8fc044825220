import { detailFor } from '../../analysis/measured-simulation.ts';
import { type Measure, outcomeName } from '../../analysis/outcome.ts';
import { type Effort, likelyTrials, playWithEffort, reachOf } from '../../analysis/precision.ts';
import { type Figure, valuesOf } from '../../analysis/reading.ts';
import { type PlayOptions, Simulation } from '../../run/simulation.ts';
import { InputError } from '../../scenario/read/problem.ts';
import type { RuleSet, Scenario } from '../../scenario/scenario.ts';
import { meanOfBatches } from '../../stats/intervals.ts';
import { allInOrder } from '../in-order.ts';
import type { TrialCounter } from '../trial-counter.ts';
import { type Clause, Comparison } from './clauses.ts';
import { clausesInPlay } from './screen.ts';
import { everyCoalition, oneOrder, type Sharing, shuffler } from './shapley.ts';

/** Up to so many clauses, every mix of them is played. */
const MOST_FOR_EXACT = 5;
const MOST_WITHOUT_SCREENING = 3;
/** Screening plays a quarter of the trials, but past `ample` only a tenth. */
const SCREENING = { ample: 500, ofFew: 1 / 4, ofMany: 1 / 10 };
const BATCHES = { least: 32, mostTrials: 200, leastOrders: 4 };

/** Holds whatever the clauses that were left out of the mixes turn out to cause. */
const THE_REST: Clause = { title: 'Clauses that seldom come into play', names: [], fields: [] };

export type Share = Clause & Figure;

/** The figures are in the outcome's own units. */
export interface Gap extends Figure {
  readonly baseline: string;
  readonly rules: string;
  readonly trials: number;
  /** The outcome under the baseline. Adding `mean` gives it under the other rule set. */
  readonly from: number;
  readonly isExact: boolean;
  /** Largest first. Their means add up to the gap's. */
  readonly shares: Share[];
  /** The clauses that differ but never moved the outcome. */
  readonly idle: Clause[];
}

interface Case {
  readonly scenario: Scenario;
  readonly baseline: RuleSet;
  readonly other: RuleSet;
  readonly outcome: Measure;
  readonly effort: Effort;
}

/** Totals over one batch of trials. `shares` ends with that of THE_REST. */
interface Batch {
  readonly trials: number;
  readonly from: number;
  readonly gap: number;
  readonly shares: number[];
}

export async function explainGap(asked: Case, counter: TrialCounter): Promise<Gap> {
  const { scenario, baseline, other, outcome, effort } = asked;
  const comparison = new Comparison(baseline, other);
  const expected = likelyTrials(effort);
  const screening = Math.max(Math.min(SCREENING.ample, SCREENING.ofFew * expected), SCREENING.ofMany * expected);
  const isFew = comparison.clauses.length <= MOST_WITHOUT_SCREENING;
  counter.expect(expected + (isFew ? 0 : 2 * Math.ceil(screening)));
  const players = isFew ? comparison.clauses : await clausesInPlay(comparison, scenario, screening, counter.options);
  const isExact = players.length <= MOST_FOR_EXACT;
  const shuffle = shuffler(players.length, scenario.seed);

  const prepare = (sharing: Sharing) => {
    const mixes = comparison.mixes(sharing.coalitions.map((joined) => joined.map((at) => players[at] as Clause)));
    const rules = [...mixes, { ...other, name: 'other' }];
    return { sharing, simulation: new Simulation({ scenario: { ...scenario, rules }, detail: detailFor([outcome]) }) };
  };
  const everyMix = isExact ? prepare(everyCoalition(players.length)) : undefined;
  const playBatch = async ([from, to]: [number, number], play: PlayOptions): Promise<Batch> => {
    const { sharing, simulation } = everyMix ?? prepare(oneOrder(shuffle()));
    const totals = asSharesOfOneSize(await totalsOver(simulation, [from, to], outcome, play), simulation, outcome);
    const [first = 0, last = 0] = [totals[0], totals.at(-1)];
    const together = totals[sharing.coalitions.findIndex(({ length }) => length === players.length)] ?? 0;
    return {
      trials: to - from,
      from: outcome.isChange ? 0 : first,
      gap: last - first,
      shares: [...sharing.sharesFrom(totals), last - together],
    };
  };

  const batches: Batch[] = [];
  let played = 0;
  const playUpTo = async (trials: number): Promise<Gap> => {
    counter.expect(trials - played);
    batches.push(...(await allInOrder(split(played, trials, isExact), counter.options, playBatch)));
    played = trials;
    const { shares, ...gap } = sumUp(batches, [...players, THE_REST], outcome, comparison.clauses.length === 0);
    const idle = comparison.clauses.filter(({ title }) => !shares.some((share) => share.title === title));
    return { baseline: baseline.name, rules: other.name, trials, isExact, ...gap, shares, idle };
  };
  return playWithEffort(effort, playUpTo, (gap) => reachOfGap(gap, outcome));
}

/** A metric at the last dawn is read without the cost of making every table. */
async function totalsOver(simulation: Simulation, [from, to]: [number, number], outcome: Measure, play: PlayOptions) {
  if (outcome.replay)
    throw new InputError(
      `"${outcomeName(outcome)}" is a median of whole nights, so it cannot be shared out. Try the outcome resources.`,
    );
  if (!outcome.read && !outcome.of) return simulation.totalsOver(from, to, outcome, play);
  const values = valuesOf(await simulation.playApart(from, to, play), outcome);
  if (values.every(Number.isFinite)) return values.map((value) => value * (to - from));
  throw new InputError(`Some mixes of these rules give no "${outcomeName(outcome)}", so it cannot be shared out.`);
}

/** Other classes may have other maximums, and a larger pool is no gain in itself. */
function asSharesOfOneSize(totals: number[], simulation: Simulation, outcome: Measure): number[] {
  if (outcome.kind !== 'pool' || outcome.read) return totals;
  const sizes = simulation.sizesOf({ ...outcome, metric: outcome.of ?? outcome.metric });
  if (!sizes.includes(0) && sizes.length > 0)
    return totals.map((total, at) => total * (outcome.full / (sizes[at] ?? 1)));
  throw new InputError(
    `Not all of these rule sets have "${outcomeName(outcome)}", so there is no gap in it to share out.`,
  );
}

export function reachOfGap(gap: Gap, outcome: Measure): number {
  const full = outcome.isOpenEnded ? Math.max(gap.from, gap.from + gap.mean) : outcome.full;
  return Math.max(...[gap, ...gap.shares].map((figure) => reachOf(figure, full)));
}

/** Batches have luck of their own, and when sampled an order of their own, so their spread shows the error of both. */
function split(from: number, to: number, isExact: boolean): [number, number][] {
  const trials = to - from;
  const usual = Math.min(trials, Math.max(BATCHES.least, Math.ceil(trials / BATCHES.mostTrials)));
  const length = isExact ? usual : Math.min(usual, mostOrders(trials));
  const edge = (at: number) => from + Math.floor((at / length) * trials);
  return Array.from({ length }, (_, at) => [edge(at), edge(at + 1)]);
}

/** Making an order's mixes ready costs as much as a hundred trials of them, so orders grow more slowly than trials. */
function mostOrders(trials: number): number {
  return Math.max(BATCHES.leastOrders, Math.ceil(Math.sqrt(trials / 2)));
}

function sumUp(batches: Batch[], clauses: Clause[], { full, isOpenEnded }: Measure, areTwins: boolean) {
  const figure = (totalOf: (batch: Batch) => number): Figure => {
    const totals = batches.map((batch) => ({ trials: batch.trials, total: totalOf(batch) }));
    const [mean, ci_low, ci_high] = meanOfBatches(
      totals,
      areTwins ? 0 : 1,
      isOpenEnded ? Number.MAX_SAFE_INTEGER : 2 * full,
    );
    return { mean, ci_low, ci_high };
  };
  const shares = clauses
    .flatMap((clause, at) =>
      batches.some(({ shares }) => shares[at] !== 0) ? [{ ...clause, ...figure(({ shares }) => shares[at] ?? 0) }] : [],
    )
    .sort((a, b) => Math.abs(b.mean) - Math.abs(a.mean));
  return { ...figure(({ gap }) => gap), from: figure(({ from }) => from).mean, shares };
}
