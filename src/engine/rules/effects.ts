// Beginning and ending effects. Concentration is nothing but the count of the effects that rest on it.
import { Pool } from '../plan/ledger.ts';
import { NEVER } from '../plan/measures.ts';
import {
  Does,
  type Duration,
  type Effect,
  Lasts,
  type Shape,
  type Strike,
  Tie,
  Told,
  UNTIL_ENDED,
  UsedUpBy,
} from '../plan/moves.ts';
import type { Stats } from '../plan/stats.ts';
import { Borne, type Creature, Life, type Team } from '../state/creature.ts';
import { MOMENTS_IN_A_ROUND } from '../state/world.ts';
import { recordLoss, writeAffliction, writeStatus } from './bookkeeping.ts';

/** The place among a creature's effects of one with the same key as this, or -1. */
export function placeOfEffect({ effects, effectCount }: Creature, { token }: Pick<Effect, 'token'>): number {
  for (let at = 0; at < effectCount; at++) if (effects[at]!.effect.token === token) return at;
  return -1;
}

export function bears(creature: Creature, effect: Pick<Effect, 'token'>): boolean {
  return placeOfEffect(creature, effect) >= 0;
}

/** Whether one of a creature's effects that does this comes from a certain source. */
export function isBoundBy(bearer: Creature, bond: Does, source: Creature): boolean {
  for (let at = 0; at < bearer.effectCount; at++) {
    const borne = bearer.effects[at]!;
    if (borne.source === source && borne.effect.does & bond) return true;
  }
  return false;
}

/** An effect that is already there begins again, unless it matters who gave it. */
export function addEffect(
  bearer: Creature,
  effect: Effect,
  duration: Duration = UNTIL_ENDED,
  source = bearer,
  strike: Strike | null = null,
): void {
  const { effects, effectCount } = bearer;
  let at = 0;
  for (; at < effectCount; at++) {
    const old = effects[at]!;
    if (old.effect === effect && old.duration === duration && (old.source === source || !isPersonal(old))) break;
  }
  if (at === effects.length) effects.push(new Borne(effect, duration, source, bearer.stats));
  const borne = effects[at]!;
  borne.effect = effect;
  borne.duration = duration;
  borne.source = source;
  borne.strike = strike;
  borne.isNew = strike !== null;
  borne.until = duration.lasts === Lasts.Fight ? NEVER : endOf(duration, bearer, source);
  if (at < effectCount) return;
  bearer.effectCount++;
  bearer.escapable += duration.isEscapable;
  if (duration.usedUpBy !== UsedUpBy.Nothing) bearer.fleeting++;
  if (duration.tie !== Tie.None) source.upholds++;
  if (duration.tie === Tie.Concentrating) source.concentrating++;
  borne.before = bearer.stats;
  takeStats(bearer, bearer.stats.with(effect));
  if (bearer.stats.endsAnEffect) endWhere(bearer, isEndedUnder, bearer, null);
}

const isPersonal = ({ duration, effect }: Borne) => duration.tie !== Tie.None || (effect.does & Does.Binds) !== 0;

function endOf({ lasts, count }: Duration, bearer: Creature, source: Creature): number {
  const { world } = bearer;
  if (lasts === Lasts.Days) return world.day + count - 1;
  if (lasts > Lasts.Days) return lasts === Lasts.LongRests ? count : NEVER;
  const turn = world.round * MOMENTS_IN_A_ROUND + (lasts <= Lasts.ThroughSourcesTurn ? source : bearer).turnAt;
  const start = turn + MOMENTS_IN_A_ROUND * (turn > world.now ? count - 1 : count);
  const end = lasts === Lasts.ThroughSourcesTurn || lasts === Lasts.ThroughBearersTurn ? start + 1 : start;
  world.nextExpiry = Math.min(world.nextExpiry, end);
  return end;
}

