// The two or three sentences that a report opens with: what happens, why, and how sure that is.
import { capitalize } from '../../game/names.ts';
import { type Arm, PARTY } from '../../run/results.ts';
import { otherTables } from '../../scenario/other-tables.ts';
import type { Figure } from '../reading.ts';
import { causesOf } from './causes.ts';
import { gapOf, type RunFinding } from './claim.ts';
import { type Evidence, isOf, MAIN_POOLS, POOL_WEIGHT, ranked } from './evidence.ts';
import { DAYS_TAKEN_TOPIC } from './expedition/days-taken.ts';
import { finishes } from './expedition/finishing.ts';
import { anyoneIn, armName, armNames, isClear } from './phrases.ts';
import { RISKS } from './risks.ts';
import { surenessOf } from './sureness.ts';
import { counted, inClauses, roughly, sentences } from './wording.ts';

/** Weighed gaps, as findings are sized. */
const SIZES = { little: 0.1, much: 0.4 };
const LEAST_IN_A_POOL = 0.05;
/** Shares of the baseline's days. */
const DAYS = { least: 0.05, much: 0.5 };
/** A chance that the dice could move so far is worth a warning. */
const WIDE = 0.03;
const MOST_GROUPS = 4;

/** The findings that best stand for a run, from the first. */
const TELLING = [DAYS_TAKEN_TOPIC, 'Deaths', 'Finishing in time', 'Winning every fight'];

export function verdictOf(evidence: Evidence, lead: RunFinding[]): string {
  const { baseline, rivals } = evidence;
  const gaps = lead.filter(({ claim, gist }) => claim?.isGap && gist);
  const chief =
    chiefOf(gaps.filter((finding) => bearsOut(evidence, finding))) ??
    chiefOf(gaps) ??
    chiefOf(lead.filter(({ claim }) => claim));
  const [cause] = chief ? causesOf(evidence, chief) : [];
  const pace = lead.find(({ claim, gist }) => gist && !claim?.isGap)?.gist;
  const fate = fateOf(evidence, baseline);
  const plain = `Under ${armName(baseline)}, ${fate}.`;
  const opening =
    rivals.length === 0
      ? [plain, cause?.brief || (pace && `${pace}.`)]
      : gaps.length > 0
        ? [comparison(evidence, chief), cause?.brief]
        : [comparison(evidence), plain];
  const other = cause?.brief ? undefined : otherCause(evidence, gaps, chief);
  return sentences(...opening, howSure(evidence, chief), other);
}

/** Where the chief gap could not be traced, another of the same arm's may have been. */
function otherCause(evidence: Evidence, gaps: RunFinding[], chief: RunFinding | undefined): string | undefined {
  for (const finding of gaps.filter(({ claim }) => claim?.arm === chief?.claim?.arm)) {
    const { because } = causesOf(evidence, finding).find((cause) => cause.because) ?? {};
    if (because) return `${finding.gist?.replace(/^(the|someone) /, capitalize)}, ${because}.`;
  }
  return undefined;
}

function chiefOf(findings: RunFinding[]): RunFinding | undefined {
  const [largest] = ranked(findings, ({ size }) => size);
  const telling = TELLING.flatMap((wanted) => findings.filter(({ topic }) => topic === wanted));
  return (
    telling.find(({ size }) => 1.5 * size >= (largest?.size ?? 0)) ?? ranked(telling, ({ size }) => size)[0] ?? largest
  );
}

/** Whether a gap is an example of how its arm is judged, and not an exception to it. */
function bearsOut(evidence: Evidence, { topic, claim, isWorse }: RunFinding): boolean {
  const judged = judgment(evidence, evidence.results.arms[claim?.arm ?? 0] ?? evidence.baseline);
  if (topic === DAYS_TAKEN_TOPIC) return /slower|quicker/.test(judged);
  return isWorse !== undefined && judged.includes(isWorse ? 'harder' : 'easier');
}

function fateOf(evidence: Evidence, arm: Arm): string {
  const chance = (id: string) => evidence.ending(arm, id)?.mean;
  const [finished, died = 0] = [chance('adventure_finished'), chance('ever_died')];
  const dies = (of: string) =>
    died > 0 ? `${anyoneIn(evidence)} dies in ${roughly(died)}${of}` : 'nobody died in any trial';
  if (finished === undefined) return dies(' of adventures');
  const wins = evidence.hasExpeditions ? finishes(evidence) : 'wins every fight';
  return `the party ${wins} in ${roughly(finished)} of adventures, and ${dies('')}`;
}

