import { Food } from '../plan.ts';
import { useAnySupply } from '../supplies.ts';
import type { Trial } from '../trial.ts';
import { exhaust } from './exhaustion.ts';
import type { Hero } from './hero.ts';

/** A ration is eaten only when it comes to matter, since a meal cooked that evening may spare it. */
export function isFed(trial: Trial, hero: Hero): boolean {
  hero.fed ||= hero.plan.daysWithoutFood < 0 || (trial.day.food === Food.Rations && useAnySupply(trial, trial.foods));
  return hero.fed;
}

export function runHungerToDawn(trial: Trial, hero: Hero): void {
  if (isFed(trial, hero)) hero.daysHungry = 0;
  else if (++hero.daysHungry > hero.plan.daysWithoutFood) exhaust(trial, hero, 1, trial.plan.sources.hunger);
}
