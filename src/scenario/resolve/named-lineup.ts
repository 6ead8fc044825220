import { LIMITS } from '../limits.ts';
import type { Spot } from '../read/spot.ts';
import type { FightKeys } from '../schema/fight.ts';
import { completeMonster } from '../schema/monster.ts';
import { idOf, wordsOf } from '../values/id.ts';
import type { Lineup } from './lineup.ts';
import type { Shelves } from './shelves.ts';

type Written = NonNullable<FightKeys['monsters']>;

/** The monsters that a fight lists by name or writes out. */
export function namedLineup(written: Written, shelves: Shelves, spot: Spot): Lineup | undefined {
  const groups = groupsOf(written, shelves, spot);
  if (!groups.every((group) => group !== undefined)) return undefined;
  const total = groups.reduce((sum, { count }) => sum + count, 0);
  if (total === 0) return spot.reportOnce('This fight has no monsters. Name some, as in { ogre: 2 }.');
  if (total > LIMITS.monstersInAFight) {
    return spot.report(`This fight has ${total} monsters. The limit is ${LIMITS.monstersInAFight}.`);
  }
  return groups.filter(({ count }) => count > 0);
}

export function titleOf(lineup: Lineup): string {
  return lineup.map(({ id, count }) => (count === 1 ? wordsOf(id) : `${wordsOf(id)} × ${count}`)).join(', ');
}

function groupsOf(written: Written, shelves: Shelves, spot: Spot): (Lineup[number] | undefined)[] {
  if (Array.isArray(written)) return written.flatMap((entry, at) => groupsOf(entry, shelves, spot.at(at)));
  if (typeof written === 'string') return groupsOf({ [written]: 1 }, shelves, spot);
  return Object.entries(written).map(([name, value]) => {
    const id = idOf(name) || name;
    if (typeof value === 'number') {
      const monster = shelves.monsters.find(id, spot.at(name));
      return monster && { id, monster, count: value };
    }
    const { count, ...monster } = value;
    return { id, monster: completeMonster(monster), count };
  });
}
