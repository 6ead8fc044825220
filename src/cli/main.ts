#!/usr/bin/env node
import { setFlagsFromString } from 'node:v8';
import { Command, CommanderError } from 'commander';
import { InputError } from '../scenario/read/problem.ts';
import { addAttribute } from './commands/attribute.ts';
import { addCheck } from './commands/check.ts';
import { addDashboard } from './commands/dashboard.ts';
import { addExplain } from './commands/explain.ts';
import { addImport } from './commands/import.ts';
import { addInit } from './commands/init.ts';
import { addOptimize } from './commands/optimize.ts';
import { addRules } from './commands/rules.ts';
import { addRun } from './commands/run.ts';
import { addSolve } from './commands/solve.ts';
import { addSweep } from './commands/sweep.ts';
import { Failure, reasonFor } from './failure.ts';
import { VERSION } from './installation.ts';
import { stopping, untilCtrlC } from './interruptible.ts';
import { printNote } from './terminal/print.ts';

const EXIT = { done: 0, failed: 1, badInput: 2, interrupted: 130 };
const MOST_PROBLEMS_SHOWN = 100;

// By default V8 lets garbage grow to several times the live heap, which for a year's tables is most of a gigabyte.
setFlagsFromString('--heap-growing-percent=40');

for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(name, () => stopping.abort());

// A reader that has gone, as "| head" does, is no reason to leave a report unfinished.
process.stderr.on('error', () => {});
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') return;
  printNote(`Cannot write the output: ${reasonFor(error)}.`);
  process.exitCode = EXIT.failed;
});

const program = new Command('longrest')
  .description('Plays a party through its adventuring days many times, to show what a resting rule does to it.')
  .version(VERSION)
  .showHelpAfterError('Add --help to see the choices.')
  .exitOverride();
for (const add of [
  addRun,
  addInit,
  addCheck,
  addRules,
  addExplain,
  addSweep,
  addSolve,
  addAttribute,
  addOptimize,
  addImport,
  addDashboard,
])
  add(program, stopping.signal);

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

try {
  // This covers all that a command does before it first waits, such as reading and compiling its files.
  await untilCtrlC(() => program.parseAsync());
} catch (error) {
  process.exitCode = statusAfter(error);
}
