import { mkdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';

/** A lock is held for a moment, so one this old was left by a run that was killed. */
const STALE_MILLISECONDS = 30_000;

/** Runs `step` while no other run may change the folder. Being synchronous, it cannot be cut short by Ctrl-C. */
export async function withLock<Value>(
  folder: string,
  signal: AbortSignal | undefined,
  step: () => Value,
): Promise<Value> {
  const lock = join(folder, '.longrest.lock');
  const release = () => rmSync(lock, { recursive: true, force: true });
  signal?.throwIfAborted();
  // A recursive mkdir names the folder only if this call made it.
  while (mkdirSync(lock, { recursive: true }) === undefined) {
    const heldSince = statSync(lock, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    if (Math.abs(Date.now() - heldSince) > STALE_MILLISECONDS) release();
    await wait(25, undefined, { signal });
  }
  try {
    return step();
  } finally {
    release();
  }
}
