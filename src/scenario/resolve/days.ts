import { sumBy } from 'es-toolkit/math';
import { DAY, describeDuration, USUAL_NIGHT } from '../../game/time.ts';
import { countAllEvents, countDays, countEventsOf, eventsIn, minutesOf } from '../contents.ts';
import { LIMITS } from '../limits.ts';
import type { Spot } from '../read/spot.ts';
import { validate } from '../read/validate.ts';
import type { Day } from '../scenario.ts';
import { type DayEntry, daySchema, type PauseEntry } from '../schema/event.ts';
import { resolveEvents, resolvePause, type Setting } from './events.ts';
import { resolveExpedition } from './expedition.ts';
import { levelsIn } from './levels.ts';
import { resolveRepeat } from './repeat.ts';

const KINDS = ['expedition', 'downtime', 'events', 'night'] as const;

const STANDS_ALONE = {
  downtime: 'Downtime is one unbroken pause, with no events or night. Give it a dash of its own.',
  expedition:
    'An expedition holds its own "events", and its nights are spent in its "camp". Give it a dash of its own, and indent its keys under it.',
};

export function resolveDays(written: unknown, setting: Setting, spot: Spot): { days: Day[]; entries: DayEntry[] } {
  if (!Array.isArray(written) || written.length === 0) {
    spot.report(
      '"days" must be a list of at least one day, each starting with a dash, as in "- events: [{ fight: medium }]".',
    );
    return { days: [], entries: [] };
  }
  const entries: DayEntry[] = [];
  const days = written.flatMap((data, at) => {
    const entry = validate(daySchema, data, spot.at(at));
    if (entry) entries.push(entry);
    const day = entry && resolveEntry(entry, setting, spot.at(at));
    return day ? [day] : [];
  });
  const length = countDays(days);
  if (length === 0) spot.reportOnce('Every day here is repeated 0 times, so there is nothing to play.');
  if (length > LIMITS.days)
    spot.report(
      `This comes to ${length.toLocaleString('en')} days${days.some(({ kind }) => kind === 'expedition') ? ', with each expedition as long as its deadline' : ''}. The limit is ${LIMITS.days.toLocaleString('en')}.`,
    );
  if (countAllEvents(days) > LIMITS.eventsInAll) {
    spot.reportOnce(
      `With its repeats, this has more than ${LIMITS.eventsInAll.toLocaleString('en')} events, which is the limit.`,
    );
  }
  return { days, entries };
}

/** Each arm compiles every event for itself. A repeat costs less than an event that is written out. */
export function checkEventsInArms(days: readonly Day[], arms: number, spot: Spot): void {
  const check = (events: number, limit: number, counted: string, remedy: string) => {
    if (events * arms <= limit) return;
    const [count, all, most] = [events, events * arms, limit].map((number) => number.toLocaleString('en'));
    spot.reportOnce(
      `${count} events ${counted}, under each pair of rule set and policy, come to ${all}. The limit is ${most}. ${remedy}, or play fewer rule sets at a time.`,
    );
  };
  check(countAllEvents(days), LIMITS.eventsInAllArms, 'with their repeats', 'Play fewer days');
  check(eventsIn(days).length, LIMITS.writtenEventsInAllArms, 'written out', 'Use "repeat"');
  // run.json lists every lineup of each.
  const fights = sumBy(eventsIn(days), (event) => (event.kind === 'fight' ? 1 + event.encounter.later.length : 0));
  if (fights > LIMITS.writtenFights) {
    const [count, most] = [fights, LIMITS.writtenFights].map((number) => number.toLocaleString('en'));
    spot.reportOnce(`${count} fights are written out. The limit is ${most}. Use "repeat".`);
  }
}

function resolveEntry(entry: DayEntry, setting: Setting, spot: Spot): Day | undefined {
  const { name, food, downtime, expedition } = entry;
  const repeated = resolveRepeat(entry.repeat);
  const [kind, other] = KINDS.filter((key) => entry[key] !== undefined);
  if (other && (kind === 'downtime' || kind === 'expedition')) return spot.at(kind).report(STANDS_ALONE[kind]);
  const isSure = repeated.rolled_repeat === undefined;
  const own = setting.advancement.through(levelsIn(expedition?.events ?? entry.events), repeated.repeat, isSure, () => {
    if (expedition) return resolveExpedition(expedition, setting, spot.at('expedition'));
    return downtime ? resolveDowntime(downtime, setting, spot.at('downtime')) : resolveDay(entry, setting, spot);
  });
  const day = own && { ...own, name, ...repeated, food };
  if (day && !(countEventsOf(day) <= LIMITS.eventsInADay)) {
    const whole = expedition ? 'an expedition' : 'a day';
    return spot.report(
      `With its repeats, this has more than ${LIMITS.eventsInADay.toLocaleString('en')} events, which is the limit for ${whole}.`,
    );
  }
  if (day?.kind === 'day') checkLength(day, spot);
  return day;
}

function resolveDowntime(downtime: PauseEntry, setting: Setting, spot: Spot) {
  const pause = resolvePause(downtime, undefined, setting, spot);
  if (pause && pause.time % DAY !== 0) return spot.report('Downtime is a whole number of days, such as 3d.');
  if (pause?.up_to !== undefined) return spot.at('up_to').report('Downtime fills its days, and so cannot stretch.');
  return pause && { kind: 'downtime' as const, pause };
}

function resolveDay(entry: DayEntry, setting: Setting, spot: Spot) {
  const events = resolveEvents(entry.events ?? [], setting, spot.at('events'));
  const night =
    entry.night === 'none' ? undefined : resolvePause(entry.night ?? {}, USUAL_NIGHT, setting, spot.at('night'));
  return { kind: 'day' as const, events, night };
}

function checkLength(day: Day & { kind: 'day' }, spot: Spot): void {
  const minutes = minutesOf(day);
  if (minutes <= DAY) return;
  const hint = day.night?.assumed.time
    ? 'The night is 12 hours unless "night" says otherwise.'
    : 'For a longer stop, use "downtime".';
  spot.report(
    `This day is longer than 24 hours: its pauses, travel and night come to ${Math.round(minutes / 6) / 10} hours (${describeDuration(minutes - DAY)} over). ${hint}`,
  );
}
