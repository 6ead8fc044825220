import { type Hero, Life } from '../character/hero.ts';
import { happens } from '../events/chance.ts';
import { RestCount } from '../ledger.ts';
import type { InterruptionPlan, Step } from '../plan.ts';
import type { Trial } from '../trial.ts';
import { catchSleepersUnarmored, donArmor, isWatched } from './night-watch.ts';
import { passTime, tryToRest } from './passing-time.ts';
import { type RestPlan, Strain } from './rest-plan.ts';
import { giveIncluded, writeRest } from './take-rest.ts';

export type PlaySteps = (trial: Trial, steps: readonly Step[]) => void;

export function interrupt(trial: Trial, interruption: InterruptionPlan, playSteps: PlaySteps): void {
  const { pause, heroes } = trial;
  const lasts = Math.min(interruption.lasts, pause.time - pause.now);
  const strain = strainOf(trial, interruption.steps);
  pause.interrupted = true;
  pause.unwatched = !isWatched(trial);
  catchSleepersUnarmored(trial);
  if (trial.journal !== null) writeInterruption(trial, interruption.title, lasts, strain);

  trial.openLuck(interruption.address);
  for (const hero of heroes) if (hero.resting.rest) disturb(trial, hero, hero.resting.rest, lasts, strain);
  playSteps(trial, interruption.steps);
  donArmor(trial);
  trial.journal?.push({ kind: 'time', at: pause.now });
  passTime(trial, pause.now + lasts);

  pause.interrupted = pause.unwatched = false;
  trial.hasHadTime = true;
  for (const hero of heroes) if (hero.life !== Life.Dead) settleBack(trial, hero);
}

function writeInterruption(trial: Trial, title: string, lasts: number, strain: Strain): void {
  const isAttack = (strain & Strain.Fight) !== 0;
  const unarmored = trial.heroes.filter((hero) => isAttack && hero.unarmored).map(({ name }) => name);
  trial.journal?.push({
    kind: 'interruption',
    title,
    at: trial.pause.now,
    lasts,
    surprised: isAttack && trial.pause.unwatched,
    unarmored,
  });
}

/** The kinds of effort among the steps that will happen. */
function strainOf(trial: Trial, steps: readonly Step[]): Strain {
  let strain = Strain.None;
  for (let at = 0; at < steps.length; at++) {
    const step = steps[at]!;
    if (happens(trial, step.address, step.chance)) strain |= step.strain;
    else at += step.span;
  }
  return strain;
}

function disturb(trial: Trial, hero: Hero, rest: RestPlan, lasts: number, strain: Strain): void {
  const { resting } = hero;
  const { now } = trial.pause;
  const rule = rest.interruption;
  resting.exertion += Math.min(lasts, resting.endsAt - now);
  if ((rule.stoppedBy & strain) === 0 && resting.exertion < rule.tolerates) return;

  hero.ledger[rest.countAt + RestCount.Interrupted]!++;
  if (trial.journal !== null) writeRest(trial, hero, rest, 'stopped', rule.clause);
  if (rule.resumes) resting.stillNeeded = resting.endsAt - now + rule.extraTime;
  else resting.rest = null;
  if (rule.countsAs < 0) return;
  const lesser = hero.plan.rests[rule.countsAs]!;
  if (now - resting.since >= lesser.length) giveIncluded(trial, hero, lesser, 'consoled', rule.clause);
}

/** A stopped rest is resumed if that fits and is no slower than starting over. */
function settleBack(trial: Trial, hero: Hero): void {
  const { resting } = hero;
  const { now, time } = trial.pause;
  const { rest, stillNeeded } = resting;
  if (rest && stillNeeded < 0) return;
  if (rest && now + stillNeeded <= time && (stillNeeded <= rest.length || hero.life !== Life.Conscious)) {
    resting.endsAt = now + stillNeeded;
    resting.since = now;
    resting.exertion = 0;
    resting.stillNeeded = -1;
    if (trial.journal !== null) writeRest(trial, hero, rest, 'resumed', rest.interruption.clause);
    return;
  }
  resting.rest = null;
  tryToRest(trial, hero, time);
}
