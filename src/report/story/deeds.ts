import type { CareMoment, Entry } from '../../engine/state/journal.ts';
import { cited } from '../english.ts';
import { takeUse, tellGear, tellItem, tellStock, tellUse } from './belongings.ts';
import { tellTest } from './d20.ts';
import { isDamage, tellAttack, tellDamage, tellWound } from './fight/blows.ts';
import { tellMove, tellStatus } from './fight/moves.ts';
import { isHitDie, tellChanges, tellHitDice, tellTally } from './pools.ts';
import { Reader } from './reader.ts';
import { tellActivity, tellDenial, tellRest, tellTreatment } from './rests.ts';
import type { EntryOf } from './scenes.ts';
import { type Deed, deed } from './sentences.ts';

const LIFE = {
  dying: 'fall dying',
  stable: 'become stable',
  awake: 'wake',
  dead: 'die',
  raised: 'are raised from the dead',
  replaced: 'are replaced by a newcomer just like them',
};

const CARE: Record<CareMoment, (title: string, amount: number) => string> = {
  gains: (title) => `gain ${title}`,
  lapses: (title) => `lose ${title}`,
  warded: (title) => `are kept up by ${title}`,
  makes: (_, amount) => `make ${amount} morsels`,
  fed: (title) => `are fed by ${title}`,
  shelters: () => 'shelter the party',
  keeps_off: (title) => `have a shelter up, which keeps off ${title}`,
  temple: (title) => `pay a temple to cure ${title}`,
};

export interface Setting {
  /** Whether a source of losses goes without saying, as the event being told does. */
  readonly isObvious: (source: string) => boolean;
  /** The rests that end here were told of when they began. */
  readonly restsBegun: boolean;
}

export function deedsOf(entries: readonly Entry[], setting: Setting): Deed[] {
  const reader = new Reader(entries);
  const deeds: Deed[] = [];
  for (;;) {
    const use = takeUse(reader);
    const told = use ? [tellUse(use)] : tellChanges(reader, setting.isObvious);
    const entry = told ? undefined : reader.next();
    if (!told && !entry) return deeds;
    deeds.push(...(entry ? tell(entry, reader, setting) : (told ?? [])));
  }
}

function tell(entry: Entry, reader: Reader, { isObvious, restsBegun }: Setting): Deed[] {
  switch (entry.kind) {
    case 'roll':
      return tellRoll(entry, reader, isObvious);
    case 'test':
      return [tellTest(entry)];
    case 'life':
      // The dead have empty pools, which needs no telling.
      while (entry.now === 'dead' && reader.take('change', ({ who }) => who === entry.who));
      return [deed(entry.who, LIFE[entry.now], entry.now === 'dead' ? 'shared' : 'own')];
    case 'level':
      return [deed(entry.who, `reach level ${entry.level}`, 'milestone')];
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
    case 'track':
    case 'points':
      return [tellTally(entry, reader)];
    case 'supply':
      return [tellStock(entry)];
    case 'item':
      return [tellItem(entry)];
    case 'gear':
      return [tellGear(entry)];
    case 'care':
      return [tellCare(entry)];
    case 'affliction': {
      const amount = entry.amount > 0 ? ` (by ${entry.amount})` : '';
      return [
        deed(entry.who, `${entry.now === 'ended' ? 'recover from' : 'suffer'} ${entry.title}${amount}`, 'shared'),
      ];
    }
    case 'attack':
      return tellAttack(entry, reader);
    case 'wound':
      return [tellWound(entry)];
    case 'use':
      return tellMove(entry, reader);
    case 'status':
      return [tellStatus(entry)];
    // These give a story its shape, or are told with the changes that they belong to.
    case 'dawn':
    case 'dusk':
    case 'event':
    case 'expedition':
    case 'course':
    case 'stay':
    case 'march':
    case 'time':
    case 'interruption':
    case 'fight':
    case 'initiative':
    case 'round':
    case 'fight_end':
    case 'change':
    case 'slots':
    case 'feature':
      return [];
  }
}

function tellCare({ who, title, now, amount }: EntryOf<'care'>): Deed {
  return deed(who, CARE[now](title, amount), now === 'makes' || now === 'shelters' ? 'own' : 'shared');
}

/** A roll is told with what it adds to, or with the change that it brings, after any save that comes between them. */
function tellRoll(roll: EntryOf<'roll'>, reader: Reader, isObvious: Setting['isObvious']): Deed[] {
  const { who, purpose } = roll;
  const rolled = `${roll.dice} = ${roll.total}`;
  const next = reader.peek('change');
  if (purpose === 'hit die' && isHitDie(roll, next)) return [tellHitDice(roll, next, reader)];
  if (purpose.startsWith('a bonus to')) {
    const attack = reader.take('attack');
    if (attack) return tellAttack(attack, reader, rolled);
    const test = reader.take('test');
    if (test) return [tellTest(test, rolled)];
  }
  const save = reader.take('test', (test) => test.who === who && test.purpose.endsWith(purpose));
  const saving = save ? [tellTest(save)] : [];
  const changes = reader.peek('change')?.source.title === purpose && tellChanges(reader, isObvious, rolled);
  if (changes) return [...saving, ...changes];
  return isDamage(roll) && !save ? tellDamage(roll, reader) : [deed(who, `roll ${rolled} for ${purpose}`), ...saving];
}
