import { counted, inClauses, percent, sentences } from '../../../../analysis/findings/wording.ts';
import { PACE, POOL_PICKS } from '../../../../analysis/measures.ts';
import type { Measure } from '../../../../analysis/outcome.ts';
import { capitalize, listed } from '../../../../game/names.ts';
import { describeCell } from '../../../question/vary.ts';
import { NOTICEABLE, Scale } from '../../../report/wording.ts';
import type { Breakdown, Subject } from '../../subjects.ts';
import type { Sweep } from '../../sweep.ts';
import { along, groupsOf, highest, nameIn, type Point, pointsOf, pointsOfBreakdown, spreadOf } from '../points.ts';
import { damageFindings, howRealAChoice } from './breakdowns.ts';
import { comparedIn, isNeutral, sidesOf, widestOf } from './gaps.ts';
import { paceVerdict } from './pace.ts';
import { poolPickVerdict } from './pool-picks.ts';

const MOST_ARMS = 3;
/** A gap between arms leads only if it is at least this share of what a parameter does. */
const LEAST_TO_LEAD = 0.15;

/** The whole sweep in two or three sentences, by the first subject that has any figures. */
export function sweepVerdict(sweep: Sweep): string {
  const verdicts = sweep.subjects.map((subject) =>
    typeof subject === 'string' ? breakdownVerdict(sweep, subject) : figureVerdict(sweep, subject),
  );
  return verdicts.find(Boolean) ?? 'No case gave a figure for what was asked. Try another outcome.';
}

function figureVerdict(sweep: Sweep, subject: Measure): string {
  if (subject.metric === POOL_PICKS) return poolPickVerdict(sweep, subject);
  const { axes, arms, cells } = sweep;
  const scale = new Scale(subject);
  const points = pointsOf(sweep, subject);
  if (points.length === 0) return '';
  const top = highest(points, ({ mean }) => mean);
  const range = rangeOf(sweep, subject);
  if (!range) {
    const names = listed([...axes.map(({ name }) => name), ...(arms.length > 1 ? ['the rules or tactics'] : [])]);
    return `${capitalize(scale.noun)} is ${scale.amount(top.mean)} in every case. Changing ${names} makes no difference to it here.`;
  }
  const moves = axes.map((axis) => ({
    name: axis.name,
    size: Math.max(...[...groupsOf(along(points, [axis]), ({ arm }) => arm).values()].map(spreadOf)),
  }));
  const strongest = highest(moves, ({ size }) => size);
  const isSlight = strongest.size < NOTICEABLE * (scale.inShares ? 1 : Math.abs(top.mean));
  const cause = isSlight
    ? `Changing ${listed(axes.map(({ name }) => name))} hardly moves it.`
    : `${axes.length > 1 ? `The parameter that moves it most is ${strongest.name},` : `Changing ${strongest.name} moves it`} by ${arms.length > 1 ? 'up to ' : ''}${scale.distance(strongest.size)}${axes.length > 1 ? ' on average' : ''}.`;
  const standings = standingsOf(sweep, subject, cells.length);
  // Whoever compares rules asks first where they part, and the ends of the range mostly show the parameter.
  const clear = comparedIn(sweep, subject).filter(({ lead }) => lead !== 0);
  const widest = clear.length > 0 && widestOf(clear);
  if (widest && Math.abs(widest.gap.mean) >= LEAST_TO_LEAD * strongest.size) {
    const gap = `The widest clear gap in ${scale.noun} is at ${describeCell(widest.values)}: ${sidesOf(widest, scale)}.`;
    return sentences(gap, cause.replace(/\bit\b/, 'that figure'), standings);
  }
  const pace = subject === PACE && paceVerdict(sweep);
  if (pace) return pace;
  // With one parameter and one arm, the range has said all that the parameter does.
  const next = axes.length === 1 && arms.length === 1 && figureAfter(sweep, subject);
  return sentences(range, (next && rangeOf(sweep, next)) || cause, standings);
}

const figureAfter = ({ subjects }: Sweep, subject: Subject) =>
  subjects.slice(subjects.indexOf(subject) + 1).find((each) => typeof each !== 'string');

