import { tableFiles } from '../../report/tables.ts';
import type { Results } from '../../run/results.ts';
import type { ReportFolder } from './report-folder.ts';
import { addDocument } from './write-document.ts';

/** Writes and publishes the report of a run. Returns the user's files that had to be moved aside. */
export async function publishRun(
  report: ReportFolder,
  results: Results,
  { charts, command }: { charts: boolean; command?: string },
): Promise<string[]> {
  const { scenario, trials } = results;
  await report.add(tableFiles(results));
  if (charts) {
    const { runDocument } = await import('../../report/run/run-document.ts');
    await addDocument(report, runDocument(results, command));
  }
  return report.publish({ seed: scenario.seed, trials, scenario });
}
