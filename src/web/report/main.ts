import type { PageData } from '../../report/document/page.ts';
import type { Plotted } from '../../report/run-charts/plotted.ts';
import { runCharts } from '../../report/run-charts/run-charts.ts';
import type { ChartFilter } from '../../report/run-charts/view.ts';
import { drawChart } from './draw.ts';
import { filterBar } from './filters.ts';
import { Gallery } from './gallery.ts';

const { charts, plotted }: PageData = JSON.parse(document.getElementById('data')?.textContent ?? '');
const main = document.querySelector('main') as HTMLElement;
const figureNamed = (name = '') => main.querySelector(`[data-chart="${name}"]`);

/** Puts the filters above the run's charts, and returns what draws those charts again. */
function addFilters(plotted: Plotted): () => void {
  const section = figureNamed(runCharts(plotted)[0]?.name)?.parentElement as HTMLElement;
  const holder = Object.assign(document.createElement('div'), { className: 'gallery' });
  const gallery = new Gallery(holder);
  let filter: ChartFilter = {};
  const draw = () => void gallery.show(runCharts(plotted, filter));
  const bar = filterBar(plotted, (chosen) => {
    filter = chosen;
    draw();
  });
  holder.append(...section.querySelectorAll('figure'));
  section.append(bar, holder);
  return draw;
}

const drawFiltered = plotted && addFilters(plotted);
let width = 0;
new ResizeObserver(() => {
  if (main.clientWidth === width) return;
  width = main.clientWidth;
  // Drawing changes the page's height, which must not happen inside the observer's own turn.
  setTimeout(() => {
    drawFiltered?.();
    for (const chart of charts) void drawChart(figureNamed(chart.name)?.lastElementChild as HTMLElement, chart, width);
  });
}).observe(main);
