import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { loadScenarioFile, openScenarioFile } from '../../src/cli/files/load.ts';
import { chartsOf } from '../../src/report/document/document.ts';
import { thisThread } from '../../src/run/executor.ts';
import { builtinRuleSetNames } from '../../src/scenario/rules/layers.ts';
import { Candidates } from '../../src/studies/design/candidates.ts';
import { clausesOf, pinnedBy } from '../../src/studies/design/clauses.ts';
import { design } from '../../src/studies/design/design.ts';
import { Drafter } from '../../src/studies/design/drafts.ts';
import { verdictOn } from '../../src/studies/design/goals.ts';
import { Playtest } from '../../src/studies/design/playtest.ts';
import { amendmentsOf } from '../../src/studies/design/report/amendments.ts';
import { designDocument } from '../../src/studies/design/report/document.ts';
import { adviceOf, designFiles, ruleFileOf } from '../../src/studies/design/report/files.ts';
import { folderWith } from '../support/command.ts';
import { resultsOf, rowOf, scenarioOf } from '../support/play.ts';
import { ask, textsOf, watched } from './studying.ts';

/** Each day costs about a fifth of the hit points and two slots, and the 2014 rules give it all back. */
const ROAD = {
  party: [{ name: 'A', class: 'wizard', level: 5, max_hp: 100, class_features: false }],
  days: [{ repeat: 3, events: [{ damage: '4d8' }, { spend: { slots: { 1: 2 } } }, { pause: '1h' }] }],
  policy: { spend_hit_dice: 'never' },
  trials: 400,
};

const idsOf = ({ changes }) => changes.map(({ clause }) => clause.id);

function shareUnder(written, file, metric, seed = 77) {
  const { summary, days } = resultsOf({ ...written, rules: [parse(file)], seed }, 1000);
  const { mean, full } = rowOf(summary, { day: days + 1, checkpoint: 'dawn', character: 'party', metric });
  return mean / full;
}

describe('a search over every clause', () => {
  const executor = watched(3);
  const found = {};
  beforeAll(async () => {
    const question = { target: ['hp=40%..55%', 'slot_levels>70%'], changes: '2' };
    Object.assign(found, await ask(design, ROAD, question, { executor }));
  });

  test('each proposal meets them when its file is run on another seed', () => {
    expect(found.proposals.length).toBeGreaterThan(1);
    for (const proposal of found.proposals) {
      const file = ruleFileOf(found, proposal);
      expect(shareUnder(ROAD, file, 'hp')).toBeGreaterThan(0.4);
      expect(shareUnder(ROAD, file, 'hp')).toBeLessThan(0.55);
      expect(shareUnder(ROAD, file, 'slot_levels')).toBeGreaterThan(0.7);
    }
  });

  test('the smallest comes first, and no two change the same kind of clause', () => {
    const sizes = found.proposals.map(({ changes }) => changes.length);
    expect(sizes).toEqual(sizes.toSorted());
    expect(found.proposals[0].changes).toHaveLength(1);
    const kinds = found.proposals.map(({ changes }) => changes.map(({ clause }) => clause.kind));
    for (const ours of kinds)
      for (const theirs of kinds.filter((each) => each !== ours))
        expect(ours.filter((kind) => theirs.includes(kind))).toEqual([]);
  });

  test("most rules play few trials, and the finalists are scored on the scenario's seed", () => {
    const few = found.tried.filter(({ latest }) => latest.trials <= 120);
    expect(few.length).toBeGreaterThan(0.6 * found.tried.length);
    const [{ score, file }] = found.proposals;
    const { summary } = resultsOf({ ...ROAD, rules: [file] }, score.trials);
    expect(score.figures[0].mean).toBeCloseTo(
      rowOf(summary, { day: 4, character: 'party', metric: 'hp' }).mean / 100,
      9,
    );
    const seeds = executor.ranges.map(({ job }) => JSON.parse(job).scenario.seed);
    expect(new Set(seeds)).toEqual(new Set([1, 2]));
  });

  test('the report says what to change, and writes a file for each', () => {
    const document = designDocument(found);
    expect(document.verdict).toMatch(
      /^As it stands, srd-2014 misses 1 of the 2 targets.* To meet every target, change .* long rest/,
    );
    expect(textsOf(document)).toMatch(/Long rest: You regain .*hit points/);
    expect(chartsOf(document).map(({ name }) => name)).toEqual(['proposals', 'clauses', 'search']);
    expect(designFiles(found).map(({ path }) => path)).toEqual([
      ...found.proposals.map((_, at) => `proposal-${at + 1}.yaml`),
      'design.csv',
      'tried.csv',
    ]);
    const advised = scenarioOf({ ...ROAD, ...parse(adviceOf(found)[0].yaml) });
    expect(advised.rules.map(({ name }) => name)).toEqual(['srd-2014', 'proposal-1']);
  });
});

