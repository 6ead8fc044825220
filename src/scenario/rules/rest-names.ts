import type { Spot } from '../read/spot.ts';
import { suggest } from '../read/suggest.ts';
import type { Rest } from '../schema/rest.ts';
import type { Rules } from '../schema/rule-set.ts';
import { idOf } from '../values/id.ts';

/** The key of the rest that a field names, however it was typed. */
export function restNamed(rests: Rules['rests'], name: string | undefined): string | undefined {
  return name === undefined ? undefined : Object.keys(rests).find((key) => idOf(key) === idOf(name));
}

/** Checks that every rest that is named exists, and that no rest includes itself. */
export function checkRestNames({ rests }: Rules, spot: Spot): void {
  const keys = Object.keys(rests);
  if (keys.length === 0) {
    spot
      .at('rests')
      .reportOnce('This rule set has no rests. Add "extends: srd-2014" to start from one, or list them under "rests".');
  }
  for (const [key, rest] of Object.entries(rests)) {
    const here = spot.at('rests', key);
    const check = (name: string | undefined, where: Spot) => {
      if (name === undefined || name === 'none' || restNamed(rests, name) !== undefined) return;
      where.reportOnce(`There is no rest "${name}".${suggest(name, keys)}`);
    };
    if (restNamed(rests, key) !== key) here.report(`The rest "${key}" is given twice.`);
    check(rest.includes?.rest, here.at('includes'));
    check(rest.interruption.counts_as, here.at('interruption', 'counts_as'));
    check(rest.limit === 'none' ? undefined : rest.limit.between?.rest, here.at('limit', 'between', 'rest'));
    if (includesItself(rests, rest))
      here.at('includes').report(`The rest "${key}" includes itself, so it would heal without end.`);
  }
}

function includesItself(rests: Rules['rests'], start: Rest): boolean {
  const seen = new Set<Rest>();
  for (let rest: Rest | undefined = start; rest; rest = rests[restNamed(rests, rest.includes?.rest) ?? '']) {
    if (seen.has(rest)) return rest === start;
    seen.add(rest);
  }
  return false;
}
