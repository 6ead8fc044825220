import { sumBy } from 'es-toolkit/math';
import { describeDuration } from '../../game/time.ts';
import type { Names } from '../../mechanics/event-kind.ts';
import { type AnyEvent, EVENT_KEYS, EVENTS, type EventKey, type WrittenEvents } from '../../mechanics/events.ts';
import { LIMITS } from '../limits.ts';
import type { Spot } from '../read/spot.ts';
import { suggest } from '../read/suggest.ts';
import type { Character, DayEvent, Happening, Interruption, Pause } from '../scenario.ts';
import type { CheckEntry, EventEntry, InterruptionEntry, PauseEntry } from '../schema/event.ts';
import type { Compendium } from './compendium.ts';
import { checkConditionNames } from './conditions.ts';
import { resolveEncounter } from './encounter.ts';
import { type Advancement, levelsInOne } from './levels.ts';
import { resolveRepeat } from './repeat.ts';

/** What events may refer to. `party` is missing when a character has a mistake, and then nothing is checked against it. */
export interface Setting {
  readonly party: Character[] | undefined;
  readonly advancement: Advancement;
  readonly compendium: Compendium;
  /** Collects the ids of the items that are found. */
  readonly finds: string[];
  /** What the events are part of, where that limits them. */
  readonly within?: 'interruption' | 'expedition';
}

export const EVENT_KINDS = [...EVENT_KEYS, 'pause', 'events', 'one_of', 'check'] as const;

const NO_PAUSE = {
  interruption: 'An interruption cannot hold a pause. Write two pauses with the events between them.',
  expedition: 'An expedition has no written pauses, since the party chooses its own. Write plain days to script them.',
};

/** `areSure` is false for events that may not be reached. */
export function resolveEvents(entries: EventEntry[], setting: Setting, spot: Spot, areSure = true): DayEvent[] {
  return entries.flatMap((entry, at) => resolveEvent(entry, setting, spot.at(at), areSure) ?? []);
}

function resolveEvent(entry: EventEntry, setting: Setting, spot: Spot, isReached: boolean): DayEvent | undefined {
  const { name, chance, pressed } = entry;
  const repeated = resolveRepeat(entry.repeat);
  const isSure = isReached && chance === 1 && repeated.rolled_repeat === undefined;
  const happening = setting.advancement.through(levelsInOne(entry), repeated.repeat, isSure, () =>
    resolveHappening(entry, setting, spot),
  );
  if (!happening) return undefined;
  const called = name ?? ('name' in happening ? happening.name : undefined);
  return { ...happening, name: called, ...repeated, chance, pressed } as DayEvent;
}

function resolveHappening(entry: EventEntry, setting: Setting, spot: Spot): Happening | undefined {
  const [kind, second] = EVENT_KINDS.filter((key) => entry[key] !== undefined);
  // A row of a table may be a quiet one.
  if (!kind && 'weight' in entry) return { kind: 'group', events: [] };
  if (!kind) return spot.reportOnce(`This event does nothing. Give it one of ${EVENT_KINDS.join(', ')}.`);
  if (second) return spot.at(second).report(`"${kind}" and "${second}" are two events. Start each with its own dash.`);
  const here = spot.at(kind);
  if (kind === 'events') return { kind: 'group', events: resolveEvents(entry.events ?? [], setting, here) };
  if (kind === 'one_of') return resolveTable(entry.one_of ?? [], setting, here);
  if (kind === 'check') return entry.check && resolveCheck(entry.check, setting, here);
  if (kind !== 'pause') return resolveKind(kind, entry[kind], namesAt(here, setting));
  if (setting.within) return here.report(NO_PAUSE[setting.within]);
  const pause = resolvePause(entry.pause ?? {}, undefined, setting, here);
  return pause && { kind: 'pause', pause };
}

function resolveTable(entries: NonNullable<EventEntry['one_of']>, setting: Setting, spot: Spot): Happening | undefined {
  const weights = entries.map(({ weight }) => weight);
  if (weights.every((weight) => weight === 0)) return spot.reportOnce('Every entry of this table has a weight of 0.');
  return { kind: 'table', events: resolveEvents(entries, setting, spot, false), weights };
}

