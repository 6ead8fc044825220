import { expect, test } from 'vitest';
import { optimize } from '../../src/studies/optimize/optimize.ts';
import { optimizeDocument } from '../../src/studies/optimize/report/document.ts';
import { policiesYaml, policyYaml } from '../../src/studies/optimize/report/files.ts';
import { naivePolicy, settingsUnder } from '../../src/studies/optimize/settings.ts';
import { resultsOf, rowOf, scenarioOf } from '../support/play.ts';
import { ATTRITION, armTrialsOf, ask, textsOf, watched } from './studying.ts';

const LAST_DAWN = { day: 4, character: 'party' };

test('it drops a bad habit, and the policy that it prints plays as it was scored', async () => {
  const found = await ask(optimize, `${ATTRITION}policy: { spend_hit_dice: never }`);
  const { policy, changed, idle, results } = found.plays[1];
  expect(changed.map(({ key }) => key)).toContain('spend_hit_dice');
  expect(idle.map(({ key }) => key)).toContain('keep_watch');
  expect(rowOf(results.differences, { ...LAST_DAWN, metric: 'hp', policy: 'best' }).ci_low).toBeGreaterThan(0);

  const again = resultsOf(ATTRITION + policyYaml(policy), 300, { rules: ['varlyn'] });
  const means = (rows) => rows.map(({ mean }) => mean);
  expect(means(again.summary)).toEqual(means(results.summary.filter((row) => row.policy === 'best')));
});

test('it plays for the outcome that it is given', async () => {
  const { plays } = await ask(optimize, ATTRITION, { outcome: 'Wizard.slot_levels' });
  expect(plays[1].policy.long_rest_choice[0].take).toBe('spell-slot');
});

test('the winner is scored on luck that the search never saw', async () => {
  const executor = watched();
  await ask(optimize, ATTRITION, {}, { executor });
  const jobs = executor.ranges.map(({ job }) => JSON.parse(job));
  const seedsOf = (detail) => [...new Set(jobs.flatMap((job) => (job.detail === detail ? job.scenario.seed : [])))];
  expect(seedsOf('checkpoints')).toEqual([1]);
  expect(seedsOf('last_dawn')[0]).toBe(2);
  expect(seedsOf('last_dawn')).not.toContain(1);
});

test('where nothing can be gained, it keeps the default and says so', async () => {
  const executor = watched();
  const found = await ask(optimize, ATTRITION.replace('blows: 2', 'blows: 0'), {}, { executor });
  // Changes that are settled play only the first heat.
  expect(armTrialsOf(executor)).toBeLessThan(((found.plays[0].tried + found.plays[1].tried) * 300) / 4);
  expect(found.plays.map(({ changed }) => changed)).toEqual([[], []]);
  expect(policyYaml(found.plays[0].policy)).toBe('policy: {}\n');
  expect(textsOf(optimizeDocument(found))).toMatch(/None of the \d+ changes tried surely beat the default/);
});

test('every policy that it could print is read back as the same policy', () => {
  const varlyn = scenarioOf(ATTRITION).rules[1];
  const policies = settingsUnder(varlyn, [{ kind: 'expedition' }], []).flatMap(({ key, values }) =>
    values.map((value) => ({ [key]: value })),
  );
  for (const policy of [naivePolicy(varlyn), ...policies]) {
    expect(scenarioOf(ATTRITION + policyYaml(policy)).policies[0].policy).toEqual(policy);
  }
  const named = [
    { name: '2014: "mine"', policy: {} },
    { name: 'naive', policy: naivePolicy(varlyn) },
  ];
  expect(scenarioOf(ATTRITION + policiesYaml(named)).policies).toEqual(named);
});

test('left to choose, it will not buy a finished adventure with more deaths', async () => {
  const written = {
    party: [1, 2].map((number) => ({ name: `Fighter ${number}`, class: 'fighter', level: 3, class_features: false })),
    days: [{ events: [{ fight: { monsters: { ogre: 1, wolf: 1 } } }], night: 'none' }],
    policy: { retreat: { flee_below: '60%' } },
    trials: 600,
  };
  const wary = await ask(optimize, written);
  expect(wary.plays[0].policy.retreat).toEqual({ flee_below: '60%' });
  expect(textsOf(optimizeDocument(wary))).toContain('Naive play gets its figure by risking lives');
  const bold = await ask(optimize, written, { outcome: 'adventure_finished' });
  expect(bold.plays[0].policy.retreat).toBe('never');
  expect(textsOf(optimizeDocument(bold))).toContain('It has a price: the chance of a death goes from');
});
