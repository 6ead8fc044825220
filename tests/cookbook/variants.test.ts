import { describe, expect, test } from 'vitest';
import { plain, resultsOf } from '../support/play.ts';
import { A_NIGHT, AN_HOUR, playUnder } from './recipes.ts';

// A fighter of level 8 has 52 hit points and 8 hit dice.
const fighter = (keys) => plain(`class: fighter, level: 8, ${keys}`);
const WANTS_HP = 'policy: { long_rest_choice: [hit_points, hit_dice] }';
const WANTS_DICE = 'policy: { long_rest_choice: hit_dice }';
const spent = (keys) => fighter(`start: { hp: 10, hit_dice: 0 }, ${keys}`);

// What one plain long rest does for `spent(WANTS_HP)`.
describe.each([
  ['srd-2014', { hp: 52, hit_dice: 4 }],
  ['srd-2024', { hp: 52, hit_dice: 8 }],
  ['varlyn', { hp: 36, hit_dice: 0 }],
])('laid over %s', (base, rested) => {
  const under = (variant, ...how) => playUnder(`${base} + ${variant}`, ...how);
  const unrested = { hp: 10, hit_dice: 0 };

  test('gritty realism: a night is a short rest, and a week is one long rest', () => {
    const lastDie = fighter('start: { hp: 10, hit_dice: 1 }');
    expect(under('gritty-realism', lastDie, AN_HOUR).dawn(2).hp).toBe(10);
    expect(under('gritty-realism', lastDie, A_NIGHT, [6]).dawn(2)).toMatchObject({ hp: 16, hit_dice: 0 });
    const { dawn } = under('gritty-realism', spent(WANTS_HP), '[{ downtime: 7d }]');
    expect([dawn(7), dawn(8)]).toMatchObject([unrested, rested]);
  });

  test('epic heroism: five minutes are a short rest, and each hour is a long rest', () => {
    const warlock = plain('class: warlock, level: 5, start: { pact_slots: 0 }');
    expect(under('epic-heroism', warlock, '[{ events: [{ pause: 5m }] }]').dusk(1).pact_slots).toBe(2);
    expect(under('epic-heroism', spent(WANTS_HP), AN_HOUR).dusk(1)).toMatchObject(rested);
    const weary = fighter('start: { exhaustion: 3 }, policy: { long_rest_choice: exhaustion }');
    expect(under('epic-heroism', weary, '[{ events: [{ pause: 1h, repeat: 3 }] }]').dusk(1).exhaustion).toBe(0);
  });

  test('slow natural healing: only hit dice heal', () => {
    const lastDie = fighter(`start: { hp: 10, hit_dice: 1 }, ${WANTS_DICE}`);
    const after = under('slow-natural-healing', lastDie, A_NIGHT, [6]).dawn(2);
    expect(after).toMatchObject({ hp: 16, hit_dice: base === 'srd-2024' ? 8 : 4 });
    expect(under('slow-natural-healing', spent(''), A_NIGHT).dawn(2).hp).toBe(10);
  });

  test("healer's kit dependency: each rest's dice take one of ten uses", () => {
    const hurt = (gear) => fighter(`start: { hp: 10, hit_dice: 2 }, gear: [${gear}]`);
    expect(under('healers-kit-dependency', hurt(''), AN_HOUR).dusk(1).hp).toBe(10);
    const played = under('healers-kit-dependency', hurt('healers-kit'), AN_HOUR, [6, 7]);
    expect(played.dusk(1).hp).toBe(23);
    expect(played.entries('supply')).toMatchObject([{ now: 'used', left: 9 }]);
  });

  test('healing surges: a short rest returns a quarter of the dice, and a long rest all', () => {
    const { dusk, dawn } = under('healing-surges', fighter('start: { hit_dice: 0 }'), '[{ events: [{ pause: 1h }] }]');
    expect([dusk(1).hit_dice, dawn(2).hit_dice]).toEqual([2, 8]);
  });

  test('healing surges: hit dice are spent in a fight', () => {
    const scenario = {
      rules: [base, `${base} + healing-surges`],
      party: [fighter('start: { hp: 8 }')],
      days: [{ events: [{ fight: 'ogre', pressed: true }], night: 'none' }],
      policy: { retreat: 'never' },
    };
    const diceSpentUnder = (rules) =>
      resultsOf(scenario, 50).recovery.filter(
        (row) => row.rules === rules && row.character === 'A' && row.pool === 'hit_dice' && row.source !== 'death',
      );
    expect(diceSpentUnder(base)).toEqual([]);
    const [{ lost }] = diceSpentUnder(`${base} + healing-surges`);
    expect(lost).toBeGreaterThan(1);
    expect(lost).toBeLessThanOrEqual(4);
  });

  test('safe haven: only a town gives a long rest', () => {
    const { dawn } = under('safe-haven', spent(WANTS_HP), '[{ night: { place: safe } }, { night: { place: town } }]');
    expect([dawn(2), dawn(3)]).toMatchObject([unrested, rested]);
  });

  test('uncomfortable armor: a quarter of the spent dice, and no exhaustion removed', () => {
    const sleeper = (pick) =>
      fighter(
        `start: { hit_dice: 0, exhaustion: 1 }, armor: heavy, policy: { sleep_in_armor: true, long_rest_choice: ${pick} }`,
      );
    // Varlyn's own check for sleeping in armor still applies, with disadvantage from exhaustion. It is passed here.
    const rolls = base === 'varlyn' ? [20, 20] : [];
    expect(under('uncomfortable-armor', sleeper('hit_dice'), A_NIGHT, rolls).dawn(2)).toMatchObject({
      hit_dice: 2,
      exhaustion: 1,
    });
    expect(under('uncomfortable-armor', sleeper('exhaustion'), A_NIGHT, rolls).dawn(2).exhaustion).toBe(1);
  });
});
