import type { TopLevelSpec } from 'vega-lite';
import { textWidth } from './text-width.ts';
import { THEME } from './theme.ts';

const AXIS_ROOM = 58;
const LEGEND_SYMBOL_ROOM = 48;

type Row = Record<string, unknown>;

/**
 * A chart's spec with the theme, laid out for a width in pixels. In a wrapped facet, the panel's own `width` is the
 * least that it can be read at, and `usermeta.axisRoom` is the room that its left axis needs.
 */
export function fitted(spec: TopLevelSpec, width: number): TopLevelSpec {
  const rows = (spec.data && 'values' in spec.data ? spec.data.values : []) as Row[];
  const config = { ...THEME, legend: { ...THEME.legend, columns: legendColumns(rows, width) } };
  if ('mark' in spec || 'layer' in spec) {
    return { ...spec, width, autosize: { type: 'fit-x', contains: 'content' }, config } as TopLevelSpec;
  }
  if (!('facet' in spec && 'field' in spec.facet && typeof spec.spec.width === 'number')) return { ...spec, config };

  const field = String(spec.facet.field);
  const panels = new Set(rows.map((row) => row[field])).size;
  const { spacing } = THEME.facet;
  const axisRoom = Number(spec.usermeta?.axisRoom ?? AXIS_ROOM);
  const [shared, own] = spec.resolve?.scale?.y === 'independent' ? [0, axisRoom] : [axisRoom, 0];
  const most = Math.max(1, Math.floor((width - shared + spacing) / (spec.spec.width + own + spacing)));
  const columns = Math.max(1, Math.ceil(panels / Math.ceil(panels / most)) || 1);
  const panelWidth = Math.floor((width - shared + spacing) / columns - spacing - own);
  return { ...spec, columns, spec: { ...spec.spec, width: Math.max(panelWidth, 80) }, config } as TopLevelSpec;
}

/** A legend names the values of the field `series`, or else `arm`. */
function legendColumns(rows: Row[], width: number): number {
  const labels = [...new Set(rows.map((row) => String(row.series ?? row.arm ?? '')))];
  const { labelFontSize, labelLimit } = THEME.legend;
  const widths = labels.map((label) => Math.min(labelLimit, textWidth(label, labelFontSize)) + LEGEND_SYMBOL_ROOM);
  const room = width - AXIS_ROOM;
  if (widths.reduce((sum, each) => sum + each, 0) <= room) return 0;
  return Math.max(1, Math.floor(room / Math.max(...widths)));
}
