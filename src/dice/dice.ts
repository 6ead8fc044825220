import { mix } from './mix.ts';
import type { Roll } from './roll.ts';

/** An odd multiplier that starts neighboring addresses far apart. */
const SCATTER = 0x2c1b3c6d;
const WORD_TO_FRACTION = 1 / 2 ** 32;

/** Chances are whole millionths, so that they are exact. */
export const CERTAIN = 1_000_000;

/**
 * A stream of rolls within one trial. A roll depends on the trial's key, the address that the stream was opened at
 * and how many rolls came before it, and on nothing else. Arms that open the same address share their luck.
 */
export class Dice {
  private readonly key: Int32Array;
  private address = 0;
  private position = 0;

  /** `key` holds the current trial's two words, and is shared by all of its streams. */
  constructor(key: Int32Array) {
    this.key = key;
  }

  /** Starts the stream that belongs to an address, a 32-bit integer. */
  open(address: number): void {
    this.address = address;
    // The shift keeps the position a small integer in every JavaScript engine.
    this.position = Math.imul(address, SCATTER) >> 3;
  }

  /** One of 0 to `count` - 1. Scaling the high bits keeps a d8 and a d10 from one word in step. */
  pick(count: number): number {
    const word = mix(this.position++, this.key[0]!, this.key[1]! ^ this.address);
    return ((word >>> 0) * WORD_TO_FRACTION * count) | 0;
  }

  die(sides: number): number {
    return this.pick(sides) + 1;
  }

  /** The dice of a roll without its bonus, as a critical hit adds them. */
  diceOf(roll: Roll): number {
    const { tables } = roll;
    let total = 0;
    for (let at = 0; at < tables.length; at++) {
      const table = tables[at]!;
      total += table[this.pick(table.length)]!;
    }
    return total;
  }

  roll(roll: Roll): number {
    return this.diceOf(roll) + roll.bonus;
  }

  happens(millionths: number): boolean {
    return this.pick(CERTAIN) < millionths;
  }
}
