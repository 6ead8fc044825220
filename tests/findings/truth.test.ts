// A finding must be true of the tables beside it. These read its words, and look each figure up for themselves.
import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { conclusionsOf } from '../../src/analysis/findings/conclusions.ts';
import { findingsOf } from '../../src/analysis/findings/findings.ts';
import { armName } from '../../src/analysis/findings/phrases.ts';
import { plot } from '../../src/report/run-charts/plotted.ts';
import { runCharts } from '../../src/report/run-charts/run-charts.ts';
import { anyFights, anyScenario } from '../run/generated.ts';
import { followed } from '../support/follow-up.ts';
import { plain, rowOf } from '../support/play.ts';
import { runsOr } from '../support/properties.ts';

const numRuns = runsOr(12);
const SHARE = '(?:under |over )?[\\d.]+%';
const POOLS = {
  'hit points': 'hp',
  'hit dice': 'hit_dice',
  'spell slot levels': 'slot_levels',
  'pact slots': 'pact_slots',
};
const CHANCES = { dies: 'ever_died', 'drops to 0 hit points': 'ever_down', 'wins every fight': 'adventure_finished' };

/** Whatever is generated, this one keeps the pace under one rule set, and wears down and drops under the other. */
const WRITTEN = {
  rules: ['srd-2014', { extends: 'srd-2014', name: 'slow', rests: { long: { benefits: { hit_points: 1 } } } }],
  monsters: { foe: { hp: 1, ac: 1, initiative: 50, attack: { bonus: 30, damage: 10 } } },
  party: [plain('class: fighter, level: 1, max_hp: 35, initiative: -50')],
  policy: { spend_hit_dice: 'never', retreat: 'never' },
  days: [{ repeat: 4, events: [{ fight: 'foe' }] }],
};

const runs = [];
beforeAll(async () => {
  const fights = [WRITTEN, ...fc.sample(anyFights, Math.ceil(numRuns / 10))];
  for (const written of [...fc.sample(anyScenario, numRuns), ...fights]) {
    const sensitivity = fights.includes(written);
    const results = await followed(written, sensitivity ? 100 : 40, { sensitivity });
    runs.push({ results, all: findingsOf(results), ...conclusionsOf(results) });
  }
}, 600_000);

/** Checks every match of a pattern in every finding, and fails if there is none to check. */
function eachSaying(pattern, check) {
  const sayings = runs.flatMap(({ results, all }) =>
    all.flatMap(({ text }) =>
      [...text.matchAll(RegExp(pattern, 'g'))].map((match) => ({ results, text, ...match.groups })),
    ),
  );
  expect(sayings.length).toBeGreaterThan(0);
  for (const saying of sayings) check(saying);
}

/** Of "both", "a", "a and b" or "a, b, c and 2 more". */
const armsNamed = ({ arms }, words) =>
  /^(both|all \d+) (rule sets|ways of playing)$/.test(words)
    ? arms
    : arms.filter((arm) => words.split(/, | and /).includes(armName(arm)));

function shareIn(results, { rules, policy }, where) {
  const last = { day: results.days + 1, checkpoint: 'dawn', character: 'party' };
  const { mean, full } = rowOf(results.summary, { rules, policy, ...last, ...where });
  return full > 0 ? mean / full : 1;
}

function expectShare(told, share, text) {
  const figure = Number.parseFloat(told.replace(/^\D+/, '')) / 100;
  if (told.startsWith('under')) expect(share > 0 && share < figure, text).toBe(true);
  else if (told.startsWith('over')) expect(share > figure && share < 1, text).toBe(true);
  else if (figure === 0 || figure === 1) expect(share, text).toBe(figure);
  else expect(Math.abs(share - figure), text).toBeLessThan(0.00501);
}

const dawnsOf = (results, arm, metric) =>
  Array.from({ length: results.days + 1 }, (_, day) => shareIn(results, arm, { metric, day: day + 1 }));
const poolsOf = ({ metrics }) =>
  Object.values(POOLS).filter((id) => metrics.some(({ character, metric }) => character === 'party' && metric === id));

test('a report opens with two or three sentences and at most six findings, in plain words', () => {
  for (const { verdict, findings, asides } of runs) {
    expect([2, 3], verdict).toContain(verdict.split(/\.(?: |$)/).length - 1);
    expect(findings.length).toBeLessThanOrEqual(6);
    const headline = [verdict, ...findings.flatMap(({ text, interval }) => (interval ? [text, interval] : text))].join(
      ' ',
    );
    expect(headline).not.toContain('interval');
    expect(headline + asides.map(({ text }) => text)).not.toMatch(/undefined|NaN|Infinity|null| {2}|[a-z]_[a-z]/);
  }
});

test('a chance is that of the summary, and so is the one that it is set against', () => {
  const happens = Object.keys(CHANCES).join('|');
  eachSaying(
    `^Under (?<arms>.+?), (?:someone|the party|\\S+) (?<what>${happens}) in (?<told>${SHARE}) of adventures(?:, against (?<usual>${SHARE}))?`,
    ({ results, text, arms, what, told, usual }) => {
      const where = { metric: CHANCES[what] };
      expect(armsNamed(results, arms), text).not.toEqual([]);
      for (const arm of armsNamed(results, arms)) expectShare(told, shareIn(results, arm, where), text);
      if (usual) expectShare(usual, shareIn(results, results.arms[0], where), text);
      expect(usual, text).not.toBe(told);
    },
  );
});

