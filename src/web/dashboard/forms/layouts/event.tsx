import type { Choice } from '../../parts/titles.ts';
import { outline } from '../../results/live.ts';
import { asMap } from '../../text/entry.ts';
import type { Addition } from '../general/adder.tsx';
import { Cards } from '../general/cards.tsx';
import type { Layout, Layouts, ViewProps } from '../general/layout.ts';
import type { Setting } from '../general/setting.ts';
import { filled } from '../scenario-data.ts';
import { EVENT_FORMS, kindOf, noteOnEvent, oddsOfRow, titleOfEvent } from './event-words.ts';
import { fightInFull } from './fight.tsx';

const QUIET_ROW = 'Nothing happens';
const COMMON_DICE = ['1d3', '1d4', '1d4+1', '1d6', '2d4'];

/** The kinds of event that cannot stand in a list. */
function kindsBarredFrom(list: Setting): string[] {
  if (list.around('interruptions') ?? list.around('wandering')) return ['pause', 'level_up'];
  return list.around('expedition') ? ['pause'] : [];
}

function EventList({ setting }: ViewProps) {
  const { name } = setting.key;
  const barred = kindsBarredFrom(setting);
  const additions = Object.entries(EVENT_FORMS)
    .filter(([kind]) => !barred.includes(kind))
    .map(([kind, [title, fresh]]): Addition => [title, { [kind]: fresh }]);
  const table = name === 'one_of' ? filled(setting.entry.value) : undefined;
  const faceOf = ({ entry }: Setting) => {
    const event = filled(entry.value);
    return {
      title: titleOfEvent(event, table ? QUIET_ROW : undefined),
      note: [noteOnEvent(event), oddsOfRow(event, table)].filter(Boolean).join(' · '),
      kind: kindOf(event) ?? '',
    };
  };
  return (
    <fieldset class="group wide" aria-label={setting.title}>
      {(name === 'pass' || name === 'fail') && <h4>{setting.title}</h4>}
      {name === 'one_of' && <p class="caption">Exactly one of these happens. A heavier one is more likely.</p>}
      <Cards
        list={setting}
        faceOf={faceOf}
        additions={table ? [[QUIET_ROW, { weight: 1 }], ...additions] : additions}
        few={barred.length > 0 && !table ? 2 : 3}
      />
    </fieldset>
  );
}

const isRow = (event: Setting) => event.key.name === 'one_of';

const EVENT: Layout = {
  spread(event) {
    const kind = kindOf(event.entry.value);
    const own = kind && event.at(kind);
    return kind === 'fight' ? own && fightInFull(own) : own?.shape.blocks && own;
  },
  first(event) {
    const kind = kindOf(event.entry.value);
    const weight = isRow(event) ? ['weight'] : [];
    if (kind === 'events' || kind === 'one_of') return [...weight, 'repeat', kind];
    return kind === 'fight' ? [...weight, kind, 'repeat'] : [...weight, kind ?? 'name'];
  },
  barred: Object.keys(EVENT_FORMS),
};

const LISTS = ['events', 'one_of', 'pass', 'fail'];
const inEvents = (...keys: string[]) => keys.flatMap((key) => LISTS.map((list) => `${list}.${key}`)).join(', ');
const withParty = (words: Choice[]) => (): Choice[] => [
  ...words,
  ...(outline.value?.party ?? []).map(({ name }): Choice => [name, name]),
];
const isFight = ({ parent }: Setting) => asMap(parent?.entry.value).fight !== undefined;

export const EVENT_LAYOUTS: Layouts = {
  [LISTS.join(', ')]: { View: EventList, each: EVENT },
  // The key is all that says what kind of event it is.
  [inEvents(...Object.keys(EVENT_FORMS))]: { isNeeded: true },
  repeat: { suggested: () => COMMON_DICE, slider: 'times' },
  [inEvents('repeat')]: {
    title: (repeat) => (isFight(repeat) ? 'Fights in a row' : undefined),
    slider: (repeat) => (isFight(repeat) ? 'fights' : 'times'),
  },
  chance: { slider: 'chance' },
  weight: { slider: 'weight' },
  pressed: {
    title: (pressed) =>
      pressed.around('expedition') ? 'They cannot stop after this' : 'They press on, without five free minutes',
  },
  to: {
    among: withParty([
      ['each', 'Each character'],
      ['one', 'One at random'],
    ]),
  },
  'check.by': {
    among: withParty([
      ['best', 'The best at it'],
      ['group', 'Everyone, and half must pass'],
      ['one', 'One at random'],
    ]),
  },
  'check.skill, unless_check.skill': { hint: 'None: an ability' },
  'check.ability, unless_check.ability': { hint: 'That of the skill' },
  check: { fresh: { skill: 'medicine', dc: 12 } },
  unless_check: { fresh: { skill: 'survival', dc: 12 } },
  worsens: { fresh: { reduce_max_hp: '1d6' } },
  save: { fresh: { ability: 'con', dc: 13 } },
  [inEvents('check')]: { first: ['skill', 'ability', 'dc', 'by', 'pass', 'fail'] },
  [inEvents('condition')]: { first: ['name', 'to', 'lasts', 'disadvantage', 'save'] },
  [inEvents('heal')]: { first: ['amount', 'exhaustion', 'to'] },
  [inEvents('spend')]: { first: ['slot_levels', 'to'] },
  [inEvents('damage')]: { first: ['amount', 'type', 'to', 'save'] },
  [inEvents('damage.amount')]: { title: 'Damage', slider: 'damage' },
  [inEvents('exhaustion.amount')]: { title: 'Levels' },
  [inEvents('reduce_max_hp.amount')]: { title: 'Maximum lost' },
  [inEvents('spend.slot_levels')]: { slider: 'slot levels' },
  [inEvents('level_up')]: { title: 'Levels gained' },
  [inEvents('travel')]: { title: 'Time on the road', slider: 'travel' },
};
