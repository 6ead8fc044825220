import jsep from 'jsep';
import { type Formula, FormulaError } from './formula.ts';

export const LONGEST_FORMULA = 200;

const ROUNDINGS = new Map<string, 'up' | 'down'>([
  ['up', 'up'],
  ['ceil', 'up'],
  ['down', 'down'],
  ['floor', 'down'],
]);

/** jsep has no dice, so `d` is handed to it as the power operator, which binds as tightly. */
const DICE = '**';

const number = (value: number): Formula => ({ kind: 'number', value });

const MOST_REMEMBERED = 5000;
/** A study compiles the same few formulas for thousands of arms. */
const remembered = new Map<string | number, Formula>();

export function parseFormula(written: string | number): Formula {
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  const formula = remembered.get(written) ?? parseAfresh(written);
  remembered.set(written, formula);
  return formula;
}

function parseAfresh(written: string | number): Formula {
  const text = String(written).normalize('NFKC').toLowerCase().replace(/[−–]/g, '-').replaceAll('×', '*').trim();
  if (text.length > LONGEST_FORMULA) throw new FormulaError(`A formula may be ${LONGEST_FORMULA} characters long.`);
  const unreadable = () => new FormulaError(`Cannot read "${text}". Write a number, dice or a sum, such as 2d6+3.`);
  if (text.split('(').length !== text.split(')').length) {
    throw new FormulaError(
      `"${text}" has an unmatched bracket. Inside { } or [ ], YAML splits a formula at its comma: put it in quotes.`,
    );
  }
  if (/[^a-z0-9_+\-*/().,\s]/.test(text) || text.includes(DICE)) throw unreadable();
  const marked = text
    .replace(/(?<=(?:(?<![a-z_]\d*)\d|\)))\s*d\s*(?=[\d(])/g, DICE)
    .replace(/(?<![\w)])d(?=[\d(])/g, `1${DICE}`);
  let tree: jsep.Expression;
  try {
    tree = jsep(marked);
  } catch {
    throw unreadable();
  }
  return convert(tree as jsep.CoreExpression, unreadable);
}

function convert(node: jsep.CoreExpression, unreadable: () => FormulaError): Formula {
  const part = (child: jsep.Expression) => convert(child as jsep.CoreExpression, unreadable);
  const negative = (right: Formula): Formula => ({ kind: '-', left: number(0), right });
  switch (node.type) {
    case 'Literal':
      if (typeof node.value !== 'number' || !Number.isFinite(node.value)) throw unreadable();
      if (!Number.isInteger(node.value)) {
        throw new FormulaError(`Use whole numbers, not ${node.raw}. Write a fraction as a division: down(level / 2).`);
      }
      return number(node.value);
    case 'Identifier':
      return { kind: 'name', name: node.name };
    case 'UnaryExpression':
      return node.operator === '-' ? negative(part(node.argument)) : part(node.argument);
    case 'BinaryExpression': {
      const { operator, left } = node as jsep.BinaryExpression;
      const right = part(node.right);
      if (operator === '+' || operator === '-' || operator === '*' || operator === '/') {
        return { kind: operator, left: part(left), right };
      }
      // In -1d4 the sign belongs to the roll, though jsep binds it to the count.
      const signed = left as jsep.CoreExpression;
      return signed.type === 'UnaryExpression' && signed.operator === '-'
        ? negative({ kind: 'dice', count: part(signed.argument), sides: right })
        : { kind: 'dice', count: part(left), sides: right };
    }
    case 'CallExpression':
      if (node.callee.type !== 'Identifier') throw unreadable();
      return call(String(node.callee.name), node.arguments.map(part));
    default:
      throw unreadable();
  }
}

function call(name: string, [first, ...others]: Formula[]): Formula {
  const rounding = ROUNDINGS.get(name);
  if (rounding) {
    if (!first || others.length > 0) throw new FormulaError(`${name}( ) takes one value, as in ${name}(level / 2).`);
    return { kind: rounding, of: first };
  }
  if (name !== 'min' && name !== 'max') {
    throw new FormulaError(`There is no ${name}( ). A formula may use up( ), down( ), min( ) and max( ).`);
  }
  if (!first || others.length === 0) throw new FormulaError(`${name}( ) takes two values, as in ${name}(1, con).`);
  return others.reduce((left, right) => ({ kind: name, left, right }), first);
}
