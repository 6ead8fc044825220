// Choosing a move in a fight. Worth is in tenths of a hit point dealt.

import { type CreaturePlan, routineOf } from '../plan/creature-plan.ts';
import { Tests } from '../plan/modifiers.ts';
import { type Check, Cost, Does, Moment, type Move, type Strike, Tie, Time } from '../plan/moves.ts';
import type { MoveList } from '../plan/stats.ts';
import { bears } from '../rules/effects.ts';
import { hasOtherMeans, highestAffordable, Payment, paymentFor } from '../rules/paying.ts';
import { canClose } from '../rules/ranks.ts';
import type { Prospect } from '../state/appraisal.ts';
import { type Borne, type Creature, Life, type Team } from '../state/creature.ts';
import {
  ENTRY_LENGTH,
  expectedCatch,
  priceOf,
  rankingFor,
  tenthsLeftOf,
  unmetNeeds,
  worthOfHolding,
  worthOver,
} from './ranking.ts';
import { wouldTakeShape } from './shapes.ts';
import { canCatch, chooseHelped, countSleepers, hasTarget, isOpenTo } from './targets.ts';
import { appraisalAgainst, appraisalOf } from './worth.ts';

/** A use that is paid beside a slot could have bought half a slot level. */
const SURCHARGE_PRICE = 12;
/** A level of exhaustion is taken on only for a fight with so many rounds left in it. */
const ROUNDS_WORTH_TIRING = 2;

/** What a move must beat. One whose free moves outdo their weapon keeps to them against a monster that is nearly dead. */
function routineWorth(hero: Creature): number {
  const { first, hp } = hero.foes;
  const { routine, ranged, atWill } = appraisalOf(hero);
  if (ranged !== routine && !canClose(hero)) return Math.min(ranged, 10 * first.hp - 1);
  return Math.min(routine, atWill > routine ? 10 * first.hp - 1 : 10 * hp);
}

/** The move that is worth most beyond its price, if it beats `least`. `attacks` is whether the Attack action is taken. */
export function chooseMove(hero: Creature, moment: Moment, least: number, attacks: boolean): Move | null {
  const list = hero.stats.moves[moment]!;
  const highestSlot = highestSlotFor(hero, list);
  if (highestSlot === 0 && !hasOtherMeans(hero, list)) return null;
  const { foes } = hero;
  const appraisal = appraisalOf(hero);
  const tenthsLeft = tenthsLeftOf(foes, appraisal);
  const { partyPower } = appraisal;
  const ranking = rankingFor(hero, appraisal, list, tenthsLeft);
  const unmet = unmetNeeds(hero, list, highestSlot);
  let best: Move | null = null;
  let most = least;
  for (let at = 0; at < ranking.length && (ranking[at] as number) > most; at += ENTRY_LENGTH) {
    if ((ranking[at + 1] as number) & unmet) continue;
    const prospect = ranking[at + 2] as Prospect;
    const { move } = prospect;
    const payment = paymentFor(hero, move, false);
    if (payment === Payment.Refused) continue;
    const now = worthNow(foes, prospect);
    const price = priceOf(hero, move.cost, payment) + (move.terms === null ? 0 : SURCHARGE_PRICE * move.terms.uses);
    let worth = now - price;
    if (prospect.eachRound | prospect.turnsLost)
      worth += worthLater(hero, prospect, partyPower, tenthsLeft, most - worth);
    if (worth <= most) continue;
    worth -= worthOfSleepers(hero, prospect, now);
    if (worth <= most || !isReady(hero, move, attacks)) continue;
    best = move;
    most = worth;
  }
  return best;
}

/** Null for its attacks. A monster that nobody has closed with opens with a spell, even where its attacks promise more. */
export function chooseAction(hero: Creature): Move | null {
  const best = chooseMove(hero, Moment.Action, routineWorth(hero), false);
  if (best !== null || !hero.plan.isMonster || hero.world.round > 1 || hero.pressedBy !== null) return best;
  const opening = chooseMove(hero, Moment.Action, 0, false);
  return opening?.isSpell ? opening : null;
}

/** Those of its side who stand can expect to end the fight within the round. */
export function isNearlyWon(hero: Creature): boolean {
  const { allies, foes } = hero;
  return 10 * foes.hp * allies.size <= appraisalOf(hero).partyPower * allies.standing;
}

/** Whether so many hit points are worth more than anything that its action could do to its foes. */
export function beatsFighting(hero: Creature, hp: number): boolean {
  return 10 * hp >= routineWorth(hero) && chooseMove(hero, Moment.Action, 10 * hp, false) === null;
}

function highestSlotFor(hero: Creature, { costs, slotsAreForSpells }: MoveList): number {
  if (!(costs & (1 << Cost.Slot)) || (hero.hasCast && slotsAreForSpells)) return 0;
  return highestAffordable(hero, hero.allies.isDesperate);
}

