// What days, pauses and events hold. Everything that searches a scenario goes through these.
import { sumBy } from 'es-toolkit/math';
import { DAY } from '../game/time.ts';
import { kindOf } from '../mechanics/events.ts';
import { isPlainMap } from './read/plain-data.ts';
import type { Arrangement, Day, DayEvent, Pause } from './scenario.ts';

const ARRANGEMENTS: Record<Arrangement['kind'], true> = { pause: true, group: true, table: true, check: true };

export const isArrangement = (event: DayEvent): event is DayEvent & Arrangement => event.kind in ARRANGEMENTS;

/** The night, downtime or camp. */
function pauseOfDay(day: Day): Pause | undefined {
  return day.kind === 'day' ? day.night : day.kind === 'downtime' ? day.pause : day.camp;
}

export const eventsOfDay = (day: Day): DayEvent[] => (day.kind === 'downtime' ? [] : day.events);

/** Whether the party does anything in it but rest. */
export const isAdventuring = (day: Day) => eventsOfDay(day).some(({ kind }) => kind !== 'pause');

const eventsOfPause = (pause: Pause | undefined) => pause?.interruptions.flatMap(({ events }) => events) ?? [];

function eventsWithin(event: DayEvent): DayEvent[] {
  if (!isArrangement(event)) return [];
  if (event.kind === 'check') return [...event.pass, ...event.fail];
  return event.kind === 'pause' ? eventsOfPause(event.pause) : event.events;
}

/** Each as it is written, without its repeats, and followed by all that it holds. */
export function withParts(events: readonly DayEvent[]): DayEvent[] {
  return events.flatMap((event) => [event, ...withParts(eventsWithin(event))]);
}

export function eventsIn(days: readonly Day[]): DayEvent[] {
  return withParts(days.flatMap((day) => [...eventsOfDay(day), ...eventsOfPause(pauseOfDay(day))]));
}

export interface NamedPause extends Pause {
  readonly noun: 'night' | 'pause' | 'downtime';
}

/** Each written pause, with the nights of an expedition in its camp and at its haven. */
export function pausesIn(days: readonly Day[]): NamedPause[] {
  return days.flatMap((day): NamedPause[] => {
    const own = pauseOfDay(day);
    const haven = day.kind === 'expedition' && day.haven;
    const atHaven = haven && { ...day.camp, place: haven.place, interruptions: [] };
    return [
      ...withParts(eventsOfDay(day)).flatMap((event) =>
        event.kind === 'pause' ? [{ ...event.pause, noun: 'pause' as const }] : [],
      ),
      ...(own ? [{ ...own, noun: day.kind === 'downtime' ? ('downtime' as const) : ('night' as const) }] : []),
      ...(atHaven ? [{ ...atHaven, assumed: { ...atHaven.assumed, place: false }, noun: 'night' as const }] : []),
    ];
  });
}

/** The most that they can take. An expedition counts as long as its deadline. */
export function countDays(days: readonly Day[]): number {
  const lengthOf = (day: Day) =>
    day.kind === 'day' ? 1 : Math.ceil((day.kind === 'downtime' ? day.pause.time : day.deadline) / DAY);
  return sumBy(days, (day) => day.repeat * lengthOf(day));
}

export function countAllEvents(days: readonly Day[]): number {
  return sumBy(days, (day) => day.repeat * countEventsOf(day));
}

/** With their repeats, in one round of a day. */
export function countEventsOf(day: Day): number {
  return countEvents(eventsOfDay(day)) + countInPause(pauseOfDay(day));
}

function countInPause(pause: Pause | undefined): number {
  return sumBy(pause?.interruptions ?? [], ({ repeat, events }) => repeat * (1 + countEvents(events)));
}

function countEvents(events: readonly DayEvent[]): number {
  const inner = (event: DayEvent) =>
    event.kind === 'pause' ? countInPause(event.pause) : countEvents(eventsWithin(event));
  return sumBy(events, (event) => event.repeat * (1 + inner(event)));
}

/** The most of a day that its pauses, travel and night take, before any stretches. */
export function minutesOf({ events, night }: Day & { kind: 'day' }): number {
  return minutesIn(events) + (night?.time ?? 0);
}

function minutesIn(events: readonly DayEvent[]): number {
  const length = (event: DayEvent): number => {
    if (!isArrangement(event)) return kindOf(event).minutes?.(event) ?? 0;
    if (event.kind === 'pause') return event.pause.time;
    if (event.kind === 'group') return minutesIn(event.events);
    const branches = event.kind === 'check' ? [event.pass, event.fail] : event.events.map((entry) => [entry]);
    return branches.reduce((most, branch) => Math.max(most, minutesIn(branch)), 0);
  };
  return sumBy(events, (event) => event.repeat * length(event));
}

const ROLLED = new Set(['fight', 'table', 'check', 'travel']);

/** Whether some days, or any part of them, leave anything to the dice. */
export function holdsLuck(written: unknown): boolean {
  if (typeof written === 'string') return /(?<![a-z_])d[\d(]/i.test(written);
  if (Array.isArray(written)) return written.some(holdsLuck);
  if (!isPlainMap(written)) return false;
  const { kind, chance, save, to, lasts, after } = written;
  const isAtRandom = to === 'one' || (lasts !== undefined && after === undefined);
  const isChancy = typeof chance === 'number' && chance > 0 && chance < 1;
  return ROLLED.has(`${kind}`) || isChancy || isAtRandom || Boolean(save) || Object.values(written).some(holdsLuck);
}
