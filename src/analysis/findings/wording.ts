/** By decimal places. Making one takes far longer than using it, and a chart words thousands of figures. */
const FORMATS: Intl.NumberFormat[] = [];

/** A share from 0 to 1. It is never rounded to 0% or 100% unless it is exactly that. */
export function percent(share: number, digits = 0): string {
  const nearest = Math.min(share, 1 - share);
  if (nearest <= 0) return `${Math.round(100 * share)}%`;
  if (nearest < 0.00005) return share < 0.5 ? 'under 0.01%' : 'over 99.99%';
  const needed = nearest < 0.00095 ? 2 : nearest < 0.0095 || share < 0.095 ? 1 : 0;
  return `${(100 * share).toFixed(Math.max(digits, needed))}%`;
}

/**
 * A share as far as it is known. Another table moves it by whole points, so only a small chance gets a decimal. It is
 * never rounded to none or all.
 */
export function roughly(share: number): string {
  if (share <= 0 || share >= 1) return `${Math.round(100 * share)}%`;
  if (share < 0.0005 || share >= 0.995) return share < 0.5 ? 'under 0.1%' : 'over 99%';
  return `${Number((100 * share).toFixed(share < 0.0295 ? 1 : 0))}%`;
}

/** A mean to about three digits, such as 0.25, 3.1 or 1,204. */
export function figure(value: number): string {
  const size = Math.abs(value);
  const digits = size < 1 ? 2 : size < 100 ? 1 : 0;
  FORMATS[digits] ??= new Intl.NumberFormat('en', { maximumFractionDigits: digits });
  return FORMATS[digits].format(value);
}

/** Such as "1 night" or "2.5 nights". */
export function counted(count: number, one: string, many = `${one}s`): string {
  const text = figure(count);
  return `${text} ${text === '1' ? one : many}`;
}

/** An interval of shares in percent, with enough digits to tell its ends apart, such as "30.8% to 31.2%". */
export function span(low: number, high: number, unit = '%'): string {
  const digits = high - low < 0.002 ? 2 : 1;
  const scale = 10 ** digits;
  // Rounding outward keeps it from looking tighter than it is.
  const from = Math.floor(100 * scale * low + 1e-6) / scale;
  const to = Math.ceil(100 * scale * high - 1e-6) / scale;
  return `${from.toFixed(digits)}${unit === '%' ? unit : ''} to ${Math.abs(to) === 0 ? (0).toFixed(digits) : to.toFixed(digits)}${unit}`;
}

/** How often something happens, such as "one time in 5", "every time" or "63% of the time". */
export function howOften(chance: number): string {
  if (chance >= 1) return 'every time';
  const oneIn = Math.round(1 / chance);
  const isNear = oneIn > 1 && oneIn <= 100 && Math.abs(oneIn * chance - 1) <= 0.05;
  return isNear ? `one time in ${oneIn}` : `${roughly(chance)} of the time`;
}

/** Such as "it rests, and it fights": clauses, unlike names, have a comma before the last. */
export function inClauses(clauses: readonly string[]): string {
  return clauses.map((clause, at) => (at > 0 && at === clauses.length - 1 ? `and ${clause}` : clause)).join(', ');
}

/** Joins the sentences that apply. */
export function sentences(...each: (string | false | undefined)[]): string {
  return each.filter(Boolean).join(' ');
}
