import { setFlagsFromString } from 'node:v8';
import { type PlayedRange, type Range, RangePlayer } from '../../run/range.ts';

// The engine is many small functions. Letting V8 inline more of them plays trials about a quarter faster.
setFlagsFromString(
  '--max-inlined-bytecode-size=800 --max-inlined-bytecode-size-cumulative=8000 --max-inlined-bytecode-size-absolute=16000',
);

const player = new RangePlayer();

/** The tally is copied, not transferred: once any buffer has left a thread, V8 checks every typed array on every use. */
export default function playRange(range: Range): PlayedRange {
  return player.play(range);
}
