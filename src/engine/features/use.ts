import type { Hero } from '../character/hero.ts';
import { strikeFoes, takeAttackAction } from '../fight/strike-foes.ts';
import type { Trial } from '../trial.ts';
import { ATTACK_ACTION, type Move, Time } from './feature-plan.ts';
import { beginLasting, isLasting } from './lasting.ts';
import { mend, mostHurt } from './mend.ts';
import { paymentFor, payOnTurn, REFUSED } from './paying.ts';
import { regain } from './regain.ts';

/** Uses a move that has been chosen on its user's turn. One that already lasts is repeated for nothing. */
export function useMove(trial: Trial, hero: Hero, move: Move): void {
  const { strike, weaponAttacks } = move;
  if (move.repeats !== Time.None && isLasting(hero, move.feature)) hero.fighting.timeLeft &= ~move.repeats;
  else {
    // The player's own budget goes first, so that a slot is paid from the pool that it was chosen for.
    const planned = paymentFor(trial, hero, move, false);
    payOnTurn(trial, hero, move, planned === REFUSED ? paymentFor(trial, hero, move, true) : planned);
    if (move.lasts) beginLasting(trial, hero, move);
  }
  if (strike) strikeFoes(trial, hero, strike, strike.count);
  if (weaponAttacks === ATTACK_ACTION) takeAttackAction(trial, hero);
  else if (weaponAttacks > 0) strikeFoes(trial, hero, hero.plan.repertoire.routine[0]!, weaponAttacks);
  if (move.mends > 0) mend(trial, hero, move, move.allies > 0 ? (mostHurt(trial, 0) ?? hero) : hero, move.amount);
  if (move.regain) regain(trial, hero, move);
}
