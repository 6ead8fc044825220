import type { TopLevelSpec } from 'vega-lite';
import { directionOf, type Measure } from '../../../analysis/outcome.ts';
import { capitalize } from '../../../game/names.ts';
import type { Chart } from '../../../report/charts/chart.ts';
import { PALETTE } from '../../../report/charts/colors.ts';
import { rowLabels } from '../../../report/charts/labels.ts';
import { NEUTRAL } from '../../../report/charts/theme.ts';
import { TOOLTIP } from '../../report/curves.ts';
import { Scale, whenTaken } from '../../report/wording.ts';
import type { Gap } from '../gap.ts';
import { clauseLabel } from './prose.ts';

const LABEL_WIDTH = 170;
const ROW_HEIGHT = 36;
const SERIES = { domain: ['Helps', 'Hurts'], range: [PALETTE[0], PALETTE[5]] };

/** From the baseline's figure to the other rule set's, one clause at a time. */
export function waterfall(gap: Gap, outcome: Measure, name: string): Chart {
  const scale = new Scale(outcome);
  let reached = scale.place(gap.from, outcome);
  const total = (label: string) => ({
    label,
    isTotal: true,
    to: reached,
    high: reached,
    edge: reached,
    text: scale.amount(reached, 1),
  });
  const first = total(gap.baseline);
  const steps = gap.shares.map((share) => {
    const { mean, ci_low, ci_high } = scale.of(share, outcome);
    const from = reached;
    reached += mean;
    return {
      label: clauseLabel(share),
      series: SERIES.domain[directionOf(outcome) * mean > 0 ? 0 : 1],
      from,
      to: reached,
      low: from + ci_low,
      high: from + ci_high,
      edge: Math.max(from, from + ci_high),
      text: scale.signed(mean),
    };
  });
  const values = [first, ...steps, total(gap.rules)].map((row, at, rows) => ({
    ...row,
    row: at,
    next: at + 1 < rows.length ? at + 1 : undefined,
    says: `${row.label}: ${row.text}`,
  }));

  const axis = { format: scale.format, grid: true, tickCount: 6 };
  const x = (field: string) => ({
    field,
    type: 'quantitative',
    title: scale.title,
    scale: { zero: false, nice: false, padding: 16 },
    axis,
  });
  // Two rows may have the same words, so each goes by its number.
  const labels = rowLabels(
    values.map(({ label }) => label),
    LABEL_WIDTH,
    'by place',
  );
  const only = (filter: string) => [{ filter }];
  const spec = {
    data: { values },
    params: labels.params,
    height: Math.max(ROW_HEIGHT, labels.height) * values.length,
    encoding: {
      y: {
        field: 'row',
        type: 'ordinal',
        title: null,
        scale: { domain: values.map(({ row }) => row) },
        axis: labels.axis,
      },
    },
    layer: [
      {
        transform: only('datum.next'),
        mark: { type: 'rule', color: NEUTRAL.line },
        encoding: { x: x('to'), y2: { field: 'next' } },
      },
      {
        transform: only('!datum.isTotal'),
        mark: { type: 'bar', height: 20 },
        encoding: {
          x: x('from'),
          x2: { field: 'to' },
          color: { field: 'series', type: 'nominal', title: null, scale: SERIES },
          tooltip: TOOLTIP,
        },
      },
      {
        transform: only('!datum.isTotal'),
        mark: { type: 'rule', color: NEUTRAL.ink },
        encoding: { x: x('low'), x2: { field: 'high' } },
      },
      {
        transform: only('datum.isTotal'),
        mark: { type: 'circle', size: 130, opacity: 1, color: NEUTRAL.ink },
        encoding: { x: x('to') },
      },
      { mark: { type: 'text', align: 'left', dx: 10 }, encoding: { x: x('edge'), text: { field: 'text' } } },
    ],
  };
  return {
    name,
    title: `From ${gap.baseline} to ${gap.rules}, clause by clause`,
    caption: `${capitalize(scale.noun)}${whenTaken(outcome)}. Each bar is one clause's share of the gap${scale.inShares ? ', in points' : ''}, and its whisker a 95% interval.`,
    spec: spec as TopLevelSpec,
  };
}
