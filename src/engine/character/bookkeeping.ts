import type { Roll } from '../../dice/roll.ts';
import { FLOWS, Flow, type Pool, type Source } from '../ledger.ts';
import type { Trial } from '../trial.ts';
import type { Hero } from './hero.ts';

// Every change to a pool passes through here, so that gains less losses always equal the change in the pool.

export function recordGain(
  trial: Trial,
  hero: Hero,
  source: Source,
  pool: Pool,
  gained: number,
  wasted: number,
  left: number,
): void {
  const at = source.at + pool * FLOWS;
  hero.ledger[at + Flow.Gained]! += gained;
  if (wasted > 0) hero.ledger[at + Flow.Wasted]! += wasted;
  if (trial.journal !== null) writeChange(trial, hero, source, pool, gained, wasted, 0, left);
}

export function recordLoss(trial: Trial, hero: Hero, source: Source, pool: Pool, lost: number, left: number): void {
  hero.ledger[source.at + pool * FLOWS + Flow.Lost]! += lost;
  if (trial.journal !== null) writeChange(trial, hero, source, pool, 0, 0, lost, left);
}

function writeChange(
  trial: Trial,
  hero: Hero,
  source: Source,
  pool: Pool,
  gained: number,
  wasted: number,
  lost: number,
  left: number,
): void {
  if (gained + wasted + lost > 0)
    trial.journal?.push({ kind: 'change', who: hero.name, source, pool, gained, wasted, lost, left });
}

/** Rolls with a character's dice, never below 0. */
export function rollFor(trial: Trial, hero: Hero, roll: Roll, purpose: string): number {
  const total = Math.max(0, hero.dice.roll(roll));
  if (trial.journal !== null && roll.terms.length > 0) writeRoll(trial, hero.name, purpose, roll, total);
  return total;
}

export function writeRoll(trial: Trial, who: string, purpose: string, dice: Roll | string, total: number): void {
  trial.journal?.push({ kind: 'roll', who, purpose, dice: String(dice), total });
}
