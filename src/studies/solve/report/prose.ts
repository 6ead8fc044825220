import { sumBy } from 'es-toolkit/math';
import type { Finding } from '../../../analysis/findings/finding.ts';
import { armName, armNames } from '../../../analysis/findings/phrases.ts';
import { counted, inClauses, percent, sentences } from '../../../analysis/findings/wording.ts';
import type { Figure } from '../../../analysis/reading.ts';
import { listed } from '../../../game/names.ts';
import { meets } from '../../question/target.ts';
import type { Prose } from '../../report/study-document.ts';
import { boundsInWords, scaleOf, targetsInWords } from '../../report/targets.ts';
import { type Scale, trialsText } from '../../report/wording.ts';
import { type Check, type Point, RISK } from '../judge.ts';
import type { Answer, Solution } from '../solve.ts';

const MOST_VALUES = 5;

export function solveProse(solution: Solution): Prose {
  const { axis, answers } = solution;
  const trials = trialsIn(solution);
  return {
    kind: 'Break-even point',
    subtitle: `Keeping ${targetsInWords(solution.targets)}, over ${counted(axis.values.length, 'value')} of ${axis.name}`,
    verdict: solveVerdict(solution),
    findings: answers.map((answer) => answerFinding(solution, answer)),
    method: [
      `Every value is played, since a curve may turn. Each gets more trials until it clearly meets every target or misses one, which took ${trialsText(trials)}.`,
      `Looking again and again at many values gives luck more chances to mislead, so a verdict takes more than a 95% interval that clears the target. The risk of any wrong verdict under one rule set and policy is about ${percent(RISK)} at most.`,
      `The assumptions below are those of ${axis.name} = ${axis.values[0]}.`,
    ],
  };
}

/** The values that surely meet the targets. "Up to" and "from" speak for every value that they pass over. */
function valuesThatWork({ points }: Answer, isOrdered: boolean): string {
  const good = points.filter(({ verdict }) => verdict === 'meets');
  const values = good.map(({ value }) => `${value}`);
  const from = good[0] ? points.indexOf(good[0]) : 0;
  if (good.length === points.length && good.length > 1) return 'any value tried';
  if (!isOrdered || good.length < 2 || points[from + good.length - 1] !== good.at(-1))
    return listed(values, MOST_VALUES);
  if (from === 0) return `up to ${values.at(-1)}`;
  return good.at(-1) === points.at(-1) ? `${values[0]} or more` : `from ${values[0]} to ${values.at(-1)}`;
}

function solveVerdict({ axis, answers, targets }: Solution): string {
  const under = (some: Answer[]) => armNames(some.map(({ arm }) => arm));
  const ranges = answers.map((answer) => valuesThatWork(answer, axis.sizes !== undefined));
  const phrases = [...new Set(ranges)]
    .filter(Boolean)
    .map((range) => `${range} under ${under(answers.filter((_, at) => ranges[at] === range))}`);
  const failing = answers.filter(({ largest }) => !largest);
  const open = answers.filter(({ points }) => points.some(({ verdict }) => verdict === 'undecided'));
  const close = open.map(({ arm, points }) => {
    const values = points.flatMap(({ value, verdict }) => (verdict === 'undecided' ? `${value}` : []));
    return `at ${listed(values, MOST_VALUES)} under ${armName(arm)}`;
  });
  const surely = failing.some((answer) => open.includes(answer)) ? 'surely ' : '';
  return sentences(
    phrases.length > 0
      ? `To keep ${targetsInWords(targets)}, ${axis.name} can be ${phrases.join('; ')}.`
      : `No value of ${axis.name} that was tried ${surely}keeps ${targetsInWords(targets)}.`,
    phrases.length > 0 && failing.length > 0 && `Under ${under(failing)} no value that was tried ${surely}does.`,
    open.length > 0
      ? `It is too close to call ${inClauses(close)}.`
      : answers.every(({ points }) => points.every(({ verdict }) => verdict === 'meets'))
        ? 'No limit was found, so try other values.'
        : `Every ${phrases.length > 0 ? 'other value' : 'value'} that was tried clearly misses.`,
  );
}

const MOST_LISTED = 6;

/** How far a point lies outside its targets, as shares of their scales added up. One with no figure lies furthest. */
function shortfallOf({ checks }: Point): number {
  const misses = checks.flatMap(({ bounds, mean, outcome }) =>
    bounds.map((bound) => (meets(bound, mean) ? 0 : Math.abs(mean - bound.amount) / outcome.full)),
  );
  return sumBy(misses, (miss) => (Number.isNaN(miss) ? Number.POSITIVE_INFINITY : miss));
}

