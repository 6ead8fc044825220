import { CERTAIN } from '../../dice/dice.ts';
import { Lane } from '../luck.ts';
import type { Trial } from '../trial.ts';

/** Asking twice gives the same answer, since the roll belongs to the address. */
export function happens(trial: Trial, address: number, chance: number): boolean {
  if (chance === CERTAIN) return true;
  trial.dice.open(address + Lane.Chance);
  return trial.dice.happens(chance);
}
