import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { MeasuredSimulation } from '../../src/analysis/measured-simulation.ts';
import { measuresOf } from '../../src/analysis/measures.ts';
import { forEachCharacter, outcomeName, parseOutcome } from '../../src/analysis/outcome.ts';
import { isSurelyWorse, readingsOf } from '../../src/analysis/reading.ts';
import { attribute } from '../../src/studies/attribute/attribute.ts';
import { optimize } from '../../src/studies/optimize/optimize.ts';
import { optimizeDocument } from '../../src/studies/optimize/report/document.ts';
import { aimAt, parseTarget } from '../../src/studies/question/target.ts';
import { solveDocument } from '../../src/studies/solve/report/document.ts';
import { solve } from '../../src/studies/solve/solve.ts';
import { sweepDocument } from '../../src/studies/sweep/report/document.ts';
import { sweep } from '../../src/studies/sweep/sweep.ts';
import { scenarioOf } from '../support/play.ts';
import { ask, textsOf, watched } from './studying.ts';

/** A takes `blow` damage a day and B takes 10. Only the baseline's nights heal. */
const BLOWS = `
rules: [srd-2014, { name: slow, extends: srd-2014, rests: { long: { benefits: { hit_points: none } } } }]
parameters: { blow: 10 }
policy: { spend_hit_dice: never }
party:
  - { name: A, class: fighter, level: 1, max_hp: 100, class_features: false }
  - { name: B, class: fighter, level: 1, max_hp: 100, class_features: false }
days: [{ repeat: 2, events: [{ damage: { amount: $blow, to: A } }, { damage: { amount: 10, to: B } }] }]
trials: 500
`;

const measuresIn = (scenario) => measuresOf({ scenario, detail: 'last_dawn' });

async function read(scenario, names, trials, workers = 1) {
  const wanted = names.map((name) => parseOutcome(name, measuresIn(scenario)));
  const results = (
    await new MeasuredSimulation(scenario, wanted).playUpTo(trials, { executor: watched(workers) })
  ).results();
  return wanted.map((measure) => readingsOf(results, measure));
}

test.each([
  ['A.damage_taken', [60, 60]],
  ['A.damage_taken_share', [0.75, 0.75]],
  ['B.share_taken', [0.25, 0.25]],
  ['long_rests', [2, 2]],
  ['hp_gained', [80, 0]],
  ['A.hp.change', [0, -60]],
  ['hp_gained.change', [0, -80]],
  ['A.hp@dusk1', [70, 70]],
  ['A.hp@dawn2', [100, 70]],
  ['A.hp@day1', [100, 70]],
  ['A.hp@dusk2.median.change', [0, -30]],
  // Under slow, 40% and 80% of the hit points are left, and every hit die.
  ['resources', [100, 80]],
])('%s is %j', async (name, means) => {
  const [readings] = await read(scenarioOf(BLOWS, { set: { blow: 30 } }), [name], 20);
  expect(readings.map(({ mean }) => mean)).toEqual(means);
});

test('every figure of an expedition can be named, lies in its interval, and is the same on any number of workers', async () => {
  const text = readFileSync('scenarios/same-dungeon.yaml', 'utf8').replace(
    /fight: (easy|medium|hard|deadly)/g,
    'fight: { cr: 3, count: 2 }',
  );
  const scenario = scenarioOf(text, { rules: ['varlyn'] });
  const names = measuresIn(scenario)
    .filter(({ character }) => ['party', 'Wizard'].includes(character))
    .map(outcomeName);
  expect(names).toEqual(expect.arrayContaining(['Wizard.spotlight', 'hours_resting', 'gold', 'top_pick', 'breathers']));
  const figures = async (workers) =>
    (await read(scenario, names, 4, workers)).flat().map(({ mean, ci_low, ci_high }) => [ci_low, mean, ci_high]);
  const alone = await figures(1);
  // Four trials are too few for nights to recover.
  expect(alone.length).toBeGreaterThan(names.length - 4);
  expect(alone.filter(([low, mean, high]) => !(low <= mean + 1e-9 && mean <= high + 1e-9))).toEqual([]);
  expect(await figures(3)).toEqual(alone);
});

test('nights to recover is an outcome, of which fewer is better', async () => {
  const text = `
rules: [srd-2014, { name: slow, extends: srd-2014, rests: { long: { benefits: { hit_points: 10 } } } }]
party: [{ class: fighter, level: 1, max_hp: 100, class_features: false, policy: { spend_hit_dice: never } }]
days: [{ events: [{ damage: 50 }] }]`;
  const [readings] = await read(scenarioOf(text), ['nights_to_recover'], 40);
  expect(readings.map(({ mean }) => mean)).toEqual([1, 4]);
  expect(readings.map(isSurelyWorse)).toEqual([false, true]);
});

test('a sweep that has no figure says so, and a median of nights is not shared out', async () => {
  const found = await ask(sweep, BLOWS.replace('500', '5'), { vary: ['blow=1,2'], outcome: ['nights_to_recover'] });
  expect(sweepDocument(found).verdict).toContain('No case gave a figure');
  await expect(ask(attribute, BLOWS, { outcome: 'nights_to_recover' })).rejects.toThrow('cannot be shared out');
});

