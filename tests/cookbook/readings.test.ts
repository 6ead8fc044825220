import { expect, test } from 'vitest';
import { plain, play, resultsOf, rowOf, scenarioOf } from '../support/play.ts';
import { A_NIGHT, files, playUnder } from './recipes.ts';

/** The second dawn under the shipped reading and under the other. Each has its own rolls. */
function bothWays(name, character, days, shippedRolls = [], otherRolls = shippedRolls) {
  const file = `readings/${name}.yaml`;
  const shipped = /extends: (\S+)/.exec(files[file])[1];
  return [playUnder(shipped, character, days, shippedRolls), playUnder(file, character, days, otherRolls)].map(
    ({ dawn }) => dawn(2),
  );
}

const byDay = (events) => `[{ events: [${events}], night: none }]`;

test('half of the spent dice is 2 at level 8 with 4 spent, where half the total is 4', () => {
  const fighter = plain('class: fighter, level: 8, start: { hit_dice: 4 }');
  const after = ['srd-2014', 'srd-2014-half-spent'].map((rules) => playUnder(rules, fighter, A_NIGHT).dawn(2).hit_dice);
  expect(after).toEqual([8, 6]);
});

test('V1: a second breather for one injury', () => {
  const days = byDay('{ damage: 20 }, { pause: 10m }');
  const after = bothWays('breather-at-any-pause', plain('class: fighter, level: 5'), days, [4], [4, 5]);
  expect(after).toMatchObject([{ hp: 18 }, { hp: 23 }]);
});

test('V1: a breather that recharges', () => {
  const warlock = plain('class: warlock, level: 5, start: { pact_slots: 0, hit_dice: 0 }');
  expect(bothWays('breather-recharges', warlock, byDay('{ damage: 1 }'))).toMatchObject([
    { pact_slots: 0 },
    { pact_slots: 2 },
  ]);
});

test("V4: the kit's dice count the breather's own", () => {
  const medic = plain('class: fighter, level: 5, gear: [healers-kit], checks: { medicine: 0 }');
  // The breather's die, the Medicine check, the kit's usage die, and the die that the kit allows.
  const after = bothWays('kit-dice-not-on-top', medic, byDay('{ damage: 30 }'), [4, 15, 9, 5], [4, 15, 9]);
  expect(after).toMatchObject([
    { hp: 13, hit_dice: 3 },
    { hp: 8, hit_dice: 4 },
  ]);
});

test('V4: dice spent at 0 hit points with no kit', () => {
  // Three death saves, the hours until waking, and the breather's die.
  const stable = [10, 10, 10, 4];
  const after = bothWays('dice-at-zero', plain('class: fighter, level: 1'), byDay('{ damage: 10 }'), stable, [
    ...stable,
    6,
  ]);
  expect(after).toMatchObject([{ hp: 0 }, { hp: 6 }]);
});

test('V9: an hour of grace', () => {
  const wizard = plain('class: wizard, level: 5, start: { slots: 0 }, policy: { long_rest_choice: [] }');
  const days = '[{ night: { time: 8h, interruptions: [{ after: 3h }] } }]';
  expect(bothWays('hour-of-grace', wizard, days)).toMatchObject([{ slot_levels: 0 }, { slot_levels: 3 }]);
});

test('V10: waking after 1d4 hours, in time for a whole rest', () => {
  const down = plain(
    'class: fighter, level: 5, start: { hp: 0, hit_dice: 0 }, policy: { long_rest_choice: hit_points }',
  );
  expect(bothWays('waking-early', down, A_NIGHT, [3])).toMatchObject([{ hp: 1 }, { hp: 18 }]);
});

/** The mean uses of a feature that are spent at the second dawn, after a fight that calls for it. */
function spentAfterFight(rules, character, resource, night) {
  const days = [{ events: [{ fight: 'ogre' }], night }];
  const { summary, metrics } = resultsOf({ rules, party: [character], days, policy: { retreat: 'never' } }, 50, {
    files,
  });
  const at = (metric) => rowOf(summary, { day: 2, checkpoint: 'dawn', character: 'party', metric }).mean;
  expect(at('dead')).toBe(0);
  return rowOf(metrics, { character: 'party', metric: resource }).full - at(resource);
}

test('V1: a breather that recharges features', () => {
  const spent = (rules) => spentAfterFight(rules, { class: 'fighter', level: 8 }, 'action_surge', 'none');
  expect(spent('varlyn')).toBeGreaterThan(0.5);
  expect(spent('readings/breather-recharges.yaml')).toBe(0);
});

test('V12: long-rest features that stay spent', () => {
  const spent = (rules) => spentAfterFight(rules, { class: 'barbarian', level: 8 }, 'rage', {});
  expect(spent('varlyn')).toBe(0);
  expect(spent('readings/features-stay-spent.yaml')).toBeGreaterThan(0.5);
});

test('V12: with no long-rest recharge, a class adds no benefits', () => {
  const classes = { warden: { hit_die: 'd10', long_rest: { benefits: { hit_points: 'level' } } } };
  const party = [{ class: 'warden', level: 5, start: { hp: 1, hit_dice: 0 }, policy: { long_rest_choice: [] } }];
  const hpUnder = (rules) => play({ rules, classes, party, days: [{}] }, [], { files }).dawn(2).hp;
  expect(['varlyn', 'readings/features-stay-spent.yaml'].map(hpUnder)).toEqual([6, 1]);
});

test('V14: a bad night in armor keeps the slots, and still halves the pick', () => {
  const policy = 'policy: { sleep_in_armor: true, long_rest_choice: hit_points }';
  const cleric = plain(`class: cleric, level: 5, armor: heavy, start: { hp: 1, hit_dice: 0, slots: 0 }, ${policy}`);
  const after = bothWays('armor-keeps-slots', cleric, A_NIGHT, [2]);
  expect(after).toMatchObject([
    { hp: 8, slot_levels: 0 },
    { hp: 8, slot_levels: 3 },
  ]);
});

test('slow natural healing: dice spent after they return', () => {
  const spent = plain('class: fighter, level: 4, start: { hp: 1, hit_dice: 0 }');
  const after = bothWays('spend-after-returns', spent, A_NIGHT, [], [5, 6]);
  expect(after).toMatchObject([
    { hp: 1, hit_dice: 2 },
    { hp: 12, hit_dice: 0 },
  ]);
});

test('each file sets one reading aside, and together they cover every reading of their rule sets', () => {
  const readingsOf = (rules) =>
    scenarioOf({ rules, party: [plain('class: fighter, level: 1')], days: [{}] }, { files }).rules[0].readings;
  const flips = ['srd-2014-half-spent', ...Object.keys(files).filter((path) => path.startsWith('readings/'))];
  const setAside = flips.map((rules) => readingsOf(rules).flatMap(({ id, in_force }) => (in_force ? [] : [id])));
  const shipped = ['varlyn', 'slow-natural-healing'].flatMap(readingsOf).map(({ id }) => [id]);
  expect(setAside.sort()).toEqual(shipped.sort());
});
