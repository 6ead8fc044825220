import type { Hero } from '../character/hero.ts';
import { useEach } from '../features/triggers.ts';
import type { Trial } from '../trial.ts';
import { afterDefenses, rollDamage } from './damage.ts';
import { Aim, type Strike } from './fight-plan.ts';
import type { Foe } from './fight-state.ts';
import { foeSaves, holdFoe, woundFoe } from './foe-harm.ts';

export function affects(strike: Strike, foe: Foe): boolean {
  return strike.against === 0 || (strike.against & foe.plan.creatureType) !== 0;
}

export function damageOf(trial: Trial, hero: Hero, { damage, title }: Strike, isCritical: boolean): number {
  return damage ? Math.max(0, rollDamage(trial, hero.name, hero.dice, damage, title, isCritical)) : 0;
}

export function hurtFoe(trial: Trial, hero: Hero, foe: Foe, damage: number, types: number): void {
  if (woundFoe(trial, hero, foe, afterDefenses(damage, types, foe.plan), types)) {
    const { onKill } = hero.plan.repertoire;
    if (onKill.length > 0) useEach(trial, hero, onKill);
  }
}

/** A strike that takes a saving throw, or cannot miss. */
export function catchFoe(trial: Trial, hero: Hero, strike: Strike, foe: Foe, damage: number): void {
  const isSaved = strike.aim === Aim.Save && foeSaves(trial, hero, strike, foe);
  if (strike.damage && (strike.half || !isSaved))
    hurtFoe(trial, hero, foe, isSaved ? damage >> 1 : damage, strike.types);
  if (!isSaved) followUp(trial, hero, strike, foe, false);
}

export function followUp(trial: Trial, hero: Hero, strike: Strike, foe: Foe, isCritical: boolean): void {
  if (foe.hp > 0) holdFoe(trial, hero, strike, foe);
  for (let at = 0; at < strike.riders.length && foe.hp > 0; at++) {
    const rider = strike.riders[at]!;
    catchFoe(trial, hero, rider, foe, damageOf(trial, hero, rider, isCritical && rider.aim === Aim.Sure));
  }
}
