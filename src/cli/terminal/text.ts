import Table from 'cli-table3';
import wrapAnsi from 'wrap-ansi';
import type { Item, TextBlock } from '../../report/text.ts';
import { print } from './print.ts';

const WIDEST = 110;
const NARROWEST = 20;
const UNDERLINES = { 1: '=', 2: '-', 3: '' };
const SIDES = ['top', 'bottom', 'left', 'right', 'mid'];
const NO_BORDERS = Object.fromEntries(
  SIDES.flatMap((side) => [side, `${side}-mid`, `${side}-left`, `${side}-right`]).map((part) => [part, '']),
);

/** Prints structured text, wrapped to the terminal. */
export function printText(blocks: readonly TextBlock[]): void {
  const width = Math.min(WIDEST, process.stdout.columns || WIDEST);
  print(blocks.map((block) => linesOf(block, width).join('\n')).join('\n\n'));
}

function linesOf(block: TextBlock, width: number): string[] {
  switch (block.kind) {
    case 'heading': {
      const underline = UNDERLINES[block.level].repeat(Math.min(width, block.text.length));
      return underline ? [...wrap(block.text, width), underline] : wrap(`${block.text}:`, width);
    }
    case 'text':
      return wrap(block.text, width);
    case 'outline':
      return block.items.flatMap((item) => linesOfItem(item, width));
    case 'table': {
      const table = new Table({
        chars: { ...NO_BORDERS, middle: ' ' },
        colAligns: block.head.map((_, column) => (column === 0 ? 'left' : 'right')),
        style: { head: [], border: [], 'padding-left': 2, 'padding-right': 0 },
      });
      table.push(...[block.head, ...block.rows].map((row) => [...row]));
      return table
        .toString()
        .split('\n')
        .map((line) => line.trimEnd());
    }
  }
}

function linesOfItem({ text, items }: Item, width: number): string[] {
  const lines = [...wrap(text, width - 2), ...items.flatMap((inner) => linesOfItem(inner, width - 2))];
  return lines.map((line, at) => `${at === 0 ? '-' : ' '} ${line}`);
}

function wrap(text: string, width: number): string[] {
  return wrapAnsi(text, Math.max(NARROWEST, width)).split('\n');
}
