import { DAY } from '../../../../game/time.ts';
import { isPlainMap, type PlainMap } from '../../../../scenario/read/plain-data.ts';
import { textOf } from '../../parts/titles.ts';
import { asMap } from '../../text/entry.ts';
import type { Face } from '../general/cards.tsx';
import { durationInWords, minutesIn } from '../general/values.ts';
import { eventsInWords, pauseInWords, timesOf, workedOut } from './event-words.ts';

/** The card of each entry of the days. They are numbered for as long as the calendar is the same in every trial. */
export function facesOfDays(days: readonly PlainMap[]): Face[] {
  let from = 1;
  return days.map((day) => {
    const length = daysIn(day);
    const when = Number.isNaN(from + length) ? undatedTitle(day, length) : datedTitle(from, length);
    from += length;
    return { title: [when, textOf(day.name)].filter(Boolean).join(': '), ...noteOnDay(day) };
  });
}

/** NaN where the dice or the party decide. */
function daysIn({ repeat = 1, downtime, expedition }: PlainMap): number {
  if (expedition !== undefined) return Number.NaN;
  const minutes = downtime === undefined ? DAY : minutesIn(isPlainMap(downtime) ? downtime.time : downtime);
  return Number(workedOut(repeat)) * Math.ceil((minutes ?? DAY) / DAY);
}

function datedTitle(from: number, length: number): string {
  return length < 1 ? 'No days' : length === 1 ? `Day ${from}` : `Days ${from} to ${from + length - 1}`;
}

function undatedTitle(day: PlainMap, length: number): string {
  if (day.expedition !== undefined) return `Expedition${timesOf(day)}`;
  if (!Number.isNaN(length)) return length === 1 ? 'Then a day' : `Then ${length} days`;
  return day.downtime === undefined ? `${textOf(day.repeat)} days` : `Downtime${timesOf(day)}`;
}

function noteOnDay({ expedition, downtime, events, night }: PlainMap): Omit<Face, 'title'> {
  if (expedition !== undefined) {
    const { deadline = '30d', events: ahead } = asMap(expedition);
    return { note: `${eventsInWords(ahead)}; within ${durationInWords(deadline)}`, kind: 'expedition' };
  }
  if (downtime !== undefined) return { note: `Downtime, ${pauseInWords(downtime)}`, kind: 'pause' };
  const atNight = night === 'none' ? 'no rest at night' : `night of ${pauseInWords(night, '12h')}`;
  return { note: `${eventsInWords(events)}; ${atNight}` };
}
