import { describe, expect, test } from 'vitest';
import { findingsOf } from '../../src/analysis/findings/findings.ts';
import { percent, roughly, span } from '../../src/analysis/findings/wording.ts';
import { followed } from '../support/follow-up.ts';
import { plain, resultsOf } from '../support/play.ts';

const fighter = plain('name: Ann, class: fighter, level: 4, max_hp: 40');
const wizard = plain('name: Wil, class: wizard, level: 5, max_hp: 20');
const healing = (name, hit_points) => ({ extends: 'srd-2014', name, rests: { long: { benefits: { hit_points } } } });

/** Nobody spends hit dice, so fixed damage gives fixed results. */
function found(rules, party, days, { trials = 50, policy = {} } = {}) {
  const all = findingsOf(resultsOf({ rules, party, days, policy: { spend_hit_dice: 'never', ...policy } }, trials));
  return { all, on: (topic) => all.find((finding) => finding.topic === topic) };
}

const daily = (repeat, ...events) => [{ repeat, events }];

describe('the pace', () => {
  test('a party that wakes whole keeps it up', () => {
    const { all } = found(['srd-2014'], [fighter], daily(3, { damage: 10 }));
    expect(all.map(({ text }) => text)).toEqual([
      'Under srd-2014, the party keeps up the pace, waking each day with all its hit points and hit dice.',
    ]);
  });

  test('each rule set gets its own low, and a steep fall in slots is no steady pace', () => {
    const { text } = found(['srd-2014', healing('slow', 1)], [fighter], daily(1, { damage: 4 })).on('The pace');
    expect(text).toMatch(/^Under srd-2014 and slow, .* 92% or more/);
    const slots = (name, slots) => ({ extends: 'srd-2014', name, rests: { long: { benefits: { slots } } } });
    const rat = { hp: 1, ac: 1, attack: { bonus: -30, damage: 0 } };
    const paceAt = (slot_levels, repeat) =>
      findingsOf(
        resultsOf(
          {
            rules: ['srd-2014', slots('dry', 'none')],
            monsters: { rat },
            party: [fighter, plain('name: Wil, class: wizard, level: 9, prepared: []')],
            days: daily(repeat, { fight: 'rat' }, { spend: { slots: slot_levels } }),
          },
          20,
        ),
      ).find(({ topic }) => topic === 'The pace').text;
    // He has 36 slot levels. Two a day is little, and four a day are a straight road to none.
    expect(paceAt({ 2: 1 }, 3)).toMatch(/^Under dry, the party keeps up the pace, .* 83% or more .* Under srd-2014, /);
    expect(paceAt({ 1: 1, 3: 1 }, 3)).toMatch(/^Under dry, the party wins nearly every fight, but wears down/);
  });

  test('losing 4 of 40 hit points a day cannot be kept up', () => {
    const pace = found([healing('slow', 2)], [fighter], daily(4, { damage: 6 })).on('The pace');
    expect(pace.text).toBe(
      'Under slow, the party cannot keep up this pace: it reaches the last dawn with 60% of its hit points. An average day takes 6 hit points, and gives back 2.',
    );
    expect(pace.size).toBeCloseTo(0.2);
  });

  test('running dry is dated by the first dawn with a quarter or less', () => {
    const pace = found([healing('slow', 2)], [fighter], daily(7, { damage: 7 })).on('The pace');
    expect(pace.text).toContain('runs dry: it starts day 7 with 25% of its hit points');
  });

  test('a low that downtime mends is said to pass', () => {
    const pace = found([healing('slow', 2)], [fighter], [...daily(2, { damage: 8 }), { downtime: '6d' }]).on(
      'The pace',
    );
    expect(pace.text).toContain('runs low: it starts day 3 with 70% of its hit points, and is back to 100%');
  });
});

describe('who suffers', () => {
  const rules = ['srd-2014', healing('slow', 2)];

  test('the same wounds cost the frailer character more', () => {
    const finding = found(rules, [fighter, wizard], daily(3, { damage: 6 })).on('Who suffers most');
    expect(finding.text).toBe(
      'Under slow, Wil reaches the last dawn with 40% of their hit points, against 100% under srd-2014.',
    );
    expect(finding.interval).toBe('A gap of 60 points in every trial.');
  });

  test('kinder rules are a gain', () => {
    const { on } = found(rules.toReversed(), [fighter, wizard], daily(3, { damage: 6 }));
    expect(on('Who gains most').text).toContain('Under srd-2014, Wil reaches the last dawn with 100%');
    expect(on('Who suffers most')).toBeUndefined();
  });

  test('a gap of one hit point in 40 is too small to mention', () => {
    const { all } = found(['srd-2014', healing('slow', 5)], [fighter], daily(1, { damage: 6 }));
    expect(all.map(({ topic }) => topic)).toEqual(['The pace']);
  });
});

test('nights to recover count the last night of the adventure', async () => {
  const nightsUnder = async (rules) => {
    const written = { rules, party: [fighter], days: daily(1, { damage: 12 }), policy: { spend_hit_dice: 'never' } };
    return findingsOf(await followed(written, 50)).find(({ topic }) => topic === 'Nights to recover');
  };
  // 28 of 40 at dusk, and 2 a night up to 36.
  const finding = await nightsUnder(['srd-2014', healing('slow', 2)]);
  expect(finding.text).toContain(
    'Under slow, the party typically needs 4 nights to recover from its last day, against 1 night under srd-2014.',
  );
  expect((await nightsUnder([healing('never', 'none')])).text).toContain('over 21 nights');
});

