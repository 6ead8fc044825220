import { sumBy } from 'es-toolkit/math';
import type { CompiledArm } from '../../compile/plan.ts';
import { holdsLuck } from '../../scenario/contents.ts';
import { type Moments, momentsOf, momentsOfSums, percentilesOf, totalOf } from '../../stats/histogram.ts';
import { chanceInterval, meanInterval, rareInterval, unseenInterval } from '../../stats/intervals.ts';
import type { Tally } from '../../stats/tally.ts';
import { playedPartOf } from '../job.ts';
import type { Layout } from '../layout.ts';
import { type Arm, type Checkpoint, type DifferenceRow, type Metric, PARTY, type SummaryRow } from '../results.ts';
import { tableOf } from './on-demand.ts';

const PERCENTS = [5, 25, 50, 75, 95];

/** Both tables run through arms, then checkpoints, then metrics. The baseline has no differences. */
export function tabulateObservations(
  layout: Layout,
  { trials, counts, squares }: Tally,
  arms: Arm[],
  mostRowsKept?: number,
) {
  const { gauges, checkpoints, firstCheckpoint } = layout;
  const rowsInAnArm = checkpoints * gauges.length;
  const baseline = arms[0]!.label;
  const twins: boolean[] = [];
  const isTwin = (arm: number) => (twins[arm] ??= playsAlike(layout.arms[arm]!, layout.arms[0]!));
  const histogramAt = (sheet: number, gauge: number) => layout.histogramIn(counts, sheet, gauge);
  const gained = layout.gaugeOf({ character: PARTY, metric: 'levels_gained' });

  function fullAt(sheet: number, gauge: number): number {
    const sizes = layout.reader.sizes[gauge]![Math.floor(sheet / checkpoints)]!;
    if (gauges[gauge]!.kind !== 'pool') return gauges[gauge]!.full;
    if (sizes.length === 1) return sizes[0]!;
    const reached = histogramAt(sheet, gained);
    return sumBy(sizes, (size, levels) => size * reached[levels]!) / trials;
  }

  const isLeftToLuck = holdsLuck(layout.job.scenario.days);

  function intervalOf(kind: Metric['kind'], moments: Moments, least: number, most: number, size: number) {
    if (kind !== 'pool') return rareInterval(moments, least, most);
    if (!isLeftToLuck || moments.spread > 0) return meanInterval(moments, least, most);
    // This arm's pool, at the levels reached, may be smaller than the largest that is counted.
    return unseenInterval(moments, Math.max(least, -size), size);
  }

  function placeOf(row: number) {
    const arm = Math.floor(row / rowsInAnArm);
    const at = firstCheckpoint + Math.floor((row % rowsInAnArm) / gauges.length);
    const checkpoint: Checkpoint = at % 2 === 0 ? 'dawn' : 'dusk';
    return {
      arm,
      at,
      day: (at >> 1) + 1,
      checkpoint,
      sheet: layout.sheetOf(arm, at),
      gauge: row % gauges.length,
    };
  }

  function summaryRow(row: number): SummaryRow {
    const { arm, at, day, checkpoint, sheet, gauge } = placeOf(row);
    const { rules, policy } = arms[arm]!;
    const { character, metric, kind, full } = gauges[gauge]!;
    const size = fullAt(sheet, gauge);
    const histogram = histogramAt(sheet, gauge);
    const moments = momentsOf(histogram, trials);
    const { mean } = moments;
    // The first dawn is given, not rolled.
    const [ci_low, ci_high] =
      at === 0 ? [mean, mean] : kind === 'chance' ? chanceInterval(moments) : intervalOf(kind, moments, 0, full, size);
    const [p05 = 0, p25 = 0, p50 = 0, p75 = 0, p95 = 0] = percentilesOf(histogram, trials, PERCENTS);
    return {
      rules,
      policy,
      day,
      checkpoint,
      character,
      metric,
      full: size,
      trials,
      mean,
      ci_low,
      ci_high,
      p05,
      p25,
      p50,
      p75,
      p95,
    };
  }

  function differenceRow(row: number): DifferenceRow {
    const { arm, at, day, checkpoint, sheet, gauge } = placeOf(rowsInAnArm + row);
    const { rules, policy } = arms[arm]!;
    const { character, metric, kind, full } = gauges[gauge]!;
    const size = fullAt(sheet, gauge);
    const total = totalOf(histogramAt(sheet, gauge)) - totalOf(histogramAt(layout.sheetOf(0, at), gauge));
    const gap = momentsOfSums(total, squares[sheet * gauges.length + gauge]!, trials);
    const { mean } = gap;
    const [ci_low, ci_high] = at === 0 || isTwin(arm) ? [mean, mean] : intervalOf(kind, gap, 0 - full, full, size);
    return {
      rules,
      policy,
      baseline,
      day,
      checkpoint,
      character,
      metric,
      full: size,
      trials,
      mean,
      ci_low,
      ci_high,
    };
  }

  return {
    summary: tableOf(arms.length * rowsInAnArm, summaryRow, mostRowsKept),
    differences: tableOf((arms.length - 1) * rowsInAnArm, differenceRow, mostRowsKept),
  };
}

/** The last dawn's rows of the summary or the differences, arm by arm, without reading the rest. */
export function atLastDawn<Row>(table: readonly Row[], arms: number, metrics: number): Row[] {
  const rowsInAnArm = table.length / arms;
  return Array.from({ length: arms }, (_, arm) => (arm + 1) * rowsInAnArm).flatMap((end) =>
    table.slice(end - metrics, end),
  );
}

/** Arms with the same rules and policy differ by exactly 0, with no doubt about it. */
function playsAlike(a: CompiledArm, b: CompiledArm): boolean {
  const substance = ({ rules, policy }: CompiledArm) => JSON.stringify([playedPartOf(rules), policy]);
  return substance(a) === substance(b);
}
