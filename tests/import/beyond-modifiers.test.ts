import { describe, expect, test } from 'vitest';
import { beyondCharacter, beyondClass, beyondWeapon, carried, imported, modifier } from './files.ts';

const read = (more, options) => imported(beyondCharacter(more), options);
const hero = (more) => read(more).hero;
const named = (id, name, more = {}) => ({ definition: { id, name, ...more } });
const raise = (ability, value, componentId, more) =>
  modifier('bonus', `${ability}-score`, value, { componentId, ...more });
const martial = modifier('proficiency', 'martial-weapons');

describe("a species' ability increases", () => {
  const race = { racialTraits: [named(1, 'Ability Score Increase'), named(2, 'Ability Score Increase')] };
  const own = [raise('constitution', 2, 1), raise('wisdom', 1, 2)];
  const moved = { race: [...own, raise('intelligence', 2, 31)] };
  const optionalOrigins = [{ racialTraitId: 31, affectedRacialTraitId: 1 }];

  test('count where they were moved to, and only there', () => {
    for (const said of [{ optionalOrigins }, {}]) {
      expect(hero({ race, modifiers: moved, ...said })).toMatchObject({
        abilities: { con: 14, int: 12, wis: 13 },
        max_hp: 44,
      });
    }
    expect(read({ race, modifiers: moved }).said).toContain('were moved, and count once');
  });

  test('stay where they were if customized origins are switched off', () => {
    const preferences = { enableOptionalOrigins: false };
    expect(hero({ race, modifiers: moved, optionalOrigins, preferences }).abilities).toMatchObject({
      con: 16,
      int: 10,
    });
  });

  test("that were chosen within a trait add to the trait's own", () => {
    const options = { race: [{ componentId: 2, ...named(31, 'A choice') }] };
    expect(hero({ race, modifiers: moved, options }).abilities).toMatchObject({ con: 16, int: 12, wis: 13 });
  });

  test("give way to a 2024 background's, but not to any feat of a background", () => {
    const modifiers = { race: own, feat: [raise('strength', 2, 5), raise('constitution', 1, 5)] };
    const scores = (name) =>
      hero({ race, modifiers, background: { definition: { grantedFeats: [{ name }] } } }).abilities;
    expect(scores('Soldier Ability Score Improvements')).toMatchObject({ str: 18, con: 15, wis: 12 });
    expect(scores('Tough')).toMatchObject({ str: 18, con: 17, wis: 13 });
  });
});

test('an increase may state a higher maximum, and one that holds only sometimes is named', () => {
  const feats = [named(5, 'Boon'), named(6, 'Moon Mark')];
  const feat = [
    raise('strength', 6, 5, { restriction: 'Maximum of 30' }),
    raise('dexterity', 4, 6, { restriction: 'At night' }),
  ];
  const { hero, said } = read({ feats, modifiers: { feat } });
  expect(hero.abilities).toMatchObject({ str: 22, dex: 14 });
  expect(said).toContain('Moon Mark (conditional bonus: dexterity score)');
});

test('a class feature that an optional one replaced gives nothing', () => {
  const classes = [beyondClass('Fighter', 5, 10, { features: [[7, 'Thick Skin', 1]] })];
  const modifiers = { class: [modifier('bonus', 'armor-class', 1, { componentId: 7 })] };
  const optionalClassFeatures = [{ classFeatureId: 8, affectedClassFeatureId: 7 }];
  expect([hero({ classes, modifiers }).ac, hero({ classes, modifiers, optionalClassFeatures }).ac]).toEqual([13, 12]);
});

test('fixed hit points go by the hit dice, and rolled ones by their total', () => {
  const maxima = [1, 2].map((hitPointType) => hero({ baseHitPoints: 20, preferences: { hitPointType } }).max_hp);
  expect(maxima).toEqual([44, 30]);
});

test('an item that cannot be equipped works by being carried', () => {
  const tome = carried('Tome', { canEquip: false, grantedModifiers: [raise('wisdom', 2)] }, { equipped: false });
  expect(hero({ inventory: [tome] }).abilities.wis).toBe(14);
});

