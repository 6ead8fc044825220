import type { Spot } from '../read/spot.ts';
import type { Character } from '../scenario.ts';
import type { FightEntry } from '../schema/fight.ts';
import type { Shelves } from './shelves.ts';

export interface Encounter {
  title: string;
}

export function resolveEncounter(
  _fight: FightEntry,
  _party: Character[],
  _shelves: Shelves,
  spot: Spot,
): Encounter | undefined {
  return spot.report('Fights are not available yet.');
}
