import { isSlotsOfALevel } from '../../analysis/findings/evidence.ts';
import { either } from '../../game/names.ts';
import type { Chart } from '../charts/chart.ts';
import { rowsOf } from '../charts/fit.ts';
import { titleUnder } from '../charts/labels.ts';
import { expeditionCharts } from './expeditions.ts';
import { fightCharts } from './fights.ts';
import type { Plotted } from './plotted.ts';
import { classResourceChart, overviewChart, poolCharts } from './pools.ts';
import { menuChart, recoveryCharts } from './recovery.ts';
import { riskCharts } from './risks.ts';
import { sensitivityChart } from './sensitivity.ts';
import { type ChartFilter, View } from './view.ts';
import { withinDayCharts } from './within-days.ts';

const CHARTS = [
  expeditionCharts,
  overviewChart,
  sensitivityChart,
  riskCharts,
  poolCharts,
  classResourceChart,
  withinDayCharts,
  recoveryCharts,
  menuChart,
  fightCharts,
];

/** The charts of a run, in reading order. A chart that would have nothing in it is left out. */
export function runCharts(plotted: Plotted, filter: ChartFilter = {}): Chart[] {
  const view = new View(plotted, filter);
  if (view.arms.length === 0) return [];
  // A finding is of the whole run, and might not be true of a part.
  const isWhole = view.arms.length === plotted.arms.length && !filter.character && !filter.checkpoint;
  return CHARTS.flatMap((charts) => charts(view))
    .filter((chart) => rowsOf(chart.spec).length > 0)
    .map((chart) => {
      const found = plotted.asides.filter((aside) => isWhole && aside.chart === chart.name).map(({ text }) => text);
      return { ...chart, title: titleUnder(chart.title, view.arms), caption: [chart.caption, ...found].join(' ') };
    });
}

/** What to tell a reader whose filter leaves no chart. */
export function whyNoCharts(plotted: Plotted, filter: ChartFilter): string {
  const view = new View(plotted, filter);
  if (view.arms.length === 0) return 'No rule set is ticked. Tick one to see its charts.';
  const [, resource] = resourcesOf(plotted).find(([id]) => id === filter.resource) ?? [];
  const under = view.arms.length < plotted.arms.length ? ` under ${either([...new Set(filter.rules)])}` : '';
  return `There is no chart of “${resource}” for ${view.name}${under}. Choose another character or resource.`;
}

/** What a filter's `resource` can be, with its title. */
export function resourcesOf({ metrics }: Plotted): [id: string, title: string][] {
  const titles = metrics
    .filter((metric) => !isSlotsOfALevel(metric) && !['dead', 'progress'].includes(metric.metric))
    .map(({ metric, title, kind }): [string, string] => [
      metric,
      kind !== 'chance' ? title : metric === 'ever_died' ? 'Deaths' : 'Dropping to 0 hit points',
    ]);
  return [...new Map(titles)];
}
