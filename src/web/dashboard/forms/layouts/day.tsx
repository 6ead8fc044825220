import { describeDuration, USUAL_NIGHT } from '../../../../game/time.ts';
import { textOf } from '../../parts/titles.ts';
import { asMap } from '../../text/entry.ts';
import type { Addition } from '../general/adder.tsx';
import { Subheading } from '../general/field.tsx';
import { Inline } from '../general/groups.tsx';
import type { Layout, Layouts } from '../general/layout.ts';
import type { Setting } from '../general/setting.ts';
import { filled } from '../scenario-data.ts';
import { eventsInWords } from './event-words.ts';
import { FightCount } from './fight-count.tsx';

const FRESH_WANDERING = { every: '8h', chance: '10%', events: [{ fight: 'easy' }] };
const FRESH_HAVEN = { place: 'town', travel: '4h' };

export const FRESH_DAYS: Addition[] = [
  [
    'Expedition',
    {
      expedition: {
        deadline: '10d',
        events: [{ fight: 'medium', repeat: 5 }, { fight: 'hard' }, { fight: 'deadly' }],
        camp: { place: 'safe', wandering: FRESH_WANDERING },
        haven: FRESH_HAVEN,
      },
    },
  ],
  [
    'Adventuring days',
    {
      repeat: 5,
      events: [{ fight: 'medium' }, { pause: '1h' }, { fight: 'medium' }],
      night: { time: '10h', place: 'safe' },
    },
  ],
  ['Quiet day', { night: { time: '12h', place: 'safe' } }],
  ['Downtime', { downtime: { time: '7d', place: 'town' } }],
];

/** What an entry of the days is, unless it is a day of events and a night. */
const otherKindOf = (day: Setting | undefined) => ['expedition', 'downtime'].find((kind) => day?.at(kind).isWritten);

const DAY: Layout = {
  spread(day) {
    const kind = otherKindOf(day);
    return kind ? day.at(kind) : undefined;
  },
  first(day) {
    const kind = otherKindOf(day);
    if (kind) return [kind];
    return [
      'repeat',
      <FightCount key="fights" events={day.at('events')} title="Fights a day" />,
      <Subheading key="day" title="From dawn to dusk" />,
      'events',
      <Subheading key="night" title="The night" />,
      'night',
    ];
  },
  barred: ['events', 'night', 'expedition', 'downtime'],
  more: 'More about these days…',
};

const firstInExpedition = (expedition: Setting) => [
  'deadline',
  <FightCount key="fights" events={expedition.at('events')} title="Fights in all" />,
  <Subheading
    key="events"
    title="What must be got through"
    caption="In this order. The party chooses when to rest, and adventures up to 8 hours a day."
  />,
  'events',
  <Subheading key="places" title="Where they can rest" />,
  'camp',
  'haven',
];

function faceOfInterruption({ entry }: Setting) {
  const { name, chance = '100%', events } = asMap(filled(entry.value));
  return {
    title: textOf(name) || 'Interruption',
    note: `${events ? eventsInWords(events) : 'exertion'} · ${textOf(chance)} chance`,
    kind: 'fight',
  };
}

const inPauses = (key: string) => `pause.${key}, night.${key}, downtime.${key}`;
const sliderOfPause =
  (what: string) =>
  ({ parent }: Setting) =>
    `${parent?.key.name} ${what}`;

export const DAY_LAYOUTS: Layouts = {
  '.days': { each: DAY },
  '.days.repeat': {
    title: ({ parent }) => (otherKindOf(parent) ? undefined : 'Days like this'),
    slider: ({ parent }) => (otherKindOf(parent) ? 'times' : 'days'),
  },
  '.days.food': { words: { rations: 'Their own rations' } },
  '.days.expedition, .days.downtime': { isNeeded: true },

  'pause, night, downtime': { first: ['time', 'place', 'interruptions'] },
  night: { title: 'The party stops for the night', usual: {}, first: ['time', 'place', 'up_to', 'interruptions'] },
  downtime: { barred: ['up_to'] },
  [inPauses('time')]: { slider: sliderOfPause('length') },
  'pause.time, downtime.time': { isNeeded: true },
  'night.time': { usual: describeDuration(USUAL_NIGHT) },
  [inPauses('place')]: { slider: sliderOfPause('place') },
  [inPauses('up_to')]: { hint: 'None', slider: sliderOfPause('up to') },
  [`${inPauses('place')}, camp.place, haven.place`]: {
    words: { unsafe: 'Unsafe: the wilds', safe: 'Safe: a camp', town: 'In town' },
  },
  interruptions: {
    faceOf: faceOfInterruption,
    each: { first: ['chance', 'lasts', 'events'] },
    additions: ({ parent }) => [
      [parent?.key.name === 'night' ? 'Night attack' : 'Ambush', { chance: '20%', events: [{ fight: 'easy' }] }],
      ['Other interruption', { lasts: '30m' }],
    ],
  },
  'interruptions.chance': { slider: 'attack chance' },

  expedition: { first: firstInExpedition },
  deadline: { slider: 'deadline' },
  each_takes: { slider: 'each takes' },
  camp: { View: Inline },
  'camp.place': { title: 'Their camp', usual: 'safe', slider: 'camp' },
  wandering: { title: 'Monsters wander by the camp', fresh: FRESH_WANDERING, first: ['chance', 'every', 'events'] },
  'wandering.chance': { title: 'Chance they come', slider: 'wandering chance' },
  'wandering.every': { slider: 'wandering every' },
  haven: { fresh: FRESH_HAVEN },
  'haven.place': { title: 'The haven', slider: 'haven' },
  'haven.travel': { slider: 'travel to haven' },
};
