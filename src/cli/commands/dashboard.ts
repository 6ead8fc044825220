import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { withStart } from '../../web/dashboard/page/carried.ts';
import { wholeScenario } from '../../web/dashboard/text/whole-scenario.ts';
import { servePage, USUAL_PORT } from '../dashboard/server.ts';
import { writePage } from '../dashboard/write-page.ts';
import { openFile, readSource } from '../files/read.ts';
import { installedFile } from '../installation.ts';
import { print, printNote } from '../terminal/print.ts';

interface DashboardOptions {
  readonly out?: string;
  readonly port?: number;
  readonly open: boolean;
}

export function addDashboard(program: Command, signal: AbortSignal): void {
  program
    .command('dashboard')
    .description('open the workbench in a browser, or write it as one file')
    .argument('[file]', 'a scenario file to start from')
    .addOption(
      new Option('--out <file.html>', 'write the workbench as one page that needs no server').conflicts('port'),
    )
    .option('--port <number>', `the port on this machine (default: ${USUAL_PORT}, or any if that is taken)`, whichPort)
    .option('--no-open', 'print the address, and start no browser')
    .action((file: string | undefined, options: DashboardOptions) => dashboard(file, options, signal));
}

function whichPort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) < 2 ** 16) return Number(text);
  throw new InvalidArgumentError('Give a number up to 65535, or 0 for any that is free.');
}

async function dashboard(file: string | undefined, { out, port, open }: DashboardOptions, signal: AbortSignal) {
  const blank = readFileSync(installedFile('dist/dashboard.html'), 'utf8');
  const start = file === undefined ? undefined : wholeScenario(readSource(file), { open: openFile, onNote: printNote });
  const page = start === undefined ? blank : withStart(blank, start);
  if (out !== undefined) {
    writePage(out, page);
    return print(`Wrote ${out}. Open it in a browser, or put it on any web host.`);
  }
  await servePage(page, { port, signal }, (address) => {
    print(`The dashboard is at ${address}\nPress Ctrl-C to stop.`);
    if (open && process.stdout.isTTY) openInBrowser(address);
  });
}

const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: 'open', win32: 'explorer.exe' };

/** Where no browser can be started, the address that was printed still serves. */
function openInBrowser(address: string): void {
  spawn(OPENERS[process.platform] ?? 'xdg-open', [address], { stdio: 'ignore', detached: true })
    .on('error', () => {})
    .unref();
}
