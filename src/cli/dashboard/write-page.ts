import { closeSync, mkdirSync, openSync, readSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { InputError } from '../../scenario/read/problem.ts';
import { SIGNATURE } from '../../web/dashboard/page/parts.ts';
import { Failure, isSystemError, reasonFor } from '../failure.ts';

/** Writes the dashboard whole or not at all, and over nothing but an earlier dashboard. */
export function writePage(path: string, page: string): void {
  const unfinished = `${path}.${process.pid}.part`;
  try {
    const found = statSync(path, { throwIfNoEntry: false });
    if (found && !(found.isFile() && openingOf(path).includes(SIGNATURE))) {
      throw new InputError(`${path} is not a Longrest dashboard, and is left as it is. Give --out another name.`);
    }
    mkdirSync(dirname(path), { recursive: true });
    try {
      writeFileSync(unfinished, page);
      renameSync(unfinished, path);
    } finally {
      rmSync(unfinished, { force: true });
    }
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
