// What a character carries: gear that breaks and is kept up, and magic items that are found and attuned.
import { Roll } from '../../dice/roll.ts';
import type { Gear } from '../plan/creature-plan.ts';
import { Tests } from '../plan/modifiers.ts';
import { durationOf, effectOf, Lasts } from '../plan/moves.ts';
import { type Creature, ItemState } from '../state/creature.ts';
import { bestAt, rollCheck } from './d20.ts';
import { addEffect, bears, placeOfEffect, removeEffect } from './effects.ts';

/** The condition of one who is caught out of their armor. What needs the armor does nothing under it. */
export const UNARMORED = 'caught unarmored';

/** The rules give damaged gear no figure. A damaged shield loses its 2, and the rest follow it. */
const PENALTY = -2;

/** By Gear. */
const DAMAGED = [
  effectOf('a damaged weapon', {
    modifiers: { bonuses: [{ tests: Tests.Weapons, roll: new Roll([], PENALTY) }], weaponDamage: PENALTY },
  }),
  effectOf('a damaged shield', { modifiers: { acBonus: PENALTY } }),
  effectOf('damaged armor', { modifiers: { acBonus: PENALTY }, unless: [UNARMORED] }),
];
const KEPT_UP = DAMAGED.map(({ title }) => effectOf(`upkeep against ${title}`));
const THROUGH_TOMORROW = durationOf(Lasts.Days, { count: 2 });

function writeGear({ world, name }: Creature, gear: Gear, now: 'broken' | 'spared' | 'mended'): void {
  world.journal?.push({ kind: 'gear', who: name, gear, now });
}

export function isDamaged(owner: Creature, gear: Gear): boolean {
  return bears(owner, DAMAGED[gear]!);
}

export function breakGear(owner: Creature, gear: Gear): void {
  if (!owner.plan.carries[gear] || isDamaged(owner, gear)) return;
  const isSpared = bears(owner, KEPT_UP[gear]!);
  writeGear(owner, gear, isSpared ? 'spared' : 'broken');
  if (isSpared) removeEffect(owner, KEPT_UP[gear]!);
  else addEffect(owner, DAMAGED[gear]!);
}

export function mendGear(owner: Creature, gear: Gear): void {
  if (!isDamaged(owner, gear)) return;
  writeGear(owner, gear, 'mended');
  removeEffect(owner, DAMAGED[gear]!);
}

export function keepUp(owner: Creature, gear: Gear): void {
  addEffect(owner, KEPT_UP[gear]!, THROUGH_TOMORROW);
}

export function isKeptUpForTomorrow(owner: Creature, gear: Gear): boolean {
  const at = placeOfEffect(owner, KEPT_UP[gear]!);
  return at >= 0 && owner.effects[at]!.until > owner.world.day;
}

export function findItem(finder: Creature, item: number): void {
  const supply = finder.world.supplies[item]!;
  writeItem(finder, item, 'found');
  if (!supply.plan.isMagic) supply.count++;
  else if (finder.items[item] === ItemState.Lacking) finder.items[item] = ItemState.Unidentified;
}

function writeItem({ world, name }: Creature, item: number, now: 'found' | 'identified' | 'attuned'): void {
  world.journal?.push({ kind: 'item', who: name, item: world.plan.items[item]!.title, now });
}

function putToWork(owner: Creature, item: number): void {
  owner.items[item] = ItemState.Working;
  addEffect(owner, owner.plan.itemEffects[item]!);
}

/** Returns whether there was an item to study. */
export function identifyItem(owner: Creature): boolean {
  const item = owner.items.indexOf(ItemState.Unidentified);
  if (item < 0) return false;
  const { identify, needsAttunement } = owner.world.plan.items[item]!;
  if (identify && rollCheck(bestAt(owner.allies, identify) ?? owner, identify) < 0) return true;
  writeItem(owner, item, 'identified');
  if (needsAttunement) owner.items[item] = ItemState.Unattuned;
  else putToWork(owner, item);
  return true;
}

export function attuneItem(owner: Creature): boolean {
  const { items, mostAttuned } = owner.world.plan;
  const item = owner.items.indexOf(ItemState.Unattuned);
  if (item < 0) return false;
  let attuned = 0;
  for (let at = 0; at < items.length; at++)
    if (items[at]!.needsAttunement && owner.items[at] === ItemState.Working) attuned++;
  if (attuned >= mostAttuned) return false;
  writeItem(owner, item, 'attuned');
  putToWork(owner, item);
  return true;
}
