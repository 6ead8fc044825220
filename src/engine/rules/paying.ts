import { Pacing } from '../plan/creature-plan.ts';
import type { Source } from '../plan/ledger.ts';
import { Cost, type Effect, type Move, type MoveTerms } from '../plan/moves.ts';
import type { MoveList } from '../plan/stats.ts';
import { type Creature, Purse } from '../state/creature.ts';
import { endEffect, placeOfEffect } from './effects.ts';
import { payHitDice, spendPactSlots, spendSlots, spendUses } from './pools.ts';
import { slotsAt } from './spell-points.ts';
import { hasSupply, useSupply } from './supplies.ts';

/** A payment is one of these, or the level of the slot to spend. */
export enum Payment {
  Refused = -1,
  Plainly = 0,
  PactSlot = 10,
}

/** How a move would be paid for. Unless it `isNeeded`, it must fit what the player means to spend in this fight. */
export function paymentFor(user: Creature, move: Move, isNeeded: boolean): Payment {
  if ((move.isSpell && user.stats.noSpells) || (move.concentration && user.stats.noConcentration))
    return Payment.Refused;
  if (move.terms !== null && !meets(user, move.terms, isNeeded)) return Payment.Refused;
  if (move.cost === Cost.Nothing)
    return move.limit < 0 || isWithinLimit(user, move) ? Payment.Plainly : Payment.Refused;
  const isFree = isNeeded || user.allies.isDesperate;
  if (move.cost === Cost.Slot) return move.isSpell && user.hasCast ? Payment.Refused : slotFor(user, move.pool, isFree);
  if (move.cost === Cost.HitDice) return canSpareHitDice(user, move.amount, isFree) ? Payment.Plainly : Payment.Refused;
  const isAffordable =
    move.cost === Cost.Supply
      ? isFree && hasSupply(user.world, move.pool)
      : canSpareUses(user, move.pool, move.amount, isFree);
  return isAffordable ? Payment.Plainly : Payment.Refused;
}

function meets(user: Creature, { hitDice, item, bloodied, resource, uses }: MoveTerms, isNeeded: boolean): boolean {
  if (uses > 0 && !canSpareUses(user, resource, uses, isNeeded || user.allies.isDesperate)) return false;
  return (
    user.hitDiceLeft >= hitDice && (item < 0 || hasSupply(user.world, item)) && !(bloodied && 2 * user.hp > user.maxHp)
  );
}

export function canSpareUses({ uses, budgets }: Creature, resource: number, count: number, isFree: boolean): boolean {
  return uses[resource]! >= count && (isFree || budgets[Purse.Resources + resource]! >= count);
}

/** One who rations keeps half of their hit dice for healing. */
function canSpareHitDice({ hitDiceLeft, plan }: Creature, count: number, isFree: boolean): boolean {
  const { pacing } = plan.habits;
  const kept = isFree || pacing === Pacing.SpendAll ? 0 : plan.hitDiceTotal >> (pacing === Pacing.Ration ? 1 : 0);
  return hitDiceLeft - count >= kept;
}

function isWithinLimit({ timesUsed, plan }: Creature, { limit }: Move): boolean {
  return timesUsed[limit]! < plan.limits[limit]!.uses;
}

/** A pact slot comes back sooner, and so goes first. */
function slotFor(caster: Creature, lowest: number, isFree: boolean): Payment {
  const { pactLevel, highestSlot } = caster.plan;
  if (pactLevel >= lowest && wouldSpendPactSlot(caster, isFree)) return Payment.PactSlot;
  const highest = isFree ? highestSlot : Math.min(highestSlot, caster.budgets[Purse.Slots]!);
  for (let level = lowest; level <= highest; level++) if (hasSlot(caster, level, isFree)) return level;
  return Payment.Refused;
}

function hasSlot(caster: Creature, level: number, isFree: boolean): boolean {
  return slotsAt(caster, level) > (level === caster.savedSlot && !isFree ? 1 : 0);
}

