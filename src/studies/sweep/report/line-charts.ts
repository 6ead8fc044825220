import { percent } from '../../../analysis/findings/wording.ts';
import type { Measure } from '../../../analysis/outcome.ts';
import { capitalize, listed } from '../../../game/names.ts';
import type { Chart } from '../../../report/charts/chart.ts';
import { armColor, armStyles, colorAt } from '../../../report/charts/colors.ts';
import { titleUnder } from '../../../report/charts/labels.ts';
import { armLine, dots, intervalsInWords, spreadLayers } from '../../../report/charts/lines.ts';
import { NEUTRAL } from '../../../report/charts/theme.ts';
import { describeCell } from '../../question/vary.ts';
import { across, labelsOf, lineOf, placeOn, TOOLTIP, upward, viewSize } from '../../report/curves.ts';
import { Scale } from '../../report/wording.ts';
import type { Breakdown } from '../subjects.ts';
import type { Sweep } from '../sweep.ts';
import { along, arrange, momentOf, pointsOf, pointsOfBreakdown } from './points.ts';

const MOST_DOTS = 30;

const averaging = (names: string[]) => (names.length > 0 ? ` Each figure is an average over ${listed(names)}.` : '');

/** Lines along a quantity, and bars for anything else, with their intervals. */
export function outcomeChart(sweep: Sweep, subject: Measure, name: string): Chart {
  const scale = new Scale(subject);
  const { x, shown, averaged, panelOf } = arrange(sweep.axes);
  const rows = along(pointsOf(sweep, subject), shown).map(({ values, arm, mean, ci_low, ci_high }) => ({
    ...placeOn(x, values[x.name] ?? ''),
    panel: panelOf(values),
    arm,
    mean,
    ci_low,
    ci_high,
    says: `${arm}, ${describeCell(values)}: ${scale.amount(mean, 1)}`,
  }));
  const styles = armStyles(sweep.arms);
  const color = armColor(styles);
  const size = viewSize(rows);
  const y = upward(scale.title, scale.format, size);
  const interval = { y: y('ci_low'), y2: { field: 'ci_high' } };
  const isLine = (x.sizes?.length ?? 0) > 1;
  const intervals = isLine ? intervalsInWords(styles.length) : 'Whiskers are 95% intervals.';
  const line = armLine(styles);
  const lines = {
    encoding: { x: lineOf(x) },
    layer: [
      ...spreadLayers({
        ends: [['ci_low', 'ci_high']],
        arms: styles.length,
        xs: x.sizes ?? [],
        ...size,
        y,
        color: line.color,
      }),
      { mark: 'line', encoding: { y: y('mean'), ...line } },
      {
        mark: dots(x.values.length <= MOST_DOTS),
        encoding: { y: y('mean'), color: line.color, tooltip: TOOLTIP },
      },
    ],
  };
  const bars = {
    encoding: { x: labelsOf(x), xOffset: { field: 'arm', type: 'nominal', scale: { domain: color.scale.domain } } },
    layer: [
      { mark: 'bar', encoding: { y: y('mean'), color, tooltip: TOOLTIP } },
      { mark: { type: 'rule', color: NEUTRAL.ink }, encoding: interval },
    ],
  };
  return {
    name,
    title: titleUnder(`${capitalize(scale.noun)}, by ${listed(shown.map((axis) => axis.name))}`, sweep.arms),
    caption: `${momentOf(subject)}. ${intervals}${averaging(averaged)}`,
    spec: across(x, rows, isLine ? lines : bars),
  };
}

/** Picks are stacked, since they make a whole. Damage is in lines, since the question is who is ahead. */
export function breakdownChart(sweep: Sweep, subject: Breakdown, name: string): Chart {
  const points = pointsOfBreakdown(sweep, subject);
  const arms = new Set(points.map(({ arm }) => arm));
  const { x, shown, averaged, panelOf } = arrange(sweep.axes, arms.size);
  const parts = [...new Set(points.flatMap(({ part, mean }) => (mean > 0 ? [part] : [])))];
  const rows = along(points, shown)
    .filter(({ part }) => parts.includes(part))
    .map(({ values, arm, part, mean }) => ({
      ...placeOn(x, values[x.name] ?? ''),
      panel: [arms.size > 1 ? arm : '', panelOf(values)].filter(Boolean).join(', '),
      series: part,
      layer: parts.indexOf(part),
      mean,
      says: `${part}, ${describeCell(values)}: ${percent(mean)}`,
    }));
  const color = {
    field: 'series',
    type: 'nominal',
    title: null,
    scale: { domain: parts, range: parts.map((_, at) => colorAt(at)) },
  };
  const title = subject === 'picks' ? 'Share of picks' : 'Share of the damage';
  const y = { field: 'mean', type: 'quantitative', title, axis: { format: '~%', tickCount: 5 } };
  const stacked = {
    x: labelsOf(x),
    y: { ...y, scale: { domain: [0, 1] } },
    color,
    order: { field: 'layer' },
    tooltip: TOOLTIP,
  };
  const view =
    subject === 'picks'
      ? { mark: 'bar', encoding: stacked }
      : {
          mark: { type: 'line', point: x.values.length <= MOST_DOTS },
          encoding: { x: lineOf(x), y, color, tooltip: TOOLTIP },
        };
  const what = subject === 'picks' ? 'What the players pick' : 'Who deals the damage';
  const whole = subject === 'picks' ? 'all picks' : "the party's damage";
  return {
    name,
    title: `${what}, by ${listed(shown.map((axis) => axis.name))}`,
    caption: `Shares of ${whole} over the whole scenario${arms.size === 1 ? `, under ${[...arms][0]}` : ''}.${averaging(averaged)}`,
    spec: across(x, rows, view),
  };
}
