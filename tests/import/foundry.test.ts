import { describe, expect, test } from 'vitest';
import { effect, foundryActor, foundryArmor, foundryClass, foundryWeapon, imported, item, refusal } from './files.ts';

const [ADD, CAP, RAISE, SET] = [2, 3, 4, 5];
const fighter = foundryClass('Fighter', 5, 10);
const hero = (items, system) => imported(foundryActor(items, system)).hero;
const feat = (name, ...effects) => item('feat', name, {}, effects);
const worn = (name, system, ...effects) => item('equipment', name, { equipped: true, ...system }, effects);

describe('hit points', () => {
  test('a stored maximum wins over the levels and the present value', () => {
    expect(hero([fighter], { attributes: { hp: { max: 51, value: 3 } } }).max_hp).toBe(51);
  });

  test('each level gives its roll, the average or the full die, and at least 1', () => {
    expect(hero([fighter]).max_hp).toBe(10 + 4 * 6 + 5 * 2);
    const rolled = foundryClass('Wizard', 3, 6, {}, { 1: 'max', 2: 1, 3: 5 });
    expect(hero([rolled], { abilities: { con: 6 } }).max_hp).toBe(4 + 1 + 3);
  });

  test('Tough counts every level, and Draconic Resilience only sorcerer levels', () => {
    const items = [
      foundryClass('Sorcerer', 3, 6, {}, {}),
      fighter,
      feat('Tough', effect('attributes.hp.bonuses.level', ADD, '2')),
      feat('Draconic Resilience', effect('attributes.hp.bonuses.overall', ADD, '@classes.sorcerer.levels')),
    ];
    const { max_hp, classes } = hero(items, { details: { originalClass: 'idFighter' } });
    expect(max_hp).toBe(44 + 3 * 6 + 8 * 2 + 3);
    expect(Object.entries(classes)).toEqual([
      ['fighter', 5],
      ['sorcerer', 3],
    ]);
  });

  test('a formula that cannot be read is named, and the rest still count', () => {
    const bonuses = { level: '@flags.unknown', overall: 'floor(@details.level / 2) + @prof[boon]' };
    const { hero, said } = imported(foundryActor([fighter], { attributes: { hp: { bonuses } } }));
    expect(hero.max_hp).toBe(44 + 2 + 3);
    expect(said).toContain('A formula for hit points was not understood');
  });
});

describe('effects', () => {
  const health = effect('abilities.con.value', RAISE, '19');

  test.each([
    ['attuned', worn('Amulet', { attunement: 'required', attuned: true }, health), 19],
    ['attuned before 3.2', worn('Amulet', { attunement: 2 }, health), 19],
    ['not attuned', worn('Amulet', { attunement: 'required', attuned: false }, health), 14],
    ['not attuned before 3.2', worn('Amulet', { attunement: 1 }, health), 14],
    ['in the pack', worn('Amulet', { equipped: false }, health), 14],
    ['switched off', worn('Amulet', {}, { ...health, disabled: true }), 14],
    ['meant for a target', worn('Amulet', {}, { ...health, transfer: false }), 14],
    [
      'only able to bestow it',
      { ...worn('Amulet', {}, { ...health, _id: 'a' }), flags: { dnd5e: { riders: { effect: ['a'] } } } },
      14,
    ],
    ['over in a minute', worn('Amulet', {}, { ...health, duration: { rounds: 10 } }), 14],
  ])('an item that is %s', (_, amulet, con) => {
    expect(hero([fighter, amulet])).toMatchObject({ abilities: { con }, max_hp: con === 19 ? 54 : 44 });
  });

  test('additions come before caps, in whatever order they are stored', () => {
    const belt = worn('Belt', {}, effect('abilities.con.value', CAP, '20'), effect('abilities.con.value', ADD, '2'));
    expect(hero([fighter, belt], { abilities: { con: 19 } }).abilities.con).toBe(20);
  });

  test("a module's conditional formula is followed", () => {
    const formula = '@abilities.dex.value + 2 > 20 ? 20 : @abilities.dex.value + 2';
    const items = [fighter, worn('Ring', {}, effect('abilities.dex.value', SET, formula))];
    expect([14, 19].map((dex) => hero(items, { abilities: { dex } }).abilities.dex)).toEqual([16, 20]);
  });

  test("an old export's copy of an item's effect counts once, and only while the item is worn", () => {
    const bonus = effect('attributes.ac.bonus', ADD, '+1');
    const effects = [{ ...bonus, transfer: false, origin: 'Actor.a.Item.idRing' }];
    expect(hero([fighter, worn('Ring', {}, bonus)], { effects }).ac).toBe(13);
    expect(hero([fighter, worn('Ring', { equipped: false }, bonus)], { effects }).ac).toBe(12);
  });
});

