import { Roll } from '../dice/roll.ts';
import { diceSumOf, type FormulaText, type Scope } from '../formula/evaluate.ts';
import { byAbility, modifierOf } from '../scenario/abilities.ts';
import type { Character } from '../scenario/scenario.ts';

/** What a formula's names stand for, for one character. */
export function scopeOf({ level, proficiency, abilities }: Character): Scope {
  return { level, proficiency, ...byAbility((ability) => modifierOf(abilities[ability])) };
}

export function rollOf(formula: FormulaText, scope: Scope): Roll {
  const { terms, bonus } = diceSumOf(formula, scope);
  return new Roll(terms, bonus);
}
