import { type Hero, Life } from '../character/hero.ts';
import { Cost, type Move } from '../features/feature-plan.ts';
import { WITH_PACT_SLOT } from '../features/paying.ts';
import { missingUses, returnedBy } from '../features/resources.ts';
import type { PausePlan } from '../plan.ts';
import { allowanceOf, expectedAllowance, maximumFor, missingFor } from '../rest/allowance.ts';
import { chooseRest } from '../rest/choose-rest.ts';
import { type Effect, EffectKind, type RestPlan, SlotUnit } from '../rest/rest-plan.ts';
import type { Trial } from '../trial.ts';

export function noteComingRests(trial: Trial, { place, time, from }: PausePlan): void {
  for (const hero of trial.heroes) {
    const isResting = hero.life !== Life.Dead;
    hero.restComing = isResting ? chooseRest(trial, hero, place, time - from, hero.plan.rests.length, -1) : null;
  }
}

/** The effect of one kind in the coming rest, or in a rest that it includes. */
function comingEffect(hero: Hero, kind: EffectKind): Effect | null {
  let rest: RestPlan | null = hero.restComing;
  for (; rest; rest = rest.includes >= 0 ? hero.plan.rests[rest.includes]! : null) {
    for (const effect of rest.effects) if (effect.kind === kind) return effect;
  }
  return null;
}

/** The hit points that the coming rest gives with no dice spent and no pick. */
export function hpFromRest(trial: Trial, hero: Hero): number {
  const effect = comingEffect(hero, EffectKind.HitPoints);
  return effect ? expectedAllowance(trial, hero, effect) : 0;
}

/** Whether the coming rest would return this payment on top of all that is already spent. */
export function comesBack(trial: Trial, hero: Hero, move: Move, payment: number): boolean {
  if (move.cost === Cost.Nothing) return true;
  if (move.cost === Cost.Supply) return false;
  if (move.cost === Cost.Resource) {
    const recharge = comingEffect(hero, EffectKind.Features)?.amount.value ?? 0;
    const returned = returnedBy(recharge, hero.plan.repertoire.resources[move.pool]!);
    return returned >= missingUses(hero, move.pool) + move.amount;
  }
  const effect = comingEffect(hero, payment === WITH_PACT_SLOT ? EffectKind.PactSlots : EffectKind.Slots);
  if (!effect || (effect.slots && payment > effect.slots.upToLevel)) return false;
  const unit = effect.slots?.unit;
  const byLevel = unit === SlotUnit.EachLevel;
  const maximum = byLevel ? hero.plan.slots[payment]! : maximumFor(trial, hero, effect);
  const spent = byLevel ? maximum - hero.slots[payment]! : missingFor(trial, hero, effect);
  const missing = spent + (unit === SlotUnit.SlotLevels ? payment : 1);
  return allowanceOf(effect, hero, maximum, missing, null) >= missing;
}
