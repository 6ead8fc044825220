import { sumBy } from 'es-toolkit/math';
import { type Formula, FormulaError, hasDice } from './formula.ts';
import { parseFormula } from './parse.ts';

export type Scope = Readonly<Record<string, number>>;

/** A formula as it is stored: its text, or a number. */
export type FormulaText = string | number;

/** A value that steps up with level: each key is the first level at which its value holds. */
export type ByLevel<Value> = Value | { readonly by_level: Readonly<Record<string, Value>> };

export interface DiceSum {
  terms: { count: number; sides: number }[];
  bonus: number;
}

/** The value in force at a level, or undefined below the first step. */
export function atLevel<Value>(value: ByLevel<Value>, level: number): Value | undefined {
  if (typeof value !== 'object' || value === null || !('by_level' in value)) return value as Value;
  const reached = Object.keys(value.by_level).filter((step) => Number(step) <= level);
  return value.by_level[Math.max(...reached.map(Number))];
}

const parsed = (formula: Formula | FormulaText) => (typeof formula === 'object' ? formula : parseFormula(formula));

/** Works out a formula that has no dice. */
export function numberOf(formula: Formula | FormulaText, scope: Scope): number {
  const [numerator, denominator] = fractionOf(parsed(formula), scope);
  return Math.floor(numerator / denominator) + 0;
}

// Fractions stay exact until they are rounded: in floats, ceil(50 * (14 / 100)) is 8.
function fractionOf(formula: Formula, scope: Scope): [numerator: number, denominator: number] {
  if (formula.kind === 'number') return [formula.value, 1];
  if (formula.kind === 'name') {
    if (!Object.hasOwn(scope, formula.name)) throw new FormulaError(`"${formula.name}" has no value here.`);
    return [scope[formula.name] ?? 0, 1];
  }
  if (formula.kind === 'dice') throw new FormulaError('Dice cannot be rolled here. Write a number.');
  if ('of' in formula) {
    const [top, bottom] = fractionOf(formula.of, scope);
    return [formula.kind === 'up' ? Math.ceil(top / bottom) : Math.floor(top / bottom), 1];
  }
  const [a, b] = fractionOf(formula.left, scope);
  const [c, d] = fractionOf(formula.right, scope);
  switch (formula.kind) {
    case '+':
      return [a * d + c * b, b * d];
    case '-':
      return [a * d - c * b, b * d];
    case '*':
      return [a * c, b * d];
    case '/':
      return [a * d, b * c];
    case 'min':
      return [Math.min(a * d, c * b), b * d];
    case 'max':
      return [Math.max(a * d, c * b), b * d];
  }
}

/** Works a formula down to dice that are added or subtracted, and a bonus. */
export function diceSumOf(written: Formula | FormulaText, scope: Scope): DiceSum {
  const formula = parsed(written);
  if (!hasDice(formula)) return { terms: [], bonus: numberOf(formula, scope) };
  if (formula.kind === 'dice') {
    const [count = 0, sides = 0] = [formula.count, formula.sides].map((part) => Math.max(0, numberOf(part, scope)));
    return { terms: [{ count, sides }], bonus: 0 };
  }
  if (formula.kind !== '+' && formula.kind !== '-') {
    throw new FormulaError('Here dice can only be added and subtracted, as in 2d6+1d4+3.');
  }
  const sign = formula.kind === '+' ? 1 : -1;
  const left = diceSumOf(formula.left, scope);
  const right = diceSumOf(formula.right, scope);
  return {
    terms: [...left.terms, ...right.terms.map(({ count, sides }) => ({ count: sign * count, sides }))],
    bonus: left.bonus + sign * right.bonus,
  };
}

export function highestOf({ terms, bonus }: DiceSum): number {
  return terms.reduce((sum, { count, sides }) => sum + (count > 0 ? count * sides : count), bonus);
}

/** The mean roll, without the bonus. */
export function meanOfDice({ terms }: DiceSum): number {
  return sumBy(terms, ({ count, sides }) => (count * (sides + 1)) / 2);
}
