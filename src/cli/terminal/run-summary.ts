import { idleClausesOf, runCautionsOf } from '../../report/run/idle.ts';
import { lastDawnTable } from '../../report/run/last-dawn.ts';
import type { Results } from '../../run/results.ts';
import { findingsOf, NOTHING_FOUND } from '../../study/findings/findings.ts';
import { counted } from '../../study/findings/wording.ts';
import { printFindings, printItem } from './findings.ts';
import { print, printTable } from './print.ts';

/** What never fired goes first, so that the findings and the table are what stays on the screen. */
export function printRunSummary(results: Results): void {
  const { scenario, trials, days } = results;
  print(`${scenario.name}: ${counted(trials, 'trial')} of ${counted(days, 'day')}\n`);
  printList('Clauses that never fired', idleClausesOf(results));

  const findings = findingsOf(results);
  print(findings.length > 0 ? 'Findings' : NOTHING_FOUND);
  printFindings(findings);
  print();
  printList('Keep in mind', runCautionsOf(results));
  const { head, rows } = lastDawnTable(results);
  printTable(head, rows);
}

function printList(title: string, items: string[]): void {
  if (items.length === 0) return;
  print(title);
  for (const item of items) printItem('  -', item);
  print();
}
