// Looking ahead, with no dice: which rests will be had, and how much fighting comes before each purse is full again.

import { meanBy } from 'es-toolkit/math';
import { CERTAIN } from '../../dice/dice.ts';
import { Recharge } from '../plan/creature-plan.ts';
import { FREE_MINUTES, NEVER, WHOLE } from '../plan/measures.ts';
import type { Lineup, WorldPlan } from '../plan/world-plan.ts';
import { foreseeBenefits } from '../rules/benefits.ts';
import { countAgainstLimits } from '../rules/rest-limits.ts';
import type { Needs } from '../state/benefit.ts';
import { Creature, Purse, Team } from '../state/creature.ts';
import type { HeroPlan, MenuOption, RestPlan } from '../state/rest-plan.ts';
import { type Outlook, Resting, type Returns } from '../state/resting.ts';
import {
  type Day,
  type Expedition,
  type Foreseen,
  type Interruption,
  type Plan,
  Role,
  type Step,
  Trial,
} from '../state/trial.ts';
import { foreseeRest, lackOf } from './needs.ts';
import { chooseRest } from './rests.ts';
import { isFree, placeWithin, sheltersOf } from './shelter.ts';

/** What an Int16Array holds. No purse is as large. */
const MOST_COMING = 32_767;

const DAWN: Foreseen = { kind: 'dawn' };

/** What players think the chance of each step is, in some steps that have this chance. */
export function chancesOf(steps: readonly Step[], outer: number): number[] {
  const chances = steps.map(() => outer);
  for (const [at, { chance, likelihood, span }] of steps.entries()) {
    chances[at]! *= chance / CERTAIN;
    for (let within = at + 1; within <= at + span; within++) chances[within]! *= likelihood / CERTAIN;
  }
  return chances;
}

function foreseeSteps(steps: readonly Step[], outer: number): Foreseen[] {
  const chances = chancesOf(steps, outer);
  return steps.flatMap((step, at) => step.happening.foresee(step, chances[at]!));
}

export function foreseeInterruption({ steps, odds }: Interruption, outer: number): Foreseen[] {
  return foreseeSteps(
    steps,
    odds.reduce((all, { chance }) => (all * chance) / CERTAIN, outer),
  );
}

function sizesOfPurses({ creature }: HeroPlan): number[] {
  return [creature.slotLevels, creature.pactSlots, ...creature.resources.map(({ uses }) => uses)];
}

/** A first dawn, with full packs. What is worked out once and kept must not hang on the trial that first asks for it. */
function imagineWorld(world: WorldPlan): Trial {
  const trial = new Trial({
    world,
    parties: [],
    heroes: [],
    starts: [],
    days: [],
    longest: 0,
    fights: 0,
    expeditions: 0,
  });
  trial.reset();
  trial.day = 1;
  return trial;
}

/** The character as the player imagines them, with everything spent. */
function imagine(plan: HeroPlan, world: Trial): Resting {
  const resting = new Resting(new Creature(world, new Team(), new Team(), world.ledger, plan.creature), plan);
  const { hero } = resting;
  hero.enter(plan.creature, plan.name);
  hero.slots.fill(0);
  hero.uses.fill(0);
  hero.slotCount = hero.slotLevels = hero.pactSlots = 0;
  resting.reset();
  return resting;
}

/** By rank. */
export function returnsOf(resting: Resting): readonly Returns[] {
  resting.thoughts.returns ??= workOutReturns(resting);
  return resting.thoughts.returns;
}

/** Each rest is thought of as coming after a fight. */
function workOutReturns({ plan, hero }: Resting): Returns[] {
  const world = imagineWorld(hero.world.plan);
  world.fightsWon = 1;
  const imagined = imagine(plan, world);
  return plan.rests.map((rest) => returnsFrom(imagined, rest));
}

/** A player who has said what they pick first counts on that pick. */
function returnsFrom(imagined: Resting, rest: RestPlan): Returns {
  const { hero, needs, otherNeeds, plan } = imagined;
  const returned = (size: number, lack: number) => (lack <= 0 && size > 0 ? NEVER : Math.max(0, size - lack));
  needs.of(hero).hp = hero.maxHp;
  foreseeRest(imagined, rest);
  const pursesAfter = (left: Needs) =>
    sizesOfPurses(plan).map((size, purse) => returned(size, lackOf(hero, left, purse)));
  const pursesWith = ({ benefits }: MenuOption) =>
    pursesAfter(foreseeBenefits(hero, otherNeeds.copy(needs, hero), benefits));
  const purses = pursesAfter(needs);
  const picks = rest.menu.map(pursesWith);
  const pursesAtBest = purses.map((plain, purse) => Math.max(plain, ...picks.map((picked) => picked[purse]!)));
  const first = rest.picks?.[0]?.option;
  return {
    hp: returned(hero.maxHp, needs.hp),
    purses,
    pursesAtBest,
    pursesAsPicked: first ? pursesWith(first) : purses,
  };
}

/** For each thing foreseen, what it returns to each purse. It walks the days with the limits on rests. */
function returnsAlong(foreseen: readonly Foreseen[], resting: Resting): (readonly number[])[] {
  const { plan } = resting;
  const world = imagineWorld(resting.hero.world.plan);
  const imagined = imagine(plan, world);
  const atDawn = [0, 0, ...plan.creature.resources.map(({ recharge }) => (recharge === Recharge.Dawn ? NEVER : 0))];
  const nothing: number[] = [];
  let restsUntil = 0;
  return foreseen.map((mark) => {
    world.injuries++;
    if (mark.kind === 'dawn') world.day++;
    if (mark.kind === 'fight' && 2 * mark.chance > 1) world.fightsWon++;
    if (mark.kind !== 'pause') return mark.kind === 'dawn' ? atDawn : nothing;
    if (mark.from > 0 && mark.from < restsUntil) return nothing;
    const rest = chooseRest(imagined, mark.place, mark.time - mark.from, plan.rests.length, -1);
    restsUntil = mark.from + (rest?.length ?? 0);
    if (rest === null) return nothing;
    const returns = rest.readsFacts ? returnsFrom(imagined, rest) : returnsOf(resting)[rest.rank]!;
    countAgainstLimits(imagined, rest);
    return returns.pursesAsPicked;
  });
}

