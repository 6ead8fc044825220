import { type Document, isAlias, type Node, visit } from 'yaml';
import { isSame } from './reconcile.ts';

const dataOf = (node: Node, document: Document) => node.toJS(document, { maxAliasCount: -1 });

/**
 * Notes what each alias stands for, and returns what makes that true again after an edit. Where an anchor has been
 * changed, removed or moved down, its first alias takes over the anchor and the old value.
 */
export function holdAliases(document: Document): () => void {
  const held = new Map<Node | string, { copy: Node; data: unknown } | undefined>();
  visit(document, {
    Node(_, node) {
      if (isAlias(node)) held.set(node, held.get(node.source));
      else if (node.anchor) {
        const copy = Object.assign(node.clone() as Node, { comment: null, commentBefore: null, spaceBefore: false });
        held.set(node.anchor, { copy, data: dataOf(node, document) });
      }
    },
  });

  return () => {
    const anchors = new Map<string, Node>();
    const sound = new Set<Node>();
    visit(document, {
      Node(_, node) {
        if (!isAlias(node)) return void (node.anchor && anchors.set(node.anchor, node));
        const [target, old] = [anchors.get(node.source), held.get(node) ?? held.get(node.source)];
        if (!old) return undefined;
        if (target && (sound.has(target) || isSame(dataOf(target, document), old.data))) return void sound.add(target);
        if (target) target.anchor = undefined;
        const { comment, commentBefore, spaceBefore } = node;
        return Object.assign(old.copy.clone() as Node, { comment, commentBefore, spaceBefore });
      },
    });
  };
}
