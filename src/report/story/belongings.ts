import { Gear } from '../../engine/character/hero-plan.ts';
import { withArticle } from '../english.ts';
import { type Deed, deed, sharedDeed } from './deed.ts';
import type { EntryOf } from './scenes.ts';

const PARTY = 'the party';

export function tellSupply({ item, now, left }: EntryOf<'supply'>): Deed {
  const does = {
    used: `draw on its ${item} (uses left: ${left})`,
    stepped_down: `see the usage die of its ${item} step down to a d${left}`,
    used_up: `use up one of its stock of ${item} (${left} left)`,
    lacking: `have no ${item} to use`,
    bought: `restock its ${item} (now ${left})`,
    made: `add to its ${item} (now ${left})`,
  };
  return deed(PARTY, does[now]);
}

export function tellUsageDie({ who: item, dice, total }: EntryOf<'roll'>): Deed {
  return deed(PARTY, `draw on its ${item} (usage die ${dice} = ${total})`);
}

export function tellItem({ who, item, now }: EntryOf<'item'>): Deed {
  const does = {
    found: `find ${withArticle(item)}`,
    identified: `learn what the ${item} is`,
    attuned: `attune to the ${item}`,
  };
  return sharedDeed(who, does[now]);
}

export function tellGear({ who, gear, now }: EntryOf<'gear'>): Deed {
  const piece = `their ${Gear[gear]?.toLowerCase()}`;
  const does = {
    broken: `damage ${piece}`,
    spared: `keep ${piece} whole, thanks to its upkeep`,
    mended: `have ${piece} mended`,
  };
  return sharedDeed(who, does[now]);
}
