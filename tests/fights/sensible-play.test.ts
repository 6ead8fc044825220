import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compileArms } from '../../src/compile/plan.ts';
import { TrialKeys } from '../../src/dice/trial-keys.ts';
import { playTrial, trialOf } from '../../src/engine/play/scheduler.ts';
import { builtinNames, builtinsIn } from '../../src/scenario/builtins.ts';
import { blow, extra, once, stage } from '../support/fights.ts';
import { scenarioOf } from '../support/play.ts';
import { runsOr } from '../support/properties.ts';

describe('players do not', () => {
  const mend = { level: 1, when: 'bonus_action', heal: 20 };
  const hurt = [extra('B', { start: { hp: 30 }, policy: { heal_between_fights_below: '0%' } })];
  const policy = { retreat: 'never', pacing: 'spend_all', heal_between_fights_below: '0%' };

  test('spend a slot on healing with one weak monster left', () => {
    const casts = (hp) =>
      stage({ spells: { mend }, allies: hurt, policy, foe: { hp } }).all('use', { title: 'mend', round: 1 });
    expect([casts(10).length, casts(60).length]).toEqual([0, 1]);
  });

  test('wait with one who has failed a death save', () => {
    const foe = { hp: 5, initiative: 9, attack: [], powers: once({ damage: 30 }) };
    const allies = [extra('B', { start: { hp: 30 }, initiative: 5 })];
    const woken = (save) => stage({ spells: { mend }, allies, policy, foe }, [10, 10, 10, save]).journal;
    const isInFight = (journal) =>
      journal.findIndex(({ title }) => title === 'mend') < journal.findIndex(({ kind }) => kind === 'fight_end');
    expect([isInFight(woken(2)), isInFight(woken(12))]).toEqual([true, false]);
  });

  test('hold a monster that can do no harm', () => {
    const spells = { hold: { level: 1, inflicts: 'incapacitated' } };
    const holds = (attack) => stage({ spells, foe: { hp: 200, attack } }).all('use').length;
    expect([holds([]), holds(blow())]).toEqual([0, 1]);
  });

  test('spend a slot to hold a monster that matters little', () => {
    const spells = { hold: { level: 3, inflicts: 'incapacitated' } };
    const monsters = {
      imp: { hp: 1, ac: 5, initiative: -9, attack: blow() },
      lord: { hp: 90, ac: 5, initiative: -9, attack: blow({ damage: 20 }), condition_immunities: 'incapacitated' },
    };
    expect(
      stage({ spells, hero: { max_hp: 500 }, monsters, fight: { monsters: { imp: 1, lord: 1 } } }).all('use'),
    ).toEqual([]);
  });

  test('end a spell by a boon of their own on the turn that they cast it', () => {
    const features = { fury: { when: 'bonus_action', grants: { no_spells: true, weapon_damage: 1 } } };
    const spells = { storm: { level: 1, damage: 40, concentration: true, repeats: 'action' } };
    expect(
      stage({ features, spells, foe: { hp: 400 } })
        .all('use', { round: 1 })
        .map(({ title }) => title),
    ).toEqual(['storm']);
  });

  test('surge for less than their action would deal', () => {
    const rules = [{ extends: 'srd-2014', hit_dice: { in_a_fight: { spend: 1 } } }];
    const surges = (damage) =>
      stage({ rules, hero: { start: { hp: 20 }, attack: { bonus: 5, damage } } }).all('use').length;
    expect([surges(10), surges(5)]).toEqual([0, 1]);
  });
});

/** For each trial, whether every fight was won with nobody dead. */
function successes(written, trials) {
  const scenario = scenarioOf(written);
  const keys = new TrialKeys(scenario.seed);
  const trial = trialOf(compileArms(scenario)[0].plan);
  return Array.from({ length: trials }, (_, number) => {
    keys.read(number, trial.key);
    playTrial(trial, { atCheckpoint() {}, afterSteps() {} });
    return Number(trial.party.dead + trial.fightsFled + trial.fightsSkipped === 0);
  });
}

/** Clearly worse is by more than a point and three standard errors, on the same luck. */
function expectNoWorse(without, withIt, trials) {
  const before = successes(without, trials);
  const gains = successes(withIt, trials).map((success, at) => success - before[at]);
  const gain = gains.reduce((sum, each) => sum + each, 0) / trials;
  const error = Math.sqrt((gains.filter(Boolean).length / trials - gain * gain) / trials);
  expect(gain).toBeGreaterThanOrEqual(-0.01 - 3 * error);
}

const surging = (edition) => ({ extends: `srd-${edition}`, hit_dice: { in_a_fight: { spend: 1 } } });
const hardDay = (edition, party, fights) => ({
  rules: [`srd-${edition}`],
  party,
  days: [
    {
      events: [{ repeat: fights, events: [{ fight: edition === '2014' ? 'deadly' : 'moderate' }, { pause: '1h' }] }],
      night: 'none',
    },
  ],
});

