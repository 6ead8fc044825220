import { readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { LIMITS } from '../../scenario/limits.ts';
import { InputError } from '../../scenario/read/problem.ts';
import { decodeFile, type OpenFile, type SourceFile } from '../../scenario/read/source-file.ts';
import { isSystemError, reasonFor } from '../failure.ts';

/** The files that this process has read. No report may delete one, even if an earlier report wrote it. */
const inputs = new Set<string>();

export function wasInput(path: string): boolean {
  return inputs.has(realPathOf(path));
}

function realPathOf(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    // A pipe has none.
    return resolve(path);
  }
}

export function readSource(path: string): SourceFile {
  try {
    const stats = statSync(path);
    if (stats.isCharacterDevice()) throw new InputError(`Cannot read ${path}: it is a device, not a file.`);
    if (stats.size > LIMITS.fileBytes)
      throw new InputError(`Cannot read ${path}: it is past the limit of ${LIMITS.fileBytes / 1e6} MB.`);
    inputs.add(realPathOf(path));
    return decodeFile(path, readFileSync(path));
  } catch (error) {
    if (!isSystemError(error)) throw error;
    throw new InputError(`Cannot read ${path}: ${error.code === 'EISDIR' ? 'it is a folder' : reasonFor(error)}.`);
  }
}

/** A path in a file is relative to that file. One on the command line is relative to the working folder. */
export const openFile: OpenFile = (path, namedIn) => {
  const written = path.replaceAll('\\', '/');
  return readSource(isAbsolute(written) ? written : join(dirname(namedIn), written));
};
