import { move, transferableSymbol, valueSymbol } from 'piscina';
import { type Range, RangePlayer } from '../../run/range.ts';
import { buffersOf } from '../../stats/tally.ts';

const player = new RangePlayer();

export default function playRange(range: Range) {
  const played = player.play(range);
  return move({ [transferableSymbol]: buffersOf(played.tally), [valueSymbol]: played } as never);
}
