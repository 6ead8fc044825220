import { fork } from 'node:child_process';
import { setMaxListeners } from 'node:events';
import { type Chart, standalone } from '../../report/charts/chart.ts';
import type { ReportFile } from '../../report/report-file.ts';
import { Failure } from '../failure.ts';
import { installedFile } from '../installation.ts';
import type { Answer, Order, Pictures } from './painter-process.ts';

/** A process, and not a thread, because V8's flags hold for all threads, and the engine's do not suit Vega. */
class PainterProcess {
  hasEnded = false;
  private readonly child = fork(installedFile('dist/painter.js'), {
    execArgv: [],
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', process.env.LONGREST_DEBUG ? 'inherit' : 'ignore', 'ipc'],
  });
  private readonly waiting = new Map<number, (answer: Answer) => void>();
  private orders = 0;

  constructor() {
    this.child.on('message', (answer: Answer) => this.settle(answer));
    this.child.on('error', (error) => this.end(error.message));
    this.child.on('exit', (status, signal) => this.end(signal ?? `exit status ${status}`));
    this.holdWhileBusy();
  }

  /** The order is sent at once, so that the process need not wait for a busy main thread. */
  draw(spec: string, signal: AbortSignal): Promise<Pictures> {
    const id = this.orders++;
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      this.waiting.set(id, (answer) => ('pictures' in answer ? resolve(answer.pictures) : reject(answer.error)));
      this.holdWhileBusy();
      this.child.send({ id, spec } satisfies Order);
      signal.addEventListener('abort', () => {
        if (this.waiting.has(id)) this.child.send({ id } satisfies Order);
        this.settle({ id, error: signal.reason });
      });
    });
  }

  private settle(answer: Answer): void {
    this.waiting.get(answer.id)?.(answer);
    this.waiting.delete(answer.id);
    this.holdWhileBusy();
  }

  private end(why: string): void {
    this.hasEnded = true;
    const error = new Failure(`The process that draws charts stopped (${why}). --no-charts writes the tables alone.`);
    for (const id of this.waiting.keys()) this.settle({ id, error });
  }

  /** While idle, it does not keep its parent alive. */
  private holdWhileBusy(): void {
    for (const handle of [this.child, this.child.channel]) handle?.[this.waiting.size > 0 ? 'ref' : 'unref']();
  }
}

/** One serves every report, since Vega is slow to warm. */
let shared: PainterProcess | undefined;

/** Draws the charts of one report in another process, which loads Vega as soon as this is made. */
export class Painter {
  private readonly process: PainterProcess;
  private readonly stopping = new AbortController();
  private readonly begun = new Map<string, Promise<Pictures>>();

  constructor(signal?: AbortSignal) {
    signal?.addEventListener('abort', () => this.stop());
    setMaxListeners(0, this.stopping.signal);
    if (!shared || shared.hasEnded) shared = new PainterProcess();
    this.process = shared;
  }

  /** Begins on charts that will probably be wanted. One that is asked for later, unchanged, is not drawn again. */
  begin(charts: readonly Chart[]): void {
    for (const chart of charts) this.paint(chart);
  }

  /** Each chart as a spec, an SVG file and a PNG file. All are begun at once. */
  filesOf(charts: readonly Chart[]): AsyncIterable<ReportFile> {
    const all = charts.map((chart) => ({ path: `charts/${chart.name}`, ...this.paint(chart) }));
    return (async function* () {
      for (const { path, spec, pictures } of all) {
        yield { path: `${path}.vl.json`, content: `${spec}\n` };
        const { svg, png } = await pictures;
        yield { path: `${path}.svg`, content: svg };
        yield { path: `${path}.png`, content: png };
      }
    })();
  }

  /** Gives up the charts that are not yet drawn. */
  stop(): void {
    this.stopping.abort();
  }

  private paint(chart: Chart) {
    const spec = JSON.stringify(standalone(chart));
    const pictures = this.begun.get(spec) ?? this.process.draw(spec, this.stopping.signal);
    this.begun.set(spec, pictures);
    // It may never be waited for.
    pictures.catch(() => {});
    return { spec, pictures };
  }
}
