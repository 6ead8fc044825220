import type { Arm } from '../../../run/results.ts';
import { timingOf } from '../../timing.ts';
import { around, claimOf, type RunFinding } from '../claim.ts';
import { type Evidence, ranked } from '../evidence.ts';
import { armName, roughInterval } from '../phrases.ts';
import { counted, figure, roughly } from '../wording.ts';

const LEAST_FIGHTS = 0.25;

/** The fights that stopping brings on the party. */
export function findWanderers(evidence: Evidence): RunFinding[] {
  const { arms, results } = evidence;
  const met = (arm: Arm) => timingOf(evidence, arm).total('wandering_fights');
  const [most, ...others] = ranked(arms, met);
  if (!most || met(most) < LEAST_FIGHTS) return [];

  const share = met(most) / (met(most) + timingOf(evidence, most).total('fights'));
  const fewest = others.at(-1);
  const beside = fewest ? ` Under ${armName(fewest)} they bring ${figure(met(fewest))}.` : '';
  return [
    {
      topic: 'Wandering monsters',
      text: `Under ${armName(most)}, wandering monsters bring ${counted(met(most), 'fight')} to the party’s camp, or ${roughly(share)} of its fights on expeditions.${beside}`,
      interval: roughInterval(share, results.trials),
      claim: claimOf(evidence, most, {
        what: 'their number',
        unit: 'fight',
        measure: (there, arm) => around(timingOf(there, arm).total('wandering_fights'), 0),
      }),
      size: share,
    },
  ];
}
