import { expect, test } from 'vitest';
import { mistakesIn, scenarioOf } from '../support/play.ts';

const PARTY = 'party:\n  - { class: fighter, level: 3 }';
const DAYS = 'days: [{ events: [] }]';
const withEvent = (event) => `${PARTY}\ndays:\n  - events:\n      - ${event}\n`;
const withFighter = (keys) => `${DAYS}\nparty:\n  - { class: fighter, level: 3, ${keys} }\n`;

test.each([
  [withFighter('name: “Joe”'), withFighter('name: Joe')],
  [withFighter('name: 007'), withFighter('name: "007"')],
  [withEvent('pause: ‘1h’'), withEvent('pause: 1h')],
  [withEvent('damage: 05'), withEvent('damage: 5')],
  [`${PARTY.replace('-', '–')}\n${DAYS}`, `${PARTY}\n${DAYS}`],
  [`# Zo\uFFFD wrote this\n${PARTY}\n${DAYS}`, `${PARTY}\n${DAYS}`],
])('%j means the clean form', (typed, clean) => expect(scenarioOf(typed)).toEqual(scenarioOf(clean)));

test.each([
  [withFighter('name: Zo\uFFFD'), /:3:.*Save it again as UTF-8/],
  [withFighter('abilities: { con: +2 }'), /\+2 looks like a modifier/],
  [withFighter('hp: 30'), /Did you mean "max_hp"/],
  [withFighter('race: dwarf'), /Unknown key "race".$/],
  [withFighter('armor: Plate Mail'), /Did you mean "plate"/],
  [withFighter('name: Joe, the Bold'), /splits a value at its comma/],
  [`${DAYS}\nparty: [{ class: Rogue 2 / Barbarian 1 }]`, /classes: { rogue: 2, barbarian: 1 }/],
  [withEvent('damage: -5'), /cannot be below 0/],
  [withEvent('short rest'), /names pauses, never rests/],
  [withEvent('fight:hard'), /space after the colon/],
  [withEvent('{ damage: 2d6, to: one }'), /goes inside the event/],
  [withEvent('{ fight: hard, night: 8h }'), /belongs to the day/],
  [`${PARTY}\ndays: [{ fight: hard }]`, /goes in the "events" list/],
  [`${PARTY}\n${DAYS}\nnight: 8h`, /belongs to a day/],
  [`${PARTY}\n${DAYS}\ntrials: 10.000`, /decimal or thousands/],
  [`${PARTY}\n${DAYS}\nrules: [5e-2014]`, /no rule set "5e-2014".*srd-2014/],
  ['Party: []\nDays: []', /Did you mean "party"/],
])('%j gets a message that names the cause', (typed, message) => {
  expect(mistakesIn(typed)).toContainEqual(expect.stringMatching(message));
});
