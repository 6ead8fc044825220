import { Denial } from '../../engine/plan/ledger.ts';
import type { RestMoment } from '../../engine/state/journal.ts';
import { withArticle } from '../../game/names.ts';
import { cited } from '../english.ts';
import { takeUse } from './belongings.ts';
import { rollOf } from './d20.ts';
import type { Reader } from './reader.ts';
import type { EntryOf } from './scenes.ts';
import { type Deed, deed } from './sentences.ts';

const MOMENTS: Record<RestMoment, (rest: string) => string> = {
  begun: (rest) => `begin ${withArticle(rest)}`,
  included: (rest) => `get the benefits of ${withArticle(rest)} first`,
  finished: (rest) => `finish ${withArticle(rest)}`,
  finished_at_zero: (rest) => `finish ${withArticle(rest)} begun at 0 hit points`,
  stopped: (rest) => `have to break off the ${rest}`,
  resumed: (rest) => `resume the ${rest}`,
  consoled: (rest) => `count the time so far as ${withArticle(rest)}`,
};

const REASONS: Record<Denial, string> = {
  [Denial.NoTime]: 'there is not enough time',
  [Denial.Place]: 'it needs a safer place',
  [Denial.AtZeroHp]: 'it cannot be started at 0 hit points',
  [Denial.Spoiled]: 'a lasting condition spoils it',
  [Denial.Condition]: 'its condition is not met',
  [Denial.DailyLimit]: 'no more are allowed today',
  [Denial.NoInjury]: 'there has been no fight or injury since the last one',
  [Denial.LimitBetweenRests]: 'no more are allowed until another kind of rest',
  [Denial.NoDieSpent]: 'it gives nothing unless a hit die is spent',
};

export function tellRest({ who, rest, clause, now }: EntryOf<'rest'>, wasBegun: boolean): Deed {
  const does = now === 'finished' && !wasBegun ? `take ${withArticle(rest)}` : MOMENTS[now](rest);
  return deed(who, cited(does, clause), 'milestone');
}

export function tellDenial({ who, rest, clause, why }: EntryOf<'denied'>): Deed {
  return deed(who, cited(`are denied ${withArticle(rest)} (${REASONS[why]})`, clause), 'milestone');
}

export function tellActivity({ who, title, clause, owner, passed }: EntryOf<'activity'>, reader: Reader): Deed {
  const use = takeUse(reader);
  const how = `${owner === who ? '' : ` for ${owner}`}${use ? ` with the ${use}` : ''}`;
  return deed(who, cited(`${passed ? 'do' : 'botch'} the activity "${title}"${how}`, clause));
}

export function tellTreatment({ who, medic, clause }: EntryOf<'treatment'>, reader: Reader): Deed {
  const test = reader.take('test');
  const use = takeUse(reader);
  const check = test ? `, and the ${test.purpose} ${test.passed ? 'passes' : 'fails'} (${rollOf(test)})` : '';
  const treated = medic === who ? 'treat their own wounds' : `are treated by ${medic}`;
  return deed(who, cited(`${treated}${use ? ` with the ${use}` : ''}${check}`, clause), 'lone');
}