export function endEffect(bearer: Creature, at: number): void {
  const { effect, duration, source, before } = forget(bearer, at);
  if (bearer.world.journal !== null) writeEnd(bearer, effect, duration, source);
  if (bearer.life !== Life.Dead || !bearer.plan.isMonster) restat(bearer, at, before);
  if (at === 0 && bearer.summoner !== null && bearer.life !== Life.Dead) vanish(bearer);
  const { aftermath } = effect;
  if (aftermath !== null && bearer.life === Life.Conscious && bearer.foes.standing > 0)
    addEffect(bearer, aftermath.effect, aftermath.duration);
}

/** A summoned creature has lost the effect that kept it in the fight. */
function vanish(creature: Creature): void {
  writeStatus(creature, '', 'vanishes');
  creature.life = Life.Dead;
  creature.allies.summoned--;
  if (creature.upholds > 0) release(creature, Tie.Standing, Tie.Concentrating);
  endEffectsOnTheDead(creature);
}

export function leaveShape(creature: Creature): void {
  endWhere(creature, isShape, null, null);
}

/** Ends the ward that keeps a creature from dropping or from being slain outright, and returns whether it had one. */
export function spendWard(bearer: Creature): boolean {
  if (!bearer.stats.warded) return false;
  let at = 0;
  while (!bearer.effects[at]!.effect.modifiers.warded) at++;
  bearer.world.journal?.push({
    kind: 'care',
    who: bearer.name,
    title: bearer.effects[at]!.effect.title,
    now: 'warded',
    amount: 0,
  });
  endEffect(bearer, at);
  return true;
}

export function removeEffect(bearer: Creature, effect: Effect): void {
  const at = placeOfEffect(bearer, effect);
  if (at >= 0) endEffect(bearer, at);
}

/** The others keep their order, since each remembers the stats that those before it come to. */
function forget(bearer: Creature, at: number): Borne {
  const { effects } = bearer;
  const borne = effects[at]!;
  const last = --bearer.effectCount;
  for (let place = at; place < last; place++) effects[place] = effects[place + 1]!;
  effects[last] = borne;
  bearer.escapable -= borne.duration.isEscapable;
  if (borne.duration.usedUpBy !== UsedUpBy.Nothing) bearer.fleeting--;
  if (borne.duration.tie !== Tie.None) borne.source.upholds--;
  if (borne.duration.tie === Tie.Concentrating) borne.source.concentrating--;
  return borne;
}

function writeEnd(bearer: Creature, { title, told, shape }: Effect, { tie }: Duration, source: Creature): void {
  if (told === Told.Hold && bearer.life !== Life.Dead) writeStatus(bearer, title, 'freed');
  if (told === Told.Shape && bearer.life !== Life.Dead) writeStatus(bearer, shape!.name, 'reverts');
  if (told === Told.Care && bearer.life !== Life.Dead)
    bearer.world.journal?.push({ kind: 'care', who: bearer.name, title, now: 'lapses', amount: 0 });
  if (told === Told.Affliction && bearer.life !== Life.Dead) writeAffliction(bearer, title, 0, 'ended');
  if (source.foes.size > 0 && source.foes.standing === 0) return;
  if (
    tie === Tie.Concentrating ? source.concentrating === 0 : told === Told.Boon && tie !== Tie.None && source === bearer
  )
    writeStatus(source, title, 'ended');
}

/** `before` is what the effects ahead of the place `from` come to. */
export function restat(creature: Creature, from = 0, before = creature.plan.stats): void {
  let stats = before;
  for (let at = from; at < creature.effectCount; at++) {
    const borne = creature.effects[at]!;
    borne.before = stats;
    stats = stats.with(borne.effect);
  }
  takeStats(creature, stats);
}

function takeStats(creature: Creature, stats: Stats): void {
  const before = creature.stats;
  creature.stats = stats;
  if (stats.decoys !== before.decoys) creature.decoys = stats.decoys;
  if (stats.shape !== before.shape) takeShape(creature, stats.shape);
  if (stats.maxHp !== before.maxHp || stats.halvesMaximum !== before.halvesMaximum) updateMaximum(creature);
  if (creature.upholds > 0 && (stats.noActions || stats.noConcentration)) releaseWhatItCannotHold(creature);
  if (creature.plan.auras.length > 0) updateAuras(creature);
}

