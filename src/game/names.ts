/** The form in which names are compared: `Healer's Kit`, `healers_kit` and `healers-kit` all give the last. */
export function idOf(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/['’‘`´]/g, '')
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, '-')
    .replace(/^-|-$/g, '');
}

/** For a key: a name with no letter or digit, whose id would be empty, stands for itself. */
export const idOrName = (name: string): string => idOf(name) || name;

/** An id as words: `adult-red-dragon` gives `adult red dragon`. */
export function wordsOf(id: string): string {
  return id.replace(/[-_]+/g, ' ').trim();
}

export function capitalize(text: string): string {
  return text.replace(/^./u, (first) => first.toUpperCase());
}

/** Such as "a long rest", "an extended rest" or "an 8-hour rest". */
export function withArticle(noun: string): string {
  return /^(a|an|the) /i.test(noun) ? noun : `${/^([aeiou8]|1[18](?!\d))/i.test(noun) ? 'an' : 'a'} ${noun}`;
}

const LISTS: Partial<Record<Intl.ListFormatType, Intl.ListFormat>> = {};

function inList(names: readonly string[], type: Intl.ListFormatType): string {
  // British lists have no comma before their last word. A format is slow to make, so it waits until it is needed.
  LISTS[type] ??= new Intl.ListFormat('en-GB', { type });
  return LISTS[type].format(names);
}

/** Such as "a, b and c". Past `most` names, the rest are only counted. */
export function listed(names: readonly string[], most = Number.POSITIVE_INFINITY): string {
  const shown = names.length > most ? [...names.slice(0, most - 1), `${names.length - most + 1} more`] : names;
  return inList(shown, 'conjunction');
}

/** Such as "a, b or c". */
export function either(choices: readonly string[]): string {
  return inList(choices, 'disjunction');
}
