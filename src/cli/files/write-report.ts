import { tableFiles } from '../../report/tables.ts';
import type { Results } from '../../run/results.ts';
import type { ReportFolder } from './report-folder.ts';

/** Writes and publishes the report of a run. Returns the user's files that had to be moved aside. */
export async function publishRun(
  report: ReportFolder,
  results: Results,
  _options: { charts: boolean },
): Promise<string[]> {
  const { scenario, trials } = results;
  await report.add(tableFiles(results));
  return report.publish({ seed: scenario.seed, trials, scenario });
}
