// Whom care should help, and when it is worth its price. Worth is in hit points.

import { type Care, Cured, Purpose } from '../plan/care.ts';
import { Cost, Moment } from '../plan/moves.ts';
import { EXHAUSTION_TRACK } from '../plan/tracks.ts';
import { isAfflicted, restorable } from '../rules/afflictions.ts';
import { ailmentFor, harmsOf, paymentForCare } from '../rules/care.ts';
import { bears } from '../rules/effects.ts';
import { Payment } from '../rules/paying.ts';
import { slotsAt } from '../rules/spell-points.ts';
import { type Creature, Life, Purse } from '../state/creature.ts';
import type { Resting } from '../state/resting.ts';
import type { Trial } from '../state/trial.ts';
import { returnsOf } from './forecast.ts';
import { isBelow, isLeftOver, roomFor } from './healing.ts';
import { foreseeWithPick } from './rests.ts';

/** From this level, exhaustion tells in every fight. */
const GRAVE_EXHAUSTION = 3;
/** No slot is spent between fights for less than so much healing a level. */
const LEAST_HEALING = 4;
/** About this share of what is given before a danger turns out to be needed. */
const SHARE_NEEDED = 0.7;
const BOON_WORTH = 3;
/** However many slots a caster has to spare, each keeps this share of its worth. */
const LEAST_PRICE = 0.5;
const BEST_KEPT = 2;

/** Whether the coming rest would return its price, or it has none. */
export function isSpare(resting: Resting, care: Care, minutes: number): boolean {
  const payment = paymentForCare(resting.hero, care, minutes);
  if (payment === Payment.Refused || care.move.cost > Cost.Slot || care.move.terms !== null) return false;
  if (care.move.cost === Cost.Nothing) return true;
  const { coming } = resting;
  return coming !== null && isLeftOver(resting, care.move, payment, returnsOf(resting)[coming.rank]!.purses);
}

function reaches({ targets, spares, mark }: Care, helper: Creature, patient: Creature): boolean {
  if (patient.life === Life.Dead || spares & patient.plan.type || (targets === 0 && patient !== helper)) return false;
  return mark === null || !bears(patient, mark.effect);
}

/** What care does for one patient, when it is used to heal or else to bolster. It is whole, since V8 boxes a fraction. */
function gainOf(care: Care, purpose: Purpose, patient: Creature): number {
  const { heal, morsels, givesShortRest, boon, tempHp } = care;
  if (purpose === Purpose.Heals) {
    const missing = patient.stats.noHealing ? 0 : patient.maxHp - patient.hp;
    const healed = Math.min(missing, morsels + (heal === null ? 0 : heal.mean));
    return Math.ceil(givesShortRest && patient.hitDiceLeft > 0 ? (healed + missing) / 2 : healed) | 0;
  }
  const cover = tempHp === null || 2 * patient.tempHp > tempHp.mean ? 0 : Math.ceil(tempHp.mean - patient.tempHp) | 0;
  if (boon === null || bears(patient, boon)) return cover;
  const raised = patient.stats.noHealing || boon.raisesMaximum === null ? 0 : Math.ceil(boon.raisesMaximum.mean) | 0;
  return cover + raised + (boon.wards ? patient.maxHp >> 1 : 0) + (boon.hasMore ? BOON_WORTH : 0);
}

/**
 * Leaves in the helper's `targets` those whom care would help, who are those with the fewest hit points, and returns
 * how many they are. What gives a rest is not refused by one who is unhurt.
 */
export function choosePatients(helper: Creature, care: Care, purpose: Purpose, passedOver = 0): number {
  const { targets, allies } = helper;
  const most = Math.max(1, care.targets);
  let count = 0;
  for (let index = 0; index < allies.size; index++) {
    const patient = allies.members[index]!;
    if (count === most && !isNeedier(patient, targets[most - 1]!, purpose)) continue;
    if (!reaches(care, helper, patient)) continue;
    if (!care.givesShortRest && ((passedOver >> index) & 1 || gainOf(care, purpose, patient) === 0)) continue;
    let at = count < most ? count++ : most - 1;
    for (; at > 0 && isNeedier(patient, targets[at - 1]!, purpose); at--) targets[at] = targets[at - 1]!;
    targets[at] = patient;
  }
  return count;
}

function isNeedier(one: Creature, other: Creature, purpose: Purpose): boolean {
  return purpose === Purpose.Heals ? one.hp * other.maxHp < other.hp * one.maxHp : one.hp < other.hp;
}

export function worthOfCare(helper: Creature, care: Care, purpose: Purpose, passedOver = 0): number {
  let worth = 0;
  for (let at = choosePatients(helper, care, purpose, passedOver) - 1; at >= 0; at--) {
    const patient = helper.targets[at]!;
    if (!((passedOver >> patient.index) & 1)) worth += gainOf(care, purpose, patient);
  }
  return worth;
}

/** Between fights, what heals more for each slot level than the healer's ordinary spells would. */
export function chooseHealingCare({ hero, plan }: Resting, worst: Creature, minutes: number): Care | null {
  if (worst.hp > 0 && !isBelow(worst, hero.plan.habits.healsBetweenFightsBelow)) return null;
  let best: Care | null = null;
  let most = -1;
  for (let at = 0; at < plan.care.length; at++) {
    const care = plan.care[at]!;
    const payment = care.purposes & Purpose.Heals ? paymentForCare(hero, care, minutes) : Payment.Refused;
    if (payment === Payment.Refused) continue;
    if (most < 0) most = ordinaryRate(hero, worst);
    const rate = worthOfCare(hero, care, Purpose.Heals) / Math.max(1, levelPaid(hero, payment));
    if (rate <= most) continue;
    best = care;
    most = rate;
  }
  return best;
}

