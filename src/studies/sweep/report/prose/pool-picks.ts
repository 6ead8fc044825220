// Who spends the one pick of a rest on a class's pool, and what the sweep's other figures say that this costs.
import type { Finding } from '../../../../analysis/findings/finding.ts';
import { isClear } from '../../../../analysis/findings/phrases.ts';
import { inClauses, percent, sentences } from '../../../../analysis/findings/wording.ts';
import type { Measure } from '../../../../analysis/outcome.ts';
import { listed } from '../../../../game/names.ts';
import { PARTY } from '../../../../run/results.ts';
import { describeCell } from '../../../question/vary.ts';
import { Scale } from '../../../report/wording.ts';
import type { Sweep } from '../../sweep.ts';
import { highest, nameIn, type Point, pointsOf } from '../points.ts';

const OFTEN = 0.1;
/** A smaller cost is left to the tables. */
const FELT = 0.05;
/** Shares of all picks, from the highest. */
const HABITS = [
  { from: 0.5, words: 'most of the time' },
  { from: OFTEN, words: 'now and then' },
  { from: 0.005, words: 'hardly ever' },
  { from: 0, words: 'never' },
];
const MOST_CASES_TOLD = 6;

export function poolPickVerdict(sweep: Sweep, picks: Measure): string {
  const [first] = habitsIn(sweep, picks);
  if (!first) return '';
  const [, other] = sweep.arms;
  const costs = other ? costsIn(sweep, picks, other.label).filter(({ size }) => size > 0) : [];
  const dearest = costs.length > 0 && highest(costs, ({ size }) => size);
  return sentences(
    `${opening(sweep, picks)} ${first}.`,
    dearest && `That costs most with ${dearest.text} under ${nameIn(sweep, other?.label)}.`,
  );
}

export function poolPickFindings(sweep: Sweep, picks: Measure): Finding[] {
  const habits = habitsIn(sweep, picks);
  if (habits.length === 0) return [];
  const costs = sweep.arms.slice(1).flatMap(({ label }) => {
    const told = costsIn(sweep, picks, label).map(({ text }) => `With ${text}.`);
    const text = `The second figure of each pair is under ${nameIn(sweep, label)}, and the gap is what the picks cost. ${told.join(' ')}`;
    return told.length > 0 ? { topic: `What it costs, against ${label}`, text, size: 1 } : [];
  });
  const text = `${opening(sweep, picks)} ${habits.join('; ')}.`;
  return [{ topic: 'Who spends the pick on their pool', text, size: 2 }, ...costs];
}

function opening(sweep: Sweep, { character }: Measure): string {
  const whose = character === PARTY ? 'the' : `${character}'s`;
  return `Under ${nameIn(sweep, sweep.arms[0]?.label)}, ${whose} pick goes to a class's pool`;
}

/** The baseline's, from the highest. */
function sharesIn(sweep: Sweep, picks: Measure): Point[] {
  return pointsOf(sweep, picks)
    .filter(({ arm }) => arm === sweep.arms[0]?.label)
    .sort((a, b) => b.mean - a.mean);
}

function habitsIn(sweep: Sweep, picks: Measure): string[] {
  const points = sharesIn(sweep, picks);
  return HABITS.flatMap((habit) => {
    const own = points.filter(({ mean }) => HABITS.find(({ from }) => mean >= from) === habit);
    const cases = own.map((point) => `${caseOf(sweep, point)}${habit.from > 0 ? ` (${percent(point.mean)})` : ''}`);
    return cases.length > 0 ? `${habit.words} with ${listed(cases)}` : [];
  });
}

/** A value that is a name, such as a class, speaks for itself. */
function caseOf({ axes }: Sweep, { values }: Point): string {
  return axes.every(({ sizes }) => !sizes) ? Object.values(values).join(', ') : describeCell(values);
}

/** For each case in which the pool is often picked, the other figures that are clearly different under `arm`. */
function costsIn(sweep: Sweep, picks: Measure, arm: string): { text: string; size: number }[] {
  const figures = sweep.subjects.flatMap((each) => (typeof each === 'string' || each === picks ? [] : each));
  const often = sharesIn(sweep, picks).filter(({ mean }) => mean >= OFTEN && figures.length > 0);
  return often.slice(0, MOST_CASES_TOLD).map((each) => {
    const changes = figures.flatMap((figure) => {
      const scale = new Scale(figure);
      const here = pointsOf(sweep, figure).filter(({ values }) => values === each.values);
      const [ours, theirs] = [each.arm, arm].map((label) => here.find((point) => point.arm === label));
      if (!ours || !theirs?.gap || !isClear(theirs.gap) || Math.abs(theirs.gap.mean) < FELT) return [];
      const [own, other] = [ours, theirs].map(({ mean }) => scale.amount(mean));
      const pool = scale.noun.split(`${picks.character}'s share of `)[1];
      const text = `${pool ? `${own} of ${pool}` : `${scale.noun} is ${own}`} against ${other}`;
      return { text, size: Math.abs(theirs.gap.mean) / (scale.inShares ? 1 : Math.max(ours.mean, theirs.mean)) };
    });
    return {
      text: `${caseOf(sweep, each)}: ${inClauses(changes.map(({ text }) => text)) || 'little or nothing'}`,
      size: Math.max(0, ...changes.map(({ size }) => size)),
    };
  });
}