/** Arms of which the same would be said are named together, and that of the chief finding comes last. */
function comparison(evidence: Evidence, chief?: RunFinding): string {
  const { baseline, rivals, results } = evidence;
  const lead = chief?.claim && results.arms[chief.claim.arm];
  const judged = new Map(rivals.map((arm) => [arm, judgment(evidence, arm)]));
  const all = [
    ...new Set(
      ranked(rivals, (arm) => -Number(judged.get(arm) === (lead && judged.get(lead)))).map((arm) => judged.get(arm)),
    ),
  ];
  const groups = all
    .slice(-MOST_GROUPS)
    .map((words) => ({ words, arms: rivals.filter((arm) => judged.get(arm) === words) }));
  const said = groups.map(({ arms, words = '' }) => {
    const verb = arms.length > 1 ? words.replace(/^is /, 'are ').replace(/^(change|show)s /, '$1 ') : words;
    return `${armNames(arms)} ${verb}`;
  });
  const clauses = inClauses(said);
  const under = lead && groups.at(-1)?.arms.length !== 1 ? `under ${armName(lead)}, ` : '';
  return `Compared with ${armName(baseline)}, ${clauses}${chief?.gist ? `${bearsOut(evidence, chief) ? ':' : ', though'} ${under}${chief.gist}` : ''}.`;
}

/** How an arm stands to the baseline, such as "is much harder on the party". */
function judgment(evidence: Evidence, arm: Arm): string {
  const gapIn = (metric: string, checkpoint = evidence.lastDawn) =>
    gapOf({ character: PARTY, metric }, checkpoint)(evidence, arm);
  const weighed = (gap: Figure | undefined, least: number, weight: number) =>
    gap && isClear(gap) && Math.abs(gap.mean) >= least ? [weight * gap.mean] : [];
  const risks = RISKS.flatMap(({ metric, gap, weight, ideal }) =>
    weighed(gapIn(metric), gap, ideal ? -weight : weight),
  );
  const pools = MAIN_POOLS.flatMap((id) =>
    evidence.comparedAt(id).flatMap((checkpoint) => weighed(gapIn(id, checkpoint), LEAST_IN_A_POOL, -POOL_WEIGHT)),
  );
  // Pools speak only where little befalls the party.
  const isSlight = risks.every((risk) => Math.abs(risk) < SIZES.little);
  const [most, ...others] = ranked(isSlight ? [...risks, ...pools] : risks, Math.abs);
  const isMixed =
    most !== undefined &&
    others.some(
      (other) => other * most < 0 && (2 * Math.abs(other) >= Math.abs(most) || (isSlight && risks.includes(other))),
    );
  const size = Math.abs(most ?? 0);
  const degree = size >= SIZES.much ? 'much ' : size < SIZES.little ? 'a little ' : '';
  const hardship = isMixed
    ? `${size < SIZES.little ? degree : ''}harder in some ways and easier in others`
    : most && `${degree}${most > 0 ? 'harder' : 'easier'}`;

  const days = evidence.ending(evidence.baseline, 'days_taken')?.mean ?? 1;
  const [longer] = weighed(gapIn('days_taken'), DAYS.least * days, 1 / days);
  const speed = longer && `${Math.abs(longer) >= DAYS.much ? 'much ' : ''}${longer > 0 ? 'slower' : 'quicker'}`;
  // What is left in the pools says little beside the days, since the party chose when to refill them.
  if (speed) return `is ${speed}${hardship && !isMixed && !isSlight ? ` and ${hardship}` : ''}`;
  if (hardship) return `is ${hardship}`;
  const couldHide = RISKS.some(({ metric, weight }) => {
    const { ci_low = 0, ci_high = 0 } = gapIn(metric) ?? {};
    return weight * Math.max(-ci_low, ci_high) >= SIZES.little;
  });
  return couldHide ? 'shows no clear difference' : 'changes little';
}

function howSure(evidence: Evidence, chief: RunFinding | undefined): string {
  const { results, arms } = evidence;
  const sureness = chief && surenessOf(evidence, chief);
  if (sureness && chief.claim?.isGap) return sureness.brief;
  const trials = counted(results.trials, 'trial');
  const rows = arms.flatMap((arm) => RISKS.flatMap(({ metric }) => evidence.ending(arm, metric) ?? []));
  const reach = Math.max(0, ...rows.map(({ mean, ci_low, ci_high }) => Math.max(mean - ci_low, ci_high - mean)));
  if (reach >= WIDE)
    return `With only ${trials}, the dice alone could move a chance by ${Math.ceil(100 * reach)} points.`;
  if (otherTables(results.scenario).length === 0)
    return 'No fight is played, so this rests on the scenario’s own events, and not on how fights are modeled.';
  const deaths = (results.sensitivity ?? []).filter(
    (row) => row.metric === 'ever_died' && isOf(evidence.baseline, row),
  );
  if (deaths.length === 0)
    return 'Other plausible tables were not played, and they can move these figures far more than the dice do.';
  const [worst] = ranked(deaths, ({ mean }) => mean);
  const table = results.followUp?.tables.find(
    ({ assumption, value }) => assumption === worst?.assumption && value === worst.value,
  );
  return worst && table && worst.mean > 0
    ? `At other plausible tables the chance of a death runs from ${roughly(Math.min(...deaths.map(({ mean }) => mean)))} to ${roughly(worst.mean)}, and is highest if ${table.condition}.`
    : 'Nobody died in the sample at other plausible tables.';
}
