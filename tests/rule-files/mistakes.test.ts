import { expect, test } from 'vitest';
import { mistakesInRules } from './rule-files.ts';

test('every mistake is reported at once, with its line and a likely fix', () => {
  const text = `extends: srd-2014
rests:
  shrot: { length: 10m }
  long:
    lenght: 6h
    place: inn
    hit_points: none
    benefits:
      hit_dice: level / 2
      slots: half
      temp_hp: 3 + constitution
      pact_slots: $pact
`;
  expect(mistakesInRules(text)).toEqual([
    'mine.yaml:3:3: There is no rest "shrot" to change. Did you mean "short"? To add one, give it "new: true".',
    'mine.yaml:5:5: Unknown key "lenght". Did you mean "length"?',
    'mine.yaml:6:5: "place" cannot be "inn". The choices are anywhere, safe, town.',
    'mine.yaml:7:5: Unknown key "hit_points". It belongs under "benefits".',
    'mine.yaml:9:7: A division must say how it rounds. Put it inside up( ) or down( ), as in down(level / 2).',
    'mine.yaml:10:7: Say of what "half" is taken, and how it rounds, as in down(total / 2) or up(missing / 4).',
    'mine.yaml:11:7: A formula here cannot use "constitution". Did you mean "con"?',
    'mine.yaml:12:7: There is no parameter "pact". Add "parameters: { pact: 1 }".',
  ]);
});

test.each([
  ['long: { length: 6h }', 'A rest belongs under "rests"'],
  ['rests.long.length: 6h', 'on a line of its own'],
  ['hit_points: none', 'under "benefits" in a rest'],
  ['length: 6h', 'It belongs in a rest'],
  ['rests: { nap: { remove: true } }', 'There is no rest "nap" to remove'],
  ['rests: { nap: { new: true } }', '"length" is missing. Give it a length of time'],
  ['rests: { nap: { new: true, length: 5m, title: short rest } }', 'are both called "short rest"'],
  ['rests: { Long: { length: 8 } }', '"8" has no unit'],
  ['rests: { short: { remove: true } }', '"includes" of the rest "long" names "short". There is no such rest', 1],
  ['rests: { short: { includes: long } }', 'without end: short includes long includes short'],
  ['rests: { short: { includes: short } }', 'without end: short includes short'],
  ['rests: { long: { interruption: { counts_as: long } } }', 'It must name another rest'],
  ['rests: { short: { limit: { between: { rest: lng, times: 2 } } } }', 'Did you mean "long"?'],
  ['rests: { short: { watch: { remove: true } } }', 'There is no "watch" here to remove'],
  ['rests: { long: { benefits: { exhaustion: -1 } } }', 'cannot be below 0'],
  ['rests: { long: { benefits: { slots: { at_least: 5, at_most: 2 } } } }', '"at_least" (5) is above "at_most" (2)'],
  ['rests: { long: { benefits: { hit_points: max(1, con) } } }', 'Put the whole formula in quotes'],
  ['rests: { long: { activities: { pray: { new: true, gives: { mends: true } } } } }', 'must say what it works on'],
  ['rests: { long: { activities: { repair: { check: { skill: craft, ability: int } } } } }', 'not both'],
  ['rests: { long: { hindrances: { costs_sleep: { new: true, only_if: blodied } } } }', 'Did you mean "bloodied"?'],
  ['gear: { healers-kit: { uses: 3, usage_die: d6 } }', 'not both'],
  ['gear: { heelers-kit: { uses: 3 } }', 'Did you mean "healers-kit"?'],
  ['hit_dice: { needs: none }', 'write { remove: true }'],
  ['readings: { mine: { says: So., fields: rests.lnog.length } }', 'Did you mean "long"?'],
])('%s', (change, advice, line = 2) => {
  const mistakes = mistakesInRules(`extends: varlyn\n${change}`);
  expect(mistakes).toEqual([expect.stringContaining(advice)]);
  expect(mistakes[0]).toMatch(`mine.yaml:${line}:`);
});

test.each([
  ['extend: srd-2014\nrests: { long: { length: 6h } }', 'Did you mean "extends"?'],
  ['extends: 2014', 'Did you mean "srd-2014"?'],
  ['extends: [srd-2024, varlyn]', '"varlyn" is a whole rule set, not a variant'],
  ['rests: { long: { benefits: { hit_points: none } } }', 'add "extends: srd-2014"'],
  ['rests: { long: { length: 8h, remove: true } }', 'Is "extends" missing?'],
])('%j', (text, advice) => {
  expect(mistakesInRules(text)[0]).toContain(advice);
});

test('a loop of extends is named from end to end', () => {
  const others = { 'a.yaml': 'extends: b.yaml', 'b.yaml': 'title: B\nextends: a.yaml' };
  expect(mistakesInRules('extends: a.yaml', others)).toEqual([
    'b.yaml:2:1: These rule sets extend one another in a loop: mine extends a extends b extends a.',
  ]);
});

test('a mistake is reported in the file that made it, not in the one that extends that', () => {
  const others = { 'base.yaml': 'extends: srd-2014\nrests:\n  long: { length: soon }' };
  const mistakes = mistakesInRules('extends: base.yaml\nrests: { long: { place: town } }', others);
  expect(mistakes).toEqual([expect.stringMatching(/^base.yaml:3:11: Cannot read "soon"/)]);
});
