import { listOf } from '../scenario/read/plain-data.ts';
import { asPath, isPath, referencesIn } from '../scenario/rules/layers.ts';
import { fileNameIn, withoutFolders } from './private-paths.ts';

/** The options that stand in for a scenario's own keys. */
interface Overrides {
  readonly trials?: string | number | undefined;
  readonly seed?: string | number | undefined;
  readonly rules?: readonly string[];
  readonly set?: Readonly<Record<string, unknown>>;
}

const quoted = (word: string) => (/^[\p{L}\p{N}_.,:=+%/-]+$/u.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

/**
 * The command that gives the same results again, in a folder that holds the files it names. It leaves out what changes
 * no figure, such as --workers. `more` has other options by their names.
 */
export function commandLine(
  name: string,
  file: string,
  { trials, seed, rules, set = {} }: Overrides,
  more: Readonly<Record<string, unknown>> = {},
): string {
  const options = {
    ...more,
    rules: rules?.map(shownRules).join(','),
    set: Object.entries(set).map(([parameter, value]) => `${parameter}=${value}`),
    trials,
    seed,
  };
  const words = Object.entries(options).flatMap(([option, given]) =>
    listOf(given).flatMap((text) => [`--${option}`, withoutFolders(String(text))]),
  );
  return `longrest ${[name, fileNameIn(file), ...words].map(quoted).join(' ')}`;
}

function shownRules(reference: string): string {
  return isPath(reference)
    ? referencesIn(reference)
        .map((part) => (isPath(part) ? asPath(fileNameIn(part)) : part))
        .join(' + ')
    : reference;
}
