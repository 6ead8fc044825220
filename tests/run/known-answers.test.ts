import { expect, test } from 'vitest';
import { run } from '../../src/cli/library.ts';
import { plain, rowOf, scenarioOf } from '../support/play.ts';

// Each answer is exact, worked out from the rules with no simulation. The trials go through the built worker.
// A right engine misses one by 4.5 standard errors about once in 150,000, and the seed is fixed.
const TRIALS = 50_000;
const EAGER = { spend_hit_dice: { when_missing: 1 } };
const HOUR = { pause: '1h' };
const weekPolicy = (when_missing) => ({
  spend_hit_dice: { when_missing: 8 },
  long_rest_choice: [{ take: 'hit_points', when_missing }, 'hit_dice'],
});
const [LIGHT, HARD] = [{ damage: '2d6+1' }, { damage: '2d8+4' }];

const CASES = {
  'two d10 and no more': [
    {
      party: [plain('class: fighter, level: 2, abilities: { con: 14 }, max_hp: 100, start: { hp: 10 }')],
      days: [{ events: [HOUR, { damage: 3 }, HOUR] }],
    },
    ['srd-2014', 1, 'dusk', 'hp', 22, 4.062],
  ],
  'two d8 and a d12': [
    {
      party: [plain('classes: { rogue: 2, barbarian: 1 }, abilities: { con: 12 }, max_hp: 100, start: { hp: 10 }')],
      days: [{ events: [HOUR] }],
    },
    ['srd-2014', 1, 'dusk', 'hp', 28.5, 4.7346],
  ],
  'a frail hit die': [
    {
      party: [plain('class: wizard, level: 1, abilities: { con: 6 }, max_hp: 20, start: { hp: 5 }')],
      days: [{ events: [HOUR] }],
    },
    ['srd-2014', 1, 'dusk', 'hp', 20 / 3, 1.4907],
    ['srd-2024', 1, 'dusk', 'hp', 7, 1.1547],
  ],
  'unaided death saves': [
    { party: [plain('class: fighter, level: 2, max_hp: 20')], days: [{ events: [{ damage: 39 }] }] },
    ['srd-2014', 1, 'dusk', 'dead', 0.404875, 0.49087],
  ],
  'the kit at Medicine +5': [
    {
      party: [plain('class: fighter, level: 10, max_hp: 200, gear: [healers-kit], checks: { medicine: 5 }')],
      days: [{ events: [{ damage: 100 }] }],
    },
    ['varlyn', 1, 'dusk', 'hit_dice', 7.9, 0.7],
  ],
  'sleeping in heavy armor at +2': [
    {
      policy: { long_rest_choice: ['hit_points'], sleep_in_armor: true },
      party: [
        plain(
          'class: cleric, level: 5, max_hp: 44, armor: heavy, checks: { sleep_in_armor: 2 }, start: { hit_dice: 0, slots: 0, hp: 4 }',
        ),
      ],
      days: [{}],
    },
    ['varlyn', 2, 'dawn', 'hp', 19.4, 5.3889],
    ['varlyn', 2, 'dawn', 'slots', 1.2, 1.4697],
  ],
  'waking in time for a long rest': [
    { party: [plain('class: wizard, level: 5, max_hp: 30, start: { hit_dice: 0, hp: 0 }')], days: [{ night: '10h' }] },
    ['srd-2014', 2, 'dawn', 'hp', 15.5, 14.5],
  ],
  'maintaining armor at +3': [
    {
      party: [plain('class: fighter, level: 5, gear: [maintenance-kit], tools: [metalsmith], checks: { craft: 3 }')],
      days: [{}],
    },
    ['varlyn', 2, 'dawn', 'temp_hp', 2.1, 1.3748],
  ],
  'a light week': [
    {
      policy: weekPolicy(20),
      party: [plain('class: fighter, level: 5, abilities: { con: 14 }, max_hp: 160')],
      days: [{ repeat: 2, events: [LIGHT, LIGHT, HOUR, LIGHT, LIGHT, HOUR, LIGHT] }],
    },
    ['srd-2014', 2, 'dawn', 'hit_dice', 3.1902769, 0.87564],
    ['srd-2014', 3, 'dawn', 'hit_dice', 2.2328229, 0.52847],
    ['varlyn', 2, 'dawn', 'hp', 154.00511, 4.6156],
    ['varlyn', 3, 'dawn', 'hp', 154.81587, 6.9198],
    ['varlyn', 3, 'dawn', 'hit_dice', 1.2809172, 1.5062],
  ],
  'a hard week': [
    {
      policy: weekPolicy(22),
      party: [plain('class: fighter, level: 5, abilities: { con: 14 }, max_hp: 44')],
      days: [{ repeat: 4, events: [HARD, HARD, HOUR, HARD] }],
    },
    ['srd-2014', 5, 'dawn', 'ever_down', 0.0017826618, 0.042184],
    ['varlyn', 3, 'dawn', 'ever_down', 0.015075015, 0.12185],
    ['varlyn', 5, 'dawn', 'ever_down', 0.74588136, 0.43537],
  ],
};

test.each(Object.entries(CASES))('%s', async (_, [written, ...answers]) => {
  const rules = [...new Set(answers.map(([name]) => name))];
  const { summary } = await run(scenarioOf({ policy: EAGER, rules, trials: TRIALS, ...written }), { workers: 1 });
  for (const [name, day, checkpoint, metric, mean, deviation] of answers) {
    const row = rowOf(summary, { rules: name, day, checkpoint, character: 'A', metric });
    expect(Math.abs(row.mean - mean), `${name} ${metric}`).toBeLessThan((4.5 * deviation) / Math.sqrt(TRIALS));
    expect((row.ci_high - row.ci_low) / ((2 * 1.96 * deviation) / Math.sqrt(TRIALS))).toBeCloseTo(1, 0);
  }
});

test('a d10 kit lasts 14 uses on average, and fewer than 10 about a quarter of the time', async () => {
  const party = [
    plain(
      'class: fighter, level: 20, max_hp: 2000, gear: [healers-kit], checks: { medicine: -20 }, start: { hp: 1000 }',
    ),
  ];
  const rules = { extends: 'varlyn', rests: { breather: { benefits: { spend_hit_dice: 'none' } } } };
  const tries = async (repeat) => {
    const days = [{ events: [{ damage: 1, repeat }], night: 'none' }];
    return (await run(scenarioOf({ rules, policy: EAGER, party, days, trials: 20_000 }), { workers: 1 })).supplies[0];
  };
  expect(Math.abs((await tries(120)).uses - 14)).toBeLessThan((4.5 * Math.sqrt(40)) / Math.sqrt(20_000));
  expect(Math.abs((await tries(9)).used_up - 0.2579)).toBeLessThan((4.5 * 0.4375) / Math.sqrt(20_000));
});
