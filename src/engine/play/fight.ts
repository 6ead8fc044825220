import { routineOf } from '../plan/creature-plan.ts';
import { Daily } from '../plan/ledger.ts';
import { NEVER, WHOLE } from '../plan/measures.ts';
import { Test } from '../plan/modifiers.ts';
import { Aim, Moment } from '../plan/moves.ts';
import { Distance, type FightPlan, type Lineup, Side } from '../plan/world-plan.ts';
import { lookDownTheRoad } from '../policy/pace.ts';
import { setBudgets, wantsToFlee, wantsToSkip, weighDanger } from '../policy/rationing.ts';
import { Edge, edgeOf, rollTest } from '../rules/d20.ts';
import { endFightEffects, expire, recallIfAllAway, updateAuras } from '../rules/effects.ts';
import { die } from '../rules/life.ts';
import { dismissSummons } from '../rules/summons.ts';
import { leaveFight } from '../rules/tracks.ts';
import { type Creature, Life, type Team } from '../state/creature.ts';
import { Lane } from '../state/luck.ts';
import { MOST_IN_A_FIGHT, type Step, type Trial } from '../state/trial.ts';
import { MOMENTS_IN_A_ROUND } from '../state/world.ts';
import { prepareForFight, useAllReady } from './actions.ts';
import { makeStrikes } from './attack.ts';
import { pressOn, settleDying } from './between-fights.ts';
import { bolsterForFight, reviveTheDead } from './tending.ts';
import { playTurn } from './turn.ts';

/** After an hour of rounds the sides part, which counts as fleeing. */
const MOST_ROUNDS = 600;

type Outcome = Daily.FightsWon | Daily.FightsFled | Daily.FightsSkipped | Daily.FightsLost;

const STORY_WORDS = {
  [Daily.FightsWon]: 'won',
  [Daily.FightsFled]: 'fled',
  [Daily.FightsSkipped]: 'skipped',
  [Daily.FightsLost]: 'lost',
} as const;
const SIDES = [null, 'party', 'monsters'] as const;

export function playFight(trial: Trial, fight: FightPlan, step: Step): void {
  const { targeting, distance, surprised: written } = fight;
  const lineups = fight.lineups[trial.levelsGained]!;
  const { party, monsters, pause } = trial;
  const { retreat, surpriseCostsTurn } = trial.plan;
  const surprised = pause.unwatched ? Side.Party : written;
  pressOn(trial, step.address);
  if (trial.expedition !== null) lookDownTheRoad(trial);
  bolsterForFight(trial, step);
  trial.openLuck(step.address);
  trial.lastLineup = trial.rematch >= 0 ? trial.rematch : lineups.length > 1 ? trial.dice.pick(lineups.length) : 0;
  const lineup = lineups[trial.lastLineup]!;
  trial.journal?.push({ kind: 'fight', title: step.title, monsters: [...lineup.names], surprised: SIDES[surprised] });
  trial.round = 0;
  const isForced = pause.interrupted || surprised === Side.Party;
  if (party.dead === party.size || (!isForced && retreat !== null && wantsToSkip(party, retreat))) {
    count(trial, Daily.FightsSkipped);
    return;
  }

  trial.injuries++;
  trial.hasHadTime = false;
  trial.now = MOMENTS_IN_A_ROUND - 1;
  trial.nextExpiry = NEVER;
  bringOn(trial, lineup, step.address);
  party.luck = step.address + Lane.Hero;
  monsters.luck = step.address + Lane.Monster;
  monsters.targeting = targeting;
  party.isSurprised = surpriseCostsTurn && surprised === Side.Party;
  monsters.isSurprised = surpriseCostsTurn && surprised === Side.Monsters;
  const hindered = surpriseCostsTurn ? Side.Neither : surprised;
  const heroes = rollInitiative(trial, party, 0, hindered === Side.Party);
  const actors = rollInitiative(trial, monsters, heroes, hindered === Side.Monsters);
  takePlaces(trial, actors, distance === Distance.Engaged);
  trial.isFar = distance === Distance.Far ? 1 : 0;
  if (party.moments !== 0) getReady(trial, step);
  if (lineup.number >= 0) readyMonsters(trial, lineup.number);
  const outcome = playRounds(trial, actors, heroes);
  count(trial, outcome);
  finish(trial, outcome);
  if (party.dead > 0) reviveTheDead(trial, 0);
}

