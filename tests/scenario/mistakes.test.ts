import { describe, expect, test } from 'vitest';
import { mistakesIn } from '../support/play.ts';

const PARTY = 'party: [{ class: fighter, level: 3 }]';
const DAYS = 'days: [{ events: [] }]';
const withEvent = (event) => `${PARTY}\ndays:\n  - events:\n      - ${event}\n`;
const withCharacter = (keys) => `${DAYS}\nparty:\n  - { ${keys} }\n`;

function expectOne(text, line, message, options = {}) {
  const mistakes = mistakesIn(text, options);
  expect(mistakes).toEqual([expect.stringMatching(message)]);
  expect(mistakes[0]).toMatch(line === null ? /^[^:]*[a-z] / : new RegExp(`^test.yaml:${line}:`));
}

test('all mistakes come at once, in order, each with its line and likely fix', () => {
  const mistakes = mistakesIn(`rules: [srd-2104]
partty: 1
party:
  - { class: wizzard, level: 5, armour: light }
  - { class: fighter, level: 21 }
days:
  - events:
      - pause: 8
      - { damage: 2d6, chance: 25 }
      - { dammage: 2d6 }
    night: { place: save }
policy: { long_rest_choice: [hit_point] }
`);
  expect(mistakes).toEqual(
    [
      /^test.yaml:1:9: .*Did you mean "srd-2014"/,
      /^test.yaml:2:1: Unknown key "partty". Did you mean "party"/,
      /^test.yaml:4:7: .*Did you mean "wizard"/,
      /^test.yaml:4:33: Unknown key "armour". Did you mean "armor"/,
      /^test.yaml:5:23: "level" is past the limit of 20/,
      /^test.yaml:8:9: "8" has no unit/,
      /^test.yaml:9:24: .*Write 25%/,
      /^test.yaml:10:11: Unknown key "dammage". Did you mean "damage"/,
      /^test.yaml:11:14: .*Did you mean "safe"/,
      /^test.yaml:12:30: .*Did you mean "hit_points"/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
});

describe('the file', () => {
  test.each([
    ['', 1, /empty/],
    ['# nothing yet\n', 1, /empty/],
    ['Dear diary', 1, /not a scenario/],
    ['extends: srd-2014', 1, /looks like a rule file/],
    [`${DAYS}\nparty:\n\t- class: fighter\n`, 3, /tab/],
    [`${PARTY}\n${DAYS}\n${DAYS}\n`, 3, /Duplicate key "days"/],
    [`${PARTY}\ndays: &days\n  - events: *days\n`, 3, /cyclic/],
    [`${PARTY}\ndays: *week\n`, 2, /no anchor/],
    [`${PARTY}\n${DAYS}\n---\nseed: 2\n`, 3, /second document/],
    [`name: Act 1: the road\n${PARTY}\n${DAYS}`, 1, /in quotes/],
    [withEvent('{ damage: max(1, 2) }'), 4, /splits a formula at its comma/],
    [PARTY, 1, /"days" must be a list/],
    [DAYS, 1, /"party" must list/],
  ])('%j', (text, line, message) => expectOne(text, line, message));

  test('a mistake that came through << is shown at its anchor', () => {
    expectOne(`${DAYS}\nparty:\n  - &a\n    class: fighter\n    level: 0\n  - { <<: *a }\n`, 5, /at least 1/);
  });
});

describe('a character', () => {
  test.each([
    ['level: 3', /no class/],
    ['class: fighter', /no level/],
    ['class: fighter, level: five', /must be a number, not "five"/],
    ['class: fighter, level: $lvl', /no parameter "lvl"/],
    ['class: fighter, level:3', /space after the colon/],
    ['classes: { fighter: 15, rogue: 6 }', /add up to 21/],
    ['class: fighter, classes: { rogue: 1 }', /not both/],
    ['class: fighter, level: 3, name: Party', /reserved/],
    ['class: fighter, level: 3, gear: [healer-kit]', /Did you mean "healers-kit"/],
    ['class: fighter, level: 3, armor: plait', /Did you mean "plate"/],
    ['class: fighter, level: 3, start: { hit_dice: 4 }', /this character has 3/],
    ['class: wizard, level: 3, start: { slots: { 3: 1 } }', /this character has 0/],
    ['class: fighter, level: 3, abilities: { con: 99 }', /limit of 30/],
  ])('%s', (keys, message) => expectOne(withCharacter(keys), 3, message));

  test('a name given twice, in any case or form of accent', () => {
    expectOne(
      `${withCharacter('name: Zoé, class: bard, level: 1')}  - { name: zoe\u0301, class: bard, level: 1 }`,
      4,
      /Duplicate name/,
    );
  });
});

describe('an event', () => {
  test.each([
    ['damage:', /is empty/],
    ['{ damage: 1, pause: 1h }', /two events/],
    ['{ chance: 50% }', /does nothing/],
    ['short rest', /set of keys/],
    ['short_rest: 1h', /names pauses, never rests/],
    ['damage: { amount: 2d6, to: Figther }', /Did you mean "Fighter"/],
    ['damage: { amount: 2d6, save: { ability: dex } }', /"dc" is missing/],
    ['spend: { slots: { 10: 1 } }', /slot level from 1 to 9/],
    ['pause: { place: safe }', /how long/],
    ['pause: { time: 1h, interruptions: [{ after: 2h }] }', /after the pause is over/],
    ['pause: { time: 2h, interruptions: [{ events: [{ pause: 5m }] }] }', /cannot hold a pause/],
    ['fight: { monsters: { ogr: 2 } }', /Did you mean "ogre"/],
  ])('%s', (event, message) => expectOne(withEvent(event), 4, message));

  test('a day longer than 24 hours', () =>
    expectOne(withEvent('pause: 13h'), 3, /longer than 24 hours.*night is 12 hours/));
  test('downtime of part of a day', () => expectOne(`${PARTY}\ndays:\n  - downtime: 36h`, 3, /whole number of days/));
});

describe('an option', () => {
  test.each([
    [{ set: { levl: 3 } }, /no parameter "levl".*"level"/],
    [{ set: { edition: 2020 } }, /2014 or 2024/],
    [{ trials: 'lots' }, /as a count/],
    [{ trials: '2e9' }, /limit is 1,000,000,000/],
    [{ rules: ['varlin'] }, /Did you mean "varlyn"/],
  ])('%j', (options, message) => expectOne(`parameters: { level: 1 }\n${PARTY}\n${DAYS}`, null, message, options));
});

describe('input past a limit is refused before it is expanded', () => {
  const nested = (depth) => (depth === 0 ? '{ damage: 1 }' : `{ repeat: 1000, events: [${nested(depth - 1)}] }`);
  const bomb = Array.from(
    { length: 12 },
    (_, at) => `k${at}: &k${at} [${Array(10).fill(at === 0 ? 'x' : `*k${at - 1}`)}]`,
  ).join('\n');
  test.each([
    ['dice', withEvent('damage: 999999999d6')],
    ['nested repeats', withEvent(nested(6))],
    ['nested repeats of nothing', withEvent('{ repeat: 100000, events: [{ repeat: 100000, events: [] }] }')],
    ['days', `${PARTY}\ndays: [{ repeat: 1001 }]`],
    ['downtime', `${PARTY}\ndays: [{ repeat: 1000, downtime: 1000d }]`],
    ['an alias bomb', `${PARTY}\n${DAYS}\n${bomb}`],
    ['nesting', `${PARTY}\ndays: ${'['.repeat(20_000)}${']'.repeat(20_000)}`],
    ['a long file', `${PARTY}\n${DAYS}\n${'#'.repeat(1_000_001)}`],
    ['characters', `${DAYS}\nparty: [${Array(25).fill('{ class: bard, level: 1 }')}]`],
  ])('%s', (_, text) =>
    expect(mistakesIn(text)).toEqual([expect.stringMatching(/^test.yaml.*(limit|at most|may have)/)]),
  );
});
