// npm run bench [-- ROW... --against FOLDER]: the speed goals, measured on the built code.
import { availableParallelism, cpus } from 'node:os';
import { resolve } from 'node:path';
import { Argument, Command } from 'commander';
import { build } from 'esbuild';
import { ENGINE_BUILD } from '../scripts/engine-build.ts';
import { COST_SCRIPT, type Figure, type Goal, LONG_ROWS, ROWS } from './rows.ts';

function verdictOn(value: number, { must, aim }: Goal): string {
  const reaches = (goal: number) => (aim !== undefined && aim > must ? value >= goal : value <= goal);
  const goals = `must ${must}${aim === undefined ? '' : `, aim ${Number(aim.toPrecision(3))}`}`;
  return `${goals}: ${aim !== undefined && reaches(aim) ? 'both met' : reaches(must) ? 'met' : 'MISSED'}`;
}

function show({ title, value, unit, goal, detail = '' }: Figure): void {
  const verdict = goal ? verdictOn(value, goal) : '';
  const figure = `${value.toPrecision(3).padStart(7)} ${unit.padEnd(7)}`;
  console.log(`${title.padEnd(42)}${figure}${verdict.padEnd(32)}${detail}`.trimEnd());
}

const rows = { ...ROWS, ...LONG_ROWS };
const command = new Command('npm run bench --')
  .addArgument(new Argument('[rows...]', 'the rows to measure').choices(Object.keys(rows)))
  .option('--against <folder>', 'a built checkout of release 0.1.0, whose commands are timed in turn with these')
  .parse();
const { against } = command.opts<{ against?: string }>();

await build({ ...ENGINE_BUILD, entryPoints: ['bench/cost.ts'], outfile: COST_SCRIPT });
console.log(`Node ${process.versions.node}, ${process.arch}, ${availableParallelism()} cores (${cpus()[0]?.model})\n`);
for (const name of command.args.length > 0 ? command.args : Object.keys(ROWS))
  for (const figure of rows[name]!(against && resolve(against))) show(figure);
