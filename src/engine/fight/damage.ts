import type { Dice } from '../../dice/dice.ts';
import type { Roll } from '../../dice/roll.ts';
import { writeRoll } from '../character/bookkeeping.ts';
import type { Trial } from '../trial.ts';

/** A critical hit rolls the dice twice. */
export function rollDamage(
  trial: Trial,
  who: string,
  dice: Dice,
  roll: Roll,
  title: string,
  isCritical: boolean,
): number {
  const total = isCritical ? dice.roll(roll) + dice.diceOf(roll) : dice.roll(roll);
  if (trial.journal !== null) writeDamage(trial, who, roll, title, isCritical, total);
  return total;
}

function writeDamage(trial: Trial, who: string, roll: Roll, title: string, isCritical: boolean, total: number): void {
  if (roll.terms.length > 0) writeRoll(trial, who, `${title} damage`, isCritical ? `${roll}, dice twice` : roll, total);
}

interface Defenses {
  readonly resists: number;
  readonly immune: number;
  readonly vulnerable: number;
}

export function afterDefenses(damage: number, types: number, { resists, immune, vulnerable }: Defenses): number {
  if (immune & types) return 0;
  const resisted = resists & types ? damage >> 1 : damage;
  return vulnerable & types ? 2 * resisted : resisted;
}
