import { sumBy } from 'es-toolkit/math';
import { wordsOf } from '../game/names.ts';
import { type Arm, type ArmName, type ExpeditionRow, PARTY, type Results } from '../run/results.ts';
import { rareInterval } from '../stats/intervals.ts';
import { type Evidence, isOf } from './findings/evidence.ts';
import type { Figure } from './reading.ts';

/** Times in each expedition. */
export const SELDOM = 0.5;

/** The mean with its interval, and the days that nine trials in ten lie between. */
export interface Days extends Figure {
  readonly p05: number;
  readonly p95: number;
}

/** How long an arm's expeditions take, and what the time goes on. Its figures are means for one adventure. */
export interface Timing {
  /**
   * For a lone expedition, of the trials that finish it, and left out if none does. For several, of their total in all
   * trials, with a failed one counted as its deadline.
   */
  readonly days: Days | undefined;
  /** The trials behind `days`, as shares of all trials. */
  readonly spread: { days: number; share: number }[];
  /** The share of all trials that `spread` leaves out. */
  readonly failed: number;
  readonly total: (field: Exclude<keyof ExpeditionRow, 'rules' | 'policy' | 'expedition'>) => number;
  /** The longest kind first. */
  readonly rests: RestsTaken[];
  readonly longRest: RestsTaken | undefined;
}

interface RestsTaken {
  readonly rest: string;
  readonly taken: number;
  readonly fightsBetween: number;
}

/** How many expeditions every trial sets out on. Left out when that is rolled. */
export function countExpeditions({ results }: Evidence): number | undefined {
  const all = results.scenario.days.filter(({ kind }) => kind === 'expedition');
  return all.some(({ rolled_repeat }) => rolled_repeat) ? undefined : sumBy(all, ({ repeat }) => repeat);
}

export const isLoneExpedition = (evidence: Evidence) => countExpeditions(evidence) === 1;

/** The most days that the deadlines allow. */
export const daysAllowed = (evidence: Evidence) => evidence.metric(PARTY, 'days_taken')?.full ?? 0;

export function timingOf(evidence: Evidence, arm: Arm): Timing {
  const { expeditions, durations, trials } = evidence.results;
  const rows = expeditions.filter((row) => isOf(arm, row));
  const total: Timing['total'] = (field) => sumBy(rows, (row) => row[field]);
  const allowed = daysAllowed(evidence);
  const failures = isLoneExpedition(evidence) ? Math.round(trials * (1 - total('finished'))) : 0;
  const counts = durations
    .filter((row) => isOf(arm, row))
    .map(({ days, share }) => ({ days, count: Math.round(trials * share) - (days === allowed ? failures : 0) }))
    .filter(({ count }) => count > 0);
  return {
    days: daysOf(counts, allowed),
    spread: counts.map(({ days, count }) => ({ days, share: count / trials })),
    failed: failures / trials,
    total,
    rests: restsOf(evidence.results, arm),
    longRest: longRestOf(evidence.results, arm),
  };
}

function daysOf(counts: { days: number; count: number }[], allowed: number): Days | undefined {
  const trials = sumBy(counts, ({ count }) => count);
  if (trials === 0) return undefined;
  const mean = sumBy(counts, ({ days, count }) => days * count) / trials;
  const spread = sumBy(counts, ({ days, count }) => count * (days - mean) ** 2);
  const [ci_low, ci_high] = rareInterval({ trials, mean, spread }, Math.min(1, mean), allowed);
  const percentile = (percent: number) => {
    let passed = 0;
    for (const { days, count } of counts) {
      passed += count;
      if (100 * passed >= percent * trials) return days;
    }
    return allowed;
  };
  return { mean, ci_low, ci_high, p05: percentile(5), p95: percentile(95) };
}

/**
 * The rest that sets the party's pace: the longest that recharges every feature and is in use. One that is merely longer
 * says nothing of it.
 */
export function longRestOf(results: Results, arm: ArmName): RestsTaken | undefined {
  const written = Object.entries(results.scenario.rules.find(({ name }) => name === arm.rules)?.rests ?? {});
  const titles = written.flatMap(([id, { title = wordsOf(id), benefits }]) =>
    benefits.features?.which === 'long_rest' ? title : [],
  );
  const all = restsOf(results, arm);
  const recharging = all.filter(({ rest }) => titles.includes(rest));
  const often = SELDOM * results.expeditions.filter((row) => isOf(arm, row)).length;
  return recharging.find(({ taken }) => taken >= often) ?? recharging.at(-1) ?? all[0];
}

function restsOf(results: Results, arm: ArmName): RestsTaken[] {
  const expeditions = results.expeditions.filter((row) => isOf(arm, row));
  const stops = results.stops.filter((row) => isOf(arm, row));
  const fightsOn = new Map(expeditions.map(({ expedition, fights }) => [expedition, fights]));
  const fights = sumBy(expeditions, (row) => row.fights);
  return [...new Set(stops.map(({ rest }) => rest))].map((rest) => {
    const own = stops.filter((row) => row.rest === rest);
    const runs = sumBy(own, (row) => row.fights_between && (fightsOn.get(row.expedition) ?? 0) / row.fights_between);
    return { rest, taken: sumBy(own, ({ taken }) => taken), fightsBetween: runs > 0 ? fights / runs : 0 };
  });
}
