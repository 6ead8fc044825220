import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { mix } from './mix.ts';

const TRIALS_PER_BLOCK = 1024;

/** Gives each trial 64 bits from pure-rand that depend on the seed and the trial's number alone. */
export class TrialKeys {
  private readonly seedLow: number;
  private readonly seedHigh: number;
  private readonly words = new Int32Array(2 * TRIALS_PER_BLOCK);
  private block = -1;

  constructor(seed: number) {
    this.seedLow = seed | 0;
    this.seedHigh = Math.floor(seed / 2 ** 32) | 0;
  }

  /** Copies the key of a trial, counted from 0, into the two words of `key`. */
  read(trial: number, key: Int32Array): void {
    const block = Math.floor(trial / TRIALS_PER_BLOCK);
    if (block !== this.block) this.draw(block);
    const at = 2 * (trial - block * TRIALS_PER_BLOCK);
    key[0] = this.words[at]!;
    key[1] = this.words[at + 1]!;
  }

  private draw(block: number): void {
    // xoroshiro128plus(seed) does not mix its seed, so neighboring seeds would open with neighboring rolls.
    const state = [0, 1, 2, 3].map((word) =>
      mix(mix(4 * block + word, 0, 0), mix(word, this.seedLow, 1), this.seedHigh),
    );
    const generator = xoroshiro128plusFromState(state);
    for (let at = 0; at < this.words.length; at++) this.words[at] = generator.next();
    this.block = block;
  }
}
