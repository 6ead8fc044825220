import type { Roll } from '../../dice/roll.ts';
import { Pool, type Source } from '../plan/ledger.ts';
import { WHOLE } from '../plan/measures.ts';
import { Ability, Test } from '../plan/modifiers.ts';
import { Heightened, Moment, OnDamage } from '../plan/moves.ts';
import type { Stats } from '../plan/stats.ts';
import { Occasion } from '../plan/tracks.ts';
import { type Borne, type Creature, Life, type Team } from '../state/creature.ts';
import { recordLoss, rollFor, writeRoll, writeStatus } from './bookkeeping.ts';
import { Edge, edgeAgainst, Peril, passesSave } from './d20.ts';
import { fall } from './dying.ts';
import { endConcentration, endEffect, leaveShape, placeOfEffect, spendWard } from './effects.ts';
import { heal } from './healing.ts';
import { die } from './life.ts';
import { tryToPay } from './paying.ts';
import { befall, perish } from './tracks.ts';

const LEAST_CONCENTRATION_DC = 10;

/** A critical hit rolls the dice twice. */
export function rollDamage(roller: Creature, roll: Roll, title: string, isCritical: boolean): number {
  const { dice } = roller;
  const total = isCritical ? dice.roll(roll) + dice.diceOf(roll) : dice.roll(roll);
  if (roller.world.journal !== null) writeDamage(roller, roll, title, isCritical, total);
  return total;
}

function writeDamage(roller: Creature, roll: Roll, title: string, isCritical: boolean, total: number): void {
  if (roll.terms.length > 0) writeRoll(roller, `${title} damage`, isCritical ? `${roll}, dice twice` : roll, total);
}

export function afterDefenses(damage: number, types: number, { resists, immune, vulnerable }: Stats): number {
  if (((resists | immune | vulnerable) & types) === 0) return damage;
  const resisted = immune & types ? 0 : resists & types ? damage >> 1 : damage;
  return vulnerable & types ? 2 * resisted : resisted;
}

/**
 * The one way to lose hit points to damage, for a creature that stands. Returns what came through its defenses.
 * A blow may wound several times, as with a smite, and `reel` must follow the last.
 */
export function wound(target: Creature, rolled: number, types: number, source: Source, by: Creature | null): number {
  const dealt = by === null || by.allies.damageShare === WHOLE ? rolled : shareOf(rolled, by.allies);
  const damage = afterDefenses(dealt, types, target.stats);
  const absorbed = target.tempHp > 0 ? absorb(target, damage, source) : 0;
  const through = target.shapeHp > 0 ? woundShape(target, damage - absorbed, by) : damage - absorbed;
  const lost = through < target.hp ? through : lostOnDropping(target, through, types);
  target.changeHp(0 - lost);
  target.damageTaken += damage;
  if (damage > 0) target.typesTaken |= types;
  if (by !== null) (by.summoner ?? by).dealtToday += lost + absorbed;
  if (!target.plan.isMonster) recordWound(target, source, lost, absorbed, through > 0);
  else if (through > 0 || absorbed === damage) writeWound(target, by, through + absorbed);
  if (target.hp === 0) drop(target, through - lost);
  if (!target.plan.isMonster && 2 * target.hp <= target.maxHp && 2 * (target.hp + lost) > target.maxHp)
    befall(target, Occasion.Bloodied);
  return damage;
}

/** Returns the damage that carries over to its bearer's own hit points. */
function woundShape(target: Creature, damage: number, by: Creature | null): number {
  const lost = Math.min(damage, target.shapeHp);
  const { name: who, stats, world } = target;
  target.shapeHp -= lost;
  if (world.journal !== null && damage > 0)
    world.journal.push({
      kind: 'wound',
      who,
      by: by?.name ?? '',
      damage,
      left: target.shapeHp,
      shape: stats.shape!.name,
    });
  if (target.shapeHp === 0) leaveShape(target);
  return damage - lost;
}

/** What rounding takes off one blow is added to the next. */
function shareOf(damage: number, team: Team): number {
  const owed = damage * team.damageShare + team.damageOwed;
  team.damageOwed = owed % WHOLE;
  return (owed / WHOLE) | 0;
}

/** Death with no damage. */
export function slay(target: Creature, by: Creature, title: string): void {
  if (spendWard(target)) return;
  (by.summoner ?? by).dealtToday += target.hp;
  target.takenToday += target.hp;
  target.world.injuries++;
  writeStatus(target, title, 'slain');
  perish(target);
}

