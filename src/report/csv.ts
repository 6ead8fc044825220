import Papa from 'papaparse';

const ROWS_IN_A_PIECE = 2000;
const SIGNIFICANT_DIGITS = 9;

/** Text is quoted once and remembered, since a long table holds the same few names millions of times. */
function cellWriter(): (value: unknown) => string {
  const written = new Map<unknown, string>();
  return (value) => {
    // There was nothing to work the figure out from.
    if (Number.isNaN(value)) return '';
    if (typeof value === 'number')
      return String(Number.isInteger(value) ? value : Number(value.toPrecision(SIGNIFICANT_DIGITS)));
    let text = written.get(value);
    if (text === undefined) {
      text = Papa.unparse([[value]], { escapeFormulae: true });
      written.set(value, text);
    }
    return text;
  };
}

/** Rows as CSV text, in pieces. Text that a spreadsheet would run as a formula gets a leading apostrophe. */
export function* csvLines<Row>(rows: Iterable<Row>, cellsOf: (row: Row) => readonly unknown[]): Generator<string> {
  const write = cellWriter();
  let lines: string[] = [];
  for (const row of rows) {
    lines.push(`${cellsOf(row).map(write).join(',')}\n`);
    if (lines.length < ROWS_IN_A_PIECE) continue;
    yield lines.join('');
    lines = [];
  }
  if (lines.length > 0) yield lines.join('');
}

export function* csv<Row>(columns: readonly (keyof Row & string)[], rows: Iterable<Row>): Generator<string> {
  yield* csvLines([columns], (head) => head);
  yield* csvLines(rows, (row) => columns.map((column) => row[column]));
}
