import { setImmediate } from 'node:timers/promises';
import type { Block, ReportDocument } from '../../report/document/document.ts';
import { tableFiles } from '../../report/tables.ts';
import type { Results } from '../../run/results.ts';
import type { ReportFolder } from './report-folder.ts';
import { addDocument } from './write-document.ts';

interface PublishOptions {
  readonly charts: boolean;
  readonly command?: string;
  readonly signal: AbortSignal | undefined;
}

/** Writes and publishes the report of a run. Returns the user's files that had to be moved aside. */
export async function publishRun(
  report: ReportFolder,
  results: Results,
  { charts, command, signal }: PublishOptions,
): Promise<string[]> {
  const { scenario, trials } = results;
  await report.add(tableFiles(results));
  if (charts) await addDocument(report, await documentOf(results, command, signal));
  return report.publish({ seed: scenario.seed, trials, scenario });
}

/** The stories of a long scenario take a while to play, so Ctrl-C is looked for after each. */
async function documentOf(results: Results, command?: string, signal?: AbortSignal): Promise<ReportDocument> {
  const { storyFolds } = await import('../../report/run/stories.ts');
  const { runDocument } = await import('../../report/run/run-document.ts');
  const stories: Block[] = [];
  for (const story of storyFolds(results)) {
    stories.push(story);
    await setImmediate();
    signal?.throwIfAborted();
  }
  return runDocument(results, command, stories);
}
