import Table from 'cli-table3';

/** Users' text could hold a terminal's control codes. */
const harmless = (text: string) => text.replace(/(?![\n\t])\p{Cc}/gu, '\uFFFD');

export function print(text = ''): void {
  process.stdout.write(`${harmless(text)}\n`);
}

export function printNote(text: string): void {
  process.stderr.write(`${harmless(text)}\n`);
}

/** The first column is text and the others are figures. An empty style keeps color out of pipes. */
export function printTable(head: string[], rows: string[][]): void {
  const colAligns = head.map((_, column) => (column === 0 ? ('left' as const) : ('right' as const)));
  const table = new Table({ head, colAligns, style: { head: [], border: [], compact: true } });
  table.push(...rows);
  print(table.toString());
}
