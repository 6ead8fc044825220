import { basename, join } from 'node:path';
import { type Command, InvalidArgumentError } from 'commander';
import type { Parameters, ParameterValue } from '../scenario/read/parameters.ts';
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

export interface RunOptions extends ScenarioOptions {
  readonly out?: string;
  readonly charts: boolean;
}

/** A value typed on the command line, as YAML would read it. */
export function parameterValue(text: string): ParameterValue {
  const value = text.trim();
  if (/^[+-]?(\d+\.?\d*|\.\d+)$/.test(value)) return Number(value);
  return value === 'true' || (value === 'false' ? false : value);
}

/** Splits `NAME=VALUE`. */
export function assignment(text: string, example: string): [name: string, value: string] {
  const [, name, value] = /^\s*\$?([^=\s]+)\s*=(.+)$/.exec(text) ?? [];
  if (name === undefined || value === undefined) throw new InvalidArgumentError(`Write it as ${example}.`);
  return [name, value];
}

export function addSetting(text: string, earlier: Parameters = {}): Parameters {
  const [name, value] = assignment(text, 'NAME=VALUE, such as level=5');
  return { ...earlier, [name]: parameterValue(value) };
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
    .option('--rules <a,b>', "rule sets to play in place of the file's", (text) =>
      text.split(',').map((name) => name.trim()),
    )
    .option('--set <name=value>', 'give a parameter, or the edition, a value (repeatable)', addSetting);
}

export function withRunOptions(command: Command): Command {
  return withScenarioOptions(
    command.option('--out <folder>', 'where to write the report (default: reports/<file name>)'),
  ).option('--no-charts', 'write only the CSV files and run.json');
}

export function loadOptionsOf({ trials, seed, rules, set }: ScenarioOptions): FileLoadOptions {
  return { trials, seed, rules, set, onNote: printNote };
}

export function reportFolderFor(file: string, { out }: RunOptions, suffix = ''): string {
  return (
    out ??
    join(
      'reports',
      `${
        basename(file)
          .replace(/\.[^.]*$/, '')
          .replace(/^\.+/, '') || 'scenario'
      }${suffix}`,
    )
  );
}
