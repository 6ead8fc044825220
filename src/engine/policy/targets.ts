// Whom a strike or a boon reaches. Several are left in their user's `targets`, and their number is returned.
import { isAmong } from '../plan/lists.ts';
import { WHOLE } from '../plan/measures.ts';
import { type Area, Does, Moment, type Move, OnDamage, type Strike, Tie } from '../plan/moves.ts';
import { Targeting } from '../plan/world-plan.ts';
import { rollFor } from '../rules/bookkeeping.ts';
import { bears } from '../rules/effects.ts';
import {
  areInMelee,
  areInOneRank,
  canReach,
  chanceToCatch,
  guardAgainst,
  isTangled,
  presserOf,
} from '../rules/ranks.ts';
import { isBlast, suits } from '../rules/strikes.ts';
import { type Creature, Life } from '../state/creature.ts';
import { chooseShaped } from './shapes.ts';
import { appraisalOf } from './worth.ts';

/** How much likelier monsters who favor the front line, or must get past it, are to pick someone in it. */
const FRONT_LINE_ODDS = 3;
/** A character pushes past a guard for a monster that is this many times as dangerous for its hit points. */
const WORTH_PASSING = 2;

/** Whether what a strike inflicts would be news to a creature, and would spare anyone anything. */
export function isOpenTo(strike: Strike, foe: Creature): boolean {
  if (foe.life !== Life.Conscious || foe.stats.noActions || !suits(strike, foe)) return false;
  if (strike.inflicts.length === 0) return true;
  if (strike.holds && foe.plan.threat === 0 && !(strike.inflicts[0]!.effect.does & Does.Exposes)) return false;
  return foe.effectCount === 0 || !bears(foe, strike.inflicts[0]!.effect);
}

/** Whether a strike could and would be aimed at a creature. */
export function canCatch(attacker: Creature, strike: Strike, foe: Creature): boolean {
  if (!canReach(attacker, foe, strike.isMelee)) return false;
  return (strike.hurtsAnyone === 1 && !foe.stats.enclosed) || isWorthCatching(attacker, strike, foe);
}

/** A strike that needs a hold, such as a grapple, needs its user's own. Only one that names it reaches the swallowed. */
function hasNeededHold(attacker: Creature, { onlyIf }: Strike, foe: Creature): boolean {
  let isAnothers = false;
  for (let at = 0; at < foe.effectCount; at++) {
    const { effect, duration, source } = foe.effects[at]!;
    const isNamed = effect.conditions.length > 0 && isAmong(onlyIf, effect.conditions[0]);
    if (effect.does & Does.Encloses) return isNamed;
    if (!isNamed || foe.stats.enclosed) continue;
    if (source === attacker || duration.tie !== Tie.Acting) return true;
    isAnothers = true;
  }
  return !isAnothers;
}

/** Whether it is out of the fight until someone hurts it. */
function isAsleep({ stats, effects, effectCount }: Creature): boolean {
  for (let at = 0; stats.noActions && at < effectCount; at++)
    if (effects[at]!.duration.onDamage === OnDamage.Ends && effects[at]!.effect.does & Does.TakesActions) return true;
  return false;
}

/** Players leave sleepers for last. */
const wouldWake = ({ allies }: Creature, { damage }: Strike, foe: Creature) =>
  foe.stats.noActions && damage !== null && allies.targeting === Targeting.Focus && isAsleep(foe);

/** How many foes a strike would be kept off. None, if all of them are asleep. */
export function countSleepers(attacker: Creature, strike: Strike): number {
  const { members, size, standing } = attacker.foes;
  let count = 0;
  for (let index = 0; index < size; index++)
    if (members[index]!.life === Life.Conscious && wouldWake(attacker, strike, members[index]!)) count++;
  return count < standing ? count : 0;
}

function meetsItsTerms(attacker: Creature, strike: Strike, foe: Creature): boolean {
  if (strike.area?.isClose && !areInMelee(attacker, foe)) return false;
  if ((strike.onlyIf.length > 0 || foe.stats.enclosed) && !hasNeededHold(attacker, strike, foe)) return false;
  return strike.hpPool === null || foe.hp <= strike.hpPool.mean;
}

function isWorthCatching(attacker: Creature, strike: Strike, foe: Creature): boolean {
  if ((strike.isChoosy || foe.stats.enclosed) && !meetsItsTerms(attacker, strike, foe)) return false;
  if (!strike.onlyHampers || !attacker.plan.habits.weighsMoves) return suits(strike, foe);
  return !(strike.isUndoneByBlows && foe === attacker.foes.first) && isOpenTo(strike, foe);
}

