import { sum } from 'es-toolkit/math';
import { idOf } from '../../game/names.ts';
import type { Spot } from '../read/spot.ts';
import type { Character } from '../scenario.ts';
import type { CharacterEntry } from '../schema/character.ts';

type Pools = Pick<Character, 'max_hp' | 'hit_dice' | 'slots' | 'pact_slots'>;

const byId = (named: Record<string, number>) =>
  Object.fromEntries(Object.entries(named).map(([name, count]) => [idOf(name), count]));

/** A pool that cannot hold what is said to be left in it. */
export interface Overflow {
  readonly spot: Spot;
  readonly message: string;
}

/** What is left at the first dawn. Anything not given is full. Given `overflows`, it lists those in place of reporting them. */
export function resolveStart(
  start: CharacterEntry['start'] = {},
  pools: Pools,
  spot: Spot,
  overflows?: Overflow[],
): Character['start'] {
  const left = (given: number | undefined, most: number, what: string, where: Spot) => {
    if (given === undefined || given <= most) return given ?? most;
    const message = `${given} ${what} cannot be left: this character has ${most}.`;
    if (overflows) overflows.push({ spot: where, message });
    else where.report(message);
    return most;
  };
  const { slots } = start;
  return {
    hp: left(start.hp, pools.max_hp, 'hit points', spot.at('hp')),
    temp_hp: start.temp_hp ?? 0,
    hit_dice: hitDiceLeft(),
    slots: pools.slots.map((most, at) =>
      left(slots === 0 ? 0 : slots?.[at + 1], most, `slots of level ${at + 1}`, spot.at('slots', at + 1)),
    ),
    pact_slots: left(start.pact_slots, pools.pact_slots.count, 'pact slots', spot.at('pact_slots')),
    exhaustion: start.exhaustion ?? 0,
    ...(start.resources && { resources: byId(start.resources) }),
    ...(start.tracks && { tracks: byId(start.tracks) }),
    inspiration: start.inspiration ?? 0,
  };

  function hitDiceLeft(): number[] {
    const given = start.hit_dice;
    const counts = pools.hit_dice.map(({ count }) => count);
    if (typeof given === 'object') {
      for (const [die, count] of Object.entries(given)) {
        const at = pools.hit_dice.findIndex(({ sides }) => sides === Number(die.slice(1)));
        const kept = left(count, counts[at] ?? 0, `${die} hit dice`, spot.at('hit_dice', die));
        if (at >= 0) counts[at] = kept;
      }
      return counts;
    }
    // Players spend their largest dice first, so those are the ones that are gone.
    const total = sum(counts);
    let spent = total - left(given, total, 'hit dice', spot.at('hit_dice'));
    return counts.map((count) => {
      const gone = Math.min(count, spent);
      spent -= gone;
      return count - gone;
    });
  }
}
