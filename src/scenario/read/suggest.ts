import { closest, distance } from 'fastest-levenshtein';

const MOST_TO_LIST = 14;

/** A sentence that names the likeliest choice, or all of them when they are few. Starts with a space, or is empty. */
export function suggest(typed: string, choices: readonly string[]): string {
  if (choices.length === 0) return '';
  const word = typed.toLowerCase().slice(0, 100);
  const plain = choices.map((choice) => choice.toLowerCase());
  const nearest = closest(word, plain);
  const overlaps = (choice: string) =>
    Math.min(word.length, choice.length) > 2 && (choice.includes(word) || word.includes(choice));
  const isNear = distance(word, nearest) <= Math.max(2, Math.floor(word.length / 3));
  const likely = choices[isNear ? plain.indexOf(nearest) : plain.findIndex(overlaps)];
  if (likely !== undefined) return ` Did you mean "${likely}"?`;
  return choices.length <= MOST_TO_LIST ? ` The choices are ${choices.join(', ')}.` : '';
}
