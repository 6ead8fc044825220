import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chartsOf } from '../../src/report/document/document.ts';
import { attribute } from '../../src/studies/attribute/attribute.ts';
import { attributeDocument } from '../../src/studies/attribute/report/document.ts';
import { attributeFiles } from '../../src/studies/attribute/report/files.ts';
import { everyCoalition, oneOrder, shuffler } from '../../src/studies/attribute/shapley.ts';
import { resultsOf, rowOf } from '../support/play.ts';
import { rowsOf } from '../support/tables.ts';
import { ATTRITION, ask, textsOf } from './studying.ts';

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const sharesOf = ({ shares }) => Object.fromEntries(shares.map(({ title, mean }) => [title, mean]));

/** 30 hit points are missing, and a short and a long rest give back so many. */
const healing = (name, short, long, more = {}) => ({
  name,
  extends: 'srd-2014',
  rests: { short: { benefits: { hit_points: short } }, long: { benefits: { hit_points: long }, ...more } },
});
const wounded = (rules) => ({
  rules,
  party: [{ class: 'fighter', level: 1, max_hp: 100, class_features: false }],
  policy: { spend_hit_dice: 'never' },
  days: [{ events: [{ damage: 30 }, { pause: '1h' }] }],
  trials: 40,
});

// Alone the clauses give 10 and 26, and together 30: the overlap of 6 is split evenly.
test('two clauses that overlap get their Shapley values, and one that cannot matter gets nothing', async () => {
  const rules = [healing('mean', 0, 0), healing('kind', 10, 26, { watch: '1h', place: 'safe' })];
  const found = await ask(attribute, wounded(rules));
  const [gap] = found.gaps;
  expect(gap).toMatchObject({ from: 70, mean: 30, isExact: true });
  expect(sharesOf(gap)).toEqual({ 'Hit points from the long rest': 23, 'Hit points from the short rest': 7 });
  expect(gap.idle.map(({ title }) => title)).toEqual(['Standing watch', 'Where a rest can be taken']);
  expect(textsOf(attributeDocument(found))).toContain('hit points left by 23 points, which is 77% of the gap');

  const [reversed] = (await ask(attribute, wounded(rules.toReversed()))).gaps;
  expect(sharesOf(reversed)).toEqual({ 'Hit points from the long rest': -23, 'Hit points from the short rest': -7 });
});

test('many clauses are sampled, and their shares add up to the gap that a plain run finds', async () => {
  const found = await ask(attribute, ATTRITION, { outcome: 'hp' });
  const { mean } = rowOf(resultsOf(ATTRITION, 300).differences, { day: 4, character: 'party', metric: 'hp' });
  expect(found.gaps[0].isExact).toBe(false);
  expect(sum(found.gaps[0].shares.map((share) => share.mean))).toBeCloseTo(mean, 10);
  const rows = rowsOf(attributeFiles(found)[0].content);
  expect(sum(rows.map(({ share }) => share))).toBeCloseTo(1, 6);
  expect(rowOf(rows, { clause: 'Sleeping in armor' }).mean).toBe(0);
  expect(rowOf(rows, { clause: 'Hit points from the long rest' }).ci_high).toBeLessThan(0);
});

test('twin rule sets have no gap and no clauses', async () => {
  const found = await ask(attribute, wounded([healing('one', 1, 1), healing('two', 1, 1)]));
  expect(found.gaps[0]).toMatchObject({ mean: 0, ci_low: 0, ci_high: 0, shares: [], idle: [] });
  expect(textsOf(attributeDocument(found))).toContain('Their rules of resting are the same.');
});

test('it needs two rule sets', async () => {
  await expect(ask(attribute, wounded(['varlyn']))).rejects.toThrow('compares two rule sets');
});

test('on average over all orders, one order gives the exact values of any game', () => {
  const ordersOf = (players) =>
    players.length === 0
      ? [[]]
      : players.flatMap((first) => ordersOf(players.filter((p) => p !== first)).map((rest) => [first, ...rest]));
  const orders = ordersOf([0, 1, 2, 3]);
  fc.assert(
    fc.property(fc.array(fc.integer({ min: -99, max: 99 }), { minLength: 16, maxLength: 16 }), (worths) => {
      const sharesBy = (design) =>
        design.sharesFrom(design.coalitions.map((joined) => worths[sum(joined.map((p) => 1 << p))]));
      const sampled = orders.map((order) => sharesBy(oneOrder(order)));
      for (const shares of sampled) expect(sum(shares)).toBeCloseTo(worths[15] - worths[0]);
      for (const [player, exact] of sharesBy(everyCoalition(4)).entries()) {
        expect(sum(sampled.map((shares) => shares[player])) / orders.length).toBeCloseTo(exact);
      }
    }),
  );
});

// Each count is 500 give or take 20, so a fair shuffle fails about once in 200,000 times.
test('every order is as likely as any other', () => {
  const shuffle = shuffler(3, 1);
  const counts = {};
  for (const order of Array.from({ length: 3000 }, () => shuffle().join())) counts[order] = (counts[order] ?? 0) + 1;
  expect(Object.values(counts).map((count) => Math.abs(count - 500) < 100)).toEqual(Array(6).fill(true));
});

test('the chart says when its figure was taken', async () => {
  const found = await ask(attribute, wounded([healing('mean', 0, 0), healing('kind', 10, 0)]), { outcome: 'hp@dusk1' });
  expect(chartsOf(attributeDocument(found))[0].caption).toContain('left at dusk on day 1. Each bar');
});
