import type { Trial } from '../trial.ts';
import type { Hero } from './hero.ts';
import type { Gear } from './hero-plan.ts';
import { reassess } from './reassess.ts';

export function breakGear(trial: Trial, hero: Hero, gear: Gear): void {
  if (!hero.plan.carries[gear] || hero.broken[gear]) return;
  const spared = hero.keptUpUntil[gear]! >= trial.day.number;
  hero.keptUpUntil[gear] = 0;
  hero.broken[gear] = spared ? 0 : 1;
  trial.journal?.push({ kind: 'gear', who: hero.name, gear, now: spared ? 'spared' : 'broken' });
  reassess(trial, hero);
}

export function mendGear(trial: Trial, hero: Hero, gear: Gear): void {
  if (!hero.broken[gear]) return;
  hero.broken[gear] = 0;
  trial.journal?.push({ kind: 'gear', who: hero.name, gear, now: 'mended' });
  reassess(trial, hero);
}
