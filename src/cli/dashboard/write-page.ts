import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { InputError } from '../../scenario/read/problem.ts';
import { SIGNATURE } from '../../web/dashboard/page/carried.ts';
import { Failure, isSystemError, reasonFor } from '../failure.ts';
import { wasInput } from '../files/read.ts';
import { replaceFile } from '../files/write-file.ts';

/** Writes the dashboard whole or not at all, and over nothing but an earlier dashboard. */
export function writePage(path: string, page: string): void {
  try {
    const found = statSync(path, { throwIfNoEntry: false });
    if (found && !(found.isFile() && !wasInput(path) && openingOf(path).includes(SIGNATURE))) {
      throw new InputError(`${path} is not a Longrest dashboard, and is left as it is. Give --out another name.`);
    }
    replaceFile(path, page);
  } catch (error) {
    throw isSystemError(error) ? new Failure(`Cannot write ${path}: ${reasonFor(error)}.`) : error;
  }
}

function openingOf(path: string): string {
  const opening = Buffer.alloc(200);
  const file = openSync(path, 'r');
  try {
    return opening.toString('utf8', 0, readSync(file, opening));
  } finally {
    closeSync(file);
  }
}
