import { describe, expect, test } from 'vitest';
import { directionOf } from '../../src/analysis/outcome.ts';
import { attribute } from '../../src/studies/attribute/attribute.ts';
import { optimize } from '../../src/studies/optimize/optimize.ts';
import { settingsUnder } from '../../src/studies/optimize/settings.ts';
import { parseAxis } from '../../src/studies/question/vary.ts';
import { lineOf } from '../../src/studies/report/curves.ts';
import { solveDocument } from '../../src/studies/solve/report/document.ts';
import { solve } from '../../src/studies/solve/solve.ts';
import { sweepDocument } from '../../src/studies/sweep/report/document.ts';
import { pointsOf } from '../../src/studies/sweep/report/points.ts';
import { sweep } from '../../src/studies/sweep/sweep.ts';
import { ask, textsOf } from '../studies/studying.ts';
import { scenarioOf } from '../support/play.ts';

/** A party that never stops, and has time for so many fights a day as `hours` go into 8. */
const MARCH = `
rules: [srd-2014]
parameters: { deadline: 9d, hours: 4h }
party: [{ class: fighter, level: 9, max_hp: 500 }]
policy: { stop_when: never }
days: [{ expedition: { deadline: $deadline, each_takes: $hours, events: [{ fight: rat, repeat: 8 }] } }]
trials: 500
`;

/** It dies unless it rests, which this policy never does. */
const RECKLESS = `
rules: [srd-2014, gritty-realism]
party: [{ class: fighter, level: 1, max_hp: 30, class_features: false }]
policy: { stop_when: never, spend_hit_dice: never }
days: [{ expedition: { events: [{ damage: 10, repeat: 6 }] } }]
trials: 200
`;

test('fewer days and fewer deaths are better', () => {
  expect(['days_taken', 'ever_died', 'progress'].map((metric) => directionOf({ metric }))).toEqual([-1, -1, 1]);
});

describe('a sweep of an expedition', () => {
  const few = MARCH.replace('500\n', '5\n');

  test('shows its pace, days, deadline and deaths, and tells what each parameter does by itself', async () => {
    const answer = await ask(sweep, few, { vary: ['hours=4h,1h,2h', 'deadline=9d,1d'] });
    expect(answer.subjects.map(({ metric }) => metric)).toEqual([
      'fights_between_rests',
      'days_taken',
      'adventure_finished',
      'ever_died',
    ]);
    const means = (at) =>
      pointsOf(answer, answer.subjects[at]).flatMap(({ values, mean }) => (values.deadline === '9d' ? mean : []));
    expect([means(0), means(1)]).toEqual([
      [8, 4, 2],
      [1, 2, 4],
    ]);
    const text = textsOf(sweepDocument(answer));
    expect(text).toContain('takes a long rest after every 2 fights, needs 4 days and is in time in 100% of trials');
    expect(text).toContain('Changing only hours makes the party press on');
    expect(text).toContain('from 2 at 4h to 4 at 2h and 8 at 1h');
    expect(text).toContain('Changing only deadline hardly changes the pace');
  });

  test('is the only one that has a pace', async () => {
    const written = 'parameters: { n: 1 }\nparty: [{ class: bard, level: 1 }]\ndays: [{ events: [{ damage: $n }] }]';
    await expect(ask(sweep, written, { vary: ['n=1,2'], outcome: ['fights_between_rests'] })).rejects.toThrow(
      '"expedition"',
    );
  });

  test('spaces values evenly where one lies far from the rest', () => {
    expect(['d=2d,3d,5d', 'd=2d,3d,5d,30d'].map((text) => lineOf(parseAxis(text)).type)).toEqual([
      'quantitative',
      'ordinal',
    ]);
  });
});

test('solve names the shortest deadline that can be met', async () => {
  const solution = await ask(solve, MARCH, { vary: 'deadline=2d..6d', target: 'adventure_finished>90%' });
  expect(textsOf(solveDocument(solution))).toContain(
    'the smallest value of deadline that keeps the chance of finishing in time over 90% is 4d',
  );
});

test('a share is of the maximum at the levels reached', async () => {
  const written = `
parameters: { odds: 50% }
party: [{ class: fighter, level: 1 }]
days: [{ events: [{ level_up: 9, chance: $odds }] }]
trials: 500`;
  const swept = await ask(sweep, written, { vary: ['odds=10%,50%'], outcome: ['hp'] });
  for (const { mean } of pointsOf(swept, swept.subjects[0])) expect(mean).toBeCloseTo(1);
  const { answers } = await ask(solve, written, { vary: 'odds=10%,50%', target: 'hp>50%' });
  expect(answers[0].points.map(({ verdict }) => verdict)).toEqual(['meets', 'meets']);
});

test('a death counts though the dead are replaced', async () => {
  const written = `
parameters: { blow: 1 }
party: [{ name: A, class: bard, level: 1 }, { class: bard, level: 1 }]
policy: { when_dead: replaced }
days: [{ events: [{ damage: { amount: $blow, to: A } }], night: { place: town } }]
trials: 5`;
  const text = textsOf(sweepDocument(await ask(sweep, written, { vary: ['blow=1,99'] })));
  expect(text).toContain('the chance of a death rises from 0% to 100%');
});

test('attribute shares out the days', async () => {
  const written = RECKLESS.replace('stop_when: never', 'stop_when: { hp_below: 50% }');
  const { gaps } = await ask(attribute, written, { outcome: 'days_taken' });
  expect(gaps[0].mean).toBeGreaterThan(10);
  expect(gaps[0].shares[0].title).toMatch(/long rest/);
});

describe('optimize', () => {
  test('finds when to stop', async () => {
    const { plays } = await ask(optimize, RECKLESS.replace(', gritty-realism', ''));
    expect(plays[0].changed.map(({ key }) => key)).toContain('stop_when');
  });

  test('searches stop_when only for an expedition, and never when_dead', () => {
    const { rules, days } = scenarioOf(RECKLESS);
    const keys = (some) => settingsUnder(rules[0], some, []).map(({ key }) => key);
    expect(keys(days).filter((key) => !keys([]).includes(key))).toEqual(['stop_when']);
    expect(keys(days)).not.toContain('when_dead');
  });
});
