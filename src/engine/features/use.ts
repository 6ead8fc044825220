import { rollFor } from '../character/bookkeeping.ts';
import { type Hero, Life } from '../character/hero.ts';
import { giveTempHp, heal } from '../character/hit-points.ts';
import { strikeFoes, takeAttackAction } from '../fight/strike-foes.ts';
import { Daily } from '../ledger.ts';
import type { Trial } from '../trial.ts';
import { ATTACK_ACTION, Cost, type Move, Time } from './feature-plan.ts';
import { beginLasting, isLasting } from './lasting.ts';
import { pay, paymentFor, REFUSED } from './paying.ts';
import { isWorthRegaining, regain } from './regain.ts';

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

/** Takes the move's part of the turn too. Only one spell a turn may spend a slot. */
export function payOnTurn(trial: Trial, hero: Hero, move: Move, payment: number, amount = move.amount): void {
  pay(trial, hero, move, payment, amount);
  hero.fighting.timeLeft &= ~move.time;
  if (move.isSpell && move.cost === Cost.Slot) hero.fighting.hasCast = true;
}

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

/** How much of a move's healing, or of its temporary hit points, a patient could take. */
export function roomFor(move: Move, patient: Hero): number {
  if (move.tempHp && !move.heal) return move.mends - patient.tempHp;
  return (move.upToHalf ? patient.maxHp >> 1 : patient.maxHp) - patient.hp;
}

/** The living character with the least share of their hit points, but for the bits of `passedOver` and the unhurt. */
export function mostHurt({ heroes }: Trial, passedOver: number): Hero | null {
  let found: Hero | null = null;
  for (let index = 0; index < heroes.length; index++) {
    const hero = heroes[index]!;
    if (hero.hp === hero.maxHp || hero.life === Life.Dead || passedOver & (1 << index)) continue;
    if (!found || hero.hp * found.maxHp < found.hp * hero.maxHp) found = hero;
  }
  return found;
}

/** Heals the patient, and then the most hurt of the others, as many as the move reaches. It has been paid `uses`. */
export function mend(trial: Trial, hero: Hero, move: Move, first: Hero, uses: number): void {
  const healing = move.heal ? rollFor(trial, hero, move.heal, move.title) : uses * move.healPerUse;
  const tempHp = move.tempHp ? rollFor(trial, hero, move.tempHp, move.title) : 0;
  let patient: Hero | null = first;
  for (
    let left = Math.max(1, move.allies), helped = 0;
    patient;
    patient = --left > 0 ? mostHurt(trial, helped) : null
  ) {
    helped |= 1 << patient.index;
    const amount = move.upToHalf ? Math.min(healing, roomFor(move, patient)) : healing;
    if (amount > 0) hero.ledger[trial.day.at + Daily.HealingGiven]! += heal(trial, patient, amount, move.source);
    if (tempHp > 0) giveTempHp(trial, patient, tempHp, false, move.source);
  }
}
