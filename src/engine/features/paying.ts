import { type Hero, ItemState } from '../character/hero.ts';
import { spendPactSlots, spendSlots } from '../character/slots.ts';
import { Budget } from '../fight/fighting.ts';
import { hasSupply, useSupply } from '../supplies.ts';
import type { Trial } from '../trial.ts';
import { Cost, type Move } from './feature-plan.ts';
import { isLasting } from './lasting.ts';
import { spendUses } from './resources.ts';

/** A payment is one of these, or the level of the slot to spend. */
export const REFUSED = -1;
const PLAINLY = 0;
export const WITH_PACT_SLOT = 10;

/** How a move would be paid for. Unless it `isNeeded`, it must fit what the player means to spend in this fight. */
export function paymentFor(trial: Trial, hero: Hero, move: Move, isNeeded: boolean): number {
  const { fighting } = hero;
  if (move.isRestricted && !isAllowed(hero, move)) return REFUSED;
  if (move.isSpell && fighting.boon.noSpells) return REFUSED;
  const isFree = isNeeded || trial.fight.isDesperate;
  switch (move.cost) {
    case Cost.Nothing:
      return PLAINLY;
    case Cost.Slot:
      return move.isSpell && fighting.hasCast ? REFUSED : slotFor(hero, move.pool, isFree);
    case Cost.Resource: {
      const fits = isFree || fighting.budgets[Budget.Resources + move.pool]! >= move.amount;
      return fits && hero.uses[move.pool]! >= move.amount ? PLAINLY : REFUSED;
    }
    case Cost.Supply:
      return isFree && hasSupply(trial, move.pool) ? PLAINLY : REFUSED;
  }
}

function isAllowed(hero: Hero, { item, during, perFight, feature }: Move): boolean {
  if (item >= 0 && hero.items[item] !== ItemState.Working) return false;
  if (perFight > 0 && hero.fighting.used[feature]! >= perFight) return false;
  return during < 0 || isLasting(hero, during);
}

/** A pact slot comes back sooner, and so goes first. */
function slotFor(hero: Hero, lowest: number, isFree: boolean): number {
  const { budgets } = hero.fighting;
  const { pactLevel, highestSlot } = hero.plan;
  if (hero.pactSlots > 0 && pactLevel >= lowest && (isFree || budgets[Budget.PactSlots]! > 0)) return WITH_PACT_SLOT;
  const highest = isFree ? highestSlot : Math.min(highestSlot, budgets[Budget.Slots]!);
  for (let level = lowest; level <= highest; level++) if (hero.slots[level]! > 0) return level;
  return REFUSED;
}

/** The highest level of slot that the player has and would spend, or 0. */
export function highestAffordable(hero: Hero, isFree: boolean): number {
  const { budgets } = hero.fighting;
  const { pactLevel, highestSlot } = hero.plan;
  let level = isFree ? highestSlot : Math.min(highestSlot, budgets[Budget.Slots]!);
  while (level > 0 && hero.slots[level] === 0) level--;
  return hero.pactSlots > 0 && (isFree || budgets[Budget.PactSlots]! > 0) ? Math.max(level, pactLevel) : level;
}

export function pay(trial: Trial, hero: Hero, move: Move, payment: number, amount = move.amount): void {
  const { budgets, used } = hero.fighting;
  if (trial.journal !== null) writeUse(trial, hero, move, payment);
  if (move.perFight > 0) used[move.feature]!++;
  if (payment === WITH_PACT_SLOT) {
    spendPactSlots(trial, hero, 1, move.source);
    budgets[Budget.PactSlots]! -= 2;
  } else if (payment > 0) {
    spendSlots(trial, hero, payment, 1, move.source);
    budgets[Budget.Slots]! -= 2 * payment;
  } else if (move.cost === Cost.Resource) {
    spendUses(trial, hero, move.pool, amount, move.source);
    budgets[Budget.Resources + move.pool]! -= 2 * amount;
  } else if (move.cost === Cost.Supply) useSupply(trial, move.pool);
}

/** Takes the move's part of the turn too. Only one spell a turn may spend a slot. */
export function payOnTurn(trial: Trial, hero: Hero, move: Move, payment: number, amount = move.amount): void {
  pay(trial, hero, move, payment, amount);
  hero.fighting.timeLeft &= ~move.time;
  if (move.isSpell && move.cost === Cost.Slot) hero.fighting.hasCast = true;
}

function writeUse(trial: Trial, hero: Hero, { title }: Move, payment: number): void {
  const pact = payment === WITH_PACT_SLOT;
  trial.journal?.push({ kind: 'use', who: hero.name, title, slot: pact ? hero.plan.pactLevel : payment, pact });
}
