// What a table knows of an expedition before it sets out: roughly what lies ahead, and the kinds of stop that it could make.
// A toll is the share of the party's hit points that something is expected to take.

import { meanBy, sumBy } from 'es-toolkit/math';
import { CERTAIN } from '../../dice/dice.ts';
import type { Care } from '../plan/care.ts';
import { Recharge } from '../plan/creature-plan.ts';
import { MINUTES_IN_A_DAY, WHOLE } from '../plan/measures.ts';
import { type FightPlan, type Place, Strain } from '../plan/world-plan.ts';
import { Hours } from '../state/outing.ts';
import type { RestPlan } from '../state/rest-plan.ts';
import type { Trial } from '../state/trial.ts';
import { type Expedition, type Foreseen, type Plan, Role } from '../state/trial.ts';
import { chancesOf, foreseeInterruption } from './forecast.ts';
import { asSheltered, isFree } from './shelter.ts';
import { harmFrom } from './worth.ts';

/** Even with time to spare, a table goes through this much for each doubling of a stop's length past `SHORT_STOP`. */
const PATIENCE = 600;
const SHORT_STOP = 20;
/** A minute on the road weighs as much as so many more at rest. */
const TEDIUM = 3;
/** The share of a fight's harm that players expect to be left once they have spent something on it. */
const HARM_LEFT = 0.5;
/** No one event is feared more than this. */
const WORST_TOLL = 2 * WHOLE;

export interface Stop {
  /** Its place among the route's. */
  readonly index: number;
  readonly isAtHaven: boolean;
  readonly place: Place;
  /** The party waits for dusk and spends the night. Any other stop begins at once. */
  readonly isNight: boolean;
  readonly minutes: number;
  /** The minutes there and back. */
  readonly road: number;
  /** The rest that it is made for. A night may buy none, and then has the rank -1. */
  readonly rank: number;
  readonly title: string;
  /** From one dawn to the next on which the party can go on, if it makes this stop after one event. 0 if it can that day. */
  readonly days: number;
  /** The toll that makes it worth the time, and the toll of the monsters that may wander by during it. */
  readonly worthAfter: number;
  readonly risk: number;
  /** The chance that they leave the rest unbroken. */
  readonly holds: number;
  /** The shelter that must be paid for, whose price is part of the risk. */
  readonly shelter: Care | null;
}

/** The lists are by step, with one more place for the end. */
export interface Route {
  readonly expedition: Expedition;
  /** The quickest first. */
  readonly stops: readonly Stop[];
  /** The one in camp. */
  readonly night: Stop;
  /** The quickest that buys the longest rest within reach, unless a shorter one outdoes that. */
  readonly deepest: Stop;
  /** How many kinds of rest there are. */
  readonly ranks: number;
  /** The toll of a step itself, of all that is likely from it on, and of the next danger with any that is pressed on it. */
  readonly tollOf: Int32Array;
  readonly tollAhead: Int32Array;
  readonly tollNext: Int32Array;
  readonly tollOfWanderers: number;
  /** The minutes that are likely to be needed from a step on, those that surely are, and those before a stop is allowed. */
  readonly minutesAhead: Int32Array;
  readonly leastMinutesAhead: Int32Array;
  readonly runFrom: Int32Array;
  /** How many events are likely to be left, and the share of the way that lies behind. */
  readonly eventsAhead: readonly number[];
  readonly shareDone: Int32Array;
}

const routes = new WeakMap<Expedition, Map<readonly Care[], Route>>();
const tolls = new WeakMap<FightPlan, number>();

export function routeOf(expedition: Expedition, { arm, outing: { shelters } }: Trial): Route {
  const known = routes.get(expedition) ?? routes.set(expedition, new Map()).get(expedition)!;
  return known.get(shelters) ?? known.set(shelters, survey(expedition, arm, shelters)).get(shelters)!;
}

function tollOfAll(foreseen: readonly Foreseen[], { parties }: Plan): number {
  const hpAfter = (gained: number) => sumBy(parties[gained]!, ({ creature }) => creature.stats.maxHp);
  const ofFight = (fight: FightPlan) => {
    const party = parties[fight.leastGained]!.map(({ creature }) => creature);
    const lineups = fight.lineups[fight.leastGained]!;
    const harm = meanBy(lineups, (lineup) => harmFrom(lineup, party));
    return tolls.set(fight, (HARM_LEFT * harm) / hpAfter(fight.leastGained)).get(fight)!;
  };
  const toll = foreseen.reduce((sum, mark) => {
    if (mark.kind === 'fight') return sum + mark.chance * (tolls.get(mark.fight) ?? ofFight(mark.fight));
    return mark.kind === 'harm' ? sum + (mark.chance * mark.points) / hpAfter(0) : sum;
  }, 0);
  return Math.min(WORST_TOLL, Math.ceil(WHOLE * toll)) | 0;
}

