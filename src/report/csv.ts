import Papa from 'papaparse';

const ROWS_IN_A_PIECE = 10_000;
const SIGNIFICANT_DIGITS = 9;

/** Numbers stay numbers, or papaparse would guard -1.5 as a formula. */
function cell(value: unknown): unknown {
  return typeof value === 'number' && !Number.isInteger(value) ? Number(value.toPrecision(SIGNIFICANT_DIGITS)) : value;
}

/** Rows as CSV text, in pieces. Text that a spreadsheet would run as a formula gets a leading apostrophe. */
export function* csvLines<Row>(rows: readonly Row[], cellsOf: (row: Row) => readonly unknown[]): Generator<string> {
  for (let from = 0; from < rows.length; from += ROWS_IN_A_PIECE) {
    const table = rows.slice(from, from + ROWS_IN_A_PIECE).map((row) => cellsOf(row).map(cell));
    yield `${Papa.unparse(table, { escapeFormulae: true, newline: '\n' })}\n`;
  }
}

export function* csv<Row>(columns: readonly (keyof Row & string)[], rows: readonly Row[]): Generator<string> {
  yield* csvLines([columns], (head) => head);
  yield* csvLines(rows, (row) => columns.map((column) => row[column]));
}
