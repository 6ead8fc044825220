import { isPair, isScalar, isSeq, parseDocument, visit } from 'yaml';

const MARK = 'xHEREx';

export interface CursorPlace {
  /** The keys that lead to the word being typed. An item of a list is a 0. */
  readonly path: (string | 0)[];
  readonly mayBeKey: boolean;
  readonly mayBeValue: boolean;
}

/** Where in the data a half-typed word stands, found by parsing the text with a mark in its place. */
export function cursorPlace(before: string, after: string): CursorPlace | undefined {
  const startsLine = /(^|\n) *(- +)*$/.test(before);
  const hasColon = /^ *:/.test(after);
  const isAlone = startsLine && /^ *(#.*)?(\n|$)/.test(after);
  const document = parseDocument(`${before}${MARK}${isAlone ? ': ' : ''}${after}`, { logLevel: 'silent' });
  let place: CursorPlace | undefined;
  visit(document, {
    Scalar(role, { value }, ancestors) {
      if (!String(value).includes(MARK)) return undefined;
      const path = ancestors.flatMap((node): CursorPlace['path'] =>
        isSeq(node) ? [0] : isPair(node) && isScalar(node.key) ? [String(node.key.value)] : [],
      );
      const isKey = role === 'key';
      place = { path: isKey ? path.slice(0, -1) : path, mayBeKey: isKey, mayBeValue: !isKey || (isAlone && !hasColon) };
      return visit.BREAK;
    },
  });
  return place;
}
