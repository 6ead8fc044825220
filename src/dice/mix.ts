/** 2^32 divided by the golden ratio. Being odd, it sends distinct counters to distinct words. */
const GOLDEN = 0x9e3779b9 | 0;

/**
 * Scrambles a counter under a 64-bit key into a 32-bit word.
 * The multipliers and shifts are a low-bias pair found by Chris Wellons's hash-prospector.
 */
export function mix(counter: number, keyLow: number, keyHigh: number): number {
  let word = (Math.imul(counter, GOLDEN) + keyLow) | 0;
  word = Math.imul(word ^ (word >>> 16), 0x21f0aaad) ^ keyHigh;
  word = Math.imul(word ^ (word >>> 15), 0x735a2d97);
  return word ^ (word >>> 15);
}