function resolveCheck({ by, pass, fail, ...check }: CheckEntry, setting: Setting, spot: Spot): Happening | undefined {
  if (pass.length + fail.length === 0)
    return spot.reportOnce('Nothing hangs on this check. List events under "pass" or "fail".');
  if (/^(all|each|every(one|body)|party)$/i.test(by) && !setting.party?.some(({ name }) => name === by))
    return spot.at('by').report('Write "by: group" for a check that everyone rolls, and half must pass.');
  return {
    kind: 'check',
    check,
    by: resolveTarget(by, ['best', 'group', 'one'], setting.party, spot.at('by')),
    pass: resolveEvents(pass, setting, spot.at('pass'), false),
    fail: resolveEvents(fail, setting, spot.at('fail'), false),
  };
}

function resolveKind<Key extends EventKey>(kind: Key, written: WrittenEvents[Key] | undefined, names: Names) {
  const event = written === undefined ? undefined : EVENTS[kind].resolve(written, names);
  return event && ({ kind, ...event } as AnyEvent);
}

function namesAt(spot: Spot, { party, advancement, compendium, finds, within }: Setting): Names {
  return {
    aimed: (event) => ({ ...event, to: resolveTarget(event.to, ['each', 'one'], party, spot.at('to')) }),
    found(item) {
      if (compendium.items.find(item, spot.at('item'))) finds.push(item);
    },
    conditions: (names, key) => checkConditionNames(names, compendium, spot.at(key)),
    encounter: (fight) => resolveEncounter(fight, advancement, compendium, spot),
    gainLevels(levels) {
      if (within === 'interruption') spot.report('Nobody gains a level in the middle of a pause. Put this after it.');
      else advancement.gain(levels, spot);
    },
    refuse: (message) => spot.reportOnce(message),
  };
}

function resolveTarget(to: string, words: string[], party: Character[] | undefined, spot: Spot): string {
  const names = party?.map(({ name }) => name) ?? [];
  const choices = [...words, ...names];
  const target = choices.find((name) => name === to) ?? choices.find((name) => name.toLowerCase() === to.toLowerCase());
  if (target === undefined && party) spot.report(`Nobody in the party is called "${to}".${suggest(to, choices)}`);
  return target ?? to;
}

/** `usualTime` is the length of a pause that gives none. */
export function resolvePause(
  entry: PauseEntry,
  usualTime: number | undefined,
  setting: Setting,
  spot: Spot,
): Pause | undefined {
  const time = entry.time ?? usualTime;
  const interruptions = (entry.interruptions ?? []).map((interruption, at) =>
    resolveInterruption(interruption, time, setting, spot.at('interruptions', at)),
  );
  if (time === undefined) return spot.reportOnce('Say how long this lasts, as in "time: 1h".');
  const { up_to } = entry;
  if (up_to !== undefined && up_to < time)
    return spot.at('up_to').report(`This is shorter than the pause itself, which lasts ${describeDuration(time)}.`);
  if (sumBy(interruptions, ({ repeat }) => repeat) > LIMITS.interruptionsInAPause) {
    return spot.at('interruptions').report(`A pause may have ${LIMITS.interruptionsInAPause} interruptions.`);
  }
  const assumed = { time: entry.time === undefined, place: entry.place === undefined };
  return { time, ...(up_to !== undefined && { up_to }), place: entry.place ?? 'safe', assumed, interruptions };
}

export function resolveInterruption(
  entry: InterruptionEntry,
  time: number | undefined,
  setting: Setting,
  spot: Spot,
): Interruption {
  if (time !== undefined && entry.after !== undefined && entry.after >= time) {
    spot.at('after').report(`This comes after the pause is over, which lasts ${describeDuration(time)}.`);
  }
  const events = resolveEvents(entry.events, { ...setting, within: 'interruption' }, spot.at('events'));
  return { ...entry, ...resolveRepeat(entry.repeat), events };
}
