import type { Hero } from '../character/hero.ts';
import { pointsOf } from '../character/hero-plan.ts';
import { averageHealing } from '../character/hit-dice.ts';
import { expectedAllowance, maximumFor, missingFor } from '../rest/allowance.ts';
import { type Effect, EffectKind, type MenuOption, type RestPlan, SlotUnit } from '../rest/rest-plan.ts';
import { chooseAtEachLevel, chooseSlots } from '../rest/slot-returns.ts';
import type { Trial } from '../trial.ts';

// Worth is counted in tenths of a hit point.
const HP_WORTH = 10;
/** A hit point still inside a hit die is worth less, since it cannot be had in the middle of a fight. */
const STORED_HP_WORTH = 8;

/**
 * The option that the player picks, or null. The pick is made before the rest pays out, in view of what its own
 * benefits will give. `mayStillSpend` is set while hit dice can be spent before then.
 */
export function pickOption(trial: Trial, hero: Hero, rest: RestPlan, mayStillSpend: boolean): MenuOption | null {
  return rest.picks ? firstUseful(trial, hero, rest) : mostWorth(trial, hero, rest, mayStillSpend);
}

/** The hit points that a player can count on from a rest, and so need not buy with dice beforehand. */
export function hpComingFrom(trial: Trial, hero: Hero, rest: RestPlan): number {
  if (hero.plan.policy.spendsHitDiceAt || hero.hp === hero.maxHp || hero.standing.restHealingBlocked) return 0;
  const option = rest.menu.length > 0 ? pickOption(trial, hero, rest, true) : null;
  const picked = option ? offered(trial, hero, option.effects, EffectKind.HitPoints) : 0;
  return offered(trial, hero, rest.effects, EffectKind.HitPoints) + picked;
}

function offered(trial: Trial, hero: Hero, effects: readonly Effect[], kind: EffectKind): number {
  let total = 0;
  for (let at = 0; at < effects.length; at++)
    if (effects[at]!.kind === kind) total += expectedAllowance(trial, hero, effects[at]!);
  return total;
}

/** What will still be missing from an effect's pool once the rest's own benefits are given. */
function stillMissing(trial: Trial, hero: Hero, rest: RestPlan, effect: Effect): number {
  const missing = missingFor(trial, hero, effect);
  if (missing === 0) return 0;
  if (effect.kind !== EffectKind.Slots) return Math.max(0, missing - offered(trial, hero, rest.effects, effect.kind));
  const returns = foreseeSlots(trial, hero, rest);
  const { unit, upToLevel } = effect.slots!;
  let spent = 0;
  for (let level = 1; level <= Math.min(upToLevel, hero.plan.highestSlot); level++) {
    spent +=
      (hero.plan.slots[level]! - hero.slots[level]! - returns[level]!) * (unit === SlotUnit.SlotLevels ? level : 1);
  }
  return spent;
}

function foreseeSlots(trial: Trial, hero: Hero, rest: RestPlan): Int32Array {
  const returns = trial.slotReturns;
  for (const effect of rest.effects) {
    if (effect.kind !== EffectKind.Slots) continue;
    if (effect.slots!.unit === SlotUnit.EachLevel) chooseAtEachLevel(hero, effect, null, returns);
    else chooseSlots(hero, effect.slots!, expectedAllowance(trial, hero, effect), returns);
    return returns;
  }
  return returns.fill(0);
}

function firstUseful(trial: Trial, hero: Hero, rest: RestPlan): MenuOption | null {
  for (const { option, threshold } of rest.picks!) {
    for (const effect of option.effects) {
      const missing = stillMissing(trial, hero, rest, effect);
      const restores = expectedAllowance(trial, hero, effect) > 0;
      if (restores && missing >= pointsOf(threshold, maximumFor(trial, hero, effect))) return option;
    }
  }
  return null;
}

function mostWorth(trial: Trial, hero: Hero, rest: RestPlan, mayStillSpend: boolean): MenuOption | null {
  const hpMissing = Math.max(0, hero.maxHp - hero.hp - offered(trial, hero, rest.effects, EffectKind.HitPoints));
  const diceComing = offered(trial, hero, rest.effects, EffectKind.HitDice);
  const without = healthWorth(trial, hero, hpMissing, diceComing, mayStillSpend);
  let best: MenuOption | null = null;
  let bestWorth = 0;
  for (let at = 0; at < rest.menu.length; at++) {
    const option = rest.menu[at]!;
    let hp = 0;
    let dice = 0;
    let worth = 0;
    for (let part = 0; part < option.effects.length; part++) {
      const effect = option.effects[part]!;
      if (effect.kind === EffectKind.HitDice) dice = expectedAllowance(trial, hero, effect);
      else if (effect.kind !== EffectKind.HitPoints) worth += otherWorth(trial, hero, rest, effect);
      else if (!hero.standing.restHealingBlocked) hp = expectedAllowance(trial, hero, effect);
    }
    if (hp + dice > 0)
      worth += healthWorth(trial, hero, Math.max(0, hpMissing - hp), diceComing + dice, mayStillSpend) - without;
    if (worth > bestWorth) {
      best = option;
      bestWorth = worth;
    }
  }
  return best;
}

/** The worth of waking with so many hit points missing and so many dice back. Wounds weigh more as they deepen. */
function healthWorth(trial: Trial, hero: Hero, hpMissing: number, diceComing: number, mayStillSpend: boolean): number {
  const healing = averageHealing(trial, hero);
  const spent = mayStillSpend ? Math.min(hero.hitDiceLeft, ((hpMissing + (healing >> 2)) / healing) | 0) : 0;
  const missing = Math.max(0, hpMissing - spent * healing);
  const dice = Math.min(hero.plan.hitDiceTotal, hero.hitDiceLeft - spent + diceComing);
  return (
    STORED_HP_WORTH * healing * dice - HP_WORTH * missing - (((HP_WORTH * missing * missing) / (2 * hero.maxHp)) | 0)
  );
}

function otherWorth(trial: Trial, hero: Hero, rest: RestPlan, effect: Effect): number {
  const missing = stillMissing(trial, hero, rest, effect);
  if (missing === 0) return 0;
  const gained = Math.min(missing, expectedAllowance(trial, hero, effect));
  const { maxHp, policy, pactLevel } = hero.plan;
  switch (effect.kind) {
    case EffectKind.Slots:
      return (
        HP_WORTH *
        policy.slotWorth *
        gained *
        (effect.slots!.unit === SlotUnit.SlotLevels ? 1 : lowestStillSpent(trial, hero))
      );
    case EffectKind.PactSlots:
      return HP_WORTH * policy.slotWorth * gained * pactLevel;
    case EffectKind.Exhaustion:
      return 2 * maxHp * hero.exhaustion * gained;
    case EffectKind.Conditions:
    case EffectKind.AbilityScores:
      return 3 * maxHp * gained;
    case EffectKind.MaximumHp:
      return 2 * HP_WORTH * gained;
    case EffectKind.TempHp:
      return HP_WORTH * gained;
    default:
      return (HP_WORTH + (maxHp >> 2)) * Math.min(1, gained);
  }
}

/** Reads the returns that `stillMissing` has just foreseen. */
function lowestStillSpent(trial: Trial, hero: Hero): number {
  let level = 1;
  while (hero.slots[level]! + trial.slotReturns[level]! === hero.plan.slots[level]) level++;
  return level;
}
