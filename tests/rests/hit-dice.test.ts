import { describe, expect, test } from 'vitest';
import { plain, play } from '../support/play.ts';

const EAGER = { spend_hit_dice: { when_missing: 1 } };
const hour = (keys, rolls, { rules = 'srd-2014', policy = EAGER } = {}) =>
  play({ rules, policy, party: [plain(keys)], days: [{ events: [{ pause: '1h' }], night: 'none' }] }, rolls).dusk(1);

describe('spending hit dice', () => {
  test('each die heals its roll plus Constitution', () => {
    expect(
      hour('class: fighter, level: 2, abilities: { con: 14 }, max_hp: 100, start: { hp: 10 }', [3, 9]),
    ).toMatchObject({ hp: 26, hit_dice: 0 });
  });

  test('the player decides again after each roll, and healing stops at the maximum', () => {
    expect(hour('class: fighter, level: 5, max_hp: 40, start: { hp: 30 }', [4, 10])).toMatchObject({
      hp: 40,
      hit_dice: 3,
    });
  });

  test.each([
    [8, [5], 25],
    ['25%', [5], 25],
    ['20%', [3, 1], 25],
    [11, [], 20],
  ])('when_missing: %s', (when_missing, rolls, hp) => {
    const start = rolls.length === 2 ? 21 : 20;
    expect(
      hour(`class: fighter, level: 5, max_hp: 30, start: { hp: ${start} }`, rolls, {
        policy: { spend_hit_dice: { when_missing } },
      }).hp,
    ).toBe(hp);
  });

  test('never', () =>
    expect(hour('class: fighter, level: 5, start: { hp: 1 }', [], { policy: { spend_hit_dice: 'never' } }).hp).toBe(1));

  test('mixed sizes are kept apart, and go largest first unless the player says otherwise', () => {
    const greg = 'classes: { rogue: 2, barbarian: 1 }, max_hp: 100, start: { hp: 10 }';
    expect(hour(greg, [12, 8, 8]).hp).toBe(38);
    expect(hour(greg, [8, 8, 12], { policy: { spend_hit_dice: { when_missing: 1, order: 'smallest' } } }).hp).toBe(38);
  });

  test.each([
    ['srd-2014', 5],
    ['srd-2024', 6],
  ])('a frail character who rolls 1 under %s', (rules, hp) => {
    expect(
      hour('class: wizard, level: 1, abilities: { con: 6 }, max_hp: 20, start: { hp: 5 }', [1], { rules }).hp,
    ).toBe(hp);
  });

  test('by default a scarce die is kept for a scratch, and one that returns tonight is not', () => {
    const scratched = (rules, rolls) =>
      play(
        {
          rules,
          party: [plain('class: fighter, level: 6, max_hp: 40, start: { hp: 36, hit_dice: 2 }')],
          days: [{ events: [{ pause: '1h' }] }],
        },
        rolls,
      ).dusk(1);
    expect(scratched('srd-2014', []).hp).toBe(36);
    expect(scratched('srd-2024', [2]).hp).toBe(38);
  });
});

describe('regaining hit dice', () => {
  const nights = (rules, keys, repeat = 1) =>
    play({ rules, policy: { long_rest_choice: ['hit_dice'] }, party: [plain(keys)], days: [{ repeat }] });

  test.each([
    ['srd-2014', 1, 0, 1],
    ['srd-2014', 5, 0, 2],
    ['srd-2014', 8, 4, 8],
    ['srd-2014-half-spent', 8, 4, 6],
    ['srd-2014-half-spent', 8, 7, 8],
    ['srd-2024', 5, 0, 5],
    ['varlyn', 1, 0, 1],
    ['varlyn', 5, 0, 3],
    ['varlyn', 8, 4, 8],
  ])('%s, level %i with %i left', (rules, level, left, after) => {
    expect(nights(rules, `class: fighter, level: ${level}, start: { hit_dice: ${left} }`).dawn(2).hit_dice).toBe(after);
  });

  test('the largest return first', () => {
    const { trial } = nights('srd-2014', 'classes: { wizard: 5, fighter: 3 }, start: { hit_dice: 0 }');
    expect([...trial.heroes[0].hitDice]).toEqual([3, 1]);
  });
});
