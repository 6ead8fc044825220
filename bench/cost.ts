// Times the built worker on one scenario, in turns with a hard-coded loop. It is bundled as the worker is, and run in a
// process of its own, so that neither side is slowed by what another scenario taught the compiler.
import { resolve } from 'node:path';
import { loadScenarioFile } from '../src/cli/files/load.ts';
import type playRange from '../src/cli/pool/worker.ts';
import { tuneForALongJob, tuneV8 } from '../src/cli/v8-flags.ts';
import { jobAsText } from '../src/run/job.ts';
import { Layout } from '../src/run/layout.ts';
import { PARTY } from '../src/run/results.ts';
import { tabulate } from '../src/run/tables/tabulate.ts';
import { addTally } from '../src/stats/tally.ts';
import { playFights } from './baselines/fights.ts';
import { playRests } from './baselines/rests.ts';
import { median } from './median.ts';

/** Microseconds of CPU a trial. */
export interface Cost {
  engine: number;
  loop: number;
}

const WARM_UP_ROUNDS = 5;
const ROUNDS = 9;
const LOOP_TRIALS = 30_000;

/** Any other scenario is measured against the loop for fights. */
const LOOPS: Record<string, typeof playFights> = { rests: playRests, fights: playFights };

tuneV8();
tuneForALongJob();

const [name = '', count] = process.argv.slice(2);
const trials = Number(count);
const playLoop = LOOPS[name] ?? playFights;
const worker: { default: typeof playRange } = require(resolve('dist/worker.cjs'));
const job = { scenario: loadScenarioFile(`bench/scenarios/${name}.yaml`), detail: 'checkpoints' } as const;
const range = { job: jobAsText(job), from: 0, to: trials };

function microsecondsFor(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return user + system;
}

const rounds = Array.from({ length: WARM_UP_ROUNDS + ROUNDS }, () => ({
  engine: microsecondsFor(() => worker.default(range)) / trials,
  loop: microsecondsFor(() => playLoop(LOOP_TRIALS)) / LOOP_TRIALS,
})).slice(WARM_UP_ROUNDS);

if (name in LOOPS) {
  const layout = new Layout(job);
  const { summary } = tabulate(layout, addTally(layout.emptyTally(), worker.default(range).tally));
  const { mean } = summary.findLast(
    ({ checkpoint, character, metric }) => checkpoint === 'dusk' && character === PARTY && metric === 'hp',
  )!;
  const looped = playLoop(trials);
  if (Math.abs(mean - looped) > 0.002 * looped)
    throw new Error(`The loop for ${name} plays another game: ${looped} hit points at dusk against ${mean}.`);
}

const cost: Cost = { engine: median(rounds.map(({ engine }) => engine)), loop: median(rounds.map(({ loop }) => loop)) };
console.log(JSON.stringify(cost));
