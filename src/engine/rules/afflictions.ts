// Harm that outlasts a fight, and so meets the rest rules: reduced maximums, drained scores, diseases and hunger.
import { Until } from '../plan/lasting-harm.ts';
import { NEVER } from '../plan/measures.ts';
import { Ability } from '../plan/modifiers.ts';
import { type Check, type Effect, effectBySize, effectOf } from '../plan/moves.ts';
import { Food } from '../plan/world-plan.ts';
import { type Creature, Life } from '../state/creature.ts';
import { MAXIMUM } from '../state/passing-harm.ts';
import { writeAffliction } from './bookkeeping.ts';
import { rollCheck } from './d20.ts';
import { addEffect, endEffect, placeOfEffect, updateMaximum } from './effects.ts';
import { useSupplyThat } from './supplies.ts';
import { exhaust, perish } from './tracks.ts';

const REDUCED_MAXIMUM = 'reduced hit point maximum';
const ABILITIES = Ability.Cha + 1;

/** A maximum reduced to 0 kills. `cure` is what ends it, where a rest treats it as a condition. */
export function reduceMaximum(target: Creature, points: number, cure: Check | null, until = Until.Mended): void {
  if (points === 0) return;
  target.passingHarm.add(MAXIMUM, until, points);
  target.reducedMaximum += points;
  target.reducedMaximumCure = cure;
  writeAffliction(target, REDUCED_MAXIMUM, points, 'suffered');
  updateMaximum(target);
  if (target.reducedMaximum >= target.plan.stats.maxHp) perish(target);
}

export function restoreMaximum(hero: Creature, points: number): number {
  const restored = Math.min(points, hero.reducedMaximum);
  if (restored === 0) return 0;
  hero.reducedMaximum -= restored;
  hero.passingHarm.keepWithin(MAXIMUM, hero.reducedMaximum);
  writeAffliction(hero, REDUCED_MAXIMUM, restored, 'ended');
  updateMaximum(hero);
  return restored;
}

/** The points of a reduced maximum that a rest could return. */
export function restorable({ stats, reducedMaximum }: Creature): number {
  return stats.holdsMaximum ? 0 : reducedMaximum;
}

/** By ability. A drain's strength is its points. */
const DRAINS = Array.from({ length: ABILITIES }, (_, ability) =>
  effectBySize((points) =>
    effectOf(`drained ${Ability[ability]}`, { strength: points, modifiers: { scores: [{ ability, by: -points }] } }),
  ),
);

/** Ends a drain with no word of it, and returns its points. */
function liftDrain(target: Creature, ability: Ability): number {
  const points = drained(target, ability);
  if (points > 0) endEffect(target, placeOfEffect(target, DRAINS[ability]!(points)));
  return points;
}

function drained(target: Creature, ability: Ability): number {
  const at = placeOfEffect(target, DRAINS[ability]!(1));
  return at < 0 ? 0 : target.effects[at]!.effect.strength;
}

/** A score drained to 0 kills. */
export function drainScore(target: Creature, ability: Ability, points: number, until = Until.Mended): void {
  if (points === 0) return;
  target.passingHarm.add(ability, until, points);
  const score = target.plan.scores[ability]!;
  const effect = DRAINS[ability]!(Math.min(liftDrain(target, ability) + points, score));
  writeAffliction(target, effect.title, points, 'suffered');
  addEffect(target, effect);
  if (effect.strength === score) perish(target);
}

export function countDrained({ stats }: Creature): number {
  let count = 0;
  for (let at = 0; at < stats.scores.length; at++) if (stats.scores[at]!.by < 0) count++;
  return count;
}

/** Restores whole scores, the most drained first. */
export function restoreScores(hero: Creature, allowed: number): number {
  const restored = Math.min(allowed, countDrained(hero));
  for (let done = 0; done < restored; done++) {
    let worst = 0;
    for (let ability = 1; ability < ABILITIES; ability++)
      if (drained(hero, ability) > drained(hero, worst)) worst = ability;
    restoreScore(hero, worst, NEVER);
  }
  return restored;
}

function restoreScore(hero: Creature, ability: Ability, most: number): void {
  if (most === 0 || drained(hero, ability) === 0) return;
  const points = liftDrain(hero, ability);
  const restored = Math.min(points, most);
  writeAffliction(hero, DRAINS[ability]!(points).title, restored, 'ended');
  if (points > restored) addEffect(hero, DRAINS[ability]!(points - restored));
  hero.passingHarm.keepWithin(ability, points - restored);
}

/** Ends the drains and reductions that were to last only until now. */
export function liftPassingHarm(hero: Creature, until: Until): void {
  const { passingHarm } = hero;
  for (let ability = 0; ability < ABILITIES; ability++)
    restoreScore(hero, ability, passingHarm.take(ability, until, NEVER));
  if (!hero.stats.holdsMaximum) restoreMaximum(hero, passingHarm.take(MAXIMUM, until, NEVER));
}

/** Ends the lasting condition at this place among a creature's effects. */
export function endCondition(hero: Creature, at: number): void {
  endEffect(hero, at);
  if (hero.passingHarm.total > 0) liftPassingHarm(hero, Until.Cured);
}

/** Whether the living bear a drained score, a reduced maximum or a lasting condition. */
export function isAfflicted(hero: Creature): boolean {
  if (hero.life === Life.Dead) return false;
  for (let at = 0; at < hero.effectCount; at++) if (hero.effects[at]!.effect.ailment !== null) return true;
  return hero.reducedMaximum > 0 || countDrained(hero) > 0;
}

const isCurable = ({ cure }: Effect) => cure !== null;

/** How many of a character's conditions a rest could end: those that carry a check. */
export function countCurable(hero: Creature, withMaximum: boolean): number {
  let count = withMaximum && restorable(hero) > 0 ? 1 : 0;
  for (let at = 0; at < hero.effectCount; at++) if (isCurable(hero.effects[at]!.effect)) count++;
  return count;
}

/** Tries to end up to `allowed` conditions, the oldest first and each by its own check. Returns how many were tried. */
export function tryCures(hero: Creature, allowed: number, withMaximum: boolean): number {
  let tried = 0;
  for (let at = 0; at < hero.effectCount && tried < allowed; at++) {
    const { effect } = hero.effects[at]!;
    if (!isCurable(effect)) continue;
    tried++;
    if (rollCheck(hero, effect.cure!) >= 0) endCondition(hero, at--);
  }
  if (tried === allowed || !withMaximum || restorable(hero) === 0) return tried;
  const cure = hero.reducedMaximumCure;
  if (!cure || rollCheck(hero, cure) >= 0) restoreMaximum(hero, hero.reducedMaximum);
  return tried + 1;
}

/** A ration is eaten only when it comes to matter, since a meal cooked that evening may spare it. */
export function isFed(hero: Creature): boolean {
  const { food, day } = hero.world;
  if (food === Food.Plenty || hero.lastFed === day || hero.plan.daysWithoutFood < 0) return true;
  if (food === Food.Rations && useSupplyThat(hero.world, 'feeds')) hero.lastFed = day;
  return hero.lastFed === day;
}

export function hungerAtDawn(hero: Creature): void {
  const { world } = hero;
  const daysHungry = world.day - Math.max(hero.lastFed, world.lastDayOfPlenty);
  if (!isFed(hero) && daysHungry > hero.plan.daysWithoutFood) exhaust(hero, 1, world.plan.sources.hunger);
}
