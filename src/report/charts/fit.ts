import { sum } from 'es-toolkit/math';
import type { TopLevelSpec } from 'vega-lite';
import { wrappedLabels } from './labels.ts';
import { textWidth } from './text-width.ts';
import { THEME } from './theme.ts';

const AXIS_ROOM = 58;
const SLANTED = { labelAngle: -35, labelLimit: 220 };
const LEGEND_SYMBOL_ROOM = 48;
/** More digits could not be seen, and would be much of a spec's size. */
const SIGNIFICANT_DIGITS = 5;

type Row = Record<string, unknown>;

export function rowsOf({ data }: TopLevelSpec): Row[] {
  return (data && 'values' in data ? data.values : []) as Row[];
}

/**
 * A chart's spec with the theme, laid out for a width in pixels. In a wrapped facet, the panel's own `width` is the
 * least that it can be read at, `usermeta.axisRoom` is the room that its left axis needs, and
 * `usermeta.mostColumns` keeps a wide screen from being filled with small panels. `usermeta.namesRoom` is the width
 * that the names along the x axis need, and they are slanted where there is less.
 */
export function fitted(written: TopLevelSpec, width: number): TopLevelSpec {
  const spec: TopLevelSpec = JSON.parse(JSON.stringify(written, drawable));
  const rows = rowsOf(spec);
  const legend = { ...THEME.legend, ...legendLayout(rows, width - AXIS_ROOM) };
  const configAt = (viewWidth: number) => ({
    ...THEME,
    legend,
    axisXDiscrete: Number(spec.usermeta?.namesRoom) > viewWidth ? SLANTED : { labelAngle: 0 },
  });
  if ('mark' in spec || 'layer' in spec) {
    const config = configAt(width - AXIS_ROOM);
    return { ...spec, width, autosize: { type: 'fit-x', contains: 'content' }, config } as TopLevelSpec;
  }
  if (!('facet' in spec && 'field' in spec.facet && typeof spec.spec.width === 'number'))
    return { ...spec, config: configAt(width) };

  const field = String(spec.facet.field);
  const titles = [...new Set(rows.map((row) => String(row[field])))];
  const panels = titles.length;

  const axisRoom = Number(spec.usermeta?.axisRoom ?? AXIS_ROOM);
  // The dots at the ends of a line stand out of their panel.
  const spacing = THEME.facet.spacing + 4;
  const [shared, own] = spec.resolve?.scale?.y === 'independent' ? [0, axisRoom] : [axisRoom, 0];
  const fitting = Math.floor((width - shared + spacing) / (spec.spec.width + own + spacing));
  const most = Math.max(1, Math.min(fitting, Number(spec.usermeta?.mostColumns ?? fitting)));
  const columns = Math.max(1, Math.ceil(panels / Math.ceil(panels / most)) || 1);
  const panelWidth = Math.max(80, Math.floor((width - shared + spacing) / columns - spacing - own));
  const { labelFontSize, labelFontWeight } = THEME.header;
  const { params, labelExpr } = wrappedLabels('panels', titles, labelFontSize, panelWidth, labelFontWeight);
  return {
    ...spec,
    params: [...(spec.params ?? []), ...params],
    columns,
    facet: { ...spec.facet, header: { labelExpr } },
    spec: { ...spec.spec, width: panelWidth },
    config: configAt(panelWidth),
  } as TopLevelSpec;
}

/**
 * Vega keys plain objects by the data's values, so a name such as "constructor" gets an invisible mark after it.
 * An SVG file cannot hold the two code points that are no characters.
 */
function drawable(_key: string, value: unknown): unknown {
  if (typeof value === 'number' && !Number.isInteger(value)) return Number(value.toPrecision(SIGNIFICANT_DIGITS));
  if (typeof value !== 'string') return value;
  return value in Object.prototype ? `${value}\u200b` : value.replace(/[\ufffe\uffff]/g, '\ufffd');
}

/** A legend names the values of the field `series`, or else `arm`. */
function legendLayout(rows: Row[], room: number) {
  const labels = [...new Set(rows.map((row) => String(row.series ?? row.arm ?? '')))];
  const widths = labels.map((label) => textWidth(label, THEME.legend.labelFontSize) + LEGEND_SYMBOL_ROOM);
  const isOneRow = sum(widths) <= room;
  return { columns: isOneRow ? 0 : Math.max(1, Math.floor(room / Math.max(...widths))), labelLimit: room };
}
