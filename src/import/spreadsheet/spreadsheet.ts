import { LIMITS } from '../../scenario/limits.ts';
import type { SourceFile } from '../../scenario/read/source-file.ts';
import { Spot } from '../../scenario/read/spot.ts';
import { type Compendium, openCompendium } from '../../scenario/resolve/compendium.ts';
import type { ImportedParty, ImportOptions } from '../import-party.ts';
import { importClasses } from '../sheet/classes.ts';
import { resolveEntry, withoutBlanks } from '../sheet/entry.ts';
import { Notes } from '../sheet/notes.ts';
import { readFigures } from './character.ts';
import { readClasses } from './classes.ts';
import { type Column, meaningOf } from './columns.ts';
import { Row } from './row.ts';
import { type Cell, readTable } from './table.ts';
import { readPrepared, readTalents } from './talents.ts';

/** A spreadsheet names no edition. Either serves to check a row, so long as nothing is left out for being in the other. */
const EDITION = '2014';
const SUMMARY = /^((grand |party |sub)?(totals?|sum|average|avg|mean)\b|notes?\b|source\b|#)/i;
const PRESENT_STATE: Column[] = ['current_hp', 'temp_hp', 'exhaustion'];

/** A party for each character, and one without characters that holds the notes on the file. */
export function importSpreadsheet(file: SourceFile, options: ImportOptions): ImportedParty[] {
  const { header, rows } = readTable(file);
  const spot = new Spot(() => ({ file: file.name, line: header[0]?.line }));
  const notes = new Notes();
  const columns = findColumns(header, options, notes, spot);
  const compendium = openCompendium(EDITION, {}, spot);

  const classIds = compendium.classes.ids;
  const characters = rows.filter((cells) => isCharacter(cells, columns, classIds, notes));
  if (characters.length === 0) spot.report('There are no characters below this header.');
  if (characters.length > LIMITS.characters) {
    spot.report(`This file has ${characters.length} characters. A party may have ${LIMITS.characters}.`);
  }
  spot.throwIfWrong();

  const names = new Set<string>();
  const parties = characters.flatMap((cells) => {
    const row = new Row(cells, columns, spot);
    const name = row.text('name')?.toLowerCase();
    if (name !== undefined && names.has(name)) return row.spot.report(`"${row.text('name')}" is listed twice.`) ?? [];
    if (name !== undefined) names.add(name);
    if (cells.slice(header.length).some(({ text }) => text !== '')) {
      return row.spot.report('This row has more cells than the header. Put quotes around a cell with a comma.') ?? [];
    }
    return importRow(row, options, compendium) ?? [];
  });
  spot.throwIfWrong();
  return [{ party: [], classes: {}, notes: notes.about(file.name) }, ...parties];
}

function findColumns(header: Cell[], options: ImportOptions, notes: Notes, spot: Spot): Map<Column, number> {
  const meanings = header.flatMap(({ text }, at) => {
    const meaning = meaningOf(text);
    return meaning ? [{ ...meaning, at, text }] : [];
  });
  const columns = new Map<Column, number>();
  for (const { column, at, text } of meanings.sort((one, other) => one.rank - other.rank)) {
    const first = header[columns.get(column) ?? -1];
    if (!first) columns.set(column, at);
    else if (column !== 'name' || meaningOf(first.text)?.rank === meaningOf(text)?.rank) {
      spot.report(`The columns "${first.text}" and "${text}" mean the same. Remove or rename one.`);
      break;
    }
  }
  if (!options.current) for (const column of PRESENT_STATE) columns.delete(column);
  const used = new Set(columns.values());
  const unused = header.filter(({ text }, at) => text !== '' && !used.has(at)).map(({ text }) => text.slice(0, 30));
  if (unused.length > 0) notes.add(`These columns are not used: ${unused.slice(0, 30).join(', ')}.`);
  return columns;
}

/** A row with figures but no class is kept, so that it is reported. Totals, remarks and repeated headers are not. */
function isCharacter(cells: Cell[], columns: Map<Column, number>, classIds: string[], notes: Notes): boolean {
  const filled = cells.filter(({ text }) => /[\p{L}\p{N}]/u.test(text));
  const [first] = filled;
  const textOf = (column: Column) => cells[columns.get(column) ?? -1]?.text.toLowerCase() ?? '';
  if (!first || meaningOf(textOf('class'))?.column === 'class') return false;
  const hasClass = classIds.some((id) => textOf('class').includes(id));
  const isSummary = !hasClass && [first.text, textOf('name')].some((text) => SUMMARY.test(text));
  const isRemark = filled.length === 1 && columns.size > 1 && !classIds.includes(textOf('class').replace(/ ?\d+$/, ''));
  if (!isSummary && !isRemark) return true;
  notes.add(`Line ${first.line} holds a total or a remark, not a character, and is passed over.`);
  return false;
}

function importRow(row: Row, { current = false }: ImportOptions, compendium: Compendium): ImportedParty | undefined {
  const notes = new Notes();
  const figures = readFigures(row, current, compendium, notes);
  if (row.text('class') === undefined) return row.spot.report('This character has no class.');
  const classes = readClasses(row, compendium);
  if (!classes) return undefined;
  const { keys, own, title } = importClasses(classes, compendium, notes, row.spot);
  const name = row.text('name') ?? title;
  if (row.text('name') === undefined) notes.add('The file gives no name, so the class stands for one.');
  const talents = readTalents(row, compendium, notes);
  const entry = {
    ...withoutBlanks({ name, ...keys, ...talents, ...figures }),
    ...readPrepared(row, compendium, notes),
  };
  const character = resolveEntry(entry, EDITION, own, row.spot);
  const assumed = ['abilities', 'max_hp', 'ac', 'attack'].filter((key) => !(key in entry));
  if (character && assumed.length > 0) notes.add(`Not given, and so as usual for the class: ${assumed.join(', ')}.`);
  return { party: [entry], classes: own, notes: notes.about(name) };
}
