import type { RestMoment } from '../../engine/journal.ts';
import { Denial } from '../../engine/ledger.ts';
import { cited, withArticle } from '../english.ts';
import { type Deed, sharedDeed } from './deed.ts';
import type { EntryOf } from './scenes.ts';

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
  [Denial.DailyLimit]: 'no more are allowed today',
  [Denial.NoInjury]: 'there has been no fight or injury since the last one',
  [Denial.LimitBetweenRests]: 'no more are allowed until another kind of rest',
  [Denial.NoDieSpent]: 'it gives nothing unless a hit die is spent',
};

export function tellRest({ who, rest, clause, now }: EntryOf<'rest'>): Deed {
  return sharedDeed(who, cited(MOMENTS[now](rest), clause));
}

export function tellDenial({ who, rest, clause, why }: EntryOf<'denied'>): Deed {
  return sharedDeed(who, cited(`are denied ${withArticle(rest)} (${REASONS[why]})`, clause));
}

export function tellActivity({ who, title, clause, owner, passed }: EntryOf<'activity'>): Deed {
  const forWhom = owner === who ? '' : ` for ${owner}`;
  return sharedDeed(who, cited(`${passed ? 'do' : 'botch'} the activity "${title}"${forWhom}`, clause));
}
