import { Life } from '../character/hero.ts';
import { Gear } from '../character/hero-plan.ts';
import { reassess } from '../character/reassess.ts';
import type { Trial } from '../trial.ts';

/** Watches are stood in turn from the start of the rest, so it is the last hours that go unwatched. */
export function isWatched(trial: Trial): boolean {
  let covered = 0;
  let slept = 0;
  for (const { life, resting, plan } of trial.heroes) {
    if (life !== Life.Conscious) continue;
    const { rest } = resting;
    if (!rest?.sleep) return true;
    slept = Math.max(slept, rest.length - (resting.endsAt - trial.pause.now));
    if (plan.policy.keepsWatch) covered += Math.min(rest.watch, rest.length);
  }
  return slept < covered;
}

export function catchSleepersUnarmored(trial: Trial): void {
  if (!trial.plan.rules.caughtUnarmored) return;
  for (const hero of trial.heroes) {
    if (!hero.resting.rest?.sleep || hero.plan.policy.sleepsInArmor || !hero.plan.carries[Gear.Armor]) continue;
    hero.unarmored = true;
    reassess(trial, hero);
  }
}

export function donArmor(trial: Trial): void {
  for (const hero of trial.heroes) {
    if (!hero.unarmored) continue;
    hero.unarmored = false;
    reassess(trial, hero);
  }
}
