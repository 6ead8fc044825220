import { describe, expect, test } from 'vitest';
import { compareRules } from '../../src/report/rules/compare.ts';
import { handoutOf, linesOf, rulesIn, shipped } from './rule-files.ts';

test.each([
  ['up(maximum / 2)', 'hit points equal to half your hit point maximum, rounded up'],
  ['down(missing / 4)', 'hit points equal to a quarter of your missing hit points, rounded down'],
  ['3 + con', 'hit points equal to 3 plus your Constitution modifier'],
  ['2d6', '2d6 hit points'],
  ['(level)d6', 'hit points equal to 1d6 per level'],
  ['(proficiency)d8', 'hit points equal to as many d8 as your proficiency bonus'],
  ['down(all_hit_dice / 2)', 'hit points equal to half a roll of all your hit dice, rounded down'],
  ['2 * (level + con)', 'hit points equal to twice (your level plus your Constitution modifier)'],
  ['level - (con - 1)', 'hit points equal to your level minus (your Constitution modifier minus 1)'],
  ['1 + up(level / 7)', 'hit points equal to 1 plus (your level divided by 7, rounded up)'],
  ['"max(1, wis)"', 'hit points equal to your Wisdom modifier (at least 1)'],
  ['"min(level, wis)"', 'hit points equal to the lower of your level and your Wisdom modifier'],
  ['5 + 2 * level', 'hit points equal to 5 plus twice your level'],
  ['{ amount: 1d4, at_least: 2 }', '1d4 hit points (at least 2)'],
  ['{ by_level: { 1: 1, 5: all } }', '1 hit point from level 1; all your hit points from level 5'],
])('%s is put into words', (amount, words) => {
  const rules = rulesIn(`rests: { nap: { length: 1h, benefits: { hit_points: ${amount} } } }`);
  expect(handoutOf(rules)).toContain(`You regain ${words}.`);
});

test('the Varlyn handout cites its clauses', () => {
  const cited = new Set(handoutOf(shipped('varlyn')).match(/(?<=\[)V\d+(?=\])/g));
  // V5 is the kit's own entry among the items, and V15 is a plain switch.
  const expected = Array.from({ length: 21 }, (_, at) => `V${at + 1}`).filter(
    (clause) => !['V5', 'V15'].includes(clause),
  );
  expect(cited).toEqual(new Set(expected));
});

test('a reading that a variant has flipped is listed apart', () => {
  const handout = handoutOf(rulesIn('extends: varlyn\nrests: { breather: { limit: none } }'));
  const [inForce, setAside] = handout.split('Readings that these rules set aside');
  expect(inForce).not.toContain('one breather after each fight');
  expect(setAside.trim()).toBe('The party gets one breather after each fight or other loss of hit points (V1).');
});

test.each([
  ['regain: { what: slot, amount: 8 }', 'regain an 8th-level slot'],
  ['regain: { what: slot, amount: proficiency }', 'regain a slot whose level is your proficiency bonus'],
  [
    'regain: { what: slot_levels, up_to: { by_level: { 1: 2, 9: 5 } } }',
    'none whose level is above 2 (5 from level 9)',
  ],
  ['save: int, damage: 1d6', 'force an Intelligence save'],
  ['needs: [no_armor, two_weapons], heal: 1', 'with no armor, with two weapons,'],
  ['needs_one_of: [shield, heavy_armor], heal: 1', 'with a shield or heavy armor,'],
])('a feature with "%s" is told in plain English', (keys, words) => {
  const mage = `{ hit_die: d6, spellcasting: { progression: full, ability: int }, features: { knack: { uses: 1, when: action, ${keys} } } }`;
  expect(handoutOf(rulesIn(`extends: srd-2014\nclasses: { mage: ${mage} }`))).toContain(words);
});

describe('two rule sets', () => {
  test('differ only where they say different things', () => {
    expect(linesOf(compareRules(shipped('varlyn'), shipped('varlyn + safe-haven')))).toEqual([
      'How varlyn + safe-haven differs from varlyn',
      'Long rest',
      'Length and place',
      '  varlyn: It takes 8 hours and needs a safe place. [V7]',
      '  varlyn + safe-haven: It takes 8 hours and needs a town. [V7]',
    ]);
  });

  test('do not differ by the name of a clause', () => {
    const renumbered = rulesIn('extends: varlyn\nrests: { long: { clause: L1 } }');
    expect(linesOf(compareRules(shipped('varlyn'), renumbered)).at(-1)).toBe('Their rules of resting are the same.');
  });

  test('differ in a hindrance that is named like another part of the rest', () => {
    const [mild, harsh] = [1, 2].map((gain_exhaustion) => {
      const hindrances = { sleep: { new: true, in_armor: ['heavy'], gain_exhaustion } };
      return rulesIn(JSON.stringify({ extends: 'srd-2014', rests: { long: { hindrances } } }));
    });
    expect(linesOf(compareRules(mild, harsh)).join()).toContain('2 levels of exhaustion');
  });

  test('show in full a rest that only one has', () => {
    expect(linesOf(compareRules(shipped('srd-2014'), shipped('varlyn')))).toContain('Breather (only under varlyn)');
  });
});

test("a handout says what stops a class's feature, and what ends it", () => {
  const handout = handoutOf(shipped('varlyn-full')).replace(/\s+/g, ' ');
  expect(handout).toContain('It does nothing with heavy armor. It ends if you are unconscious.');
  expect(handout).toContain('It does nothing while you are blinded.');
});
