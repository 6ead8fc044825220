import { type Alias, type Document, type Node, parseDocument, visit } from 'yaml';
import type { PlainMap } from '../../../scenario/read/plain-data.ts';
import { asTyped } from '../../../scenario/read/yaml-file.ts';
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

  const anchored = new Map<Alias, Node | undefined>();
  visit(document, { Alias: (_, alias) => void anchored.set(alias, alias.resolve(document)) });
  document.contents = reconcile(document, document.contents, before, after);
  // When an anchor is removed or moved down, its first alias takes its place.
  const byName = new Map([...anchored].map(([alias, node]) => [alias.source, node]));
  visit(document, {
    Alias: (_, alias) =>
      alias.resolve(document) ? undefined : ((anchored.get(alias) ?? byName.get(alias.source))?.clone() as Node),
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