const foreseenIn = new WeakMap<Plan, Foreseen[]>();

/** A share of each caster's slots is foreseen as that chance of losing them all, which keeps its fractions. */
function foreseeSpells({ parties }: Plan, { outsideFights }: Day | Expedition, chance: number): Foreseen[] {
  if (outsideFights === null) return [];
  const levels = parties.flat().map(({ creature }) => creature.allSlotLevels);
  return [{ kind: 'spells', levels, chance: (chance * outsideFights.share) / WHOLE }];
}

/** An expedition's steps, with `daily` before the first event of each working day. */
function foreseeByDay({ steps, eachTakes, workingDay }: Expedition, outer: number, daily: Foreseen[]): Foreseen[] {
  const chances = chancesOf(steps, outer);
  let room = 0;
  return steps.flatMap((step, at) => {
    const marks = step.happening.foresee(step, chances[at]!);
    if (step.role !== Role.Event) return marks;
    const isFirst = room <= 0;
    room += (isFirst ? workingDay : 0) - chances[at]! * (step.happening.minutes || eachTakes);
    return isFirst ? [...daily, ...marks] : marks;
  });
}

/** An expedition is foreseen as if it had no stop but its last night. policy/pace.ts allows for the others. */
function foreseeAdventure(arm: Plan): Foreseen[] {
  const foreseen =
    foreseenIn.get(arm) ??
    arm.days.flatMap((entry): Foreseen[] => {
      const chance = entry.odds.chance / CERTAIN;
      const spells = foreseeSpells(arm, entry, chance);
      if (entry.kind === 'day')
        return [...spells, ...foreseeSteps([...entry.beforeDusk, ...entry.afterDusk], chance), DAWN];
      const { steps, wanderers, night, camp } = entry;
      return [
        ...(wanderers ? foreseeInterruption(wanderers, chance) : []),
        ...(spells.length > 0 ? foreseeByDay(entry, chance, spells) : foreseeSteps(steps, chance)),
        { kind: 'pause', from: 0, time: night, place: camp },
        DAWN,
      ];
    });
  foreseenIn.set(arm, foreseen);
  return foreseen;
}

/** Players count on a shelter that costs nothing, for any pause but the few minutes after a danger. */
function foreseeShelters(foreseen: Foreseen[], { parties, world }: Plan, levelsGained: number): Foreseen[] {
  if (!sheltersOf(parties[levelsGained]!).some(isFree)) return foreseen;
  return foreseen.map((mark) =>
    mark.kind === 'pause' && mark.time > FREE_MINUTES ? { ...mark, place: placeWithin(world.care, mark.place) } : mark,
  );
}

const weights = new WeakMap<readonly Lineup[], number>();

/** A fight weighs its monsters' hit points. */
function weightOf(lineups: readonly Lineup[]): number {
  const weight = weights.get(lineups) ?? meanBy(lineups, ({ hp }) => hp);
  weights.set(lineups, weight);
  return weight;
}

/**
 * For each written fight and each Purse: the fight's share of all the fighting before the purse is full again, and
 * what will come back before then, less what will go on spells outside fights.
 */
export function outlookOf({ arm, levelsGained }: Trial, resting: Resting): Outlook {
  const foreseen = foreseeShelters(foreseeAdventure(arm), arm, levelsGained);
  const { kind, pactLevel, slotLevels } = resting.plan.creature;
  const sizes = sizesOfPurses(resting.plan);
  const returns = returnsAlong(foreseen, resting);
  const table = new Int16Array(2 * arm.fights * sizes.length);
  for (const [purse, size] of sizes.entries()) {
    const paysForSpells = purse === (slotLevels > 0 ? Purse.Slots : Purse.PactSlots);
    const levelsInOne = purse === Purse.PactSlots ? Math.max(1, pactLevel) : 1;
    let ahead = 0;
    let coming = 0;
    let promised = 0;
    let sinceFight = 0;
    for (let at = foreseen.length - 1; at >= 0; at--) {
      const mark = foreseen[at]!;
      const back = returns[at]![purse] ?? 0;
      sinceFight = mark.kind === 'fight' || (mark.kind === 'spells' && paysForSpells) ? 0 : sinceFight + back;
      if (sinceFight >= size && back > 0) ahead = coming = promised = 0;
      else if (ahead + promised > 0) coming += back;
      if (mark.kind === 'spells' && paysForSpells)
        promised += mark.chance * Math.floor(mark.levels[kind]! / levelsInOne);
      if (mark.kind !== 'fight') continue;
      const place = 2 * (mark.number * sizes.length + purse);
      const weight = weightOf(mark.fight.lineups[levelsGained]!);
      table[place] = Math.round((WHOLE * weight) / (weight + ahead));
      const net = ahead > 0 ? coming - promised : Math.min(0, coming - promised);
      table[place + 1] = Math.max(-MOST_COMING, Math.min(MOST_COMING, Math.round(net)));
      ahead += weight * mark.chance;
    }
  }
  return table;
}
