import { recordGain, recordLoss } from '../character/bookkeeping.ts';
import type { Hero } from '../character/hero.ts';
import { Clock } from '../fight/fight-plan.ts';
import { Pool, type Source } from '../ledger.ts';
import { Recharge } from '../rest/rest-plan.ts';
import type { Trial } from '../trial.ts';
import type { ResourcePlan } from './feature-plan.ts';

function writeUses(trial: Trial, hero: Hero, resource: number, change: number): void {
  const { title } = hero.plan.repertoire.resources[resource]!;
  trial.journal?.push({ kind: 'feature', who: hero.name, title, change, left: hero.uses[resource]! });
}

export function spendUses(trial: Trial, hero: Hero, resource: number, count: number, source: Source): void {
  hero.uses[resource]! -= count;
  hero.usesLeft -= count;
  if (trial.journal !== null) writeUses(trial, hero, resource, -count);
  recordLoss(trial, hero, source, Pool.Features, count, hero.usesLeft);
}

export function missingUses(hero: Hero, resource: number): number {
  return hero.plan.repertoire.resources[resource]!.uses - hero.uses[resource]!;
}

export function regainUses(trial: Trial, hero: Hero, resource: number, allowed: number, source: Source): number {
  const gained = Math.min(allowed, missingUses(hero, resource));
  if (gained <= 0) return 0;
  hero.uses[resource]! += gained;
  hero.usesLeft += gained;
  if (trial.journal !== null) writeUses(trial, hero, resource, gained);
  recordGain(trial, hero, source, Pool.Features, gained, 0, hero.usesLeft);
  return gained;
}

/** The most uses that a rest returns to a resource. */
export function returnedBy(recharge: number, { clock, uses, shortRestReturns }: ResourcePlan): number {
  if (recharge === 0 || clock === Clock.Day) return 0;
  return recharge === Recharge.LongRest || clock === Clock.ShortRest ? uses : shortRestReturns;
}

export function rechargeAtRest(trial: Trial, hero: Hero, recharge: Recharge, source: Source): number {
  const { resources } = hero.plan.repertoire;
  let gained = hero.hasSurged ? 1 : 0;
  hero.hasSurged = false;
  for (let at = 0; at < resources.length; at++) {
    gained += regainUses(trial, hero, at, returnedBy(recharge, resources[at]!), source);
  }
  return gained;
}

export function lacksUsesFrom(hero: Hero, recharge: number): boolean {
  const { resources } = hero.plan.repertoire;
  for (let at = 0; at < resources.length; at++) {
    if (missingUses(hero, at) > 0 && returnedBy(recharge, resources[at]!) > 0) return true;
  }
  return false;
}

export function rechargeAtDawn(trial: Trial, hero: Hero): void {
  const { resources } = hero.plan.repertoire;
  hero.paidToday = 0;
  for (let at = 0; at < resources.length; at++) {
    const { clock, uses } = resources[at]!;
    if (clock === Clock.Day) regainUses(trial, hero, at, uses, trial.plan.sources.newDay);
  }
}
