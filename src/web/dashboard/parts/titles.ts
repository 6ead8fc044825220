// Ids and values as a control shows them.
import { capitalize, wordsOf } from '../../../game/names.ts';
import type { Word } from '../page/shapes.ts';

export type Choice = readonly [value: Word, title: string];

export const titleOf = (id: unknown) => capitalize(wordsOf(String(id)));
export const choicesOf = (ids: readonly string[]): Choice[] => ids.map((id) => [id, titleOf(id)]);
export const textOf = (value: unknown) => (typeof value === 'object' ? JSON.stringify(value) : String(value ?? ''));
