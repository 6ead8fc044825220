import { type Hero, Life } from '../character/hero.ts';
import { averageHealing, spendHitDie } from '../character/hit-dice.ts';
import { nearestDeath } from '../character/life.ts';
import { Cost, type Move, Time } from '../features/feature-plan.ts';
import { mend, mostHurt, roomFor } from '../features/mend.ts';
import { pay, paymentFor, payOnTurn, REFUSED, WITH_PACT_SLOT } from '../features/paying.ts';
import { WHOLE } from '../fight/fight-plan.ts';
import type { Trial } from '../trial.ts';
import { comesBack } from './leftovers.ts';

/** What a healer is willing to spend. */
export enum Means {
  Leftovers,
  Features,
  FeaturesAndSlots,
  Anything,
}

/** In hit points: what a player thinks a slot level costs, and what bringing one ally back to their feet is worth. */
const SLOT_LEVEL_PRICE = 6;
const REVIVAL_WORTH = 30;

export function isBelow(hero: Hero, share: number): boolean {
  return hero.hp * WHOLE < share * hero.maxHp;
}

/** The fallen come first, then anyone badly hurt, and then the healer's own wounds. */
export function healInFight(trial: Trial, hero: Hero): void {
  const { policy, surge } = hero.plan.repertoire;
  const patient = (trial.livesAt[Life.Dying]! > 0 ? nearestDeath(trial) : null) ?? mostHurt(trial, 0);
  if (!patient) return;
  if (patient.hp === 0 || isBelow(patient, policy.healsInFightsBelow)) tryToHeal(trial, hero, patient, Means.Anything);
  if (2 * hero.hp > hero.maxHp) return;
  tryToHeal(trial, hero, hero, Means.Features);
  if (!surge || hero.hasSurged || hero.hitDiceLeft === 0 || 2 * hero.hp > hero.maxHp) return;
  if (!(hero.fighting.timeLeft & Time.Action)) return;
  hero.fighting.timeLeft &= ~Time.Action;
  hero.hasSurged = true;
  trial.journal?.push({ kind: 'use', who: hero.name, title: surge.source.title, slot: 0, pact: false });
  let left = Math.min(surge.dice, hero.hitDiceLeft);
  do spendHitDie(trial, hero, surge.source);
  while (--left > 0 && hero.maxHp - hero.hp >= averageHealing(trial, hero));
}

function tryToHeal(trial: Trial, hero: Hero, patient: Hero, means: Means): void {
  const move = chooseHeal(trial, hero, patient, means, true);
  if (move) giveHealing(trial, hero, move, patient, true);
}

/** The move that heals most for its price. In a fight, one who stands is healed only if that beats attacking. */
export function chooseHeal(trial: Trial, hero: Hero, patient: Hero, means: Means, inFight: boolean): Move | null {
  const { heals, atWill } = hero.plan.repertoire;
  const actionPrice = inFight ? (atWill[trial.fight.foes[trial.fight.focus]!.plan.kind]! / 10) | 0 : 0;
  let best: Move | null = null;
  let most = inFight && patient.hp > 0 ? 0 : -WHOLE;
  for (let at = 0; at < heals.length; at++) {
    const move = heals[at]!;
    if (move.allies === 0 && patient !== hero) continue;
    const givesHp = move.heal !== null || move.healPerUse > 0;
    if (inFight ? (move.time & hero.fighting.timeLeft) !== move.time || (!givesHp && patient.hp === 0) : !givesHp)
      continue;
    const payment = paymentFor(trial, hero, move, true);
    if (payment === REFUSED || !isWithin(trial, hero, move, payment, means)) continue;
    const amount = move.healPerUse > 0 ? move.healPerUse * hero.uses[move.pool]! : move.mends;
    const gain = Math.min(amount, roomFor(move, patient));
    if (gain <= 0 || (patient.hp > 0 && means !== Means.Leftovers && 2 * gain < move.mends)) continue;
    const worth = gain + (move.allies > 1 ? gainOfOthers(trial, move, patient) : 0);
    const score = worth - priceOf(move, payment) - (move.time === Time.Action ? actionPrice : 0);
    if (score <= most) continue;
    best = move;
    most = score;
  }
  return best;
}

function isWithin(trial: Trial, hero: Hero, move: Move, payment: number, means: Means): boolean {
  if (means === Means.Leftovers) return comesBack(trial, hero, move, payment);
  return means >= (move.cost === Cost.Supply ? Means.Anything : payment > 0 ? Means.FeaturesAndSlots : Means.Features);
}

/** A potion never comes back, so it is priced at half of what it heals on top of a slot's price. */
function priceOf(move: Move, payment: number): number {
  if (move.cost === Cost.Supply) return SLOT_LEVEL_PRICE + (move.mends >> 1);
  return SLOT_LEVEL_PRICE * (payment === WITH_PACT_SLOT ? 1 : payment);
}

function gainOfOthers(trial: Trial, move: Move, patient: Hero): number {
  let gain = 0;
  let left = move.allies - 1;
  for (const hero of trial.heroes) {
    if (left === 0 || hero === patient || hero.life === Life.Dead || roomFor(move, hero) <= 0) continue;
    gain += Math.min(move.mends, roomFor(move, hero)) + (hero.hp === 0 ? REVIVAL_WORTH : 0);
    left--;
  }
  return gain;
}

export function giveHealing(trial: Trial, hero: Hero, move: Move, patient: Hero, inFight: boolean): void {
  const { healPerUse } = move;
  const needed = healPerUse > 0 ? Math.ceil(roomFor(move, patient) / healPerUse) | 0 : 0;
  const uses = healPerUse > 0 ? Math.min(needed, hero.uses[move.pool]!) : move.amount;
  const payment = paymentFor(trial, hero, move, true);
  if (inFight) payOnTurn(trial, hero, move, payment, uses);
  else pay(trial, hero, move, payment, uses);
  mend(trial, hero, move, patient, uses);
}
