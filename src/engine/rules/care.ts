// Paying for care, what it ends and what it leaves, and how that runs out.
import { type Care, Cured } from '../plan/care.ts';
import type { Ailment } from '../plan/lasting-harm.ts';
import { Pool } from '../plan/ledger.ts';
import { NEVER } from '../plan/measures.ts';
import { durationOf, Lasts } from '../plan/moves.ts';
import { type Creature, ItemState, Life } from '../state/creature.ts';
import type { CareMoment } from '../state/journal.ts';
import type { Trial } from '../state/trial.ts';
import { countDrained, endCondition, restorable, restoreMaximum, restoreScores } from './afflictions.ts';
import { recordLoss, rollFor } from './bookkeeping.ts';
import { addEffect, endEffect, placeOfEffect } from './effects.ts';
import { giveTempHp, healBy } from './healing.ts';
import { Payment, pay, paymentFor } from './paying.ts';
import { easeExhaustion } from './tracks.ts';

const FOR_A_TIME = durationOf(Lasts.Minutes);

const timeOf = ({ clock, provisions }: Trial) => clock + provisions.unclocked;

export function writeCare({ journal }: Trial, who: string, title: string, now: CareMoment, amount = 0): void {
  journal?.push({ kind: 'care', who, title, now, amount });
}

/** How care would be paid for by one who has so many minutes. */
export function paymentForCare(user: Creature, care: Care, minutes: number, isNeeded = true): Payment {
  const { takes, awaits, gate, move } = care;
  if (user.life !== Life.Conscious || takes > minutes || user.stats.suppresses(gate)) return Payment.Refused;
  if (awaits >= 0 && user.items[awaits] !== ItemState.Working) return Payment.Refused;
  return paymentFor(user, move, isNeeded);
}

export function payForCare(trial: Trial, user: Creature, { move, purchaseAt }: Care): void {
  pay(user, move, paymentFor(user, move, true));
  if (purchaseAt >= 0) trial.ledger[purchaseAt]!++;
}

function isCuredBy(ailment: Ailment | null, kinds: number, level: number): boolean {
  return ailment !== null && (ailment.kinds & kinds & Cured.Ailments) !== 0 && ailment.cureLevel <= level;
}

/** The place among a creature's effects of the oldest ailment that such a cure would end, or -1. */
export function ailmentFor({ effects, effectCount }: Creature, kinds: number, level: number): number {
  for (let at = 0; at < effectCount; at++) if (isCuredBy(effects[at]!.effect.ailment, kinds, level)) return at;
  return -1;
}

/** The bits of Cured for all that a character suffers, but for ailments. */
export function harmsOf(hero: Creature): number {
  const exhaustion = hero.exhaustion > 0 ? Cured.Exhaustion : 0;
  return exhaustion | (countDrained(hero) > 0 ? Cured.Scores : 0) | (restorable(hero) > 0 ? Cured.Maximum : 0);
}

/** Ends an ailment if there is one, or else the gravest of the `wanted` harms. */
export function cure(patient: Creature, { cures, curesAll, level, move }: Care, wanted: number): void {
  let at = ailmentFor(patient, cures, level);
  const harms = at >= 0 ? 0 : cures & wanted & harmsOf(patient);
  for (; at >= 0; at = curesAll ? ailmentFor(patient, cures, level) : -1) endCondition(patient, at);
  if (harms & Cured.Maximum) restoreMaximum(patient, NEVER);
  else if (harms & Cured.Scores) restoreScores(patient, 1);
  else if (harms & Cured.Exhaustion) easeExhaustion(patient, 1, move.source);
}

export function cureInTemple(trial: Trial, hero: Creature): void {
  const { temple } = trial.plan.care;
  for (let each = 0; each < temple.length && hero.life !== Life.Dead; each++) {
    const { kinds, level, purchaseAt } = temple[each]!;
    for (let at = ailmentFor(hero, kinds, level); at >= 0; at = ailmentFor(hero, kinds, level)) {
      trial.ledger[purchaseAt]!++;
      writeCare(trial, hero.name, hero.effects[at]!.effect.title, 'temple');
      endCondition(hero, at);
    }
  }
}

function lapsesAt(trial: Trial, { lasts }: Care): number {
  const until = timeOf(trial) + lasts;
  trial.provisions.nextLapse = Math.min(trial.provisions.nextLapse, until);
  return until;
}

export function bolster(trial: Trial, helper: Creature, patient: Creature, care: Care): void {
  const { boon, tempHp, move } = care;
  const { provisions } = trial;
  if (boon !== null) {
    const points = boon.raisesMaximum === null ? 0 : rollFor(patient, boon.raisesMaximum, move.title);
    const effect = boon.effect(points);
    const old = placeOfEffect(patient, effect);
    if (old >= 0) endEffect(patient, old);
    addEffect(patient, effect, FOR_A_TIME);
    patient.effects[placeOfEffect(patient, effect)]!.until = lapsesAt(trial, care);
    if (points > 0) healBy(helper, patient, points, move.source);
    else writeCare(trial, patient.name, move.title, 'gains');
  }
  if (tempHp === null || giveTempHp(patient, rollFor(helper, tempHp, move.title), false, move.source) === 0) return;
  provisions.tempHp[patient.index] = care.lasts > 0 ? patient.tempHp : 0;
  provisions.tempHpFrom[patient.index] = care;
  if (care.lasts > 0) provisions.tempHpUntil[patient.index] = lapsesAt(trial, care);
}

/** Those that are left are counted as fresh as the new ones, since they are eaten first. */
export function makeMorsels(trial: Trial, maker: Creature, care: Care): void {
  const { provisions } = trial;
  provisions.morsels += care.morsels;
  provisions.morselsUntil = lapsesAt(trial, care);
  provisions.morselsFrom = care;
  writeCare(trial, maker.name, care.move.title, 'makes', care.morsels);
}

/** Ends all that care gave and whose time is up. */
export function lapse(trial: Trial): void {
  const { provisions, heroes } = trial;
  const now = timeOf(trial);
  if (now < provisions.nextLapse) return;
  if (provisions.morselsUntil <= now) provisions.morsels = 0;
  let next = provisions.morsels > 0 ? provisions.morselsUntil : NEVER;
  for (let index = 0; index < heroes.length; index++) {
    const hero = heroes[index]!;
    for (let at = hero.effectCount - 1; at >= 0; at--) {
      const { duration, until } = hero.effects[at]!;
      if (duration !== FOR_A_TIME) continue;
      if (until <= now) endEffect(hero, at);
      else next = Math.min(next, until);
    }
    const given = provisions.tempHp[index]!;
    if (given === 0) continue;
    if (provisions.tempHpUntil[index]! > now) {
      next = Math.min(next, provisions.tempHpUntil[index]!);
      continue;
    }
    provisions.tempHp[index] = 0;
    // More than it gave have come from elsewhere.
    if (hero.tempHp > given || hero.tempHpLasts) continue;
    recordLoss(hero, provisions.tempHpFrom[index]!.move.source, Pool.TempHp, hero.tempHp, 0);
    hero.tempHp = 0;
  }
  provisions.nextLapse = next;
}

/** Sets the time at a dusk or a dawn, since the events of a written day take none. */
export function keepTime(trial: Trial, now: number): void {
  trial.provisions.unclocked = now - trial.clock;
  if (now >= trial.provisions.nextLapse)
    trial.journal?.push({
      kind: 'event',
      scene: 'free_minutes',
      title: 'as the hours pass',
      address: 0,
      happens: true,
    });
  lapse(trial);
}
