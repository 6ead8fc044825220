// Times whole processes, from start to exit.

import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { sumBy } from 'es-toolkit/math';
import { median } from './median.ts';

/** CPU time and peak memory are summed over a command's processes. */
export interface Usage {
  readonly seconds: number;
  readonly cpuSeconds: number;
  readonly megabytes: number;
}

/** What to hand Node, for the build in some folder. It runs in an empty folder of its own. */
export type Program = (build: string) => string[];

export const longrest =
  (...words: string[]): Program =>
  (build) => [join(build, 'dist/longrest.js'), ...words];

function timeOnce(words: string[]): Usage {
  const cwd = mkdtempSync(join(tmpdir(), 'longrest-bench-'));
  const started = performance.now();
  const { status, stderr } = spawnSync(process.execPath, words, {
    cwd,
    // When debugging, the process that draws charts shares the command's stderr, so that it too is heard and waited for.
    env: {
      ...process.env,
      NODE_OPTIONS: `--require ${JSON.stringify(resolve('bench/usage.cjs'))}`,
      LONGREST_DEBUG: '1',
    },
    encoding: 'utf8',
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const seconds = (performance.now() - started) / 1000;
  rmSync(cwd, { recursive: true });
  if (status !== 0) throw new Error(`${words.join(' ')} failed: ${stderr}`);
  const used = [...stderr.matchAll(/^used (\d+) (\d+)$/gm)];
  const total = (place: number) => sumBy(used, (figures) => Number(figures[place]));
  return { seconds, cpuSeconds: total(1) / 1e6, megabytes: total(2) / 1024 };
}

/** The medians of each command. They take turns, so that a drift in the machine's speed falls on all alike. */
export function timeInTurn(commands: string[][], repeats: number): Usage[] {
  const rounds = Array.from({ length: repeats }, () => commands.map(timeOnce));
  return commands.map((_, at) => {
    const middle = (key: keyof Usage) => median(rounds.map((round) => round[at]![key]));
    return { seconds: middle('seconds'), cpuSeconds: middle('cpuSeconds'), megabytes: middle('megabytes') };
  });
}
