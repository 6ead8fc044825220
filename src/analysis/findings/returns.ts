import { either } from '../../game/names.ts';
import type { Arm } from '../../run/results.ts';
import { chanceInterval } from '../../stats/intervals.ts';
import { around, claimOf, type RunFinding } from './claim.ts';
import { type Evidence, ranked } from './evidence.ts';
import { armName, shareInterval } from './phrases.ts';
import { roughly } from './wording.ts';

const LEAST_CHANCE = 0.005;

const madeGoodIn = (evidence: Evidence, arm: Arm) =>
  (evidence.ending(arm, 'ever_died')?.mean ?? 0) - (evidence.ending(arm, 'dead')?.mean ?? 0);

/** How often a town makes good every death. */
export function findReturns(evidence: Evidence): RunFinding[] {
  const { arms, results } = evidence;
  const madeGood = (arm: Arm) => madeGoodIn(evidence, arm);
  const [arm] = ranked(arms, madeGood);
  if (!arm || madeGood(arm) < LEAST_CHANCE) return [];

  const shared = results.scenario.policies.find(({ name }) => name === arm.policy)?.policy.when_dead;
  const fates = results.scenario.party.map(({ policy }) => policy.when_dead ?? shared);
  const back = either(['raised', 'replaced'].filter((fate) => fates.some((each) => each === fate)));
  const dead = evidence.ending(arm, 'dead')?.mean ?? 0;
  const left = dead > 0 ? `In another ${roughly(dead)}, someone is` : 'Nobody is ever';
  const chance = { trials: results.trials, mean: madeGood(arm), spread: 0 };
  const [ci_low, ci_high] = chanceInterval(chance);
  return [
    {
      topic: 'Back from the dead',
      text: `Under ${armName(arm)}, the party has deaths but ends whole in ${roughly(madeGood(arm))} of adventures, its dead ${back} in town. ${left} still dead at the end.`,
      interval: shareInterval({ ...chance, ci_low, ci_high }),
      claim: claimOf(evidence, arm, {
        what: 'that chance',
        unit: 'share',
        measure: (there, own) => around(madeGoodIn(there, own), 0),
      }),
      size: madeGood(arm),
    },
  ];
}
