import { rollFor } from '../character/bookkeeping.ts';
import { type Hero, Life } from '../character/hero.ts';
import { heal } from '../character/hit-points.ts';
import { Daily, type Source } from '../ledger.ts';
import { Recharge } from '../rest/rest-plan.ts';
import type { Trial } from '../trial.ts';
import { rechargeAtRest } from './resources.ts';
import { useIfUseful } from './triggers.ts';

/** Recharges features, and uses those that wait for this kind of rest. Returns how much that changed. */
export function restFeatures(trial: Trial, hero: Hero, recharge: Recharge, source: Source): number {
  const { atShortRest, atLongRest } = hero.plan.repertoire;
  const moves = recharge === Recharge.ShortRest ? atShortRest : atLongRest;
  let changed = rechargeAtRest(trial, hero, recharge, source);
  for (let at = 0; at < moves.length && hero.life === Life.Conscious; at++) {
    if (useIfUseful(trial, hero, moves[at]!)) changed++;
  }
  return changed;
}

/** One who has spent hit dice in a short rest rolls the best die that a conscious member of the party offers, once. */
export function addHitDiceBonus(trial: Trial, patient: Hero): void {
  let giver: Hero | null = null;
  for (const hero of trial.heroes) {
    const bonus = hero.life === Life.Conscious ? hero.plan.repertoire.hitDiceBonus : null;
    if (bonus && (!giver || bonus.roll.mean > giver.plan.repertoire.hitDiceBonus!.roll.mean)) giver = hero;
  }
  if (!giver || patient.life !== Life.Conscious) return;
  const { roll, source } = giver.plan.repertoire.hitDiceBonus!;
  const healing = rollFor(trial, patient, roll, source.title);
  giver.ledger[trial.day.at + Daily.HealingGiven]! += heal(trial, patient, healing, source);
}
