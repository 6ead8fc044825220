import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { isPlainMap } from '../../scenario/read/plain-data.ts';
import { hashOf, isThere, type Move, makeMoves } from './moves.ts';
import { wasInput } from './read.ts';

export const RUN_RECORD = 'run.json';

const REPORT_PATH = /^(charts\/)?\w[\w.-]*$/;

/** A report that lies in a staging folder, under `new`. */
export interface Staged {
  /** Left out for a run. */
  readonly study?: string | undefined;
  /** Of every file, by its path. */
  readonly hashes: Readonly<Record<string, string>>;
}

/**
 * Replaces the last report with the staged one, whole or not at all. The only files that are deleted are those that
 * the same command wrote, that are still byte for byte the same, and that were not read as input. Another command's
 * report moves to a folder of its own, and any other file in the way gets a new name. Returns those new paths.
 */
export function swapIn(folder: string, staging: string, { study, hashes }: Staged): string[] {
  const hidden = basename(staging);
  const last = lastReportIn(folder);
  const isOwn = !last || last.study === study;
  const away = isOwn ? join(hidden, 'old') : freeName(folder, last.study ?? 'run');
  // YAML is written for the user to play, so their scenarios and commands may name it where it lies.
  const leaving = (last?.paths ?? []).filter(
    (path) => !wasInput(join(folder, path)) && (isOwn || !path.endsWith('.yaml')),
  );
  const inTheWay = Object.keys(hashes)
    .filter((path) => !leaving.includes(path) && isThere(join(folder, path)))
    .map((from): Move => ({ from, to: freeName(folder, from) }));
  makeMoves(folder, staging, [
    ...leaving.map((from) => ({ from, to: join(away, from) })),
    ...inTheWay,
    ...Object.entries(hashes).map(([to, hash]) => ({ from: join(hidden, 'new', to), to, hash })),
  ]);
  return [...(isOwn ? [] : [away]), ...inTheWay.map(({ to }) => to)].map((path) => join(folder, path));
}

/** The study that wrote it, if any, and its files that are as they were written. */
function lastReportIn(folder: string): { study: string | undefined; paths: string[] } | undefined {
  const { version, scenario, study, files } = recordIn(folder);
  if (!version || !scenario || !isPlainMap(files)) return undefined;
  const isUntouched = (path: string) => REPORT_PATH.test(path) && hashOf(join(folder, path)) === files[path];
  return {
    study: typeof study === 'string' && /^\w+$/.test(study) ? study : undefined,
    paths: [RUN_RECORD, ...Object.keys(files).filter(isUntouched)],
  };
}

function recordIn(folder: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(readFileSync(join(folder, RUN_RECORD), 'utf8')));
  } catch {
    // A run.json that is missing or unreadable is not one of ours.
    return {};
  }
}

function freeName(folder: string, path: string): string {
  for (let number = 1; ; number++) {
    const name = path.replace(/(\.[^./\\]*)?$/, `.kept-${number}$1`);
    if (!isThere(join(folder, name))) return name;
  }
}
