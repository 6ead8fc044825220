import { listed, withArticle } from '../../../game/names.ts';
import { type Arm, PARTY } from '../../../run/results.ts';
import { DAYS_TAKEN } from '../../outcome.ts';
import { countExpeditions, type Days, daysAllowed, isLoneExpedition, SELDOM, timingOf } from '../../timing.ts';
import { type Claim, claimOf, gapClaimOf, gapOf, type RunFinding } from '../claim.ts';
import { contrast } from '../contrast.ts';
import { type Evidence, ranked } from '../evidence.ts';
import { armName, armNames, isClear } from '../phrases.ts';
import { counted, figure, howOften, inClauses, roughly, sentences } from '../wording.ts';

export const DAYS_TAKEN_TOPIC = 'Days taken';

/** A rarer failure is left to the table. */
const LEAST_CHANCE = 0.05;
const RARE = 0.005;
/** A cause of less than this share of the failures is left to the next finding. */
const MINOR = 0.2;
/** So few trials that finish say little of how long it takes. */
const FEW_FINISH = 0.05;
const MOST_IN_BRIEF = 6;
/** Of the baseline's days. */
const LEAST_GAP = 0.05;

/** How often the party takes a long rest, how many days that comes to, and whether that is in time. */
export function findDaysTaken(evidence: Evidence): RunFinding[] {
  const { arms } = evidence;
  const isLone = isLoneExpedition(evidence);
  const does = (arm: Arm) => {
    const deeds = [...resting(evidence, arm), ...(isLone ? alone(evidence, arm) : inAll(evidence, arm))];
    return deeds.length > 2 ? inClauses(deeds) : listed(deeds);
  };
  const { text: compared, untold } = contrast(arms, does, (arm) => slowness(evidence, arm));
  const hopeless = untold.filter((arm) => !isTold(evidence, arm));
  const inBrief = untold.filter((arm) => isTold(evidence, arm)).map((arm) => briefly(evidence, arm));
  const mayFail = !isLone && arms.some((arm) => unfinished(evidence, arm) >= RARE);
  const failsSeldom = (arm: Arm) => unfinished(evidence, arm) >= RARE && unfinished(evidence, arm) < LEAST_CHANCE;
  const interval = intervalOf(evidence);
  const usually = compared.includes('(usually ') ? ' “Usually” is 9 trials in 10.' : '';
  const text = sentences(
    compared,
    inBrief.length > 0 && `It ${isLone ? 'needs' : 'spends'} ${listed(inBrief, MOST_IN_BRIEF)}.`,
    hopeless.length > 0 && `Under ${armNames(hopeless)} it hardly ever finishes, if at all.`,
    mayFail && 'An expedition that fails counts as long as its deadline.',
    isLone && arms.some(failsSeldom) && 'Adventures that fail are left out of these days.',
  );
  return [
    {
      topic: DAYS_TAKEN_TOPIC,
      text,
      interval: interval && interval + usually,
      ...claimAbout(evidence),
      chart: 'days-taken',
      size: 1,
    },
  ];
}

/** The widest gap from the baseline that matters, or else the baseline's own days. */
function claimAbout(evidence: Evidence): Pick<RunFinding, 'claim' | 'gist'> {
  const { rivals, baseline, lastDawn } = evidence;
  const gap = gapOf(DAYS_TAKEN, lastDawn);
  const least = LEAST_GAP * (evidence.ending(baseline, 'days_taken')?.mean ?? 0);
  const sizeOf = (arm: Arm) => {
    const figure = gap(evidence, arm);
    return figure && isClear(figure) ? Math.abs(figure.mean) : 0;
  };
  const [widest] = ranked(rivals, sizeOf).filter((arm) => sizeOf(arm) > least);
  const arm = widest ?? baseline;
  const { days, failed } = timingOf(evidence, arm);
  const takes =
    days && isTold(evidence, arm)
      ? `${isLoneExpedition(evidence) ? 'needs' : 'spends'} ${counted(days.mean, 'day')}${isLoneExpedition(evidence) ? '' : ' on expeditions'}${failed >= LEAST_CHANCE ? ' when it finishes' : ''}`
      : '';
  if (!widest) {
    const measure: Claim['measure'] = (there, own) => timingOf(there, own).days;
    return {
      claim: claimOf(evidence, arm, { what: 'the time taken', unit: 'day', measure }),
      gist: takes ? `It ${takes}` : undefined,
    };
  }
  const usual = timingOf(evidence, baseline).days;
  const mayFail = [arm, baseline].some((each) => unfinished(evidence, each) >= LEAST_CHANCE);
  const what = `the gap${rivals.length > 1 ? ` for ${armName(arm)}` : ''}${mayFail ? ', with a failure counted as its deadline,' : ''}`;
  return {
    claim: { ...gapClaimOf(evidence, arm, gap, 'day'), what },
    gist:
      takes && usual && figure(usual.mean) !== figure(days?.mean ?? 0)
        ? `the party ${takes}, against ${figure(usual.mean)}`
        : undefined,
  };
}

const isTold = (evidence: Evidence, arm: Arm) => 1 - timingOf(evidence, arm).failed >= FEW_FINISH;

