// An expedition: its events in their order, and between them whatever stops the policy chooses.

import { sumBy } from 'es-toolkit/math';
import { OutingCount } from '../plan/ledger.ts';
import { MINUTES_IN_A_DAY, WHOLE } from '../plan/measures.ts';
import { type Route, routeOf, type Stop } from '../policy/route.ts';
import { sheltersAtHand } from '../policy/shelter.ts';
import { chooseStop, sizeUp, wantsToTopUp } from '../policy/stopping.ts';
import { Life } from '../state/creature.ts';
import type { Reason } from '../state/journal.ts';
import { type Expedition, Role, type Step, type Trial } from '../state/trial.ts';
import { pressOn } from './between-fights.ts';
import { provide } from './calendar.ts';
import { callItADay, lastDawnOf, march, pauseFor, spendTime } from './camp.ts';
import { leaveShelter } from './shelter.ts';
import { castOutsideFights } from './spells-outside-fights.ts';
import { happens, playStep } from './steps.ts';

/** A party that is driven off so often in one day tries no more until the next. */
export const MOST_SETBACKS_IN_A_DAY = 3;

export function playExpedition(trial: Trial, expedition: Expedition, isPlayed: boolean): void {
  const { outing, party } = trial;
  const { steps } = expedition;
  outing.shelters = sheltersAtHand(trial);
  const route = routeOf(expedition, trial);
  if (!isPlayed) {
    outing.finished++;
    outing.leftOut++;
    trial.ledger[expedition.countAt + OutingCount.Finished]!++;
    return;
  }
  const missed = trial.fightsFled + trial.fightsSkipped;
  const { headway } = outing;
  setForth(trial, expedition, route);
  for (let mayStop = true; outing.at < steps.length && isOn(trial, expedition, route); ) {
    if (mayStop && (steps[outing.at]!.role !== Role.Sequel || outing.attempts > 0)) {
      mayStop = !isThroughAtLast(trial, expedition, route) && takeStop(trial, expedition, route);
      continue;
    }
    mayStop = advance(trial, expedition, route, mayStop);
    outing.headway = headway + route.shareDone[outing.at]!;
  }
  if (outing.at >= steps.length) outing.headway = headway + WHOLE;
  outing.excused += trial.fightsFled + trial.fightsSkipped - missed;
  conclude(trial, expedition, outing.at >= steps.length && party.dead < party.size);
}

function setForth(trial: Trial, expedition: Expedition, { stops, ranks }: Route): void {
  const { outing } = trial;
  const { title, deadline, workingDay, night, food } = expedition;
  trial.expedition = expedition;
  trial.pause.finished = 0;
  outing.begin(workingDay, night);
  for (let at = 0; at < stops.length; at++) outing.letdowns[at] = outing.tollUntil[at] = outing.stopsLeft[at] = 0;
  for (let rank = 0; rank < ranks; rank++) outing.fightsAtRest[rank] = 0;
  provide(trial, food);
  trial.journal?.push({ kind: 'expedition', title, now: 'begun', day: 1, deadline });
}

/** What follows from an event is played even when that has used up the last minute. */
function isOn(trial: Trial, expedition: Expedition, route: Route): boolean {
  const { outing, party } = trial;
  const isSequel = expedition.steps[outing.at]!.role === Role.Sequel && outing.attempts === 0;
  if (party.dead === party.size) return false;
  return isSequel || outing.hours.now < expedition.deadline || isThroughAtLast(trial, expedition, route);
}

/** A party with no time for another event is not late if none happens. It has no choice left for the dice to sway. */
function isThroughAtLast(trial: Trial, expedition: Expedition, { runFrom }: Route): boolean {
  const { outing } = trial;
  const { hours } = outing;
  const { steps, deadline } = expedition;
  if (hours.now + hours.untilDawn < deadline || hours.now >= lastDawnOf(expedition) || outing.attempts > 0)
    return false;
  if (hours.now < deadline && hours.roomToAdventure >= runFrom[outing.at]!) return false;
  for (let at = outing.at; at < steps.length; at++) {
    const step = steps[at]!;
    if (!happens(trial, step)) at += step.span;
    else if (step.role === Role.Event) return false;
  }
  return true;
}

