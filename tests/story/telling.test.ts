import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { partingOf } from '../../src/report/story/parting.ts';
import { storyOf } from '../../src/report/story/story.ts';
import { replay } from '../../src/run/replay.ts';
import { linesOf } from '../rule-files/rule-files.ts';
import { plain, play, scenarioOf } from '../support/play.ts';
import { tell } from './stories.ts';

const under = (rules, party, days) => ({ rules, party: party.map(plain), days: parse(days) });
const FIGHTERS = ['class: fighter, level: 5', 'name: B, class: fighter, level: 5'];

test('what all do alike is one line, and empty free minutes are left out', () => {
  expect(tell(under('srd-2014', FIGHTERS, '[{ events: [{ damage: 3 }] }]'))).toEqual([
    '3 damage',
    '  Everyone loses 3 hit points (now 31).',
    'Night of 12 hours in a safe place',
    '  Everyone takes a long rest, and regains 3 hit points (now 34) [long rest].',
  ]);
});

test('every roll is told, and each gain names its clause', () => {
  const medic = 'class: fighter, level: 5, gear: [healers-kit], checks: { medicine: 2 }';
  const scenario = under('varlyn', [medic], '[{ events: [{ damage: 4d6 }], night: none }]');
  expect(tell(scenario, [5, 5, 5, 5, 4, 9, 2, 10])).toEqual([
    '4d6 damage',
    '  A loses 20 hit points (4d6 = 20, now 14).',
    'Five free minutes',
    '  A takes a breather [V1], and spends 1 hit die (1d10 = 4) to regain 4 hit points (now 18) [breather, V1].',
    "  A treats their own wounds with the healer's kit (usage die 1d10 = 2, down to a d8), and the Medicine check passes (d20 = 9, total 11, DC 10) [V4].",
    "  A spends 1 hit die (1d10 = 10) to regain 10 hit points (now 28) [healer's kit, V4].",
  ]);
});

test('slots are told by level', () => {
  const wizard = 'class: wizard, level: 5, start: { slots: { 1: 2, 2: 0 } }, policy: { long_rest_choice: [] }';
  expect(tell(under('varlyn', [wizard], '[{}]')).join('\n')).toContain(
    'regains two 1st-level slots and one 2nd-level slot [long rest, V11]',
  );
});

test.each([
  ['varlyn', '[{ night: { place: unsafe } }]', 'denied a long rest (it needs a safer place) [V7]'],
  ['srd-2014', '[{ night: 6h }]', 'denied a long rest (there is not enough time)'],
  ['srd-2014', '[{ events: [{ pause: 8h }] }]', 'denied a long rest (no more are allowed today)'],
  ['srd-2014', '[{ events: [{ pause: 10m }] }]', 'Pause of 10 minutes in a safe place: it buys no rest.'],
])('under %s, %s says why there is no rest', (rules, days, why) => {
  expect(tell(under(rules, FIGHTERS, days)).join('\n')).toContain(why);
});

test('an interruption is told at its hour, with its events inside it', () => {
  const days = '[{ night: { interruptions: [{ name: wolves, after: 3h, events: [{ damage: 2 }] }] } }]';
  expect(tell(under('srd-2024', FIGHTERS, days))).toEqual([
    'Night of 12 hours in a safe place',
    '  Everyone begins a long rest.',
    '  After 3 hours: wolves, for 10 minutes',
    '    Everyone has to break off the long rest, and counts the time so far as a short rest.',
    '    2 damage',
    '      Everyone loses 2 hit points (now 32).',
    '  After 3 hours 10 minutes',
    '    Everyone resumes the long rest.',
    '  After 9 hours 10 minutes',
    '    Everyone finishes a long rest, and regains 2 hit points (now 34) [long rest].',
  ]);
});

test('what chance spared the party is told too', () => {
  const scenario = under('srd-2014', FIGHTERS, '[{ events: [{ name: a trap, damage: 5, chance: 50% }], night: none }]');
  expect(tell(scenario, [false])).toEqual(['A trap: by chance, this does not happen.']);
});

test('chosen days are told up to the next dawn', () => {
  const story = storyOf(play(under('srd-2014', FIGHTERS, '[{ repeat: 5 }]')), { days: { from: 2, to: 3 } });
  expect(linesOf(story.filter(({ kind }) => kind === 'heading'))).toEqual(['Day 2', 'Day 3', 'The dawn of day 4']);
});

const partingUnder = (rules) => {
  const party = ['class: fighter, level: 8, start: { hit_dice: 0 }', 'name: B, class: fighter, level: 8'];
  return linesOf(
    partingOf(replay(scenarioOf(under(rules, party, '[{ night: none }, { events: [{ damage: 1 }] }]')), 1)),
  );
};

test('two rule sets part at the first event that gives different amounts, and only what differs is told', () => {
  expect(partingUnder(['srd-2014', 'srd-2024'])).toEqual([
    'Where they part',
    'Under srd-2014 and srd-2024, play first differs on day 2, at "night of 12 hours in a safe place".',
    'Under srd-2014',
    '  A regains 1 hit point (now 52) and 4 hit dice (now 4) [long rest].',
    'Under srd-2024',
    '  A regains 1 hit point (now 52) and 8 hit dice (now 8) [long rest].',
    'Hit dice at dawn | srd-2014 | srd-2024',
    'Day 1 | 8 | 8',
    'Day 2 | 8 | 8',
    'Day 3 | 12 | 16',
  ]);
});

test('rule sets that give the same never part', () => {
  const quicker = { name: 'quicker', extends: 'srd-2014', rests: { long: { length: '6h' } } };
  expect(partingUnder(['srd-2014', quicker]).at(-1)).toContain('gains and loses just the same');
});