test('an optional surge does no harm', () => {
  const day = hardDay(
    '2014',
    ['fighter', 'rogue', 'cleric', 'wizard'].map((name) => ({ class: name, level: 9 })),
    5,
  );
  expectNoWorse(day, { ...day, rules: [surging('2014')] }, 1200);
});

test('one more option, spell or slot never leaves a party clearly worse off', () => {
  const spells = Object.entries(builtinsIn('spells')).filter(([, { level, edition }]) => level <= 3 && !edition);
  const setting = fc.record({
    edition: fc.constantFrom('2014', '2024'),
    level: fc.constantFrom(5, 9),
    caster: fc.constantFrom('bard', 'cleric', 'druid', 'sorcerer', 'wizard'),
    others: fc.array(fc.constantFrom(...builtinNames('classes')), { minLength: 3, maxLength: 3 }),
    gift: fc.oneof(
      { weight: 2, arbitrary: fc.constantFrom(...spells.map(([id]) => ({ spells: [id] }))) },
      fc.constantFrom({ start: {} }, { gear: ['potion-of-healing'] }, 'surge'),
    ),
  });
  const check = ({ edition, level, caster, others, gift }) => {
    const rest = others.map((name, at) => ({ name: `Ally ${at}`, class: name, level }));
    const day = (keys) => hardDay(edition, [{ class: caster, level, start: { slots: { 3: 1 } }, ...keys }, ...rest], 4);
    expectNoWorse(day({}), gift === 'surge' ? { ...day({}), rules: [surging(edition)] } : day(gift), 200);
  };
  fc.assert(fc.property(setting, check), {
    numRuns: runsOr(12),
  });
});

describe('those whom a blow would wake', () => {
  const lull = { uses: 1, when: 'free', inflicts: { condition: 'incapacitated', damage_ends: true } };
  const setting = { features: { lull }, hero: { max_hp: 500 } };
  const victims = (fight) => fight.all('wound', { round: 2 }).map(({ who }) => who);

  test('are kept out of an area', () => {
    const spells = { blast: { level: 1, damage: 30, area: { sphere: 60 } } };
    const fight = { monsters: { foe: 2 } };
    expect(victims(stage({ ...setting, spells, fight, foe: { hp: 200 } }))).toEqual(['foe #1']);
    expect(victims(stage({ ...setting, features: {}, spells, fight, foe: { hp: 200 } }))).toEqual(['foe #1', 'foe #2']);
  });

  test('are not counted when an area is weighed', () => {
    const spells = { blast: { level: 1, damage: 7, area: { sphere: 60 } } };
    const casts = (features) =>
      stage({ ...setting, features, spells, fight: { monsters: { foe: 2 } }, foe: { hp: 200 } }).all('use', {
        title: 'blast',
        round: 2,
      }).length;
    expect([casts({}), casts({ lull })]).toEqual([1, 0]);
  });

  test('are fought last', () => {
    const monsters = {
      imp: { hp: 20, ac: 5, initiative: -9, attack: blow({ damage: 9 }) },
      ogre: { hp: 30, ac: 5, initiative: -9, attack: blow({ damage: 9 }) },
      golem: { hp: 30, ac: 5, initiative: -9, attack: blow(), condition_immunities: 'incapacitated' },
    };
    const fight = stage({ ...setting, monsters, fight: { monsters: { imp: 1, ogre: 1, golem: 1 } } });
    expect([...new Set(fight.all('wound').map(({ who }) => who))]).toEqual(['imp', 'golem', 'ogre']);
  });
});

test('a druid casts shillelagh only where it will swing the staff, and not beside another spell', () => {
  const casts = (level, prepared) =>
    stage({
      hero: { class: 'druid', level, abilities: undefined, attack: undefined, prepared },
      foe: { hp: 200 },
    }).rounds('use', { title: 'shillelagh' });
  expect(casts(1, ['shillelagh', 'produce-flame'])).toEqual([1]);
  expect(casts(17, ['shillelagh', 'produce-flame'])).toEqual([]);
  expect(casts(1, ['shillelagh', 'magic-missile'])).toEqual([3]);
});

test('a monster opens with a spell that is worth less than its attacks, unless someone is on it', () => {
  const spellcasting = { dc: 6, per_day: { 'faerie-fire': 1 } };
  const casts = (initiative) => stage({ foe: { initiative, spellcasting, attack: blow({ damage: 9 }) } }).rounds('use');
  expect([casts(9), casts(-9)]).toEqual([[1], []]);
});

test('the best move is found among any number', () => {
  const jab = (damage) => ({ when: 'action', damage });
  const jabs = Array.from({ length: 1100 }, (_, at) => [`jab-${at}`, jab(20)]);
  const { all } = stage({ features: { ...Object.fromEntries(jabs), smash: jab(50) }, foe: { hp: 200 } });
  expect(all('use', { round: 1 }).map(({ title }) => title)).toEqual(['smash']);
});
