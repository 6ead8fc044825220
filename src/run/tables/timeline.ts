import { type Step, StepKind } from '../../engine/plan.ts';
import { Strain } from '../../engine/rest/rest-plan.ts';
import type { Tally } from '../../stats/tally.ts';
import { type Layout, TIMELINE } from '../layout.ts';
import { type ArmName, PARTY, type TimelineRow } from '../results.ts';

function kindOf(step: Step): TimelineRow['kind'] {
  if (step.kind === StepKind.Pause) return step.what.isNight ? 'night' : 'pause';
  if (step.kind === StepKind.FreeMinutes) return 'free_minutes';
  return step.strain & (Strain.Fight | Strain.Damage) ? 'harm' : 'other';
}

export function tabulateTimeline(layout: Layout, tally: Tally, arm: number, name: ArmName): TimelineRow[] {
  const { days, heroes } = layout.arms[arm]!.plan;
  const { metrics } = TIMELINE;
  const trials = Math.min(tally.trials, TIMELINE.trials);
  const rows: TimelineRow[] = [];
  let at = layout.sumsAt[arm]!.timeline;
  for (const { number: day, beforeDusk, afterDusk } of days.slice(0, layout.timelineDays)) {
    const moments = [...beforeDusk, ...afterDusk].map((step) => ({ kind: kindOf(step), event: step.title }));
    for (const [step, moment] of [{ kind: 'dawn', event: 'dawn' } as const, ...moments].entries()) {
      for (const [place, metric] of metrics.entries()) {
        const sums = heroes.map((_, index) => tally.sums[at + index * metrics.length + place]!);
        const row = (character: string, sum: number) => ({
          ...name,
          day,
          step,
          ...moment,
          character,
          metric,
          mean: sum / trials,
        });
        rows.push(...heroes.map((hero, index) => row(hero.name, sums[index]!)));
        rows.push(
          row(
            PARTY,
            sums.reduce((total, sum) => total + sum, 0),
          ),
        );
      }
      at += heroes.length * metrics.length;
    }
  }
  return rows;
}
