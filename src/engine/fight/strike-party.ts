import { rollD20 } from '../character/d20.ts';
import { type Hero, Life } from '../character/hero.ts';
import { Ability } from '../character/hero-plan.ts';
import { blockAttack, softenBlow } from '../features/reactions.ts';
import type { Trial } from '../trial.ts';
import { rollDamage } from './damage.ts';
import { Aim, type Strike, Targeting } from './fight-plan.ts';
import type { Foe } from './fight-state.ts';
import { afflictHero, heroSaves, woundHero } from './hero-harm.ts';
import { writeAttack } from './story.ts';

/** How much likelier monsters who favor the front line are to pick someone in it. */
const FRONT_LINE_ODDS = 3;

export function strikeParty(trial: Trial, foe: Foe, strike: Strike): void {
  for (let made = 0; made < strike.count && trial.livesAt[Life.Conscious]! > 0; made++) {
    if (strike.targets === 1) strikeHero(trial, foe, strike, pickTarget(trial, foe, 0));
    else strikeSeveral(trial, foe, strike);
  }
}

/** A standing character who is not among the bits of `passedOver`. There must be one. */
export function pickTarget(trial: Trial, foe: Foe, passedOver: number): Hero {
  const { heroes } = trial;
  const { targeting } = trial.fight;
  if (targeting === Targeting.Weakest || heroes.length === 1) return weakest(heroes, passedOver);
  // Drawing again on a fallen character, rather than drawing among the standing, keeps arms on the same target.
  for (;;) {
    const hero = heroes[foe.dice.pick(heroes.length)]!;
    if (hero.life !== Life.Conscious || passedOver & (1 << hero.index)) continue;
    if (targeting === Targeting.Random || hero.plan.repertoire.inFront || foe.dice.pick(FRONT_LINE_ODDS) === 0) {
      return hero;
    }
  }
}

function weakest(heroes: readonly Hero[], passedOver: number): Hero {
  let found: Hero | null = null;
  for (const hero of heroes) {
    if (hero.life === Life.Conscious && !(passedOver & (1 << hero.index)) && (!found || hero.hp < found.hp))
      found = hero;
  }
  return found!;
}

/** An area's damage is rolled once for all whom it catches. */
function strikeSeveral(trial: Trial, foe: Foe, strike: Strike): void {
  const { heroes } = trial;
  const standing = trial.livesAt[Life.Conscious]!;
  let caught = strike.targets >= standing ? -1 : 0;
  for (let left = strike.targets; left > 0 && caught >= 0; left--) caught |= 1 << pickTarget(trial, foe, caught).index;
  const damage = strike.aim === Aim.Attack ? 0 : damageOf(trial, foe, strike, false);
  for (const hero of heroes) {
    if (hero.life !== Life.Conscious || !(caught & (1 << hero.index))) continue;
    if (strike.aim === Aim.Attack) attackHero(trial, foe, strike, hero);
    else catchHero(trial, foe, strike, hero, damage, 0);
  }
}

export function strikeHero(trial: Trial, foe: Foe, strike: Strike, hero: Hero): void {
  if (strike.aim === Aim.Attack) attackHero(trial, foe, strike, hero);
  else catchHero(trial, foe, strike, hero, damageOf(trial, foe, strike, false), 0);
}

function damageOf(trial: Trial, foe: Foe, { damage, title }: Strike, isCritical: boolean): number {
  return damage ? Math.max(0, rollDamage(trial, foe.name, foe.dice, damage, title, isCritical)) : 0;
}

function attackHero(trial: Trial, foe: Foe, strike: Strike, hero: Hero): void {
  const { boon, heldBy, guard } = hero.fighting;
  const hasAdvantage = boon.exposed || heldBy?.helpless || (foe.plan.packTactics && trial.fight.standing > 1);
  const face = rollD20(trial, foe.dice, (hasAdvantage ? 1 : 0) - (boon.obscured ? 1 : 0));
  const total = face + strike.bonus;
  const ac = hero.standing.ac + boon.ac + guard;
  const isCritical = face === 20;
  const hits = isCritical || (total >= ac && face > 1);
  if (trial.journal !== null) writeAttack(trial, foe.name, hero.name, strike.title, total, ac, hits, isCritical);
  if (!hits) return;
  const mayReact = hero.plan.repertoire.onAttacked.length > 0;
  if (mayReact && !isCritical && blockAttack(trial, hero, total - ac)) return;
  const damage = damageOf(trial, foe, strike, isCritical);
  const dealt = woundHero(trial, hero, mayReact ? softenBlow(trial, hero, damage) : damage, strike.types);
  if (strike.riders.length > 0 || strike.losesTurns > 0 || strike.drains)
    followUp(trial, foe, strike, hero, dealt, isCritical);
}

/** A strike that takes a saving throw, or cannot miss. `dealtBefore` is what the hit that it rides on dealt. */
function catchHero(trial: Trial, foe: Foe, strike: Strike, hero: Hero, damage: number, dealtBefore: number): void {
  const evades = strike.half && strike.ability === Ability.Dex && hero.fighting.boon.evasion;
  const isGrave = strike.losesTurns > 0 || damage >= hero.hp;
  if (strike.aim === Aim.Save && heroSaves(trial, hero, strike, isGrave)) {
    if (strike.half && !evades) woundHero(trial, hero, damage >> 1, strike.types);
    return;
  }
  const dealt = strike.damage ? woundHero(trial, hero, evades ? damage >> 1 : damage, strike.types) : dealtBefore;
  followUp(trial, foe, strike, hero, dealt, false);
}

function followUp(trial: Trial, foe: Foe, strike: Strike, hero: Hero, dealt: number, isCritical: boolean): void {
  afflictHero(trial, hero, strike, dealt);
  for (const rider of strike.riders) {
    // A drain follows the blow even when that has dropped its target.
    if (hero.life !== Life.Conscious && (hero.life === Life.Dead || rider.damage || !rider.drains)) continue;
    catchHero(trial, foe, rider, hero, damageOf(trial, foe, rider, isCritical && rider.aim === Aim.Sure), dealt);
  }
}
