import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { median } from './median.ts';

const REPORT_MEMORY = `import { isMainThread } from 'node:worker_threads';
if (isMainThread) process.on('exit', () => console.error('peak', process.resourceUsage().maxRSS));`;

/** Runs the built command as a user would, and gives the medians of its time from start to exit and of its peak memory. */
export function timeCommand(words: string[], repeats: number): { seconds: number; megabytes: number } {
  const runs = Array.from({ length: repeats }, () => {
    const out = mkdtempSync(join(tmpdir(), 'longrest-bench-'));
    const probe = `data:text/javascript,${encodeURIComponent(REPORT_MEMORY)}`;
    const started = performance.now();
    const { status, stderr } = spawnSync(
      process.execPath,
      ['--import', probe, 'dist/longrest.js', ...words, '--out', out],
      { encoding: 'utf8' },
    );
    const seconds = (performance.now() - started) / 1000;
    rmSync(out, { recursive: true });
    if (status !== 0) throw new Error(`longrest ${words.join(' ')} failed: ${stderr}`);
    return { seconds, megabytes: Number(/peak (\d+)/.exec(stderr)?.[1]) / 1024 };
  });
  return {
    seconds: median(runs.map(({ seconds }) => seconds)),
    megabytes: median(runs.map(({ megabytes }) => megabytes)),
  };
}
