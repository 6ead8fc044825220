import { describe, expect, test } from 'vitest';
import { folderWith, warmLongrest } from '../support/command.ts';

describe('the rules command', () => {
  const HOUSE = 'extends: srd-2014\nparameters: { hours: 6h }\nrests: { long: { length: $hours } }';
  const SCENARIO = `rules: [varlyn, { name: quick, extends: srd-2014, rests: { short: { length: 10m } } }]
party: [{ class: fighter, level: 1 }]
days: [{ events: [] }]`;
  const FILES = {
    'house.yaml': HOUSE,
    'old/house.yaml': 'extends: srd-2014',
    'grit + grace.yaml': HOUSE,
    'old/ours + theirs/house.yaml': HOUSE,
    'week.yaml': SCENARIO,
  };
  const rules = (...words) => warmLongrest(['rules', ...words], folderWith(FILES));

  test.each([
    [[], /varlyn: .*Variants.*gritty-realism: /s],
    [['varlyn', '+', 'safe-haven'], /^varlyn \+ safe-haven.*needs a town/s],
    [['house.yaml'], /It takes 6 hours/],
    [['./grit + grace.yaml'], /^grit \+ grace\n.*It takes 6 hours/s],
    [['old/ours + theirs/house.yaml + safe-haven'], /^house \+ safe-haven\n.*It takes 6 hours.*needs a town/s],
    [['srd-2014', 'house.yaml', '--set', 'hours=7h'], /house: It takes 7 hours/],
    [['old/house.yaml', 'house.yaml'], /How house.yaml differs from old\/house.yaml/],
    [['week.yaml'], /^Varlyn house rules.*\nquick\n.*It takes 10 minutes/s],
    [['srd-2014', 'quick', '--in', 'week.yaml'], /quick: It takes 10 minutes/],
  ])('%j', async (words, output) => {
    expect(await rules(...words)).toMatchObject({ status: 0, stdout: expect.stringMatching(output) });
  });

  test('a file with a plus in its name is checked as one file', async () => {
    const { stdout } = await warmLongrest(['check', 'grit + grace.yaml'], folderWith(FILES));
    expect(stdout).toContain('grit + grace.yaml is fine');
  });

  test.each([
    [['varlin'], 'Did you mean "varlyn"?'],
    [['missing.yaml'], 'Cannot read missing.yaml'],
    [['varlyn', 'srd-2014', 'srd-2024'], 'two to compare'],
    [['--set', 'hours=7h'], 'Name one'],
    [['house.yaml', '--set', 'hour=7h'], 'Did you mean "hours"?'],
  ])('refuses %j', async (words, message) => {
    expect(await rules(...words)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
  });
});
