import { describe, expect, test } from 'vitest';
import { cautionsOf } from '../../src/analysis/findings/cautions.ts';
import { conclusionsOf } from '../../src/analysis/findings/conclusions.ts';
import { findingsOf } from '../../src/analysis/findings/findings.ts';
import { howOften, roughly } from '../../src/analysis/findings/wording.ts';
import { lastDawnTable } from '../../src/report/run/last-dawn.ts';
import { BLOWS, blows, DOOMED, RAISED } from '../report/scenarios.ts';
import { plain, resultsOf, rowOf, scenarioOf } from '../support/play.ts';

const on = (results, topic) => findingsOf(results).find((finding) => finding.topic === topic);
const ending = (results, metric) =>
  rowOf(results.summary, { day: results.days + 1, checkpoint: 'dawn', character: 'party', metric });

describe('days taken', () => {
  const results = resultsOf(BLOWS, 20);

  test('they lead the findings, with the gap from the baseline', () => {
    const [first] = findingsOf(results);
    expect(first.text).toMatch(/^Under srd-2014, the party takes 2 long rests and needs [23] days\. /);
    expect(first.text).toContain('Under epic-heroism, it takes 2 long rests and needs 1 day.');
    expect(first.interval).toMatch(/^[12] days? fewer under epic-heroism than under srd-2014, with a 95% interval/);
  });

  test('arms are not compared on a day by which some have finished', () => {
    const texts = findingsOf(results).map(({ text }) => text);
    expect(texts.join(' ')).not.toMatch(/(starts|ends) day|the pace|every fight/);
  });

  test('a failure is not averaged in as if it had finished on the deadline', () => {
    const risky = resultsOf(DOOMED);
    const finished = ending(risky, 'adventure_finished').mean;
    expect(finished).toBeGreaterThan(0.2);
    expect(ending(risky, 'days_taken').mean).toBeCloseTo(finished + 10 * (1 - finished));
    expect(on(risky, 'Days taken').text).toContain(
      `needs 1 day when it finishes, and is wiped out ${howOften(1 - finished)}.`,
    );
    expect(on(risky, 'Finishing in time').text).toContain(`it is wiped out in ${roughly(1 - finished)}.`);
    expect(lastDawnTable(risky).rows.slice(0, 2)).toEqual([
      ['Days taken, when finished', '1.0'],
      ['Finished in time', roughly(finished)],
    ]);
  });

  test('a party that is lost in the night has failed like any other', () => {
    const camp = { wandering: { every: '8h', chance: '100%', events: [{ damage: 500 }] } };
    const days = [{ expedition: { deadline: '5d', each_takes: '8h', camp, events: [{ damage: 1, repeat: 3 }] } }];
    expect(resultsOf({ ...DOOMED, days }, 50).durations).toMatchObject([{ days: 5, share: 1 }]);
  });

  test('a deadline that is never met gives no count of days', () => {
    const late = resultsOf({ ...BLOWS, rules: ['gritty-realism'], days: [blows({ deadline: '3d' })] }, 10);
    expect(on(late, 'Days taken').text).toContain('never finishes in the 3 days allowed');
    expect(on(late, 'Finishing in time').text).toContain('misses the deadline in 100%');
    expect(lastDawnTable(late).rows[0][1]).toBe('never');
  });

  test('several expeditions are summed, and failures are owned up to', () => {
    const days = [{ ...blows({ deadline: '2d' }), repeat: 2 }];
    const { text } = on(resultsOf({ ...BLOWS, days }, 10), 'Days taken');
    expect(text).toContain('finishes all 2 in time');
    expect(text).toContain('spends 4 days on expeditions, and finishes 0 of the 2 in time');
    expect(text).toContain('An expedition that fails counts as long as its deadline.');
  });

  test('arms that play alike share a sentence', () => {
    const rules = Array.from({ length: 9 }, (_, at) => ({ extends: 'epic-heroism', name: `r${at}` }));
    expect(on(resultsOf({ ...BLOWS, rules }, 5), 'Days taken').text).toBe(
      'Under r0, r1, r2 and 6 more, the party takes 2 long rests and needs 1 day.',
    );
  });

  test('a longer rest that the party has no use for is passed over', () => {
    const rules = [{ extends: 'srd-2014', name: 'lazy', rests: { doze: { new: true, length: '30h' } } }];
    const lazy = resultsOf({ ...BLOWS, rules }, 5);
    expect(on(lazy, 'Days taken').text).toContain('takes 2 long rests');
    expect(on(lazy, 'Rests taken')).toBeUndefined();
  });

  test('a gap in days is put down to what each long rest costs', () => {
    const { verdict } = conclusionsOf(results);
    expect(verdict).toMatch(
      /Under epic-heroism each long rest comes with \d hours? of resting and travel, against \d\d hours/,
    );
  });
});

