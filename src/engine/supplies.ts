import type { Dice } from '../dice/dice.ts';
import { writeRoll } from './character/bookkeeping.ts';
import { SupplyCount } from './ledger.ts';
import { SUPPLY_ADDRESS } from './luck.ts';
import type { ItemPlan } from './plan.ts';
import type { Trial } from './trial.ts';

/** The party's shared stock of one item. */
export class Supply {
  readonly plan: ItemPlan;
  readonly dice: Dice;
  /** Whole items, with the one that has been opened. */
  count = 0;
  /** The uses left in the open one, or the size of its usage die. */
  left = 0;

  constructor(plan: ItemPlan, dice: Dice) {
    this.plan = plan;
    this.dice = dice;
  }

  reset(item: number): void {
    this.count = this.plan.stock;
    this.openNext();
    this.dice.open(SUPPLY_ADDRESS + item);
  }

  openNext(): void {
    this.left = this.plan.usageDie || this.plan.uses;
  }
}

const STEPS_DOWN_ON = 2;

/** d20, d12, d10, d8, d6, d4, empty. */
function smallerDie(sides: number): number {
  return sides === 20 ? 12 : sides === 4 ? 0 : sides - 2;
}

export function hasSupply(trial: Trial, item: number): boolean {
  return trial.supplies[item]!.count > 0;
}

/** Takes one use, if there is any. */
export function useSupply(trial: Trial, item: number): boolean {
  const supply = trial.supplies[item]!;
  const { title, usageDie, countAt } = supply.plan;
  if (supply.count === 0) {
    trial.journal?.push({ kind: 'supply', item: title, now: 'lacking', left: 0 });
    return false;
  }
  trial.ledger[countAt + SupplyCount.Uses]!++;
  const before = supply.left;
  if (usageDie === 0) supply.left--;
  else {
    const face = supply.dice.die(before);
    if (trial.journal !== null) writeRoll(trial, title, 'usage die', `1d${before}`, face);
    if (face <= STEPS_DOWN_ON) supply.left = smallerDie(before);
  }
  if (supply.left === 0) {
    trial.ledger[countAt + SupplyCount.UsedUp]!++;
    supply.count--;
    supply.openNext();
    trial.journal?.push({ kind: 'supply', item: title, now: 'used_up', left: supply.count });
  } else if (supply.left !== before) {
    trial.journal?.push({ kind: 'supply', item: title, now: usageDie ? 'stepped_down' : 'used', left: supply.left });
  }
  return true;
}

export function useAnySupply(trial: Trial, items: readonly number[]): boolean {
  for (const item of items) if (hasSupply(trial, item)) return useSupply(trial, item);
  return false;
}

export function addSupply(trial: Trial, item: number, count: number): void {
  trial.supplies[item]!.count += count;
}

/** Buys back what has been used up. A part-used kit is kept. */
export function restock(trial: Trial): void {
  for (const supply of trial.supplies) {
    const { stock, restocked, countAt, title } = supply.plan;
    if (!restocked || supply.count >= stock) continue;
    trial.ledger[countAt + SupplyCount.Bought]! += stock - supply.count;
    supply.count = stock;
    trial.journal?.push({ kind: 'supply', item: title, now: 'bought', left: stock });
  }
}
