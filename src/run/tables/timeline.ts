import { sumBy } from 'es-toolkit/math';
import { Strain } from '../../engine/plan/world-plan.ts';
import type { Step } from '../../engine/state/trial.ts';
import { describeNewLevels } from '../../mechanics/events/level-up.ts';
import { countsForParty, TIMELINE_METRICS } from '../../mechanics/metrics.ts';
import { eventsIn } from '../../scenario/contents.ts';
import type { Tally } from '../../stats/tally.ts';
import { type Layout, TIMELINE } from '../layout.ts';
import { type ArmName, PARTY, type TimelineRow } from '../results.ts';
import { tableOf } from './on-demand.ts';

function kindOf({ happening: { scene, strain } }: Step): TimelineRow['kind'] {
  if (scene === 'night' || scene === 'pause' || scene === 'free_minutes') return scene;
  return strain & (Strain.Fight | Strain.Damage) ? 'harm' : 'other';
}

/** It runs through arms, then moments, then metrics, then the characters and the party. */
export function tabulateTimeline(layout: Layout, { sums, trials }: Tally, arms: readonly ArmName[]): TimelineRow[] {
  const metrics = TIMELINE_METRICS.map(({ id }) => id);
  const { heroes } = layout.arms[0]!.plan;
  const plans = layout.arms.map(({ plan }) => plan);
  const counted = TIMELINE_METRICS.map((metric) =>
    [...heroes.keys()].filter((hero) => countsForParty(metric, hero, plans)),
  );
  const sampled = Math.min(trials, TIMELINE.trials);
  const moments = arms.flatMap((name, arm) =>
    momentsOf(layout, arm).map((moment, at) => ({
      name,
      moment,
      start: layout.sumsAt[arm]!.timeline + at * heroes.length * metrics.length,
    })),
  );
  const rowsInAMetric = heroes.length + 1;
  const rowsInAMoment = metrics.length * rowsInAMetric;
  return tableOf(moments.length * rowsInAMoment, (row) => {
    const { name, moment, start } = moments[Math.floor(row / rowsInAMoment)]!;
    const place = Math.floor((row % rowsInAMoment) / rowsInAMetric);
    const who = row % rowsInAMetric;
    const sumOf = (hero: number) => sums[start + place * heroes.length + hero]!;
    const sum = who < heroes.length ? sumOf(who) : sumBy(counted[place]!, sumOf);
    const { rules, policy } = name;
    const { day, step, kind, event } = moment;
    const character = heroes[who]?.name ?? PARTY;
    // Rows that are built by spreading take several times the time and the memory.
    return { rules, policy, day, step, kind, event, character, metric: metrics[place]!, mean: sum / sampled };
  });
}

function momentsOf(layout: Layout, arm: number): Pick<TimelineRow, 'day' | 'step' | 'kind' | 'event'>[] {
  const newLevels = new Set(
    eventsIn(layout.job.scenario.days).flatMap((event) =>
      event.kind === 'level_up' ? (event.name ?? describeNewLevels(event.levels)) : [],
    ),
  );
  return layout.arms[arm]!.plan.days.slice(0, layout.timelineDays).flatMap((day, passed) => [
    { day: passed + 1, step: 0, kind: 'dawn', event: 'dawn' } as const,
    ...(day.kind === 'day' ? [...day.beforeDusk, ...day.afterDusk] : []).map((step, at) => ({
      day: passed + 1,
      step: at + 1,
      kind: newLevels.has(step.title) ? ('level_up' as const) : kindOf(step),
      event: step.title,
    })),
  ]);
}
