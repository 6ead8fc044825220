import { expect, test } from 'vitest';
import { Simulation } from '../../src/run/simulation.ts';
import { plain, resultsOf, rowOf, scenarioOf } from '../support/play.ts';

const pair = [plain('class: wizard, level: 3, max_hp: 100'), plain('name: B, class: fighter, level: 3, max_hp: 10')];

test('percentiles are those of the trials', () => {
  const { summary } = resultsOf({ party: pair, days: [{ events: [{ damage: { amount: '1d3', to: 'A' } }] }] }, 5000);
  expect(rowOf(summary, { checkpoint: 'dusk', character: 'A', metric: 'hp' })).toMatchObject({
    trials: 5000,
    p05: 97,
    p25: 97,
    p50: 98,
    p75: 99,
    p95: 99,
  });
});

test('the party sums pools, is down or dead if anyone is, and keeps the dead in its averages', () => {
  const { summary, metrics } = resultsOf({ party: pair, days: [{ events: [{ damage: 20 }] }] }, 10);
  const party = (metric) => rowOf(summary, { day: 2, character: 'party', metric }).mean;
  expect(['hp', 'hit_dice', 'slots_2', 'ever_down', 'dead'].map(party)).toEqual([100, 3, 2, 1, 1]);
  expect(metrics.filter(({ character, metric }) => character === 'B' && metric.includes('slot'))).toEqual([]);
});

test('shared luck makes a difference far surer than the means that it compares', () => {
  const days = [{ events: [{ damage: '6d10' }, { pause: '1h' }] }];
  const rules = ['srd-2014', { name: 'kinder', extends: 'srd-2014', hit_dice: { heal_at_least: 2 } }];
  const { summary, differences } = resultsOf({ rules, party: pair.slice(0, 1), days }, 2000);
  const width = (table) => {
    const { ci_low, ci_high } = rowOf(table, { rules: 'kinder', checkpoint: 'dusk', character: 'A', metric: 'hp' });
    return ci_high - ci_low;
  };
  expect(rowOf(differences, { checkpoint: 'dusk', metric: 'hp' })).toMatchObject({
    baseline: 'srd-2014',
    mean: expect.closeTo(0.5, 1),
  });
  expect(width(differences)).toBeLessThan(width(summary) / 8);
});

test('recovery is split by source, with what was wasted', () => {
  const party = [plain('class: fighter, level: 4, max_hp: 40, start: { hp: 35, hit_dice: 0 }')];
  const { recovery } = resultsOf(
    { rules: 'varlyn', policy: { long_rest_choice: ['hit_points'] }, party, days: [{}] },
    3,
  );
  expect(rowOf(recovery, { character: 'A' })).toMatchObject({
    source: 'long rest: pick hit points',
    clause: 'V13',
    pool: 'hp',
    gained: 5,
    wasted: 15,
  });
});

test('the timeline follows a day event by event', () => {
  const { timeline } = resultsOf({ party: pair, days: [{ events: [{ damage: 3 }, { damage: 2, chance: '0%' }] }] }, 3);
  const steps = timeline
    .filter(({ character, metric }) => character === 'party' && metric === 'hp')
    .map(({ kind, mean }) => `${kind} ${mean}`);
  expect(steps).toEqual(['dawn 110', 'harm 104', 'free_minutes 104', 'harm 104', 'free_minutes 104', 'night 110']);
});

test('a job with large tallies is given few workers by default', () => {
  const party = Array.from({ length: 12 }, () => ({ class: 'fighter', level: 20, max_hp: 400 }));
  const workersFor = (repeat) =>
    new Simulation({
      scenario: scenarioOf({ rules: ['srd-2014', 'varlyn'], party, days: [{ repeat }] }),
      detail: 'events',
    }).affordableWorkers;
  expect(workersFor(7)).toBeGreaterThan(64);
  expect(workersFor(365)).toBeLessThan(4);
});