/** Undefined where its ends would read the same. */
function rangeOf(sweep: Sweep, subject: Measure): string | undefined {
  const scale = new Scale(subject);
  const points = pointsOf(sweep, subject);
  if (points.length === 0) return undefined;
  const [top, bottom] = [highest(points, ({ mean }) => mean), highest(points, ({ mean }) => -mean)];
  const [high, low] = [top, bottom].map(({ mean }) => scale.amount(mean));
  const where = ({ values, arm }: Point) =>
    `${sweep.arms.length > 1 ? `under ${nameIn(sweep, arm)} ` : ''}at ${describeCell(values)}`;
  return high === low
    ? undefined
    : `${capitalize(scale.noun)} runs from ${low}, ${where(bottom)}, to ${high}, ${where(top)}.`;
}

/** In how many cases each arm clearly parts from the baseline. */
function standingsOf(sweep: Sweep, subject: Measure, cases: number): string {
  const compared = comparedIn(sweep, subject);
  const baseline = compared[0]?.gap.baseline;
  const curves = [
    ...groupsOf(
      compared.filter(({ gap }) => gap.baseline === baseline),
      ({ arm }) => arm,
    ),
  ];
  const words = isNeutral(subject) ? ['higher', 'lower'] : ['better', 'worse'];
  const standings = groupsOf(curves, ([, curve]) => {
    const counts = [1, -1].map((lead) => curve.filter((point) => point.lead === lead).length);
    const parts = counts.flatMap((count, at) =>
      count > 0 ? `${words[at]} in ${count === cases ? 'every case' : `${count} of ${counted(cases, 'case')}`}` : [],
    );
    return parts.length > 0 ? `clearly ${parts.join(' and ')}` : 'never clearly different';
  });
  const phrases = [...standings].map(
    ([standing, alike]) =>
      `${listed(
        alike.map(([arm]) => arm),
        MOST_ARMS,
      )} ${alike.length > 1 ? 'are' : 'is'} ${standing}`,
  );
  return phrases.length > 0 ? `Compared with ${baseline}, ${inClauses(phrases.slice(0, MOST_ARMS))}.` : '';
}

function breakdownVerdict(sweep: Sweep, subject: Breakdown): string {
  const [own] = [...groupsOf(pointsOfBreakdown(sweep, subject), ({ arm }) => arm).values()].slice(
    subject === 'picks' ? 0 : -1,
  );
  if (!own) return '';
  const leaders = [...groupsOf(own, ({ values }) => describeCell(values)).values()].map((parts) =>
    highest(parts, ({ mean }) => mean),
  );
  const wins = [...groupsOf(leaders, ({ part }) => `${part}`)].sort(([, a], [, b]) => b.length - a.length);
  const deed = (part: string) =>
    subject === 'picks' ? `the favorite pick is ${part}` : `${part} deals the most damage`;
  const phrases = wins.map(([part, won], at) =>
    at > 0
      ? `${part} in ${won.length}`
      : `${deed(part)} in ${wins.length === 1 ? 'every case' : `${won.length} of ${counted(leaders.length, 'case')}`}`,
  );
  const [most, least] = [highest(leaders, ({ mean }) => mean), highest(leaders, ({ mean }) => -mean)];
  const at = ({ mean, values }: Point) => `${percent(mean)} at ${describeCell(values)}`;
  const whose = "The leader's share of it";
  const arm = nameIn(sweep, own[0]?.arm);
  if (subject === 'picks') {
    const next = figureAfter(sweep, subject);
    const standings = next && standingsOf(sweep, next, sweep.cells.length);
    return sentences(
      `Under ${arm}, ${howRealAChoice(own)}.`,
      `${capitalize(listed(phrases))}.`,
      next && standings?.replace(/\.$/, `, going by ${new Scale(next).noun}.`),
    );
  }
  // Where the same character always leads, the contest is between others.
  const [rivalry] = wins.length > 1 ? [] : damageFindings(arm, own, sweep);
  if (rivalry) return sentences(`Under ${arm}, ${listed(phrases)}.`, rivalry.text.replace(`Under ${arm} `, ''));
  return sentences(
    `Under ${arm}, ${listed(phrases)}.`,
    percent(most.mean) === percent(least.mean)
      ? `${whose} is ${percent(most.mean)}.`
      : `${whose} runs from ${at(least)} to ${at(most)}.`,
  );
}
