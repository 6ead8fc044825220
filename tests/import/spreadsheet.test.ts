import { expect, test } from 'vitest';
import { imported, refusal } from './files.ts';

const CLEAN = 'name,class,level,max_hp,con\nZoë,fighter,5,44,14\nGreg,Rogue 2 / Barbarian 1,3,27,12\n';
const PARTY = [
  { name: 'Zoë', class: 'fighter', level: 5, abilities: { con: 14 }, max_hp: 44 },
  { name: 'Greg', classes: { rogue: 2, barbarian: 1 }, abilities: { con: 12 }, max_hp: 27 },
];

test.each([
  ['clean', CLEAN],
  ['with semicolons', CLEAN.replaceAll(',', ';')],
  ['with tabs', CLEAN.replaceAll(',', '\t')],
  ['with a declared separator', `sep=;\n${CLEAN.replaceAll(',', ';')}`],
  ['with CRLF and a byte-order mark', `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`],
  ['with a title and empty rows', `The Tuesday table; class of 2020\n\n,,,,\n${CLEAN.replaceAll('\n', '\n,,,,\n')}`],
  ['with a total and a remark', `${CLEAN}Total,,8,71,\nLevels are as of last week\n`],
  ['with spaces and quotes', CLEAN.replaceAll(',', ' , ').replace('Rogue 2 / Barbarian 1 ', '"Rogue 2, Barbarian 1"')],
  ['with other headers', CLEAN.replace(/.*/, 'CHARACTER NAME,Class & Level,Lvl.,Hit Points (max),Constitution')],
  ['with numbers as shown', CLEAN.replace('5,44,14', '5th,44.0,14 (+2)')],
  [
    'with terminal colors and an exponent',
    CLEAN.replace('Zoë', '\x1b[32mZoë\x1b[0m').replace('5,44', '5E+00,4.40E+01'),
  ],
  ['with levels in their own column', CLEAN.replace('Rogue 2 / Barbarian 1,3', 'Rogue/Barbarian,2/1')],
  ['in another order', 'Con,HP,Class,Name\n14,44,Level 5 Fighter,Zoë\n12,27,rogue2+barbarian1,Greg'],
  ['with a column each', 'Name,Zoë,Greg\nClass,Fighter 5,Rogue 2 / Barbarian 1\nHP,44,27\nCon,14,12'],
])('a party %s', (_, text) => {
  expect(imported(text).party).toEqual(PARTY);
});

test('every column', () => {
  const { hero } = imported(
    'Name;Race;Class;Level;HP;AC;Armor;Weapon;Init;To hit;Damage;Attacks;Medicine;Gear;Tools;Exhaustion\n' +
      "Ana;Wood Elf;Fighter (Champion);5;31/44;19;Chain Mail +1 and shield;Longsword;-1;+7;1D8 + 4 slashing;2;+3;2 Healer's Kits, rope;Smith's tools;1",
    { current: true },
  );
  expect(hero).toEqual({
    name: 'Ana',
    class: 'fighter',
    level: 5,
    subclass: 'champion',
    species: 'elf',
    max_hp: 44,
    armor: 'chain-mail',
    shield: true,
    ac: 19,
    initiative: -1,
    weapon: 'longsword',
    attack: { bonus: 7, damage: '1d8+4', count: 2 },
    checks: { medicine: 3 },
    gear: [{ 'healers-kit': 2 }],
    traits: ['trance'],
    tools: ['metalsmith'],
    start: { hp: 31, exhaustion: 1 },
  });
});

test('a subclass goes to the class that has it, in any order', () => {
  const { hero, said } = imported('Class;Subclass\nWizard 2 / Fighter 5;Eldritch Knight');
  expect(hero.subclass).toEqual({ fighter: 'eldritch-knight' });
  expect(said).not.toContain('subclass');
});

test('spells are kept in either edition, and a slash may be part of a name', () => {
  const { hero, said } = imported('Class;Spells\nWizard 5;Blindness/Deafness, Chromatic Orb, Fireball / Sleep');
  expect(hero.prepared).toEqual(['blindness-deafness', 'chromatic-orb', 'fireball', 'sleep']);
  expect(said).not.toContain('not played');
});

