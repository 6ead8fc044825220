import { type Hero, Life } from '../character/hero.ts';
import type { Trial } from '../trial.ts';
import { chooseRest } from './choose-rest.ts';
import { countDownToWaking } from './passing-time.ts';
import { Place, type RestPlan } from './rest-plan.ts';
import { finishRest, prepare } from './take-rest.ts';

export const FREE_MINUTES = 5;

/** The pause that follows a fight or damage. Inside an interruption it is part of that time, and of that pause. */
export function takeFreeMinutes(trial: Trial, address: number): void {
  const { heroes, pause } = trial;
  trial.hasHadTime = true;
  if (trial.plan.shortestRest <= FREE_MINUTES) {
    trial.openLuck(address);
    if (!pause.interrupted) pause.begin(FREE_MINUTES, Place.Unsafe);
    for (let index = 0; index < heroes.length; index++) {
      const hero = heroes[index]!;
      if (hero.life === Life.Dead) continue;
      const rest = chooseRest(trial, hero, Place.Unsafe, FREE_MINUTES, hero.plan.rests.length, FREE_MINUTES);
      if (rest) takeAtOnce(trial, hero, rest);
    }
  }
  if (pause.interrupted) return;
  trial.clock += FREE_MINUTES;
  if (trial.livesAt[Life.Stable] === 0) return;
  for (const hero of heroes) if (hero.life === Life.Stable) countDownToWaking(trial, hero, FREE_MINUTES);
}

/** Leaves any longer rest that is under way as it was. */
function takeAtOnce(trial: Trial, hero: Hero, rest: RestPlan): void {
  const { resting } = hero;
  const { clockAtStart, hitDiceSpent } = resting;
  resting.clockAtStart = trial.clock;
  resting.hitDiceSpent = 0;
  prepare(trial, hero, rest);
  if (hero.life !== Life.Dead) finishRest(trial, hero, rest, hero.life !== Life.Conscious);
  resting.clockAtStart = clockAtStart;
  resting.hitDiceSpent = hitDiceSpent;
}
