import { expect, test } from 'vitest';
import { cautionsOf } from '../../src/analysis/findings/cautions.ts';
import { idleClausesOf, runCautionsOf } from '../../src/report/run/cautions.ts';
import { resultsOf, scenarioOf } from '../support/play.ts';

const written = (rules, night = undefined) => ({
  rules,
  party: [{ class: 'fighter', level: 3 }],
  days: [{ events: [{ damage: 5 }], night }],
});
const cautions = (rules, night = undefined) => cautionsOf(scenarioOf(written(rules, night))).join('\n');

test('a default that no rule set depends on is not mentioned', () => {
  expect(cautions(['srd-2014', 'srd-2024'])).toBe('');
});

test('an assumed place is named with the rule sets that mind it', () => {
  expect(cautions(['srd-2014', 'safe-haven'])).toMatch(
    /assumed to spend its nights in a safe place\. Resting under safe-haven depends/,
  );
  expect(cautions(['safe-haven'], { place: 'safe' })).toBe('');
});

test('an assumed length is named where rests are long or nights are disturbed', () => {
  expect(cautions(['srd-2014', 'gritty-realism'])).toMatch(
    /assumed to last 12 hours\. Resting under gritty-realism depends/,
  );
  expect(cautions(['srd-2014'], { interruptions: [{ lasts: '2h' }] })).toContain('12 hours');
  expect(cautions(['gritty-realism'], { time: '12h' })).toBe('');
});

test("a rule set's own caution is carried", () => {
  expect(cautions(['varlyn'])).toContain('Varlyn has classes of its own');
});

test('a rest that was never possible comes first', () => {
  expect(runCautionsOf(resultsOf(written(['gritty-realism']), 5))[0]).toMatch(/never had a long rest/);
});

test('a clause that is idle under several rule sets is named once', () => {
  const lines = idleClausesOf(resultsOf(written(['srd-2014', 'srd-2024']), 5));
  expect(lines.filter((line) => line.includes('removing exhaustion'))).toEqual([
    expect.stringMatching(/^Under srd-2014 and srd-2024: /),
  ]);
});

test('a clause that an included rest left nothing to give is said to add nothing to it', () => {
  const days = [{ events: [{ fight: 'deadly' }] }];
  expect(idleClausesOf(resultsOf({ ...written(['varlyn']), days }, 20)).join()).toContain(
    'recharging features in a long rest, beyond what its short rest gives (V12)',
  );
});

test('a rest that was never had is named with its article, and singles out no other', () => {
  const rests = { short: { title: '8-minute rest', length: '8m' }, week: { new: true, title: 'idyll', length: '7d' } };
  const results = resultsOf(written([{ extends: 'srd-2014', name: 'mine', rests }]), 5);
  expect(runCautionsOf(results).join()).toMatch(/never had an idyll.*never had an 8-minute rest/);
  expect(idleClausesOf(results).join()).toContain('recharging features;');
});

test('a subclass that is played as another is named', () => {
  const cautionsFor = (subclass) =>
    cautionsOf(scenarioOf({ party: [{ class: 'cleric', level: 5, subclass }], days: [{ events: [] }] }));
  expect(cautionsFor('War')).toEqual(['Cleric is played with the features of the subclass "life", not "war".']);
  expect(cautionsFor('Life Domain')).toEqual([]);
});
