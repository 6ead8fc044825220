import { sumBy } from 'es-toolkit/math';
import type { Conclusions } from '../../analysis/findings/conclusions.ts';
import { Evidence, isOf, MAIN_POOLS } from '../../analysis/findings/evidence.ts';
import { daysAllowed, isLoneExpedition } from '../../analysis/timing.ts';
import {
  type Arm,
  type ArmName,
  type ContributionRow,
  type FightRow,
  type Metric,
  PARTY,
  type RecoveryRow,
  type RestRow,
  type Results,
} from '../../run/results.ts';
import { daysDrawn, daysPlayed, type PlottedOuting, plotOuting } from './plotted-expeditions.ts';
import { type PlottedSensitivity, plotSensitivity } from './plotted-sensitivity.ts';
import { type PlottedDay, plotTimeline } from './plotted-timeline.ts';

/** Days are thinned until all the series, and those of any one chart, have no more points than these. */
const POINTS = { inAll: 45_000, inAChart: 2500, leastDays: 12 };

/** A pool's median and percentiles beside its mean, with its size when that is not the metric's, or a chance and its interval. */
export type Point =
  | [mean: number, p05: number, p25: number, p50: number, p75: number, p95: number, full?: number]
  | [mean: number, low: number, high: number];

export interface Series {
  /** In step with `Plotted.days`. The last day has no dusk. */
  readonly dawn: Point[];
  readonly dusk: Point[];
}

type Own<Row> = Omit<Row, 'rules' | 'policy'>[];

export interface PlottedArm extends Arm {
  /** In step with `Plotted.metrics`. */
  readonly series: Series[];
  /** Next to none of its trials go on after so many days. */
  readonly daysPlayed: number;
  readonly outing?: PlottedOuting | undefined;
  readonly recovery: Own<Omit<RecoveryRow, 'lost'>>;
  readonly picks: Own<Omit<RestRow, 'outcome'>>;
  /** With expeditions, day 0 stands for the whole adventure, and is the only one. */
  readonly contributions: Own<Omit<ContributionRow, 'damage_dealt' | 'damage_taken' | 'healing_given'>>;
  readonly fights: Own<FightRow>;
}

/** As much of a run's results as its charts show. It is plain data of bounded size, so a page can carry it. */
export interface Plotted {
  readonly characters: string[];
  readonly metrics: Metric[];
  /** The days that are drawn, up to that of the last dawn, and how far apart they are. */
  readonly days: number[];
  readonly stride: number;
  readonly arms: PlottedArm[];
  readonly timeline: PlottedDay[];
  readonly sensitivity?: PlottedSensitivity | undefined;
  /** Findings that stand beside a chart. */
  readonly asides: Conclusions['asides'];
  /** `allowed` is the days of all the deadlines together. */
  readonly expeditions?: { isLone: boolean; allowed: number } | undefined;
}

function rounded(value: number): number {
  return Number(value.toPrecision(4));
}

export function plot(results: Results, asides: Plotted['asides'] = []): Plotted {
  const evidence = new Evidence(results);
  const { arms, characters, hasExpeditions } = evidence;
  const drawn = daysDrawn(evidence);
  const metrics = results.metrics.filter((metric) => isDrawn(evidence, metric));
  const affordable =
    Math.min(POINTS.inAll / (2 * metrics.length), POINTS.inAChart / (characters.length + 1)) / arms.length;
  const stride = Math.ceil(drawn / Math.max(POINTS.leastDays, affordable));
  const days = [...Array.from({ length: Math.ceil(drawn / stride) }, (_, at) => 1 + at * stride), drawn + 1];
  return {
    characters,
    metrics,
    days,
    stride,
    arms: arms.map((arm) => ({
      ...arm,
      series: metrics.map((metric) => ({
        dawn: days.map((day, at) => worstPoint(evidence, arm, metric, 2 * (days[at - 1] ?? 0), 2 * day - 2)),
        dusk: days.slice(1).map((next, at) => worstPoint(evidence, arm, metric, 2 * (days[at] ?? 0) - 1, 2 * next - 3)),
      })),
      daysPlayed: daysPlayed(evidence, arm),
      outing: hasExpeditions ? plotOuting(evidence, arm) : undefined,
      ...ledgersOf(evidence, arm, stride, drawn),
    })),
    timeline: plotTimeline(evidence),
    sensitivity: plotSensitivity(evidence),
    asides,
    expeditions: hasExpeditions ? { isLone: isLoneExpedition(evidence), allowed: daysAllowed(evidence) } : undefined,
  };
}

