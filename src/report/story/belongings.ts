import { counted } from '../../analysis/findings/wording.ts';
import { Gear } from '../../engine/plan/creature-plan.ts';
import { withArticle } from '../../game/names.ts';
import type { Reader } from './reader.ts';
import type { EntryOf } from './scenes.ts';
import { type Deed, deed } from './sentences.ts';

const PARTY = 'the party';

const AFTER_USE = {
  used: (left: number) => `${counted(left, 'use')} left`,
  stepped_down: (left: number) => `down to a d${left}`,
  used_up: (left: number) => `one used up, ${left} left`,
};

/** If a use of a supply comes next, takes it, and says what was used and what became of it. */
export function takeUse(reader: Reader): string | undefined {
  const roll = reader.take('roll', ({ purpose }) => purpose === 'usage die');
  const after = reader.take('supply', ({ item, now }) => now in AFTER_USE && item === (roll?.who ?? item));
  const notes = [
    ...(roll ? [`usage die ${roll.dice} = ${roll.total}`] : []),
    ...(after ? [AFTER_USE[after.now as keyof typeof AFTER_USE](after.left)] : []),
  ];
  return notes.length > 0 ? `${roll?.who ?? after?.item} (${notes.join(', ')})` : undefined;
}

export const tellUse = (use: string): Deed => deed(PARTY, `use its ${use}`);

export function tellStock({ item, now, left }: EntryOf<'supply'>): Deed {
  if (now === 'lacking') return deed(PARTY, `have no ${item} to use`);
  return deed(PARTY, `${now === 'bought' ? 'restock' : 'add to'} its ${item} (now ${left})`);
}

export function tellItem({ who, item, now }: EntryOf<'item'>): Deed {
  const does = {
    found: `find ${withArticle(item)}`,
    identified: `learn what the ${item} is`,
    attuned: `attune to the ${item}`,
  };
  return deed(who, does[now], 'shared');
}

export function tellGear({ who, gear, now }: EntryOf<'gear'>): Deed {
  const piece = `their ${Gear[gear]?.toLowerCase()}`;
  const does = {
    broken: `damage ${piece}`,
    spared: `keep ${piece} whole, thanks to its upkeep`,
    mended: `have ${piece} mended`,
  };
  return deed(who, does[now], 'shared');
}