describe('natural armor', () => {
  const suit = (armorTypeId, armorClass, ...grantedModifiers) =>
    carried(`Suit ${armorClass}`, { armorTypeId, armorClass, grantedModifiers });
  const scales = modifier('set', 'unarmored-armor-class', 3, { componentId: 4 });
  const plusOne = modifier('bonus', 'armor-class', 1);

  test.each([
    ['counts under worse armor', { race: [scales] }, [suit(1, 11)], 15],
    ["takes nothing from that armor's magic", { race: [scales] }, [suit(1, 11, plusOne)], 15],
    ['gives way to better armor', { race: [scales] }, [suit(3, 18)], 18],
    ['may be a flat number', { race: [modifier('set', 'minimum-base-armor', 17)] }, [suit(1, 11)], 17],
    [
      'may say that armor undoes it',
      { race: [scales, modifier('ignore', 'unarmored-while-armored', null, { componentId: 4 })] },
      [suit(1, 11)],
      13,
    ],
    [
      'may leave out Dexterity',
      { race: [scales, modifier('set', 'ac-max-dex-modifier', 0, { componentId: 4 })] },
      [],
      13,
    ],
    ["is not a class's Unarmored Defense", { class: [scales] }, [suit(1, 11)], 13],
  ])('%s', (_, modifiers, inventory, ac) => {
    expect(hero({ modifiers, inventory }).ac).toBe(ac);
  });

  test("a spare suit's magic does nothing", () => {
    expect(hero({ inventory: [suit(3, 18), suit(1, 11, plusOne)] }).ac).toBe(18);
  });
});

test('Dual Wielder counts with a weapon in the off hand', () => {
  const armed = {
    inventory: [beyondWeapon('Dagger', 4, {}, { id: 3 })],
    modifiers: { feat: [modifier('bonus', 'dual-wield-armor-class', 1)] },
  };
  expect([hero(armed).ac, hero({ ...armed, characterValues: [{ typeId: 18, valueId: '3', value: true }] }).ac]).toEqual(
    [12, 13],
  );
});

describe('attacks', () => {
  const [KIND, CATEGORY] = ['1782728300', '660121713'];
  const flail = (definition) => [beyondWeapon('Flail', 8, { baseItemId: 19, ...definition }, { id: 70 })];
  const plusOne = { magic: true, grantedModifiers: [modifier('bonus', 'magic', 1)] };

  test.each([
    [{ typeId: 33, value: 3, valueId: '19', valueTypeId: KIND }, 6],
    [{ typeId: 33, value: 3, valueId: '2', valueTypeId: CATEGORY }, 6],
    [{ typeId: 17, value: true, valueId: '70' }, 6],
    [{ typeId: 33, value: 3, valueId: '2', valueTypeId: KIND }, 3],
    [{ typeId: 33, value: 1, valueId: '19', valueTypeId: KIND }, 3],
  ])('proficiency set by hand as %o gives +%i', (row, bonus) => {
    expect(hero({ inventory: flail(), characterValues: [row] }).attack.bonus).toBe(bonus);
  });

  test.each([
    [modifier('bonus', 'magic-item-attack-with-intelligence'), 4],
    [modifier('replace-weapon-ability', 'intelligence-score'), 4],
    [modifier('bonus', 'magic-item-attack-with-wisdom'), 5],
  ])('another ability serves with a magic weapon only (%#)', (feature, id) => {
    const smith = { overrideStats: [{ id, value: 20 }], modifiers: { class: [martial, feature] } };
    expect(hero({ ...smith, inventory: flail(plusOne) })).toMatchObject({
      magic_weapon: true,
      attack: { bonus: 9, damage: '1d8+6' },
    });
    expect(hero({ ...smith, inventory: flail() }).attack).toMatchObject({ bonus: 6, damage: '1d8+3' });
  });

  test("a weapon's own magic may give it finesse and extra dice, and what it does only sometimes is named", () => {
    const dice = { diceCount: 1, diceValue: 6 };
    const grantedModifiers = [
      modifier('weapon-property', 'finesse'),
      modifier('damage', 'cold', null, { dice }),
      modifier('damage', 'radiant', null, { dice, restriction: 'Against undead' }),
    ];
    const { hero, said } = read({
      overrideStats: [{ id: 2, value: 20 }],
      inventory: flail({ name: 'Dawn', grantedModifiers }),
    });
    expect(hero.attack.damage).toBe('1d8+1d6+5');
    expect(said).toContain('Dawn (conditional damage: radiant)');
  });

  test('dice of damage past the twentieth are left out, and a note says so', () => {
    const saidOf = (count) => {
      const dice = Array.from({ length: count }, (_, at) => ({ diceCount: 1, diceValue: at + 2 }));
      const feat = dice.map((dice) => modifier('damage', 'melee-weapon-attacks', null, { dice }));
      return read({ modifiers: { feat }, inventory: flail() }).said;
    };
    expect(saidOf(21)).toContain('Only 20 bonuses to damage count.');
    expect(saidOf(20)).not.toContain('Only 20');
  });

  test('a bonus for one kind of weapon counts for that kind', () => {
    const bracers = carried('Bracers', { grantedModifiers: [modifier('damage', 'longbow', 2)] });
    expect(hero({ inventory: [bracers, beyondWeapon('Longbow', 8, { attackType: 2 })] }).attack.damage).toBe('1d8+4');
    expect(hero({ inventory: [bracers, ...flail()] }).attack.damage).toBe('1d8+3');
  });

  test.each([
    ['Paladin', 'Radiant Strikes', 'melee-weapon-attacks', '', '1d8+3'],
    ['Paladin', 'Improved Divine Smite', 'radiant', 'Melee Weapon Attacks', '1d8+3'],
    ['Fighter', 'Sun Strikes', 'melee-weapon-attacks', '', '2d8+3'],
    ['Fighter', 'Sun Strikes', 'radiant', 'Melee Weapon Attacks', '2d8+3'],
  ])(
    "a %s's %s is in the damage only if the class does not play it (%#)",
    (name, feature, subType, restriction, damage) => {
      const rider = modifier('damage', subType, null, {
        componentId: 9,
        restriction,
        dice: { diceCount: 1, diceValue: 8 },
      });
      const classes = [beyondClass(name, 11, 10, { features: [[9, feature, 11]] })];
      const { hero, notes } = read({
        classes,
        classSpells: [{ spells: [named(1, 'Bless')] }],
        modifiers: { class: [rider] },
        inventory: flail(),
      });
      expect([hero.attack.damage, notes]).toEqual([damage, []]);
    },
  );

  test('an Animated Shield leaves both hands for a greataxe', () => {
    const inventory = [
      ...flail(),
      beyondWeapon('Greataxe', 12, { properties: [{ name: 'Two-Handed' }] }),
      carried('Animated Shield', { armorTypeId: 4, armorClass: 2, canAttune: true }, { isAttuned: true }),
    ];
    expect(hero({ inventory })).toMatchObject({ weapon: 'greataxe', shield: true, ac: 14 });
  });
});