function takeShape(creature: Creature, shape: Shape | null): void {
  creature.shapeHp = shape === null ? 0 : shape.hp;
  if (shape !== null) writeStatus(creature, shape.name, 'becomes');
}

function releaseWhatItCannotHold(creature: Creature): void {
  if (creature.stats.noConcentration) release(creature, Tie.Concentrating, Tie.Concentrating);
  if (creature.stats.noActions) release(creature, Tie.Acting, Tie.Acting);
}

export function updateMaximum(creature: Creature): void {
  creature.maxHp = creature.stats.maximumLess(creature.reducedMaximum);
  const lost = creature.hp - creature.maxHp;
  if (lost <= 0) return;
  creature.changeHp(0 - lost);
  recordLoss(creature, creature.world.plan.sources.lowerMaximum, Pool.Hp, lost, creature.hp);
}

/** Auras are effects that their owner keeps on others for as long as it can. */
export function updateAuras(owner: Creature): void {
  const { auras } = owner.plan;
  const isAble = owner.life === Life.Conscious;
  for (let at = 0; at < auras.length; at++) {
    const { effect, reaches, gate } = auras[at]!;
    const works = isAble && !owner.stats.suppresses(gate);
    if (works === ((owner.auras & (1 << at)) !== 0)) continue;
    owner.auras ^= 1 << at;
    for (let place = 0; place < reaches.length; place++) {
      if (owner.plan.isMonster && reaches[place]! >= owner.allies.size) break;
      const ally = owner.allies.members[reaches[place]!]!;
      if (works) addEffect(ally, effect, UNTIL_ENDED, owner);
      else endWhere(ally, isEffect, effect, null);
    }
  }
}

/** For one who is about to change plans. Its bits are cleared last, or ending an aura on its owner would renew it. */
export function dropAuras(owner: Creature): void {
  for (const { effect, reaches } of owner.plan.auras)
    for (const place of reaches) endWhere(owner.allies.members[place]!, isEffect, effect, null);
  owner.auras = 0;
}

/** A boon that brings moves or is paid by the round was compiled for one plan. It can be taken up again under the next. */
export function endWhatDrawsOnItsPlan(owner: Creature): void {
  endWhere(owner, drawsOnAPlan, null, null);
}

type EndsIf<A, B> = (borne: Borne, a: A, b: B) => boolean;

const isEffect: EndsIf<Effect, null> = (borne, effect) => borne.effect === effect;
const drawsOnAPlan: EndsIf<null, null> = ({ effect: { told, moves, modifiers } }) =>
  told === Told.Boon && (moves.length > 0 || modifiers.upkeep !== undefined);
const isShape: EndsIf<null, null> = ({ effect }) => effect.shape !== null;
const isEndedUnder: EndsIf<Creature, null> = ({ effect }, { stats }) => stats.conditions.includes(effect.endedBy);
const isUpheld: EndsIf<Creature, number> = ({ source, duration }, by, ties) =>
  source === by && ((ties >> duration.tie) & 1) !== 0;
const hasRunOut: EndsIf<number, null> = ({ duration, until }, now) => duration.lasts < Lasts.Days && until <= now;
const hasSeenItsDays: EndsIf<number, null> = ({ duration, until }, day) =>
  duration.lasts === Lasts.Days && until <= day;

const isSpentOnOwnAttack: EndsIf<null, null> = ({ duration }) => duration.usedUpBy === UsedUpBy.ItsAttack;
const isSpentOnAttackBy: EndsIf<Creature, null> = ({ duration: { usedUpBy }, source }, attacker) =>
  usedUpBy === UsedUpBy.AttackOnIt || (usedUpBy === UsedUpBy.SourcesAttack && source === attacker);
