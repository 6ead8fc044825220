/** 2^32 divided by the golden ratio. Being odd, its multiples visit every 32-bit word once. */
export const GOLDEN = 0x9e3779b9 | 0;

/**
 * Scrambles a word under a salt. Each salt gives another shuffle of all 32-bit words.
 * The multipliers and shifts are a low-bias pair found by Chris Wellons's hash-prospector.
 */
export function mix(plain: number, salt: number): number {
  const half = Math.imul(plain ^ (plain >>> 16), 0x21f0aaad) ^ salt;
  const word = Math.imul(half ^ (half >>> 15), 0x735a2d97);
  return word ^ (word >>> 15);
}
