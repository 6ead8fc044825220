import { sumBy } from 'es-toolkit/math';
import { capitalize, listed } from '../../game/names.ts';
import { type Arm, type Metric, PARTY } from '../../run/results.ts';
import { claimOf, levelOf, type RunFinding } from './claim.ts';
import { type Evidence, isOf, POOL_WEIGHT, ranked } from './evidence.ts';
import { armName, armNames, poolInterval, poolName, reaches, THE_DEAD_COUNT } from './phrases.ts';
import { figure, roughly, sentences } from './wording.ts';

/** Shares of a full pool. */
const WORN_BY = 0.1;
const DRY_AT = 0.25;
const STILL_FALLING_BY = 0.02;
const AMPLE = 0.6;
const BACKGROUND = 0.2;
/** A party that buries someone this often is not keeping up, however rested the others are. */
const TOO_MANY_DEATHS = 0.05;
/** One that wins this share of its fights is coping, however little it has left. */
const COPES = 0.98;
/** Players know the last day, and over this share of the days they spend what they would otherwise have kept. */
const RUN_IN = 0.25;

interface Wear {
  readonly arm: Arm;
  readonly pool: Metric;
  /** At each dawn, and at those before the run-in. */
  readonly shares: number[];
  readonly before: number[];
  readonly lowest: number;
  readonly loss: number;
}

/** Whether the pace can be kept up, and if not, when the party runs dry. On an expedition, it sets its own pace. */
export function findPace(evidence: Evidence): RunFinding[] {
  const { arms, dawns, hasExpeditions, results } = evidence;
  if (hasExpeditions) return [];
  const runIn = results.fights.length > 0 ? Math.ceil(RUN_IN * results.days) : 0;
  const wears = arms.flatMap((arm) =>
    evidence
      .pools(PARTY)
      .filter((pool) => evidence.at(arm, pool, evidence.lastDawn).full > 0)
      .map((pool): Wear => {
        const shares = dawns.map((dawn) => evidence.share(arm, pool, dawn));
        const lowest = Math.min(...shares);
        const before = shares.slice(0, shares.length - runIn);
        return { arm, pool, shares, before, lowest, loss: (shares[0] ?? 0) - lowest };
      }),
  );
  const worn = ranked(wears, ({ loss }) => loss).filter((wear) => wear.loss >= WORN_BY && !isSpare(evidence, wear));
  const wornArms = [...new Set(worn.map(({ arm }) => arm))];
  const keeping = wears.filter(({ arm }) => !wornArms.includes(arm) && !isDeadly(evidence, arm, 'ever_died'));
  const kept = keptPace(evidence, keeping);
  const [worst] = worn;
  if (!worst) return kept ? [kept.finding] : [];

  const { arm, pool, shares, loss } = worst;
  const sameArm = worn.filter((wear) => wear.arm === arm);
  const others = wornArms.slice(1).flatMap((other) => briefly(worn, other));
  const isAlike =
    arms.length > 1 && arms.every((each) => worn.some((wear) => wear.arm === each && loss - wear.loss < WORN_BY));
  const gist = decline(evidence, worst, sameArm);
  const text = sentences(
    `Under ${armName(arm)}, ${gist}.`,
    alsoWorn(sameArm.slice(1)),
    isDeadly(evidence, arm, 'dead') && THE_DEAD_COUNT,
    balance(evidence, worst),
    others.length > 0 && `The party also wears down under ${listed(others, 4)}.`,
    kept && `Under ${kept.arms}, the party keeps up the pace.`,
  );
  const dawn = 2 * shares.indexOf(quotedShare(worst));
  const what = `the share of ${poolName(pool)} left by then`;
  return [
    {
      topic: 'The pace',
      text,
      gist: capitalize(gist),
      interval: poolInterval(evidence.at(arm, pool, dawn)),
      claim: claimOf(evidence, arm, {
        what,
        unit: 'share',
        measure: levelOf(pool, dawn),
        pivot: (shares[0] ?? 0) - WORN_BY,
      }),
      chart: 'overview',
      // In a comparison, what wears every arm down alike is only background.
      size: POOL_WEIGHT * loss * (isAlike ? BACKGROUND : 1),
    },
  ];
}

function isDeadly(evidence: Evidence, arm: Arm, id: 'dead' | 'ever_died'): boolean {
  const dead = evidence.metric(PARTY, id);
  return dead !== undefined && evidence.share(arm, dead, evidence.lastDawn) >= TOO_MANY_DEATHS;
}

function copes(evidence: Evidence, arm: Arm): boolean {
  const days = evidence.results.fights.filter((row) => isOf(arm, row));
  const all = sumBy(days, ({ won, fled, skipped, lost }) => won + fled + skipped + lost);
  return all > 0 && sumBy(days, ({ won }) => won) >= COPES * all && !isDeadly(evidence, arm, 'ever_died');
}

/** Slots and hit dice are there to be spent, so a party that wins its fights with some in hand is not worn. */
function isSpare(evidence: Evidence, { arm, pool, before, lowest }: Wear): boolean {
  if (!copes(evidence, arm)) return false;
  if (pool.metric === 'hp') return lowest >= 1 - 2 * WORN_BY && !isStillFalling(before);
  const [earlier = 0, latest = earlier] = before.slice(-2);
  // What is ample today is soon gone if a single day takes so much of it.
  const isAmple = Math.min(...before) >= AMPLE && earlier - latest < WORN_BY;
  return lowest > DRY_AT && (isAmple || !isStillFalling(before));
}

/** The share at the first dawn that finds the pool dry, or else at its lowest. */
function quotedShare({ shares, lowest }: Wear): number {
  return (shares[0] ?? 0) > DRY_AT ? (shares.find((share) => share <= DRY_AT) ?? lowest) : lowest;
}

