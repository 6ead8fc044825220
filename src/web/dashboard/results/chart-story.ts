import type { Plotted } from '../../../report/run-charts/plotted.ts';
import { type ChartFilter, View } from '../../../report/run-charts/view.ts';
import { PARTY } from '../../../run/results.ts';
import type { Mishap } from '../tasks/story.ts';
import type { Target } from '../workers/painter.ts';

/** Which trial to tell. */
export interface Wish {
  /** An arm's label. */
  readonly arm?: string | undefined;
  readonly trial: 'median' | 'worst' | 'first_death' | number | Mishap;
  readonly day?: number | undefined;
}

const RISKS: Record<string, Mishap['metric']> = { died: 'ever_died', dropped: 'ever_down' };

/**
 * The story behind a mark of a chart, or behind as much of the chart as the filter leaves. A chart of risks leads to a
 * trial in which it went wrong, and any other to a typical one on the day pointed at.
 */
export function storyBehind(chart: string, plotted: Plotted, filter: ChartFilter, target?: Target): Wish {
  const view = new View(plotted, filter);
  const pointedArm = view.arms.find(({ label }) => label === target?.arm);
  const risk = RISKS[chart];
  if (!risk) {
    const names = [target?.arm, target?.panel];
    const facts = Object.values(target?.tooltip ?? {}).filter((value) => !names.includes(value));
    const [, dawn, day] = /(dawn of )?day (\d+)/i.exec(facts.join(' ')) ?? [];
    // What is left at a dawn is the work of the day before.
    const told = day ? Math.max(1, Number(day) - (dawn ? 1 : 0)) : filter.day;
    return { arm: (pointedArm ?? view.arms.at(-1))?.label, trial: 'median', day: told };
  }
  const character = view.characters.find((name) => name === target?.panel) ?? view.subject;
  const chances = view.arms.map(({ label }) => chanceOf({ character, metric: risk }, plotted, label));
  const arm = (pointedArm ?? view.arms[chances.lastIndexOf(Math.max(...chances))])?.label;
  if (character === PARTY) return { arm, trial: risk === 'ever_died' ? 'first_death' : 'worst' };
  return { arm, trial: { character, metric: risk } };
}

/** By the last dawn, under the arm of this label. */
export function chanceOf({ character, metric }: Mishap, plotted: Plotted, label: string): number {
  const view = new View(plotted, {});
  const [arm, risk] = [view.arms.find((each) => each.label === label), view.metric(character, metric)];
  return (arm && risk && view.points(arm, risk, 'dawn').at(-1)?.point[0]) ?? 0;
}
