import { sumBy } from 'es-toolkit/math';
import * as z from 'zod';
import { checkFormula, type NameRules } from '../../formula/check.ts';
import { diceSumOf, type FormulaText, numberOf } from '../../formula/evaluate.ts';
import { type Formula, FormulaError, hasDice, namesIn } from '../../formula/formula.ts';
import { parseFormula } from '../../formula/parse.ts';
import { byAbility } from '../../game/abilities.ts';
import { LIMITS } from '../limits.ts';
import { suggest } from '../read/suggest.ts';
import { typed } from './fields.ts';

/** What any formula over a character may name. An ability stands for its modifier. */
export const CHARACTER_NAMES: NameRules = {
  /** The character's level. */
  level: { most: 40, positive: true },
  /** The proficiency bonus. */
  proficiency: { most: 9, positive: true },
  ...byAbility(() => ({ most: 10 })),
};

export function readFormula(written: FormulaText, names: NameRules): Formula {
  const formula = parseFormula(written);
  const unknown = namesIn(formula).find((name) => !Object.hasOwn(names, name));
  if (unknown !== undefined) {
    const hint = suggest(unknown, Object.keys(names)) || ' Write a number or dice, such as 2d6+3.';
    throw new FormulaError(`A formula here cannot use "${unknown}".${hint}`);
  }
  checkFormula(formula, names);
  return formula;
}

/** Formulas are stored as text, in one spelling, so that `2D6 + 3` and `2d6+3` resolve alike. */
export function inOneSpelling(written: FormulaText): FormulaText {
  const text = String(written).normalize('NFKC').toLowerCase().replace(/\s+/g, '');
  return /^[+-]?\d+$/.test(text) ? Number(text) : text.replace(/(?<![\w)])d(?=\d)/g, '1d');
}

/** Dice and numbers that are added and subtracted. Read it with `diceSumOf`. */
export function diceField(names: NameRules = CHARACTER_NAMES) {
  return typed('dice or a number, such as 2d6+3', (written) => {
    diceSumOf(readFormula(written, names), Object.fromEntries(Object.keys(names).map((name) => [name, 1])));
    return inOneSpelling(written);
  });
}

/** A formula with no dice. Read it with `numberOf`. */
export function numberField(names: NameRules = CHARACTER_NAMES) {
  return typed('a number or a formula', (written) => {
    if (hasDice(readFormula(written, names))) throw new FormulaError('Dice cannot be rolled here. Write a number.');
    return inOneSpelling(written);
  });
}

/** A number that may be worked out from parameters, as in `up($fights / 2)` or `$days - 1`. */
export function worked<Figure extends z.ZodType>(figure: Figure) {
  return z.preprocess((written, context) => {
    if (typeof written !== 'string' || !/[(*/]| [+-] /.test(written)) return written;
    try {
      return numberOf(readFormula(written, {}), {});
    } catch (error) {
      if (!(error instanceof FormulaError)) throw error;
      context.addIssue({ code: 'custom', message: error.message });
      return z.NEVER;
    }
  }, figure);
}

/** Dice that name nothing, as a monster's do. */
export const plainDice = diceField({});

/** Dice that say how many times. Anything without dice is of the wrong kind here, and left to a plain count's schema. */
export const rolledCount = z.preprocess(
  (written) => (typeof written === 'string' && /(?<![a-z])d\s*\d/i.test(written) ? written : null),
  typed('dice such as 1d4', (written) => {
    const { terms } = diceSumOf(readFormula(written, {}), {});
    if (sumBy(terms, ({ count, sides }) => Math.abs(count) * sides) <= LIMITS.pipsInARepeat)
      return inOneSpelling(written);
    const most = LIMITS.pipsInARepeat.toLocaleString('en');
    throw new FormulaError(`These dice can show more than ${most}, which is the limit for a "repeat".`);
  }),
);