export function hasTarget(attacker: Creature, strike: Strike): boolean {
  const { members, fielded, first } = attacker.foes;
  if (attacker.world.isFar && strike.area?.isShort) return false;
  for (let index = first.index; index < fielded; index++) if (canCatch(attacker, strike, members[index]!)) return true;
  return false;
}

/** One target, or null if there is none. In melee a creature stays with its opponent, or turns on whoever is on it. */
export function pickTarget(attacker: Creature, strike: Strike): Creature | null {
  const { opponent, allies } = attacker;
  if (allies.targeting > Targeting.Ranks) return drawOne(attacker, strike);
  if (strike.isMelee) {
    if (opponent !== null && canCatch(attacker, strike, opponent) && !wouldWake(attacker, strike, opponent))
      return opponent;
    const presser = attacker.pressedBy === null ? null : presserOf(attacker);
    if (
      presser !== null &&
      canCatch(attacker, strike, presser) &&
      !breaksAway(attacker) &&
      !wouldWake(attacker, strike, presser)
    )
      return presser;
  }
  return allies.targeting === Targeting.Focus ? nextInOrder(attacker, strike) : drawOne(attacker, strike);
}

const picksVictims = ({ plan, allies }: Creature) => plan.isCunning === 1 && allies.targeting === Targeting.Ranks;

/** A cunning monster leaves whoever is on it if that costs nothing. */
const breaksAway = (monster: Creature) => picksVictims(monster) && (monster.stats.flies || monster.stats.slipsPast);

/** Damage falls on the side's focus. What only costs turns falls on those who will be fought last. */
function nextInOrder(attacker: Creature, strike: Strike): Creature | null {
  const { members, first, size, fielded } = attacker.foes;
  const isBackward = strike.holds && strike.onlyHampers;
  let sleeper: Creature | null = null;
  for (let passed = 0, left = (isBackward ? size : fielded) - first.index; passed < left; passed++) {
    const foe = members[isBackward ? size - 1 - passed : first.index + passed]!;
    if (foe.isCaught || !canCatch(attacker, strike, foe)) continue;
    if (wouldWake(attacker, strike, foe)) {
      sleeper ??= foe;
      continue;
    }
    const guard = strike.isMelee && !foe.plan.inFront ? guardAgainst(attacker, foe) : null;
    if (guard === null || guard.isCaught || isWorthPassing(attacker, guard, foe)) return foe;
    if (canCatch(attacker, strike, guard)) return guard;
  }
  return sleeper;
}

function isWorthPassing(hero: Creature, guard: Creature, foe: Creature): boolean {
  return 2 * hero.hp > hero.maxHp && foe.plan.threat * guard.hp >= WORTH_PASSING * guard.plan.threat * foe.hp;
}

function countOpen(attacker: Creature, strike: Strike): number {
  const { members, fielded } = attacker.foes;
  let open = 0;
  for (let index = 0; index < fielded; index++)
    if (!members[index]!.isCaught && canCatch(attacker, strike, members[index]!)) open++;
  return open;
}

function drawOne(attacker: Creature, strike: Strike): Creature | null {
  const { members, fielded } = attacker.foes;
  const { targeting } = attacker.allies;
  const { dice } = attacker;
  if (targeting === Targeting.Weakest || fielded === 1 || (picksVictims(attacker) && strike.damage !== null))
    return weakest(attacker, strike);
  // Drawing again on a fallen character, rather than drawing among the standing, keeps arms on the same target.
  for (let isAnyOpen = false; ; ) {
    const foe = members[dice.pick(fielded)]!;
    if (foe.isCaught || !canCatch(attacker, strike, foe)) {
      isAnyOpen ||= countOpen(attacker, strike) > 0;
      if (!isAnyOpen) return null;
    } else if (foe.plan.inFront || !isShielded(attacker, strike, foe) || dice.pick(FRONT_LINE_ODDS) === 0) return foe;
  }
}

function isShielded(attacker: Creature, { isMelee }: Strike, foe: Creature): boolean {
  return attacker.allies.targeting === Targeting.FrontLine || (isMelee === 1 && guardAgainst(attacker, foe) !== null);
}

function weakest(attacker: Creature, strike: Strike): Creature | null {
  const { members, fielded } = attacker.foes;
  let found: Creature | null = null;
  for (let index = 0; index < fielded; index++) {
    const foe = members[index]!;
    if (
      (found === null || foe.hp + foe.shapeHp < found.hp + found.shapeHp) &&
      !foe.isCaught &&
      canCatch(attacker, strike, foe)
    )
      found = foe;
  }
  return found;
}

