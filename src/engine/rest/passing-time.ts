import { type Hero, Life } from '../character/hero.ts';
import { heal } from '../character/hit-points.ts';
import type { Trial } from '../trial.ts';
import { chooseRest } from './choose-rest.ts';
import { beginRest, finishRest } from './take-rest.ts';

/** Starts the best rest that the time left allows, if it is better than any finished in this pause. */
export function tryToRest(trial: Trial, hero: Hero, hopedFor: number): void {
  const { place, time, now } = trial.pause;
  const rest = chooseRest(trial, hero, place, time - now, hero.resting.bestFinished, hopedFor);
  if (rest) beginRest(trial, hero, rest);
}

/** Lets the pause run on. Each rest pays out the moment that it is complete, and the stable wake when their hours are up. */
export function passTime(trial: Trial, until: number): void {
  const { pause, heroes } = trial;
  while (pause.now < until) {
    let next = until;
    for (let index = 0; index < heroes.length; index++) {
      const hero = heroes[index]!;
      if (isRunning(hero)) next = Math.min(next, hero.resting.endsAt);
      if (isComingTo(hero)) next = Math.min(next, pause.now + hero.wakesIn);
    }
    const minutes = next - pause.now;
    pause.now = next;
    trial.clock += minutes;
    trial.journal?.push({ kind: 'time', at: next });
    for (let index = 0; index < heroes.length; index++) {
      const hero = heroes[index]!;
      const wasComingTo = isComingTo(hero);
      // A rest that ends just as its taker wakes was spent wholly at 0 hit points, and so pays out first.
      if (isRunning(hero) && hero.resting.endsAt === next) complete(trial, hero);
      if (wasComingTo && hero.life === Life.Stable && countDownToWaking(trial, hero, minutes)) reconsider(trial, hero);
    }
  }
}

function isRunning({ resting }: Hero): boolean {
  return resting.rest !== null && resting.stillNeeded < 0;
}

function isComingTo(hero: Hero): boolean {
  if (hero.life !== Life.Stable) return false;
  const { rest, startedAtZeroHp } = hero.resting;
  return !(rest?.atZeroHp && startedAtZeroHp && !rest.atZeroHp.wakes);
}

/** Returns whether a stable character has now woken. */
export function countDownToWaking(trial: Trial, hero: Hero, minutes: number): boolean {
  hero.wakesIn -= minutes;
  if (hero.wakesIn > 0) return false;
  heal(trial, hero, 1, trial.plan.sources.waking);
  return true;
}

function complete(trial: Trial, hero: Hero): void {
  const { resting } = hero;
  const rest = resting.rest!;
  resting.rest = null;
  resting.preparedFor = null;
  resting.bestFinished = rest.rank;
  finishRest(trial, hero, rest, resting.startedAtZeroHp);
  if (rest.rank > 0 && hero.life !== Life.Dead && !trial.pause.interrupted) tryToRest(trial, hero, 0);
}

/**
 * One who wakes may start any rest in the time left, even one already had at 0 hit points. A rest under way is given
 * up only for a better one that would not fit after it.
 */
function reconsider(trial: Trial, hero: Hero): void {
  const { place, time, now, interrupted } = trial.pause;
  const { rest, endsAt } = hero.resting;
  hero.resting.bestFinished = hero.plan.rests.length;
  if (interrupted) return;
  if (!rest) {
    tryToRest(trial, hero, time);
    return;
  }
  const better = chooseRest(trial, hero, place, time - now, rest.rank + (rest.atZeroHp ? 1 : 0), 0);
  if (better && (better === rest || endsAt + better.length > time)) beginRest(trial, hero, better);
}
