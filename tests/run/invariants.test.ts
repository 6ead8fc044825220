import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Layout } from '../../src/run/layout.ts';
import { RangePlayer } from '../../src/run/range.ts';
import { replay } from '../../src/run/replay.ts';
import { addTally } from '../../src/stats/tally.ts';
import { resultsOf, resultsOver, scenarioOf } from '../support/play.ts';
import { anyScenario } from './generated.ts';

const numRuns = Number(process.env.LONGREST_PROPERTY_RUNS ?? 40);
const holds = (check) => fc.assert(fc.property(anyScenario, check), { numRuns });
const POOLS = ['hp', 'temp_hp', 'hit_dice', 'slot_levels', 'pact_slots', 'inspiration', 'exhaustion'];

test('trials end, pools stay in bounds, and the dead stay dead', () => {
  holds((written) => {
    const scenario = scenarioOf(written);
    const { gauges } = new Layout({ scenario, detail: 'last_dawn' });
    const most = new Map(gauges.map(({ character, metric, full }) => [`${character} ${metric}`, full]));
    for (const { checkpoints } of [1, 2, 3].flatMap((trial) => replay(scenario, trial))) {
      for (const [at, party] of checkpoints.entries()) {
        for (const [index, hero] of party.entries()) {
          const before = checkpoints[at - 1]?.[index];
          const outside = POOLS.filter(
            (pool) =>
              !(Number.isInteger(hero[pool]) && hero[pool] >= 0 && hero[pool] <= most.get(`${hero.name} ${pool}`)),
          );
          expect(outside).toEqual([]);
          expect(hero.hp).toBeLessThanOrEqual(hero.max_hp);
          if (before?.dead)
            expect(hero).toMatchObject({
              dead: true,
              hp: 0,
              temp_hp: 0,
              hit_dice: 0,
              slot_levels: 0,
              pact_slots: 0,
              inspiration: 0,
            });
          if (before?.ever_down || hero.hp === 0) expect(hero.ever_down).toBe(true);
        }
      }
    }
  });
});

test('gains less losses are the change in each pool', () => {
  holds((written) => {
    const { summary, recovery, days } = resultsOf(written, 8);
    for (const first of summary.filter(
      ({ day, checkpoint, metric }) => day === 1 && checkpoint === 'dawn' && POOLS.includes(metric),
    )) {
      const isOwn = ({ rules, character }) => rules === first.rules && character === first.character;
      const last = summary.find((row) => isOwn(row) && row.day === days + 1 && row.metric === first.metric);
      const net = recovery
        .filter((row) => isOwn(row) && row.pool === first.metric)
        .reduce((sum, { gained, lost }) => sum + gained - lost, 0);
      expect(last.mean - first.mean, `${first.rules} ${first.character} ${first.metric}`).toBeCloseTo(
        first.metric === 'exhaustion' ? -net : net,
        6,
      );
    }
  });
});

test('any split of the trials, in any order, adds up to the same tally', () => {
  holds((written) => {
    const layout = new Layout({ scenario: scenarioOf(written), detail: 'events' });
    const job = JSON.stringify(layout.job);
    const [whole, parts] = [
      [[0, 9]],
      [
        [5, 9],
        [0, 1],
        [1, 5],
      ],
    ].map((ranges) => {
      const player = new RangePlayer();
      return ranges.map(([from, to]) => player.play({ job, from, to }).tally).reduce(addTally, layout.emptyTally());
    });
    for (const key of ['counts', 'squares', 'sums', 'lows'])
      expect(Buffer.from(parts[key].buffer).equals(Buffer.from(whole[key].buffer)), key).toBe(true);
  });
});

test('a trial played for its story is the trial that was tallied', () => {
  holds((written) => {
    const job = { scenario: scenarioOf(written), detail: 'checkpoints' };
    const { summary } = resultsOver(job, 4, 5);
    const replays = replay(job.scenario, 5);
    const told = ({ rules, day, checkpoint, character, metric }) =>
      replays
        .find(({ arm }) => arm.rules === rules)
        .checkpoints[2 * day - (checkpoint === 'dawn' ? 2 : 1)].find(({ name }) => name === character)?.[metric];
    expect(summary.filter((row) => told(row) !== undefined && Number(told(row)) !== row.mean)).toEqual([]);
  });
});

test('a copy of a rule set differs from it by exactly 0, and no arm is changed by the others', () => {
  holds((written) => {
    const [shipped, own] = written.rules;
    const twins = resultsOf({ edition: 2014, ...written, rules: [own, { ...own, name: 'copy' }] }, 6);
    expect(
      twins.differences.filter(({ mean, ci_low, ci_high }) => mean !== 0 || ci_low !== 0 || ci_high !== 0),
    ).toEqual([]);
    const meansOf = ({ summary }) => summary.filter(({ rules }) => rules === 'own').map(({ mean }) => mean);
    expect(meansOf(resultsOf({ edition: 2014, ...written, rules: [shipped, own] }, 6))).toEqual(meansOf(twins));
  });
});
