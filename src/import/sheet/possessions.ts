import { idOf, wordsOf } from '../../game/names.ts';
import type { Spot } from '../../scenario/read/spot.ts';
import type { Compendium } from '../../scenario/resolve/compendium.ts';
import { asPlayed } from '../../scenario/resolve/subclass.ts';
import type { Bonuses } from '../../scenario/schema/item.ts';
import { CRAFTS } from '../../scenario/schema/tool.ts';
import { type Notes, shortName } from './notes.ts';
import type { Sheet, SheetItem, SheetWeapon } from './sheet.ts';

const MOST_OF_AN_ITEM = 1000;

/** A sheet's names for tools begin as the shipped ones do, but Foundry cuts one shorter still. */
const BEGINNINGS = [...CRAFTS, ['herb', 'herbalism'] as const];

/** Features and items that go by another name among the traits. */
const TRAITS_GIVEN = new Map([
  ['deathless-nature', ['trance', 'needs-no-food']],
  ['astral-trance', ['trance']],
  ['constructed-resilience', ['needs-no-food']],
  ['ioun-stone-of-sustenance', ['needs-no-food']],
]);

/** These change resting or healing, so a reader should hear when one is not played. */
const TOUCHES_RESTING = [
  'amulet-of-the-drunkard',
  'aspect-of-the-moon',
  'chef',
  'durable',
  'dwarven-fortitude',
  'gift-of-the-ever-living-ones',
  'healer',
  'healing-hands',
  'inspiring-leader',
  'ioun-stone-of-regeneration',
  'musician',
  'pearl-of-power',
  'relentless-endurance',
  'resourceful',
  'ring-of-regeneration',
  'sentrys-rest',
  'staff-of-healing',
];

/** The longest of the ids whose words are all in a name: `Crossbow, Light +1` and `lightcrossbow` are one kind. */
export function kindAmong(name: string, ids: readonly string[]): string | undefined {
  const text = idOf(name);
  return ids
    .filter((id) => id.split('-').every((word) => text.includes(word)))
    .sort((one, other) => other.length - one.length)[0];
}

/** A sheet's weapon with the shipped kind that it is, if it is one. */
export function knownWeapon(weapon: SheetWeapon, compendium: Compendium, spot: Spot) {
  const id = weapon.natural ? undefined : kindAmong(weapon.kind, compendium.weapons.ids);
  const found = id === undefined ? undefined : compendium.weapons.find(id, spot);
  return id !== undefined && found ? { weapon, id, kind: asPlayed(found, compendium) } : undefined;
}

export function armorOf({ name, category }: Sheet['armor'], compendium: Compendium, spot: Spot): string {
  const ofCategory = compendium.armor.ids.filter((id) => compendium.armor.find(id, spot)?.category === category);
  return kindAmong(name, ofCategory) ?? category;
}

export function gearOf(items: SheetItem[], compendium: Compendium, notes: Notes, spot: Spot): unknown[] {
  const known = new Set(compendium.items.ids);
  const counts = new Map<string, number>();
  for (const { name, count, inUse } of items) {
    const id = itemIdOf(name);
    if (count < 1) continue;
    const item = known.has(id) ? compendium.items.find(id, spot) : undefined;
    if (!item && /^(potion|tincture|elixir)-.*heal/.test(id))
      notes.add(`A healing potion of no SRD kind is left out: ${shortName(name)}.`);
    // Food is left to the scenario: a sheet's few days of rations say nothing of what the party will eat.
    if (!item || item.feeds || (item.attunement && !inUse)) continue;
    if (!isOnTheSheet(item.bonuses)) counts.set(id, (counts.get(id) ?? 0) + Math.floor(count));
    else if (item.bonuses?.saves)
      notes.add(`The ${wordsOf(id)} is counted in the written figures. Its bonus to saving throws is left out.`);
  }
  return [...counts].map(([id, count]) => (count === 1 ? id : { [id]: Math.min(count, MOST_OF_AN_ITEM) }));
}

export function traitsOf({ features, items }: Sheet, compendium: Compendium, notes: Notes, spot: Spot): string[] {
  const owned = new Set([...features, ...items.filter(({ inUse }) => inUse).map(({ name }) => itemIdOf(name))]);
  const unplayed = TOUCHES_RESTING.filter(
    (id) => owned.has(id) && !compendium.traits.has(id) && !compendium.items.has(id),
  );
  if (unplayed.length > 0) notes.add(`Not played, though they touch resting: ${unplayed.map(wordsOf).join(', ')}.`);
  const given = new Set([...owned].flatMap((id) => TRAITS_GIVEN.get(id) ?? id));
  return compendium.traits.ids.filter(
    (id) => given.has(id) && !isOnTheSheet(compendium.traits.find(id, spot)?.bonuses),
  );
}

/** Whether `gear` or `traits` takes a thing in, or names it in a note of its own. */
export function isPossession(name: string, { items, traits }: Compendium): boolean {
  const id = itemIdOf(name);
  return items.has(id) || traits.has(id) || TRAITS_GIVEN.has(id) || TOUCHES_RESTING.includes(id);
}

/** The craft that a tool stands for. Instruments, games and the like stand for none. */
export function craftOf(tool: string): string | undefined {
  const id = idOf(tool);
  return BEGINNINGS.find(([beginning]) => id.startsWith(beginning))?.[1];
}

export function toolsOf(tools: string[]): string[] {
  return [...new Set(tools.flatMap((tool) => craftOf(tool) ?? []))];
}

export function itemIdOf(name: string): string {
  return idOf(name)
    .replace(/^potions?-of-healing-(greater|superior|supreme)$/, 'potion-of-$1-healing')
    .replace(/^(?:(greater-|superior-|supreme-)?healing-potions?)$/, 'potion-of-$1healing')
    .replace(/^potions-of/, 'potion-of')
    .replace(/^diamonds?-(worth-)?300.*/, 'diamonds')
    .replace(/-luckstone$/, '');
}

/** A scenario adds these to the written figures, which already hold them. */
function isOnTheSheet(bonuses: Bonuses | undefined): boolean {
  return Boolean(bonuses?.ac || bonuses?.attack || bonuses?.damage || bonuses?.checks);
}
