import { sumBy } from 'es-toolkit/math';
import { numberOf } from '../../../../formula/evaluate.ts';
import { FormulaError } from '../../../../formula/formula.ts';
import { wordsOf } from '../../../../game/names.ts';
import { EVENT_KEYS, EVENTS, type EventKey } from '../../../../mechanics/events.ts';
import { isPlainMap, type PlainMap } from '../../../../scenario/read/plain-data.ts';
import { textOf } from '../../parts/titles.ts';
import { asList, asMap } from '../../text/entry.ts';
import { durationInWords } from '../general/values.ts';
import { isDifficulty } from './fight.tsx';

type EventKind = EventKey | 'pause' | 'one_of' | 'check' | 'events';

const [commonest, ...others] = EVENT_KEYS.map((key) => [key, [EVENTS[key].form.title, EVENTS[key].form.fresh]]);

/** Each kind of event, what it is called, and what a new one holds. The commonest come first. */
export const EVENT_FORMS: Record<EventKind, readonly [title: string, fresh: unknown]> = Object.fromEntries([
  commonest ?? [],
  ['pause', ['Pause', '1h']],
  ...others,
  ['one_of', ['Random table', [{ weight: 2 }, { fight: 'easy' }, { fight: 'hard' }]]],
  ['check', ['Skill check', { skill: 'perception', dc: 13, fail: [{ damage: { amount: '2d6', to: 'one' } }] }]],
  ['events', ['Group', [{ fight: 'medium' }]]],
]);

export function kindOf(event: unknown): EventKind | undefined {
  return (Object.keys(EVENT_FORMS) as EventKind[]).find((kind) => asMap(event)[kind] !== undefined);
}

/** A count may be a sum, such as `up(5 / 2)`. Anything else is left as it is. */
export function workedOut(written: unknown): unknown {
  try {
    return typeof written === 'string' ? numberOf(written, {}) : written;
  } catch (error) {
    if (error instanceof FormulaError) return written;
    throw error;
  }
}

export function pauseInWords(pause: unknown, usualTime = ''): string {
  const {
    time = usualTime,
    up_to,
    place,
    interruptions,
  } = isPlainMap(pause) ? pause : ({ time: pause ?? undefined } as PlainMap);
  const where = place === 'town' ? 'in town' : textOf(place);
  const stretch = up_to !== undefined && `or up to ${durationInWords(up_to)}`;
  return [durationInWords(time), stretch, where, asList(interruptions).length > 0 && 'may be broken']
    .filter(Boolean)
    .join(', ');
}

export function eventsInWords(events: unknown): string {
  const words = asList(events).map((event) => `${briefly(event).toLowerCase()}${timesOf(event)}`);
  return words.length > 6 ? `${words.length} events` : words.join(', ') || 'nothing happens';
}

function briefly(event: unknown): string {
  const { name, fight } = asMap(event);
  return name === undefined && isDifficulty(fight) ? `${fight} fight` : titleOfEvent(event);
}

/** `otherwise` is for one that has no name and does nothing. */
export function titleOfEvent(event: unknown, otherwise = 'Event'): string {
  const kind = kindOf(event);
  return textOf(asMap(event).name) || (kind ? EVENT_FORMS[kind][0] : otherwise);
}

export function timesOf(event: unknown): string {
  const repeat = workedOut(asMap(event).repeat ?? 1);
  return repeat === 1 ? '' : ` × ${textOf(repeat)}`;
}

/** Such as "hard × 2 · 25% chance". */
export function noteOnEvent(event: unknown): string {
  const [kind, { chance }] = [kindOf(event), asMap(event)];
  const what = kind ? detailOf(kind, asMap(event)[kind]) : '';
  return `${what}${timesOf(event)}${chance === undefined ? '' : ` · ${textOf(chance)} chance`}`;
}

/** Such as "2 in 5", for one row of a random table. */
export function oddsOfRow(row: unknown, table: unknown): string {
  const weightOf = (each: unknown) => Number(workedOut(asMap(each).weight ?? 1));
  const total = sumBy(asList(table), weightOf);
  return total > 0 ? `${weightOf(row)} in ${total}` : '';
}

function detailOf(kind: EventKind, written: unknown): string {
  if (kind === 'events') return eventsInWords(written);
  if (kind === 'one_of') return `one of ${asList(written).length}`;
  if (kind === 'check') return checkInWords(asMap(written));
  if (kind === 'level_up') return isPlainMap(written) ? '' : `+${textOf(written)}`;
  if (kind === 'pause' || kind === 'travel') return pauseInWords(written);
  if (!isPlainMap(written)) return foesInWords(written);
  const { amount, name, item, gear, difficulty, monsters, cr, xp, slot_levels, to } = written;
  const what = [
    amount ?? name ?? item ?? gear ?? difficulty ?? monsters,
    cr !== undefined && `CR ${cr}`,
    xp && `${workedOut(xp)} XP`,
  ];
  const spent = slot_levels !== undefined && `${textOf(slot_levels)} slot level${slot_levels === 1 ? '' : 's'}`;
  return [...what.filter(Boolean).map(foesInWords), spent, to && `to ${textOf(to)}`].filter(Boolean).join(' ');
}

function checkInWords({ skill, ability, dc }: PlainMap): string {
  return [wordsOf(textOf(skill ?? ability)), dc !== undefined && `DC ${textOf(dc)}`].filter(Boolean).join(', ');
}

function foesInWords(foes: unknown): string {
  const counted = ([name, count]: [string, unknown]) =>
    `${isPlainMap(count) ? (count.count ?? 1) : count} ${wordsOf(name)}`;
  return asList(foes)
    .flatMap((each) =>
      isPlainMap(each) ? Object.entries(each).map(counted) : textOf(each).replace(/(?<=\p{L})-(?=\p{L})/gu, ' '),
    )
    .join(', ');
}
