import { readFile } from 'node:fs/promises';
import { chartsOf, type ReportDocument } from '../../report/document/document.ts';
import { toMarkdown } from '../../report/document/markdown.ts';
import { toPage } from '../../report/document/page.ts';
import { publishable } from '../../report/private-paths.ts';
import { chartsOfRun, runDocument } from '../../report/run/run-document.ts';
import { tableFiles } from '../../report/tables.ts';
import { afterWaitingTasks, type Perform } from '../../run/executor.ts';
import type { Results } from '../../run/results.ts';
import { installedFile } from '../installation.ts';
import type { Painter } from '../pictures/painter.ts';
import type { ReportFolder } from './report-folder.ts';

interface PublishOptions {
  /** Without one, only the tables are written. */
  readonly painter: Painter | undefined;
  readonly command?: string;
  /** Runs the composing of the report, which takes a while for a long scenario since its stories are played again. */
  readonly perform?: Perform;
}

/** Sets the painter to work on results that await their follow-up, which will change few of their charts. */
export async function drawAhead(painter: Painter, played: Results, perform = afterWaitingTasks): Promise<void> {
  painter.begin(await perform(() => chartsOfRun(played)));
}

/** Writes and publishes the report of a run. Returns the user's files that had to be moved aside. */
export async function publishRun(
  report: ReportFolder,
  played: Results,
  { painter, command, perform = afterWaitingTasks }: PublishOptions,
): Promise<string[]> {
  const { trials } = played;
  const scenario = publishable(played.scenario);
  const results = scenario === played.scenario ? played : { ...played, scenario };
  // The charts are drawn while the tables are written and the stories are told.
  if (painter) await drawAhead(painter, results, perform);
  await report.add(tableFiles(results));
  if (painter) await addDocument(report, await perform(() => runDocument(results, command)), painter);
  return report.publish({ seed: scenario.seed, trials, scenario });
}

/** Adds report.html, report.md, and each chart as a spec, SVG and PNG. */
export async function addDocument(report: ReportFolder, document: ReportDocument, painter: Painter): Promise<void> {
  const charts = painter.filesOf(chartsOf(document));
  const script = await readFile(installedFile('dist/report-page.js'), 'utf8');
  const style = await readFile(installedFile('dist/report-page.css'), 'utf8');
  await report.add([
    { path: 'report.html', content: await toPage(document, { script, style }) },
    { path: 'report.md', content: toMarkdown(document) },
  ]);
  await report.add(charts);
}
