import { createHash, type Hash } from 'node:crypto';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { ReportFile } from '../../report/report-file.ts';
import { Failure, isSystemError, reasonFor } from '../failure.ts';
import { VERSION } from '../installation.ts';
import { hearSignals } from '../interruptible.ts';
import { discardStaging, inTurn, makeStaging } from './staging.ts';
import { RUN_RECORD, swapIn } from './swap.ts';
import { makeFolder } from './write-file.ts';

/** What run.json says beside the version and the files. Only a study's names a `study`. */
type RunRecord = { readonly study?: string } & Readonly<Record<string, unknown>>;

export interface ReportFolder {
  /** A path that was added before is added to, so that a long table need never be in memory. */
  add(files: Iterable<ReportFile> | AsyncIterable<ReportFile>): Promise<void>;
  /** Writes run.json and puts the new report in the old one's place. Returns whatever had to be moved aside. */
  publish(record: RunRecord): Promise<string[]>;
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
  // A command starts inside `untilCtrlC`, whose end can miss a signal. Nothing is made until that is over.
  await hearSignals();
  signal?.throwIfAborted();
  let staging: string | undefined;
  let removeIfEmpty = () => {};
  try {
    removeIfEmpty = makeFolder(folder);
    staging = makeStaging(folder);
    // Taking a turn now puts right what a killed command left, even if this one goes on to fail.
    await inTurn(folder, staging, signal, () => {});
    return await use(reportIn(folder, staging, signal));
  } catch (error) {
    if (!isSystemError(error)) throw error;
    throw new Failure(
      `Cannot write the report in ${folder}: ${reasonFor(error)}. Any earlier report there is as it was.`,
      { cause: error },
    );
  } finally {
    if (staging) discardStaging(staging);
    removeIfEmpty();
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
    async publish(record) {
      const files = Object.fromEntries([...hashes].map(([path, hash]) => [path, hash.digest('hex')]));
      const content = `${JSON.stringify({ version: VERSION, ...record, files }, null, 2)}\n`;
      await write({ path: RUN_RECORD, content });
      const all = { ...files, [RUN_RECORD]: hashes.get(RUN_RECORD)?.digest('hex') ?? '' };
      return inTurn(folder, staging, signal, () => swapIn(folder, staging, { study: record.study, hashes: all }));
    },
  };
}
