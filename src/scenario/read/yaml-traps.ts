import {
  type Document,
  isAlias,
  isCollection,
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  type Node,
  type Pair,
} from 'yaml';
import { LIMITS } from '../limits.ts';

class Trap {
  readonly offset: number;
  readonly message: string;

  constructor(node: Node, message: string) {
    this.offset = node.range?.[0] ?? 0;
    this.message = message;
  }
}

interface Extent {
  values: number;
  depth: number;
}

/** Finds what the yaml library accepts but cannot be meant: alias loops and bombs, garbled letters, and slips of typing. */
export function findTrap(document: Document): Trap | undefined {
  const anchors = new Map<string, Node>();
  const extents = new Map<Node, Extent>();

  function measure(node: unknown, depth: number): Extent {
    if (isPair(node)) {
      checkKey(node.key, node.value);
      return measure(node.value, depth);
    }
    if (!isNode(node)) return { values: 1, depth: 0 };
    if (isScalar(node) && node.source?.includes('\uFFFD')) {
      throw new Trap(node, 'A letter here cannot be read, because the file is not UTF-8. Save it again as UTF-8.');
    }
    if (isAlias(node)) {
      const target = anchors.get(node.source);
      if (!target) throw new Trap(node, `The alias *${node.source} has no anchor &${node.source} above it.`);
      const extent = extents.get(target);
      if (!extent) throw new Trap(node, `The alias *${node.source} is cyclic: it stands inside its own anchor.`);
      return extent;
    }
    if (node.anchor) anchors.set(node.anchor, node);
    const extent = { values: 1, depth: 0 };
    for (const item of isCollection(node) && depth <= LIMITS.nesting ? node.items : []) {
      const inner = measure(item, depth + 1);
      extent.values += inner.values;
      extent.depth = Math.max(extent.depth, inner.depth + 1);
    }
    if (depth + extent.depth > LIMITS.nesting) {
      throw new Trap(node, `This is nested too deeply. The limit is ${LIMITS.nesting} levels.`);
    }
    if (extent.values > LIMITS.valuesInAFile) {
      const most = LIMITS.valuesInAFile.toLocaleString('en');
      throw new Trap(node, `With its aliases written out, this holds more than ${most} values, which is the limit.`);
    }
    extents.set(node, extent);
    return extent;
  }

  function checkKey(key: unknown, value: unknown): void {
    if (!isNode(key)) return;
    if (!isScalar(key)) throw new Trap(key, 'A key must be a plain word.');
    measure(key, 0);
    if (key.value === 'abilities' && isMap(value)) value.items.forEach(checkScore);
    if (typeof key.value === 'symbol') {
      const resolved = (source: unknown) => (isAlias(source) ? anchors.get(source.source) : source);
      const merged = resolved(value);
      const sources = (isSeq(merged) ? merged.items : [merged]).map(resolved);
      if (sources.some((source) => source !== undefined && !isMap(source))) {
        throw new Trap(key, '<< copies the keys of a map, as in "<<: *fighter".');
      }
    } else if (value === null && /^[^(]*\)/.test(String(key.value))) {
      throw new Trap(key, 'Inside { }, YAML splits a formula at its comma. Put the whole formula in quotes.');
    }
  }

  function checkScore({ value }: Pair): void {
    if (isScalar(value) && value.source?.startsWith('+')) {
      throw new Trap(value, `${value.source} looks like a modifier. Give the ability's score, such as 14 for +2.`);
    }
  }

  try {
    measure(document.contents, 0);
    return undefined;
  } catch (trap) {
    if (trap instanceof Trap) return trap;
    throw trap;
  }
}