describe('armor class', () => {
  const enchantment = effect('armor.magicalBonus', RAISE, '2', { type: 'enchantment', origin: 'Compendium.x.Item.y' });

  test.each([
    [[foundryArmor('Studded Leather Armor', 'light', 12)], { armor: 'studded-leather', ac: 16, shield: false }],
    [[foundryArmor('Half Plate Armor', 'medium', 15, 2)], { armor: 'half-plate', ac: 17 }],
    [[foundryArmor('Dragon Bones', 'heavy', 18)], { armor: 'heavy', ac: 18 }],
    [[foundryArmor('Shield', 'shield', 2, null, [enchantment])], { armor: 'none', shield: true, ac: 18 }],
    [[foundryArmor('Hat', 'trinket', 10)], { armor: 'none', ac: 14 }],
    [[feat('Scales', effect('attributes.ac.calc', SET, 'draconic'))], { ac: 17 }],
  ])('what is worn sets it (%#)', (items, expected) => {
    expect(hero([fighter, ...items], { abilities: { dex: 18 } })).toMatchObject(expected);
  });

  test.each([
    [{ calc: 'flat', flat: 19 }, 19],
    [{ calc: 'natural', flat: 17 }, 19],
    [{ calc: 'custom', formula: '12 + @abilities.con.mod' }, 16],
    [{ value: 21 }, 21],
  ])('the calculation %o, with a shield', (ac, expected) => {
    expect(hero([fighter, foundryArmor('Shield', 'shield', 2)], { attributes: { ac } }).ac).toBe(expected);
  });

  test('a barbarian has Unarmored Defense even if the sheet was never told', () => {
    expect(hero([foundryClass('Barbarian', 1, 12)]).ac).toBe(14);
  });

  test('a cloak of protection is in the armor class, and so not in the gear', () => {
    const cloak = worn('Cloak of Protection', {}, effect('attributes.ac.bonus', ADD, '1'));
    const { ac, gear } = hero([fighter, cloak, item('consumable', "Healer's Kit", { quantity: 2 })]);
    expect({ ac, gear }).toEqual({ ac: 13, gear: [{ 'healers-kit': 2 }] });
  });
});

describe('the main attack', () => {
  const greataxe = foundryWeapon('Greataxe', 'martialM', 12, { properties: ['two'] });

  test('is the best weapon in hand that leaves a hand for the shield', () => {
    const items = [fighter, greataxe, foundryWeapon('Longsword', 'martialM', 8, { magicalBonus: 1 })];
    expect(hero(items)).toMatchObject({ weapon: 'greataxe', attack: { bonus: 6, damage: '1d12+3', count: 2 } });
    expect(hero([...items, foundryArmor('Shield', 'shield', 2)]).attack).toEqual({
      bonus: 7,
      damage: '1d8+4',
      count: 2,
    });
  });

  test('a crossbow takes Archery, and is loaded once a round', () => {
    const archery = feat('Archery', effect('bonuses.rwak.attack', ADD, '2'));
    const crossbow = foundryWeapon('Heavy Crossbow', 'martialR', 10, { properties: ['lod'] });
    expect(hero([fighter, archery, crossbow]).attack).toEqual({ bonus: 7, damage: '1d10+2', count: 1 });
  });

  test("a monk uses Dexterity and the class's die", () => {
    const scale = {
      type: 'ScaleValue',
      configuration: { identifier: 'die', scale: { 1: { faces: 6 }, 5: { faces: 8 } } },
    };
    const monk = foundryClass('Monk', 5, 8, { source: { rules: '2024' }, advancement: { scale } });
    const damage = { base: { custom: { enabled: true, formula: '@scale.monk.die + @mod' } } };
    const expected = { bonus: 7, damage: '1d8+4', count: 2 };
    for (const weapon of [
      foundryWeapon('Unarmed Strike', 'natural', 0, { damage }),
      foundryWeapon('Club', 'simpleM', 4),
    ])
      expect(hero([monk, weapon], { abilities: { dex: 18 } }).attack).toEqual(expected);
  });
});

