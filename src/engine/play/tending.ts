// Care as it is given, and its uses between dangers: to revive, to cure, to heal and to bolster.
import { type Care, Cured, Purpose } from '../plan/care.ts';
import { Pacing, Recharge } from '../plan/creature-plan.ts';
import { NEVER } from '../plan/measures.ts';
import {
  chooseBolstering,
  chooseHealingCare,
  choosePatients,
  graveHarmsOf,
  harmsLeftBy,
  isSpare,
  needsCure,
  wouldCure,
} from '../policy/care.ts';
import { mostHurt } from '../policy/healing.ts';
import { setBudgets } from '../policy/rationing.ts';
import { rollFor } from '../rules/bookkeeping.ts';
import { bolster, cure, makeMorsels, payForCare, paymentForCare } from '../rules/care.ts';
import { addEffect } from '../rules/effects.ts';
import { heal, healBy } from '../rules/healing.ts';
import { Payment } from '../rules/paying.ts';
import { isWithinReach, returnToLife } from '../rules/the-dead.ts';
import { type Creature, Life } from '../state/creature.ts';
import type { Resting } from '../state/resting.ts';
import type { Step, Trial } from '../state/trial.ts';
import { eatMorsels, serve } from './meals.ts';
import { giveIncluded } from './rest.ts';

/** Care that costs nothing must end too. */
export const MOST_USES = 20;

/** The minutes since anyone was last hurt, for which care that takes time must have been under way. */
export function minutesFree({ heroes, clock }: Trial): number {
  let free = NEVER;
  for (let index = 0; index < heroes.length; index++) free = Math.min(free, clock - heroes[index]!.hurtAt);
  return free;
}

/** Pays for care, and gives all that it does to the first `count` of the helper's targets. */
export function giveCare(trial: Trial, helper: Creature, care: Care, count: number, harms = 0): void {
  const { move, mark } = care;
  payForCare(trial, helper, care);
  if (care.morsels > 0) makeMorsels(trial, helper, care);
  if (care.feeds > 0) serve(trial, care);
  const healing = care.heal === null ? 0 : rollFor(helper, care.heal, move.title);
  for (let at = 0; at < count; at++) {
    const patient = helper.targets[at]!;
    if (care.revival !== null && patient.life === Life.Dead) revive(trial, patient, care);
    if (care.cures !== 0) cure(patient, care, harms);
    if (healing > 0) healBy(helper, patient, healing, move.source);
    if (care.purposes & Purpose.Bolsters) bolster(trial, helper, patient, care);
    if (care.givesShortRest) giveShortRest(trial, trial.resting[patient.index]!);
    if (mark !== null) addEffect(patient, mark.effect, mark.duration);
  }
}

function revive(trial: Trial, patient: Creature, { revival, move }: Care): void {
  trial.resting[patient.index]!.rest = null;
  returnToLife(patient, revival!.hasOrdeal, move.source);
  if (revival!.isWhole) heal(patient, patient.maxHp - patient.hp, move.source);
}

/** The quickest rest that recharges what a short rest does, whatever the rule set calls it. */
function giveShortRest(trial: Trial, resting: Resting): void {
  const { rests } = resting.plan;
  let rank = rests.length - 1;
  while (rank >= 0 && rests[rank]!.recharges !== Recharge.ShortRest) rank--;
  if (rank < 0) return;
  resting.place = trial.pause.place;
  resting.hitDiceSpent = 0;
  resting.clockAtStart = trial.clock;
  giveIncluded(trial, resting, rests[rank]!, 'included', '');
}

