import { basename, isAbsolute } from 'node:path';
import type { ScenarioOptions } from './options.ts';

/** A report may be published, so it names no folder of the author's machine. */
const withoutHome = (path: string) => (isAbsolute(path) ? basename(path) : path);

const quoted = (word: string) => (/^[\p{L}\p{N}_.,:=+%/-]+$/u.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

/** The command that gives the same results again. It leaves out what changes no figure, such as --workers. */
export function commandLine(
  name: string,
  file: string,
  { trials, seed, rules, set }: ScenarioOptions,
  more: string[] = [],
): string {
  const words = [
    name,
    withoutHome(file),
    ...more,
    ...(rules ? ['--rules', rules.map(withoutHome).join(',')] : []),
    ...Object.entries(set ?? {}).flatMap(([parameter, value]) => ['--set', `${parameter}=${value}`]),
    ...(trials ? ['--trials', trials] : []),
    ...(seed ? ['--seed', seed] : []),
  ];
  return `longrest ${words.map(quoted).join(' ')}`;
}
