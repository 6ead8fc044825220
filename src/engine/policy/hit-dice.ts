import type { Hero } from '../character/hero.ts';
import { averageHealing } from '../character/hit-dice.ts';
import { lacksUsesFrom } from '../features/resources.ts';
import { missingFor } from '../rest/allowance.ts';
import { EffectKind, type RestPlan } from '../rest/rest-plan.ts';
import type { Trial } from '../trial.ts';

export function wantsHitDie(trial: Trial, hero: Hero): boolean {
  const missing = hero.maxHp - hero.hp;
  if (missing < hero.standing.spendsHitDiceAt || hero.hitDiceLeft === 0) return false;
  return hero.plan.policy.spendsHitDiceAt !== null || isWorthADie(trial, hero, missing);
}

/** A scarce die is kept until little of it would be wasted. One that comes back tonight is spent more freely. */
function isWorthADie(trial: Trial, hero: Hero, missing: number): boolean {
  if (hero.hp === 0) return true;
  const wanting = missing - hero.resting.hpComing;
  if (2 * wanting >= hero.maxHp) return true;
  const comesBack = hero.plan.hitDiceTotal - hero.hitDiceLeft < hero.plan.policy.hitDiceBackNightly;
  return (comesBack ? 2 * wanting : wanting) >= averageHealing(trial, hero);
}

/** Whether a rest that gives nothing unless a die is spent has anything else that this character lacks. */
export function wantsBenefitsOf(trial: Trial, hero: Hero, rest: RestPlan): boolean {
  for (const effect of rest.effects) {
    const { kind } = effect;
    if (kind === EffectKind.SpendHitDice || kind === EffectKind.MagicItems || kind === EffectKind.Features) continue;
    if (missingFor(trial, hero, effect) > 0) return true;
  }
  return lacksUsesFrom(hero, rest.recharges);
}
