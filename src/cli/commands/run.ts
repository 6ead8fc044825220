import { join } from 'node:path';
import type { Command } from 'commander';
import { conclusionsOf } from '../../analysis/findings/conclusions.ts';
import { effortOf, likelyTrials, resultsWithEffort, widestReach } from '../../analysis/precision.ts';
import { commandLine } from '../../report/command-line.ts';
import type { Executor } from '../../run/executor.ts';
import type { Results } from '../../run/results.ts';
import { Simulation } from '../../run/simulation.ts';
import { followUp } from '../../studies/follow-up/follow-up.ts';
import { loadScenarioFile } from '../files/load.ts';
import { withReportFolder } from '../files/report-folder.ts';
import { drawAhead, publishRun } from '../files/write-report.ts';
import { interruptibly, untilCtrlC } from '../interruptible.ts';
import { loadOptionsOf, precisionOf, type ReportOptions, reportFolderFor, withReportOptions } from '../options.ts';
import { Painter } from '../pictures/painter.ts';
import { withExecutorFor } from '../pool/for-a-job.ts';
import { noteShortfall } from '../terminal/findings.ts';
import { noteKept, print } from '../terminal/print.ts';
import { withProgress } from '../terminal/progress.ts';
import { printRunSummary } from '../terminal/run-summary.ts';

interface RunCommandOptions extends ReportOptions {
  readonly sensitivity: boolean;
}

/** The tables of a large job take seconds to make. */
class InterruptibleSimulation extends Simulation {
  override results(): Results {
    return untilCtrlC(() => super.results());
  }
}

export function addRun(program: Command, signal: AbortSignal): void {
  withReportOptions(program.command('run'))
    .description('play a scenario, print the findings and write the report')
    .argument('<file>', 'a scenario file')
    .option('--no-sensitivity', 'play no sample at other plausible tables')
    .action((file: string, options: RunCommandOptions) => run(file, options, signal));
}

async function run(file: string, options: RunCommandOptions, signal: AbortSignal): Promise<void> {
  // It gets ready on another core while this one reads and compiles.
  const painter = options.charts ? new Painter(signal) : undefined;
  const scenario = loadScenarioFile(file, loadOptionsOf(options));
  const simulation = new InterruptibleSimulation({ scenario, detail: options.charts ? 'events' : 'checkpoints' });
  const effort = effortOf(scenario, precisionOf(options));
  const folder = reportFolderFor(file, options);
  await withReportFolder(folder, signal, async (report) => {
    const play = async (executor: Executor) => {
      const played = await withProgress((onProgress) =>
        resultsWithEffort(simulation, effort, { executor, signal, onProgress }),
      );
      if (painter) await drawAhead(painter, played, interruptibly);
      return followUp(played, { executor, signal, sensitivity: options.sensitivity, perform: interruptibly });
    };
    const results = await withExecutorFor(simulation, { trials: likelyTrials(effort), workers: options.workers }, play);
    const again = commandLine('run', file, {
      ...options,
      trials: String(results.trials),
      seed: String(scenario.seed),
    });
    const command = options.sensitivity ? again : `${again} --no-sensitivity`;
    const conclusions = await interruptibly(() => conclusionsOf(results));
    const kept = await publishRun(report, results, { painter, command, perform: interruptibly });
    printRunSummary(results, conclusions);
    noteShortfall(options, () => widestReach(results));
    noteKept(kept);
    print(options.charts ? `Report: ${join(folder, 'report.html')}` : `Tables: ${folder}`);
  });
}