const unfinished = (evidence: Evidence, arm: Arm) => 1 - (evidence.ending(arm, 'adventure_finished')?.mean ?? 1);

/** Failing counts as slower than any finish. */
function slowness(evidence: Evidence, arm: Arm): number {
  return (evidence.ending(arm, 'days_taken')?.mean ?? 0) + daysAllowed(evidence) * unfinished(evidence, arm);
}

function resting(evidence: Evidence, arm: Arm): string[] {
  const { longRest } = timingOf(evidence, arm);
  if (!longRest) return [];
  const { rest, taken, fightsBetween } = longRest;
  if (taken === 0) return [`gets no ${rest} before ${isLoneExpedition(evidence) ? 'the' : 'an expedition’s'} end`];
  if (taken < SELDOM * (countExpeditions(evidence) ?? 1)) return [`seldom takes ${withArticle(rest)}`];
  if (fightsBetween === 0) return [`takes ${counted(taken, rest)}`];
  return [
    `takes ${withArticle(rest)} after every ${figure(fightsBetween) === '1' ? 'fight' : counted(fightsBetween, 'fight')}`,
  ];
}

function withSpread({ mean, p05, p95 }: Days): string {
  return `${counted(mean, 'day')}${p05 < p95 ? ` (usually ${p05} to ${p95})` : ''}`;
}

function alone(evidence: Evidence, arm: Arm): string[] {
  const { days, failed } = timingOf(evidence, arm);
  if (!days) return [`never finishes in the ${counted(daysAllowed(evidence), 'day')} allowed`];
  if (failed < LEAST_CHANCE) return [`needs ${withSpread(days)}`];
  if (1 - failed < FEW_FINISH) return [`finishes only ${roughly(1 - failed)} of the time`];
  return [`needs ${withSpread(days)} when it finishes`, ...failures(evidence, arm, failed)];
}

function failures(evidence: Evidence, arm: Arm, failed: number): string[] {
  const lost = evidence.ending(arm, 'party_lost')?.mean ?? 0;
  // A party that is lost on a later day may have finished first.
  if (lost > 0 && evidence.results.scenario.days.at(-1)?.kind !== 'expedition') return [`fails ${howOften(failed)}`];
  const causes = { 'misses the deadline': failed - lost, 'is wiped out': lost };
  return Object.entries(causes).flatMap(([cause, chance]) =>
    chance >= Math.max(RARE, MINOR * failed) ? `${cause} ${howOften(chance)}` : [],
  );
}

function inAll(evidence: Evidence, arm: Arm): string[] {
  const { days, total } = timingOf(evidence, arm);
  const count = countExpeditions(evidence);
  const spends = days ? [`spends ${withSpread(days)} on expeditions`] : [];
  if (count === undefined) return spends;
  const finished = total('finished');
  const nearly = finished < count ? 'nearly always finishes' : 'finishes';
  const isAll = figure(finished) === figure(count);
  return [...spends, isAll ? `${nearly} all ${count} in time` : `finishes ${figure(finished)} of the ${count} in time`];
}

function briefly(evidence: Evidence, arm: Arm): string {
  const { days, failed, total } = timingOf(evidence, arm);
  const finishing = isLoneExpedition(evidence) ? '' : ` (finishing ${figure(total('finished'))})`;
  const failing = failed >= LEAST_CHANCE ? ` (failing ${howOften(failed)})` : '';
  return `${counted(days?.mean ?? 0, 'day')} under ${armName(arm)}${finishing}${failing}`;
}

/** Of the widest gap from the baseline, unless failures would blur it. Then it is of the first arm's own days. */
function intervalOf(evidence: Evidence): string | undefined {
  const { arms, rivals, baseline, lastDawn } = evidence;
  const metric = evidence.metric(PARTY, 'days_taken');
  const reaching = (low: number, high: number) =>
    `with a 95% interval of ${(Math.floor(100 * low + 1e-6) / 100).toFixed(2)} to ${(Math.ceil(100 * high - 1e-6) / 100).toFixed(2)}.`;
  const gaps = metric ? rivals.map((arm) => ({ arm, gap: evidence.gap(arm, metric, lastDawn) })) : [];
  const [widest] = ranked(gaps, ({ gap }) => Math.abs(gap.mean));
  if (widest && isClear(widest.gap) && [widest.arm, baseline].every((arm) => unfinished(evidence, arm) < RARE)) {
    const { mean, ci_low, ci_high } = widest.gap;
    const [low, high] = mean < 0 ? [-ci_high, -ci_low] : [ci_low, ci_high];
    const gap = counted(Math.abs(mean), mean < 0 ? 'day fewer' : 'day more', mean < 0 ? 'days fewer' : 'days more');
    return `${gap} under ${armName(widest.arm)} than under ${armName(baseline)}, ${reaching(low, high)}`;
  }
  for (const arm of arms) {
    const { days } = timingOf(evidence, arm);
    if (days) return `${days.mean.toFixed(2)} days under ${armName(arm)}, ${reaching(days.ci_low, days.ci_high)}`;
  }
  return undefined;
}
