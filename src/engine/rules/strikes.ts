// What a strike does to one creature, whoever makes it. A trap's has nobody behind it.

import type { CreaturePlan } from '../plan/creature-plan.ts';
import { isAmong } from '../plan/lists.ts';
import type { Flag } from '../plan/measures.ts';
import { Ability, NONMAGICAL, Test, Tests } from '../plan/modifiers.ts';
import { Aim, Does, type Effect, type Grant, Heightened, type Strike, Tie, Told } from '../plan/moves.ts';
import type { Stats } from '../plan/stats.ts';
import { type Creature, Life } from '../state/creature.ts';
import { rollFor, writeStatus } from './bookkeeping.ts';
import { Edge, edgeAgainst, edgeOf, Peril, passesSave } from './d20.ts';
import { rollDamage, slay, wound } from './damage.ts';
import { rollAndReroll, rollWeaponDice } from './damage-dice.ts';
import { addEffect, bears, isBoundBy } from './effects.ts';
import { heal } from './healing.ts';
import { leaveHarm } from './lasting-conditions.ts';
import { spendInspiration } from './pools.ts';
import { isPinned } from './ranks.ts';

/** Whether a strike can do anything at all to a creature. */
export function affects(strike: Strike, plan: CreaturePlan, stats: Stats): boolean {
  if (strike.hurtsAnyone) return true;
  const { spares, leastIntelligence, damage, inflicts } = strike;
  if (spares & plan.type || (leastIntelligence > 0 && plan.scores[Ability.Int]! < leastIntelligence)) return false;
  return damage !== null || inflicts.length !== 1 || !resists(stats.conditionImmunities, inflicts[0]!.effect);
}

/** The same, for a creature as it is now. */
export function suits(strike: Strike, target: Creature): boolean {
  if (strike.hurtsAnyone) return true;
  if (!affects(strike, target.plan, target.stats)) return false;
  const { isChoosy, onlyIf, orBloodied, orSurprised, hpAtMost } = strike;
  if (!isChoosy) return true;
  if (target.hp > hpAtMost) return false;
  if ((orBloodied && 2 * target.hp <= target.maxHp) || (orSurprised && target.allies.isSurprised)) return true;
  if (onlyIf.length === 0) return !orBloodied && !orSurprised;
  for (let at = 0; at < onlyIf.length; at++) if (isAmong(target.stats.conditions, onlyIf[at]!)) return true;
  return false;
}

/** Damage that several save against is an area, whether or not it has a shape. */
export const isBlast = ({ area, aim, damage }: Strike) => area !== null || (aim === Aim.Save && damage !== null);

/** The first of an effect's conditions is the one that the others follow from. */
export function resists(immunities: readonly string[], { conditions }: Effect): boolean {
  return conditions.length > 0 && isAmong(immunities, conditions[0]);
}

/** Inspiration beyond the first goes to attacks. */
export function edgeOfAttack(attacker: Creature, test: Test, target: Creature): Edge {
  const { packTactics, heldBySource } = attacker.stats;
  const { exposed, obscured, exposedToSource } = target.stats;
  let edge = edgeOf(attacker, test) | ((exposed >> test) & 1) | (((obscured >> test) & 1) << 1);
  if (packTactics && attacker.allies.standing + attacker.allies.summoned > 1) edge |= Edge.Advantage;
  if (heldBySource && !isBoundBy(attacker, Does.HeldBySource, target)) edge |= Edge.Disadvantage;
  if (exposedToSource && isBoundBy(target, Does.ExposesToSource, attacker)) edge |= Edge.Advantage;
  if ((Tests.Ranged >> test) & 1 && attacker.pressedBy !== null && isPinned(attacker)) edge |= Edge.Disadvantage;
  if (target.stats.neverExposed) return edge & Edge.Disadvantage;
  return attacker.inspiration > 1 && !(edge & Edge.Advantage) && spendInspiration(attacker)
    ? edge | Edge.Advantage
    : edge;
}

export function typesOf(attacker: Creature, { types, isWeapon }: Strike): number {
  return isWeapon && attacker.stats.magicWeapon ? types & ~NONMAGICAL : types;
}

/** A strike's own dice. */
export function damageOf(roller: Creature, strike: Strike, isCritical: boolean): number {
  const { damage, title, rerollsDice } = strike;
  if (damage === null) return 0;
  return Math.max(
    0,
    rerollsDice > 0 ? rollAndReroll(roller, strike, isCritical) : rollDamage(roller, damage, title, isCritical),
  );
}

