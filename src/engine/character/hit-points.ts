import { refuseToDrop } from '../features/reactions.ts';
import { Daily, Pool, type Source } from '../ledger.ts';
import type { Trial } from '../trial.ts';
import { recordGain, recordLoss } from './bookkeeping.ts';
import { exhaust } from './exhaustion.ts';
import { type Hero, Life } from './hero.ts';
import { die, setLife, startDying } from './life.ts';

/** Damages a conscious character. */
export function harm(trial: Trial, hero: Hero, damage: number, source: Source): void {
  if (damage <= 0) return;
  const through = hero.tempHp > 0 ? absorb(trial, hero, damage, source) : damage;
  if (through === 0) return;
  const lost = through < hero.hp ? through : hero.hp - keptFrom(trial, hero, through);
  wound(trial, hero, lost, source);
  if (hero.hp === 0) drop(trial, hero, through - lost);
}

/** Takes hit points that the character has. */
export function wound(trial: Trial, hero: Hero, lost: number, source: Source): void {
  hero.ledger[trial.day.at + Daily.DamageTaken]! += lost;
  hero.hurtAt = trial.clock;
  trial.injuries++;
  hero.hp -= lost;
  recordLoss(trial, hero, source, Pool.Hp, lost, hero.hp);
}

/** What a feature keeps of the hit points of one who would drop. Nothing helps against damage that kills outright. */
function keptFrom(trial: Trial, hero: Hero, damage: number): number {
  return damage - hero.hp < hero.maxHp ? Math.min(hero.hp, refuseToDrop(trial, hero)) : 0;
}

function absorb(trial: Trial, hero: Hero, damage: number, source: Source): number {
  const absorbed = Math.min(damage, hero.tempHp);
  hero.ledger[trial.day.at + Daily.DamageTaken]! += absorbed;
  hero.tempHp -= absorbed;
  recordLoss(trial, hero, source, Pool.TempHp, absorbed, hero.tempHp);
  return damage - absorbed;
}

function drop(trial: Trial, hero: Hero, leftover: number): void {
  if (leftover >= hero.maxHp) die(trial, hero);
  else startDying(trial, hero);
  exhaust(trial, hero, trial.plan.rules.exhaustionOnDropping, trial.plan.sources.dropping);
}

/** Heals a living character up to their maximum, and returns what they gained. */
export function heal(trial: Trial, hero: Hero, amount: number, source: Source): number {
  const gained = Math.min(amount, hero.maxHp - hero.hp);
  hero.hp += gained;
  recordGain(trial, hero, source, Pool.Hp, gained, amount - gained, hero.hp);
  if (hero.life !== Life.Conscious && gained > 0) setLife(trial, hero, Life.Conscious);
  return gained;
}

/** Temporary hit points do not stack. A player keeps the higher, or those that will outlast the night. */
export function giveTempHp(trial: Trial, hero: Hero, offered: number, lasting: boolean, source: Source): number {
  const amount = Math.min(offered, hero.plan.mostTempHp);
  const outlasts = lasting && !hero.tempHpLasts && amount > 0;
  const old = hero.tempHp;
  if (amount > old || outlasts) {
    hero.tempHp = amount;
    hero.tempHpLasts = lasting;
  }
  const gained = Math.max(0, hero.tempHp - old);
  recordGain(trial, hero, source, Pool.TempHp, gained, amount - gained, hero.tempHp);
  if (hero.tempHp < old) recordLoss(trial, hero, source, Pool.TempHp, old - hero.tempHp, hero.tempHp);
  return gained;
}

export function endTempHp(trial: Trial, hero: Hero, source: Source): void {
  if (hero.tempHp === 0 || hero.tempHpLasts) return;
  recordLoss(trial, hero, source, Pool.TempHp, hero.tempHp, 0);
  hero.tempHp = 0;
}
