import embed, { type Result } from 'vega-embed';
import type { Chart } from '../../report/charts/chart.ts';
import { fitted } from '../../report/charts/fit.ts';

const ERRORS_ONLY = 1;

const drawn = new WeakMap<HTMLElement, Result>();

/** Draws a chart to fit an element, with tooltips, in place of any earlier one. It needs no eval and no inline style. */
export async function drawChart(element: HTMLElement, { spec }: Chart, width = element.clientWidth): Promise<void> {
  drawn.get(element)?.finalize();
  const result = await embed(
    element,
    { ...fitted(spec, width), background: 'transparent', padding: 2 },
    {
      renderer: 'svg',
      ast: true,
      logLevel: ERRORS_ONLY,
      actions: false,
      defaultStyle: false,
      tooltip: { disableDefaultStyle: true },
    },
  );
  drawn.set(element, result);
}
