import { Pool, type Source } from '../ledger.ts';
import type { Trial } from '../trial.ts';
import { recordGain, recordLoss } from './bookkeeping.ts';
import type { Hero } from './hero.ts';

/** Spends up to `count` slots of exactly this level. */
export function spendSlots(trial: Trial, hero: Hero, level: number, count: number, source: Source): void {
  const spent = Math.min(count, hero.slots[level]!);
  if (spent === 0) return;
  hero.slots[level]! -= spent;
  hero.slotCount -= spent;
  hero.slotLevels -= spent * level;
  recordLoss(trial, hero, source, Pool.SlotLevels, spent * level, hero.slotLevels);
  trial.journal?.push({ kind: 'slots', who: hero.name, counts: [...Array(level - 1).fill(0), spent] });
}

export function spendPactSlots(trial: Trial, hero: Hero, count: number, source: Source): void {
  const spent = Math.min(count, hero.pactSlots);
  hero.pactSlots -= spent;
  recordLoss(trial, hero, source, Pool.PactSlots, spent, hero.pactSlots);
}

/** `returns` holds how many come back at each level. `wasted` is the slot levels offered beyond them. */
export function regainSlots(trial: Trial, hero: Hero, returns: Int32Array, wasted: number, source: Source): number {
  let levels = 0;
  for (let level = 1; level <= hero.plan.highestSlot; level++) {
    const back = returns[level]!;
    hero.slots[level]! += back;
    hero.slotCount += back;
    levels += back * level;
  }
  hero.slotLevels += levels;
  recordGain(trial, hero, source, Pool.SlotLevels, levels, wasted, hero.slotLevels);
  if (levels > 0)
    trial.journal?.push({ kind: 'slots', who: hero.name, counts: [...returns.subarray(1, hero.plan.highestSlot + 1)] });
  return levels;
}

export function refillSlots(trial: Trial, hero: Hero, source: Source): number {
  const { slots, highestSlot, slotCount, slotLevels } = hero.plan;
  const gained = slotLevels - hero.slotLevels;
  for (let level = 1; level <= highestSlot; level++) hero.slots[level] = slots[level]!;
  hero.slotCount = slotCount;
  hero.slotLevels = slotLevels;
  recordGain(trial, hero, source, Pool.SlotLevels, gained, 0, slotLevels);
  return gained;
}

export function regainPactSlots(trial: Trial, hero: Hero, allowed: number, source: Source): number {
  const gained = Math.min(allowed, hero.plan.pactSlots - hero.pactSlots);
  hero.pactSlots += gained;
  recordGain(trial, hero, source, Pool.PactSlots, gained, allowed - gained, hero.pactSlots);
  return gained;
}
