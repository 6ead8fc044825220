// The process that draws charts, built as dist/painter.js.
import { setImmediate } from 'node:timers/promises';
import { optimizeAfter } from '../v8-flags.ts';
import { drawPng } from './png.ts';
import { drawSvg } from './svg.ts';

/** A Vega-Lite spec as JSON. An order with none calls off the earlier one of the same number. */
export interface Order {
  readonly id: number;
  readonly spec?: string;
}

export interface Pictures {
  readonly svg: string;
  readonly png: Uint8Array;
}

export type Answer = { readonly id: number } & ({ readonly pictures: Pictures } | { readonly error: unknown });

// Most of Vega's functions are done with before optimizing them could pay, and trying adds half to its time.
optimizeAfter(1_000_000);

const wanted = new Set<number>();
let lastInLine: Promise<unknown> = Promise.resolve();

/** Charts are laid out in turn. Meanwhile the earlier ones become PNG files, on Node's own threads. */
async function paint(id: number, spec: string): Promise<Pictures> {
  wanted.add(id);
  const laidOut = lastInLine.then(async () => {
    await setImmediate();
    if (!wanted.delete(id)) throw new Error('The chart is no longer wanted.');
    return drawSvg(JSON.parse(spec));
  });
  lastInLine = laidOut.catch(() => {});
  const svg = await laidOut;
  return { svg, png: await drawPng(svg) };
}

const answer = (message: Answer) => process.send?.(message);

process.on('message', ({ id, spec }: Order) => {
  if (spec === undefined) wanted.delete(id);
  else
    paint(id, spec).then(
      (pictures) => answer({ id, pictures }),
      (error) => answer({ id, error }),
    );
});
process.on('disconnect', () => process.exit());
// Ctrl-C reaches every process of a terminal, and it is for the parent to say what it means.
process.on('SIGINT', () => {});