const ONLY = (...free) =>
  clausesOf(scenarioOf(ROAD).rules[0], scenarioOf(ROAD))
    .map(({ id }) => id)
    .filter((id) => !free.includes(id));

test('it joins changes, leaves pinned clauses alone, and answers alike on any number of workers', async () => {
  const question = { target: ['hp<90%', 'slot_levels<90%'], pin: ONLY('long.hit_points', 'long.slots', 'short.place') };
  const [alone, shared] = await Promise.all(
    [1, 3].map((workers) => ask(design, ROAD, question, { executor: watched(workers) })),
  );
  expect(alone.proposals.map((each) => idsOf(each).sort())).toEqual([['long.hit_points', 'long.slots']]);
  const textOf = (found) => designFiles(found).map(({ content }) => [...content].join(''));
  expect(textOf(shared)).toEqual(textOf(alone));
});

test('rules that already meet the targets are left as they are', async () => {
  const found = await ask(design, ROAD, { target: 'hp>90%' });
  expect(found.proposals.map(idsOf)).toEqual([[]]);
  expect(designDocument(found).verdict).toContain('Change nothing');
});

test('where targets conflict it names them, and proposes nothing', async () => {
  const question = {
    target: ['hp>95%', 'hp_gained<40', 'slot_levels>90%'],
    pin: ONLY('long.hit_points', 'long.hit_dice'),
  };
  const found = await ask(design, ROAD, question);
  expect(found.conflicts).toEqual([['hp>95%', 'hp_gained<40']]);
  expect(found.compromises.map(({ without }) => without)).toEqual(['hp>95%', 'hp_gained<40']);
  expect(
    designFiles(found)
      .map(({ path }) => path)
      .slice(0, 3),
  ).toEqual(['nearest.yaml', 'compromise-1.yaml', 'compromise-2.yaml']);
  expect(textsOf(designDocument(found))).toContain('Some rules met each, and none met both.');
  expect(textsOf(designDocument(found))).toContain('allow more than 4 changes');
  expect(textsOf(designDocument({ ...found, mostChanges: 6 }))).not.toContain('allow more');
});

test('a mean just inside its target is not enough', () => {
  const goal = { bounds: [{ comparison: '<', amount: 0.03 }] };
  const verdicts = [0.015, 0.024, 0.031].map((mean) =>
    verdictOn(goal, { mean, ci_low: mean - 0.005, ci_high: mean + 0.005 }, 3000),
  );
  expect(verdicts).toEqual(['meets', 'narrow', 'misses']);
});

test('it finds that players would rest after every blow, where short rests return slots', async () => {
  const events = [{ spend: { slots: { 1: 4, 2: 3 } } }, { damage: 1, repeat: 4 }, { pause: '1h' }];
  const written = { ...ROAD, days: [{ events, night: 'none' }], trials: 500 };
  const found = await ask(design, written, { target: 'slots=30%..50%', pin: ONLY('short.slots') });
  const [{ exploits }] = found.proposals;
  expect(exploits[0].extraRest).toBe('short rest');
  expect(exploits[0].showing.figures[0].mean).toBeGreaterThan(0.7);
  expect(textsOf(designDocument(found))).toMatch(/players who take a short rest after every .* That breaks a target/);
});

test('it shortens an expedition', async () => {
  const written = {
    rules: ['gritty-realism'],
    party: [{ class: 'fighter', level: 1, max_hp: 30, class_features: false }],
    policy: { spend_hit_dice: 'never', stop_when: { hp_below: '50%' } },
    days: [{ expedition: { events: [{ damage: 10, repeat: 6 }] } }],
    trials: 100,
  };
  const found = await ask(design, written, { target: 'days_taken=4..9', pin: ONLY('long.length') });
  expect(found.proposals.map(({ file }) => file)).toEqual([
    { extends: 'gritty-realism', rests: { long: { length: expect.stringMatching(/^[23]d$/) } } },
  ]);
});

