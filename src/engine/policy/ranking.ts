// Moves in the order of the most that each could be worth, so that choosing among many looks at few.
import { packed } from '../plan/lists.ts';
import { NEVER } from '../plan/measures.ts';
import { Cost, type Move, Time } from '../plan/moves.ts';
import type { MoveList } from '../plan/stats.ts';
import { canSpareUses, Payment } from '../rules/paying.ts';
import type { Appraisal, Prospect, Ranking } from '../state/appraisal.ts';
import type { Creature, Team } from '../state/creature.ts';

/** A move must beat what is free by its price, or the resource is kept. */
const SLOT_LEVEL_PRICE = 25;
const USE_PRICE = 20;
/** Moves are ranked apart for fights that have up to so many tenths of a round left. Players look no farther than the last. */
enum Horizon {
  Nearest = 6,
  Near = 14,
  Far = 27,
  Farthest = 50,
}
const HORIZONS = [Horizon.Nearest, Horizon.Near, Horizon.Far, Horizon.Farthest];
/** And for each number of foes up to CROWD, and for more. Nobody counts on catching more than THRONG. */
const CROWD = 4;
const THRONG = 8;
const SITUATIONS = (CROWD + 1) * HORIZONS.length;

/** A monster has no later fight to keep anything for. */
export function priceOf({ plan }: Creature, cost: Cost, payment: Payment): number {
  if (cost === Cost.Nothing || plan.isMonster) return 0;
  return cost === Cost.Slot && payment !== Payment.PactSlot ? SLOT_LEVEL_PRICE * payment : USE_PRICE;
}

export function tenthsLeftOf({ hp }: Team, { partyPower }: Appraisal): number {
  return Math.min(Horizon.Farthest, ((100 * hp) / Math.max(1, partyPower)) | 0);
}

/** How many a move is expected to catch, in hundredths. A larger group than CROWD stands farther apart. */
export function expectedCatch({ move: { strike }, spread }: Prospect, standing: number): number {
  if (strike === null) return 100;
  const others =
    strike.area === null || standing <= CROWD ? 3 * standing - 3 : 2 * CROWD + Math.min(THRONG, standing) - 3;
  return Math.min(100 * strike.targets, (100 + (spread * others) / 3) | 0);
}

export function worthOver(
  tenthsLeft: number,
  { move: { strike, time, lingers }, eachRound }: Prospect,
  caught: number,
): number {
  const servesThisTurn = strike === null && time !== Time.Action;
  return (
    ((eachRound * (lingers ? 100 : caught) * Math.max(0, servesThisTurn ? tenthsLeft : tenthsLeft - 10)) / 1000) | 0
  );
}

/** Being spared a round of the foes' damage is worth as much as a round of one's own side's. It comes in thousandths. */
export function worthOfHolding(tenthsLeft: number, partyPower: number, spared: number): number {
  return ((spared * tenthsLeft * Math.max(1, partyPower)) / (Horizon.Farthest * 1000)) | 0;
}

/** The least that a move could cost. */
function leastPriceOf(hero: Creature, { cost, pool }: Move): number {
  return priceOf(hero, cost, hero.plan.pactSlots > 0 ? Payment.PactSlot : pool);
}

/** How many things each move comes to in a Ranking. */
export const ENTRY_LENGTH = 3;

/** A slot's level, or a resource's place, shifts its bit. Resources past the last bit are asked after move by move. */
enum Need {
  Concentration = 1,
  Slot = Concentration,
  Resource = 1 << 10,
}
const RESOURCE_BITS = 20;

const needOf = (resource: number, uses: number) =>
  uses > 0 && resource < RESOURCE_BITS ? Need.Resource << resource : 0;

function needsOf({ cost, pool, amount, terms, concentration }: Move): number {
  const paid = cost === Cost.Slot ? Need.Slot << Math.max(1, pool) : cost === Cost.Resource ? needOf(pool, amount) : 0;
  return paid | (concentration ? Need.Concentration : 0) | (terms === null ? 0 : needOf(terms.resource, terms.uses));
}

/** The needs that a player cannot meet, or will not in this fight. */
export function unmetNeeds(hero: Creature, { pools }: MoveList, highestSlot: number): number {
  let unmet = (Need.Resource - (Need.Slot << (highestSlot + 1))) | (hero.concentrating > 0 ? Need.Concentration : 0);
  for (let at = 0; at < pools.length; at++)
    if (!canSpareUses(hero, pools[at]!, 1, hero.allies.isDesperate)) unmet |= needOf(pools[at]!, 1);
  return unmet;
}

export function rankingFor(hero: Creature, appraisal: Appraisal, list: MoveList, tenthsLeft: number): Ranking {
  const horizon =
    tenthsLeft <= Horizon.Near ? (tenthsLeft <= Horizon.Nearest ? 0 : 1) : tenthsLeft <= Horizon.Far ? 2 : 3;
  const crowd = Math.min(CROWD, hero.foes.standing - 1);
  const at = list.id * SITUATIONS + crowd * HORIZONS.length + horizon;
  const { rankings } = appraisal;
  while (rankings.length <= at) rankings.push(undefined);
  rankings[at] ??= rank(hero, appraisal, list, crowd + 1, HORIZONS[horizon]!);
  return rankings[at];
}

function rank(
  hero: Creature,
  { partyPower, prospects }: Appraisal,
  list: MoveList,
  standing: number,
  tenthsLeft: number,
): Ranking {
  const hpLeft = tenthsLeft < Horizon.Farthest ? (Math.max(1, partyPower) * (tenthsLeft + 1)) / 10 : NEVER;
  const ceilingOf = (prospect: Prospect) => {
    const { move, now, turnsLost } = prospect;
    const caught = expectedCatch(prospect, standing > CROWD ? Math.max(THRONG, move.strike?.targets ?? 1) : standing);
    const spared = ((turnsLost * Math.min(100 * standing, caught)) / standing) | 0;
    const later = Math.max(0, worthOver(tenthsLeft, prospect, caught)) + worthOfHolding(tenthsLeft, partyPower, spared);
    return Math.min(NEVER, Math.min(hpLeft, (now * caught) / 100) + later - leastPriceOf(hero, move)) | 0;
  };
  const ranked: { prospect: Prospect; ceiling: number }[] = [];
  for (const place of placesOf(list, prospects)) {
    const prospect = prospects[place]!;
    const ceiling = ceilingOf(prospect);
    if (ceiling > 0) ranked.push({ prospect, ceiling });
  }
  ranked.sort((a, b) => b.ceiling - a.ceiling || b.prospect.now - a.prospect.now);
  const entries: (number | Prospect)[] = [];
  for (const { prospect, ceiling } of ranked) entries.push(ceiling, needsOf(prospect.move), prospect);
  return packed(entries);
}

const places = new WeakMap<MoveList, readonly number[]>();

/** Where some moves stand among their user's prospects, against any kind of foe. */
function placesOf(list: MoveList, prospects: readonly Prospect[]): readonly number[] {
  if (!places.has(list)) {
    const placeOf = new Map(prospects.map(({ move, place }) => [move, place]));
    places.set(list, packed(list.moves.map((move) => placeOf.get(move)!)));
  }
  return places.get(list)!;
}
