import type { Dice } from '../../dice/dice.ts';
import { amountOf } from '../amount.ts';
import { countCurable, countDrained } from '../character/afflictions.ts';
import type { Hero } from '../character/hero.ts';
import type { Trial } from '../trial.ts';
import { type Effect, EffectKind, SlotUnit } from './rest-plan.ts';

/** The size of the pool that an effect works on. */
export function maximumFor(trial: Trial, hero: Hero, effect: Effect): number {
  switch (effect.kind) {
    case EffectKind.HitPoints:
    case EffectKind.TempHp:
      return hero.maxHp;
    case EffectKind.MaximumHp:
      return hero.plan.maxHp;
    case EffectKind.SpendHitDice:
    case EffectKind.HitDice:
      return hero.plan.hitDiceTotal;
    case EffectKind.Slots:
      return effect.slots!.unit === SlotUnit.SlotLevels ? hero.plan.slotLevels : hero.plan.slotCount;
    case EffectKind.PactSlots:
      return hero.plan.pactSlots;
    case EffectKind.Inspiration:
      return effect.setting;
    case EffectKind.Exhaustion:
      return trial.plan.edition.exhaustionKillsAt;
    default:
      return missingFor(trial, hero, effect);
  }
}

/** How much of its pool an effect could restore. */
export function missingFor(trial: Trial, hero: Hero, effect: Effect): number {
  switch (effect.kind) {
    case EffectKind.HitPoints:
      return hero.standing.restHealingBlocked ? 0 : hero.maxHp - hero.hp;
    case EffectKind.SpendHitDice:
    case EffectKind.HitDice:
      return hero.plan.hitDiceTotal - hero.hitDiceLeft;
    case EffectKind.Slots:
      return effect.slots!.unit === SlotUnit.SlotLevels
        ? hero.plan.slotLevels - hero.slotLevels
        : hero.plan.slotCount - hero.slotCount;
    case EffectKind.PactSlots:
      return hero.plan.pactSlots - hero.pactSlots;
    case EffectKind.Exhaustion:
      return hero.exhaustion;
    case EffectKind.Inspiration:
      return Math.max(0, effect.setting - hero.inspiration);
    case EffectKind.TempHp:
      return Math.max(0, hero.plan.mostTempHp - hero.tempHp);
    case EffectKind.MaximumHp:
      return hero.reducedMaximum;
    case EffectKind.AbilityScores:
      return countDrained(hero);
    case EffectKind.Conditions:
      return countCurable(trial, hero, effect.setting === 1);
    default:
      return 1;
  }
}

/** What an effect offers, before it is capped by what is missing. With no dice, it is what the player expects. */
export function allowanceOf(effect: Effect, hero: Hero, maximum: number, missing: number, dice: Dice | null): number {
  const amount = amountOf(effect.amount, maximum, missing, hero.standing.modifiers, dice);
  return Math.max(effect.least, Math.min(effect.most, amount));
}

export function expectedAllowance(trial: Trial, hero: Hero, effect: Effect): number {
  if (effect.fixed >= 0) return effect.fixed;
  return allowanceOf(effect, hero, maximumFor(trial, hero, effect), missingFor(trial, hero, effect), null);
}
