import { sumBy } from 'es-toolkit/math';
import { listed } from '../../../game/names.ts';
import type { Arm } from '../../../run/results.ts';
import { isLoneExpedition, timingOf } from '../../timing.ts';
import type { RunFinding } from '../claim.ts';
import { contrast } from '../contrast.ts';
import type { Evidence } from '../evidence.ts';
import { untallied } from '../phrases.ts';
import { counted } from '../wording.ts';

const LEAST_TAKEN = 0.05;

/** How many rests of each kind the party takes. Its chart has the fights between them. */
export function findStops(evidence: Evidence): RunFinding[] {
  const { arms, results } = evidence;
  const restsOf = (arm: Arm) => timingOf(evidence, arm).rests.filter(({ taken }) => taken >= LEAST_TAKEN);
  // The days taken have told of the long rests.
  const takesOthers = (arm: Arm) => restsOf(arm).some(({ rest }) => rest !== timingOf(evidence, arm).longRest?.rest);
  if (!arms.some(takesOthers)) return [];

  const stops = (arm: Arm) => {
    const rests = restsOf(arm);
    if (rests.length === 0) return 'hardly rests at all';
    return `takes ${listed(rests.map(({ rest, taken }) => counted(taken, rest)))}`;
  };
  const { text } = contrast(arms, stops, (arm) => sumBy(restsOf(arm), ({ taken }) => taken));
  const scope = isLoneExpedition(evidence) ? '' : ' That is over all its expeditions.';
  const hasFights = arms.some((arm) => timingOf(evidence, arm).total('fights') > 0);
  return [
    {
      topic: hasFights ? 'Fights between rests' : 'Rests taken',
      text: text + scope,
      interval: untallied(results.trials),
      chart: hasFights ? 'fights-between-rests' : undefined,
      isAside: true,
      size: 0,
    },
  ];
}
