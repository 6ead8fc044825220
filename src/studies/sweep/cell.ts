import { sum } from 'es-toolkit/math';
import type { Measure } from '../../analysis/outcome.ts';
import { widestReachOf } from '../../analysis/precision.ts';
import { type Batched, type Reading, readingsOf, trialsOfEachArm } from '../../analysis/reading.ts';
import { type ArmName, PARTY, type Results } from '../../run/results.ts';
import type { Parameters } from '../../scenario/read/parameters.ts';
import type { Breakdown, Subject } from './subjects.ts';

export interface Share {
  readonly of: Breakdown;
  readonly arm: string;
  /** A menu option, or a character. */
  readonly part: string;
  readonly share: number;
}

/** The little that a sweep keeps of each cell, for its charts and findings. */
export interface Cell {
  readonly values: Parameters;
  /** Those of the arm that played longest, and of the one that stopped first. */
  readonly trials: number;
  readonly fewestTrials: number;
  /** That of the widest interval of which precision was asked. */
  readonly reach: number;
  readonly readings: Reading[];
  readonly shares: Share[];
}

type Amount = ArmName & { part: string; amount: number };

const AMOUNTS: Record<Breakdown, (results: Results) => Amount[]> = {
  picks: ({ rests }) =>
    rests
      .filter(({ character, outcome }) => character === PARTY && outcome === 'picked')
      .map((row) => ({ ...row, part: row.detail, amount: row.mean })),
  damage_share: ({ contributions }) =>
    contributions
      .filter(({ character }) => character !== PARTY)
      .map((row) => ({ ...row, part: row.character, amount: row.damage_dealt })),
};

export function digest(
  values: Parameters,
  results: Batched,
  subjects: readonly Subject[],
  precise: readonly Measure[],
): Cell {
  return {
    values,
    trials: results.trials,
    fewestTrials: Math.min(...trialsOfEachArm(results)),
    reach: widestReachOf(precise.flatMap((measure) => readingsOf(results, measure))),
    readings: subjects.flatMap((subject) => (typeof subject === 'string' ? [] : readingsOf(results, subject))),
    shares: subjects.flatMap((subject) => (typeof subject === 'string' ? sharesOf(results, subject) : [])),
  };
}

function sharesOf(results: Results, of: Breakdown): Share[] {
  const amounts = AMOUNTS[of](results);
  return results.arms.flatMap(({ rules, policy, label }) => {
    const byPart = new Map<string, number>();
    for (const row of amounts) {
      if (row.rules === rules && row.policy === policy) byPart.set(row.part, (byPart.get(row.part) ?? 0) + row.amount);
    }
    const whole = sum([...byPart.values()]);
    return whole > 0 ? [...byPart].map(([part, amount]) => ({ of, arm: label, part, share: amount / whole })) : [];
  });
}
