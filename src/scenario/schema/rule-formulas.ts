// The formulas and conditions of a rule file, which can name what changes in play.
import * as z from 'zod';
import type { NameRules } from '../../formula/check.ts';
import { checkFormula } from '../../formula/check.ts';
import { formulasIn, parseCondition } from '../../formula/condition.ts';
import type { FormulaText } from '../../formula/evaluate.ts';
import { type Formula, FormulaError, hasDice, namesIn } from '../../formula/formula.ts';
import { parseFormula } from '../../formula/parse.ts';
import { type NamedFact, OF_A_HIT_DIE } from '../../mechanics/facts.ts';
import { LIMITS } from '../limits.ts';
import { typed } from './fields.ts';
import { CHARACTER_NAMES, inOneSpelling } from './formula-fields.ts';

const TRACK = { most: LIMITS.trackLevels, varies: true };

export function namesOf(facts: Record<string, NamedFact>): NameRules {
  const rules = Object.entries(facts).map(([name, { fact, most }]) => [
    name,
    { most, varies: fact !== undefined || name.endsWith('_score'), positive: name === 'class_level' },
  ]);
  return { ...CHARACTER_NAMES, ...Object.fromEntries(rules) };
}

/** Any other name is taken for a track's here. rules/formula-names.ts refuses those that are not. */
function check(formula: Formula, names: NameRules): void {
  checkFormula(formula, { ...Object.fromEntries(namesIn(formula).map((name) => [name, TRACK])), ...names });
}

export function readRuleFormula(written: FormulaText, names: NameRules): FormulaText {
  check(parseFormula(written), names);
  return inOneSpelling(written);
}

/** What a spent hit die heals. */
export const healsField = typed('a formula, such as roll + con', (written) => {
  if (hasDice(parseFormula(written)))
    throw new FormulaError('The die is already rolled: call it "roll", as in 2 * roll + con.');
  return readRuleFormula(written, namesOf(OF_A_HIT_DIE));
})
  .optional()
  .meta({
    title: 'A die heals',
    description: 'What a spent die heals: a formula over its "roll" and its size, "hit_die". Default: roll + con.',
  });

/** A condition, or a list of which all must hold. Read it with `conditionsOf`. */
export function conditionField(facts: Record<string, NamedFact>) {
  const names = namesOf(facts);
  const one = typed('a condition, such as bloodied or hp < 10', (written) => {
    const condition = parseCondition(String(written));
    for (const formula of formulasIn(condition)) check(formula, names);
    if (condition.flat().some(({ left, sign, right }) => sign.match(/^!?=/) && (hasDice(left) || hasDice(right))))
      throw new FormulaError('Compare dice with <, <=, >= or >, as in 1d6 >= 6.');
    return String(written).toLowerCase().replace(/\s+/g, ' ').trim();
  });
  return z.union([one, z.array(one).max(10)]);
}
