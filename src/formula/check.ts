import { numberOf } from './evaluate.ts';
import { type Formula, FormulaError, hasDice, namesIn, operandsOf } from './formula.ts';

export const MOST_DICE = 1000;
export const MOST_SIDES = 1000;
const LARGEST_AMOUNT = 1_000_000;

/** What a name may stand for in some field. */
export interface NameRule {
  /** The largest size, positive or negative, that it can have. */
  readonly most: number;
  /** It changes during play, so it cannot count dice. */
  readonly varies?: boolean;
  /** It is always 1 or more, so it may divide. */
  readonly positive?: boolean;
}

export type NameRules = Readonly<Record<string, NameRule>>;

/** Throws unless the formula gives a bounded whole number for every character. All its names must be in `names`. */
export function checkFormula(formula: Formula, names: NameRules): void {
  checkRounding(formula);
  largest(formula, names);
}

function checkRounding(formula: Formula): void {
  if (formula.kind === '/') {
    throw new FormulaError('A division must say how it rounds. Put it inside up( ) or down( ), as in down(level / 2).');
  }
  if (formula.kind === 'up' || formula.kind === 'down') diceIn(formula).forEach(checkRounding);
  else operandsOf(formula).forEach(checkRounding);
}

function diceIn(formula: Formula): Formula[] {
  return formula.kind === 'dice' ? [formula] : operandsOf(formula).flatMap(diceIn);
}

function largest(formula: Formula, names: NameRules): number {
  const [first = 0, second = 0] = operandsOf(formula).map((part) => largest(part, names));
  const size = sizeOf(formula, first, second, names);
  if (size > LARGEST_AMOUNT) {
    throw new FormulaError(`This could come to more than ${LARGEST_AMOUNT.toLocaleString('en')}, which is the limit.`);
  }
  return size;
}

function sizeOf(formula: Formula, first: number, second: number, names: NameRules): number {
  switch (formula.kind) {
    case 'number':
      return Math.abs(formula.value);
    case 'name':
      return names[formula.name]?.most ?? 0;
    case 'dice':
      if (operandsOf(formula).some(hasDice) || namesIn(formula).some((name) => names[name]?.varies)) {
        throw new FormulaError('The number and size of dice must be fixed for a character, as in (level)d6.');
      }
      if (first > MOST_DICE) throw new FormulaError(`A roll may have at most ${MOST_DICE} dice.`);
      if (second > MOST_SIDES || second === 0) throw new FormulaError(`A die has 1 to ${MOST_SIDES} sides.`);
      return first * second;
    case '/': {
      const { right } = formula;
      const divisor = namesIn(right).length === 0 && !hasDice(right) ? numberOf(right, {}) : 0;
      if (divisor > 0) return Math.ceil(first / divisor);
      if (right.kind === 'name' && names[right.name]?.positive) return first;
      throw new FormulaError('Divide by a whole number above 0, by level or by proficiency.');
    }
    case '*':
      return first * second;
    case '+':
    case '-':
      return first + second;
    default:
      return Math.max(first, second);
  }
}