function answerFinding(solution: Solution, { arm, status, largest, smallest, turning, points }: Answer): Finding {
  const { name, sizes } = solution.axis;
  const goals = shownTargetsOf(solution);
  const [it, target] = goals.length > 1 ? ['they are', 'targets are'] : ['it is', 'target is'];
  const amount = (point: Point) => listed(goals.map(({ scale, figureAt }) => scale.amount(figureAt(point).mean, 1)));
  const valuesOf = (some: Point[]) =>
    listed(
      some.map(({ value }) => `${value}`),
      MOST_LISTED,
    );
  const nearest = points.reduce((best, point) => (shortfallOf(point) < shortfallOf(best) ? point : best));
  const open = points.filter(({ verdict }) => verdict === 'undecided');
  const said: string[] = [];

  const below = smallest && points[points.indexOf(smallest) - 1];
  const isUntouched =
    points.length > 1 &&
    points.every(({ checks }) => checks.every(({ mean }, at) => mean === nearest.checks[at]?.mean));
  if (isUntouched && open.length === 0) {
    const figures = listed(
      goals.map(({ scale, figureAt }) => `${scale.noun} is ${scale.amount(figureAt(nearest).mean, 1)}`),
    );
    said.push(
      `Under ${armName(arm)}, changing ${name} makes no difference: ${figures} throughout, so the ${target} ${largest ? 'always met' : 'never met'}.`,
    );
  } else if (below && turning === smallest && status === 'at_limit' && sizes) {
    said.push(
      `Under ${armName(arm)} the smallest value of ${name} that ${below.verdict === 'undecided' ? 'surely ' : ''}keeps ${targetsInWords(solution.targets)} is ${smallest.value}.`,
      `There ${it} ${amount(smallest)}, and at ${below.value} ${it} ${amount(below)}.`,
    );
  } else if (largest) {
    const next = points[points.indexOf(largest) + 1];
    const surely = status === 'undecided' ? 'surely ' : '';
    said.push(
      `Under ${armName(arm)} the ${sizes ? 'largest' : 'last'} value of ${name} that ${surely}keeps ${targetsInWords(solution.targets)} is ${largest.value}.`,
      `There ${it} ${amount(largest)}${next ? `, and at ${next.value} ${it} ${amount(next)}` : ''}.`,
    );
    const broken = next && goals.length > 1 ? goals.filter(({ checkAt }) => checkAt(next).verdict === 'misses') : [];
    if (broken.length > 0) said.push(`What sets the limit is ${listed(broken.map(({ scale }) => scale.noun))}.`);
    if (!next && sizes) said.push('That is the last value tried, so the true limit may lie further on.');
    const misses = points.slice(0, points.indexOf(largest)).filter(({ verdict }) => verdict === 'misses');
    const isFloor = smallest && misses.every((point) => points.indexOf(point) < points.indexOf(smallest));
    if (misses.length > 0) {
      said.push(
        isFloor
          ? `The ${target} first met at ${smallest.value}.`
          : `The curve turns: the ${target} missed at ${valuesOf(misses)}.`,
      );
    }
  } else {
    const verb = status === 'none' ? 'keeps' : 'surely keeps';
    said.push(`Under ${armName(arm)} no value of ${name} that was tried ${verb} ${targetsInWords(solution.targets)}.`);
    said.push(`The nearest is ${amount(nearest)}, at ${nearest.value}.`);
  }
  if (open.length > 0) {
    const trials = Math.max(...open.map((point) => point.trials)).toLocaleString('en');
    const isOnTheBound = ({ verdict, bounds, mean }: Check) =>
      verdict !== 'undecided' || bounds.some(({ amount }) => amount === mean);
    const why = open.every(({ checks }) => checks.every(isOnTheBound))
      ? `the figure is the bound itself, and ${trials} trials cannot rule out something rare that would take it past. Leave a margin.`
      : `after ${trials} trials it is too close to call. More trials may settle it.`;
    said.push(`The data cannot decide at ${valuesOf(open)}: ${why}`);
  }
  const told = turning ?? nearest;
  const intervals = goals.map(({ scale, figureAt }) => scale.interval(figureAt(told)));
  return {
    topic: arm.label,
    text: said.join(' '),
    interval: `95% interval${goals.length > 1 ? 's' : ''} at ${told.value}: ${intervals.join('; ')}.`,
    size: 1,
  };
}

/** A target as a report shows it, in the terms in which it was given. */
export interface ShownTarget {
  readonly scale: Scale;
  /** Such as "the chance of a death under 5%". */
  readonly words: string;
  checkAt(point: Point): Check;
  /** On the scale. */
  figureAt(point: Point): Figure;
}

export function shownTargetsOf({ targets }: Solution): ShownTarget[] {
  return targets.map((target, at) => {
    const scale = scaleOf(target, target.metric);
    const checkAt = (point: Point) => point.checks[at] as Check;
    return {
      scale,
      words: `${scale.noun} ${boundsInWords(target, target.metric)}`,
      checkAt,
      figureAt: (point) => scale.of(checkAt(point), checkAt(point).outcome),
    };
  });
}

export const trialsIn = ({ answers }: Solution) => [
  ...new Set(answers.flatMap(({ points }) => points.map(({ trials }) => trials))),
];
