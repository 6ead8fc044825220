import {
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  type Scalar,
  visit,
  type YAMLError,
} from 'yaml';
import { LIMITS } from '../limits.ts';
import { InputError } from './problem.ts';
import type { SourceFile } from './source-file.ts';
import type { Locate, Path } from './spot.ts';
import { findTrap } from './yaml-traps.ts';

export interface YamlFile {
  readonly data: unknown;
  readonly locate: Locate;
}

/** Text copied from a page or a chat brings no-break spaces, dashes of other lengths, and the fences of a block of code. */
export const asTyped = (text: string) =>
  text
    .replace(/\r\n?/g, '\n')
    .replaceAll('\u00a0', ' ')
    .replace(/^( *)[–—•] /gm, '$1- ')
    .replace(/^```.*$/gm, '');

export function readYaml({ name, text: saved }: SourceFile): YamlFile {
  if (saved.length > LIMITS.fileCharacters) {
    const most = LIMITS.fileCharacters.toLocaleString('en');
    throw new InputError([{ file: name, message: `The file is too long. The limit is ${most} characters.` }]);
  }
  const text = asTyped(saved);
  const lineCounter = new LineCounter();
  const position = (offset: number) => {
    const { line, col } = lineCounter.linePos(offset);
    return { file: name, line: Math.max(1, line), column: Math.max(1, col) };
  };
  const document = parseDocument(text, { lineCounter, merge: true, prettyErrors: false, logLevel: 'error' });
  if (document.errors.length > 0) {
    // After a slip in the layout, the parser's further complaints are echoes of it.
    const slip = document.errors.findIndex(({ code }) => code !== 'DUPLICATE_KEY');
    const errors = slip < 0 ? document.errors : document.errors.slice(0, slip + 1);
    throw new InputError(errors.map((error) => ({ ...position(error.pos[0]), message: explain(error, text) })));
  }
  if (document.contents === null || (isScalar(document.contents) && document.contents.value === null)) {
    throw new InputError([{ file: name, line: 1, message: 'The file is empty. "longrest init" writes a starter.' }]);
  }
  const trap = findTrap(document);
  if (trap) throw new InputError([{ ...position(trap.offset), message: trap.message }]);
  visit(document, { Scalar: (place, scalar) => (place === 'key' ? undefined : keepAsMeant(scalar)) });
  return { data: document.toJS({ maxAliasCount: -1 }), locate: (path) => position(offsetOf(document, path)) };
}

/** As numbers, `007`, `10.000` and `5e-2014` would become 7, 10 and 0. A word processor curls the quotes around text. */
function keepAsMeant(scalar: Scalar): undefined {
  const { type, source = '' } = scalar;
  if (type !== 'PLAIN') return;
  const inQuotes = /^[“„‘]([^“„‘”]*)[”“’]$/.exec(source)?.[1];
  if (inQuotes !== undefined) scalar.value = inQuotes;
  else if (/^(0\d+|[1-9]\d{0,2}\.000|\d+e-\d{4})$/.test(source)) scalar.value = source;
}

function explain(error: YAMLError, text: string): string {
  const [start] = error.pos;
  const line = text.slice(text.lastIndexOf('\n', start - 1) + 1).split('\n', 1)[0] ?? '';
  if (error.code === 'TAB_AS_INDENT' || /^ *\t/.test(line)) return 'This line is indented with a tab. Use spaces.';
  switch (error.code) {
    case 'DUPLICATE_KEY':
      return `Duplicate key "${text.slice(start).split(/[:\n]/, 1)[0]}": it is given twice here. Keep one.`;
    case 'MULTIPLE_DOCS':
      return 'A line of --- starts a second document. Keep one to a file.';
    case 'BLOCK_AS_IMPLICIT_KEY':
      return 'This line has a second colon, or the next is indented too far. Put text that has a colon in quotes.';
    case 'RESOURCE_EXHAUSTION':
      return `This is nested too deeply. The limit is ${LIMITS.nesting} levels.`;
    default:
      return `This is not valid YAML: ${error.message.split('\n', 1)[0]?.slice(0, LIMITS.textLength)}.`;
  }
}

/** The start of the deepest part of the path that the file holds. */
function offsetOf(document: Document, path: Path): number {
  let node: unknown = document.contents;
  let offset = isNode(node) ? (node.range?.[0] ?? 0) : 0;
  for (const step of path) {
    const child = childOf(document, node, step);
    if (!child) break;
    node = child.value;
    offset = (isNode(child.label) ? child.label.range?.[0] : undefined) ?? offset;
  }
  return offset;
}

function childOf(
  document: Document,
  parent: unknown,
  step: Path[number],
): { label: unknown; value: unknown } | undefined {
  const node = isAlias(parent) ? parent.resolve(document) : parent;
  if (isSeq(node)) {
    const item = node.items[Number(step)];
    return item ? { label: item, value: item } : undefined;
  }
  if (!isMap(node)) return undefined;
  const pair = node.items.find(({ key }) => isScalar(key) && String(key.value) === String(step));
  if (pair) return { label: pair.key, value: pair.value };
  const merged = node.items.find(({ key }) => isScalar(key) && typeof key.value === 'symbol')?.value;
  return (isSeq(merged) ? merged.items : [merged]).map((source) => childOf(document, source, step)).find(Boolean);
}