export function chooseTargets(attacker: Creature, strike: Strike): number {
  const { members, fielded } = attacker.foes;
  const { areaShare } = attacker.world.plan;
  let count = strike.area === null ? mark(attacker, strike, strike.targets) : markArea(attacker, strike, strike.area);
  if (areaShare !== WHOLE && count > 0 && isBlast(strike)) {
    const wanted = Math.max(1, ((count * areaShare + attacker.dice.pick(WHOLE)) / WHOLE) | 0);
    if (wanted > count) mark(attacker, strike, wanted - count);
    for (; count > wanted; count--) spareOne(attacker);
  }
  count = 0;
  for (let index = 0; index < fielded; index++) {
    const foe = members[index]!;
    if (foe.isCaught) attacker.targets[count++] = foe;
    foe.isCaught = false;
  }
  return strike.hpPool === null ? count : takeWeakest(attacker, count, rollFor(attacker, strike.hpPool, strike.title));
}

/** Marks so many more, if there are as many. */
function mark(attacker: Creature, strike: Strike, wanted: number): number {
  const { members, fielded } = attacker.foes;
  const open = countOpen(attacker, strike);
  if (wanted >= open) {
    for (let index = 0; index < fielded; index++)
      members[index]!.isCaught ||= canCatch(attacker, strike, members[index]!);
    return open;
  }
  for (let count = 0; count < wanted; count++) {
    const foe =
      attacker.allies.targeting === Targeting.Focus ? nextInOrder(attacker, strike) : drawOne(attacker, strike);
    if (foe === null) return count;
    foe.isCaught = true;
  }
  return wanted;
}

function spareOne({ foes: { members, fielded }, dice }: Creature): void {
  let index = dice.pick(fielded);
  while (!members[index]!.isCaught) index = (index + 1) % fielded;
  members[index]!.isCaught = false;
}

/** It is laid over one creature. An aura is sure of those in melee with its user, and any other area shuns a melee. */
function markArea(attacker: Creature, strike: Strike, area: Area): number {
  const { members, fielded, standing, summoned } = attacker.foes;
  const near = area.isAura ? (attacker.opponent ?? presserOf(attacker)) : null;
  const aim =
    near !== null && canCatch(attacker, strike, near) && !wouldWake(attacker, strike, near)
      ? near
      : pickTarget(attacker, strike);
  if (aim === null) return 0;
  aim.isCaught = true;
  const inRank = chanceToCatch(area, standing + summoned, true);
  const across = chanceToCatch(area, standing + summoned, false);
  const shuns = !area.isAura && !attacker.stats.sparesAllies;
  const wakes = wouldWake(attacker, strike, aim);
  let count = 1;
  for (let index = 0; index < fielded && count < strike.targets; index++) {
    const foe = members[index]!;
    if (foe === aim || !canCatch(attacker, strike, foe) || (!wakes && wouldWake(attacker, strike, foe))) continue;
    const chance = (areInOneRank(aim, foe) ? inRank : across) >> (shuns && isTangled(foe, attacker) ? 1 : 0);
    foe.isCaught =
      (area.isAura && areInMelee(attacker, foe)) || chance >= 100 || (chance > 0 && attacker.dice.pick(100) < chance);
    if (foe.isCaught) count++;
  }
  return count;
}

/** Keeps the weakest of the targets, for as long as the pool covers their hit points. */
function takeWeakest({ targets }: Creature, count: number, pool: number): number {
  let left = pool;
  for (let taken = 0; taken < count; taken++) {
    let at = taken;
    for (let other = taken + 1; other < count; other++) if (targets[other]!.hp < targets[at]!.hp) at = other;
    const next = targets[at]!;
    left -= next.hp;
    if (left < 0) return taken;
    targets[at] = targets[taken]!;
    targets[taken] = next;
  }
  return count;
}

/** A boon for allies goes to those who hit hardest with their weapons. One that is simply there starts with its owner. */
export function chooseHelped(user: Creature, move: Move, wanted = move.allies): number {
  if (move.gives!.effect.shape !== null) {
    const shaped = chooseShaped(user, move);
    if (shaped !== null) user.targets[0] = shaped;
    return shaped === null ? 0 : 1;
  }
  const first = move.moment === Moment.FightStart ? user : null;
  let count = 0;
  if (first !== null && wanted > 0) user.targets[count++] = first;
  if (count === wanted) return count;
  const { hardestFirst } = appraisalOf(user);
  for (let at = 0; at < hardestFirst.length && count < wanted; at++) {
    const ally = user.allies.members[hardestFirst[at]!]!;
    if (ally.life === Life.Conscious && ally !== first) user.targets[count++] = ally;
  }
  return count;
}
