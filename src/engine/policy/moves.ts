import { type Hero, Life } from '../character/hero.ts';
import { Cost, type Move, Time } from '../features/feature-plan.ts';
import { isLasting } from '../features/lasting.ts';
import { highestAffordable, paymentFor, REFUSED, WITH_PACT_SLOT } from '../features/paying.ts';
import type { FightState } from '../fight/fight-state.ts';
import type { Trial } from '../trial.ts';

// Worth is in tenths of a hit point dealt. A move must beat what is free by its price, or the resource is kept.
const SLOT_LEVEL_PRICE = 25;
const USE_PRICE = 20;
/** Players look this many tenths of a round ahead. */
const FARTHEST_SIGHT = 50;

/** What a move must beat. One whose free moves outdo their weapon keeps to them against a monster that is nearly dead. */
export function routineWorth({ fight }: Trial, hero: Hero): number {
  const { plan, hp } = fight.foes[fight.focus]!;
  const { routineWorth, atWill } = hero.plan.repertoire;
  const worth = routineWorth[plan.kind]!;
  return Math.min(worth, atWill[plan.kind]! > worth ? 10 * hp - 1 : 10 * fight.hp);
}

/** The move that is worth most beyond its price, if it beats `least`. What lasts and `repeats` at this time is free. */
export function chooseMove(
  trial: Trial,
  hero: Hero,
  moves: readonly Move[],
  repeats: Time,
  least: number,
  attacks: boolean,
): Move | null {
  const { fight } = trial;
  const { fighting } = hero;
  const { kind } = fight.foes[fight.focus]!.plan;
  let best: Move | null = null;
  let most = least;
  const highestSlot = highestAffordable(hero, fight.isDesperate);
  for (let at = 0; at < moves.length; at++) {
    const move = moves[at]!;
    if (move.cost === Cost.Slot && move.pool > highestSlot) continue;
    if (move.concentration && fighting.concentration) continue;
    const gross = worthNow(fight, move, kind) + (move.tellsLater ? worthLater(fight, move, kind) : 0);
    if (gross <= most || !isReady(trial, hero, move, attacks)) continue;
    const payment = paymentFor(trial, hero, move, false);
    if (payment === REFUSED) continue;
    const worth = gross - priceOf(move, payment);
    if (worth <= most) continue;
    best = move;
    most = worth;
  }
  for (let at = 0; repeats !== Time.None && at < fighting.lastingCount; at++) {
    const move = fighting.lasting[at]!;
    const worth = move.repeats === repeats ? worthNow(fight, move, kind) : 0;
    if (worth <= most) continue;
    best = move;
    most = worth;
  }
  return best;
}

function isReady(trial: Trial, hero: Hero, move: Move, attacks: boolean): boolean {
  if ((move.needsAttackAction && !attacks) || hero.fighting.usedThisTurn & move.bit) return false;
  return !(move.lasts && isLasting(hero, move.feature)) && !(move.needsAlly && trial.livesAt[Life.Conscious] === 1);
}

function priceOf({ cost }: Move, payment: number): number {
  if (cost === Cost.Nothing) return 0;
  return cost === Cost.Slot && payment !== WITH_PACT_SLOT ? SLOT_LEVEL_PRICE * payment : USE_PRICE;
}

/** Damage past what the monsters have left is worth nothing. */
function worthNow(fight: FightState, { strike, damageNow }: Move, kind: number): number {
  const { standing, hp } = fight;
  if (!strike || strike.count > 1) return Math.min(damageNow[kind]!, 10 * hp);
  if (strike.targets === 1) return Math.min(damageNow[kind]!, 10 * fight.foes[fight.focus]!.hp);
  const caught = Math.min(strike.targets, standing);
  return Math.min(caught * damageNow[kind]!, ((10 * hp * caught) / standing) | 0);
}

/** Holding one of n monsters for a round spares the party as much as dealing 1/n of its own round of damage would. */
function worthLater(fight: FightState, move: Move, kind: number): number {
  const eachRound = move.eachRound[kind]!;
  const turnsLost = move.turnsLost[kind]!;
  const power = Math.max(1, fight.rules.partyPower[kind]!);
  const tenthsLeft = Math.min(FARTHEST_SIGHT, ((100 * fight.hp) / power) | 0);
  const caught = move.strike ? Math.min(move.strike.targets, fight.standing) : 1;
  const servesThisTurn = move.boon !== null && move.time !== Time.Action;
  const lasting = eachRound * caught * Math.max(0, servesThisTurn ? tenthsLeft : tenthsLeft - 10);
  if (turnsLost === 0) return (lasting / 10) | 0;
  // The party's own blows would wake its focus.
  const held = Math.min(caught, countFree(fight) - (move.strike!.damageEnds ? 1 : 0));
  const holding = (Math.max(0, held) * turnsLost * tenthsLeft * power) / (FARTHEST_SIGHT * fight.standing);
  return ((lasting + holding) / 10) | 0;
}

function countFree({ foes, focus, count }: FightState): number {
  let free = 0;
  for (let index = focus; index < count; index++) if (foes[index]!.hp > 0 && foes[index]!.turnsToLose === 0) free++;
  return free;
}
