import { sumBy } from 'es-toolkit/math';
import { listed } from '../../../game/names.ts';
import type { Arm } from '../../../run/results.ts';
import { timingOf } from '../../timing.ts';
import type { RunFinding } from '../claim.ts';
import { contrast } from '../contrast.ts';
import type { Evidence } from '../evidence.ts';
import { armName, roughInterval } from '../phrases.ts';
import { counted, figure } from '../wording.ts';

const LEAST_HOURS = 0.5;
const LEAST_TRIPS = 0.05;

export const USES_OF_TIME = ['adventuring', 'resting', 'traveling'] as const;

/** How the hours of an expedition are divided. */
export function findTimeSpent(evidence: Evidence): RunFinding[] {
  const { arms, baseline, results } = evidence;
  const hours = (arm: Arm, use: (typeof USES_OF_TIME)[number]) => timingOf(evidence, arm).total(`hours_${use}`);
  const inAll = (arm: Arm) => sumBy(USES_OF_TIME, (use) => hours(arm, use));
  if (arms.every((arm) => inAll(arm) - hours(arm, 'adventuring') < LEAST_HOURS)) return [];

  const spends = (arm: Arm) => {
    const parts = USES_OF_TIME.filter((use) => use === 'adventuring' || hours(arm, use) >= LEAST_HOURS).map(
      (use, at) => {
        const amount = hours(arm, use) < 10 ? hours(arm, use) : Math.round(hours(arm, use));
        return `${at === 0 ? counted(amount, 'hour') : figure(amount)} ${use}`;
      },
    );
    const trips = timingOf(evidence, arm).total('trips_to_haven');
    return `spends ${listed(parts)}${trips >= LEAST_TRIPS ? `, with ${counted(trips, 'trip')} to the haven` : ''}`;
  };
  const resting = hours(baseline, 'resting') / (inAll(baseline) || 1);
  return [
    {
      topic: 'Where the time goes',
      text: contrast(arms, spends, inAll).text,
      interval: `Resting’s share under ${armName(baseline)} is ${roughInterval(resting, results.trials)}`,
      chart: 'time-spent',
      isAside: true,
      size: 0,
    },
  ];
}
