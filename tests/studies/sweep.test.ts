import { expect, test } from 'vitest';
import { drawSvg } from '../../src/cli/pictures/svg.ts';
import { standalone } from '../../src/report/charts/chart.ts';
import { chartsOf } from '../../src/report/document/document.ts';
import { sweepDocument } from '../../src/studies/sweep/report/document.ts';
import { SweepTables } from '../../src/studies/sweep/report/files.ts';
import { sweep } from '../../src/studies/sweep/sweep.ts';
import { resultsOf } from '../support/play.ts';
import { rowsOf } from '../support/tables.ts';
import { ATTRITION, armTrialsOf, ask, textsOf, watched } from './studying.ts';

const HEALING = `
rules:
  - { name: flat, extends: srd-2014, rests: { long: { benefits: { hit_points: 20 } } } }
  - { name: mine, extends: srd-2014, parameters: { heal: 1 }, rests: { long: { benefits: { hit_points: $heal } } } }
parameters: { day: 60, other: 1, more: 1 }
party: [{ class: fighter, level: 1, max_hp: 100, class_features: false }]
policy: { spend_hit_dice: never }
days: [{ events: [{ damage: $day }] }]
trials: 20
`;

test('each cell is the run of the scenario with those values', async () => {
  const seen = [];
  await ask(sweep, ATTRITION, { vary: ['blows=1,3', 'edition'] }, { onCell: (...cell) => seen.push(cell) });
  expect(seen.map(([{ blows }, { scenario }]) => `${blows} ${scenario.edition.name}`)).toEqual([
    '1 2014',
    '1 2024',
    '3 2014',
    '3 2024',
  ]);
  for (const [set, { summary }] of seen) expect(summary).toEqual(resultsOf(ATTRITION, 300, { set }).summary);
});

test('a parameter inside a rule set is varied, and the findings say where the better rule set changes', async () => {
  const found = await ask(sweep, HEALING, { vary: ['heal=0..40:10'], outcome: ['hp'] });
  expect(found.cells.map(({ readings }) => readings[1].mean)).toEqual([40, 50, 60, 70, 80]);
  const text = textsOf(sweepDocument(found));
  expect(text).toContain('The party does better under flat up to heal = 10, and under mine from 30 on.');
  expect(text).toContain('under mine rises from 40% to 80%.');
});

test('an arm that a parameter leaves alone is played once, and each cell is still its own run', async () => {
  const written = HEALING.replace('damage: $day', 'damage: 2d20, repeat: $other');
  const executor = watched();
  const seen = [];
  const question = { vary: ['heal=10..30:10', 'other=1,2'] };
  const { cells } = await ask(sweep, written, question, { executor, onCell: (...cell) => seen.push(cell) });
  // At 20 the second rule set is the first.
  expect(armTrialsOf(executor)).toBe(2 * 3 * 20);
  expect(cells.map(({ values }) => `${values.heal} ${values.other}`).join()).toBe('10 1,10 2,20 1,20 2,30 1,30 2');
  expect(seen).toHaveLength(6);
  for (const [set, { timeline, ...results }] of seen)
    expect(resultsOf(written, 20, { set })).toMatchObject({ ...results, scenario: { parameters: set } });
});

test('a parameter named like a column gets a column of its own', async () => {
  const tables = new SweepTables();
  let text = '';
  const onCell = (values, results) => {
    for (const piece of tables.linesOf(values, results)) if (piece.path === 'sweep.csv') text += piece.content;
  };
  await ask(sweep, HEALING, { vary: ['day=10,30'] }, { onCell });
  expect(text).toMatch(/^parameter_day,rules,policy,day,checkpoint,/);
  const dusks = rowsOf(text).filter(
    (row) => row.checkpoint === 'dusk' && row.metric === 'hp' && row.character === 'party',
  );
  expect(dusks.map((row) => [row.parameter_day, row.day, row.mean])).toEqual([
    [10, 1, 90],
    [10, 1, 90],
    [30, 1, 70],
    [30, 1, 70],
  ]);
});

test('a bad value in the last cell is refused before any trial', async () => {
  const executor = watched();
  await expect(ask(sweep, ATTRITION, { vary: ['level=19..21'] }, { executor })).rejects.toThrow('(with level = 21)');
  await expect(ask(sweep, ATTRITION, { vary: ['levl=1..2'] }, { executor })).rejects.toThrow('Did you mean "level"?');
  expect(executor.ranges).toEqual([]);
});

test('cells of one trial keep every worker busy, and only a few are open at once', async () => {
  const executor = watched(4);
  const ahead = [];
  const onCell = () => void ahead.push(executor.ranges.length - ahead.length);
  await ask(sweep, HEALING.replace('trials: 20', 'trials: 1'), { vary: ['day=1..40'] }, { executor, onCell });
  expect(executor.mostBusy).toBeGreaterThanOrEqual(4);
  expect(Math.max(...ahead)).toBeLessThanOrEqual(9);
});