function wouldSpendPactSlot({ pactSlots, budgets }: Creature, isFree: boolean): boolean {
  return pactSlots > 0 && (isFree || budgets[Purse.PactSlots]! > 0);
}

/** The highest level of slot that the player has and would spend, or 0. */
export function highestAffordable(caster: Creature, isFree: boolean): number {
  const { pactLevel, highestSlot } = caster.plan;
  let level = isFree ? highestSlot : Math.max(0, Math.min(highestSlot, caster.budgets[Purse.Slots]!));
  while (level > 0 && !hasSlot(caster, level, isFree)) level--;
  return wouldSpendPactSlot(caster, isFree) ? Math.max(level, pactLevel) : level;
}

/** Whether any of some moves could be paid for without a slot. */
export function hasOtherMeans({ uses }: Creature, { costs, pools }: MoveList): boolean {
  if (costs & ((1 << Cost.Nothing) | (1 << Cost.HitDice) | (1 << Cost.Supply))) return true;
  for (let at = 0; at < pools.length; at++) if (uses[pools[at]!]! > 0) return true;
  return false;
}

export function pay(user: Creature, move: Move, payment: Payment, amount = move.amount): void {
  if (user.world.journal !== null) writeUse(user, move.title, payment);
  if (move.cost === Cost.Nothing) {
    if (move.limit >= 0) user.timesUsed[move.limit]!++;
  } else spend(user, move, payment, amount);
  if (move.terms === null) return;
  payHitDice(user, move.terms.hitDice, move.source);
  if (move.terms.uses > 0) payUses(user, move.terms.resource, move.terms.uses, move.source);
  if (move.terms.item >= 0) useSupply(user.world, move.terms.item);
}

function spend(user: Creature, { cost, pool, source }: Move, payment: Payment, amount: number): void {
  const { budgets } = user;
  if (payment === Payment.PactSlot) {
    spendPactSlots(user, 1, source);
    budgets[Purse.PactSlots]! -= 2;
  } else if (payment > 0) {
    spendSlots(user, payment, 1, source);
    budgets[Purse.Slots]! -= 2 * payment;
  } else if (cost === Cost.Resource) payUses(user, pool, amount, source);
  else if (cost === Cost.HitDice) payHitDice(user, amount, source);
  else useSupply(user.world, pool);
}

function payUses(user: Creature, resource: number, count: number, source: Source): void {
  spendUses(user, resource, count, source);
  user.budgets[Purse.Resources + resource]! -= 2 * count;
}

/** Returns whether the move could be paid for. */
export function tryToPay(user: Creature, move: Move, isNeeded: boolean): boolean {
  const payment = paymentFor(user, move, isNeeded);
  if (payment !== Payment.Refused) pay(user, move, payment);
  return payment !== Payment.Refused;
}

/** Takes the move's part of the turn too. Only one spell a turn may spend a slot. */
export function payOnTurn(user: Creature, move: Move, payment: Payment, amount = move.amount): void {
  pay(user, move, payment, amount);
  user.timeLeft &= ~move.time;
  if (move.isSpell && move.cost === Cost.Slot) user.hasCast = true;
}

/** Pays for another round of all that is paid by the round, and ends what cannot be paid for. */
export function payUpkeep(user: Creature): void {
  const { upkeep } = user.stats;
  for (let at = 0; at < upkeep.length; at++) {
    const { effects, resource, amount, source } = upkeep[at]!;
    if (user.uses[resource]! >= amount) spendUses(user, resource, amount, source);
    else for (const effect of effects) letLapse(user, effect);
  }
}

function letLapse(user: Creature, effect: Pick<Effect, 'token'>): void {
  for (let index = 0; index < user.allies.size; index++) {
    const ally = user.allies.members[index]!;
    const at = placeOfEffect(ally, effect);
    if (at >= 0 && ally.effects[at]!.source === user) endEffect(ally, at);
  }
}

export function writeUse({ world, name, plan }: Creature, title: string, payment: Payment): void {
  const pact = payment === Payment.PactSlot;
  world.journal?.push({ kind: 'use', who: name, title, slot: pact ? plan.pactLevel : payment, pact });
}
