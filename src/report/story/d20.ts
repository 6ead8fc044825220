import { withArticle } from '../../game/names.ts';
import type { EntryOf } from './scenes.ts';
import { type Deed, deed } from './sentences.ts';

/** Such as "d20 = 13, total 18, DC 10". With advantage or disadvantage, both faces are given. `bonus` is a die added. */
export function rollOf(
  { faces, total, dc }: Pick<EntryOf<'test'>, 'faces' | 'total' | 'dc'>,
  bonus = '',
  against = 'DC',
): string {
  const sum = faces.length === 1 && faces[0] === total ? '' : `, total ${total}`;
  return `d20 = ${faces.join(' and ')}${bonus && `, ${bonus}`}${sum}, ${against} ${dc}`;
}

export function tellTest(test: EntryOf<'test'>, bonus = ''): Deed {
  return deed(test.who, `${test.passed ? 'pass' : 'fail'} ${withArticle(test.purpose)} (${rollOf(test, bonus)})`);
}
