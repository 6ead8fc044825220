import { describe, expect, test } from 'vitest';
import { plain, play } from '../support/play.ts';

const wizard = (start = 'hit_dice: 0') => plain(`class: wizard, level: 5, max_hp: 30, start: { slots: 0, ${start} }`);
const ATTACK = { after: '3h', events: [{ damage: 1 }] };
const night = (rules, time, interruptions, rolls = [], party = [wizard()]) =>
  play(
    { rules, policy: { spend_hit_dice: { when_missing: 1 } }, party, days: [{ night: { time, interruptions } }] },
    rolls,
  );
const slept = (...given) => night(...given).dawn(2).slot_levels > 0;

describe('2014 forgives under an hour in all', () => {
  test('and counts it toward the eight', () => expect(slept('srd-2014', '8h', [ATTACK])).toBe(true));

  test('an hour means starting over when it ends', () => {
    const marches = [
      { after: '1h', lasts: '30m' },
      { after: '3h30', lasts: '30m' },
    ];
    expect([slept('srd-2014', '11h59', marches), slept('srd-2014', '12h', marches)]).toEqual([false, true]);
  });

  test('a rest that is complete before the hour is up stands', () =>
    expect(slept('srd-2014', '12h', [{ after: '7h30', lasts: '2h' }])).toBe(true));
});

describe('2024 resumes, with an hour more', () => {
  test('for each stop, and the time of the stop does not count', () => {
    expect([slept('srd-2024', '9h09', [ATTACK]), slept('srd-2024', '9h10', [ATTACK])]).toEqual([false, true]);
    const two = [ATTACK, { ...ATTACK, after: '5h' }];
    expect([slept('srd-2024', '10h19', two), slept('srd-2024', '10h20', two)]).toEqual([false, true]);
  });

  test('a levelled spell stops it, and a short walk does not', () => {
    expect(slept('srd-2024', '8h', [{ after: '3h', events: [{ spend: { slots: { 1: 1 } } }] }])).toBe(false);
    expect(slept('srd-2024', '8h', [{ after: '3h', lasts: '59m' }])).toBe(true);
  });

  test('a stop in the first hour is quicker to start over from', () =>
    expect(slept('srd-2024', '8h30', [{ ...ATTACK, after: '20m' }])).toBe(true));

  test("an hour's rest before the stop gives a short rest's benefits", () => {
    const consoled = (after, rolls) =>
      night('srd-2024', '12h', [{ ...ATTACK, after }], rolls, [wizard('hp: 10, hit_dice: 1')]).entries('roll').length;
    expect([consoled('59m', []), consoled('1h', [3])]).toEqual([0, 1]);
  });
});

describe('Varlyn starts over (V9)', () => {
  test('after any strain at all', () => {
    expect([
      slept('varlyn', '11h09', [ATTACK]),
      slept('varlyn', '11h10', [ATTACK]),
      slept('varlyn', '8h', [{ after: '3h', lasts: '1m' }]),
    ]).toEqual([false, true, false]);
  });

  test('the short rest that came first stands, and is not given again (V8)', () => {
    const { entries } = night('varlyn', '12h', [{ after: '1h' }]);
    expect(entries('rest').map(({ rest, now }) => `${rest} ${now}`)).toEqual([
      'long rest begun',
      'short rest included',
      'long rest stopped',
      'long rest begun',
      'long rest finished',
    ]);
  });

  test('a breather is part of the time that an attack lasts', () => {
    const { entries } = night('varlyn', '11h10', [ATTACK], [1], [wizard('hit_dice: 1')]);
    expect(
      entries('rest')
        .filter(({ now }) => now === 'finished')
        .map(({ rest }) => rest),
    ).toEqual(['breather', 'long rest']);
  });
});

describe.each(['srd-2014', 'srd-2024', 'varlyn'])('under %s', (rules) => {
  const pactSlotsAfter = (time) => {
    const party = [plain('class: warlock, level: 2, start: { pact_slots: 0 }')];
    return play({
      rules,
      party,
      days: [{ events: [{ pause: { time, interruptions: [{ after: '30m', lasts: '1m' }] } }], night: 'none' }],
    }).dusk(1).pact_slots;
  };

  test('any strain makes a short rest start over', () =>
    expect([pactSlotsAfter('1h30'), pactSlotsAfter('1h31')]).toEqual([0, 2]));

  test('a long rest that is broken for good leaves time for a short one', () => {
    const { entries } = night(rules, '9h', [{ after: '4h', lasts: '2h' }]);
    expect(entries('rest').at(-1)).toMatchObject({ rest: 'short rest', now: 'finished', at: 7 * 60 });
  });

  test('what comes after the rest is complete does not undo it, and buys no other', () => {
    const { dawn } = night(rules, '12h', [{ after: '9h', events: [{ damage: 4, pressed: true }] }]);
    expect(dawn(2).hp).toBe(26);
    expect(dawn(2).slot_levels).toBeGreaterThan(0);
  });
});

test('an interruption has a chance, and comes at a random moment that leaves room for it', () => {
  const maybe = [{ chance: '20%', lasts: '1h' }];
  expect([
    slept('varlyn', '10h', maybe, [false]),
    slept('varlyn', '10h', maybe, [true, 60]),
    slept('varlyn', '10h', maybe, [true, 61]),
  ]).toEqual([true, true, false]);
  expect(() => slept('varlyn', '10h', maybe, [true, 541])).toThrow('a pick among 541');
});

test('a week of rest is broken on its third day', () => {
  const days = (time) => [{ downtime: { time, interruptions: [{ after: '2d', lasts: '1d' }] } }];
  const last = (time) =>
    play({ rules: 'gritty-realism', party: [wizard()], days: days(`${time}d`) }).dawn(time + 1).slot_levels;
  expect([last(9), last(10)]).toEqual([0, 16]);
});

test('damage in even the briefest interruption is followed by a breather', () => {
  const brief = { after: '3h', lasts: '1m', events: [{ damage: 10 }] };
  expect(night('varlyn', '12h', [brief], [4], [wizard('hit_dice: 1')]).entries('rest')).toContainEqual(
    expect.objectContaining({ rest: 'breather', now: 'finished' }),
  );
});
