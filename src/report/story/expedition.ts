// The turns of an expedition, each as the heading of a scene: why the party stops or goes on, and where it spends its time.

import { counted, roughly } from '../../analysis/findings/wording.ts';
import { Place } from '../../engine/plan/world-plan.ts';
import type { Entry, Reason, Scene } from '../../engine/state/journal.ts';
import { listed, withArticle } from '../../game/names.ts';
import { DAY, describeDuration, describePause, HOUR } from '../../game/time.ts';
import type { EntryOf } from './scenes.ts';

const PLACES = { [Place.Unsafe]: 'unsafe', [Place.Safe]: 'safe', [Place.Town]: 'town' } as const;

/** Undefined for an entry that begins no scene. */
export function headingOf(entry: Entry): { scene: Scene; title: string } | undefined {
  switch (entry.kind) {
    case 'expedition':
      return { scene: 'journey', title: tellMilestone(entry) };
    case 'course':
      return { scene: isCarefree(entry) && !entry.isAtHaven ? 'unseen' : 'journey', title: tellCourse(entry) };
    case 'march': {
      const way = entry.toHaven ? 'to the haven' : 'back from the haven';
      return { scene: 'journey', title: `${describeDuration(entry.time)} on the way ${way}` };
    }
    case 'stay': {
      const { stay, time, place } = entry;
      if (stay === 'wait') return { scene: 'wait', title: `waiting ${describeDuration(time)} for dusk` };
      return { scene: stay, title: describePause(stay, { time, place: PLACES[place] }) };
    }
    default:
      return undefined;
  }
}

function tellMilestone({ title, now, day, deadline }: EntryOf<'expedition'>): string {
  const name = title === '' ? 'the expedition' : `the expedition "${title}"`;
  const endings = {
    begun: `begins, with a deadline of ${describeDuration(deadline)}`,
    finished: `is finished in ${counted(day, 'day')}`,
    failed: 'has failed: its deadline has passed',
    lost: 'ends with the death of the whole party',
  };
  return `${name} ${endings[now]}.`;
}

/** A party that goes on with nothing to mend needs no reason. */
const isCarefree = ({ why, stop, hp, slots }: EntryOf<'course'>) =>
  !stop && (why === 'fresh' || (hp === 1 && (slots ?? 1) === 1));

function tellCourse(course: EntryOf<'course'>): string {
  return `the party ${deedOf(course)}: ${(isCarefree(course) ? stateOf : REASONS[course.why])(course)}.`;
}

function deedOf({ stop, isAtHaven }: EntryOf<'course'>): string {
  if (!stop) return isAtHaven ? 'sets out again' : 'goes on';
  const what = stop.isNight ? 'the night' : withArticle(stop.rest);
  if (isAtHaven) return `stays on at the haven for ${what}`;
  return stop.isAtHaven ? `goes back to the haven for ${what}` : `stops for ${what}`;
}

/** Hit dice are told where they are what a party that stops is shortest of. */
function stateOf({ who, stop, hp, slots, hitDice }: EntryOf<'course'>): string {
  const [subject, own] = who === '' ? ['it', 'its'] : [who, 'their'];
  const left = (share: number, pool: string) => `${share === 1 ? 'all' : `${roughly(share)} of`} ${own} ${pool}`;
  return `${subject} has ${listed([
    left(hp, 'hit points'),
    ...(slots === null ? [] : [left(slots, 'slot levels')]),
    ...(stop && who === '' && hitDice < Math.min(hp, slots ?? 1) ? [left(hitDice, 'hit dice')] : []),
  ])}`;
}

function roadAhead({ eventsLeft, timeLeft }: EntryOf<'course'>): string {
  const events = `${Number.isInteger(eventsLeft) ? '' : 'about '}${counted(Math.max(1, Math.round(eventsLeft)), 'event')}`;
  const time = timeLeft > DAY ? HOUR * Math.floor(timeLeft / HOUR) : timeLeft;
  return `${events} to go and ${describeDuration(time)} left`;
}

const REASONS: Record<Reason, (course: EntryOf<'course'>) => string> = {
  worn: (course) => `${stateOf(course)}, and can spare the time, with ${roadAhead(course)}`,
  danger: (course) => `${stateOf(course)}, which is too little for what comes next`,
  low_hp: (course) => `${stateOf(course)}, which its policy counts as low`,
  low_slots: (course) => `${stateOf(course)}, which its policy counts as low`,
  ailing: ({ who }) => `${who} needs a cure that only a temple has`,
  dead: ({ who }) => `${who} is dead, and a town can mend that`,
  day_over: () => 'today has no room for the next event',
  driven_off: () => 'it dares not try the next fight again today',
  nobody_stands: () => 'nobody is on their feet',
  fresh: stateOf,
  not_yet: (course) => `${stateOf(course)}, which is enough`,
  no_help: (course) => `${stateOf(course)}, but no rest within reach would do much about it`,
  no_time: (course) =>
    `${stateOf(course)}, but the rest that it needs would miss the deadline, with ${roadAhead(course)}`,
  saving_time: (course) => `${stateOf(course)}, but it keeps its time for later, with ${roadAhead(course)}`,
  risky_camp: (course) => `${stateOf(course)}, but a rest is not worth the risk of wandering monsters`,
  not_low: (course) => `${stateOf(course)}, and its policy calls for no stop`,
};
