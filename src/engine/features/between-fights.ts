import { type Hero, Life } from '../character/hero.ts';
import { WHOLE } from '../fight/fight-plan.ts';
import { Lane } from '../luck.ts';
import type { PausePlan } from '../plan.ts';
import { chooseHeal, giveHealing, isBelow, Means } from '../policy/healing.ts';
import { hpFromRest, noteComingRests } from '../policy/leftovers.ts';
import type { Trial } from '../trial.ts';
import { Pacing } from './feature-plan.ts';
import { mostHurt } from './mend.ts';
import { useEach } from './triggers.ts';

/** Healing that costs nothing and rolls nothing but zeros must end too. */
const MOST_TRIES = 100;

/** Before the next danger, if there has been time, the party tops up: with features, then slots, then potions. */
export function pressOn(trial: Trial, address: number): void {
  if (!trial.hasHadTime || trial.pause.interrupted) return;
  const { heroes } = trial;
  trial.openLuck(address + Lane.Beforehand);
  for (let index = 0; index < heroes.length; index++) {
    const hero = heroes[index]!;
    if (hero.life === Life.Conscious) useEach(trial, hero, hero.plan.repertoire.betweenFights);
  }
  const worst = mostHurt(trial, 0);
  if (!worst || !isBelow(worst, trial.plan.healsBelow)) return;
  for (let means = Means.Features; means <= Means.Anything; means++) {
    for (const hero of heroes) if (hero.life === Life.Conscious) topUp(trial, hero, means);
  }
}

function topUp(trial: Trial, hero: Hero, means: Means): void {
  const { heals, policy } = hero.plan.repertoire;
  const isHoarded = means !== Means.Features && policy.pacing === Pacing.Hoard;
  // Potions do not come back, so they are kept for the badly hurt.
  const below = Math.min(policy.healsBetweenFightsBelow, means === Means.Anything ? WHOLE / 2 : WHOLE);
  for (let tries = 0, passedOver = 0; heals.length > 0 && tries < MOST_TRIES; tries++) {
    const patient = mostHurt(trial, passedOver);
    if (!patient || (patient.hp > 0 && (isHoarded || !isBelow(patient, below)))) return;
    const move = chooseHeal(trial, hero, patient, means, false);
    if (move) giveHealing(trial, hero, move, patient, false);
    else passedOver |= 1 << patient.index;
  }
}

/** Returns whether a helper had anything with which to heal one who is down. */
export function revive(trial: Trial, hero: Hero, patient: Hero): boolean {
  const move = chooseHeal(trial, hero, patient, Means.Anything, false);
  if (move) giveHealing(trial, hero, move, patient, false);
  return move !== null;
}

/** Wakes the stable, who could not otherwise rest, and spends on healing what the coming rest will return anyway. */
export function healBeforeResting(trial: Trial, pause: PausePlan, address: number): void {
  const { heroes } = trial;
  if (!mostHurt(trial, 0)) return;
  trial.openLuck(address + Lane.Beforehand);
  noteComingRests(trial, pause);
  const healedAnyway = bitsOfHealedAnyway(trial);
  const isAnyoneLeft = healedAnyway !== (1 << heroes.length) - 1;
  for (const hero of heroes) {
    const { heals, policy } = hero.plan.repertoire;
    if (hero.life !== Life.Conscious || heals.length === 0) continue;
    for (const patient of heroes) if (patient.life === Life.Stable) revive(trial, hero, patient);
    if (policy.healsBeforeResting && hero.restComing && isAnyoneLeft) spendLeftovers(trial, hero, healedAnyway);
  }
}

function bitsOfHealedAnyway(trial: Trial): number {
  let bits = 0;
  for (const hero of trial.heroes) if (hero.hp + hpFromRest(trial, hero) >= hero.maxHp) bits |= 1 << hero.index;
  return bits;
}

function spendLeftovers(trial: Trial, hero: Hero, healedAnyway: number): void {
  for (let tries = 0, passedOver = healedAnyway; tries < MOST_TRIES; tries++) {
    const patient = mostHurt(trial, passedOver);
    if (!patient) return;
    const isWanted = patient.hp + hpFromRest(trial, patient) < patient.maxHp;
    const move = isWanted ? chooseHeal(trial, hero, patient, Means.Leftovers, false) : null;
    if (move) giveHealing(trial, hero, move, patient, false);
    else passedOver |= 1 << patient.index;
  }
}
