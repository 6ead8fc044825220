import { settleDying } from '../character/dying.ts';
import { Life } from '../character/hero.ts';
import { die } from '../character/life.ts';
import { pressOn } from '../features/between-fights.ts';
import { endEverything } from '../features/lasting.ts';
import { useAtFightStart } from '../features/triggers.ts';
import { Daily } from '../ledger.ts';
import { Lane } from '../luck.ts';
import { setBudgets } from '../policy/pacing.ts';
import { wantsToFlee, wantsToSkip, weighDanger } from '../policy/retreat.ts';
import type { Trial } from '../trial.ts';
import { type FightPlan, type LineupPlan, Side } from './fight-plan.ts';
import { playHeroTurn } from './hero-turn.ts';
import { actorOf, FIRST_FOE, rollInitiative } from './initiative.ts';
import { makeLegendaryActions, makePartingAttacks, playMonsterTurn } from './monster-turn.ts';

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

export function playFight(trial: Trial, plan: FightPlan, title: string, address: number): void {
  const { fight, pause } = trial;
  const surprised = pause.unwatched ? Side.Party : plan.surprised;
  if (trial.plan.hasFeatures) pressOn(trial, address);
  trial.openLuck(address);
  const lineup = plan.lineups[plan.lineups.length > 1 ? trial.dice.pick(plan.lineups.length) : 0]!;
  trial.journal?.push({ kind: 'fight', title, monsters: [...lineup.names], surprised: SIDES[surprised] });
  const isForced = pause.interrupted || surprised === Side.Party;
  if (trial.livesAt[Life.Dead] === trial.heroes.length || (!isForced && wantsToSkip(trial))) {
    count(trial, Daily.FightsSkipped, 0);
    return;
  }

  trial.injuries++;
  trial.hasHadTime = false;
  takePlaces(trial, plan, lineup, address);
  fight.caughtOut = fight.rules.surpriseCostsTurn ? surprised : Side.Neither;
  const actors = rollInitiative(trial, fight.rules.surpriseCostsTurn ? Side.Neither : surprised);
  if (trial.plan.hasFeatures) getReady(trial, plan);
  const outcome = playRounds(trial, actors, lineup.hasLegend);
  count(trial, outcome, fight.round);
  finish(trial, outcome);
}

function takePlaces(trial: Trial, plan: FightPlan, { monsters, names, hp }: LineupPlan, address: number): void {
  const { fight, heroes } = trial;
  fight.count = fight.standing = monsters.length;
  fight.focus = fight.round = 0;
  fight.hp = hp;
  fight.targeting = plan.targeting;
  fight.isDesperate = false;
  for (let index = 0; index < monsters.length; index++) {
    const foe = fight.foes[index]!;
    foe.enter(monsters[index]!, names[index]!);
    foe.dice.open(address + Lane.Monster + index);
  }
  for (let index = 0; index < heroes.length; index++) {
    const { fighting } = heroes[index]!;
    fighting.turnsToLose = fighting.guard = 0;
    fighting.heldBy = null;
  }
}

function getReady(trial: Trial, plan: FightPlan): void {
  const { heroes, fight } = trial;
  for (let index = 0; index < heroes.length; index++) {
    const hero = heroes[index]!;
    const { limited, atFightStart } = hero.plan.repertoire;
    hero.fighting.hasReaction = fight.caughtOut !== Side.Party;
    hero.fighting.hasCast = false;
    for (let at = 0; at < limited.length; at++) hero.fighting.used[limited[at]!.feature] = 0;
    setBudgets(hero, plan);
    if (atFightStart.length > 0 && hero.life === Life.Conscious && useAtFightStart(trial, hero)) setBudgets(hero, plan);
  }
}

function playRounds(trial: Trial, actors: number, hasLegend: boolean): Outcome {
  const { fight, heroes, livesAt } = trial;
  const { order, foes } = fight;
  if (livesAt[Life.Conscious] === 0) return Daily.FightsLost;
  while (fight.round < MOST_ROUNDS) {
    if (fight.round > 0 && fight.rules.retreats && wantsToFlee(trial)) return flee(trial);
    if (trial.plan.hasFeatures) weighDanger(trial);
    fight.round++;
    trial.journal?.push({ kind: 'round', round: fight.round });
    // Legendary actions come between the characters' turns, so all are made halfway through those.
    let untilLegend = hasLegend ? (actors - fight.count + 1) >> 1 : -1;
    for (let turn = 0; turn < actors; turn++) {
      const actor = actorOf(order[turn]!);
      if (actor >= FIRST_FOE) playMonsterTurn(trial, foes[actor - FIRST_FOE]!);
      else {
        playHeroTurn(trial, heroes[actor]!);
        if (fight.standing === 0) return Daily.FightsWon;
        if (--untilLegend === 0) makeLegendaryActions(trial);
      }
      if (livesAt[Life.Conscious] === 0) return Daily.FightsLost;
    }
    fight.caughtOut = Side.Neither;
  }
  return Daily.FightsFled;
}

/** Those who stand carry off the fallen, and each monster gets one attack at their backs. */
function flee(trial: Trial): Outcome {
  makePartingAttacks(trial);
  return trial.livesAt[Life.Conscious] === 0 ? Daily.FightsLost : Daily.FightsFled;
}

function count(trial: Trial, outcome: Outcome, rounds: number): void {
  const { fight, ledger, day } = trial;
  ledger[day.at + outcome]!++;
  ledger[day.at + Daily.Rounds]! += rounds;
  if (outcome === Daily.FightsWon) fight.won++;
  else if (outcome === Daily.FightsFled) fight.fled++;
  else if (outcome === Daily.FightsSkipped) fight.skipped++;
  trial.journal?.push({ kind: 'fight_end', outcome: STORY_WORDS[outcome], rounds });
}

function finish(trial: Trial, outcome: Outcome): void {
  const { heroes } = trial;
  if (trial.plan.hasFeatures) endEverything(trial);
  if (outcome === Daily.FightsLost) {
    for (const hero of heroes) if (hero.life !== Life.Dead) die(trial, hero);
  } else if (trial.livesAt[Life.Dying]! > 0) settleDying(trial);
}
