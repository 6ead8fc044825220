import { describe, expect, test } from 'vitest';
import { plain, play, scenarioOf } from '../support/play.ts';

describe('slot tables', () => {
  const classes = {
    knight: { hit_die: 'd10', spellcasting: { progression: 'third' } },
    tinker: { hit_die: 'd8', spellcasting: { progression: 'half_rounded_up' } },
  };
  test.each([
    [2014, { wizard: 20 }, [4, 3, 3, 3, 3, 2, 2, 1, 1]],
    [2014, { paladin: 1 }, []],
    [2024, { paladin: 1 }, [2]],
    [2014, { paladin: 5, fighter: 1 }, [4, 2]],
    [2014, { ranger: 3, druid: 1 }, [3]],
    [2024, { ranger: 3, druid: 1 }, [4, 2]],
    [2014, { paladin: 3, ranger: 3 }, [3]],
    [2024, { paladin: 3, ranger: 3 }, [4, 3]],
    [2014, { paladin: 1, ranger: 5 }, [4, 2]],
    [2014, { paladin: 5, warlock: 3 }, [4, 2]],
    [2014, { knight: 2 }, []],
    [2014, { knight: 7 }, [4, 2]],
    [2014, { knight: 7, wizard: 1 }, [4, 2]],
    [2014, { tinker: 1 }, [2]],
    [2014, { tinker: 3, wizard: 1 }, [4, 2]],
  ])('%i %j', (edition, levels, slots) => {
    const [character] = scenarioOf({ edition, classes, party: [{ classes: levels }], days: [{}] }).party;
    expect(character.slots.filter(Boolean)).toEqual(slots);
  });
});

test('spending takes slots of exactly that level, and no more than there are', () => {
  const { dusk } = play({
    party: [plain('classes: { wizard: 3, warlock: 2 }')],
    days: [{ events: [{ spend: { slots: { 1: 9, 3: 1 }, pact_slots: 1 } }] }],
  });
  expect(dusk(1)).toMatchObject({ slot_levels: 4, pact_slots: 1 });
});

test.each(['srd-2014', 'varlyn'])(
  'under %s a short rest returns pact slots alone, and five minutes return none',
  (rules) => {
    const party = [plain('classes: { bard: 8, warlock: 2 }, start: { hit_dice: 0, slots: 0, pact_slots: 0 }')];
    const { dusk } = play({
      rules,
      party,
      days: [
        { events: [{ damage: 1 }], night: 'none' },
        { events: [{ pause: '1h' }], night: 'none' },
      ],
    });
    expect([dusk(1), dusk(2)]).toMatchObject([{ pact_slots: 0 }, { pact_slots: 2, slot_levels: 0 }]);
  },
);

describe('Varlyn returns slots by count, lowest first (V11)', () => {
  const levelsAtDawn = (classes, pick = 'hit_dice', events = []) => {
    const party = [plain(`classes: ${classes}, start: { slots: 0 }`)];
    const { dawn } = play({
      rules: 'varlyn',
      policy: { long_rest_choice: [pick] },
      party,
      days: [{ repeat: 3, events }],
    });
    return [2, 3, 4].map((day) => dawn(day).slot_levels);
  };

  test('a full caster regains the proficiency bonus', () => expect(levelsAtDawn('{ wizard: 5 }')).toEqual([3, 8, 16]));
  test('another caster regains half, rounded up', () => expect(levelsAtDawn('{ paladin: 5 }')).toEqual([2, 4, 8]));
  test('a multiclass is full only if all its Spellcasting classes are', () => {
    expect(
      ['{ wizard: 3, warlock: 2 }', '{ wizard: 4, paladin: 1 }', '{ wizard: 3, paladin: 2 }'].map(
        (classes) => levelsAtDawn(classes)[0],
      ),
    ).toEqual([3, 3, 2]);
  });
  test('the pick adds the lowest slot that is still spent', () =>
    expect(levelsAtDawn('{ wizard: 5 }', 'spell_slot')).toEqual([4, 13, 16]));
  test('three 1st-level slots a day starve the higher ones', () => {
    expect(levelsAtDawn('{ wizard: 5 }', 'hit_dice', [{ spend: { slots: { 1: 3 } } }])).toEqual([3, 3, 3]);
  });
});
