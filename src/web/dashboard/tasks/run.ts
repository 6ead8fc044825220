import { resultsWithEffort } from '../../../analysis/precision.ts';
import { commandLine } from '../../../report/command-line.ts';
import { CARRIED_SCENARIO, withScenario } from '../../../report/run/repeating.ts';
import { runDocument } from '../../../report/run/run-document.ts';
import { tableFile, tablesOf } from '../../../report/tables.ts';
import type { Results } from '../../../run/results.ts';
import { type Progress, Simulation } from '../../../run/simulation.ts';
import { readYaml } from '../../../scenario/read/yaml-file.ts';
import { followUp } from '../../../studies/follow-up/follow-up.ts';
import { attempt } from '../problems.ts';
import { asMap } from '../text/entry.ts';
import { SCENARIO_NAME } from '../text/names.ts';
import { executor } from '../workers/players.ts';
import type { Tell } from '../workers/task-worker.ts';
import { Stopwatch, sizeOf, unaskedTrials } from './budget.ts';
import { type OnOffer, offer, piecesOf } from './download.ts';
import { layoutOf, scenarioOf } from './load.ts';
import { type Outline, outlineOf } from './outline.ts';
import { type RunView, viewOf } from './view.ts';

const GROWTH = 5;

const stopwatch = new Stopwatch(executor);

export type RunNews = { outline: Outline } | { view: RunView } | { progress: Progress };

interface RunOrder {
  readonly text: string;
  /** Plays all the scenario's trials, when the page already shows this many. */
  readonly allAfter?: number | undefined;
}

/** Plays a scenario in ever longer stages, and tells what is known after each. The follow-up comes last. */
export async function run({ text, allAfter }: RunOrder, signal: AbortSignal, tell: Tell<RunNews>): Promise<void> {
  const written = asMap(readYaml({ name: SCENARIO_NAME, text }).data);
  const outlined = (source: string) => {
    const layout = layoutOf({ scenario: scenarioOf(source), detail: 'events' });
    const outline = outlineOf(layout, written.parameters);
    // The lines of a stand-in are not those of the editor.
    tell({ outline: source === text ? outline : { ...outline, notes: [] } });
    return layout;
  };
  // A party that has no days yet still has hit points and armor for its form to show.
  if (JSON.stringify(written.days) === '[]') attempt(() => outlined(JSON.stringify({ ...written, days: [{}] })));
  const layout = outlined(text);
  const { job } = layout;

  const size = sizeOf(job.scenario);
  const total = Math.min(job.scenario.trials, allAfter === undefined ? unaskedTrials(size) : Infinity);
  const simulation = new Simulation(job);
  const show = (results: Results) => tell({ view: viewOf(results, offerRun(text, results)) });
  const onProgress = ({ done }: Progress) => void tell({ progress: { done, total } });
  const first = allAfter === undefined ? stopwatch.firstLook(size) : GROWTH * Math.max(1, allAfter);
  for (let stage = first; simulation.trials < total; stage *= GROWTH) {
    const play = { executor: stopwatch.timing(size), signal, onProgress };
    const results = await resultsWithEffort(simulation, { most: 2 * stage > total ? total : stage }, play);
    await show(results);
    if (simulation.trials >= total) await show(await followUp(results, { executor, signal }));
  }
}

function offerRun(text: string, results: Results): OnOffer {
  const tables = tablesOf(results).map((table) => [`${table.name}.csv`, () => piecesOf(tableFile(table))] as const);
  const command = commandLine('run', CARRIED_SCENARIO, { trials: results.trials, seed: results.scenario.seed });
  return offer({
    subject: text,
    document: () => withScenario(runDocument(results, command), text),
    tables: new Map(tables),
  });
}
