import { csvLines } from '../../../report/csv.ts';
import type { ReportFile } from '../../../report/report-file.ts';
import { tablesOf } from '../../../report/tables.ts';
import type { Results } from '../../../run/results.ts';
import type { Parameters } from '../../../scenario/read/parameters.ts';

/** Turns each cell's results into the next lines of a run's tables, with a column in front for each parameter. */
export class SweepTables {
  private readonly begun = new Set<string>();

  *linesOf(values: Parameters, results: Results): Generator<ReportFile> {
    const lead = Object.values(values);
    for (const { name, columns, rows } of tablesOf(results)) {
      const path = name === 'summary' ? 'sweep.csv' : `${name}.csv`;
      if (!this.begun.has(path))
        yield { path, content: [...csvLines([headOf(Object.keys(values), columns)], (row) => row)].join('') };
      this.begun.add(path);
      const cellsOf = (row: object) => [...lead, ...columns.map((column) => Reflect.get(row, column))];
      for (const content of csvLines(rows, cellsOf)) yield { path, content };
    }
  }
}

/** A parameter called `day` gets the column `parameter_day`, so that no two columns have one name. */
function headOf(parameters: string[], columns: readonly string[]): string[] {
  const free = (name: string): string => {
    const renamed = `parameter_${name}`;
    return parameters.includes(renamed) ? free(renamed) : renamed;
  };
  return [...parameters.map((name) => (columns.includes(name.toLowerCase()) ? free(name) : name)), ...columns];
}
