import { runConditionsToDawn } from './character/afflictions.ts';
import { Life } from './character/hero.ts';
import { runHungerToDawn } from './character/hunger.ts';
import { stabilize } from './character/life.ts';
import { reassess } from './character/reassess.ts';
import { playBlow } from './events/blow.ts';
import { happens } from './events/chance.ts';
import { travel } from './events/travel.ts';
import { rechargeAtDawn } from './features/resources.ts';
import { playFight } from './fight/fight.ts';
import { addressOf, EVENTS_IN_A_DAY } from './luck.ts';
import { type DayPlan, Food, MINUTES_IN_A_DAY, type Step, StepKind } from './plan.ts';
import { takeFreeMinutes } from './rest/free-minutes.ts';
import { playPause } from './rest/pause.ts';
import { playShortcut } from './shortcut/shortcut.ts';
import type { Onlooker, Trial } from './trial.ts';

/** Plays the whole scenario once, with the luck that is in the trial's key. */
export function playTrial(trial: Trial, onlooker: Onlooker): void {
  const { days } = trial.plan;
  setOut(trial);
  for (let at = 0; at < days.length; at++) {
    const day = days[at]!;
    beginDay(trial, day);
    onlooker.atCheckpoint(trial, 2 * at);
    const isFollowed = trial.stepsWatched || trial.journal !== null;
    playSteps(trial, isFollowed ? day.beforeDusk : day.briskBeforeDusk, trial.stepsWatched ? onlooker : null);
    trial.journal?.push({ kind: 'dusk', day: day.number });
    onlooker.atCheckpoint(trial, 2 * at + 1);
    playSteps(trial, isFollowed ? day.afterDusk : day.briskAfterDusk, trial.stepsWatched ? onlooker : null);
    endDay(trial);
  }
  trial.journal?.push({ kind: 'dawn', day: days.length + 1 });
  onlooker.atCheckpoint(trial, 2 * days.length);
}

function setOut(trial: Trial): void {
  const { heroes, supplies, livesAt } = trial;
  trial.clock = trial.injuries = trial.lastDayOfPlenty = 0;
  trial.fight.won = trial.fight.fled = trial.fight.skipped = 0;
  trial.hasHadTime = true;
  livesAt[Life.Conscious] = heroes.length;
  livesAt[Life.Dying] = livesAt[Life.Stable] = livesAt[Life.Dead] = 0;
  for (let item = 0; item < supplies.length; item++) supplies[item]!.reset(item);
  for (let index = 0; index < heroes.length; index++) {
    const hero = heroes[index]!;
    hero.reset();
    if (hero.altered) reassess(trial, hero);
    hero.altered = false;
    if (hero.hp > 0) continue;
    trial.openLuck(addressOf(0, EVENTS_IN_A_DAY - 1));
    stabilize(trial, hero);
  }
}

function beginDay(trial: Trial, day: DayPlan): void {
  trial.day = day;
  trial.traveledToday = 0;
  if (day.food === Food.Plenty) trial.lastDayOfPlenty = day.number;
  trial.journal?.push({ kind: 'dawn', day: day.number });
}

function endDay(trial: Trial): void {
  const { heroes, plan, day } = trial;
  // A night with no pause passes all the same, and no wound is fresh after it.
  if (day.afterDusk.length === 0) trial.clock += MINUTES_IN_A_DAY / 2;
  if (day.food === Food.Plenty && !plan.hasFeatures && plan.conditions.length === 0) return;
  for (let index = 0; index < heroes.length; index++) {
    const hero = heroes[index]!;
    if (hero.life === Life.Dead) continue;
    if (plan.hasFeatures) rechargeAtDawn(trial, hero);
    runHungerToDawn(trial, hero);
    if (hero.altered) runConditionsToDawn(trial, hero);
  }
}

function playSteps(trial: Trial, steps: readonly Step[], onlooker: Onlooker | null = null): void {
  for (let at = 0; at < steps.length; at++) {
    const step = steps[at]!;
    const passedOver = (step.kind === StepKind.Shortcut ? playShortcut(trial, step.what) : !playStep(trial, step))
      ? step.span
      : 0;
    if (onlooker !== null) for (let left = passedOver; left >= 0; left--) onlooker.afterStep(trial);
    at += passedOver;
  }
}

/** Returns whether the step happened. */
function playStep(trial: Trial, step: Step): boolean {
  const { address } = step;
  const happened = happens(trial, address, step.chance);
  trial.journal?.push({ kind: 'event', step: step.kind, title: step.title, address, happens: happened });
  if (!happened) return false;
  switch (step.kind) {
    case StepKind.Blow:
      playBlow(trial, step.what, address);
      break;
    case StepKind.FreeMinutes:
      takeFreeMinutes(trial, address);
      break;
    case StepKind.Pause:
      playPause(trial, step.what, address, playSteps);
      break;
    case StepKind.Travel:
      travel(trial, step.what.minutes, step.what.source, address);
      break;
    case StepKind.Fight:
      playFight(trial, step.what, step.title, address);
      break;
  }
  return true;
}