/** Plays the next step, and returns whether the party may stop before the next event. */
function advance(trial: Trial, expedition: Expedition, route: Route, mayStop: boolean): boolean {
  const { outing, party, key } = trial;
  const { hours, at, attempts } = outing;
  const step = expedition.steps[at]!;
  const isMet = attempts > 0 || happens(trial, step);
  const minutes =
    isMet && (step.role === Role.Event || attempts > 0) ? step.happening.minutes || expedition.eachTakes : 0;
  if (
    minutes > 0 &&
    (party.standing === 0 || minutes > Math.min(hours.roomToAdventure, expedition.deadline - hours.now))
  ) {
    sizeUp(trial);
    giveUpForToday(trial, expedition, route, party.standing === 0 ? 'nobody_stands' : 'day_over');
    return true;
  }

  if (expedition.outsideFights !== null && minutes > 0 && hours.adventured === 0)
    castOutsideFights(trial, expedition.outsideFights);
  const { fightsWon, fightsSkipped, rematch } = trial;
  key.turnTo(attempts);
  trial.rematch = attempts > 0 ? outing.lineup : -1;
  const passedOver = playStep(trial, step, isMet);
  trial.rematch = rematch;
  const isFight = isMet && step.happening.scene === 'fight';
  const isSetback = isFight && trial.fightsWon === fightsWon;
  if (isFight && trial.fightsSkipped === fightsSkipped) countFight(trial, expedition);
  if (isMet) outing.wear += route.tollOf[at]!;
  if (isSetback) fallBack(trial, expedition, step);
  else {
    outing.at += 1 + passedOver;
    outing.attempts = 0;
  }
  key.turnTo(0);
  countRests(trial, expedition);
  if (minutes === 0 && !isSetback) return mayStop;

  outing.hasToppedUp = false;
  for (let index = 0; index < route.stops.length; index++) outing.letdowns[index] = 0;
  hours.adventured += minutes;
  if (step.happening.minutes === 0) trial.clock += minutes;
  else hours.traveled += minutes;
  spendTime(trial, expedition, minutes, step.happening.minutes > 0 ? OutingCount.Traveling : OutingCount.Adventuring);
  outing.hasTurnedBack = trial.fightsSkipped > fightsSkipped;
  return isSetback || !step.isPressed;
}

function countFight({ outing, ledger }: Trial, { countAt }: Expedition): void {
  outing.fights++;
  ledger[countAt + OutingCount.Fights]!++;
}

/** The same monsters are still there, whole, and the next try at them has its own dice. */
function fallBack(trial: Trial, { steps, countAt }: Expedition, { span }: Step): void {
  const { outing, party } = trial;
  outing.lineup = trial.lastLineup;
  outing.attempts++;
  outing.setbacksToday++;
  if (party.dead === party.size) return;
  trial.ledger[countAt + OutingCount.Setbacks]!++;
  if (span > 0) playStep(trial, steps[outing.at + 1]!);
}

/** Returns whether the party stopped, and so must choose again. */
function takeStop(trial: Trial, expedition: Expedition, route: Route): boolean {
  const { outing } = trial;
  let stop = chooseStop(trial, route);
  if (stop === null && wantsToTopUp(trial, route)) {
    outing.hasToppedUp = true;
    trial.journal?.push({ kind: 'event', scene: 'free_minutes', title: 'tending wounds', address: 0, happens: true });
    trial.key.turnTo(++outing.stops);
    pressOn(trial, expedition.address);
    trial.key.turnTo(0);
    stop = chooseStop(trial, route);
  }
  if (stop !== null) makeStop(trial, expedition, route, stop);
  else if (outing.isAtHaven) {
    writeCourse(trial, route, null);
    march(trial, expedition, false);
  } else if (outing.hasTurnedBack || outing.setbacksToday >= MOST_SETBACKS_IN_A_DAY)
    giveUpForToday(trial, expedition, route, 'driven_off');
  else if (outing.hours.roomToAdventure < route.runFrom[outing.at]!)
    giveUpForToday(trial, expedition, route, 'day_over');
  else {
    writeCourse(trial, route, null);
    return false;
  }
  return true;
}

