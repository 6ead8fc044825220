import { rollFor } from '../character/bookkeeping.ts';
import { type Hero, Life } from '../character/hero.ts';
import { giveTempHp, heal } from '../character/hit-points.ts';
import { Daily } from '../ledger.ts';
import type { Trial } from '../trial.ts';
import type { Move } from './feature-plan.ts';

/** How much of a move's healing, or of its temporary hit points, a patient could take. */
export function roomFor(move: Move, patient: Hero): number {
  if (move.tempHp && !move.heal) return move.mends - patient.tempHp;
  return (move.upToHalf ? patient.maxHp >> 1 : patient.maxHp) - patient.hp;
}

/** The living character with the least share of their hit points, but for the bits of `passedOver` and the unhurt. */
export function mostHurt({ heroes }: Trial, passedOver: number): Hero | null {
  let found: Hero | null = null;
  for (let index = 0; index < heroes.length; index++) {
    const hero = heroes[index]!;
    if (hero.hp === hero.maxHp || hero.life === Life.Dead || passedOver & (1 << index)) continue;
    if (!found || hero.hp * found.maxHp < found.hp * hero.maxHp) found = hero;
  }
  return found;
}

/** Heals the patient, and then the most hurt of the others, as many as the move reaches. It has been paid `uses`. */
export function mend(trial: Trial, hero: Hero, move: Move, first: Hero, uses: number): void {
  const healing = move.heal ? rollFor(trial, hero, move.heal, move.title) : uses * move.healPerUse;
  const tempHp = move.tempHp ? rollFor(trial, hero, move.tempHp, move.title) : 0;
  let patient: Hero | null = first;
  for (
    let left = Math.max(1, move.allies), helped = 0;
    patient;
    patient = --left > 0 ? mostHurt(trial, helped) : null
  ) {
    helped |= 1 << patient.index;
    const amount = move.upToHalf ? Math.min(healing, roomFor(move, patient)) : healing;
    if (amount > 0) hero.ledger[trial.day.at + Daily.HealingGiven]! += heal(trial, patient, amount, move.source);
    if (tempHp > 0) giveTempHp(trial, patient, tempHp, false, move.source);
  }
}