test('a pool on which all trials agree has an interval of some width, unless nothing is left to luck', async () => {
  const lastRows = async (chance) => {
    const text = `
rules: [srd-2014, slow-natural-healing]
party: [{ class: fighter, level: 1, max_hp: 100 }]
days: [{ events: [{ damage: 300, chance: ${chance} }] }]`;
    const { summary, differences } = (
      await new MeasuredSimulation(scenarioOf(text), []).playUpTo(100, { executor: watched(1) })
    ).results();
    return [summary, differences].map((table) => table.findLast(({ metric }) => metric === 'hp'));
  };
  const [level, gap] = await lastRows('0.001%');
  expect(level).toMatchObject({ mean: 100, ci_low: expect.closeTo(96.3, 1), ci_high: 100 });
  expect(gap).toMatchObject({ mean: 0, ci_low: expect.closeTo(-3.7, 1), ci_high: expect.closeTo(3.7, 1) });
  expect((await lastRows('0%'))[0]).toMatchObject({ ci_low: 100, ci_high: 100 });
});

test("a share's interval holds the truth about 19 times in 20", async () => {
  let held = 0;
  for (let seed = 1; seed <= 40; seed++) {
    const scenario = scenarioOf(`${BLOWS.replace(/rules: .*/, '')}seed: ${seed}`, { set: { blow: '1d20' } });
    const [[{ ci_low, ci_high }]] = await read(scenario, ['A.damage_taken'], 60);
    if (ci_low <= 21 && ci_high >= 21) held++;
    expect(ci_high - ci_low).toBeLessThan(8);
  }
  expect(held).toBeGreaterThanOrEqual(34);
});

test('"each" stands for every character, and so does a figure that only characters have', () => {
  const measures = measuresIn(scenarioOf(BLOWS));
  expect(forEachCharacter('each.hp.change', measures)).toEqual(['A.hp.change', 'B.hp.change']);
  expect(forEachCharacter('healing_share', measures)).toEqual(['A.healing_share', 'B.healing_share']);
  expect(forEachCharacter('hp', measures)).toEqual(['hp']);
  expect(() => forEachCharacter('each.resources', measures)).toThrow('Leave out "each"');
});

test.each([
  ['gold<5%', 'no maximum'],
  ['A.healing_share>30', 'Write 30%'],
  ['hp>-5%', 'hp.change'],
  ['gold@dusk1<5', 'no figure for one day'],
  ['dead.median<5%', 'no percentiles'],
  ['hp within 0%', 'leaves no room'],
  ['healing_share<5%', 'Say whose'],
])('%s is refused', (text, message) => {
  expect(() => aimAt(parseTarget(text), measuresIn(scenarioOf(BLOWS)))).toThrow(message);
});

test('solve takes shares, changes and days together', async () => {
  const target = ['each.hp within 50%', 'A.damage_taken_share>40%', 'hp@dusk1>50%'];
  const solution = await ask(solve, BLOWS, { vary: 'blow=5,10,20,30', target });
  expect(solution.answers.map(({ smallest, largest }) => [smallest.value, largest.value])).toEqual([
    [10, 30],
    [10, 20],
  ]);
  expect(textsOf(solveDocument(solution))).toContain(
    "each character's share of hit points left within 50 points of the baseline",
  );
  await expect(ask(solve, BLOWS, { vary: 'blow=5,10', target: 'hp@dusk3>5' })).rejects.toThrow('lasts 2 days');
});

test('the other studies take them too', async () => {
  const swept = await ask(sweep, BLOWS, { vary: ['blow=10,30'], outcome: ['damage_taken_share'] });
  expect(swept.cells[1].readings.map(({ mean }) => mean)).toEqual([0.75, 0.75, 0.25, 0.25]);
  const { gaps } = await ask(attribute, BLOWS, { outcome: 'hp_gained' });
  expect(gaps[0].shares).toMatchObject([{ title: 'Hit points from the long rest', mean: -40 }]);
  const resting = BLOWS.replace(/rules: .*/, 'rules: [slow-natural-healing]').replace('500', '60');
  const { plays } = await ask(optimize, resting, { outcome: 'hp_gained' });
  expect(plays[0].changed.map(({ key }) => key)).toEqual(['spend_hit_dice']);
});

test.each(['hp>=100%', 'hit_dice>=100%', 'hp.p05>=100%'])(
  'trials that all agree do not show %s, where something rare may happen',
  async (target) => {
    const rare = `{ parameters: { p: 0.2% }, party: [{ class: fighter, level: 3 }], trials: 500,
      days: [{ events: [{ damage: 100, chance: $p }] }] }`;
    const solution = await ask(solve, rare, { vary: 'p=0.0001%', target });
    const [point] = solution.answers[0].points;
    expect(point.verdict).toBe('undecided');
    expect(point.ci_low).toBeLessThan(point.mean);
    expect(textsOf(solveDocument(solution))).toContain('cannot rule out something rare');
  },
);

test('an outcome that nobody lives to have is unknown, and never the best', async () => {
  const written = `
parameters: { blow: 30 }
party: [{ class: fighter, level: 1, max_hp: 10, class_features: false }]
days: [{ events: [{ damage: $blow }] }]
trials: 30`;
  const solved = solveDocument(await ask(solve, written, { vary: 'blow=3d10+30,1d4', target: 'nights_to_recover>5' }));
  expect(textsOf(solved)).toContain('The nearest is 1, at 1d4.');
  expect(JSON.stringify(solved)).not.toContain('NaN');
  const optimum = await ask(optimize, written, { outcome: 'nights_to_recover' });
  expect(optimizeDocument(optimum).verdict).toContain('nights to recover is unknown under srd-2014');
});