/** Each kind counts once, and is its giver's damage. */
export function sufferOngoing(bearer: Creature): void {
  for (let at = 0; at < bearer.effectCount && bearer.life === Life.Conscious; at++) {
    const { effect, source } = bearer.effects[at]!;
    const { ongoing } = effect.modifiers;
    if (ongoing === undefined || placeOfEffect(bearer, effect) < at) continue;
    for (let part = 0; part < ongoing.length && bearer.life === Life.Conscious; part++) {
      const { roll, types } = ongoing[part]!;
      const damage = Math.max(0, rollDamage(bearer, roll, effect.title, false));
      wound(bearer, damage, types, bearer.world.plan.sources.fights, source === bearer ? null : source);
    }
  }
  reel(bearer);
}

function writeWound({ world: { journal }, name, hp }: Creature, by: Creature | null, damage: number): void {
  if (journal !== null) journal.push({ kind: 'wound', who: name, by: by?.name ?? '', damage, left: hp });
}

function recordWound(hero: Creature, source: Source, lost: number, absorbed: number, isHurt: boolean): void {
  hero.takenToday += lost + absorbed;
  if (!isHurt) return;
  hero.hurtAt = hero.world.clock;
  hero.world.injuries++;
  recordLoss(hero, source, Pool.Hp, lost, hero.hp);
}

function absorb(target: Creature, damage: number, source: Source): number {
  const absorbed = Math.min(damage, target.tempHp);
  target.tempHp -= absorbed;
  recordLoss(target, source, Pool.TempHp, absorbed, target.tempHp);
  return absorbed;
}

/**
 * A feature may leave one who would drop with some hit points, even more than they had. Only a ward helps against
 * damage that kills outright.
 */
function lostOnDropping(target: Creature, damage: number, types: number): number {
  if (spendWard(target)) return target.hp - 1;
  if (!target.stats.has(Moment.Dropping) || damage - target.hp >= target.maxHp) return target.hp;
  for (const move of target.stats.movesAt(Moment.Dropping)) {
    const { notTypes, save, dc, dcAddsDamage } = move.turnabout!;
    if (types & notTypes || !tryToPay(target, move, true)) continue;
    if (save >= 0 && !passesSave(target, save as Test, dcAddsDamage ? dc + damage : dc, 'dropping', Peril.Grave))
      continue;
    const kept = Math.max(1, rollFor(target, move.aid!.heal!, move.title));
    if (kept > target.hp) heal(target, kept - target.hp, move.source);
    return Math.max(0, target.hp - kept);
  }
  return target.hp;
}

function drop(target: Creature, leftover: number): void {
  if (target.plan.isMonster) die(target);
  else fall(target, leftover);
}

/** What the whole of one blow's damage sets off: a save to keep concentrating, and the end of what damage ends. */
export function reel(target: Creature): void {
  const damage = target.damageTaken;
  target.damageTaken = 0;
  if (damage > 0 && target.concentrating > 0) testConcentration(target, damage);
  if (target.escapable > 0) shake(target, damage);
}

function testConcentration(target: Creature, damage: number): void {
  const dc = Math.min(target.world.plan.highestConcentrationDc, Math.max(LEAST_CONCENTRATION_DC, damage >> 1));
  if (!passesSave(target, Test.Save + Ability.Con, dc, 'losing concentration')) endConcentration(target);
}

function shake(target: Creature, damage: number): void {
  for (let at = target.effectCount - 1; at >= 0 && target.escapable > 0; at = Math.min(at, target.effectCount) - 1) {
    const borne = target.effects[at]!;
    const { onDamage } = borne.duration;
    const isSpared = borne.isNew || damage === 0 || onDamage === OnDamage.Stays;
    borne.isNew = false;
    if (isSpared) continue;
    const favor = onDamage === OnDamage.SaveWithAdvantage ? Edge.Advantage : Edge.None;
    if (onDamage === OnDamage.Ends || savesAgain(target, borne, favor)) endEffect(target, at);
  }
}

/** Repeats the saving throw that left an effect. */
export function savesAgain(bearer: Creature, { strike, source, duration }: Borne, favor: Edge): boolean {
  const { title, isMagic, holds } = strike!;
  const { test, bonus } = duration.save ?? strike!;
  const peril = (isMagic ? Peril.Magic : 0) | (holds ? Peril.Grave : 0);
  return passesSave(
    bearer,
    test,
    bonus + (isMagic ? source.stats.spellDc : 0),
    title,
    peril,
    favor | edgeAgainst(strike!, bearer, Heightened.All),
  );
}
