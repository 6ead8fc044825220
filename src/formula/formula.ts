/** A parsed formula such as `3 + con`, `(level)d6` or `up(maximum / 2)`. */
export type Formula =
  | { readonly kind: 'number'; readonly value: number }
  | { readonly kind: 'name'; readonly name: string }
  | { readonly kind: 'dice'; readonly count: Formula; readonly sides: Formula }
  | { readonly kind: 'up' | 'down'; readonly of: Formula }
  | { readonly kind: '+' | '-' | '*' | '/' | 'min' | 'max'; readonly left: Formula; readonly right: Formula };

/** A formula that cannot be read or used. The message is fit to show its author. */
export class FormulaError extends Error {}

export function operandsOf(formula: Formula): Formula[] {
  if (formula.kind === 'number' || formula.kind === 'name') return [];
  if (formula.kind === 'dice') return [formula.count, formula.sides];
  return 'of' in formula ? [formula.of] : [formula.left, formula.right];
}

export function namesIn(formula: Formula): string[] {
  return formula.kind === 'name' ? [formula.name] : operandsOf(formula).flatMap(namesIn);
}

export function hasDice(formula: Formula): boolean {
  return formula.kind === 'dice' || operandsOf(formula).some(hasDice);
}