test('what is left of a pool is that of the summary on that day', () => {
  const when = '(?:(?<time>starts|ends) day (?<day>\\d+)|reaches the last dawn)';
  eachSaying(
    `^Under (?<arms>.+?), (?:the party [^:]+: it|(?<who>\\S+)) ${when} with (?<told>${SHARE}) of (?:its|their) (?<pool>${Object.keys(POOLS).join('|')})(?:, against (?<usual>${SHARE}))?`,
    ({ results, text, arms, who = 'party', time, day, told, pool, usual }) => {
      const at = day ? { day: Number(day), checkpoint: time === 'ends' ? 'dusk' : 'dawn' } : {};
      const where = { character: who, metric: POOLS[pool], ...at };
      expectShare(told, shareIn(results, armsNamed(results, arms)[0], where), text);
      if (usual) expectShare(usual, shareIn(results, results.arms[0], where), text);
    },
  );
});

test('a party that is worn has a pool that fell, and one that cannot keep up is still falling at the end', () => {
  eachSaying(
    '^Under (?<arms>.+?), the party (?<how>runs dry|runs low|cannot keep up|wears down|wins nearly every fight)',
    (saying) => {
      const { results, text, arms, how } = saying;
      const pools = poolsOf(results).map((id) => dawnsOf(results, armsNamed(results, arms)[0], id));
      expect(
        pools.some((shares) => shares[0] - Math.min(...shares) >= 0.1 - 1e-9),
        text,
      ).toBe(true);
      if (how === 'runs dry') expect(Math.min(...pools.flat()), text).toBeLessThanOrEqual(0.25);
      const lateLow = (shares) => shares.indexOf(Math.min(...shares)) >= 0.75 * results.days;
      if (how === 'cannot keep up') expect(pools.some(lateLow), text).toBe(true);
    },
  );
});

test('a party that keeps up the pace seldom dies, and wakes with no less than is said', () => {
  eachSaying(
    'Under (?<arms>[^.]+?), the party keeps up the pace(?:, waking each day with (?:all|an average of (?<least>\\d+)%))?',
    ({ results, text, arms, least = 25 }) => {
      for (const arm of armsNamed(results, arms)) {
        expect(shareIn(results, arm, { metric: 'ever_died' }), text).toBeLessThan(0.05);
        const shares = poolsOf(results).flatMap((id) => dawnsOf(results, arm, id).slice(1));
        expect(100 * Math.min(...shares), text).toBeGreaterThanOrEqual(text.includes('with all') ? 100 : least - 1e-9);
      }
    },
  );
});

test('a finding that stands beside a chart has one that is drawn', () => {
  const beside = runs.filter(({ asides }) => asides.some(({ chart }) => chart));
  expect(beside.length).toBeGreaterThan(0);
  for (const { results, asides } of beside) {
    const captions = runCharts(plot(results, asides)).map(({ caption }) => caption);
    for (const { text } of asides.filter(({ chart }) => chart)) expect(captions.join()).toContain(text);
  }
});

test('the line of a chart is the mean that findings quote', () => {
  for (const { results } of runs.filter(
    ({ results }) => results.expeditions.length === 0 && results.arms.length <= 4,
  )) {
    const { values } = runCharts(plot(results)).find(({ name }) => name === 'hit-points').spec.data;
    const [{ name }] = results.scenario.party;
    for (const arm of results.arms) {
      const { y } = rowOf(values, { panel: name, arm: arm.label, x: results.days + 1 });
      expect(y).toBeCloseTo(Math.min(1, shareIn(results, arm, { character: name, metric: 'hp' })), 2);
    }
  }
});

test('what is said of a chance at other tables is true of sensitivity.csv', () => {
  const metrics = { Deaths: 'ever_died', 'Close calls': 'ever_down', 'Winning every fight': 'adventure_finished' };
  const said = runs.flatMap(({ results, all, findings }) =>
    findings
      .filter(({ topic, interval }) => metrics[topic] && interval)
      .map(({ topic, interval }) => ({ results, topic, interval, ...all.find((each) => each.topic === topic).claim })),
  );
  expect(said.length).toBeGreaterThan(0);
  for (const { results, topic, interval, arm, isGap } of said) {
    const meansOf = ({ rules, policy }) =>
      results.sensitivity
        .filter((row) => row.rules === rules && row.policy === policy && row.metric === metrics[topic])
        .map(({ mean }) => mean);
    const [own, base] = [results.arms[arm], results.arms[0]];
    if (isGap) {
      const where = { metric: metrics[topic] };
      const side = Math.sign(shareIn(results, own, where) - shareIn(results, base, where));
      const gaps = meansOf(own).map((mean, at) => side * (mean - meansOf(base)[at]));
      if (interval.includes('holds at all')) expect(Math.min(...gaps), interval).toBeGreaterThan(0);
      if (interval.includes('turns the other way')) expect(Math.min(...gaps), interval).toBeLessThan(0);
    } else {
      const ends = interval.match(RegExp(SHARE, 'g'));
      expectShare(ends[0], Math.min(...meansOf(own)), interval);
      expectShare(ends.at(-1), Math.max(...meansOf(own)), interval);
    }
  }
});
