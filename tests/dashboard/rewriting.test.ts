import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { STUDIES } from '../../src/studies/studies.ts';
import { Entry } from '../../src/web/dashboard/text/entry.ts';
import { readForForms } from '../../src/web/dashboard/text/form-data.ts';
import { rewrite } from '../../src/web/dashboard/text/rewrite.ts';
import { questionIn } from '../../src/web/dashboard/text/study-question.ts';

const TEXT = `# The opening comment.
name: Mine # a name
rules: [srd-2014, varlyn]

party:
  # The first.
  - &tank { name: Ada, class: fighter, level: 5, unknown_to_forms: 1 }
  # The second.
  - { <<: *tank, name: Bo }
days:
  - night: &camp { time: 10h, place: safe } # by the fire
  - night: *camp
  - events:
      - pause: 1h # lunch
`;

const read = (text) => parse(text, { merge: true });

/** The text after a form has made a change through an entry. */
function after(act, text = TEXT) {
  let changed = text;
  act(
    new Entry(read(text), (change) => {
      changed = rewrite(changed, change);
    }),
  );
  return changed;
}

test('changing one value changes nothing else in the text', () => {
  expect(after((all) => all.at('name').set('Ours'))).toBe(TEXT.replace('Mine', 'Ours'));
  expect(after((all) => all.at('rules').items[1].set('srd-2024'))).toBe(TEXT.replace('varlyn', 'srd-2024'));
});

test('a short form grows into a map and shrinks back, with its comment', () => {
  const pause = (all) => all.at('days').items[2].at('events').items[0].at('pause');
  const grown = after((all) => pause(all).set({ time: '1h', place: 'town' }));
  expect(grown).toBe(TEXT.replace('pause: 1h', 'pause: { time: 1h, place: town }'));
  expect(after((all) => pause(all).set('1h'), grown)).toBe(TEXT);
});

test('a change to a copy leaves its anchor alone', () => {
  expect(after((all) => all.at('days').items[1].at('night').at('time').set('8h'))).toBe(
    TEXT.replace('*camp', '{ <<: *camp, time: 8h }'),
  );
  expect(after((all) => all.at('party').items[1].at('level').set(2))).toBe(
    TEXT.replace('name: Bo', 'name: Bo, level: 2'),
  );
});

test('a change to an anchor leaves its copies as they were, and still sharing', () => {
  const text = 'a: &camp { time: 10h } # first\nb: *camp # second\nc: *camp\n';
  expect(after((all) => all.at('a').at('time').set('8h'), text)).toBe(
    'a: { time: 8h } # first\nb: &camp { time: 10h } # second\nc: *camp\n',
  );
  expect(read(after((all) => all.at('party').items[0].at('level').set(6))).party.map(({ level }) => level)).toEqual([
    6, 5,
  ]);
});

test('a key that is inherited through << can be taken away', () => {
  const { party } = read(after((all) => all.at('party').items[1].at('level').set(undefined)));
  expect(party.map(({ level }) => level)).toEqual([5, undefined]);
  expect(party[1].class).toBe('fighter');
});

test('items move with their comments, and an anchor outlives the item that held it', () => {
  const swapped = after((all) => all.at('party').update((list) => list.toReversed()));
  expect(read(swapped).party).toEqual(read(TEXT).party.toReversed());
  expect(swapped).toMatch(/The second\.\n.*Bo.*\n.*The first\.\n.*Ada/);
  const shorter = after((all) => all.at('days').update((list) => list.slice(1)));
  expect(read(shorter).days[0]).toEqual({ night: { time: '10h', place: 'safe' } });
});

test('text that YAML would misread is quoted', () => {
  fc.assert(
    fc.property(fc.oneof(fc.string(), fc.constantFrom('max(1, con)', 'a: b', '# no', '007', '*x', '[ a ]')), (name) => {
      expect(read(after((all) => all.at('party').items[1].at('name').set(name))).party[1].name).toBe(name);
    }),
  );
});

test('any reordering, removal or copying of items gives just the data that was asked for', () => {
  const picks = (length) => fc.array(fc.nat(length - 1), { maxLength: 5 });
  fc.assert(
    fc.property(picks(2), picks(3), (party, days) => {
      const change = (data) => ({
        ...data,
        party: party.map((at) => data.party[at]),
        days: days.map((at) => data.days[at]),
      });
      expect(read(rewrite(TEXT, change))).toEqual(change(read(TEXT)));
    }),
  );
});

test('the forms leave alone a text that is long, or that its aliases make long', () => {
  expect(readForForms(`a: ${'x'.repeat(60_000)}`)).toEqual({ trouble: 'long' });
  expect(readForForms(`a: &a ${'x'.repeat(10_000)}\nb: [${Array(50).fill('*a')}]`)).toEqual({ trouble: 'long' });
});

test("a study's question is read from the command in its opening comment", () => {
  const text = '# How many?\n#   longrest solve scenarios/a.yaml --vary fights=1..8 --target "dead<5%"\nname: A\n';
  const forms = { solve: STUDIES.solve.form };
  expect(questionIn(text, forms)).toMatchObject({
    study: 'solve',
    given: { vary: ['fights=1..8'], target: ['dead<5%'] },
  });
  expect(questionIn('# longrest run a.yaml\nname: A\n', forms)).toBeUndefined();
});