export function isReady(hero: Creature, move: Move, attacks: boolean): boolean {
  const { keeps, gives, strike } = move;
  if (move.exhausts > 0 && !isWorthTiring(hero)) return false;
  if (strike !== null && !hasTarget(hero, strike)) return false;
  if (move.weaponAttacks !== 0 && routineOf(hero.plan, hero.stats)[0]?.isMelee && !canClose(hero)) return false;
  if (keeps !== null && hero.hasCast && hero.concentrating > 0 && keeps.effect.does & Does.EndsConcentration)
    return false;
  // In 2014 no spell takes the bonus action of a turn with a slot's spell in it, and a boon loses nothing by waiting.
  if (keeps !== null && hero.hasCast && move.isSpell && move.time === Time.Bonus) return false;
  if ((move.needsAttackAction && !attacks) || hero.usedThisTurn & move.bit) return false;
  if ((move.needsAlly && hero.allies.standing === 1) || (keeps !== null && bears(hero, keeps.effect))) return false;
  if (keeps !== null && keeps.effect.shape !== null && !wouldTakeShape(hero, keeps.effect.shape)) return false;
  return gives === null || (chooseHelped(hero, move, 1) > 0 && !bears(hero.targets[0]!, gives.effect));
}

/** A first level for a long fight, and a second only when things go badly. */
function isWorthTiring(hero: Creature): boolean {
  // The summoned have no later fight, and keep no appraisals.
  if (hero.summoner !== null) return true;
  const isLong = 10 * hero.foes.hp >= ROUNDS_WORTH_TIRING * appraisalOf(hero).partyPower;
  return isLong && hero.exhaustion <= (hero.allies.isDesperate ? 1 : 0);
}

/** The part of an area's worth that is lost by keeping it off those who are asleep. */
function worthOfSleepers(hero: Creature, prospect: Prospect, now: number): number {
  const { strike } = prospect.move;
  const sleepers =
    strike === null || strike.area === null || hero.foes.standing === 1 ? 0 : countSleepers(hero, strike);
  return sleepers === 0 ? 0 : now - worthNow(hero.foes, prospect, hero.foes.standing - sleepers);
}

/** Damage past what the foes have left is worth nothing. */
function worthNow({ standing, hp, first }: Team, prospect: Prospect, open = standing): number {
  const { move, now } = prospect;
  const { strike } = move;
  if (standing === 1 || strike === null || strike.count > 1) return Math.min(now, 10 * hp);
  if (strike.targets === 1) return Math.min(now, 10 * first.hp);
  const caught = expectedCatch(prospect, open);
  return (Math.min(caught * now, (10 * hp * caught) / standing) / 100) | 0;
}

/** Those who would be hampered are looked at only if it could then be worth more than `enough`. */
function worthLater(
  hero: Creature,
  prospect: Prospect,
  partyPower: number,
  tenthsLeft: number,
  enough: number,
): number {
  const { standing } = hero.foes;
  const caught = expectedCatch(prospect, standing);
  const lasting = worthOver(tenthsLeft, prospect, caught);
  const atMost = lasting + worthOfHolding(tenthsLeft, partyPower, ((prospect.turnsLost * caught) / standing) | 0);
  if (atMost <= enough || prospect.turnsLost === 0) return atMost;
  return Math.min(atMost, lasting + worthOfHolding(tenthsLeft, partyPower, roundsSpared(hero, prospect, caught)));
}

/** The turns that each likely target would lose, by its part in all the foes' damage. */
function roundsSpared(hero: Creature, { move, place }: Prospect, caught: number): number {
  const { members, size, first } = hero.foes;
  const strike = move.strike!;
  const isBackward = strike.holds && strike.onlyHampers;
  let spared = 0;
  let threat = 0;
  let turnsLost = 0;
  for (let passed = 0, left = caught, last: CreaturePlan | null = null; first.index + passed < size; passed++) {
    const foe = members[isBackward ? size - 1 - passed : first.index + passed]!;
    if (foe.life !== Life.Conscious) continue;
    threat += foe.plan.threat;
    if (left <= 0 || !canCatch(hero, strike, foe) || !(strike.onlyHampers || isOpenTo(strike, foe))) continue;
    if (foe.plan !== last) turnsLost = appraisalAgainst(hero, foe.plan).prospects[place]!.turnsLost;
    last = foe.plan;
    spared += Math.min(100, left) * turnsLost * foe.plan.threat;
    left -= 100;
  }
  return threat === 0 ? 0 : (spared / threat) | 0;
}

/** Whether to pay for something that rides on a hit. */
export function isWorthAdding(strike: Strike, foe: Creature): boolean {
  const { damage, types } = strike;
  return damage === null ? isOpenTo(strike, foe) : 2 * foe.hp >= damage.mean && !(foe.stats.immune & types);
}

/**
 * The check with which a creature would try to get free, or null. It tries when it can reach nobody, and with an even
 * chance when it is being harmed, or is hampered by what no blow of its side will end.
 */
export function chooseEscape(bearer: Creature, { effect: { modifiers }, duration }: Borne): Check | null {
  if (duration.escapes.length === 0) return null;
  const first = duration.escapes[0]!;
  const second = duration.escapes[1]!;
  const { plan, stats } = bearer;
  const check = plan.checks[first.skill]! >= plan.checks[second.skill]! ? first : second;
  const needed = check.dc - plan.checks[check.skill]!;
  if (plan.inFront && stats.immobile && !canClose(bearer)) return needed <= 20 ? check : null;
  const isHampered =
    ((modifiers.disadvantage ?? 0) & Tests.Attacks) !== 0 && plan.inFront && duration.tie !== Tie.Acting;
  return needed <= 11 && (isHampered || modifiers.ongoing !== undefined) ? check : null;
}
