import { readFile } from 'node:fs/promises';
import { standalone } from '../../report/charts/chart.ts';
import { chartsOf, type ReportDocument } from '../../report/document/document.ts';
import { toMarkdown } from '../../report/document/markdown.ts';
import { toPage } from '../../report/document/page.ts';
import type { ReportFile } from '../../report/report-file.ts';
import { installedFile } from '../installation.ts';
import type { ReportFolder } from './report-folder.ts';

/** Adds report.html, report.md, and each chart as a spec, SVG and PNG. The chart libraries load only now. */
export function addDocument(report: ReportFolder, document: ReportDocument): Promise<void> {
  return report.add(filesOf(document));
}

/** Each file is written before the next is drawn, which is when Ctrl-C is noticed. */
async function* filesOf(document: ReportDocument): AsyncGenerator<ReportFile> {
  const { drawPng, drawSvg } = await import('../pictures/draw.ts');
  for (const chart of chartsOf(document)) {
    const spec = standalone(chart);
    yield { path: `charts/${chart.name}.vl.json`, content: `${JSON.stringify(spec)}\n` };
    const svg = await drawSvg(spec);
    yield { path: `charts/${chart.name}.svg`, content: svg };
    yield { path: `charts/${chart.name}.png`, content: await drawPng(svg) };
  }
  const script = await readFile(installedFile('dist/report-page.js'), 'utf8');
  const style = await readFile(installedFile('dist/report-page.css'), 'utf8');
  yield { path: 'report.html', content: await toPage(document, { script, style }) };
  yield { path: 'report.md', content: toMarkdown(document) };
}