test('rests that no fight comes between are told under the table, for want of a chart', () => {
  const { asides } = conclusionsOf(
    resultsOf({ ...BLOWS, rules: ['srd-2014'], policy: { stop_when: { hp_below: '50%' } } }, 5),
  );
  const told = asides.find(({ text }) => /takes .*short rest/.test(text));
  expect(told).toEqual({ text: told.text });
});

test('the hours and the trips to the haven are told', () => {
  const days = [blows({ haven: { place: 'town', travel: '2h' } })];
  expect(on(resultsOf({ ...BLOWS, rules: ['safe-haven'], days }, 5), 'Where the time goes').text).toMatch(
    /spends 3 hours adventuring, \d+ resting and 8 traveling, with 2 trips to the haven/,
  );
});

test('fights are counted between rests, and wanderers apart from them', () => {
  const camp = { wandering: { every: '4h', chance: '50%', events: [{ fight: { cr: 2 } }] } };
  const results = resultsOf(
    {
      party: ['fighter', 'cleric', 'rogue'].map((id) => ({ class: id, level: 5 })),
      policy: { stop_when: 'never', retreat: 'never' },
      days: [{ expedition: { each_takes: '4h', camp, events: [{ fight: { cr: 2 }, repeat: 6 }] } }],
    },
    20,
  );
  const [{ wandering_fights }] = results.expeditions;
  expect(on(results, 'Days taken').text).toMatch(/takes a long rest after every 2(\.\d)? fights and needs 3/);
  expect(on(results, 'Wandering monsters').text).toContain(roughly(wandering_fights / (6 + wandering_fights)));
});

describe('the dead', () => {
  test('a death counts though it is made good, and the raising has its price', () => {
    const results = resultsOf(RAISED, 10);
    expect(on(results, 'Deaths').text).toContain('someone dies in 100% of adventures');
    expect(on(results, 'Back from the dead').text).toContain('ends whole in 100% of adventures, its dead raised');
    expect(on(results, 'Gold').text).toContain('pays 500 gold for 1 raising of the dead');
    expect(lastDawnTable(results).rows).toContainEqual(['Anyone died', '100%']);
  });

  test('a party that can pass a town with them is warned, unless it has said what it wants', () => {
    const isWarned = (changes) => /when_dead/.test(cautionsOf(scenarioOf({ ...RAISED, ...changes })).join());
    expect(isWarned({ policy: {} })).toBe(true);
    expect(isWarned({})).toBe(false);
    expect(isWarned({ policy: { when_dead: 'left' } })).toBe(false);
    expect(isWarned({ policy: {}, days: RAISED.days.slice(0, 2) })).toBe(false);
    expect(isWarned({ policy: {}, days: [blows({ haven: { place: 'town', travel: '2h' } })] })).toBe(true);
  });
});

test('a party that is whole at a low level is not called worn', () => {
  const days = [{ events: [{ damage: 1 }], repeat: 2 }, { events: [{ level_up: 8 }] }];
  const results = resultsOf({ party: [plain('class: wizard, level: 1')], days }, 5);
  expect(findingsOf(results)[0].text).toContain('keeps up the pace, waking each day with all its');
});

test('a chance is told as one time in so many only when it is near that', () => {
  expect([0.2, 0.205, 0.4, 0.9, 1].map(howOften)).toEqual([
    'one time in 5',
    'one time in 5',
    '40% of the time',
    '90% of the time',
    'every time',
  ]);
});
