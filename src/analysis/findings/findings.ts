import type { Results } from '../../run/results.ts';
import type { RunFinding } from './claim.ts';
import { Evidence, ranked } from './evidence.ts';
import { findExhaustion } from './exhaustion.ts';
import { findDaysTaken } from './expedition/days-taken.ts';
import { findStops } from './expedition/stops.ts';
import { findTimeSpent } from './expedition/time-spent.ts';
import { findWanderers } from './expedition/wanderers.ts';
import { findGold } from './gold.ts';
import { findLostSlots } from './lost-slots.ts';
import { findMenuHabits } from './menu.ts';
import { findNightsToRecover } from './nights.ts';
import { findPace } from './pace.ts';
import { findReturns } from './returns.ts';
import { findRisks, findStakes } from './risks.ts';
import { findSpotlight } from './spotlight.ts';
import { findSuffering } from './suffering.ts';
import { findWaste } from './waste.ts';

const MOST_IN_THE_LEAD = 6;

/** These lead, in this order, whatever their size. */
const OF_EXPEDITIONS = [findDaysTaken, findStakes];

const FINDERS = [
  findSuffering,
  findRisks,
  findReturns,
  findGold,
  findPace,
  findNightsToRecover,
  findLostSlots,
  findSpotlight,
  findExhaustion,
  findMenuHabits,
  findWaste,
];

/** All that a run shows, largest effect first but for an expedition's own. It is empty when nothing is large enough to matter. */
export function findingsOf(results: Results): RunFinding[] {
  const evidence = new Evidence(results);
  const [leading, others] = evidence.hasExpeditions
    ? [OF_EXPEDITIONS, [...FINDERS, findStops, findTimeSpent, findWanderers]]
    : [[], FINDERS];
  const found = (finders: typeof FINDERS) => finders.flatMap((find) => find(evidence));
  return [...found(leading), ...ranked(found(others), ({ size }) => size)];
}

/** Those that a report opens with. */
export function leadOf(findings: RunFinding[]): RunFinding[] {
  return findings.filter(({ isAside }) => !isAside).slice(0, MOST_IN_THE_LEAD);
}

export const NOTHING_FOUND = 'No effect in this run is both large enough to matter and clear of the luck of the dice.';
