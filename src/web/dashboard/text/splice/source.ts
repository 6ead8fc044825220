import { CST, type Document, isPair, Lexer, type Node, type Scalar, type YAMLMap, type YAMLSeq } from 'yaml';

export type Collection = YAMLMap | YAMLSeq;

interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Splice extends Span {
  readonly text: string;
}

/** Where a key with its value, or an item of a list, stands in the text. It starts at its key or its dash. */
export interface Member extends Span {
  readonly key: Scalar | undefined;
  readonly node: Node | null;
  /** Just after the colon or the dash. */
  readonly mark: number;
  /** Outside brackets it also has the rest of its last line, and the comments that are indented under it. */
  readonly stop: number;
  readonly isInBrackets: boolean;
  /** Its own or, within brackets, that of the member which holds them. Its further lines must lie deeper. */
  readonly column: number;
}

/** A YAML text, and where its parts stand. */
export class Source {
  readonly text: string;
  /** The text with spaces in place of its comments, so that a search finds no comma or colon in one. */
  readonly bare: string;
  private readonly document: Document;
  private readonly comments: Splice[] = [];

  constructor(text: string, document: Document) {
    this.text = text;
    this.document = document;
    let [start, isScalar] = [0, false];
    for (const token of new Lexer().lex(text)) {
      const end = [CST.DOCUMENT, CST.FLOW_END, CST.SCALAR].includes(token) ? start : start + token.length;
      if (!isScalar && token.startsWith('#')) this.comments.push({ start, end, text: token });
      [start, isScalar] = [end, token === CST.SCALAR];
    }
    const blanks = this.comments.map((comment) => ({ ...comment, text: ' '.repeat(comment.text.length) }));
    this.bare = this.spliced({ start: 0, end: text.length }, blanks);
  }

  /** A part of the text, with changes that are given in their order. */
  spliced({ start, end }: Span, splices: readonly Splice[]): string {
    const parts = splices.map(
      (splice, at) => this.text.slice(splices[at - 1]?.end ?? start, splice.start) + splice.text,
    );
    return parts.join('') + this.text.slice(splices.at(-1)?.end ?? start, end);
  }

  dataOf(node: Node): unknown {
    return node.toJS(this.document, { maxAliasCount: -1 });
  }

  commentsIn(start: number, end: number): Splice[] {
    return this.comments.filter((comment) => comment.start >= start && comment.start < end);
  }

  /** The first place from here on, outside comments, where a pattern matches. */
  next(pattern: RegExp, from: number): number {
    const found = this.bare.slice(from).search(pattern);
    return found < 0 ? this.text.length : from + found;
  }

  columnOf(offset: number): number {
    const line = this.text.slice(this.text.lastIndexOf('\n', offset) + 1, offset);
    return line.replace(/^\uFEFF/, '').length;
  }

  membersOf(collection: Collection, holderColumn: number): Member[] {
    const isInBrackets = collection.flow === true;
    let from = (collection.range?.[0] ?? 0) + Number(this.hasBrackets(collection));
    return collection.items.map((item) => {
      const start = this.next(/[^\s,]/, from);
      const [key, node] = isPair(item) ? [item.key as Scalar, item.value as Node | null] : [undefined, item as Node];
      const afterKey = key && this.next(/\S/, this.endOf(key));
      // In `{ a }` a key has no colon.
      const keyMark = key && (this.text[afterKey as number] === ':' ? (afterKey as number) + 1 : this.endOf(key));
      const mark = keyMark ?? start + Number(!isInBrackets);
      const end = Math.max(mark, node ? this.endOf(node) : 0);
      const column = isInBrackets ? holderColumn : this.columnOf(start);
      from = end;
      return { key, node, start, mark, end, stop: isInBrackets ? end : this.stopOf(end, column), isInBrackets, column };
    });
  }

  /** In `[fight: easy, pause: 1h]` the maps have none. */
  hasBrackets(collection: Collection): boolean {
    return collection.flow === true && /[[{]/.test(this.text[collection.range?.[0] ?? 0] ?? '');
  }

  private endOf({ range }: Node): number {
    return this.bare.slice(0, range?.[1]).trimEnd().length;
  }

  private stopOf(end: number, column: number): number {
    const rest = new RegExp(`[^\\n]*(?:\\n+ {${column + 1},}#[^\\n]*)*`, 'y');
    rest.lastIndex = end;
    return end + (rest.exec(this.text)?.[0].length ?? 0);
  }
}
