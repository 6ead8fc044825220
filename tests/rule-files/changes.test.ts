import { expect, test } from 'vitest';
import { rulesIn, shipped } from './rule-files.ts';

const long = (change, base = 'srd-2014') => rulesIn(`extends: ${base}\nrests: { long: ${change} }`).rests.long;

test('a map changes only the keys that it names, and a bare amount replaces the whole benefit', () => {
  expect(long('{ benefits: { exhaustion: { amount: 2 } } }').benefits.exhaustion).toEqual({
    amount: 2,
    only_if: 'fed',
  });
  expect(long('{ benefits: { exhaustion: 2 } }').benefits.exhaustion).toEqual({ amount: 2 });
  expect(long('{ benefits: { hit_points: { at_most: 9 } } }').benefits.hit_points).toEqual({
    amount: 'all',
    at_most: 9,
  });
});

test('remove takes away an entry or any other key', () => {
  expect(long('{ menu: { inspiration: { remove: true } } }', 'varlyn').menu).not.toHaveProperty('inspiration');
  expect(long('{ benefits: { exhaustion: { only_if: { remove: true } } } }').benefits.exhaustion).toEqual({
    amount: 1,
  });
  expect(rulesIn('extends: varlyn\ngear: { healers-kit: { remove: true } }').gear).not.toHaveProperty('healers-kit');
});

test('if_present passes over what is not there', () => {
  const change = 'rests: { breather: { if_present: true, length: 10m } }';
  expect(rulesIn(`extends: srd-2014\n${change}`).rests).toEqual(shipped('srd-2014').rests);
  expect(rulesIn(`extends: varlyn\n${change}`).rests.breather.length).toBe(10);
});

test('new over an entry that exists writes it afresh', () => {
  expect(long('{ new: true, length: 6h }')).toMatchObject({ length: 360, limit: 'none', sleep: false });
});

test('gear is changed under any spelling of its name, and a count of uses replaces a usage die', () => {
  const { gear } = rulesIn("extends: varlyn\ngear: { Healer's Kit: { uses: 3 } }");
  expect(gear['healers-kit']).toEqual({ uses: 3, price: 5, clause: 'V6' });
});

test("an ability replaces an inherited check's skill", () => {
  const { activities } = long('{ activities: { repair: { check: { ability: str } } } }', 'varlyn');
  expect(activities.repair.check).toEqual({ ability: 'str', dc: 10 });
});

test('words may be typed as people say them', () => {
  const rest = long('{ place: unsafe, benefits: { hit_points: No, hit_dice: Full } }', 'safe-haven');
  expect(rest).toMatchObject({
    place: 'anywhere',
    benefits: { hit_points: { amount: 'none' }, hit_dice: { amount: 'all' } },
  });
});

test('an overlay leaves behind the rules that it was written against, and the later of two wins', () => {
  const rules = shipped('srd-2024 + gritty-realism + epic-heroism');
  expect(rules).toMatchObject({
    edition: '2024',
    rests: { long: { length: 60, benefits: { hit_dice: { amount: 'all' } } } },
  });
});

test('a rule file may say where its schema is', () => {
  expect(rulesIn('$schema: rules.json\nextends: srd-2014').rests).toEqual(shipped('srd-2014').rests);
});

test('rules in place are named for the rules in place that they extend', () => {
  expect(shipped({ extends: { name: 'grim', extends: 'srd-2014' } }).name).toBe('grim + house rule');
  expect(shipped({ extends: { extends: 'srd-2014' } }).name).toBe('srd-2014 + house rule + house rule');
});

test('a parameter stands for a value, or for a part of a formula', () => {
  const text =
    'extends: srd-2014\nparameters: { dice: 2, hours: 6h }\nrests: { long: { length: $hours, benefits: { hit_dice: $dice + con } } }';
  expect(rulesIn(text).rests.long).toMatchObject({ length: 360, benefits: { hit_dice: { amount: '2+con' } } });
});

test.each([
  ['with its fence', '```yaml\nextends: srd-2014\nrests:\n  long: { length: 6h }\n```\n'],
  ['with no-break spaces', 'extends:\u00a0srd-2014\nrests:\n\u00a0\u00a0long: { length: 6h }\n'],
  ['with bare carriage returns', 'extends: srd-2014\rrests:\r  long: { length: 6h }\r'],
])('a recipe pasted %s reads the same', (_how, text) => {
  expect(rulesIn(text).rests.long.length).toBe(360);
});
