import { mendGear } from '../character/breakage.ts';
import { Life } from '../character/hero.ts';
import { GEAR_KINDS } from '../character/hero-plan.ts';
import { happens } from '../events/chance.ts';
import { healBeforeResting } from '../features/between-fights.ts';
import { Lane } from '../luck.ts';
import { MINUTES_IN_A_DAY, NEVER, type PausePlan } from '../plan.ts';
import { restock } from '../supplies.ts';
import type { Trial } from '../trial.ts';
import { chooseRest } from './choose-rest.ts';
import { interrupt, type PlaySteps } from './interruption.ts';
import { passTime, tryToRest } from './passing-time.ts';
import { Place } from './rest-plan.ts';
import { finishRest, settleIn } from './take-rest.ts';

export function playPause(trial: Trial, plan: PausePlan, address: number, playSteps: PlaySteps): void {
  const { pause } = trial;
  trial.hasHadTime = true;
  if (trial.plan.hasHealing && isBetweenRests(trial, plan)) healBeforeResting(trial, plan, address);
  if (plan.isPlain && trial.livesAt[Life.Stable] === 0) {
    restUndisturbed(trial, plan, address);
    return;
  }
  if (plan.from === 0) {
    pause.begin(plan.time, plan.place);
    if (plan.interruptions.length > 0) scheduleInterruptions(trial, plan);
  }
  trial.journal?.push({ kind: 'time', at: plan.from });
  trial.openLuck(address);
  if (plan.place === Place.Town) visitTown(trial);
  if (plan.from % MINUTES_IN_A_DAY === 0) startResting(trial, plan);

  for (let next = nextInterruption(trial, plan); next >= 0; next = nextInterruption(trial, plan)) {
    passTime(trial, pause.interruptionsAt[next]!);
    pause.interruptionsAt[next] = NEVER;
    if (pause.now < pause.time) interrupt(trial, plan.interruptions[next]!, playSteps);
    trial.openLuck(plan.interruptions[next]!.address + Lane.Afterward);
  }
  passTime(trial, plan.to);
  if (plan.place === Place.Town) visitTown(trial);
}

/** The start of a pause, or a dawn within it at which no rest is under way. */
function isBetweenRests({ heroes }: Trial, { from }: PausePlan): boolean {
  if (from === 0) return true;
  for (const hero of heroes) if (hero.resting.rest) return false;
  return from % MINUTES_IN_A_DAY === 0;
}

/** With nothing to disturb the pause and nobody to wake, each character's first choice of rest runs to its end. */
function restUndisturbed(trial: Trial, { time, place, isNight }: PausePlan, address: number): void {
  const { heroes, pause } = trial;
  pause.begin(time, place);
  if (place === Place.Town) visitTown(trial);
  trial.openLuck(address);
  for (let index = 0; index < heroes.length; index++) {
    const hero = heroes[index]!;
    const { resting, plan } = hero;
    const rest =
      hero.life === Life.Dead ? null : chooseRest(trial, hero, place, time, plan.rests.length, isNight ? NEVER : time);
    resting.chosen = rest ? rest.rank : -1;
    if (rest) settleIn(trial, hero, rest);
  }
  for (let index = 0; index < heroes.length; index++) {
    const hero = heroes[index]!;
    const { chosen } = hero.resting;
    if (chosen < 0 || hero.life === Life.Dead) continue;
    const rest = hero.plan.rests[chosen]!;
    pause.now = rest.length;
    trial.journal?.push({ kind: 'time', at: pause.now });
    finishRest(trial, hero, rest, false);
  }
  trial.clock += time;
  if (place === Place.Town) visitTown(trial);
}

/** At the start of a pause, and at each dawn of a long one, whoever is not resting may begin afresh. */
function startResting(trial: Trial, plan: PausePlan): void {
  const { heroes } = trial;
  trial.pause.beginDay();
  for (let index = 0; index < heroes.length; index++) {
    const hero = heroes[index]!;
    const { resting } = hero;
    if (hero.life === Life.Dead || resting.rest) continue;
    resting.bestFinished = hero.plan.rests.length;
    resting.preparedFor = null;
    tryToRest(trial, hero, plan.isNight ? NEVER : plan.time);
  }
}

function scheduleInterruptions(trial: Trial, { interruptions, time }: PausePlan): void {
  for (let at = 0; at < interruptions.length; at++) {
    const { address, chance, after, lasts } = interruptions[at]!;
    const comes = happens(trial, address, chance);
    trial.dice.open(address + Lane.World);
    trial.pause.interruptionsAt[at] = !comes
      ? NEVER
      : after >= 0
        ? after
        : trial.dice.pick(Math.max(1, time - lasts + 1));
  }
}

/** The earliest interruption still to come in this part of the pause, or -1. */
function nextInterruption(trial: Trial, { interruptions, to }: PausePlan): number {
  const { interruptionsAt } = trial.pause;
  let next = -1;
  for (let at = 0; at < interruptions.length; at++) {
    if (interruptionsAt[at]! < (next < 0 ? to : interruptionsAt[next]!)) next = at;
  }
  return next;
}

function visitTown(trial: Trial): void {
  if (!trial.plan.restocks || trial.livesAt[Life.Conscious] === 0) return;
  restock(trial);
  for (const hero of trial.heroes) for (let gear = 0; gear < GEAR_KINDS; gear++) mendGear(trial, hero, gear);
}