const sendsAway: EndsIf<null, null> = ({ effect }) => (effect.does & Does.SendsAway) !== 0;

/** Ends what was good for one attack roll. */
export function useUp(attacker: Creature, target: Creature): void {
  if (attacker.fleeting > 0) endWhere(attacker, isSpentOnOwnAttack, null, null);
  if (target.fleeting > 0) endWhere(target, isSpentOnAttackBy, attacker, null);
}

/** With nobody else of a side left to fight, the wait for the first of the banished is not played out. */
export function recallIfAllAway({ members, size, first }: Team): void {
  for (let index = first.index; index < size; index++)
    if (members[index]!.life === Life.Conscious && !members[index]!.stats.away) return;
  endWhere(first, sendsAway, null, null);
}

/** Ending one effect can end others, so the search starts over each time. */
function endWhere<A, B>(bearer: Creature, endsIf: EndsIf<A, B>, a: A, b: B): void {
  for (let at = 0; at < bearer.effectCount; at++) {
    if (!endsIf(bearer.effects[at]!, a, b)) continue;
    endEffect(bearer, at);
    at = -1;
  }
}

function endOnBothSides<A, B>({ allies, foes }: Creature, endsIf: EndsIf<A, B>, a: A, b: B): void {
  endOnOneSide(allies, endsIf, a, b);
  endOnOneSide(foes, endsIf, a, b);
}

function endOnOneSide<A, B>({ members, fielded }: Team, endsIf: EndsIf<A, B>, a: A, b: B): void {
  for (let index = 0; index < fielded; index++)
    if (members[index]!.effectCount > 0) endWhere(members[index]!, endsIf, a, b);
}

/** Ends the effects that hang on a creature by any tie from `first` to `last`. */
export function release(source: Creature, first: Tie, last: Tie): void {
  endOnBothSides(source, isUpheld, source, (2 << last) - (1 << first));
}

export function endConcentration(caster: Creature): void {
  release(caster, Tie.Concentrating, Tie.Concentrating);
}

/** Ends all that has run out by this moment of the fight. `anyone` is any creature in it. */
export function expire(anyone: Creature): void {
  const { world, allies, foes } = anyone;
  endOnBothSides(anyone, hasRunOut, world.now, null);
  world.nextExpiry = Math.min(firstExpiry(allies), firstExpiry(foes));
}

function firstExpiry({ members, fielded }: Team): number {
  let first = NEVER;
  for (let index = 0; index < fielded; index++) {
    const { effects, effectCount } = members[index]!;
    for (let at = 0; at < effectCount; at++) {
      if (effects[at]!.duration.lasts < Lasts.Days) first = Math.min(first, effects[at]!.until);
    }
  }
  return first;
}

export function expireAtDawn(hero: Creature): void {
  endWhere(hero, hasSeenItsDays, hero.world.day, null);
}

export function expireAtLongRest(hero: Creature): void {
  for (let at = hero.effectCount - 1; at >= 0; at--) {
    const borne = hero.effects[at]!;
    if (borne.duration.lasts === Lasts.LongRests && --borne.until === 0) endEffect(hero, at);
  }
}

/** What lasts no longer than a fight ends with it, and needs no telling. */
export function endFightEffects({ members, fielded }: Team): void {
  for (let index = 0; index < fielded; index++) {
    const bearer = members[index]!;
    const before = bearer.effectCount;
    for (let at = before - 1; at >= 0; at--) if (bearer.effects[at]!.duration.lasts < Lasts.Days) forget(bearer, at);
    if (bearer.effectCount < before && !bearer.plan.isMonster) restat(bearer);
  }
}

/** The dead keep their exhaustion, and are past all that anyone keeps up or that passes. */
export function endEffectsOnTheDead(dead: Creature): void {
  for (let at = dead.effectCount - 1; at >= 0; at = Math.min(at, dead.effectCount) - 1) {
    if (dead.effects[at]!.duration.lasts !== Lasts.UntilEnded) endEffect(dead, at);
  }
}
