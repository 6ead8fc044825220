// The care that is given as a pause begins, with what its rest will return.
import { Purpose } from '../plan/care.ts';
import { MINUTES_IN_A_DAY } from '../plan/measures.ts';
import { Cost } from '../plan/moves.ts';
import { Food, type Place } from '../plan/world-plan.ts';
import { choosePatients, isSpare, needsCure, worthOfCare } from '../policy/care.ts';
import { healsAnyway, mostHurt } from '../policy/healing.ts';
import { chooseRest } from '../policy/rests.ts';
import { lapse, paymentForCare } from '../rules/care.ts';
import { Payment } from '../rules/paying.ts';
import { Life } from '../state/creature.ts';
import type { Step, Trial } from '../state/trial.ts';
import { countHungry, eatMorsels, serve } from './meals.ts';
import { cureTheAiling, giveCare, giveHealingCare, MOST_USES, reviveTheDead } from './tending.ts';

/** What is left over goes on a boon only if that will outlast the pause by a day's adventuring. */
const WORKING_DAY = 8 * 60;
const MORSELS_EACH = 10;

/** At the start of a pause, ahead of ordinary healing. */
export function tendBeforeResting(trial: Trial, place: Place, time: number): void {
  const { resting: everyone, party } = trial;
  const { purposes } = trial.plan.care;
  lapse(trial);
  reviveTheDead(trial, time);
  if (purposes & Purpose.Cures && trial.heroes.some(needsCure)) {
    foreseeRests(trial, place, time);
    cureTheAiling(trial, time, true);
  }
  const hasPatients = (purposes & Purpose.Heals) !== 0 && mostHurt(party, 0) !== null;
  if (!hasPatients && (trial.food === Food.Plenty || !(purposes & Purpose.Feeds))) return;
  // A cure may have let its patient rest after all.
  foreseeRests(trial, place, time);
  feedTheHungry(trial, time, true);
  if (!hasPatients) return;
  let passedOver = 0;
  for (let index = 0; index < everyone.length; index++)
    if (everyone[index]!.hero.hp > 0 && healsAnyway(everyone[index]!)) passedOver |= 1 << index;
  eatMorsels(trial, passedOver);
  for (let index = 0; index < everyone.length; index++) {
    const resting = everyone[index]!;
    const { hero, plan } = resting;
    for (let at = 0; at < plan.care.length && hero.plan.habits.healsBeforeResting; at++) {
      const care = plan.care[at]!;
      if (!(care.purposes & Purpose.Heals) || care.purchaseAt >= 0) continue;
      for (let uses = 0; uses < MOST_USES; uses++) {
        if (worthOfCare(hero, care, Purpose.Heals, passedOver) === 0 || !isSpare(resting, care, time)) break;
        giveHealingCare(trial, hero, care, passedOver);
      }
    }
  }
}

export function foreseeRests({ resting: everyone }: Trial, place: Place, time: number): void {
  for (let index = 0; index < everyone.length; index++) {
    const resting = everyone[index]!;
    const isDead = resting.hero.life === Life.Dead;
    resting.coming = isDead ? null : chooseRest(resting, place, time, resting.plan.rests.length, -1);
  }
}

/** What is spare saves rations. Anything else is spent on food only when there is no other. */
export function feedTheHungry(trial: Trial, minutes: number, isBeforeRest: boolean): void {
  if (trial.food === Food.Plenty || !(trial.plan.care.purposes & Purpose.Feeds)) return;
  const isNeeded = !isBeforeRest || 2 * minutes >= WORKING_DAY;
  if (isNeeded) serve(trial, null);
  for (let index = 0; index < trial.resting.length; index++) {
    const resting = trial.resting[index]!;
    const { hero, plan } = resting;
    for (let at = 0; at < plan.care.length; at++) {
      const care = plan.care[at]!;
      if (!(care.purposes & Purpose.Feeds) || countHungry(trial, false) === 0) continue;
      const isPaid =
        isNeeded && countHungry(trial, true) > 0 && paymentForCare(hero, care, minutes) !== Payment.Refused;
      if (!isPaid && !(isBeforeRest && isSpare(resting, care, minutes))) continue;
      giveCare(trial, hero, care, 0);
      serve(trial, null);
    }
  }
}

/** Once the wounded have had theirs, what the rest will return goes on what will still be there tomorrow. */
export function provideForTomorrow(trial: Trial, place: Place, time: number): void {
  const { provisions, party, resting: everyone } = trial;
  if (provisions.isExposed || time + WORKING_DAY > MINUTES_IN_A_DAY) return;
  for (let index = 0; index < everyone.length; index++) {
    const resting = everyone[index]!;
    const { hero, plan } = resting;
    for (let at = 0; at < plan.care.length && hero.plan.habits.healsBeforeResting; at++) {
      const care = plan.care[at]!;
      if (care.lasts < time + WORKING_DAY || (care.morsels === 0 && care.boon === null)) continue;
      if (care.move.cost !== Cost.Nothing && !isDangerAhead(trial)) return;
      foreseeRests(trial, place, time);
      for (let uses = 0; uses < MOST_USES && isSpare(resting, care, time); uses++) {
        const count = care.boon === null ? 0 : choosePatients(hero, care, Purpose.Bolsters);
        if (count === 0 && (care.morsels === 0 || provisions.morsels >= MORSELS_EACH * party.standing)) break;
        giveCare(trial, hero, care, count);
      }
    }
  }
}

const isDanger = ({ happening }: Step) => happening.strain !== 0;

function isDangerAhead({ expedition, arm, entry }: Trial): boolean {
  const next = arm.days[entry + 1];
  return expedition !== null || (next !== undefined && (next.kind === 'expedition' || next.beforeDusk.some(isDanger)));
}
