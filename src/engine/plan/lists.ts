// The short lists that plans are full of, in the form that V8 reads fastest.

/** V8 takes a new empty array for one of numbers, and is slower wherever it then meets both kinds. */
export const NONE: readonly never[] = [null].slice(1) as never[];

/** Most are empty, and as one object those stay in the processor's cache. */
export const packed = <Item>(items: readonly Item[] = NONE): readonly Item[] => (items.length > 0 ? [...items] : NONE);

/** As `includes`, whose call costs more than a look through so few. */
export function isAmong<Item>(items: readonly Item[], item: Item): boolean {
  for (let at = 0; at < items.length; at++) if (items[at] === item) return true;
  return false;
}
