import { restoreMaximum, restoreScores, tryCures } from '../character/afflictions.ts';
import { recordGain, writeRoll } from '../character/bookkeeping.ts';
import { easeExhaustion } from '../character/exhaustion.ts';
import { type Hero, Life } from '../character/hero.ts';
import { regainHitDice } from '../character/hit-dice.ts';
import { giveTempHp, heal } from '../character/hit-points.ts';
import { isFed } from '../character/hunger.ts';
import { workOnItem } from '../character/magic-items.ts';
import { regainPactSlots, regainSlots } from '../character/slots.ts';
import { restFeatures } from '../features/resting.ts';
import { Pool } from '../ledger.ts';
import type { Trial } from '../trial.ts';
import { allowanceOf, maximumFor, missingFor } from './allowance.ts';
import { type Effect, EffectKind, Fixed, OnlyIf, SlotUnit } from './rest-plan.ts';
import { chooseAtEachLevel, chooseSlots } from './slot-returns.ts';
import { spendHitDice } from './spend-hit-dice.ts';

/** Gives one benefit. A halved allowance is rounded up, and only then capped by what is missing. */
export function giveBenefit(trial: Trial, hero: Hero, effect: Effect, halved: boolean): void {
  const missing = missingFor(trial, hero, effect);
  if (missing === 0 && effect.idleWhenFull) return;
  if (effect.onlyIf !== OnlyIf.Always && !isMet(trial, hero, effect)) return;
  let allowance = effect.fixed;
  if (allowance < 0)
    allowance = allowance === Fixed.AllMissing ? missing : workOutAllowance(trial, hero, effect, missing);
  if (restore(trial, hero, effect, halved ? (allowance + 1) >> 1 : allowance, missing) > 0)
    hero.ledger[effect.firedAt]!++;
}

function workOutAllowance(trial: Trial, hero: Hero, effect: Effect, missing: number): number {
  const allowance = allowanceOf(effect, hero, maximumFor(trial, hero, effect), missing, hero.dice);
  if (trial.journal !== null && effect.rolled)
    writeRoll(trial, hero.name, effect.source.title, effect.rolled, allowance);
  return allowance;
}

function isMet(trial: Trial, hero: Hero, { onlyIf }: Effect): boolean {
  if (onlyIf === OnlyIf.Fed) return isFed(trial, hero);
  return hero.resting.hitDiceSpent > 0 === (onlyIf === OnlyIf.HitDiceSpent);
}

/** Returns how much the effect changed. */
function restore(trial: Trial, hero: Hero, effect: Effect, allowance: number, missing: number): number {
  const { source } = effect;
  switch (effect.kind) {
    case EffectKind.SpendHitDice:
      return spendHitDice(trial, hero, effect, allowance, false);
    case EffectKind.MaximumHp:
      return restoreMaximum(trial, hero, allowance);
    case EffectKind.AbilityScores:
      return restoreScores(trial, hero, allowance);
    case EffectKind.Conditions:
      return tryCures(trial, hero, allowance, effect.setting === 1);
    case EffectKind.Exhaustion:
      return easeExhaustion(trial, hero, allowance, source);
    case EffectKind.HitPoints:
      return hero.standing.restHealingBlocked && hero.life === Life.Conscious
        ? 0
        : heal(trial, hero, allowance, source);
    case EffectKind.HitDice:
      return regainHitDice(trial, hero, allowance, source);
    case EffectKind.Slots:
      return restoreSlots(trial, hero, effect, allowance);
    case EffectKind.PactSlots:
      return regainPactSlots(trial, hero, allowance, source);
    case EffectKind.Features:
      return restFeatures(trial, hero, effect.amount.value, source);
    case EffectKind.Inspiration:
      return inspire(trial, hero, effect, allowance, missing);
    case EffectKind.TempHp:
      return giveTempHp(trial, hero, allowance, false, source);
    case EffectKind.MagicItems:
      return hero.life === Life.Conscious ? workOnItem(trial, hero, allowance) : 0;
  }
}

function restoreSlots(trial: Trial, hero: Hero, effect: Effect, allowance: number): number {
  const returns = trial.slotReturns;
  const unused =
    effect.slots!.unit === SlotUnit.EachLevel
      ? chooseAtEachLevel(hero, effect, hero.dice, returns)
      : chooseSlots(hero, effect.slots!, allowance, returns);
  return regainSlots(trial, hero, returns, unused, effect.source);
}

function inspire(trial: Trial, hero: Hero, effect: Effect, allowance: number, room: number): number {
  const gained = Math.min(allowance, room);
  hero.inspiration += gained;
  recordGain(trial, hero, effect.source, Pool.Inspiration, gained, allowance - gained, hero.inspiration);
  return gained;
}
