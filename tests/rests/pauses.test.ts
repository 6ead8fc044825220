import { describe, expect, test } from 'vitest';
import { plain, play, resultsOf, rowOf } from '../support/play.ts';

const spent = (more = '') => plain(`class: wizard, level: 8, start: { hit_dice: 0, slots: 0 }, ${more}`);
const restsIn = (rules, days, character = spent()) =>
  play({ rules, party: [character], days })
    .entries('rest')
    .filter(({ now }) => now === 'finished' || now === 'included')
    .map(({ rest }) => rest);

describe('a pause buys the best rest that fits and is allowed', () => {
  test.each([
    ['srd-2014', { time: '59m' }, []],
    ['srd-2014', { time: '7h59' }, ['short rest']],
    ['srd-2014', { time: '24h', place: 'unsafe' }, ['long rest']],
    ['varlyn', { time: '12h', place: 'unsafe' }, []],
    ['varlyn', { time: '1h' }, ['short rest']],
    ['varlyn', { time: '8h', place: 'town' }, ['short rest', 'long rest']],
    ['safe-haven', { place: 'safe' }, ['short rest']],
    ['safe-haven', { place: 'town' }, ['long rest']],
    ['gritty-realism', {}, ['short rest']],
    ['epic-heroism', {}, ['long rest']],
    ['srd-2014', 'none', []],
  ])('%s, a night of %j', (rules, night, rests) => expect(restsIn(rules, [{ night }])).toEqual(rests));

  test('one long rest a day, from dawn to dawn', () => {
    const days = [{ events: [{ pause: '8h' }] }, {}];
    expect(restsIn('srd-2014', days)).toEqual(['long rest', 'short rest', 'long rest']);
    expect(restsIn('epic-heroism', days)).toEqual(['long rest', 'long rest', 'long rest']);
  });

  test('the five free minutes are a pause, unless the party is pressed', () => {
    const days = [{ events: [{ damage: 1 }, { damage: 1, pressed: true }], night: 'none' }];
    expect(restsIn('epic-heroism', days)).toEqual(['short rest']);
  });

  test('a trance makes eight hours four, and leaves a week a week', () => {
    expect(restsIn('srd-2014', [{ night: '4h' }], spent('traits: trance'))).toEqual(['long rest']);
    expect(restsIn('gritty-realism', [{}], spent('traits: trance'))).toEqual(['short rest']);
  });

  test('a creature that never rests gets nothing', () =>
    expect(restsIn('srd-2014', [{}], spent('traits: never-rests'))).toEqual([]));

  test('temporary hit points outlast a short rest but not a long one', () => {
    const { dusk, dawn } = play({
      party: [plain('class: bard, level: 1, start: { temp_hp: 5 }')],
      days: [{ events: [{ pause: '1h' }] }],
    });
    expect([dusk(1).temp_hp, dawn(2).temp_hp]).toEqual([5, 0]);
  });
});

describe('downtime', () => {
  test('buys a long rest each day in 2014', () =>
    expect(restsIn('srd-2014', [{ downtime: '7d' }])).toEqual(Array(7).fill('long rest')));

  test('buys one a week under gritty realism, paid when it is complete', () => {
    const { dawn } = play({ rules: 'gritty-realism', party: [spent()], days: [{ downtime: '14d' }] });
    expect([7, 8, 14, 15].map((day) => dawn(day).hit_dice)).toEqual([0, 4, 4, 8]);
  });

  test('two stretches are not one unbroken pause', () => {
    expect(restsIn('gritty-realism', [{ downtime: '4d', repeat: 2 }])).not.toContain('long rest');
  });
});

describe('events', () => {
  const pair = [plain('class: fighter, level: 5, max_hp: 50'), plain('name: B, class: fighter, level: 5, max_hp: 50')];
  const hp = (events, rolls) => {
    const { dusk } = play({ party: pair, days: [{ events, night: 'none' }] }, rolls);
    return [dusk(1, 'A').hp, dusk(1, 'B').hp];
  };
  test('damage is rolled for each', () => expect(hp([{ damage: '1d6+1' }], [1, 6])).toEqual([48, 43]));
  test('or falls on one', () => expect(hp([{ damage: { amount: 5, to: 'one' } }], [1])).toEqual([50, 45]));
  test('a save with no half avoids it', () =>
    expect(hp([{ damage: { amount: 5, save: { ability: 'int', dc: 10 } } }], [20, 1])).toEqual([50, 45]));
  test('a negative roll heals nobody', () =>
    expect(hp([{ damage: 5 }, { damage: '1d4-3' }], [1, 4])).toEqual([45, 44]));
  test('each repeat has its own chance', () =>
    expect(hp([{ damage: 1, repeat: 3, chance: '50%' }], [true, false, true])).toEqual([48, 48]));
  test('a group happens whole or not at all', () => {
    expect(
      hp([{ repeat: 2, chance: '50%', events: [{ damage: 1 }, { damage: 2 }] }, { damage: 10 }], [false, true]),
    ).toEqual([37, 37]);
  });
});

test('a run says why a rest was denied, and which was never possible', () => {
  const { rests, idle } = resultsOf(
    { rules: 'varlyn', party: [spent()], days: [{ repeat: 2, night: { place: 'unsafe' } }] },
    1,
  );
  expect(rowOf(rests, { character: 'A', rest: 'long rest', outcome: 'denied' })).toMatchObject({
    detail: 'the place was not safe enough',
    mean: 2,
  });
  expect(idle.map(({ message }) => message)).toContainEqual(expect.stringMatching(/never had a long rest.*not safe/));
});
