import { listed } from '../../game/names.ts';
import type { Nights } from '../../run/follow-up.ts';
import type { Arm } from '../../run/results.ts';
import { STAY_IN_TOWN } from '../../run/stay-in-town.ts';
import { between, type Claim, claimOf, gapClaimOf, type RunFinding } from './claim.ts';
import { type Evidence, POOL_WEIGHT, ranked } from './evidence.ts';
import { armNames, isClear } from './phrases.ts';
import { counted, percent } from './wording.ts';

export const NIGHTS_TO_RECOVER = 'Nights to recover';

/** So many nights count as much as a pool that is wholly empty. */
const A_LONG_STAY = 20;

export function nightsUnder({ results }: Evidence, arm: Arm): Nights | undefined {
  return results.followUp?.nights[results.arms.indexOf(arm)] ?? undefined;
}

/** Such as "3", "3 to 5" where the trials cannot tell, or "over 21". */
export function nightsInFigures({ low, high }: Nights): string {
  const told = (nights: number) => (nights > STAY_IN_TOWN.days ? `over ${STAY_IN_TOWN.days}` : String(nights));
  return low === high ? told(low) : `${low} ${high === low + 1 ? 'or' : 'to'} ${told(high)}`;
}

const inNights = (nights: Nights) => `${nightsInFigures(nights)} ${nights.high === 1 ? 'night' : 'nights'}`;

const median: Claim['measure'] = (evidence, arm) => {
  const nights = nightsUnder(evidence, arm);
  return nights && { mean: nights.median, ci_low: nights.low, ci_high: nights.high };
};

/** How many nights the party needs to get over the adventure. */
export function findNightsToRecover(evidence: Evidence): RunFinding[] {
  const { arms } = evidence;
  const stays = arms.flatMap((arm) => {
    const nights = nightsUnder(evidence, arm);
    return nights ? [{ arm, nights }] : [];
  });
  const [longest] = ranked(stays, ({ nights }) => nights.median);
  if (!longest || longest.nights.low < 2) return [];
  // A night or two under every arm is left to the table.
  if (stays.length > 1 && longest.nights.low === 2 && stays.every(({ nights }) => nights.high >= 2)) return [];

  const byLength = new Map<string, Arm[]>();
  for (const { arm, nights } of ranked(stays, ({ nights }) => nights.median))
    byLength.set(inNights(nights), [...(byLength.get(inNights(nights)) ?? []), arm]);
  const [slowest, ...others] = [...byLength];
  const beside = others.map(([length, same]) => `${length} under ${armNames(same)}`);
  const { arm, nights } = longest;
  const fit = `${percent(STAY_IN_TOWN.enough)} of their hit points, hit dice and slots`;
  const shortest = others.length > 0 ? Math.min(...stays.map((stay) => stay.nights.median)) : 1;
  return [
    {
      topic: NIGHTS_TO_RECOVER,
      text: `Under ${armNames(slowest?.[1] ?? [])}, the party typically needs ${inNights(nights)} to recover from its last day${beside.length > 0 ? `, against ${listed(beside.slice(-3))}` : ''}. That means resting in town until every survivor is free of exhaustion and has ${fit}.`,
      interval: `The median of ${counted(nights.trials, 'trial')}, told as a range unless it is 99% sure.`,
      claim: claimAbout(evidence, arm),
      // It is not measured at other tables, as the first findings of a run with fights are.
      isAside: evidence.results.fights.length > 0,
      size: Math.min(1, Math.max(0.5, nights.median - shortest) / A_LONG_STAY) * POOL_WEIGHT,
    },
  ];
}

function claimAbout(evidence: Evidence, arm: Arm): Claim {
  const gap: Claim['measure'] = (there, rival) => {
    const [own, base] = [median(there, rival), median(there, there.baseline)];
    return own && base && between(own, base);
  };
  const here = gap(evidence, arm);
  return here && isClear(here)
    ? gapClaimOf(evidence, arm, gap, 'night')
    : claimOf(evidence, arm, { what: 'the stay', unit: 'night', measure: median });
}