const levelPaid = ({ plan }: Creature, payment: Payment) => (payment === Payment.PactSlot ? plan.pactLevel : payment);

function ordinaryRate(healer: Creature, worst: Creature): number {
  const moves = healer.stats.movesAt(Moment.Healing);
  let best = LEAST_HEALING;
  for (let at = 0; at < moves.length; at++) {
    const { cost, aid, pool } = moves[at]!;
    if (cost === Cost.Slot && aid!.heal !== null)
      best = Math.max(best, Math.min(aid!.usual, roomFor(aid!, worst)) / pool);
  }
  return best;
}

/** One who has nothing to cast in a fight keeps nothing back for it. */
function fightsWithSlots({ stats }: Creature): boolean {
  const costs =
    stats.moves[Moment.Action]!.costs | stats.moves[Moment.BonusAction]!.costs | stats.moves[Moment.Hit]!.costs;
  return ((costs | stats.moves[Moment.Healing]!.costs) & (1 << Cost.Slot)) !== 0;
}

/**
 * Before a fight whose budgets are set, what is worth more than its slot would be in the fights to come. A slot is
 * worth less as there are more to each fight than there are turns to cast them in. The best two are kept for the fight.
 */
export function chooseBolstering({ hero, plan }: Resting, minutes: number): Care | null {
  const { habits, highestSlot, pactLevel } = hero.plan;
  const highest = Math.max(highestSlot, pactLevel);
  const share = (hero.budgets[Purse.Slots]! + pactLevel * hero.budgets[Purse.PactSlots]!) / 2;
  const needsSlots = fightsWithSlots(hero);
  const price = habits.slotWorth * Math.max(needsSlots ? LEAST_PRICE : 0, Math.min(1, highest / Math.max(1, share)));
  let best: Care | null = null;
  let most = 0;
  for (let at = 0; at < plan.care.length; at++) {
    const care = plan.care[at]!;
    const payment = care.purposes & Purpose.Bolsters ? paymentForCare(hero, care, minutes, false) : Payment.Refused;
    if (payment === Payment.Refused) continue;
    const level = levelPaid(hero, payment);
    const held = payment === Payment.PactSlot ? hero.pactSlots : slotsAt(hero, level);
    if (needsSlots && level > 0 && level === highest && held <= BEST_KEPT) continue;
    const gain = SHARE_NEEDED * worthOfCare(hero, care, Purpose.Bolsters) - price * level;
    if (gain <= most) continue;
    best = care;
    most = gain;
  }
  return best;
}

export const needsCure = (hero: Creature) =>
  hero.effectCount + hero.reducedMaximum > 0 && hero.life !== Life.Dead && (hero.exhaustion > 0 || isAfflicted(hero));

/** The bits of Cured for the harms that cannot wait for a rest. */
export function graveHarmsOf(hero: Creature): number {
  const exhaustion = hero.exhaustion >= GRAVE_EXHAUSTION ? Cured.Exhaustion : 0;
  return exhaustion | (2 * restorable(hero) >= hero.plan.stats.maxHp ? Cured.Maximum : 0);
}

/** The same for those that the coming rest will leave, and that are more than a trifle. */
export function harmsLeftBy(resting: Resting): number {
  const { hero, coming } = resting;
  const harms = harmsOf(hero);
  if (harms === 0) return 0;
  const { scores, maximum } = hero.world.plan.care.mending;
  const { met, eased } = coming === null ? resting.needs.of(hero) : foreseeWithPick(resting, coming);
  const passes = hero.passingHarm.total > 0;
  const isSlight = 10 * restorable(hero) < hero.plan.stats.maxHp;
  const mended =
    ((eased >> EXHAUSTION_TRACK) & 1 ? Cured.Exhaustion : 0) |
    ((met >> scores) & 1 || passes ? Cured.Scores : 0) |
    ((met >> maximum) & 1 || passes || isSlight ? Cured.Maximum : 0);
  return harms & ~mended;
}

export function wouldCure(care: Care, helper: Creature, patient: Creature, harms: number): boolean {
  const { purposes, cures, level } = care;
  if (!(purposes & Purpose.Cures) || !reaches(care, helper, patient)) return false;
  return (cures & harms) !== 0 || ailmentFor(patient, cures, level) >= 0;
}

/** The place of a character who cannot heal or rest for an ailment that a temple cures and no ally does, or -1. */
export function needsTemple({ heroes, resting: everyone, plan }: Trial): number {
  for (const patient of heroes) {
    const { blocksHitDice, spoiledRests } = patient.stats;
    if (patient.life === Life.Dead || (!blocksHitDice && spoiledRests === 0)) continue;
    let isHelped = false;
    for (const { hero, plan: own } of everyone)
      for (const care of own.care) isHelped ||= hero.life !== Life.Dead && wouldCure(care, hero, patient, 0);
    for (const { kinds, level } of plan.care.temple)
      if (!isHelped && ailmentFor(patient, kinds, level) >= 0) return patient.index;
  }
  return -1;
}
