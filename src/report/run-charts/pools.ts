import { chartOfPool, chartOfTrack } from '../../analysis/findings/chart-names.ts';
import { isSlotsOfALevel, MAIN_POOLS } from '../../analysis/findings/evidence.ts';
import { type Metric, PARTY } from '../../run/results.ts';
import type { Chart } from '../charts/chart.ts';
import { MOST_SPREADS } from './line-panels.ts';
import { meanChart, type Panel, spreadChart } from './over-days.ts';
import type { View } from './view.ts';

const MOST_PANELS = 18;
const MOST_POINTS = 4000;

/** Each chart's name, by metric. These are drawn only when the filter asks for them. */
const ON_REQUEST = { temp_hp: 'temporary-hit-points', inspiration: 'inspiration' };

function isClassResource(metric: Metric): boolean {
  return metric.kind === 'pool' && ![...MAIN_POOLS, 'resources'].includes(metric.metric) && !isSlotsOfALevel(metric);
}

/** A panel for each character. With too many arms for that, there is a panel for each arm. */
export function characterPanels({ arms }: View, metrics: Metric[], party: string): Panel[] {
  const [first] = metrics;
  if (first && arms.length > MOST_SPREADS) return arms.map((arm) => ({ title: arm.label, metric: first, arms: [arm] }));
  return metrics.map((metric) => ({ title: metric.character === PARTY ? party : metric.character, metric, arms }));
}

export function overviewChart(view: View): Chart[] {
  if (view.filter.resource) return [];
  const time = view.time('dawn');
  const pools = MAIN_POOLS.flatMap((id) => view.metric(view.subject, id) ?? []);
  const panels = pools.map((metric) => ({ title: metric.title, metric, arms: view.arms }));
  return [meanChart(view, 'overview', `What ${view.name} has left`, panels, time)];
}

/** Hit points, hit dice, slots and the rest over the days, with the spread of the trials. */
export function poolCharts(view: View): Chart[] {
  const tracks = view.plotted.metrics
    .filter(({ isTrack }) => isTrack)
    .map(({ metric }) => [metric, chartOfTrack(metric)] as const);
  const pools = MAIN_POOLS.map((id) => [id, chartOfPool(id)] as const);
  return [...new Map([...pools, ...tracks, ...Object.entries(ON_REQUEST)])].flatMap(([id, name]) => {
    const isWanted = Object.hasOwn(ON_REQUEST, id) ? view.filter.resource === id : view.concerns(id);
    const metrics = view
      .metrics(id)
      .filter(
        ({ kind, character }, _, all) =>
          kind === 'pool' || character !== PARTY || view.arms.length > MOST_SPREADS || all.length === 1,
      );
    const [first] = metrics;
    if (!isWanted || !first) return [];
    const owner =
      view.arms.length > MOST_SPREADS ? ` of ${first.character === PARTY ? 'the party' : first.character}` : '';
    const panels = characterPanels(view, metrics, 'Whole party');
    const chart = spreadChart(view, name, `${first.title}${owner}`, panels, view.time('dawn'));
    return id === 'slot_levels' ? [chart, slotsByLevel(view)] : [chart];
  });
}

function slotsByLevel(view: View): Chart {
  const { arms, characters, plotted, subject } = view;
  const levels = plotted.metrics.filter(isSlotsOfALevel);
  const own = levels.filter(({ character }) => characters.includes(character));
  const fits = own.length <= MOST_PANELS && own.length * arms.length * plotted.days.length <= MOST_POINTS;
  const panels = (fits ? own : levels.filter(({ character }) => character === subject)).map((metric) => ({
    title: `${metric.character === PARTY ? 'Party' : metric.character}, ${metric.title.replace('-level slots', ' level')}`,
    metric,
    arms,
  }));
  return spreadChart(view, 'slots-by-level', 'Spell slots of each level', panels, view.time('dawn'));
}

/** Whether more of it is ever missing than the dead took with them. */
function isEverSpent(view: View, metric: Metric): boolean {
  const dead = view.metric(metric.character, 'dead');
  return view.arms.some((arm) => {
    const deaths = dead ? view.points(arm, dead, 'dusk') : [];
    const deadOn = new Map(deaths.map(({ x, point: [chance] }) => [x, chance]));
    return view
      .points(arm, metric, 'dusk')
      .some(({ x, point: [mean], full }) => mean / full + (deadOn.get(x) ?? 0) < 0.99);
  });
}

/** Most have a use or two, of which a median says little. */
export function classResourceChart(view: View): Chart[] {
  const { arms, characters, plotted } = view;
  const all = plotted.metrics.filter(
    (metric) =>
      isClassResource(metric) &&
      characters.includes(metric.character) &&
      (view.filter.resource ? view.concerns(metric.metric) : isEverSpent(view, metric)),
  );
  const most = Math.min(MOST_PANELS, Math.ceil(MOST_POINTS / arms.length / plotted.days.length));
  const panels = all.slice(0, most).map((metric) => ({ title: `${metric.character}, ${metric.title}`, metric, arms }));
  if (panels.length === 0) return [];
  const chart = meanChart(view, 'class-resources', 'Class resources left', panels, view.time('dusk'));
  const cut = all.length > most ? ` These are the first ${most} of ${all.length}.` : '';
  return [{ ...chart, caption: chart.caption + cut }];
}
