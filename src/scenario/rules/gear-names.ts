import { idOf } from '../../game/names.ts';
import { isPlainMap, listOf } from '../read/plain-data.ts';
import type { Spot } from '../read/spot.ts';
import type { Compendium } from '../resolve/compendium.ts';
import type { LocatedRuleSet } from './rule-set.ts';

const GEAR_KEYS = new Set(['needs', 'gear', 'unless_using', 'uses']);

/** Every item that a rule set names. Its `new` gear, and the traits that it asks about, are made known on the way. */
export function gearNamedBy({ rules, spot }: LocatedRuleSet, compendium: Compendium): string[] {
  const named: string[] = [];
  const need = (id: string, where: Spot) => {
    if (id === 'none') where.report('To need no gear here, write { remove: true }.');
    else if (compendium.items.find(id, where)) named.push(id);
  };
  const visit = (data: unknown, where: Spot): void => {
    for (const [key, value] of isPlainMap(data) ? Object.entries(data) : []) {
      if (isPlainMap(value)) visit(value, where.at(key));
      else if (key === 'advantage_with' && typeof value === 'string') compendium.traits.admit(value, {});
      else if (GEAR_KEYS.has(key)) for (const id of listOf(value)) need(String(id), where.at(key));
    }
  };
  for (const [name, gear] of Object.entries(rules.gear)) {
    if (gear.new) compendium.items.admit(idOf(name), {});
    need(idOf(name), spot.at('gear', name));
  }
  visit(rules.hit_dice, spot.at('hit_dice'));
  visit(rules.rests, spot.at('rests'));
  return named;
}