function isDrawn(evidence: Evidence, metric: Metric): boolean {
  if (metric.kind === 'chance') return ['ever_down', 'ever_died', 'dead'].includes(metric.metric);
  if (metric.kind === 'pool') return !['slots', 'resources'].includes(metric.metric);
  if (metric.metric === 'progress') return true;
  if (!metric.isTrack && !['temp_hp', 'inspiration'].includes(metric.metric)) return false;
  return evidence.arms.some((arm) => evidence.dawns.some((dawn) => evidence.at(arm, metric, dawn).mean > 0.005));
}

/** The worst of every other checkpoint in a span. Taking one day in so many would draw cycles that are not there. */
function worstPoint(evidence: Evidence, arm: Arm, metric: Metric, from: number, to: number): Point {
  const badness = metric.kind === 'pool' ? -1 : 1;
  let worst = evidence.at(arm, metric, to);
  for (let checkpoint = from; checkpoint < to; checkpoint += 2) {
    const row = evidence.at(arm, metric, checkpoint);
    if (badness * row.mean * worst.full > badness * worst.mean * row.full) worst = row;
  }
  const { mean, ci_low, ci_high, p05, p25, p50, p75, p95, full } = worst;
  if (metric.kind === 'chance') return [rounded(mean), rounded(ci_low), rounded(ci_high)];
  return full === metric.full
    ? [rounded(mean), p05, p25, p50, p75, p95]
    : [rounded(mean), p05, p25, p50, p75, p95, rounded(full)];
}

/** Each character's shares of the whole adventure, as day 0. */
function overall(rows: ContributionRow[]) {
  const names = [...new Set(rows.map(({ character }) => character))];
  const total = (name: string, field: 'damage_dealt' | 'damage_taken' | 'healing_given') =>
    sumBy(rows, (row) => (row.character === name ? row[field] : 0));
  const share: typeof total = (name, field) => total(name, field) / (total(PARTY, field) || 1);
  return names.map((character) => ({
    day: 0,
    character,
    share_dealt: share(character, 'damage_dealt'),
    share_taken: share(character, 'damage_taken'),
    share_healed: share(character, 'healing_given'),
  }));
}

function ledgersOf({ results, hasExpeditions }: Evidence, arm: Arm, stride: number, lastDay: number) {
  const { recovery, rests, contributions, fights } = results;
  const own = <Row extends ArmName>(rows: Row[]) => rows.filter((row) => isOf(arm, row));
  // Thinning counts only days with fights, or it might pass over all of them.
  const fightDays = [...new Set(fights.map(({ day }) => day))].filter((day) => day <= lastDay).sort((a, b) => a - b);
  const kept = new Set(fightDays.filter((_, at) => fightDays.length <= POINTS.leastDays || at % stride === 0));
  return {
    recovery: own(recovery)
      .filter(({ pool, gained, wasted }) => MAIN_POOLS.includes(pool) && gained + wasted > 0)
      .map(({ character, pool, source, clause, gained, wasted }) => ({
        character,
        pool,
        source,
        clause,
        gained: rounded(gained),
        wasted: rounded(wasted),
      })),
    picks: own(rests)
      .filter(({ outcome }) => outcome === 'picked')
      .map(({ character, rest, detail, mean }) => ({ character, rest, detail, mean: rounded(mean) })),
    contributions: (hasExpeditions
      ? overall(own(contributions))
      : own(contributions).filter(({ day }) => kept.has(day))
    ).map(({ day, character, share_dealt, share_taken, share_healed }) => ({
      day,
      character,
      share_dealt: rounded(share_dealt),
      share_taken: rounded(share_taken),
      share_healed: rounded(share_healed),
    })),
    fights: own(fights)
      .filter(({ day }) => kept.has(day))
      .map(({ rules: _rules, policy: _policy, ...row }) => row),
  };
}
