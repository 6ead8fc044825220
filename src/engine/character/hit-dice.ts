import { Pool, type Source } from '../ledger.ts';
import { HitDieRoll } from '../plan.ts';
import type { Trial } from '../trial.ts';
import { recordGain, recordLoss, writeRoll } from './bookkeeping.ts';
import type { Hero } from './hero.ts';
import { Ability } from './hero-plan.ts';
import { heal } from './hit-points.ts';

/** The size of die that the player would spend next, as a place in their list. They must have one left. */
function nextSize(hero: Hero): number {
  const last = hero.hitDice.length - 1;
  if (last === 0) return 0;
  const step = hero.plan.policy.spendsSmallestFirst ? -1 : 1;
  let size = step > 0 ? 0 : last;
  while (hero.hitDice[size] === 0) size += step;
  return size;
}

export function spendHitDie(trial: Trial, hero: Hero, source: Source): void {
  const { hitDieRoll, hitDieHealsAtLeast } = trial.plan.rules;
  const { standing } = hero;
  const size = nextSize(hero);
  const sides = hero.plan.hitDieSides[size]!;
  hero.hitDice[size]!--;
  hero.hitDiceLeft--;

  let face = hitDieRoll === HitDieRoll.Maximum ? sides : hero.hitDiceLuck.die(sides);
  if (hitDieRoll === HitDieRoll.Advantage) face = Math.max(face, hero.hitDiceLuck.die(sides));
  const total = face + standing.modifiers[Ability.Con]!;
  if (trial.journal !== null) writeHitDie(trial, hero, sides, total);
  recordLoss(trial, hero, source, Pool.HitDice, 1, hero.hitDiceLeft);
  const healing = Math.max(hitDieHealsAtLeast, total) * standing.hitDiceHealingTimes;
  heal(trial, hero, standing.hitDiceHalved ? healing >> 1 : healing, source);
}

function writeHitDie(trial: Trial, hero: Hero, sides: number, total: number): void {
  const con = hero.standing.modifiers[Ability.Con]!;
  writeRoll(trial, hero.name, 'hit die', `1d${sides}${con > 0 ? '+' : ''}${con || ''}`, total);
}

/** About what the next hit die would heal. */
export function averageHealing(trial: Trial, hero: Hero): number {
  const { standing } = hero;
  const { hitDieRoll } = trial.plan.rules;
  const sides = hero.plan.hitDieSides[hero.hitDiceLeft > 0 ? nextSize(hero) : 0] ?? 0;
  let face = (sides + 2) >> 1;
  if (hitDieRoll !== HitDieRoll.Normal) face = hitDieRoll === HitDieRoll.Maximum ? sides : ((2 * sides + 3) / 3) | 0;
  const healing = (face + standing.modifiers[Ability.Con]!) * standing.hitDiceHealingTimes;
  return Math.max(1, standing.hitDiceHalved ? healing >> 1 : healing);
}

/** The largest return first. */
export function regainHitDice(trial: Trial, hero: Hero, allowed: number, source: Source): number {
  let gained = 0;
  for (let size = 0; size < hero.hitDice.length; size++) {
    const back = Math.min(allowed - gained, hero.plan.hitDice[size]! - hero.hitDice[size]!);
    hero.hitDice[size]! += back;
    gained += back;
  }
  hero.hitDiceLeft += gained;
  recordGain(trial, hero, source, Pool.HitDice, gained, allowed - gained, hero.hitDiceLeft);
  return gained;
}
