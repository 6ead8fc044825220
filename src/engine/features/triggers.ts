import type { Hero } from '../character/hero.ts';
import type { Trial } from '../trial.ts';
import type { Move } from './feature-plan.ts';
import { beginLasting, isLasting } from './lasting.ts';
import { mend, roomFor } from './mend.ts';
import { pay, paymentFor, REFUSED } from './paying.ts';
import { isWorthRegaining, regain } from './regain.ts';

/** Uses each move that can be paid for and would do some good. These are the moves that need no choice of target. */
export function useEach(trial: Trial, hero: Hero, moves: readonly Move[]): void {
  for (let at = 0; at < moves.length; at++) useIfUseful(trial, hero, moves[at]!);
}

export function useIfUseful(trial: Trial, hero: Hero, move: Move): boolean {
  const payment = paymentFor(trial, hero, move, true);
  if (payment === REFUSED) return false;
  if (move.regain ? !isWorthRegaining(trial, hero, move) : roomFor(move, hero) * 2 < move.mends) return false;
  pay(trial, hero, move, payment);
  if (move.regain) regain(trial, hero, move);
  if (move.mends > 0) mend(trial, hero, move, hero, move.amount);
  return true;
}

/** Returns whether anything was regained, which changes what there is to spend. */
export function useAtFightStart(trial: Trial, hero: Hero): boolean {
  let hasRegained = false;
  for (const move of hero.plan.repertoire.atFightStart) {
    if (!move.lasts) hasRegained = useIfUseful(trial, hero, move) || hasRegained;
    else if (!isLasting(hero, move.feature) && isPaidFor(trial, hero, move)) beginLasting(trial, hero, move);
  }
  return hasRegained;
}

function isPaidFor(trial: Trial, hero: Hero, move: Move): boolean {
  if (move.allDay && hero.paidToday & move.bit) return true;
  const payment = paymentFor(trial, hero, move, false);
  if (payment === REFUSED) return false;
  pay(trial, hero, move, payment);
  if (move.allDay) hero.paidToday |= move.bit;
  return true;
}