test("a proposal holds the user's own rules with their parameters, and no path", async () => {
  const own = { ...ROAD, rules: ['secret/mine.yaml'], edition: 2024 };
  const mine = 'extends: srd-2014\nparameters: { dice: 1 }\nrests: { short: { benefits: { spend_hit_dice: $dice } } }';
  const folder = folderWith({ 'road.yaml': JSON.stringify(own), 'secret/mine.yaml': mine });
  const scenarioAt = openScenarioFile(join(folder, 'road.yaml'), { set: { dice: 2 } });
  const found = await design(
    scenarioAt,
    { target: 'hp<90%', pin: ONLY('long.hit_points') },
    { executor: thisThread() },
  );
  const text = ruleFileOf(found, found.proposals[0]);
  expect(text).not.toMatch(/secret|\$/);
  const elsewhere = folderWith({ 'road.yaml': JSON.stringify(ROAD), 'rule.yaml': text });
  const again = loadScenarioFile(join(elsewhere, 'road.yaml'), { rules: [join(elsewhere, 'rule.yaml')] });
  expect(again.edition.name).toBe('2024');
  expect(again.rules[0].rests).toEqual(found.proposals[0].rules.rests);
  expect(again.rules[0].rests.short.benefits.spend_hit_dice.amount).toBe(2);
});

test.each(builtinRuleSetNames())('the clauses of %s make rules, and have words', (name) => {
  const scenario = scenarioOf({ ...ROAD, party: [{ class: 'fighter', level: 1 }], rules: [name] });
  const [base] = scenario.rules;
  const drafter = new Drafter(base, scenario);
  expect(drafter.rulesOf([], 'same').rests).toEqual(base.rests);
  const changes = clausesOf(base, scenario)
    .filter((_, at) => at % 4 === 0)
    .flatMap((clause) => drafter.changesTo({ ...clause, settings: clause.settings.slice(-1) }));
  expect(changes.length).toBeGreaterThan(1);
  for (const change of changes) expect(amendmentsOf(base, drafter.rulesOf([change], 'draft'))).not.toEqual([]);
});

test('no draft leaves spell slots with no way back, or a short rest longer than the long one', () => {
  const scenario = scenarioOf(ROAD);
  const drafter = new Drafter(scenario.rules[0], scenario);
  const writtenFor = (id) =>
    drafter
      .changesTo(clausesOf(scenario.rules[0], scenario).find((clause) => clause.id === id))
      .map(({ written }) => written);
  expect(writtenFor('long.slots')).not.toContain('none');
  expect(writtenFor('long.hit_points')).toContain('none');
  expect(writtenFor('short.length')).toEqual(['5m', '10m', '30m', '2h', '4h']);
});

describe('pins', () => {
  const scenario = scenarioOf({ ...ROAD, rules: ['varlyn'] });
  const [varlyn] = scenario.rules;
  const held = (pin) => pinnedBy(pin, clausesOf(varlyn, scenario), varlyn).map(({ id }) => id);

  test.each([
    ['long.length', ['long.length']],
    ['length', ['breather.length', 'short.length', 'long.length']],
    ['V11', ['long.slots']],
    ['short rest.place, rests.long.benefits.slots', ['short.place', 'long.slots']],
    ['long.hit_points', ['long.hit_points', 'long.menu.hit_points']],
  ])('%s', (pin, ids) => expect(held(pin)).toEqual(ids));

  test('one that holds nothing is refused, and so are pins that hold everything', async () => {
    expect(() => held('long.lenght')).toThrow('Did you mean "long.length"?');
    await expect(ask(design, ROAD, { target: 'hp<90%', pin: ONLY() })).rejects.toThrow('nothing to change');
    await expect(ask(design, ROAD, { target: 'hp<90%', changes: '0' })).rejects.toThrow('from 1 to 6');
  });
});

test('no two clauses go by the same words', () => {
  const scenario = scenarioOf(ROAD);
  const titles = clausesOf(scenario.rules[0], scenario).map(({ title }) => title);
  expect(titles).toContain('lasting harm cured by the long rest (ability scores)');
  expect(new Set(titles).size).toBe(titles.length);
});

test('a rule that carries an idle change gives way to the same rule without it, though it came first', async () => {
  const scenario = scenarioOf(ROAD);
  const [base] = scenario.rules;
  const drafter = new Drafter(base, scenario);
  const clauses = clausesOf(base, scenario);
  const [live, idle] = ['long.hit_points', 'hit_dice.rolled'].map(
    (id) => drafter.changesTo(clauses.find((clause) => clause.id === id))[0],
  );
  const terms = { scenario, goals: [], firstTrials: 5, scoring: 5 };
  const candidates = new Candidates(terms, new Playtest([], { executor: watched() }), drafter);
  for (const changes of [[], [live, idle], [live]]) await candidates.enter([changes]);
  expect(candidates.ranked().map(idsOf)).toEqual([[], ['long.hit_points']]);
});
