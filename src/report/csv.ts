import Papa from 'papaparse';

const ROWS_IN_A_PIECE = 10_000;
const SIGNIFICANT_DIGITS = 9;

/** Numbers stay numbers, or papaparse would guard -1.5 as a formula. */
function cell(value: unknown): unknown {
  return typeof value === 'number' && !Number.isInteger(value) ? Number(value.toPrecision(SIGNIFICANT_DIGITS)) : value;
}

/** A table as CSV text, in pieces. Text that a spreadsheet would run as a formula gets a leading apostrophe. */
export function* csv<Row>(columns: readonly (keyof Row & string)[], rows: readonly Row[]): Generator<string> {
  const lines = (table: unknown[][]) => `${Papa.unparse(table, { escapeFormulae: true, newline: '\n' })}\n`;
  yield lines([[...columns]]);
  for (let from = 0; from < rows.length; from += ROWS_IN_A_PIECE) {
    yield lines(rows.slice(from, from + ROWS_IN_A_PIECE).map((row) => columns.map((column) => cell(row[column]))));
  }
}