function survey(expedition: Expedition, arm: Plan, shelters: readonly Care[]): Route {
  const { steps, eachTakes, workingDay } = expedition;
  const chances = chancesOf(steps, 1);
  const byStep = () => new Int32Array(steps.length + 1);
  const [tollOf, tollAhead, tollNext, runFrom] = [byStep(), byStep(), byStep(), byStep()];
  const [minutesAhead, leastMinutesAhead] = [byStep(), byStep()];
  const eventsAhead = [...byStep()];
  for (let at = steps.length - 1, minutesLeft = 0; at >= 0; at--) {
    const step = steps[at]!;
    const chance = chances[at]!;
    const minutes = step.role === Role.Event ? step.happening.minutes || eachTakes : 0;
    const toll = tollOfAll(step.happening.foresee(step, 1), arm);
    const runsOn = step.isPressed || minutes === 0;
    minutesLeft += chance * minutes;
    tollOf[at] = toll;
    tollAhead[at] = tollAhead[at + 1]! + Math.ceil(chance * toll);
    // Of the entries of a table, and of what may not happen at all, the worst is feared.
    const following = tollNext[at + 1]!;
    const isOneOfSeveral = toll === 0 || (chance < 1 && !step.isPressed);
    tollNext[at] = Math.min(
      WORST_TOLL,
      isOneOfSeveral ? Math.max(toll, following) : toll + (step.isPressed ? following : 0),
    );
    runFrom[at] = Math.min(workingDay, minutes + (runsOn ? runFrom[at + 1]! : 0));
    minutesAhead[at] = Math.round(minutesLeft);
    leastMinutesAhead[at] = leastMinutesAhead[at + 1]! + (chance === 1 ? minutes : 0);
    eventsAhead[at] = eventsAhead[at + 1]! + (minutes > 0 ? chance : 0);
  }
  const isSheltered = shelters.some(isFree);
  const camp = isSheltered ? asSheltered(expedition, arm) : expedition;
  const tollOfWanderers = camp.wanderers ? tollOfAll(foreseeInterruption({ ...camp.wanderers, odds: [] }, 1), arm) : 0;
  const stops = stopsOf(camp, arm, tollOfWanderers, isSheltered ? [] : shelters);
  return {
    expedition,
    stops,
    night: stops.find(({ isNight, isAtHaven, shelter }) => isNight && !isAtHaven && shelter === null)!,
    deepest: deepestOf(stops, restsOf(arm)),
    ranks: Math.max(...arm.heroes.map(({ rests }) => rests.length)),
    tollOf,
    tollAhead,
    tollNext,
    tollOfWanderers,
    minutesAhead,
    leastMinutesAhead,
    runFrom,
    eventsAhead,
    shareDone: minutesAhead.map((left) => WHOLE - Math.ceil((WHOLE * left) / Math.max(1, minutesAhead[0]!))),
  };
}

const restsOf = ({ heroes }: Plan) => heroes.find(({ rests }) => rests.length > 0)?.rests ?? [];

/** Nobody plans around a rest that is merely longer than the one which recharges everything. */
function isOutdone({ recharges, rivals }: RestPlan, others: readonly RestPlan[]): boolean {
  return (
    recharges !== Recharge.LongRest &&
    others.some((other) => other.recharges === Recharge.LongRest && rivals.includes(other.rank))
  );
}

function deepestOf(stops: readonly Stop[], rests: readonly RestPlan[]): Stop {
  const sure = stops.filter(({ rank, holds }) => rank >= 0 && 2 * holds > WHOLE);
  const withinReach = rests.filter((rest) => sure.some(({ rank }) => rank === rest.rank));
  const deepest = withinReach.find((rest) => !isOutdone(rest, withinReach));
  return sure.find(({ rank }) => rank === deepest?.rank) ?? stops[0]!;
}

/** Half of the monsters that wander by come before the rest is over, and it makes good what they do. */
export const riskFeared = (risk: number) => risk >> 1;

