import { rollFor } from '../character/bookkeeping.ts';
import { mendGear } from '../character/breakage.ts';
import { rollCheck } from '../character/d20.ts';
import { type Hero, Life } from '../character/hero.ts';
import { giveTempHp, heal } from '../character/hit-points.ts';
import { addSupply, hasSupply, useSupply } from '../supplies.ts';
import type { Trial } from '../trial.ts';
import type { RecipePlan, Task } from './rest-plan.ts';

/** Does the first task that can be done here and would be of use. */
export function doActivity(trial: Trial, worker: Hero, tasks: readonly Task[]): void {
  for (const task of tasks) {
    const owner = trial.heroes[task.owner]!;
    if (!isPossible(trial, task) || !isOfUse(trial, task, owner)) continue;
    const passed = !task.check || rollCheck(trial, worker, task.check) >= 0;
    trial.journal?.push({
      kind: 'activity',
      who: worker.name,
      title: task.title,
      clause: task.clause,
      owner: owner.name,
      passed,
    });
    for (const item of task.uses) useSupply(trial, item);
    worker.ledger[task.countAt + (passed ? 0 : 1)]!++;
    if (passed) finish(trial, worker, task, owner);
    return;
  }
}

function isPossible(trial: Trial, task: Task): boolean {
  for (const item of task.uses) if (!hasSupply(trial, item)) return false;
  return (task.places & (1 << trial.pause.place)) !== 0;
}

function isOfUse(trial: Trial, task: Task, owner: Hero): boolean {
  if (owner.life === Life.Dead) return false;
  if (task.recipe) return task.recipe.makes >= 0 || !trial.pause.mealCooked;
  if (task.tempHp && (!owner.tempHpLasts || owner.tempHp < task.tempHp.mean)) return true;
  if (task.damageRerolls && owner.damageRerolls === 0) return true;
  for (const gear of task.gear) {
    if (owner.broken[gear] ? task.mends : task.protects && owner.keptUpUntil[gear]! <= trial.day.number) return true;
  }
  return false;
}

function finish(trial: Trial, worker: Hero, task: Task, owner: Hero): void {
  if (task.tempHp) giveTempHp(trial, owner, rollFor(trial, worker, task.tempHp, task.title), true, task.source);
  if (task.damageRerolls) owner.damageRerolls = rollFor(trial, worker, task.damageRerolls, task.title);
  if (task.recipe) follow(trial, task, task.recipe);
  for (const gear of task.gear) {
    if (task.mends) mendGear(trial, owner, gear);
    if (!task.protects) continue;
    owner.keptUpUntil[gear] = trial.day.number + 1;
    owner.altered = true;
  }
}

function follow(trial: Trial, task: Task, recipe: RecipePlan): void {
  if (recipe.makes >= 0) {
    addSupply(trial, recipe.makes, recipe.count);
    const { plan, count } = trial.supplies[recipe.makes]!;
    trial.journal?.push({ kind: 'supply', item: plan.title, now: 'made', left: count });
    return;
  }
  trial.pause.mealCooked = true;
  for (const diner of trial.heroes) {
    diner.lastFed = trial.day.number;
    if (diner.life !== Life.Conscious) continue;
    if (recipe.hitPoints) heal(trial, diner, rollFor(trial, diner, recipe.hitPoints, recipe.title), task.source);
    if (recipe.tempHp) giveTempHp(trial, diner, rollFor(trial, diner, recipe.tempHp, recipe.title), true, task.source);
  }
}