test('it reports progress to the end, and stops when told to', async () => {
  const seen = [];
  await ask(sweep, HEALING, { vary: ['day=1..3'] }, { onProgress: (progress) => seen.push(progress) });
  expect(seen.at(-1)).toEqual({ done: 60, total: 60 });

  const stopping = new AbortController();
  const executor = watched();
  const options = { executor, signal: stopping.signal, onCell: () => stopping.abort(new Error('Stop')) };
  await expect(ask(sweep, HEALING, { vary: ['day=1..50'] }, options)).rejects.toThrow('Stop');
  expect(new Set(executor.ranges.map(({ job }) => job)).size).toBeLessThan(6);
});

test('the shares of the picks make a whole', async () => {
  const found = await ask(sweep, ATTRITION, { vary: ['blows=1,3'], outcome: ['picks'] });
  for (const { shares } of found.cells) expect(shares.reduce((sum, { share }) => sum + share, 0)).toBeCloseTo(1);
  expect(textsOf(sweepDocument(found))).toMatch(/exhaustion, condition and ability score never get/);
  await expect(ask(sweep, HEALING, { vary: ['day=1'], outcome: ['picks'] })).rejects.toThrow(
    'no rule set here has a menu',
  );
});

test.each([
  [['day=10'], ['bar']],
  [['edition'], ['bar']],
  [['day=10..30:10'], ['line']],
  [
    ['day=10,20', 'heal=1,5'],
    ['rect', 'line'],
  ],
  [['day=10,20', 'heal=1,5', 'edition'], ['line']],
  [['day=10,20', 'other=1..5', 'more=1..4'], ['line']],
])('%j is drawn with %j', async (vary, marks) => {
  const written = HEALING.replace('{ damage: $day }', '{ damage: $day }, { damage: $other }, { damage: $more }');
  const charts = chartsOf(sweepDocument(await ask(sweep, written, { vary, outcome: ['hp'] })));
  expect(charts).toHaveLength(marks.length);
  for (const [at, chart] of charts.entries()) {
    const svg = await drawSvg(standalone(chart));
    expect(JSON.stringify(chart.spec)).toMatch(new RegExp(`"(mark|type)":"${marks[at]}"`));
    expect(svg).toContain('<path');
    expect(svg).not.toMatch(/NaN|undefined/);
    expect(new Set(chart.spec.data.values.map(({ panel }) => panel)).size).toBeLessThanOrEqual(16);
  }
});

test('the edition is named under the title', async () => {
  const { subtitle } = sweepDocument(await ask(sweep, `${HEALING}edition: 2024`, { vary: ['day=10'] }));
  expect(subtitle).toMatch(/, in the 2024 edition$/);
});

test('a sweep over the editions does not claim one of them', async () => {
  const { subtitle } = sweepDocument(await ask(sweep, HEALING, { vary: ['edition'] }));
  expect(subtitle).toMatch(/, in the 2014 and 2024 editions$/);
});

test('a repeat can be worked out from a parameter', async () => {
  const written = HEALING.replace('{ damage: $day }', '{ damage: 1, repeat: up($day / ($more + 1)) }');
  const found = await ask(sweep, written, { vary: ['more=1,6'], outcome: ['hp'] });
  expect(found.cells.map(({ readings }) => readings[1].mean)).toEqual([71, 92]);
  await expect(ask(sweep, written, { vary: ['more=-1'] })).rejects.toThrow('Divide by a whole number above 0');
});

test('a sweep of an expedition opens with what the deadline does to the pace, and not with a hair between rule sets', async () => {
  const written = `
rules: [srd-2014, srd-2024]
parameters: { deadline: 30d }
party: [{ class: fighter, level: 5 }, { class: wizard, level: 5 }]
days: [{ expedition: { deadline: $deadline, events: [{ fight: { cr: 2 }, repeat: 8 }] } }]
trials: 20
`;
  const { verdict } = sweepDocument(await ask(sweep, written, { vary: ['deadline=1d,30d'] }));
  expect(verdict).toMatch(
    /^With deadline = 30d, the party takes a long rest .* Setting deadline to 1d stretches that to/,
  );
});

test('a small cell is one range, so that one worker gets it ready, and the last cells are shared out', async () => {
  const executor = watched(2);
  await ask(sweep, ATTRITION, { vary: ['level=1..5'], outcome: ['hp'] }, { executor });
  const jobs = [...new Set(executor.ranges.map(({ job }) => job))];
  const isWhole = jobs.map((job) => executor.ranges.filter((range) => range.job === job).length === 1);
  expect(isWhole).toEqual([true, true, true, false, false]);
});

test('each figure has charts of its own, once, whatever it is called, and a map shows a change below 0', async () => {
  const tracks = 'tracks: { страх: { levels: 9, gained: { dawn: 1 } }, голод: { levels: 9, gained: { dawn: 2 } } }';
  const written = HEALING.replaceAll('extends: srd-2014,', `extends: srd-2014, ${tracks},`);
  const outcome = ['hp.change', 'party.hp.change', 'страх', 'голод'];
  const charts = chartsOf(sweepDocument(await ask(sweep, written, { vary: ['heal=0,10', 'day=50,60'], outcome })));
  expect(charts.map(({ name }) => name).join()).toBe(
    'hp-change-map,hp-change,outcome-2-map,outcome-2,outcome-3-map,outcome-3',
  );
  expect(charts[0].spec.spec.layer[0].encoding.color.scale.domain).toEqual([-0.2, 0]);
});
