import type { Spot } from '../read/spot.ts';
import type { FightEntry, FightKeys } from '../schema/fight.ts';
import type { Lineup } from './lineup.ts';
import { namedLineup, titleOf } from './named-lineup.ts';
import type { Shelves } from './shelves.ts';

export interface Encounter {
  title: string;
  /** Equally likely. Each trial draws one, and every arm meets the same. */
  lineups: Lineup[];
  targets: FightKeys['targets'];
  /** The side that is surprised. */
  surprise?: FightKeys['surprise'];
}

export function resolveEncounter(
  fight: FightEntry,
  _party: readonly { level: number }[],
  shelves: Shelves,
  spot: Spot,
): Encounter | undefined {
  const keys: FightKeys = typeof fight === 'string' ? { monsters: fight, targets: 'random' } : fight;
  if (!keys.monsters) return spot.report('Only fights with named monsters are available yet.');
  const lineup = namedLineup(keys.monsters, shelves, spot.at('monsters'));
  return lineup && { title: titleOf(lineup), lineups: [lineup], targets: keys.targets, surprise: keys.surprise };
}
