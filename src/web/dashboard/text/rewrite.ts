import { type Document, isPair, parseDocument, visit } from 'yaml';
import type { PlainMap } from '../../../scenario/read/plain-data.ts';
import { asTyped } from '../../../scenario/read/yaml-file.ts';
import { holdAliases } from './anchors.ts';
import { isSame, reconcile } from './reconcile.ts';

const READING = { merge: true, logLevel: 'error' } as const;

/**
 * Changes the data in a YAML text, and keeps the comments, anchors and layout of all that stays. `change` must not
 * alter what it is given: an item of a list keeps its comments by being the same object in the new list.
 */
export function rewrite(text: string, change: (data: PlainMap) => PlainMap): string {
  const document: Document = parseDocument(asTyped(text), READING);
  const before: PlainMap = document.toJS({ maxAliasCount: -1 });
  const after = change(before);
  if (isSame(before, after)) return text;

  const restoreAliases = holdAliases(document);
  document.contents = reconcile(document, document.contents, before, after);
  restoreAliases();
  return withTightLists(document.toString({ lineWidth: 0 }));
}

/** Changes texts wherever they are written, so that what anchors hold changes in every place at once. */
export function rewriteTexts(text: string, change: (written: string, key: string) => unknown): string {
  const document = parseDocument(asTyped(text), READING);
  visit(document, {
    Scalar(role, scalar, ancestors) {
      const parent = ancestors.at(-1);
      if (role === 'key' || typeof scalar.value !== 'string') return;
      const changed = change(scalar.value, isPair(parent) ? String(parent.key) : '');
      if (typeof changed !== 'string') scalar.type = undefined;
      scalar.value = changed;
    },
  });
  return withTightLists(document.toString({ lineWidth: 0 }));
}

/** The library pads both `{ a: 1 }` and `[ a ]`, or neither. Authors pad only the first. */
function withTightLists(text: string): string {
  const spaces = new Set<number>();
  visit(parseDocument(text, READING), {
    Seq: (_, { flow, range }) => {
      if (flow && range && text[range[0] + 1] === ' ') spaces.add(range[0] + 1).add(range[1] - 2);
    },
  });
  return text.replace(/ /g, (space, at) => (spaces.has(at) ? '' : space));
}
