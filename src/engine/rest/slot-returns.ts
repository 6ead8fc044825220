import type { Dice } from '../../dice/dice.ts';
import type { Hero } from '../character/hero.ts';
import { allowanceOf } from './allowance.ts';
import { type Effect, type SlotReturn, SlotUnit } from './rest-plan.ts';

/** Fills `returns` with the slots that an allowance buys at each level, and returns what is left of it. */
export function chooseSlots(hero: Hero, rule: SlotReturn, allowance: number, returns: Int32Array): number {
  const { slots, highestSlot } = hero.plan;
  let left = allowance;
  for (let step = 0; step < highestSlot; step++) {
    const level = rule.lowestFirst ? step + 1 : highestSlot - step;
    const spent = level <= rule.upToLevel ? slots[level]! - hero.slots[level]! : 0;
    const cost = rule.unit === SlotUnit.SlotLevels ? level : 1;
    const back = spent * cost <= left ? spent : (left / cost) | 0;
    returns[level] = back;
    left -= back * cost;
  }
  return left;
}

/** As `chooseSlots`, for an effect whose amount is worked out level by level. What is left is in slot levels. */
export function chooseAtEachLevel(hero: Hero, effect: Effect, dice: Dice | null, returns: Int32Array): number {
  const { slots, highestSlot } = hero.plan;
  let left = 0;
  for (let level = 1; level <= highestSlot; level++) {
    const spent = slots[level]! - hero.slots[level]!;
    const allowed = level <= effect.slots!.upToLevel ? allowanceOf(effect, hero, slots[level]!, spent, dice) : 0;
    returns[level] = Math.min(spent, allowed);
    left += (allowed - returns[level]!) * level;
  }
  return left;
}
