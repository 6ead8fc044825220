import type { Dice } from '../../dice/dice.ts';
import { Pool } from '../ledger.ts';
import type { Trial } from '../trial.ts';
import { recordLoss } from './bookkeeping.ts';
import { type Hero, Life } from './hero.ts';
import type { Ability, CheckPlan } from './hero-plan.ts';

/** `edge` is above 0 for advantage and below for disadvantage. The faces are left on the trial for its journal. */
export function rollD20(trial: Trial, dice: Dice, edge: number): number {
  const first = dice.die(20);
  trial.firstFace = first;
  trial.secondFace = 0;
  if (edge === 0) return first;
  const second = dice.die(20);
  trial.secondFace = second;
  return edge > 0 ? Math.max(first, second) : Math.min(first, second);
}

/** Writes down the d20 that was just rolled. */
export function writeTest(
  trial: Trial,
  who: string,
  purpose: string,
  total: number,
  dc: number,
  passed = total >= dc,
): void {
  const faces = [trial.firstFace, trial.secondFace].filter((face) => face > 0);
  trial.journal?.push({ kind: 'test', who, purpose, faces, total, dc, passed });
}

export function spendInspiration(trial: Trial, hero: Hero): boolean {
  if (hero.inspiration === 0 || !hero.plan.policy.usesInspiration) return false;
  hero.inspiration--;
  recordLoss(trial, hero, trial.plan.sources.reroll, Pool.Inspiration, 1, hero.inspiration);
  return true;
}

function checkBonus(hero: Hero, check: CheckPlan): number {
  return check.bonuses[hero.index]! + hero.standing.checks - hero.standing.fallen[check.ability]!;
}

/** How far the total is over the DC: below 0 for a failure. Inspiration rerolls a failure that a better die could mend. */
export function rollCheck(trial: Trial, hero: Hero, check: CheckPlan): number {
  const bonus = checkBonus(hero, check);
  const edge = check.advantages[hero.index]! + hero.standing.checkEdge;
  let total = rollD20(trial, hero.dice, edge) + bonus;
  if (trial.journal !== null) writeTest(trial, hero.name, check.title, total, check.dc);
  if (total < check.dc && 20 + bonus >= check.dc && spendInspiration(trial, hero)) {
    total = rollD20(trial, hero.dice, edge) + bonus;
    if (trial.journal !== null) writeTest(trial, hero.name, check.title, total, check.dc);
  }
  return total - check.dc;
}

export function passesSave(trial: Trial, hero: Hero, ability: Ability, dc: number, purpose: string): boolean {
  const { standing } = hero;
  const bonus = hero.plan.saves[ability]! + standing.saves - standing.fallen[ability]!;
  const total = rollD20(trial, hero.dice, standing.saveEdge) + bonus;
  if (trial.journal !== null) writeTest(trial, hero.name, `save against ${purpose}`, total, dc);
  return total >= dc;
}

/** The conscious character with the best bonus, or null when nobody is conscious. */
export function bestAt(trial: Trial, check: CheckPlan): Hero | null {
  let best: Hero | null = null;
  for (const hero of trial.heroes) {
    if (hero.life === Life.Conscious && (best === null || checkBonus(hero, check) > checkBonus(best, check)))
      best = hero;
  }
  return best;
}