describe('classes', () => {
  test('a homebrew class keeps its hit dice and slots', () => {
    const witch = foundryClass('Hedge Witch', 4, 6, { spellcasting: { progression: 'artificer', ability: 'wis' } });
    expect(imported(foundryActor([witch])).classes).toEqual({
      'hedge-witch': { hit_die: 'd6', spellcasting: { progression: 'half_rounded_up', ability: 'wis' } },
    });
  });

  test('a translated class is known by its identifier, and its edition by its source', () => {
    const wizard = foundryClass('Magier', 3, 6, { identifier: 'wizard', source: { rules: '2024' } });
    const { hero, edition, said } = imported(
      foundryActor([wizard, item('subclass', 'Evoker', { classIdentifier: 'wizard' })]),
    );
    expect([hero.class, hero.subclass, edition]).toEqual(['wizard', 'evocation', '2024']);
    expect(said).not.toContain('SRD');
  });

  test.each([
    [{ ...foundryActor([fighter]), type: 'npc' }, 'not a player character'],
    [foundryActor([]), 'no class levels'],
    [foundryActor([foundryClass('Fighter', 21, 10)]), 'level 21'],
  ])('what is no adventurer is refused (%#)', (actor, message) => {
    expect(refusal(actor)).toMatch(new RegExp(`^hero.json: .*${message}`));
  });
});

test('an export from 1.x, inside a wrapper', () => {
  const { system, ...actor } = foundryActor([], {
    attributes: { hp: { max: 20 }, init: { value: 1 } },
    skills: { med: { value: 2 } },
    traits: { toolProf: { value: ['smith', 'lute'] } },
  });
  const rapier = {
    equipped: true,
    proficient: true,
    attackBonus: 1,
    weaponType: 'martialM',
    properties: { fin: true },
  };
  const items = [
    { type: 'class', name: 'Rogue', data: { levels: 3, hitDice: 'd8', subclass: 'Assassin' } },
    { type: 'weapon', name: 'Rapier +1', data: { ...rapier, damage: { parts: [['1d8 + @mod + 1', 'piercing']] } } },
    { type: 'equipment', name: 'Leather', data: { equipped: true, armor: { type: 'light', value: 11 } } },
    { type: 'feat', name: 'Trance', data: {} },
  ];
  const { hero, said } = imported({ actor: { ...actor, data: system, items } });
  expect(hero).toEqual({
    name: 'Ilse',
    class: 'rogue',
    level: 3,
    subclass: 'assassin',
    abilities: { str: 16, dex: 14, con: 14, int: 10, wis: 12, cha: 8 },
    max_hp: 20,
    armor: 'leather',
    shield: false,
    ac: 13,
    initiative: 3,
    weapon: 'rapier',
    attack: { bonus: 6, damage: '1d8+4', count: 1 },
    checks: { medicine: 5 },
    traits: ['trance'],
    tools: ['metalsmith'],
  });
  expect(said).toContain('is played as "thief"');
});

test('the present state is taken only when asked for, and slots store what is left', () => {
  const items = [
    foundryClass('Cleric', 3, 8, { hd: { denomination: 'd8', spent: 2 } }),
    foundryClass('Warlock', 2, 8),
    fighter,
  ];
  const actor = foundryActor(items, {
    attributes: { hp: { value: 7, temp: 4 }, exhaustion: 2, inspiration: true },
    spells: { spell1: { value: 1 }, spell2: { value: 2 }, spell3: { value: 0 }, pact: { value: 0 } },
  });
  expect(imported(actor).hero.start).toBeUndefined();
  expect(imported(actor, { current: true }).hero.start).toEqual({
    hp: 7,
    temp_hp: 4,
    hit_dice: { d8: 3 },
    slots: { 1: 1 },
    pact_slots: 0,
    exhaustion: 2,
    inspiration: 1,
  });
});
