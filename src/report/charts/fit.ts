import type { TopLevelSpec } from 'vega-lite';
import { textWidth } from './text-width.ts';
import { THEME } from './theme.ts';

const AXIS_ROOM = 58;
const LEGEND_SYMBOL_ROOM = 48;

type Row = Record<string, unknown>;

/**
 * A chart's spec with the theme, laid out for a width in pixels. In a wrapped facet, the panel's own `width` is the
 * least that it can be read at, `usermeta.axisRoom` is the room that its left axis needs, and
 * `usermeta.mostColumns` keeps a wide screen from being filled with small panels.
 */
export function fitted(written: TopLevelSpec, width: number): TopLevelSpec {
  const spec: TopLevelSpec = JSON.parse(JSON.stringify(written, drawable));
  const rows = (spec.data && 'values' in spec.data ? spec.data.values : []) as Row[];
  const config = { ...THEME, legend: { ...THEME.legend, columns: legendColumns(rows, width) } };
  if ('mark' in spec || 'layer' in spec) {
    return { ...spec, width, autosize: { type: 'fit-x', contains: 'content' }, config } as TopLevelSpec;
  }
  if (!('facet' in spec && 'field' in spec.facet && typeof spec.spec.width === 'number')) return { ...spec, config };

  const field = String(spec.facet.field);
  const panels = new Set(rows.map((row) => row[field])).size;

  const axisRoom = Number(spec.usermeta?.axisRoom ?? AXIS_ROOM);
  // The dots at the ends of a line stand out of their panel.
  const spacing = THEME.facet.spacing + 4;
  const [shared, own] = spec.resolve?.scale?.y === 'independent' ? [0, axisRoom] : [axisRoom, 0];
  const fitting = Math.floor((width - shared + spacing) / (spec.spec.width + own + spacing));
  const most = Math.max(1, Math.min(fitting, Number(spec.usermeta?.mostColumns ?? fitting)));
  const columns = Math.max(1, Math.ceil(panels / Math.ceil(panels / most)) || 1);
  const panelWidth = Math.max(80, Math.floor((width - shared + spacing) / columns - spacing - own));
  const header = { ...THEME.header, labelLimit: panelWidth };
  return { ...spec, columns, spec: { ...spec.spec, width: panelWidth }, config: { ...config, header } } as TopLevelSpec;
}

/**
 * Vega keys plain objects by the data's values, so a name such as "constructor" gets an invisible mark after it.
 * An SVG file cannot hold the two code points that are no characters.
 */
function drawable(_key: string, value: unknown): unknown {
  if (typeof value !== 'string') return value;
  return value in Object.prototype ? `${value}\u200b` : value.replace(/[\ufffe\uffff]/g, '\ufffd');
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
