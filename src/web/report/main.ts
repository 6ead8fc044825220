import type { PageData } from '../../report/document/page.ts';
import { drawChart } from './draw.ts';

const { charts }: PageData = JSON.parse(document.getElementById('data')?.textContent ?? '');
const width = document.querySelector('main')?.clientWidth;
for (const chart of charts) {
  const element = document.querySelector<HTMLElement>(`[data-chart="${chart.name}"] .chart`);
  if (element) void drawChart(element, chart, width);
}
