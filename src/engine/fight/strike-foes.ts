import type { Hero } from '../character/hero.ts';
import { useEach } from '../features/use.ts';
import type { Trial } from '../trial.ts';
import { attackFoe } from './attack-foe.ts';
import { afterDefenses, rollDamage } from './damage.ts';
import { Aim, type Strike } from './fight-plan.ts';
import type { Foe } from './fight-state.ts';
import { foeSaves, holdFoe, woundFoe } from './foe-harm.ts';

export function takeAttackAction(trial: Trial, hero: Hero): void {
  const { routine } = hero.plan.repertoire;
  for (let at = 0; at < routine.length; at++) strikeFoes(trial, hero, routine[at]!, routine[at]!.count);
  const { extraAttacks } = hero.fighting.boon;
  if (extraAttacks > 0 && routine.length > 0) strikeFoes(trial, hero, routine[0]!, extraAttacks);
}

export function strikeFoes(trial: Trial, hero: Hero, strike: Strike, times: number): void {
  const { fight } = trial;
  const isOneAttack = strike.aim === Aim.Attack && strike.targets === 1 && strike.against === 0;
  for (let made = 0; made < times && fight.standing > 0; made++) {
    if (isOneAttack) attackFoe(trial, hero, strike, fight.foes[fight.focus]!);
    else strikeSeveral(trial, hero, strike);
  }
}

export function affects(strike: Strike, foe: Foe): boolean {
  return strike.against === 0 || (strike.against & foe.plan.creatureType) !== 0;
}

/** Damage falls on the party's focus and those next to it. What only holds falls on those who will be fought last. */
function strikeSeveral(trial: Trial, hero: Hero, strike: Strike): void {
  const { foes, focus, count } = trial.fight;
  const onlyHolds = strike.damage === null;
  const damage = strike.aim === Aim.Attack ? 0 : damageOf(trial, hero, strike, false);
  let left = strike.targets;
  for (let passed = 0; left > 0 && focus + passed < count; passed++) {
    const foe = foes[onlyHolds ? count - 1 - passed : focus + passed]!;
    if (foe.hp === 0 || !affects(strike, foe) || (onlyHolds && foe.turnsToLose > 0)) continue;
    left--;
    if (strike.aim === Aim.Attack) attackFoe(trial, hero, strike, foe);
    else catchFoe(trial, hero, strike, foe, damage);
  }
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
