import {
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  type Node,
  Pair,
  visit,
  YAMLMap,
  type YAMLSeq,
} from 'yaml';
import { isPlainMap, type PlainMap } from '../../../scenario/read/plain-data.ts';

/** About as much as fits on one line beside its key. */
const LONGEST_FLOW = 100;

export const isSame = (one: unknown, other: unknown) => one === other || JSON.stringify(one) === JSON.stringify(other);

const fitsOnALine = (value: unknown) =>
  JSON.stringify(value).length <= LONGEST_FLOW && !(Array.isArray(value) && value.some(isPlainMap));

/** Brings a node that holds `before` to hold `after`, and changes as little of it as it can. */
export function reconcile(document: Document, node: unknown, before: unknown, after: unknown): Node {
  if (isNode(node) && isSame(before, after)) return node;
  if (isSeq(node) && Array.isArray(before) && Array.isArray(after)) return reconcileList(document, node, before, after);
  if (isPlainMap(before) && isPlainMap(after)) {
    if (isMap(node)) return reconcileMap(document, node, before, after);
    if (isAlias(node)) {
      // A change to a copy leaves the original alone, and the rest still follows it.
      const copy = Object.assign(new YAMLMap(document.schema), { flow: true });
      copy.items.push(new Pair(document.createNode('<<'), node));
      return reconcileMap(document, copy, before, after);
    }
  }
  const fresh: Node = document.createNode(after);
  visit(fresh, {
    Collection: (_, each) => {
      each.flow = fitsOnALine(each.toJSON());
    },
  });
  if (!isNode(node)) return fresh;
  const { comment, commentBefore, spaceBefore } = node;
  return Object.assign(fresh, { comment, commentBefore, spaceBefore }, node.anchor && { anchor: node.anchor });
}

function reconcileList(document: Document, list: YAMLSeq, before: unknown[], after: unknown[]): Node {
  const unclaimed = new Set(before.keys());
  const claim = (at: number | undefined) => (at !== undefined && unclaimed.delete(at) ? at : undefined);
  const inPlace = after.map((item, at) => (before[at] === item ? claim(at) : undefined));
  const origins = after
    .map((item, at) => inPlace[at] ?? claim([...unclaimed].find((old) => before[old] === item)))
    .map((origin, at) => origin ?? claim(at));

  // The library gives the first item's comment to the list.
  const [first] = list.items;
  if (!list.flow && isNode(first) && list.commentBefore && origins.indexOf(0) > 0) {
    [first.commentBefore, list.commentBefore] = [list.commentBefore, null];
  }
  list.items = origins.map((old = -1, at) => reconcile(document, list.items[old], before[old], after[at]));
  if (!fitsOnALine(after)) list.flow = false;
  return list;
}

function reconcileMap(document: Document, map: YAMLMap, before: PlainMap, after: PlainMap): Node {
  const isMerge = ({ key }: Pair) => isScalar(key) && (typeof key.value === 'symbol' || key.value === '<<');
  const own = new Map(map.items.map((pair) => [String(isScalar(pair.key) ? pair.key.value : pair.key), pair]));
  const merges = map.items.filter(isMerge);
  const merged = merges.flatMap(({ value }) => [(value as Node).toJS(document, { maxAliasCount: -1 })].flat());
  // What << brings cannot be taken away, so then the keys that stay are written out.
  const keepsMerges = merged.every((source) => Object.keys(source).every((key) => after[key] !== undefined));

  const pairs = Object.entries(after).flatMap(([key, value]) => {
    const pair = own.get(key);
    const old = Object.hasOwn(before, key) ? before[key] : undefined;
    if (value === undefined || (!pair && keepsMerges && isSame(old, value))) return [];
    if (pair && isSame(old, value)) return [pair];
    const name = pair?.key ?? document.createNode(/^[1-9]\d?$/.test(key) ? Number(key) : key);
    return [new Pair(name, reconcile(document, pair?.value, old, value))];
  });
  map.items = [...(keepsMerges ? merges : []), ...pairs];
  if (!fitsOnALine(after)) map.flow = false;
  return map;
}