/** Whether the last quarter of some dawns finds a new low. Lows are compared, since rests may come in a cycle. */
function isStillFalling(shares: number[]): boolean {
  const late = Math.ceil((shares.length - 1) / 4);
  return (
    shares.length > 2 && Math.min(...shares.slice(0, -late)) - Math.min(...shares.slice(-late)) >= STILL_FALLING_BY
  );
}

/** `all` are the pools that wear down under the same arm. */
function trendOf(evidence: Evidence, { arm, shares }: Wear, all: Wear[]): string {
  if (copes(evidence, arm)) return 'wins nearly every fight, but wears down';
  if (all.some((wear) => wear.loss >= 2 * WORN_BY && isStillFalling(wear.before) && isStillFalling(wear.shares)))
    return 'cannot keep up this pace';
  const isLevel = shares.length > 2 && !all.some((wear) => isStillFalling(wear.shares));
  return isLevel ? 'wears down, then levels off' : 'wears down';
}

function decline(evidence: Evidence, wear: Wear, all: Wear[]): string {
  const { lastDawn } = evidence;
  const { pool, shares, lowest } = wear;
  const quoted = quotedShare(wear);
  const last = shares.at(-1) ?? 0;
  const recovers = last - lowest >= WORN_BY;
  const verdict = quoted <= DRY_AT ? 'runs dry' : recovers ? 'runs low' : trendOf(evidence, wear, all);
  const state = `it ${reaches(2 * shares.indexOf(quoted), lastDawn)} with ${roughly(quoted)} of its ${poolName(pool)}`;
  const after = recovers ? `, and is back to ${roughly(last)} by the last dawn` : '';
  return `the party ${verdict}: ${state}${after}`;
}

function alsoWorn(wears: Wear[]): string {
  const falls = wears.map(({ pool, lowest }) => `${poolName(pool)} fall to ${roughly(lowest)}`);
  return falls.length > 0 ? `At their lowest, ${listed(falls)}.` : '';
}

/** What goes out of a pool and what comes back, from the ledger. */
function balance({ results }: Evidence, { arm, pool, shares, lowest }: Wear): string {
  const rows = results.recovery.filter((row) => isOf(arm, row) && row.character === PARTY && row.pool === pool.metric);
  const daily = (flow: 'lost' | 'gained') => sumBy(rows, (row) => row[flow]) / results.days;
  const [lost, gained] = [daily('lost'), daily('gained')].map((amount) => figure(Number(amount.toPrecision(2))));
  if (
    results.days < 2 ||
    (shares.at(-1) ?? 0) - lowest >= WORN_BY ||
    daily('lost') <= daily('gained') ||
    lost === gained
  )
    return '';
  return `An average day takes ${lost} ${poolName(pool)}, and gives back ${gained === '0' ? 'none' : gained}.`;
}

function briefly(worn: Wear[], arm: Arm): string[] {
  const { pool, lowest, loss } = worn.find((wear) => wear.arm === arm) as Wear;
  return loss < 2 * WORN_BY ? [] : [`${armName(arm)} (as low as ${roughly(lowest)} of ${poolName(pool)})`];
}

function keptPace(evidence: Evidence, all: Wear[]): { arms: string; finding: RunFinding } | undefined {
  const { results } = evidence;
  const later = (wear: Wear) => Math.min(...wear.shares.slice(1));
  const isLow = (wear: Wear) => later(wear) < 1 - 2 * WORN_BY && !isSpare(evidence, wear);
  const wears = all.filter(({ arm }) => !all.some((wear) => wear.arm === arm && isLow(wear)));
  const [lowest] = ranked(wears, (wear) => -later(wear));
  const spends = results.recovery.some((row) => row.character === PARTY && row.lost > 0);
  if (!lowest || !spends) return undefined;
  const { arm, pool, shares, before } = lowest;
  const least = later(lowest);
  const dawn = 2 * shares.lastIndexOf(least);
  const arms = armNames([...new Set(wears.map((wear) => wear.arm))]);
  const pools = listed([...new Set(wears.map((wear) => poolName(wear.pool)))]);
  const keepsUp = (share: number) =>
    `the party keeps up the pace, waking each day with ${share === 1 ? 'all' : `an average of ${Math.floor(100 * share)}% or more of`} its ${pools}`;
  const gist = keepsUp(least);
  // One arm's low says little of another that never comes near it.
  const low = new Set(wears.filter((wear) => later(wear) - least < WORN_BY).map((wear) => wear.arm));
  const fresher = wears.filter((wear) => !low.has(wear.arm));
  const beside =
    fresher.length > 0
      ? `Under ${armNames([...new Set(fresher.map((wear) => wear.arm))])}, ${keepsUp(Math.min(...fresher.map(later)))}.`
      : '';
  const isSpentDown =
    /slot/.test(pool.metric) && Math.min(...before) - least >= STILL_FALLING_BY && least < 1 - WORN_BY;
  const finding = {
    topic: 'The pace',
    text: sentences(
      `Under ${armNames([...low])}, ${gist}.`,
      isSpentDown && 'The low comes at the end, when casters have no more days to save for.',
      beside,
    ),
    gist: capitalize(gist),
    interval: poolInterval(evidence.at(arm, pool, dawn)),
    claim: claimOf(evidence, arm, {
      what: `the share of ${poolName(pool)} at that low`,
      unit: 'share',
      measure: levelOf(pool, dawn),
      pivot: least >= 1 - 2 * WORN_BY ? 1 - 2 * WORN_BY : DRY_AT,
    }),
    chart: 'overview',
    size: POOL_WEIGHT * WORN_BY,
  };
  return { arms, finding };
}
