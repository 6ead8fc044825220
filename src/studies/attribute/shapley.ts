import { sum } from 'es-toolkit/math';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** The coalitions of players to try, and how to share out the gain from the worth of each. */
export interface Sharing {
  readonly coalitions: number[][];
  /** The shares add up to the worth of all players together less that of none. */
  sharesFrom(worths: readonly number[]): number[];
}

const upTo = (count: number) => Array.from({ length: count }, (_, at) => at);
const factorial = (count: number): number => (count < 2 ? 1 : count * factorial(count - 1));

/** Shapley values from every coalition. */
export function everyCoalition(players: number): Sharing {
  const coalitions = upTo(2 ** players).map((bits) => upTo(players).filter((player) => bits & (1 << player)));
  return {
    coalitions,
    sharesFrom: (worths) =>
      upTo(players).map((player) => {
        const gains = coalitions.map(({ length }, bits) => {
          if (bits & (1 << player)) return 0;
          const orders = factorial(length) * factorial(players - length - 1);
          return orders * ((worths[bits | (1 << player)] ?? 0) - (worths[bits] ?? 0));
        });
        return sum(gains) / factorial(players);
      }),
  };
}

/** Shapley values as seen in one order of joining and its reverse, whose errors largely cancel. */
export function oneOrder(order: readonly number[]): Sharing {
  const players = order.length;
  const forward = upTo(players + 1).map((joined) => order.slice(0, joined));
  const backward = upTo(players - 1).map((left) => order.slice(left + 1));
  return {
    coalitions: [...forward, ...backward],
    sharesFrom: (worths) => {
      const firsts = (count: number) => worths[count] ?? 0;
      const allBut = (count: number) => (count === players ? firsts(0) : (worths[players + count] ?? 0));
      return upTo(players).map((player) => {
        const at = order.indexOf(player);
        return (firsts(at + 1) - firsts(at) + allBut(at) - allBut(at + 1)) / 2;
      });
    },
  };
}

/** Gives a new random order at each call. */
export function shuffler(players: number, seed: number): () => number[] {
  const generator = xoroshiro128plus(seed | 0);
  // Its first draws follow the seed too closely.
  for (let draw = 0; draw < 32; draw++) generator.next();
  return () => {
    const order: number[] = [];
    for (let player = 0; player < players; player++) order.splice(uniformInt(generator, 0, player), 0, player);
    return order;
  };
}