function bringOn(trial: Trial, { monsters, names, damageShare }: Lineup, address: number): void {
  // Monsters have no later fight to save anything for.
  trial.monsters.isDesperate = true;
  trial.monsters.damageShare = damageShare;
  trial.monsters.damageOwed = WHOLE >> 1;
  for (let index = 0; index < monsters.length; index++) {
    const monster = trial.spareMonster(monsters[index]!);
    monster.enter(monsters[index]!, names[index]!);
    monster.dice.open(address + Lane.Monster + index);
  }
}

/** Of equal counts the one that was rolled first goes first, so the party wins ties. Returns how many have rolled. */
function rollInitiative(
  { initiative, journal, party }: Trial,
  team: Team,
  before: number,
  isHindered: boolean,
): number {
  const offset = team === party ? 0 : party.size;
  let placed = before;
  for (let index = 0; index < team.size; index++) {
    const creature = team.members[index]!;
    if (creature.life === Life.Dead) continue;
    const edge = edgeOf(creature, Test.Initiative) | (isHindered ? Edge.Disadvantage : 0);
    const total = rollTest(creature, Test.Initiative, edge);
    if (journal !== null) journal.push({ kind: 'initiative', who: creature.name, faces: creature.faces, total });
    const packed = Math.imul(total, MOST_IN_A_FIGHT) - offset - index;
    let at = placed++;
    for (; at > 0 && initiative[at - 1]! < packed; at--) initiative[at] = initiative[at - 1]!;
    initiative[at] = packed;
  }
  return placed;
}

function takePlaces({ order, initiative, party, monsters }: Trial, actors: number, isEngaged: boolean): void {
  for (let turn = 0; turn < actors; turn++) {
    const place = (0 - initiative[turn]!) & (MOST_IN_A_FIGHT - 1);
    const creature = place < party.size ? party.members[place]! : monsters.members[place - party.size]!;
    order[turn] = creature;
    creature.turnAt = 2 * turn;
    creature.hasReaction = creature.allies.isSurprised ? 0 : 1;
    creature.usedThisTurn = creature.typesTaken = 0;
    creature.opponent = creature.pressedBy = null;
    creature.isPast = creature.hasLanded = isEngaged;
    creature.renewLimits();
  }
}

function getReady(trial: Trial, step: Step): void {
  const { resting: everyone } = trial;
  for (let index = 0; index < everyone.length; index++) {
    const resting = everyone[index]!;
    const { hero } = resting;
    if (hero.life === Life.Dead) continue;
    setBudgets(trial, resting, step);
    if (hero.life === Life.Conscious && hero.stats.has(Moment.FightStart) && prepareForFight(hero))
      setBudgets(trial, resting, step);
  }
}

/** What a monster expects of its moves hangs on its company, and so is kept by lineup. */
function readyMonsters({ monsters, monstersThoughts }: Trial, lineup: number): void {
  monstersThoughts[lineup] ??= thoughtsFor(monsters);
  const thoughts = monstersThoughts[lineup];
  for (let index = 0; index < monsters.size; index++) monsters.members[index]!.appraisals = thoughts[index]!;
  for (let index = 0; index < monsters.size; index++) {
    const monster = monsters.members[index]!;
    if (monster.plan.auras.length > 0) updateAuras(monster);
    if (monster.stats.has(Moment.FightStart)) prepareForFight(monster);
  }
}

