import { createHash } from 'node:crypto';
import { existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, renameSync, rmdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isPlainMap } from '../../scenario/read/plain-data.ts';

export const RUN_RECORD = 'run.json';

const REPORT_PATH = /^(charts\/)?\w[\w.-]*$/;

/**
 * Replaces the last report with the staged one, and puts everything back if any step fails. Only files that are still
 * byte for byte what a run wrote are removed. Any other file in the way is kept under a new name, and those are returned.
 */
export function swapIn(folder: string, staging: string, paths: string[]): string[] {
  const own = filesOfLastRun(folder);
  const kept: string[] = [];
  const moves: [from: string, to: string][] = [];
  const move = (from: string, to: string) => {
    mkdirSync(dirname(to), { recursive: true });
    renameSync(from, to);
    moves.push([from, to]);
  };
  try {
    for (const path of own) move(join(folder, path), join(staging, 'old', path));
    for (const path of paths) {
      const target = join(folder, path);
      if (lstatSync(target, { throwIfNoEntry: false })) {
        const aside = freeNameBeside(target);
        move(target, aside);
        kept.push(aside);
      }
      move(join(staging, 'new', path), target);
    }
  } catch (error) {
    for (const [from, to] of moves.reverse()) renameSync(to, from);
    throw error;
  }
  for (const emptied of new Set(own.map((path) => dirname(join(folder, path))))) {
    if (lstatSync(emptied).isDirectory() && readdirSync(emptied).length === 0) rmdirSync(emptied);
  }
  return kept;
}

function filesOfLastRun(folder: string): string[] {
  const hashes = hashesOfLastRun(folder);
  if (!hashes) return [];
  const isUntouched = (path: string) =>
    REPORT_PATH.test(path) &&
    lstatSync(join(folder, path), { throwIfNoEntry: false })?.isFile() &&
    createHash('sha256')
      .update(readFileSync(join(folder, path)))
      .digest('hex') === hashes[path];
  return [RUN_RECORD, ...Object.keys(hashes).filter(isUntouched)];
}

function hashesOfLastRun(folder: string): Record<string, unknown> | undefined {
  try {
    const { version, scenario, files } = JSON.parse(readFileSync(join(folder, RUN_RECORD), 'utf8'));
    return version && scenario && isPlainMap(files) ? files : undefined;
  } catch {
    // A run.json that is missing or unreadable is not one of ours.
    return undefined;
  }
}

function freeNameBeside(path: string): string {
  for (let number = 1; ; number++) {
    const name = path.replace(/(\.[^./\\]*)?$/, `.kept-${number}$1`);
    if (!existsSync(name)) return name;
  }
}
