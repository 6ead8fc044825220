import { expect, test } from 'vitest';
import { wrap } from '../../src/cli/terminal/print.ts';
import { folderWith, warmLongrest } from '../support/command.ts';
import { resultsOf, rowOf } from '../support/play.ts';
import { ADVENTURE } from './stories.ts';

const WILD = ADVENTURE.replace(/trials: \d+/, 'trials: 200');
const CALM = 'party: [{ class: fighter, level: 5 }]\ndays: [{ repeat: 2, events: [{ damage: 1 }] }]\ntrials: 50';
const BRIEF = 'party: [{ class: fighter, level: 5 }]\ndays: [{ expedition: { events: [{ damage: 1 }] } }]';
const explain = (...words) =>
  warmLongrest(['explain', ...words], folderWith({ 'wild.yaml': WILD, 'calm.yaml': CALM, 'brief.yaml': BRIEF }));
const { notable } = resultsOf(WILD, 200);

test.each([
  [[], notable[0].median],
  [['--trial', 'worst', '--workers', '2'], notable[0].worst],
  [['--trial', 'median', '--under', 'varlyn'], rowOf(notable, { rules: 'varlyn' }).median],
  [['--trial', 'first-death'], Math.min(...notable.map(({ first_death }) => first_death))],
  [['--trial', '2k'], 2000],
])('%j tells the trial that a run names', async (words, trial) => {
  const { status, stdout } = await explain('wild.yaml', '--day', '1', ...words);
  expect([status, stdout.split('\n')[0]]).toEqual([0, `wild: trial ${trial}, seed 1`]);
  expect(stdout).toContain('Where they part');
});

test('with no death to tell, it says so', async () => {
  expect(await explain('calm.yaml', '--trial', 'first-death')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Nobody dies in 50 trials'),
  });
});

test.each([
  [['--trial', '0'], 'median, worst or first-death'],
  [['--trial', 'best'], 'median, worst or first-death'],
  [['--day', '3'], 'the last is day 2'],
  [['--day', '2..1'], 'Days count from 1'],
  [['--under', 'varlyn'], 'No rule set "varlyn" is played here'],
  [['--trial', '1', '--under', 'srd-2014'], 'give --rules'],
])('refuses %j', async (words, message) => {
  expect(await explain('calm.yaml', ...words)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

test('a day that this trial never reached is said to be missing', async () => {
  expect((await explain('brief.yaml', '--trial', '1', '--day', '5')).stdout).toContain('no day 5: it ends with day 1');
  expect((await explain('brief.yaml', '--day', '31')).stderr).toContain('no trial goes past day 30');
});

test('lines are wrapped to a terminal, and left whole in a pipe', () => {
  const text = 'Joe spends 1 hit die (1d10 = 4) to regain 4 hit points (now 18).';
  expect(wrap(text, 4, { isTTY: true, columns: 40 })).toEqual([
    'Joe spends 1 hit die (1d10 = 4) to',
    'regain 4 hit points (now 18).',
  ]);
  expect(wrap(text, 4, { isTTY: false })).toEqual([text]);
});