/** Those, and all that the attacker's effects add to a hit. */
export function damageOfHit(attacker: Creature, strike: Strike, isCritical: boolean): number {
  const { damage, title, isWeapon, handling, rerollsDice } = strike;
  if (damage === null) return 0;
  const { stats } = attacker;
  let total = isWeapon ? stats.weaponDamage : 0;
  if (isWeapon && handling + attacker.damageRerolls > 0) total += rollWeaponDice(attacker, strike, isCritical);
  else
    total +=
      rerollsDice > 0 ? rollAndReroll(attacker, strike, isCritical) : rollDamage(attacker, damage, title, isCritical);
  return Math.max(0, stats.changesHits ? withChanges(total, attacker, isWeapon, isCritical) : total);
}

function withChanges(rolled: number, attacker: Creature, isWeapon: Flag, isCritical: boolean): number {
  const { hitDamage, criticalDamage, halfDamage, halfDamageWhenBloodied } = attacker.stats;
  let total = rolled;
  for (let at = 0; at < hitDamage.length; at++) total += rollDamage(attacker, hitDamage[at]!, 'extra', isCritical);
  if (isCritical && isWeapon) for (const roll of criticalDamage) total += rollFor(attacker, roll, 'critical damage');
  const isWeakened = halfDamage || (halfDamageWhenBloodied && 2 * attacker.hp <= attacker.maxHp);
  return isWeakened && isWeapon ? total >> 1 : total;
}

/** A strike that takes a saving throw, or cannot miss. `dealtBefore` is what the hit that it rides on dealt. */
export function catchIn(
  strike: Strike,
  by: Creature | null,
  target: Creature,
  damage: number,
  dealtBefore = 0,
  types = strike.types,
): void {
  const { aim, test, half, source } = strike;
  const evades = half && test === Test.Save + Ability.Dex && target.stats.evasion;
  if (aim === Aim.Save && passesSaveAgainst(strike, by, target, damage)) {
    if (half && !evades && strike.damage !== null) wound(target, damage >> 1, types, source, by);
    return;
  }
  const dealt = strike.damage === null ? dealtBefore : wound(target, evades ? damage >> 1 : damage, types, source, by);
  if (by !== null && strike.hasMore) applyAftereffects(strike, by, target, dealt, false, 0);
}

function passesSaveAgainst(strike: Strike, by: Creature | null, target: Creature, damage: number): boolean {
  const { test, bonus, title, isMagic, holds } = strike;
  const peril = (isMagic ? Peril.Magic : 0) | (holds || damage >= target.hp ? Peril.Grave : 0);
  return passesSave(
    target,
    test,
    bonus + (isMagic && by !== null ? by.stats.spellDc : 0),
    title,
    peril,
    edgeAgainst(strike, target, Heightened.First) | (strike.isResisted ? Edge.Advantage : Edge.None),
  );
}

/**
 * What a hit or a failed save does beside its damage. A rider with no save is part of the hit: it is critical with it,
 * and halved with it if its type is among `halved`.
 */
export function applyAftereffects(
  strike: Strike,
  by: Creature,
  target: Creature,
  dealt: number,
  isCritical: boolean,
  halved: number,
): void {
  const { riders } = strike;
  if (strike.leaves !== null && target.life !== Life.Dead) leaveHarm(target, strike.leaves, dealt);
  if (strike.leeches > 0 && by.life === Life.Conscious) heal(by, (dealt * strike.leeches) >> 1, strike.source);
  if (strike.kills && target.life !== Life.Dead) slay(target, by, strike.title);
  for (let at = 0; at < strike.inflicts.length && target.life === Life.Conscious; at++)
    inflict(strike.inflicts[at]!, strike, by, target);
  for (let at = 0; at < riders.length && target.life !== Life.Dead; at++) {
    const rider = riders[at]!;
    // Lasting harm follows the blow even when that has dropped its target.
    const follows =
      target.life === Life.Conscious || ((rider.leaves !== null || rider.leeches > 0) && rider.damage === null);
    if (!follows || !suits(rider, target)) continue;
    const isPartOfHit = rider.aim === Aim.Sure;
    const damage = damageOf(by, rider, isCritical && isPartOfHit);
    catchIn(rider, by, target, isPartOfHit && rider.types & halved ? damage >> 1 : damage, dealt);
  }
}

export function inflict({ effect, duration }: Grant, strike: Strike, by: Creature, target: Creature): void {
  const isImmune = resists(target.stats.conditionImmunities, effect);
  if (target.world.journal !== null && effect.shape === null && !(effect.told === Told.Never && bears(target, effect)))
    writeStatus(
      target,
      strike.title,
      isImmune ? 'immune' : 'held',
      effect.conditions.length > 0 ? effect.parts[0]!.title : undefined,
    );
  // What hangs on its source ends as it begins if that has fallen, as in a burst on dying.
  if (!isImmune && (duration.tie === Tie.None || by.life === Life.Conscious))
    addEffect(target, effect, duration, by, strike);
}