test('a caster who spends three 1st-level slots a day never regains a higher one under varlyn', () => {
  const spending = daily(3, { spend: { slots: { 1: 4, 3: 1 } } });
  const topic = 'Slots that do not come back';
  expect(found(['srd-2014', 'varlyn'], [wizard], spending).on(topic).text).toBe(
    'Under varlyn, a night never gives Wil back a 3rd-level slot. At the last dawn they have 0% of their 3rd-level slots.',
  );
  expect(found(['srd-2014'], [wizard], spending).on(topic)).toBeUndefined();
});

test('10 hit points a night for 6 lost waste 40%', () => {
  const finding = found([healing('ten', 10)], [fighter], daily(5, { damage: 6 })).on('Wasted recovery');
  expect(finding.text).toMatch(/^Under ten, 40% of the hit points from “long rest” go to waste.* 20 of the 50 offered/);
});

test('options that are always or never picked are named', () => {
  const policy = { long_rest_choice: ['hit_points'] };
  const { text } = found(['varlyn'], [fighter], daily(3, { damage: 6 }), { policy }).on('The menu');
  expect(text).toContain('the pick in a long rest is always hit points');
  expect(text).toMatch(/Never picked in this scenario: hit dice, .* and spell slot\./);
});

test('a death that comes 30% of the time is found, with an interval that holds 30%', () => {
  const { all } = found(
    ['srd-2014'],
    [fighter, wizard],
    daily(1, { damage: { amount: 40, to: 'Wil' }, chance: '30%' }),
    { trials: 4000 },
  );
  expect(all[0].text).toMatch(/^Under srd-2014, someone dies in (29|30|31)% of adventures\. Wil is most at risk/);
  const [low, high] = /of ([\d.]+)% to ([\d.]+)%/.exec(all[0].interval).slice(1).map(Number);
  expect([low < 30, high > 30]).toEqual([true, true]);
  expect(all.some(({ text }) => text.includes('keeps up the pace'))).toBe(false);
});

test('exhaustion that outruns the nights is found', () => {
  const finding = found(['srd-2014'], [fighter], daily(2, { exhaustion: 2 })).on('Exhaustion');
  expect(finding.text).toContain('Ann reaches the last dawn with 2 levels of exhaustion');
});

test('they come largest first, each with an interval', () => {
  const { all } = found(
    ['srd-2014', 'varlyn'],
    [fighter, wizard],
    daily(5, { damage: '4d6' }, { spend: { slots: { 1: 4, 2: 2 } } }),
  );
  expect(all.length).toBeGreaterThan(3);
  expect(all.map(({ size }) => size)).toEqual(all.map(({ size }) => size).toSorted((a, b) => b - a));
  for (const { text, interval } of all) expect(`${text} ${interval}`).not.toMatch(/undefined|NaN|Infinity/);
});

test('a day on which nothing happens has no findings', () => {
  expect(found(['srd-2014', 'srd-2024'], [fighter], [{ events: [] }]).all).toEqual([]);
});

test('a share is never rounded to none or all, nor an interval inward', () => {
  expect([0, 0.00001, 0.0004, 0.012, 0.5, 0.998, 1].map((share) => percent(share))).toEqual([
    '0%',
    'under 0.01%',
    '0.04%',
    '1.2%',
    '50%',
    '99.8%',
    '100%',
  ]);
  expect(span(0.3089, 0.3111)).toBe('30.8% to 31.2%');
});

test('a wizard whose slots do not return deals less of the damage, and is not said to gain by hoarding them', () => {
  const written = {
    rules: ['srd-2014', 'varlyn'],
    classes: { caster: { hit_die: 'd6', spellcasting: { progression: 'full', ability: 'int' }, spells: ['zap'] } },
    spells: { zap: { level: 1, damage: 30, type: 'force' } },
    monsters: { post: { hp: 200, ac: 10, attack: { bonus: -20, damage: 1 } } },
    party: [fighter, { name: 'Wizard', class: 'caster', level: 5 }],
    days: daily(5, { fight: 'post', repeat: 2 }),
  };
  const results = resultsOf(written, 400);
  const dealt = (rules, name) =>
    results.contributions.reduce(
      (sum, row) => sum + (row.rules === rules && row.character === name ? row.damage_dealt : 0),
      0,
    );
  const [before, after] = ['srd-2014', 'varlyn'].map((rules) => dealt(rules, 'Wizard') / dealt(rules, 'party'));
  expect(after).toBeLessThan(before);
  // In a party of two, one gains just what the other loses, so either may be named first.
  const { text } = findingsOf(results).find(({ topic }) => topic === 'Who carries the fights');
  const [was, is] = [before, after].map(roughly);
  expect(text).toMatch(
    RegExp(`Wizard deals ${is} of the party’s damage, against ${was}|Wizard’s share goes from ${was} to ${is}`),
  );
  expect(findingsOf(results).map(({ topic }) => topic)).not.toContain('Who gains most');
});

test('a party that never lives to rest is not said to lack pauses', () => {
  const { idle } = resultsOf({ party: [fighter], days: daily(2, { damage: 500 }) }, 5);
  expect(idle[0].message).toMatch(/never had a .* before the whole party was dead/);
});