/** At each place, the night and a pause for each rest. A rest that can be had only once a day is kept for the night. */
function stopsOf(expedition: Expedition, arm: Plan, tollOfWanderers: number, shelters: readonly Care[]): Stop[] {
  const { heroes } = arm;
  const { camp, haven, night, workingDay, eachTakes, wanderers, every } = expedition;
  // The party waits for whoever needs longest.
  const rests = restsOf(arm).map((rest) => ({
    ...rest,
    length: Math.max(1, ...heroes.map(({ rests: own }) => own[rest.rank]?.length ?? 0)),
  }));
  const inAMinute = wanderers ? wanderers.odds.reduce((all, { chance }) => (all * chance) / CERTAIN, 1) / every : 0;

  const stopAt = (isAtHaven: boolean, place: Place, isNight: boolean, rest: RestPlan | undefined): Stop => {
    const minutes = isNight ? night : rest!.length;
    const hours = new Hours().begin(workingDay, night);
    hours.pass(eachTakes);
    imagineStop(hours, { isAtHaven, isNight, minutes }, expedition, false);
    const { day: days, now } = hours;
    const road = isAtHaven ? 2 * expedition.travel : 0;
    const exposed = isAtHaven ? 0 : inAMinute;
    const risk = Math.round(exposed * (now - eachTakes) * tollOfWanderers) | 0;
    const time = (days > 0 ? days * MINUTES_IN_A_DAY : now - eachTakes) + TEDIUM * road;
    return {
      index: 0,
      isAtHaven,
      place,
      isNight,
      minutes,
      road,
      rank: rest?.rank ?? -1,
      title: rest?.title ?? '',
      days,
      worthAfter: (Math.round(PATIENCE * Math.log2(1 + time / SHORT_STOP)) + riskFeared(risk)) | 0,
      risk,
      holds: Math.round(WHOLE * (rest && wanderers ? chanceUnbroken(rest, exposed, wanderers.lasts) : 1)) | 0,
      shelter: null,
    };
  };
  const stopsAt = (isAtHaven: boolean, place: Place) => {
    const allowed = rests.filter((rest) => rest.place <= place);
    const fitting = allowed.filter(({ length }) => length <= night);
    const nightly = fitting.find((rest) => !isOutdone(rest, fitting));
    // A pause as long as that rest would buy it, whatever it was meant for.
    const others = allowed.filter(
      ({ length }) => !nightly || nightly.perDay > 1 || length > night || length < nightly.length,
    );
    return [stopAt(isAtHaven, place, true, nightly), ...others.map((rest) => stopAt(isAtHaven, place, false, rest))];
  };
  const inTheOpen = stopsAt(false, camp);
  const sheltered = shelters.flatMap((shelter) => stopsIn(shelter, expedition, arm, tollOfWanderers, inTheOpen));
  return [...inTheOpen, ...sheltered, ...(haven === null ? [] : stopsAt(true, haven))]
    .sort((a, b) => a.days - b.days || Number(a.isAtHaven) - Number(b.isAtHaven) || a.minutes - b.minutes)
    .map((stop, index, all) => {
      // No rest is due sooner for being farther off.
      const nearer = all.slice(0, index).filter(({ rank, holds }) => rank === stop.rank && 2 * holds > WHOLE);
      return { ...stop, index, worthAfter: Math.max(stop.worthAfter, ...nearer.map(({ worthAfter }) => worthAfter)) };
    });
}

/** Those that a shelter would last through, where it buys a rest that the camp does not, or spares more than it costs. */
function stopsIn(shelter: Care, expedition: Expedition, arm: Plan, toll: number, inTheOpen: readonly Stop[]): Stop[] {
  const hp = sumBy(arm.heroes, ({ creature }) => creature.stats.maxHp);
  const worth = Math.max(...arm.heroes.map(({ creature }) => creature.habits.slotWorth));
  return stopsOf({ ...asSheltered(expedition, arm), haven: null }, arm, toll, []).flatMap((stop) => {
    // The night returns the slot that it was bought with.
    const price = stop.days > 0 ? 0 : Math.round((WHOLE * worth * shelter.level) / hp) | 0;
    const risk = stop.risk + price;
    const open = inTheOpen.find(({ rank, isNight }) => rank === stop.rank && isNight === stop.isNight);
    const isBetter = open === undefined || open.risk > risk || (2 * open.holds <= WHOLE && 2 * stop.holds > WHOLE);
    const isOfUse = stop.rank >= 0 && stop.minutes <= shelter.lasts && isBetter;
    return isOfUse ? [{ ...stop, risk, worthAfter: stop.worthAfter + riskFeared(price), shelter }] : [];
  });
}

/** Wanderers come as a Poisson process would, so many in a minute. */
function chanceUnbroken({ length, interruption }: RestPlan, inAMinute: number, lasts: number): number {
  const { resumes, stoppedBy, tolerates } = interruption;
  const borne = stoppedBy & Strain.Fight ? 0 : Math.max(0, Math.ceil(tolerates / Math.max(1, lasts)) - 1);
  if (resumes || borne * lasts >= length) return 1;
  let chance = 0;
  for (
    let count = 0, exactly = Math.exp(-inAMinute * length);
    count <= borne;
    exactly *= (inAMinute * length) / ++count
  )
    chance += exactly;
  return chance;
}

/** Moves some hours on to when the party would be back at its next event after a stop. */
export function imagineStop(
  hours: Hours,
  { isAtHaven, isNight, minutes }: Pick<Stop, 'isAtHaven' | 'isNight' | 'minutes'>,
  { travel }: Expedition,
  isThere: boolean,
): Hours {
  if (isAtHaven && !isThere) imagineMarch(hours, travel);
  hours.pass(isNight ? hours.untilDawn : hours.withNight(minutes));
  if (isAtHaven) imagineMarch(hours, travel);
  if (hours.untilDusk === 0) hours.pass(hours.untilDawn);
  return hours;
}

function imagineMarch(hours: Hours, travel: number): void {
  for (let left = travel; left > 0; ) {
    const time = Math.min(left, hours.roomToTravel);
    left -= time;
    hours.traveled += time;
    hours.pass(time > 0 ? time : hours.untilDawn);
  }
}
