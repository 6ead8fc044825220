import { CommanderError } from 'commander';
import { InputError } from '../scenario/read/problem.ts';
import { Failure, reasonFor } from './failure.ts';
import { stopping, untilCtrlC } from './interruptible.ts';
import { longrestProgram } from './program.ts';
import { printNote } from './terminal/print.ts';
import { tuneV8 } from './v8-flags.ts';

const EXIT = { done: 0, failed: 1, badInput: 2, interrupted: 130 };
const MOST_PROBLEMS_SHOWN = 100;

function listen(): void {
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(name, () => stopping.abort());

  // A reader that has gone, as "| head" does, is no reason to leave a report unfinished.
  process.stderr.on('error', () => {});
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') return;
    printNote(`Cannot write the output: ${reasonFor(error)}.`);
    process.exitCode = EXIT.failed;
  });
}

function statusAfter(error: unknown): number {
  if (stopping.signal.aborted) {
    printNote('Stopped. Any earlier report is as it was.');
    return EXIT.interrupted;
  }
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.badInput;
  if (error instanceof InputError) {
    const more = error.problems.length - MOST_PROBLEMS_SHOWN;
    printNote(
      new InputError(error.problems.slice(0, MOST_PROBLEMS_SHOWN)).message + (more > 0 ? `\nAnd ${more} more.` : ''),
    );
    return EXIT.badInput;
  }
  if (process.env.LONGREST_DEBUG) console.error(error);
  else if (error instanceof Failure) printNote(error.message);
  else printNote(`Longrest met a fault of its own: ${error}\nSet LONGREST_DEBUG=1 to see where.`);
  return EXIT.failed;
}

/** The `longrest` command. It takes the whole process for its own. */
export async function main(): Promise<void> {
  tuneV8();
  listen();
  try {
    // This covers all that a command does before it first waits, such as reading and compiling its files.
    await untilCtrlC(() => longrestProgram(stopping.signal).parseAsync());
  } catch (error) {
    process.exitCode = statusAfter(error);
  }
}
