import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { diceSumOf, numberOf } from '../../src/formula/evaluate.ts';
import { FormulaError } from '../../src/formula/formula.ts';
import { describeDuration } from '../../src/game/time.ts';
import { ValueError } from '../../src/scenario/read/problem.ts';
import { CHARACTER_NAMES, inOneSpelling, readFormula } from '../../src/scenario/schema/formula-fields.ts';
import { parseChance } from '../../src/scenario/values/chance.ts';
import { parseCount } from '../../src/scenario/values/count.ts';
import { parseDuration } from '../../src/scenario/values/duration.ts';

const SCOPE = { level: 5, proficiency: 3, str: 3, dex: 2, con: -1, int: 0, wis: 1, cha: 4 };
const textOf = (...pieces) =>
  fc.oneof(
    fc.string({ unit: 'grapheme' }),
    fc.array(fc.constantFrom(...pieces), { maxLength: 12 }).map((parts) => parts.join('')),
  );

function givesResultOrClearError(texts, read, isResult) {
  const property = fc.property(texts, (text) => {
    try {
      return isResult(read(text));
    } catch (error) {
      return (error instanceof ValueError || error instanceof FormulaError) && error.message.length > 10;
    }
  });
  fc.assert(property, { numRuns: 5000 });
}

describe('lengths of time', () => {
  test.each([
    ['1h', 60],
    ['1 hour', 60],
    ['60 min', 60],
    ['1h30', 90],
    ['1 H 30 M', 90],
    ['1.5h', 90],
    ['1 hour and 30 minutes', 90],
    ['2 days, 3 hrs', 3060],
    ['1 week', 10_080],
    ['0', 0],
  ])('%s', (text, minutes) => expect(parseDuration(text)).toBe(minutes));

  test.each([
    [8, /no unit.*8h/],
    ['1:30', /Cannot read/],
    ['30m 1h', /Cannot read/],
    ['-1h', /Cannot read/],
    ['0.01h', /whole number/],
    ['99999d', /limit/],
  ])('%s is refused', (text, message) => expect(() => parseDuration(text)).toThrow(message));

  test('words read back as the same length', () => {
    fc.assert(fc.property(fc.nat(1e6), (minutes) => parseDuration(describeDuration(minutes)) === minutes));
  });

  test('any text gives minutes or a clear error', () => {
    givesResultOrClearError(
      textOf('1', '30', '9e9', '.', 'h', 'm', 'days', ' ', ',', '-', 'and'),
      parseDuration,
      (minutes) => Number.isInteger(minutes) && minutes >= 0,
    );
  });
});

describe('chances and counts', () => {
  test.each(['25%', '25 %', 0.25, '1/4', '1 in 4', '25,0 %'])('%s is a quarter', (text) =>
    expect(parseChance(text)).toBe(0.25),
  );
  test.each([
    [25, /Write 25%/],
    ['120%', /more than 100%/],
    ['0/0', /./],
    ['often', /Cannot read/],
  ])('a chance of %s is refused', (text, message) => expect(() => parseChance(text)).toThrow(message));
  test.each([100_000, '1e5', '100k', '100 K', '0.1M', '100,000', '100_000'])('%s trials', (text) =>
    expect(parseCount(text)).toBe(100_000),
  );
  test.each(['100.000', '1.5', 'many', '-5'])('%s trials is refused', (text) =>
    expect(() => parseCount(text)).toThrow(ValueError),
  );

  test('any text gives a value or a clear error', () => {
    const texts = textOf('0', '1', '25', '.', ',', '%', '/', ' in ', 'k', 'M', 'e', '-', ' ');
    givesResultOrClearError(texts, parseChance, (share) => share >= 0 && share <= 1);
    givesResultOrClearError(texts, parseCount, Number.isInteger);
  });
});

describe('formulas', () => {
  test.each([
    ['2D6 + 3', [[2, 6]], 3],
    ['d8', [[1, 8]], 0],
    ['2 d 6−1', [[2, 6]], -1],
    ['(level)d6 + con', [[5, 6]], -1],
    [
      '-1d4 + d6',
      [
        [-1, 4],
        [1, 6],
      ],
      0,
    ],
    ['(up(level / 2))d6', [[3, 6]], 0],
    ['1d8+dex', [[1, 8]], 2],
  ])('%s', (text, terms, bonus) => {
    const sum = { terms: terms.map(([count, sides]) => ({ count, sides })), bonus };
    expect(diceSumOf(text, SCOPE)).toEqual(sum);
    expect(diceSumOf(inOneSpelling(text), SCOPE)).toEqual(sum);
  });

  test.each([
    ['up(50 * (14 / 100))', 7],
    ['down(level / 2) + up(level / 2)', 5],
    ['max(1, con)', 1],
    ['floor(con / 2)', -1],
    ['down(1/3 + 2/3)', 1],
  ])('%s is worked in whole numbers', (text, value) => expect(numberOf(text, SCOPE)).toBe(value));

  test.each([
    ['level / 2', /how it rounds/],
    ['999999999d6', /limit|at most/],
    ['1001d6', /at most 1000 dice/],
    ['1d0', /sides/],
    ['down(1 / 0)', /Divide by/],
    ['down(1 / con)', /Divide by/],
    ['0.5 * level', /whole numbers/],
    ['levle', /Did you mean "level"/],
    ['max(1', /comma/],
    ['2d6 3', /Cannot read/],
    ['process.exit(1)', /Cannot read/],
    ['constructor', /cannot use/],
    ['(1d4)d6', /fixed/],
    ['2 ** 3', /Cannot read/],
  ])('%s is refused', (text, message) => expect(() => readFormula(text, CHARACTER_NAMES)).toThrow(message));

  test('any text gives bounded dice or a clear error', () => {
    const texts = textOf(
      '1',
      '6',
      '999',
      '0',
      'd',
      'D',
      '+',
      '-',
      '*',
      '/',
      '(',
      ')',
      ',',
      ' ',
      '.',
      'level',
      'con',
      'up(',
      'max(',
      'e',
    );
    const read = (text) => {
      readFormula(text, CHARACTER_NAMES);
      return diceSumOf(inOneSpelling(text), SCOPE);
    };
    givesResultOrClearError(
      texts,
      read,
      ({ terms, bonus }) =>
        Number.isInteger(bonus) && terms.every(({ count, sides }) => Math.abs(count) <= 1000 && sides <= 1000),
    );
  });
});
