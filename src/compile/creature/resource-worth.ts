// What a use of each resource buys, by which players weigh a refill. It guides their choices, and no result is read from it.

import { sumBy } from 'es-toolkit/math';
import type { CreaturePlan } from '../../engine/plan/creature-plan.ts';
import { ROUNDS_IN_A_FIGHT } from '../../engine/plan/measures.ts';
import {
  Aim,
  ATTACK_ACTION,
  Cost,
  Moment,
  type Move,
  Regained,
  type Strike,
  Time,
  withFollowing,
} from '../../engine/plan/moves.ts';
import { HP_WORTH } from '../../engine/policy/needs.ts';

/** How often a strike is thought to land, and the hit points that each point of its damage spares the party. */
const LANDS = 0.65;
const SPARED_BY_DAMAGE = 0.6;
/** What cannot be counted in damage is thought to spare a share of its user's hit points. */
const SPARES = { boon: 0.2, hold: 0.15, turnabout: 0.08 };
const MOST_CAUGHT = 2;

function damageOf({ damage, aim, half, count, targets }: Strike): number {
  const lands = aim === Aim.Sure ? 1 : half ? (1 + LANDS) / 2 : LANDS;
  return Math.max(0, damage?.mean ?? 0) * lands * count * Math.min(MOST_CAUGHT, targets);
}

/** In hit points. */
function worthInFights({ strike, weaponAttacks, time, keeps, gives, turnabout }: Move, plan: CreaturePlan): number {
  const { routine, stats } = plan;
  const attackAction = sumBy(routine, damageOf);
  const oneAttack = routine[0] ? damageOf(routine[0]) / Math.max(1, routine[0].count) : 0;
  const dealt =
    (strike ? damageOf(strike) : 0) + (weaponAttacks === ATTACK_ACTION ? attackAction : weaponAttacks * oneAttack);
  const shares =
    ((keeps ?? gives) ? SPARES.boon : 0) +
    (strike?.inflicts.length ? SPARES.hold : 0) +
    (turnabout && (turnabout.adds || turnabout.rerolls || turnabout.halves) ? SPARES.turnabout : 0);
  const gained = Math.max(0, dealt - (time === Time.Action ? attackAction : 0));
  return SPARED_BY_DAMAGE * gained + shares * stats.maxHp + (turnabout?.reduces?.mean ?? 0);
}

function worthAnywhere(
  { aid, allies, regain }: Move,
  { habits, pactLevel, pactSlots, slotLevels }: CreaturePlan,
): number {
  const levels =
    regain?.what === Regained.PactSlots
      ? Math.min(regain.amount, pactSlots) * pactLevel
      : Math.min(regain?.amount ?? 0, slotLevels);
  const regained = regain === null ? 0 : regain.what <= Regained.PactSlots ? levels : 1;
  return (aid?.usual ?? 0) * Math.max(1, Math.min(MOST_CAUGHT, allies)) + regained * habits.slotWorth;
}

/** `fights` is how many a day of this adventure may bring. A resource is worth the best that a use of it does. */
export function appraiseResources(plan: CreaturePlan, fights: number): void {
  const moves = withFollowing(plan.moves);
  for (const [at, resource] of plan.resources.entries()) {
    resource.worth = 1;
    for (const move of moves.filter(({ cost, pool }) => cost === Cost.Resource && pool === at)) {
      const upkeep = move.keeps?.effect.modifiers.upkeep?.[0]?.amount ?? 0;
      const paid = Math.max(1, move.amount + upkeep * (ROUNDS_IN_A_FIGHT - 1));
      const hp = worthAnywhere(move, plan) + (fights > 0 ? worthInFights(move, plan) : 0);
      const isOnceAFight = (move.keeps ?? move.gives) !== null || move.moment >= Moment.FightStart;
      const inADay = move.aid?.healPerUse
        ? resource.uses
        : paid * Math.max(1, fights) * (isOnceAFight ? 1 : ROUNDS_IN_A_FIGHT);
      resource.worth = Math.max(resource.worth, Math.round((HP_WORTH * hp) / paid)) | 0;
      resource.demand = Math.min(resource.uses, Math.max(resource.demand, inADay)) | 0;
    }
  }
}