/** Those of one kind think alike. */
function thoughtsFor({ members, size }: Team): Creature['appraisals'][] {
  const plans = members.slice(0, size).map(({ plan }) => plan);
  const byPlan = new Map(plans.map((plan): [unknown, Creature['appraisals']] => [plan, []]));
  return plans.map((plan) => byPlan.get(plan)!);
}

function playRounds(trial: Trial, actors: number, heroes: number): Outcome {
  const { party, monsters, order } = trial;
  const { retreat } = trial.plan;
  const hasLegend = ((party.moments | monsters.moments) >> Moment.Legendary) & 1;
  if (party.standing === 0) return Daily.FightsLost;
  while (trial.round < MOST_ROUNDS) {
    if (trial.round > 0 && retreat !== null && wantsToFlee(party, retreat)) return flee(trial);
    weighDanger(party);
    if (party.first.stats.away) recallIfAllAway(party);
    if (monsters.first.stats.away) recallIfAllAway(monsters);
    trial.round++;
    if (trial.journal !== null) trial.journal.push({ kind: 'round', round: trial.round });
    // Legendary actions come between the characters' turns, so all are made halfway through those.
    let untilLegend = hasLegend ? (heroes + 1) >> 1 : -1;
    for (let turn = 0; turn < actors; turn++) {
      const creature = order[turn]!;
      if (creature.life !== Life.Dead) playTurn(creature);
      if (creature.allies === party && --untilLegend === 0) makeLegendaryActions(trial, actors);
      if (monsters.standing === 0) return Daily.FightsWon;
      if (party.standing === 0) return Daily.FightsLost;
    }
    party.isSurprised = monsters.isSurprised = false;
    trial.isFar = 0;
  }
  return Daily.FightsFled;
}

const canAct = ({ life, stats, allies }: Creature) =>
  life === Life.Conscious && !stats.noActions && !allies.isSurprised;

function makeLegendaryActions({ order }: Trial, actors: number): void {
  const { world } = order[0]!;
  if (world.nextExpiry <= world.now) expire(order[0]!);
  for (let turn = 0; turn < actors; turn++) {
    const creature = order[turn]!;
    if (canAct(creature) && creature.stats.has(Moment.Legendary)) useAllReady(creature, Moment.Legendary);
    creature.hasCast = false;
  }
}

/** Those who stand carry off the fallen, and each monster gets one attack at their backs. */
function flee({ party, monsters }: Trial): Outcome {
  for (let index = 0; index < monsters.size; index++) {
    const monster = monsters.members[index]!;
    const strike = routineOf(monster.plan, monster.stats)[0];
    if (canAct(monster) && strike?.aim === Aim.Attack) makeStrikes(monster, strike, 1);
  }
  return party.standing === 0 ? Daily.FightsLost : Daily.FightsFled;
}

function count(trial: Trial, outcome: Outcome): void {
  const { ledger, dayAt, round } = trial;
  ledger[dayAt + outcome]!++;
  ledger[dayAt + Daily.Rounds]! += round;
  if (outcome === Daily.FightsWon) trial.fightsWon++;
  else if (outcome === Daily.FightsFled) trial.fightsFled++;
  else if (outcome === Daily.FightsSkipped) trial.fightsSkipped++;
  trial.journal?.push({ kind: 'fight_end', outcome: STORY_WORDS[outcome], rounds: round });
}

function finish({ party, monsters, heroes }: Trial, outcome: Outcome): void {
  endFightEffects(party);
  endFightEffects(monsters);
  dismissSummons(party);
  dismissSummons(monsters);
  monsters.clear();
  party.isDesperate = false;
  if (outcome !== Daily.FightsLost) settleDying(party);
  else for (const hero of heroes) if (hero.life !== Life.Dead) die(hero);
  if (party.first.world.plan.tracksMoveByFight)
    for (const hero of heroes) leaveFight(hero, outcome === Daily.FightsFled);
}
