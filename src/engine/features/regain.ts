import { recordGain } from '../character/bookkeeping.ts';
import { easeExhaustion } from '../character/exhaustion.ts';
import type { Hero } from '../character/hero.ts';
import { regainPactSlots, regainSlots } from '../character/slots.ts';
import { Pool } from '../ledger.ts';
import { NEVER } from '../plan.ts';
import type { Trial } from '../trial.ts';
import { Cost, type Move, type Regain, Regained, SlotRecovery } from './feature-plan.ts';
import { missingUses, regainUses } from './resources.ts';

/**
 * What costs nothing is taken whenever it gives anything. What is limited waits until none of it would be wasted,
 * or, if it refills a pool, until that is half empty.
 */
export function isWorthRegaining(trial: Trial, hero: Hero, move: Move): boolean {
  const plan = move.regain!;
  const { slotRecovery } = hero.plan.repertoire.policy;
  const isSlots = plan.what <= Regained.PactSlots;
  if (isSlots && slotRecovery === SlotRecovery.Never) return false;
  const offered = offeredBy(trial, hero, plan);
  const takesAny = move.cost === Cost.Nothing || (isSlots && slotRecovery === SlotRecovery.FirstRest);
  return (
    offered > 0 && (takesAny || (plan.amount === NEVER ? 2 * offered >= sizeOf(hero, plan) : offered >= plan.amount))
  );
}

function sizeOf({ plan }: Hero, { what, resource, upTo }: Regain): number {
  if (what === Regained.Resource) return Math.min(upTo, plan.repertoire.resources[resource]!.uses);
  return what === Regained.PactSlots ? plan.pactSlots : what === Regained.SlotLevels ? plan.slotLevels : 1;
}

/** How much would come back. For slots it leaves them in the trial's `slotReturns`. */
function offeredBy(trial: Trial, hero: Hero, { what, amount, upTo, resource }: Regain): number {
  const returns = trial.slotReturns;
  const { slots, highestSlot, pactSlots } = hero.plan;
  switch (what) {
    case Regained.SlotLevels: {
      let budget = Math.min(amount, hero.plan.slotLevels - hero.slotLevels);
      for (let level = 1; level <= highestSlot; level++) returns[level] = 0;
      while (budget > 0 && !buysExactly(hero, Math.min(upTo, highestSlot), budget, returns)) budget--;
      return budget;
    }
    case Regained.OneSlot: {
      let found = 0;
      for (let level = highestSlot; level > 0; level--) {
        returns[level] = found === 0 && level <= amount && hero.slots[level]! < slots[level]! ? 1 : 0;
        found += level * returns[level]!;
      }
      return found;
    }
    case Regained.PactSlots:
      return Math.min(amount, Math.min(upTo, pactSlots) - hero.pactSlots);
    case Regained.Resource:
      return Math.min(amount, missingUses(hero, resource), upTo - hero.uses[resource]!);
    case Regained.Exhaustion:
      return Math.min(amount, hero.exhaustion);
    case Regained.Inspiration:
      return Math.min(amount, upTo - hero.inspiration);
  }
}

/** Looks for spent slots whose levels add up to the budget, trying the highest first. */
function buysExactly(hero: Hero, level: number, budget: number, returns: Int32Array): boolean {
  if (budget === 0) return true;
  if (level === 0) return false;
  const spent = hero.plan.slots[level]! - hero.slots[level]!;
  for (let back = Math.min(spent, (budget / level) | 0); back >= 0; back--) {
    returns[level] = back;
    if (buysExactly(hero, level - 1, budget - back * level, returns)) return true;
  }
  return false;
}

export function regain(trial: Trial, hero: Hero, move: Move): void {
  const plan = move.regain!;
  const { source } = move;
  const offered = offeredBy(trial, hero, plan);
  if (offered <= 0) return;
  if (plan.what <= Regained.OneSlot)
    regainSlots(trial, hero, trial.slotReturns, plan.amount === NEVER ? 0 : plan.amount - offered, source);
  else if (plan.what === Regained.PactSlots) regainPactSlots(trial, hero, offered, source);
  else if (plan.what === Regained.Resource) regainUses(trial, hero, plan.resource, offered, source);
  else if (plan.what === Regained.Exhaustion) easeExhaustion(trial, hero, offered, source);
  else {
    hero.inspiration += offered;
    recordGain(trial, hero, source, Pool.Inspiration, offered, 0, hero.inspiration);
  }
}