test.each([
  [{ feats: [named(1, 'Sharpshooter')] }, 'Sharpshooter'],
  [{ options: { class: [named(1, 'Blind Fighting')] } }, 'Blind Fighting'],
  [
    { inventory: [carried('Wand', { grantedModifiers: [modifier('bonus', 'spell-attacks', 1)] })] },
    'Wand (bonus: spell attacks)',
  ],
  [{ inventory: [carried('Cloak of Displacement', { magic: true })] }, 'Cloak of Displacement'],
  [
    { modifiers: { race: [modifier('resistance', 'poison', null, { restriction: 'at night' })] } },
    'resistances are left out: poison (only sometimes).',
  ],
  [{ modifiers: { feat: [modifier('proficiency', 'wisdom-saving-throws')] } }, 'saving throws is left out: Wisdom.'],
  [{ characterValues: [{ typeId: 39, valueId: '3', value: 2 }] }, 'set by hand (saving throws)'],
  [{ customDefenseAdjustments: [{ adjustmentId: 1, type: 2 }] }, 'set by hand (resistances or immunities)'],
  [
    { classSpells: [{ spells: [{ ...named(1, 'Glitter'), prepared: true }, named(2, 'Knock')] }] },
    'not played: Glitter.',
  ],
  [{ conditions: [{ id: 11 }, { id: 4, level: 1 }] }, 'Starts without its conditions: poisoned.'],
])('what is not played is named (%#)', (more, note) => {
  expect(read(more, { current: true }).said).toContain(note);
});

test('a sheet that is wholly understood gets no note', () => {
  const { notes } = read({
    feats: [named(1, 'Tough')],
    race: { racialTraits: [named(2, 'Darkvision'), named(3, 'Trance')] },
    inventory: [beyondWeapon('Longsword', 8)],
    modifiers: {
      class: [
        martial,
        modifier('proficiency', 'strength-saving-throws'),
        modifier('bonus', 'ranged-weapon-attacks', 2),
      ],
      feat: [modifier('bonus', 'hit-points-per-level', 2, { componentId: 1 })],
      race: [modifier('set-base', 'darkvision', 60), modifier('language', 'elvish'), modifier('advantage', 'stealth')],
    },
  });
  expect(notes).toEqual([]);
});
