// V8's flags hold for every thread of a process, so only one that is Longrest's own may use these: never the library.
import { setFlagsFromString } from 'node:v8';

const BYTES_RUN = { usually: 66 * 1024, inAShortJob: 200 * 1024 };

export function tuneV8(): void {
  // By default V8 lets garbage grow to several times the live heap, which for a year's tables is most of a gigabyte.
  setFlagsFromString('--heap-growing-percent=40');
  // The engine's loops are short and many. A copy of each one's first pass only crowds the instruction cache.
  setFlagsFromString('--no-turbo-loop-peeling');
  // Optimizing can take half of a short job's CPU, much of it for code that only gets plans ready.
  setFlagsFromString('--no-turbo-inline-array-builtins');
  optimizeAfter(BYTES_RUN.inAShortJob);
}

/** The engine is many small functions. Inlining them costs each worker seconds, and then saves a tenth of its time. */
export function tuneForALongJob(): void {
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=2500 --max-inlined-bytecode-size-absolute=8000');
  setFlagsFromString('--turbo-inline-array-builtins');
  optimizeAfter(BYTES_RUN.usually);
}

/** How much of its bytecode a function runs before V8 thinks of optimizing it. Later versions of V8 have no such flag. */
export function optimizeAfter(bytes: number): void {
  if (process.versions.node.startsWith('20.')) setFlagsFromString(`--interrupt-budget=${bytes}`);
}
