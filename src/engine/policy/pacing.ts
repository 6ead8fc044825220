import type { Hero } from '../character/hero.ts';
import { Pacing } from '../features/feature-plan.ts';
import { CLOCKS, Clock, type FightPlan, WHOLE } from '../fight/fight-plan.ts';
import { Budget } from '../fight/fighting.ts';
import { NEVER } from '../plan.ts';

/**
 * Gives a fight its share of what is left and of what will come back before each resource is full again. A budget is
 * twice that, and a cost that fits in it is paid, so that a share of 1.5 slot levels buys a 3rd-level spell.
 */
export function setBudgets(hero: Hero, { shares, returns }: FightPlan): void {
  const { budgets } = hero.fighting;
  const { resources, policy } = hero.plan.repertoire;
  if (policy.pacing !== Pacing.Ration) {
    for (let at = 0; at < budgets.length; at++) budgets[at] = policy.pacing === Pacing.Hoard ? 0 : NEVER;
    return;
  }
  const from = hero.index * CLOCKS;
  budgets[Budget.Slots] = budgetOf(hero.slotLevels + returns[from + Clock.Slots]!, shares[from + Clock.Slots]!);
  budgets[Budget.PactSlots] = budgetOf(
    hero.pactSlots + returns[from + Clock.PactSlots]!,
    shares[from + Clock.PactSlots]!,
  );
  for (let at = 0; at < resources.length; at++) {
    const { clock, shortRestReturns } = resources[at]!;
    const coming = shortRestReturns * returns[from + clock]!;
    budgets[Budget.Resources + at] = budgetOf(hero.uses[at]! + coming, shares[from + clock]!);
  }
}

function budgetOf(amount: number, share: number): number {
  return ((2 * amount * share) / WHOLE) | 0;
}
