import { type Hero, Life } from '../character/hero.ts';
import { endTempHp } from '../character/hit-points.ts';
import type { RestMoment } from '../journal.ts';
import { RestCount } from '../ledger.ts';
import { hpComingFrom } from '../policy/menu.ts';
import type { Trial } from '../trial.ts';
import { doActivity } from './activities.ts';
import { countAgainstLimits } from './choose-rest.ts';
import { giveAll, payOut } from './pay-out.ts';
import type { RestPlan } from './rest-plan.ts';

export function writeRest(trial: Trial, hero: Hero, rest: RestPlan, now: RestMoment, clause = rest.clause): void {
  trial.journal?.push({ kind: 'rest', who: hero.name, rest: rest.title, clause, at: trial.pause.now, now });
}

/** Starts a rest that runs on the pause's clock. */
export function beginRest(trial: Trial, hero: Hero, rest: RestPlan): void {
  const { resting } = hero;
  resting.rest = rest;
  resting.since = trial.pause.now;
  resting.endsAt = trial.pause.now + rest.length;
  resting.exertion = 0;
  resting.stillNeeded = -1;
  if (resting.preparedFor !== rest) settleIn(trial, hero, rest);
  else {
    resting.clockAtStart = trial.clock;
    if (trial.journal !== null) writeRest(trial, hero, rest, 'begun');
  }
  resting.preparedFor = rest;
  resting.startedAtZeroHp = hero.life !== Life.Conscious;
}

export function settleIn(trial: Trial, hero: Hero, rest: RestPlan): void {
  hero.resting.clockAtStart = trial.clock;
  hero.resting.hitDiceSpent = 0;
  if (trial.journal !== null) writeRest(trial, hero, rest, 'begun');
  if (rest.includes >= 0 || rest.tasks.length > 0) prepare(trial, hero, rest);
}

/** What comes before a rest, and stands whatever happens next: the rest that it includes, and one activity. */
export function prepare(trial: Trial, hero: Hero, rest: RestPlan): void {
  if (rest.includes >= 0) {
    hero.resting.hpComing = hpComingFrom(trial, hero, rest);
    giveIncluded(trial, hero, hero.plan.rests[rest.includes]!, 'included', rest.includesClause);
    hero.resting.hpComing = 0;
  }
  if (rest.tasks.length > 0 && hero.life === Life.Conscious) doActivity(trial, hero, rest.tasks);
}

/** Gives a rest's benefits without its being taken, so outside its limits. */
export function giveIncluded(trial: Trial, hero: Hero, rest: RestPlan, moment: RestMoment, clause: string): void {
  const atZeroHp = hero.life !== Life.Conscious;
  if (atZeroHp && rest.deniedAtZeroHp) return;
  if (trial.journal !== null) writeRest(trial, hero, rest, moment, clause);
  if (rest.includes >= 0) giveIncluded(trial, hero, hero.plan.rests[rest.includes]!, 'included', rest.includesClause);
  if (hero.life === Life.Dead) return;
  hero.ledger[rest.countAt + RestCount.Included]!++;
  if (atZeroHp && rest.atZeroHp) giveAll(trial, hero, rest.atZeroHp.effects, 0);
  else payOut(trial, hero, rest);
}

export function finishRest(trial: Trial, hero: Hero, rest: RestPlan, startedAtZeroHp: boolean): void {
  hero.ledger[rest.countAt + RestCount.Taken]!++;
  if (rest.isLimited || rest.resetsLimits) countAgainstLimits(trial, hero, rest);
  if (rest.endsTempHp) endTempHp(trial, hero, rest.endsTempHp);
  if (startedAtZeroHp && rest.atZeroHp) {
    hero.ledger[rest.countAt + RestCount.TakenAtZeroHp]!++;
    if (trial.journal !== null) writeRest(trial, hero, rest, 'finished_at_zero', rest.atZeroHp.clause);
    giveAll(trial, hero, rest.atZeroHp.effects, 0);
    return;
  }
  if (trial.journal !== null) writeRest(trial, hero, rest, 'finished');
  if (rest.healsAfterDice) hero.resting.hpComing = hpComingFrom(trial, hero, rest);
  payOut(trial, hero, rest);
  hero.resting.hpComing = 0;
}
