import { join } from 'node:path';
import { type Command, Option } from 'commander';
import { commandLine } from '../../report/command-line.ts';
import { publishable, withoutFolders } from '../../report/private-paths.ts';
import { InputError } from '../../scenario/read/problem.ts';
import { type Field, type FieldKind, type Given, questionFrom, textsOf } from '../../studies/question/fields.ts';
import { parseGrid } from '../../studies/question/vary.ts';
import type { Study } from '../../studies/study.ts';
import { openScenarioFile } from '../files/load.ts';
import { withReportFolder } from '../files/report-folder.ts';
import { addDocument } from '../files/write-report.ts';
import { interruptibly } from '../interruptible.ts';
import {
  collect,
  loadOptionsOf,
  precisionOf,
  RepeatableOption,
  type ReportOptions,
  reportFolderFor,
  withReportOptions,
} from '../options.ts';
import { Painter } from '../pictures/painter.ts';
import { withPool } from '../pool/pool.ts';
import { noteShortfall, printFindings, printItem, printVerdict } from '../terminal/findings.ts';
import { noteKept, print } from '../terminal/print.ts';
import { withProgress } from '../terminal/progress.ts';

const PLACEHOLDERS: Record<FieldKind, string> = { axis: 'name=values', outcome: 'name', target: 'goal', text: 'text' };

/** Makes a command of a study, with an option for each field of its question. */
export function addStudy(program: Command, name: string, study: Study, signal: AbortSignal): void {
  const { summary, fields } = study.form;
  const command = program.command(name).description(summary).argument('<file>', 'a scenario file');
  for (const [key, field] of Object.entries(fields)) command.addOption(optionFor(key, field));
  withReportOptions(command, `-${name}`).action((file: string, options: ReportOptions) =>
    runStudy(name, study, file, options, signal),
  );
}

function optionFor(key: string, { kind, repeats, help, isRequired = false }: Field): Option {
  const flags = `--${key} <${PLACEHOLDERS[kind]}>`;
  return (repeats ? new RepeatableOption(flags, help, collect) : new Option(flags, help)).makeOptionMandatory(
    isRequired,
  );
}

async function runStudy(name: string, study: Study, file: string, options: ReportOptions, signal: AbortSignal) {
  const { fields } = study.form;
  const asked = questionFrom(fields, (key) => Reflect.get(options, key));
  checkAxes(study, asked, options);
  const question = { ...asked, ...precisionOf(options) };
  const scenarioAt = openScenarioFile(file, loadOptionsOf(options));
  const folder = reportFolderFor(file, options, `-${name}`);
  await withReportFolder(folder, signal, async (report) => {
    const painter = options.charts ? new Painter(signal) : undefined;
    const answer = await withPool({ workers: options.workers }, (executor) =>
      withProgress((onProgress) =>
        study.play(scenarioAt, question, { executor, signal, onProgress }, (made) => report.add([made])),
      ),
    );
    const scenario = publishable(answer.scenario);
    const command = commandLine(name, file, options, { ...asked, precision: options.precision });
    const document = await interruptibly(() => answer.document(command));
    if (painter) await addDocument(report, document, painter);
    const shown = { ...question, ...questionFrom(fields, (key) => textsOf(asked[key]).map(withoutFolders)) };
    const kept = await report.publish({ study: name, question: shown, seed: scenario.seed, scenario });

    print(`${document.title}\n${document.subtitle}\n`);
    if (document.verdict) printVerdict(document.verdict);
    printFindings(document.findings);
    if (document.cautions.length > 0) print('\nKeep in mind');
    for (const caution of document.cautions) printItem('  -', caution);
    noteShortfall(options, answer.reach);
    for (const [at, { title, yaml, file }] of answer.advice.entries())
      print(file ? `${at === 0 ? '\n' : ''}${title}: ${join(folder, file)}` : `\n# ${title}\n${yaml.trimEnd()}`);
    noteKept(kept);
    print(options.charts ? `\nReport: ${join(folder, 'report.html')}` : `\nTables: ${folder}`);
  });
}

/** A grid that is too large is refused before any thread is started. */
function checkAxes({ form }: Study, question: Given, { set = {} }: ReportOptions): void {
  for (const [key, { kind }] of Object.entries(form.fields)) {
    if (kind !== 'axis') continue;
    const both = parseGrid(textsOf(question[key])).find(({ name }) => Object.hasOwn(set, name));
    if (both) throw new InputError(`"${both.name}" is given to both --set and --${key}. Keep one.`);
  }
}
