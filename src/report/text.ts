/** Structured text that any host can show. Every string is plain text, never markup. */
export type TextBlock =
  | { kind: 'heading'; level: 1 | 2 | 3; text: string }
  | { kind: 'text'; text: string }
  | Outline
  /** The first column is text and the others are figures. */
  | { kind: 'table'; head: string[]; rows: string[][] };

/** A list whose items may hold lists. */
export interface Outline {
  kind: 'outline';
  items: readonly Item[];
}

export interface Item {
  readonly text: string;
  readonly items: readonly Item[];
}

export const heading = (level: 1 | 2 | 3, text: string): TextBlock => ({ kind: 'heading', level, text });
export const paragraph = (text: string): TextBlock => ({ kind: 'text', text });
export const item = (text: string, items: readonly Item[] = []): Item => ({ text, items });

/** No block at all when there are no items. */
export const outline = (items: readonly Item[]): TextBlock[] => (items.length > 0 ? [{ kind: 'outline', items }] : []);
