import { listed } from '../../game/names.ts';
import type { Arm, Metric } from '../../run/results.ts';
import { chartOfPool } from './chart-names.ts';
import { gapClaimOf, gapOf, type RunFinding } from './claim.ts';
import { type Evidence, POOL_WEIGHT, ranked } from './evidence.ts';
import { armName, gapInterval, isClear, poolInterval, poolName, reaches, THE_DEAD_COUNT } from './phrases.ts';
import { roughly, sentences } from './wording.ts';

/** Shares of a full pool. */
const MATTERS = 0.05;
const ALIKE = 0.02;
/** A gap at dusk is quoted only when it is this much wider than any at dawn. */
const DUSK_HANDICAP = 0.1;
/** Whoever is nowhere further off than this, nor half as far as the worst, is said to be spared. */
const SPARED = 0.15;
const MOST_FINDINGS = 2;
const MOST_BESIDE = 3;

interface Gap {
  readonly arm: Arm;
  readonly pool: Metric;
  readonly checkpoint: number;
  readonly size: number;
}

/** An arm's widest gap, with each other character's. `sign` is 1 for gains and -1 for losses. */
interface Widest extends Gap {
  readonly others: Gap[];
  readonly sign: number;
}

/** Who loses most, or gains most, against the baseline. */
export function findSuffering(evidence: Evidence): RunFinding[] {
  const found = evidence.rivals.flatMap((arm) => {
    const both = [-1, 1].flatMap((sign) => {
      const gaps = evidence.characters.flatMap((character) => widestGap(evidence, arm, character, sign));
      const [widest, ...others] = ranked(gaps, ({ size }) => size);
      return widest && widest.size >= MATTERS ? [{ ...widest, others, sign }] : [];
    });
    // Rules that both give and take are said to do so only when the two are of a like size.
    return both.filter(({ size }) => both.every((other) => 2 * size >= other.size));
  });
  // Arms under which the same character parts most in the same way are told of together.
  const kinds = ranked(found, ({ size }) => size).map((gap, _, all) =>
    all.filter(({ pool, checkpoint, sign }) => pool === gap.pool && checkpoint === gap.checkpoint && sign === gap.sign),
  );
  return [...new Map(kinds.map(([widest, ...lesser]) => [widest as Widest, lesser]))]
    .slice(0, MOST_FINDINGS)
    .map(([widest, lesser]) => describe(evidence, widest, lesser));
}

/** The first checkpoint at which one of a character's pools is about as far from the baseline's as any gets. */
function widestGap(evidence: Evidence, arm: Arm, character: string, sign: number): Gap[] {
  const gaps = evidence.pools(character).flatMap((pool) =>
    evidence.comparedAt(pool.metric).map((checkpoint) => {
      const gap = gapOf(pool, checkpoint)(evidence, arm);
      return { arm, pool, checkpoint, size: gap && isClear(gap) ? Math.max(0, sign * gap.mean) : 0 };
    }),
  );
  const widest = (among: Gap[]) => among.reduce((most, { size }) => Math.max(most, size), 0);
  const dawns = gaps.filter(({ checkpoint }) => checkpoint % 2 === 0);
  const atDawn = widest(dawns);
  const chosen = atDawn >= MATTERS && atDawn + DUSK_HANDICAP >= widest(gaps) ? dawns : gaps;
  const most = widest(chosen);
  return chosen.filter(({ size }) => size >= 0.97 * most).slice(0, 1);
}

function describe(evidence: Evidence, widest: Widest, lesser: Gap[]): RunFinding {
  const { arm, pool, checkpoint, size, others, sign } = widest;
  const { baseline, lastDawn } = evidence;
  const share = (of: Arm) => roughly(evidence.share(of, pool, checkpoint));
  const alike = others.filter((gap) => size - gap.size < ALIKE).map((gap) => gap.pool.character);
  const least = others.at(-1)?.pool.character;
  const verb = sign < 0 ? 'lose' : 'gain';
  const dead = evidence.metric(pool.character, 'dead');
  const isOftenDead = dead && [arm, baseline].some((of) => evidence.share(of, dead, checkpoint) >= MATTERS);
  const gap = evidence.gap(arm, pool, checkpoint);
  const isSameSize = gap.full === evidence.at(baseline, pool, checkpoint).full;
  const gist = `${pool.character} ${reaches(checkpoint, lastDawn)} with ${share(arm)} of their ${poolName(pool)}, against ${share(baseline)}`;
  const beside = lesser.slice(0, MOST_BESIDE).map((gap) => `${share(gap.arm)} under ${armName(gap.arm)}`);
  const text = sentences(
    `Under ${armName(arm)}, ${listed([`${gist} under ${armName(baseline)}`, ...beside])}.`,
    alike.length > 0 && `${listed(alike, 4)} ${verb}${alike.length > 1 ? '' : 's'} about as much.`,
    least && spared(evidence, widest, least, sign),
    isOftenDead && THE_DEAD_COUNT,
  );
  return {
    topic: others.length === 0 ? 'The widest gap' : sign < 0 ? 'Who suffers most' : 'Who gains most',
    text,
    interval: isSameSize ? gapInterval(gap, gap.full) : poolInterval(evidence.at(arm, pool, checkpoint)),
    gist,
    isWorse: sign < 0,
    claim: gapClaimOf(evidence, arm, gapOf(pool, checkpoint)),
    chart: chartOfPool(pool.metric),
    size: POOL_WEIGHT * size,
  };
}

/** Gaps that are not clear of luck count too, since nobody is spared for want of trials. */
function spared(evidence: Evidence, { arm, size }: Gap, character: string, sign: number): string {
  const gaps = evidence
    .pools(character)
    .flatMap((pool) =>
      evidence.comparedAt(pool.metric).map((at) => sign * (gapOf(pool, at)(evidence, arm)?.mean ?? 0)),
    );
  const most = Math.max(0, ...gaps);
  if (most > Math.min(SPARED, size / 2)) return '';
  const amount = most < ALIKE ? 'next to nothing' : `no more than ${Math.ceil(100 * most - 1e-9)} points of any pool`;
  return `${character} ${sign < 0 ? 'loses' : 'gains'} ${amount}.`;
}
