import { createHash, type Hash } from 'node:crypto';
import { mkdir, mkdtemp, rm, rmdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { ReportFile } from '../../report/report-file.ts';
import { Failure, isSystemError, reasonFor } from '../failure.ts';
import { VERSION } from '../installation.ts';
import { withLock } from './lock.ts';
import { RUN_RECORD, swapIn } from './swap.ts';

export interface ReportFolder {
  add(files: Iterable<ReportFile> | AsyncIterable<ReportFile>): Promise<void>;
  /** Adds to the end of a file, so that a long table need never be in memory. */
  append(path: string, text: string): Promise<void>;
  /** Writes run.json and puts the new report in the old one's place. Returns the files that had to be moved aside. */
  publish(record: object): Promise<string[]>;
}

/**
 * Gathers a report in a hidden folder inside `folder`, and shows it only once it is whole. The folder is made first,
 * so that one that cannot be written is found out before any trial is played.
 */
export async function withReportFolder<Value>(
  folder: string,
  signal: AbortSignal | undefined,
  use: (report: ReportFolder) => Promise<Value>,
): Promise<Value> {
  let staging: string | undefined;
  let made: string | undefined;
  try {
    made = await mkdir(folder, { recursive: true });
    staging = await mkdtemp(join(folder, '.longrest-'));
    return await use(reportIn(folder, staging, signal));
  } catch (error) {
    if (!isSystemError(error)) throw error;
    const reason = error.code === 'EEXIST' ? 'a file of that name is in the way' : reasonFor(error);
    throw new Failure(`Cannot write the report in ${folder}: ${reason}. Any earlier report there is as it was.`, {
      cause: error,
    });
  } finally {
    if (staging) await rm(staging, { recursive: true, force: true });
    // This fails, as it should, unless the folder was left empty.
    if (made) await rmdir(folder).catch(() => {});
  }
}

function reportIn(folder: string, staging: string, signal: AbortSignal | undefined): ReportFolder {
  const hashes = new Map<string, Hash>();
  const write = async ({ path, content }: ReportFile) => {
    const hash = hashes.get(path) ?? createHash('sha256');
    hashes.set(path, hash);
    function* pieces() {
      for (const piece of typeof content === 'string' || content instanceof Uint8Array ? [content] : content) {
        hash.update(piece);
        yield piece;
      }
    }
    await mkdir(dirname(join(staging, 'new', path)), { recursive: true });
    await writeFile(join(staging, 'new', path), pieces(), { signal, flag: 'a' });
  };
  return {
    async add(files) {
      for await (const file of files) await write(file);
    },
    append: (path, content) => write({ path, content }),
    async publish(record) {
      const files = Object.fromEntries([...hashes].map(([path, hash]) => [path, hash.digest('hex')]));
      const content = `${JSON.stringify({ version: VERSION, ...record, files }, null, 2)}\n`;
      await write({ path: RUN_RECORD, content });
      return withLock(folder, signal, () => swapIn(folder, staging, [...hashes.keys()]));
    },
  };
}
