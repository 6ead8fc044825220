import { setImmediate } from 'node:timers/promises';
import { runInNewContext } from 'node:vm';

/** Aborted once the user has asked the command to stop. */
export const stopping = new AbortController();

/** A signal's listener cannot run while this thread is busy. Here Ctrl-C breaks into the work, which then throws. */
export function untilCtrlC<Value>(work: () => Value): Value {
  try {
    return runInNewContext('work()', { work }, { breakOnSigint: true, displayErrors: false });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_INTERRUPTED') stopping.abort();
    throw error;
  }
}

/** For long work on the main thread. A signal that is already waiting is heard first. */
export async function interruptibly<Value>(work: () => Value): Promise<Value> {
  await setImmediate();
  stopping.signal.throwIfAborted();
  return untilCtrlC(work);
}
