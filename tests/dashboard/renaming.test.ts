import { expect, test } from 'vitest';
import { loadScenario } from '../../src/scenario/load.ts';
import { withTactics } from '../../src/web/dashboard/text/advice.ts';
import { withoutParameter } from '../../src/web/dashboard/text/parameters.ts';
import { renamed, withAimsKept } from '../../src/web/dashboard/text/renaming.ts';
import { rewrite } from '../../src/web/dashboard/text/rewrite.ts';

const TEXT = `# longrest sweep FILE --vary hurt=1,2 --outcome Ada.hp --rules srd-2014,ours
about: It costs $hurt to say so.
rules:
    - srd-2014
    - { name: ours, extends: { extends: varlyn, parameters: { hurt: 1 } } } # the variant
parameters: { hurt: 2, hurts: 3, victim: Ada }
policy: { pacing: hoard, keep_watch: true } # for all
policies:
    bold: { pacing: spend_all } # first
    wary: # second
party:
    - { name: Ada, class: fighter, level: 5 } # the tank
    - { class: wizard, level: 5 }
    - { class: wizard, level: 3 }
days:
    - events:
          - &trap { damage: { amount: $hurt + $hurts, to: Ada } }
          - *trap
          - heal: { amount: "\${hurt}d4", to: $victim }
          - damage: { amount: 1, to: Wizard 2 }
          - check: { skill: survival, dc: 10, by: Ada, fail: [damage: 1] }
`;

const load = (text) => loadScenario({ name: 'test', text });

test('a new name takes the place of the old wherever that is meant, and nothing else changes', () => {
  expect(renamed(TEXT, { character: 0 }, ' Zoë ')).toBe(TEXT.replaceAll('Ada', 'Zoë'));
  expect(renamed(TEXT, { ruleSet: 1 }, 'house')).toBe(TEXT.replaceAll('ours', 'house'));
  expect(renamed(TEXT, { policy: 'bold' }, 'zealous')).toBe(TEXT.replace('bold', 'zealous'));
  expect(renamed(TEXT, { parameter: 'hurt' }, 'harm')).toBe(TEXT.replace(/(?<!costs \$)hurt\b/g, 'harm'));
  expect(renamed(TEXT, { character: 0 }, 'Old Ada')).toContain('--outcome "Old Ada.hp" --rules');
});

test('events follow a character who goes by their class, and one whose number moves up', () => {
  expect(renamed(TEXT, { character: 1 }, 'Bo')).toBe(
    TEXT.replace('{ class: wizard', '{ name: Bo, class: wizard').replace('Wizard 2', 'Wizard'),
  );
  const unnamed = renamed(TEXT, { character: 0 }, '');
  expect(load(unnamed).party[0].name).toBe('Fighter');
  expect(renamed(unnamed, { character: 0 }, 'Ada')).toBe(TEXT);
});

test('events stay aimed at whom they were, whatever becomes of the party', () => {
  const after = (alter, text = TEXT) =>
    rewrite(text, (data) => withAimsKept(data, { ...data, party: alter(data.party) }));
  const levelHit = (text) => {
    const aim = /amount: 1, to: (.*) \}/.exec(text)[1];
    return load(text).party.find(({ name }) => name === aim).level;
  };
  const changes = [
    (party) => party.toSpliced(1, 1),
    (party) => party.toReversed(),
    (party) => party.toSpliced(2, 0, { ...party[1] }),
    (party) => party.with(1, { ...party[1], class: 'bard' }),
    (party) => party.with(2, { ...party[2], class: 'bard' }),
  ];
  expect(changes.map((alter) => levelHit(after(alter)))).toEqual([3, 3, 3, 3, 3]);
  const atFirst = TEXT.replace('Wizard 2', 'Wizard');
  expect(() => load(after(changes[0], atFirst))).toThrow('"Wizard"');
});

test.for([
  [{ character: 0 }, 'wizard', 'Another character'],
  [{ character: 0 }, 'each', 'a meaning of its own'],
  [{ policy: 'bold' }, 'wary', 'Another way of playing'],
  [{ policy: 'bold' }, ' ', 'needs a name'],
  [{ ruleSet: 1 }, 'srd-2014', 'Another rule set'],
  [{ ruleSet: 1 }, '', 'needs a name'],
  [{ parameter: 'hurt' }, 'hurts', 'Another parameter'],
  [{ parameter: 'hurt' }, '', 'letters, digits'],
])('%j cannot be called "%s"', ([named, name, why]) => {
  expect(() => renamed(TEXT, named, name)).toThrow(why);
});

test('a parameter that is removed leaves its value wherever it stood', () => {
  expect(rewrite(TEXT, (data) => withoutParameter(data, 'hurts'))).toBe(
    TEXT.replace(' hurts: 3,', '').replace('$hurts', '3'),
  );
});

test('tactics that are adopted are played as they were found, and every other way of playing as before', () => {
  const lone = TEXT.replace(/policies:.*second\n/s, '');
  for (const text of [TEXT, lone]) {
    for (const best of [{ pacing: 'ration', keep_watch: true }, { pacing: 'hoard' }]) {
      const adopt = (data) => withTactics(data, 'Best under ours', best);
      const changed = rewrite(text, adopt);
      expect(load(changed).policies).toEqual([...load(text).policies, { name: 'Best under ours', policy: best }]);
      expect(changed.match(/# .*/g)).toEqual(text.match(/# .*/g));
      expect(rewrite(changed, adopt)).toBe(changed);
    }
  }
});