/** Whoever can bring back one of the dead does, at any price. */
export function reviveTheDead(trial: Trial, minutes: number): void {
  const { heroes, party, resting: everyone } = trial;
  if (!(trial.plan.care.purposes & Purpose.Revives)) return;
  for (let index = 0; index < everyone.length && party.dead > 0; index++) {
    const { hero, plan } = everyone[index]!;
    for (let at = 0; at < plan.care.length; at++) {
      const care = plan.care[at]!;
      for (let other = 0; care.revival !== null && other < heroes.length; other++) {
        const dead = heroes[other]!;
        if (!isWithinReach(dead, care.revival.within) || care.spares & dead.plan.type) continue;
        if (paymentForCare(hero, care, minutes) === Payment.Refused) break;
        hero.targets[0] = dead;
        giveCare(trial, hero, care, 1);
      }
    }
  }
}

/**
 * A disease, a poison or a curse is ended at once, and so is a grave harm. Before a rest, what that will return is also
 * spent on any harm that it would leave. The cheapest cure in the party goes first.
 */
export function cureTheAiling(trial: Trial, minutes: number, isBeforeRest: boolean): void {
  if (!(trial.plan.care.purposes & Purpose.Cures)) return;
  for (let index = 0; index < trial.resting.length; index++) {
    if (!needsCure(trial.heroes[index]!)) continue;
    for (let uses = 0; uses < MOST_USES && cureOne(trial, trial.resting[index]!, minutes, isBeforeRest); uses++);
  }
}

function cureOne(trial: Trial, patient: Resting, minutes: number, isBeforeRest: boolean): boolean {
  const grave = graveHarmsOf(patient.hero);
  const left = isBeforeRest ? harmsLeftBy(patient) : 0;
  let best: Care | null = null;
  let helper = patient.hero;
  let harms = 0;
  for (let index = 0; index < trial.resting.length; index++) {
    const resting = trial.resting[index]!;
    const { hero, plan } = resting;
    for (let at = 0; at < plan.care.length; at++) {
      const care = plan.care[at]!;
      if (!wouldCure(care, hero, patient.hero, grave | left) || (best !== null && best.level <= care.level)) continue;
      const isUrgent = wouldCure(care, hero, patient.hero, isBeforeRest ? grave & left : grave);
      if (isUrgent ? paymentForCare(hero, care, minutes) === Payment.Refused : !isSpare(resting, care, minutes))
        continue;
      best = care;
      helper = hero;
      harms = grave & care.cures & ~Cured.Ailments ? grave : left;
    }
  }
  if (best === null) return false;
  helper.targets[0] = patient.hero;
  giveCare(trial, helper, best, 1, harms);
  return true;
}

export function giveHealingCare(trial: Trial, helper: Creature, care: Care, passedOver: number): void {
  giveCare(trial, helper, care, choosePatients(helper, care, Purpose.Heals, passedOver));
  eatMorsels(trial, passedOver);
}

/** Between fights, ahead of ordinary healing spells. */
export function healWithCare(trial: Trial, minutes: number): void {
  const { party, resting: everyone } = trial;
  for (let index = 0; index < everyone.length; index++) {
    const resting = everyone[index]!;
    if (resting.plan.care.length === 0 || resting.hero.plan.habits.pacing === Pacing.Hoard) continue;
    for (let uses = 0; uses < MOST_USES; uses++) {
      const worst = mostHurt(party, 0);
      const care = worst === null ? null : chooseHealingCare(resting, worst, minutes);
      if (care === null) break;
      giveHealingCare(trial, resting.hero, care, 0);
    }
  }
}

/** Before a fight that the party walks into, with time to spare. */
export function bolsterForFight(trial: Trial, step: Step): void {
  if (!(trial.plan.care.purposes & Purpose.Bolsters) || !trial.hasHadTime || trial.pause.interrupted) return;
  const minutes = minutesFree(trial);
  for (let index = 0; index < trial.resting.length; index++) {
    const resting = trial.resting[index]!;
    const { hero } = resting;
    for (let uses = 0; uses < MOST_USES && resting.plan.care.length > 0; uses++) {
      setBudgets(trial, resting, step);
      const care = chooseBolstering(resting, minutes);
      if (care === null) break;
      giveCare(trial, hero, care, choosePatients(hero, care, Purpose.Bolsters));
    }
  }
}