test('of several weapons in a cell the first is played, and the others are named', () => {
  const { party, said } = imported('Name;Class;Weapon\nAna;Fighter 1;Mace, Longbow\nBo;Rogue 1;Crossbow, Light');
  expect(party.map(({ weapon }) => weapon)).toEqual(['mace', 'light-crossbow']);
  expect(said.match(/A cell holds.*/g)).toEqual(['A cell holds one weapon, so the mace is played, and not: longbow.']);
});

test('what is passed over or assumed is said', () => {
  const { said } = imported('Name,Class,Level,Gold\nAna,Bard,2,40\nTotal,,2,40');
  expect(said).toContain('These columns are not used: Gold.');
  expect(said).toContain('Line 3 holds a total or a remark');
  expect(said).toContain('Ana: Not given, and so as usual for the class: abilities, max_hp, ac, attack.');
});

test("a class of one's own takes its hit die and slots from their columns", () => {
  const { classes } = imported('Name,Class,Level,Hit die,Caster\nAna,Witch,3,d6,Full\nBo,Monk,3,d8,');
  expect(classes).toEqual({ witch: { hit_die: 'd6', spellcasting: { progression: 'full', ability: 'int' } } });
});

test('a known class takes another hit die, or slots that it lacks, from the same columns', () => {
  const rows = ['Ana,Fighter,3,d12,', 'Bo,Rogue,3,3d8,Third', 'Cy,Wizard,3,3,Int', 'Di,Paladin,3,d10,Half'];
  const { party, classes } = imported(['Name,Class,Level,Hit dice,Caster', ...rows].join('\n'));
  expect(party.map((entry) => entry.class)).toEqual(['fighter-d12', 'rogue-caster', 'wizard', 'paladin']);
  expect(classes).toEqual({
    'fighter-d12': { extends: 'fighter', hit_die: 'd12' },
    'rogue-caster': { extends: 'rogue', spellcasting: { progression: 'third', ability: 'int' } },
  });
});

test.each([
  ['Name,Class,Level\n\nAna,Figther,3', /^party.csv:3: There is no class "figther". Did you mean "fighter"\?/],
  ['Name,Class,Level,Hit die\nAna,Figther,3,d10', /:2: .*Did you mean "fighter"/],
  ['Name,Class,Level\n"Ana\nBell",Bard,1\nBo,Bard,five', /:4: Cannot read "five" as level/],
  ['Name,Class,Level\nAna,,3', /:2: This character has no class/],
  ['Name,Class\nAna,Bard', /:2: This character has no level/],
  ['Name,Class,Level\nAna,Bard,25', /:2: .*20/],
  ['Name,Class,Level\nAna,Bard/Rogue,5', /:2: .*Give each class its level/],
  ['Name,Class,Level\nAna,Bard 2/Rogue 2,5', /:2: The classes here add up to level 4, but the level is 5/],
  ['Name,Class,Con\nAna,Bard 2,+3', /:2: .*not its modifier/],
  ['Name,Class,HP\nAna,Bard 2,1.234', /:2: Cannot read "1.234"/],
  ['Name,Class\nAna,Bard 2\nana,Monk 2', /:3: "ana" is listed twice/],
  ['Name,Class\nAna,Bard 2, Monk 2', /:2: This row has more cells than the header/],
  ['Name,Class\n"Ana,Bard 2\nBo,Monk 1', /:2: A quotation mark/],
  ['Name,Class,Level,Lvl\nAna,Bard,1,2', /:1: The columns "Level" and "Lvl" mean the same/],
  ['Name,Class,Level\n', /no characters below this header/],
  [`Class\n${'Bard 1\n'.repeat(25)}`, /25 characters. A party may have 24/],
])('%j is refused', (text, message) => {
  expect(refusal(text)).toMatch(message);
});

test('gear, traits and weapons that are not played are named', () => {
  const { hero, said } = imported('Class,Gear,Traits,Weapon\nBard 2,"2 Ropes, Rations","Lucky, Trance",Net');
  expect(hero).toMatchObject({ gear: ['rations'], traits: ['trance'] });
  for (const note of ['gear is left out: Ropes.', 'traits are left out: Lucky.', 'weapon "Net"'])
    expect(said).toContain(note);
});

test('a bonus to hit leaves the number of attacks to the class', () => {
  const { hero, said } = imported('Class,To hit\nFighter 5,+7');
  expect(hero.attack).toEqual({ bonus: 7 });
  expect(said).toContain('as many attacks as is usual for the class');
});