function giveUpForToday(trial: Trial, expedition: Expedition, route: Route, why: Reason): void {
  trial.outing.why = why;
  trial.outing.who = -1;
  makeStop(trial, expedition, route, route.night);
}

function makeStop(trial: Trial, expedition: Expedition, route: Route, stop: Stop): void {
  const { outing } = trial;
  outing.hasTurnedBack = false;
  leaveShelter(trial, stop.shelter !== null);
  if (trial.journal !== null) writeCourse(trial, route, stop);
  if (stop.isAtHaven && !outing.isAtHaven) {
    trial.ledger[expedition.countAt + OutingCount.TripsToHaven]!++;
    march(trial, expedition, true);
  }
  if (outing.hours.now >= lastDawnOf(expedition)) return;
  if (stop.isNight) callItADay(trial, expedition);
  else pauseFor(trial, expedition, stop.minutes);
  countRests(trial, expedition);
  outing.lastStop = stop.index;
}

/** A rest closes the run of fights before it, for its own kind and for every shorter one. */
function countRests(trial: Trial, { countAt }: Expedition, closes = trial.pause.finished): void {
  const { outing, ledger, pause } = trial;
  for (let rank = 0; closes !== 0 && rank < outing.fightsAtRest.length; rank++) {
    const at = countAt + OutingCount.Rests + 2 * rank;
    ledger[at]! += (pause.finished >> rank) & 1;
    if ((closes & ((2 << rank) - 1)) === 0 || outing.fightsAtRest[rank] === outing.fights) continue;
    ledger[at + 1]!++;
    outing.fightsAtRest[rank] = outing.fights;
  }
  pause.finished = 0;
}

/** Its last night is a quiet one. */
function conclude(trial: Trial, expedition: Expedition, isFinished: boolean): void {
  const { outing, ledger, party } = trial;
  const { title, deadline, countAt } = expedition;
  const end = isFinished ? Math.max(1, outing.hours.now) : deadline;
  const days = Math.ceil(end / MINUTES_IN_A_DAY) | 0;
  const now = isFinished ? 'finished' : party.dead === party.size ? 'lost' : 'failed';
  trial.journal?.push({ kind: 'expedition', title, now, day: days, deadline });
  countRests(trial, expedition, 1);
  trial.expedition = null;
  leaveShelter(trial, false);
  outing.daysTaken += days;
  outing.finished += isFinished ? 1 : 0;
  ledger[countAt + OutingCount.Days]! += days;
  ledger[countAt + OutingCount.Finished]! += isFinished ? 1 : 0;
  if (outing.hours.now === 0 || outing.hours.untilDawn < MINUTES_IN_A_DAY) callItADay(trial, expedition);
}

function writeCourse({ journal, outing, heroes, expedition }: Trial, route: Route, stop: Stop | null): void {
  if (journal === null) return;
  const { why, who, isAtHaven, at, hours } = outing;
  const concerned = heroes.filter(({ index, life }) => (who < 0 ? life !== Life.Dead : index === who));
  const share = (left: (hero: (typeof heroes)[number]) => number, full: typeof left) =>
    sumBy(concerned, left) / sumBy(concerned, full);
  const slots = share(
    ({ allSlotLevels }) => allSlotLevels,
    ({ plan }) => plan.allSlotLevels,
  );
  journal.push({
    kind: 'course',
    stop: stop && { rest: stop.title, isNight: stop.isNight, isAtHaven: stop.isAtHaven },
    isAtHaven,
    why,
    who: heroes[who]?.name ?? '',
    hp: share(
      ({ hp }) => hp,
      ({ maxHp }) => maxHp,
    ),
    slots: Number.isNaN(slots) ? null : slots,
    hitDice: share(
      ({ hitDiceLeft }) => hitDiceLeft,
      ({ plan }) => plan.hitDiceTotal,
    ),
    eventsLeft: route.eventsAhead[at]!,
    timeLeft: expedition!.deadline - hours.now,
  });
}
