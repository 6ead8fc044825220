import { packedBuiltins } from './builtins.generated.ts';
import type { PlainMap } from './read/plain-data.ts';

/** A fresh copy of a shipped data file, by its path under scenarios/ without the ending. */
export function builtinFile(path: string): PlainMap | undefined {
  return Object.hasOwn(packedBuiltins, path) ? JSON.parse(packedBuiltins[path] ?? '') : undefined;
}

/** The names of the shipped files in a folder under scenarios/. */
export function builtinNames(folder: string): string[] {
  return Object.keys(packedBuiltins)
    .filter((path) => path.startsWith(`${folder}/`))
    .map((path) => path.slice(folder.length + 1))
    .filter((name) => !name.includes('/'));
}
