import { directionOf, type Measure } from '../../../analysis/outcome.ts';
import { capitalize } from '../../../game/names.ts';
import type { Chart } from '../../../report/charts/chart.ts';
import { rowLabels, titleUnder } from '../../../report/charts/labels.ts';
import { type Axis, describeCell } from '../../question/vary.ts';
import { across, labelsOf, TOOLTIP } from '../../report/curves.ts';
import { Scale } from '../../report/wording.ts';
import type { Sweep } from '../sweep.ts';
import { highest, momentOf, pointsOf } from './points.ts';

/** A cell keeps its color in dark mode, so its text must too: these are not the theme's grays. */
const TEXT = { onLight: '#111111', onDark: '#fefefe' };
const RAMPS = { good: ['#eef5fb', '#0b4f82'], bad: ['#fdf1e7', '#9c3a00'] };
const MOST_LABELED = { columns: 8, rows: 16 };
const ROW_HEIGHT = 28;
const LABEL_WIDTH = 130;
const TITLE_ROOM = 24;

/** An outcome over two parameters, with a panel for each arm. */
export function heatmap(sweep: Sweep, subject: Measure, [along, down]: [Axis, Axis], name: string): Chart {
  const scale = new Scale(subject);
  const points = pointsOf(sweep, subject);
  // A change from the baseline may lie below 0.
  const least = Math.min(0, highest(points, ({ mean }) => -mean).mean);
  const width = highest(points, ({ mean }) => mean).mean - least || 1;
  const rows = points.map(({ values, arm, mean }) => ({
    value: `${values[along.name]}`,
    row: `${values[down.name]}`,
    panel: arm,
    mean,
    label: scale.inShares ? `${Math.round(100 * mean)}` : scale.amount(mean),
    isDark: mean - least > 0.55 * width,
    says: `${arm}, ${describeCell(values)}: ${scale.amount(mean, 1)}`,
  }));
  const isLabeled = along.values.length <= MOST_LABELED.columns && down.values.length <= MOST_LABELED.rows;
  const color = {
    field: 'mean',
    type: 'quantitative',
    title: null,
    scale: {
      domain: [least, least + width],
      range: directionOf(subject) > 0 ? RAMPS.good : RAMPS.bad,
      interpolate: 'lab',
    },
    legend: { format: scale.format, gradientLength: 200 },
  };
  const labels = {
    mark: 'text',
    encoding: {
      text: { field: 'label' },
      color: { condition: { test: 'datum.isDark', value: TEXT.onDark }, value: TEXT.onLight },
    },
  };
  const { params, axis, room, height } = rowLabels(down.values.map(String), LABEL_WIDTH);
  const y = labelsOf(down, 'row');
  const rowsInSight = down.sizes ? Math.min(down.values.length, MOST_LABELED.rows) : down.values.length;
  const view = {
    encoding: { x: labelsOf(along), y: { ...y, axis: { ...y.axis, ...axis } } },
    layer: [{ mark: 'rect', encoding: { color, tooltip: TOOLTIP } }, ...(isLabeled ? [labels] : [])],
  };
  return {
    name,
    title: `${titleUnder(capitalize(scale.noun), sweep.arms)}: a map of ${along.name} and ${down.name}`,
    caption: `${momentOf(subject)}${isLabeled && scale.inShares ? ', in percent' : ''}. Darker is more.`,
    spec: across(along, rows, view, {
      height: Math.max(ROW_HEIGHT, height) * rowsInSight,
      axisRoom: room + TITLE_ROOM,
      params,
    }),
  };
}
