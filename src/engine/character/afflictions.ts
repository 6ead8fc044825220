import { NEVER } from '../plan.ts';
import type { Trial } from '../trial.ts';
import { rollCheck } from './d20.ts';
import { exhaust } from './exhaustion.ts';
import { type Hero, Life } from './hero.ts';
import { Ability, type CheckPlan } from './hero-plan.ts';
import { die } from './life.ts';
import { reassess } from './reassess.ts';

const REDUCED_MAXIMUM = 'reduced hit point maximum';

function write(trial: Trial, hero: Hero, title: string, amount: number, now: 'suffered' | 'ended'): void {
  trial.journal?.push({ kind: 'affliction', who: hero.name, title, amount, now });
}

/** A maximum reduced to 0 kills. `check` is what ends it, where a rest treats it as a condition. */
export function reduceMaximum(trial: Trial, hero: Hero, points: number, check: CheckPlan | null): void {
  if (points === 0) return;
  hero.reducedMaximum += points;
  hero.reducedMaximumCheck = check;
  write(trial, hero, REDUCED_MAXIMUM, points, 'suffered');
  reassess(trial, hero);
  if (hero.reducedMaximum >= hero.plan.maxHp) die(trial, hero);
}

export function restoreMaximum(trial: Trial, hero: Hero, points: number): number {
  const restored = Math.min(points, hero.reducedMaximum);
  if (restored === 0) return 0;
  hero.reducedMaximum -= restored;
  write(trial, hero, REDUCED_MAXIMUM, restored, 'ended');
  reassess(trial, hero);
  return restored;
}

/** A score drained to 0 kills. */
export function drain(trial: Trial, hero: Hero, ability: Ability, points: number): void {
  if (points === 0) return;
  hero.drained[ability] = Math.min(hero.drained[ability]! + points, hero.plan.scores[ability]!);
  if (trial.journal !== null) write(trial, hero, `drained ${Ability[ability]}`, points, 'suffered');
  reassess(trial, hero);
  if (hero.drained[ability] === hero.plan.scores[ability]) die(trial, hero);
}

export function countDrained(hero: Hero): number {
  let count = 0;
  if (hero.altered) for (let ability = 0; ability < 6; ability++) if (hero.drained[ability]! > 0) count++;
  return count;
}

/** Restores whole scores, the most drained first. */
export function restoreScores(trial: Trial, hero: Hero, allowed: number): number {
  const restored = Math.min(allowed, countDrained(hero));
  for (let done = 0; done < restored; done++) {
    let worst = 0;
    for (let ability = 1; ability < 6; ability++) if (hero.drained[ability]! > hero.drained[worst]!) worst = ability;
    if (trial.journal !== null) write(trial, hero, `drained ${Ability[worst]}`, hero.drained[worst]!, 'ended');
    hero.drained[worst] = 0;
    reassess(trial, hero);
  }
  return restored;
}

export function afflict(trial: Trial, hero: Hero, condition: number): void {
  const { title, days } = trial.plan.conditions[condition]!;
  hero.conditions[condition] = days === NEVER ? NEVER : trial.day.number + days - 1;
  write(trial, hero, title, 0, 'suffered');
  reassess(trial, hero);
}

function endCondition(trial: Trial, hero: Hero, condition: number): void {
  hero.conditions[condition] = 0;
  write(trial, hero, trial.plan.conditions[condition]!.title, 0, 'ended');
  reassess(trial, hero);
}

/** How many of a character's conditions a rest could end: those that carry a check. */
export function countCurable(trial: Trial, hero: Hero, withMaximum: boolean): number {
  let count = withMaximum && hero.reducedMaximum > 0 ? 1 : 0;
  for (let at = 0; at < hero.conditions.length; at++)
    if (hero.conditions[at] !== 0 && trial.plan.conditions[at]!.check) count++;
  return count;
}

/** Tries to end up to `allowed` conditions, each by its own check, and returns how many were tried. */
export function tryCures(trial: Trial, hero: Hero, allowed: number, withMaximum: boolean): number {
  let tried = 0;
  for (let at = 0; at < hero.conditions.length && tried < allowed; at++) {
    const { check } = trial.plan.conditions[at]!;
    if (hero.conditions[at] === 0 || !check) continue;
    tried++;
    if (rollCheck(trial, hero, check) >= 0) endCondition(trial, hero, at);
  }
  if (tried === allowed || !withMaximum || hero.reducedMaximum === 0) return tried;
  const check = hero.reducedMaximumCheck;
  if (!check || rollCheck(trial, hero, check) >= 0) restoreMaximum(trial, hero, hero.reducedMaximum);
  return tried + 1;
}

export function runConditionsToDawn(trial: Trial, hero: Hero): void {
  for (let at = 0; at < hero.conditions.length && hero.life !== Life.Dead; at++) {
    if (hero.conditions[at] === 0) continue;
    const { exhaustionEachDawn, source } = trial.plan.conditions[at]!;
    if (hero.conditions[at]! <= trial.day.number) endCondition(trial, hero, at);
    else exhaust(trial, hero, exhaustionEachDawn, source);
  }
}
