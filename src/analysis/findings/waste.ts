import { meanBy } from 'es-toolkit/math';
import { type Arm, PARTY } from '../../run/results.ts';
import { chartOfRecovery } from './chart-names.ts';
import type { RunFinding } from './claim.ts';
import { type Evidence, isOf, ranked } from './evidence.ts';
import { armName, poolName, roughInterval } from './phrases.ts';
import { figure, roughly } from './wording.ts';

/** Of what the source offers, and of one full pool. A source that was hardly ever needed is not called wasteful. */
const LEAST_SHARE = 0.15;
const LEAST_AMOUNT = 0.1;
const WEIGHT = 0.2;

/**
 * The source of recovery of which most is wasted on a pool that is already full. What the baseline wastes as well is no
 * news, and neither are hit dice that a party had no need to spend.
 */
export function findWaste(evidence: Evidence): RunFinding[] {
  const { arms, results, dawns, baseline } = evidence;
  const wasteOf = (arm: Arm, pool: string) => {
    const rows = results.recovery.filter((row) => isOf(arm, row) && row.character === PARTY && row.pool === pool);
    return Math.max(0, ...rows.map(({ gained, wasted }) => wasted / (gained + wasted || 1)));
  };
  const pools = evidence.pools(PARTY);
  const wastes = results.recovery.flatMap((row) => {
    const pool = row.character === PARTY && pools.find(({ metric }) => metric === row.pool);
    const arm = pool && arms.find((each) => isOf(each, row));
    if (!pool || !arm) return [];
    const full = meanBy(dawns, (dawn) => evidence.at(arm, pool, dawn).full);
    if (full === 0 || Math.min(row.gained, row.wasted) < LEAST_AMOUNT * full) return [];
    const share = row.wasted / (row.gained + row.wasted);
    const usual = arm === baseline ? 0 : wasteOf(baseline, row.pool);
    const isNews =
      arm === baseline ? results.scenario.rules.length === 1 && row.pool !== 'hit_dice' : arm.rules !== baseline.rules;
    return isNews && share - usual >= LEAST_SHARE ? [{ arm, pool, row, share, full }] : [];
  });
  return ranked(wastes, ({ row, full, share }) => (share * row.wasted) / full)
    .slice(0, 1)
    .map(({ arm, pool, row, share }) => ({
      topic: 'Wasted recovery',
      text: `Under ${armName(arm)}, ${roughly(share)} of the ${poolName(pool)} from “${row.source}” go to waste, because there is no room for them. For the party that is ${figure(row.wasted)} of the ${figure(row.gained + row.wasted)} offered in an adventure.`,
      interval: roughInterval(share, results.trials),
      chart: chartOfRecovery(pool.metric),
      isAside: true,
      size: WEIGHT * share,
    }));
}
