import { passesSave } from '../character/d20.ts';
import { exhaust } from '../character/exhaustion.ts';
import { Life } from '../character/hero.ts';
import { Ability } from '../character/hero-plan.ts';
import type { Source } from '../ledger.ts';
import type { Trial } from '../trial.ts';

/** Each full hour past a day's march calls for a Constitution save, one harder than the last, against exhaustion. */
export function travel(trial: Trial, minutes: number, source: Source, address: number): void {
  const { marchAfter, marchDc } = trial.plan.edition;
  const hoursBefore = Math.max(marchAfter, (trial.traveledToday / 60) | 0);
  trial.traveledToday += minutes;
  if (!trial.pause.interrupted) trial.clock += minutes;
  trial.openLuck(address);
  for (let hour = hoursBefore + 1; 60 * hour <= trial.traveledToday; hour++) {
    for (const hero of trial.heroes) {
      if (hero.life !== Life.Conscious) continue;
      if (!passesSave(trial, hero, Ability.Con, marchDc + hour - marchAfter, source.title))
        exhaust(trial, hero, 1, source);
    }
  }
}
