import { Food } from '../plan.ts';
import { useAnySupply } from '../supplies.ts';
import type { Trial } from '../trial.ts';
import { exhaust } from './exhaustion.ts';
import type { Hero } from './hero.ts';

/** A ration is eaten only when it comes to matter, since a meal cooked that evening may spare it. */
export function isFed(trial: Trial, hero: Hero): boolean {
  const { food, number } = trial.day;
  if (food === Food.Plenty || hero.lastFed === number || hero.plan.daysWithoutFood < 0) return true;
  if (food === Food.Rations && useAnySupply(trial, trial.foods)) hero.lastFed = number;
  return hero.lastFed === number;
}

export function runHungerToDawn(trial: Trial, hero: Hero): void {
  const daysHungry = trial.day.number - Math.max(hero.lastFed, trial.lastDayOfPlenty);
  if (!isFed(trial, hero) && daysHungry > hero.plan.daysWithoutFood) exhaust(trial, hero, 1, trial.plan.sources.hunger);
}
