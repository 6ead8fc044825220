import { Pool, type Source } from '../ledger.ts';
import type { Trial } from '../trial.ts';
import { recordGain, recordLoss } from './bookkeeping.ts';
import { type Hero, Life } from './hero.ts';
import { die } from './life.ts';
import { reassess } from './reassess.ts';

export function exhaust(trial: Trial, hero: Hero, levels: number, source: Source): void {
  if (levels === 0 || hero.life === Life.Dead) return;
  const { exhaustionKillsAt } = trial.plan.edition;
  const suffered = Math.min(levels, exhaustionKillsAt - hero.exhaustion);
  hero.exhaustion += suffered;
  recordLoss(trial, hero, source, Pool.Exhaustion, suffered, hero.exhaustion);
  reassess(trial, hero);
  if (hero.exhaustion === exhaustionKillsAt) die(trial, hero);
}

export function easeExhaustion(trial: Trial, hero: Hero, levels: number, source: Source): number {
  const eased = Math.min(levels, hero.exhaustion);
  if (eased === 0) return 0;
  hero.exhaustion -= eased;
  recordGain(trial, hero, source, Pool.Exhaustion, eased, 0, hero.exhaustion);
  reassess(trial, hero);
  return eased;
}
