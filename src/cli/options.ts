import { basename, join } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import type { PrecisionQuestion } from '../analysis/precision.ts';
import type { Parameters } from '../scenario/read/parameters.ts';
import { assignment, parameterValue } from '../studies/question/vary.ts';
import type { FileLoadOptions } from './files/load.ts';
import { printNote } from './terminal/print.ts';

const MOST_WORKERS = 256;

export interface ScenarioOptions {
  readonly trials?: string;
  readonly seed?: string;
  readonly rules?: string[];
  readonly set?: Parameters;
  readonly workers?: number;
}

export interface ReportOptions extends ScenarioOptions {
  readonly out?: string;
  readonly precision?: string;
  readonly charts: boolean;
}

function addSetting(text: string, earlier: Parameters = {}): Parameters {
  const [name, value] = assignment(text) ?? [];
  if (name === undefined || value === undefined)
    throw new InvalidArgumentError('Write it as NAME=VALUE, such as level=5.');
  if (Object.hasOwn(earlier, name)) throw new InvalidArgumentError(`"${name}" is set twice. Keep one.`);
  return { ...earlier, [name]: parameterValue(value) };
}

export function setOption(help: string) {
  return new RepeatableOption('--set <name=value>', help, addSetting);
}

function addRuleSets(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(',').map((name) => name.trim())];
}

function workerCount(text: string): number {
  const workers = Number(text);
  if (Number.isInteger(workers) && workers >= 1 && workers <= MOST_WORKERS) return workers;
  throw new InvalidArgumentError(`Give a whole number from 1 to ${MOST_WORKERS}.`);
}

/** The options that say how a scenario is read and played. */
export function withScenarioOptions(command: Command): Command {
  return command
    .option('--trials <count>', 'how many times to play it, such as 100k or 1M')
    .option('--seed <number>', 'the same seed gives the same results')
    .option('--workers <count>', 'threads to use (default: one for each core)', workerCount)
    .addOption(new RepeatableOption('--rules <a,b>', "rule sets to play in place of the file's", addRuleSets))
    .addOption(setOption('give a parameter, or the edition, a value'));
}

/** The options of a command that writes a report. `suffix` ends the name of the command's usual folder. */
export function withReportOptions(command: Command, suffix = ''): Command {
  return withScenarioOptions(
    command.option('--out <folder>', `where to write the report (default: reports/<file name>${suffix})`),
  )
    .option('--precision <share>', 'play until the intervals are this tight, such as 0.5% (--trials is then the most)')
    .option('--no-charts', 'write only the CSV files and run.json');
}

export function precisionOf({ precision, trials }: ReportOptions): PrecisionQuestion {
  return precision === undefined ? {} : { precision, capped: trials !== undefined };
}

export function loadOptionsOf({ trials, seed, rules, set }: ScenarioOptions): FileLoadOptions {
  return { trials, seed, rules, set, onNote: printNote };
}

export function reportFolderFor(file: string, { out }: ReportOptions, suffix = ''): string {
  const name = basename(file)
    .replace(/\.[^.]*$/, '')
    .replace(/^\.+/, '');
  return out ?? join('reports', (name || 'scenario') + suffix);
}

/** An option that may be given more than once. `add` joins each text to what came before it. */
export class RepeatableOption<Value> extends Option {
  constructor(flags: string, help: string, add: (text: string, earlier?: Value) => Value) {
    super(flags, `${help} (repeatable)`);
    this.argParser(add);
  }
}

export function collect(text: string, earlier: string[] = []): string[] {
  return [...earlier, text];
}

/** Commander would keep the last value of any other option, and drop the rest without a word. */
export function refuseRepeats(command: Command): void {
  for (const option of command.options) {
    if (option instanceof RepeatableOption || !(option.required || option.optional)) continue;
    let given = 0;
    command.on(`option:${option.name()}`, () => {
      if (++given > 1) command.error(`error: option '${option.long}' is given twice, and takes one value. Keep one.`);
    });
  }
}
