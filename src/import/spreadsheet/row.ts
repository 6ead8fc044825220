import type { Spot } from '../../scenario/read/spot.ts';
import type { Column } from './columns.ts';
import type { Cell } from './table.ts';

const BLANK = /^([-–—:?]*|n\/?a|null)$/i;
const YES = /^(y|yes|true|x|1|\+2|✓|✔|shield)$/i;
const NO = /^(n|no|false|0|none)$/i;
/** A whole number as sheets show it: `+3`, `5.0`, `5th`, `Level 5`, `44 hp`, or a score and its modifier, `16 (+3)`. */
const WHOLE = /^(?:l(?:evel|vl?)\.? ?)?([+-]?) ?(\d{1,6})(?:[.,]00?)?(?:st|nd|rd|th| ?hp)?(?: ?\([^()]*\))?$/i;

function wholeNumberIn(text: string): number | undefined {
  if (/^-?\d(\.\d+)?e\+\d\d$/i.test(text) && Number.isInteger(Number(text))) return Number(text);
  const [, sign, digits] = WHOLE.exec(text.normalize('NFKC').replace(/[−–]/g, '-').replace(/^'/, '').trim()) ?? [];
  return digits === undefined ? undefined : Number(`${sign}${digits}`) + 0;
}

/** One character's cells, by what their columns mean. */
export class Row {
  readonly spot: Spot;
  private readonly cells: Cell[];
  private readonly columns: ReadonlyMap<Column, number>;

  constructor(cells: Cell[], columns: ReadonlyMap<Column, number>, file: Spot) {
    this.cells = cells;
    this.columns = columns;
    this.spot = this.spotOf('class', file);
  }

  text(column: Column): string | undefined {
    const text = this.cellOf(column)?.text ?? '';
    return (column === 'name' ? text === '' : BLANK.test(text)) ? undefined : text;
  }

  number(column: Column, text = this.text(column)): number | undefined {
    if (text === undefined) return undefined;
    return wholeNumberIn(text) ?? this.refuse(column, 'Write a whole number.');
  }

  flag(column: Column): boolean | undefined {
    const text = this.text(column);
    if (text === undefined) return undefined;
    return YES.test(text) || (NO.test(text) ? false : this.refuse(column, 'Write yes or no.'));
  }

  list(column: Column, between = /[,;|/]/): string[] {
    const items = (this.text(column) ?? '').split(between).map((item) => item.trim());
    return items.filter((item) => item !== '' && !NO.test(item));
  }

  refuse(column: Column, advice: string): undefined {
    const text = this.text(column)?.slice(0, 60) ?? '';
    this.spotOf(column, this.spot).report(`Cannot read "${text}" as ${column.replace('_', ' ')}. ${advice}`);
  }

  private cellOf(column: Column): Cell | undefined {
    return this.cells[this.columns.get(column) ?? -1];
  }

  private spotOf(column: Column, file: Spot): Spot {
    const position = { file: file.position.file, line: (this.cellOf(column) ?? this.cells[0])?.line };
    return file.elsewhere(() => position);
  }
}
