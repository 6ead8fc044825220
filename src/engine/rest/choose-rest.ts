import { type Hero, Life } from '../character/hero.ts';
import { Denial, RestCount } from '../ledger.ts';
import { NEVER } from '../plan.ts';
import type { Trial } from '../trial.ts';
import type { Place, RestPlan } from './rest-plan.ts';

const ALLOWED = -1;

/**
 * The best rest that fits in `time` and is allowed, among those of a better rank than `below`. A better one is noted as
 * denied if it is no longer than `hopedFor`: nobody hopes for a night's sleep from an hour's pause.
 */
export function chooseRest(
  trial: Trial,
  hero: Hero,
  place: Place,
  time: number,
  below: number,
  hopedFor: number,
): RestPlan | null {
  const { rests } = hero.plan;
  for (let rank = 0; rank < below; rank++) {
    const rest = rests[rank]!;
    const why = rest.length > time ? Denial.NoTime : whyDenied(trial, hero, rest, place);
    if (why === ALLOWED) return rest;
    if (rest.length <= hopedFor) deny(trial, hero, rest, why);
  }
  return null;
}

function whyDenied(trial: Trial, hero: Hero, rest: RestPlan, place: Place): Denial | typeof ALLOWED {
  if (place < rest.place) return Denial.Place;
  const why = rest.isLimited ? limitReached(trial, hero, rest) : ALLOWED;
  return why === ALLOWED && hero.life !== Life.Conscious && rest.deniedAtZeroHp ? Denial.AtZeroHp : why;
}

function limitReached(trial: Trial, { resting }: Hero, rest: RestPlan): Denial | typeof ALLOWED {
  const { rank } = rest;
  if (rest.needsInjury && resting.injuriesSeen === trial.injuries) return Denial.NoInjury;
  if (rest.perDay !== NEVER && resting.lastDay[rank] === trial.day.number && resting.thatDay[rank]! >= rest.perDay) {
    return Denial.DailyLimit;
  }
  return rest.limitResetBy >= 0 && resting.sinceReset[rank]! >= rest.timesBetween ? Denial.LimitBetweenRests : ALLOWED;
}

function deny(trial: Trial, hero: Hero, rest: RestPlan, why: Denial): void {
  hero.ledger[rest.countAt + RestCount.Denied + why]!++;
  const clause = why >= Denial.DailyLimit ? rest.limitClause : rest.clause;
  trial.journal?.push({ kind: 'denied', who: hero.name, rest: rest.title, clause, why });
}

/** Counts a finished rest against its limits, and resets the limits that wait for it. */
export function countAgainstLimits(trial: Trial, hero: Hero, rest: RestPlan): void {
  const { resting } = hero;
  const { rests } = hero.plan;
  const { rank } = rest;
  if (rest.needsInjury) resting.injuriesSeen = trial.injuries;
  if (rest.perDay !== NEVER) {
    resting.thatDay[rank] = resting.lastDay[rank] === trial.day.number ? resting.thatDay[rank]! + 1 : 1;
    resting.lastDay[rank] = trial.day.number;
  }
  if (rest.limitResetBy >= 0) resting.sinceReset[rank]!++;
  if (!rest.resetsLimits) return;
  for (let other = 0; other < rests.length; other++)
    if (rests[other]!.limitResetBy === rank) resting.sinceReset[other] = 0;
}
