import { bestAt, rollCheck } from '../character/d20.ts';
import { type Hero, Life } from '../character/hero.ts';
import { spendHitDie } from '../character/hit-dice.ts';
import type { Source } from '../ledger.ts';
import { NEVER } from '../plan.ts';
import { wantsHitDie } from '../policy/hit-dice.ts';
import { hasSupply, useSupply } from '../supplies.ts';
import type { Trial } from '../trial.ts';
import type { Effect, Treatment } from './rest-plan.ts';

/** The player spends dice one at a time, and may then be treated for more. `insists` spends one even if unwanted. */
export function spendHitDice(trial: Trial, hero: Hero, effect: Effect, allowed: number, insists: boolean): number {
  const { atZeroHp, treatment } = effect.spending!;
  const own = hero.life === Life.Conscious || atZeroHp ? allowed : 0;
  let spent = 0;
  if (own > 0 && (wantsHitDie(trial, hero) || (insists && hero.hitDiceLeft > 0))) {
    const { hitDiceNeed } = trial.plan.rules;
    if (hitDiceNeed >= 0 && !useSupply(trial, hitDiceNeed)) return 0;
    spendHitDie(trial, hero, effect.source);
    spent = 1 + spendWhileWanted(trial, hero, own - 1, effect.source);
  }
  if (treatment) spent += treat(trial, hero, treatment, spent);
  hero.resting.hitDiceSpent += spent;
  return spent;
}

export function spendWhileWanted(trial: Trial, hero: Hero, allowed: number, source: Source): number {
  let spent = 0;
  for (; spent < allowed && wantsHitDie(trial, hero); spent++) spendHitDie(trial, hero, source);
  return spent;
}

/** One try for each wound, by whoever is best at it, when the patient still wants a die. */
function treat(trial: Trial, patient: Hero, treatment: Treatment, alreadySpent: number): number {
  const isFresh = patient.resting.clockAtStart - patient.hurtAt <= treatment.within;
  if (!isFresh || !hasSupply(trial, treatment.item) || !wantsHitDie(trial, patient)) return 0;
  const medic = bestAt(trial, treatment.check);
  if (!medic) return 0;
  patient.hurtAt = -NEVER;
  patient.ledger[treatment.triedAt]!++;
  trial.journal?.push({ kind: 'treatment', who: patient.name, medic: medic.name, clause: treatment.source.clause });
  const margin = rollCheck(trial, medic, treatment.check);
  useSupply(trial, treatment.item);
  if (margin < 0) return 0;
  const earned = treatment.hitDice + (treatment.oneMorePer > 0 ? (margin / treatment.oneMorePer) | 0 : 0);
  return spendWhileWanted(trial, patient, treatment.onTop ? earned : earned - alreadySpent, treatment.source);
}
