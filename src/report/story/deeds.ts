import type { Entry } from '../../engine/journal.ts';
import { cited } from '../english.ts';
import { takeUse, tellGear, tellItem, tellStock, tellUse } from './belongings.ts';
import { type Deed, deed } from './deed.ts';
import { isHitDie, tellChange, tellHitDice } from './pools.ts';
import { Reader } from './reader.ts';
import { tellActivity, tellDenial, tellRest, tellTreatment } from './rests.ts';
import type { EntryOf } from './scenes.ts';
import { tellTest } from './tests.ts';

const LIFE = { dying: 'fall dying', stable: 'become stable', awake: 'wake', dead: 'die' };

export interface Setting {
  /** The title of the event that the entries follow from. */
  readonly scene: string;
  /** The rests that end here were told of when they began. */
  readonly restsBegun: boolean;
}

export function deedsOf(entries: readonly Entry[], setting: Setting): Deed[] {
  const reader = new Reader(entries);
  const deeds: Deed[] = [];
  for (;;) {
    const use = takeUse(reader);
    const entry = use ? undefined : reader.next();
    if (use) deeds.push(tellUse(use));
    else if (entry) deeds.push(...tell(entry, reader, setting));
    else return deeds;
  }
}

function tell(entry: Entry, reader: Reader, { scene, restsBegun }: Setting): Deed[] {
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
      return [tellRest(entry, restsBegun)];
    case 'denied':
      return [tellDenial(entry)];
    case 'pick':
      return [deed(entry.who, cited(`pick ${entry.title}`, entry.clause))];
    case 'hindered':
      return [deed(entry.who, cited(`are hindered by ${entry.title}`, entry.clause), 'shared')];
    case 'activity':
      return [tellActivity(entry, reader)];
    case 'treatment':
      return [tellTreatment(entry, reader)];
    case 'supply':
      return [tellStock(entry)];
    case 'item':
      return [tellItem(entry)];
    case 'gear':
      return [tellGear(entry)];
    case 'affliction': {
      const amount = entry.amount > 0 ? ` (by ${entry.amount})` : '';
      return [
        deed(entry.who, `${entry.now === 'ended' ? 'recover from' : 'suffer'} ${entry.title}${amount}`, 'shared'),
      ];
    }
    case 'dawn':
    case 'dusk':
    case 'event':
    case 'time':
    case 'interruption':
    case 'slots':
    case 'fight':
    case 'initiative':
    case 'round':
    case 'use':
    case 'attack':
    case 'wound':
    case 'status':
    case 'feature':
    case 'fight_end':
      return [];
  }
}

/** A roll is told with the change that it brings, after any save that comes between them. */
function tellRoll(roll: EntryOf<'roll'>, reader: Reader, scene: string): Deed[] {
  const { who, purpose, dice, total } = roll;
  const next = reader.peek('change');
  if (purpose === 'hit die' && isHitDie(roll, next)) return [tellHitDice(roll, next, reader)];
  const save = reader.take('test', (test) => test.who === who && test.purpose.endsWith(purpose));
  const saving = save ? [tellTest(save)] : [];
  const change = reader.take('change', (each) => each.who === who && each.source.title === purpose);
  if (change) return [...saving, ...tellChange(change, reader, scene, `${dice} = ${total}`)];
  return [deed(who, `roll ${dice} = ${total} for ${purpose}`), ...saving];
}
