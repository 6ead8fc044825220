import type { Entry } from '../../engine/journal.ts';
import { cited, withArticle } from '../english.ts';
import { tellGear, tellItem, tellSupply, tellUsageDie } from './belongings.ts';
import { type Deed, deed, sharedDeed } from './deed.ts';
import { isHitDie, tellChange, tellHitDice } from './pools.ts';
import { Reader } from './reader.ts';
import { tellActivity, tellDenial, tellRest } from './rests.ts';
import type { EntryOf } from './scenes.ts';

const LIFE = { dying: 'fall dying', stable: 'become stable', awake: 'wake', dead: 'die' };

/** `scene` is the title of the event that the entries follow from. */
export function deedsOf(entries: readonly Entry[], scene: string): Deed[] {
  const reader = new Reader(entries);
  const deeds: Deed[] = [];
  for (let entry = reader.next(); entry; entry = reader.next()) deeds.push(...tell(entry, reader, scene));
  return deeds;
}

function tell(entry: Entry, reader: Reader, scene: string): Deed[] {
  switch (entry.kind) {
    case 'roll':
      return tellRoll(entry, reader, scene);
    case 'test':
      return [tellTest(entry)];
    case 'change':
      return tellChange(entry, reader, scene);
    case 'life':
      // The dead have empty pools, which needs no telling.
      while (entry.now === 'dead' && reader.take('change', ({ who }) => who === entry.who));
      return [deed(entry.who, LIFE[entry.now])];
    case 'rest':
      return [tellRest(entry)];
    case 'denied':
      return [tellDenial(entry)];
    case 'pick':
      return [deed(entry.who, cited(`pick ${entry.title}`, entry.clause))];
    case 'hindered':
      return [sharedDeed(entry.who, cited(`are hindered by ${entry.title}`, entry.clause))];
    case 'activity':
      return [tellActivity(entry)];
    case 'supply':
      return [tellSupply(entry)];
    case 'item':
      return [tellItem(entry)];
    case 'gear':
      return [tellGear(entry)];
    case 'affliction': {
      const amount = entry.amount > 0 ? ` (by ${entry.amount})` : '';
      return [sharedDeed(entry.who, `${entry.now === 'ended' ? 'recover from' : 'suffer'} ${entry.title}${amount}`)];
    }
    case 'dawn':
    case 'dusk':
    case 'event':
    case 'time':
    case 'interruption':
    case 'slots':
      return [];
  }
}

/** A roll is told with the change that it brings, after any save that comes between them. */
function tellRoll(roll: EntryOf<'roll'>, reader: Reader, scene: string): Deed[] {
  const { who, purpose, dice, total } = roll;
  const next = reader.peek('change');
  if (purpose === 'hit die' && isHitDie(roll, next)) return [tellHitDice(roll, next, reader)];
  if (purpose === 'usage die') return [tellUsageDie(roll)];
  const save = reader.take('test', (test) => test.who === who && test.purpose.endsWith(purpose));
  const saving = save ? [tellTest(save)] : [];
  const change = reader.take('change', (each) => each.who === who && each.source.title === purpose);
  if (change) return [...saving, ...tellChange(change, reader, scene, `${dice} = ${total}`)];
  return [deed(who, `roll ${dice} = ${total} for ${purpose}`), ...saving];
}

function tellTest({ who, purpose, faces, total, dc, passed }: EntryOf<'test'>): Deed {
  const roll = `d20 = ${faces.join(' and ')}, total ${total}, DC ${dc}`;
  return deed(who, `${passed ? 'pass' : 'fail'} ${withArticle(purpose)} (${roll})`);
}
