import type { Hero } from '../character/hero.ts';
import type { Trial } from '../trial.ts';
import { attackFoe } from './attack-foe.ts';
import { affects, catchFoe, damageOf } from './catch-foe.ts';
import { Aim, type Strike } from './fight-plan.ts';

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
