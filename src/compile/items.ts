import type { Bonuses } from '../engine/character/hero-plan.ts';
import { SUPPLY_COUNTS_SIZE } from '../engine/ledger.ts';
import type { ItemPlan } from '../engine/plan.ts';
import type { RuleSet, Scenario } from '../scenario/scenario.ts';
import type { Item, Bonuses as WrittenBonuses } from '../scenario/schema/item.ts';
import { idOf } from '../scenario/values/id.ts';
import { compileCheck } from './check.ts';
import type { Compilation } from './compilation.ts';

export function compileBonuses(bonuses: WrittenBonuses = {}): Bonuses {
  const { ac = 0, attack = 0, damage = 0, saves = 0, checks = 0 } = bonuses;
  const hitDiceHealingTimes = bonuses.hit_dice_healing_times ?? 1;
  return { ac, attack, damage, saves, checks, hitDiceHealingTimes, selfStabilizes: bonuses.self_stabilizes ?? false };
}

export function isMagic({ bonuses, attunement, identify, feature }: Item): boolean {
  return bonuses !== undefined || attunement || identify !== undefined || feature?.uses !== undefined;
}

/** How an item is used up and what it costs, once a rule set has had its say. */
export function supplyUnder(rules: RuleSet, item: Scenario['items'][number]) {
  const ruled = Object.entries(rules.gear).find(([name]) => idOf(name) === item.id)?.[1];
  const { uses = 1, usage_die = 0 } = ruled && (ruled.uses ?? ruled.usage_die) !== undefined ? ruled : item;
  return { uses, usageDie: usage_die, price: ruled?.price ?? item.price };
}

export function compileItems(compilation: Compilation): ItemPlan[] {
  const { scenario, rules, accounts } = compilation;
  return scenario.items.map((item, at) => {
    const { uses, usageDie, price } = supplyUnder(rules, item);
    return {
      title: compilation.itemTitle(at),
      stock: isMagic(item) ? 0 : compilation.carried(at),
      uses,
      usageDie,
      restocked: price !== undefined,
      stabilizes: item.stabilizes,
      feeds: item.feeds,
      isMagic: isMagic(item),
      needsAttunement: item.attunement,
      identify: item.identify ? compileCheck(item.identify, scenario.party) : null,
      bonuses: compileBonuses(item.bonuses),
      countAt: accounts.reserve(SUPPLY_COUNTS_SIZE),
    };
  });
}
