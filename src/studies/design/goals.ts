// What the user wants of a rule, and how far some figures are from it. Figures here are as reports show them.
import { withinTheDays } from '../../analysis/measured-simulation.ts';
import { A_DEATH, DAYS_TAKEN, FINISHING, isOutcome, type Measure, RESOURCES } from '../../analysis/outcome.ts';
import type { Figure } from '../../analysis/reading.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { Z_95 } from '../../stats/intervals.ts';
import { aimAt, type Bound, meets, oneByOne, type Target } from '../question/target.ts';
import { scaleOf } from '../report/targets.ts';
import { Scale } from '../report/wording.ts';

/** A figure that the study follows. */
export interface Watched {
  readonly measure: Measure;
  readonly scale: Scale;
}

export interface Goal extends Watched {
  readonly target: Target;
  /** On the scale. */
  readonly bounds: readonly Bound[];
  /** A miss of this size is a large one. */
  readonly tolerance: number;
}

/** `narrow`: the mean meets it, but too closely to be sure that another seed would. */
export type Verdict = 'meets' | 'narrow' | 'misses';

/** A proposal must meet each target in 99 of 100 runs of so many trials on other seeds. */
export const RERUN = { trials: 2000, errors: 2.33 };

const LARGEST_TOLERANCE = 0.15;
const SMALLEST_TOLERANCE = 0.02;
/** How quickly a miss fades inside a bound. A rule deep inside is a little better than one at the edge. */
const SHARPNESS = 6;
const NO_FIGURE_MISS = 100;

export function goalsOf(targets: readonly Target[], measures: readonly Measure[], scenario: Scenario): Goal[] {
  return oneByOne(targets, measures).map((target) => {
    const { outcome: measure, bounds: own } = aimAt(target, measures);
    const scale = scaleOf(target, withinTheDays(measure, scenario));
    const bounds = own.map((bound) => ({ ...bound, amount: scale.place(bound.amount, measure) }));
    return { target, measure, scale, bounds, tolerance: toleranceOf(bounds, scale) };
  });
}

function toleranceOf([low, high]: readonly Bound[], { inShares }: Scale): number {
  if (low && high) return (high.amount - low.amount) / 2;
  const size = Math.abs(low?.amount ?? 1);
  if (!inShares) return Math.max(0.5, size / 4);
  return Math.max(SMALLEST_TOLERANCE, Math.min(LARGEST_TOLERANCE, size, 1 - size));
}

/** Whether some goal is about this figure. */
export function isAimedAt(goals: readonly Goal[], measure: Measure): boolean {
  return goals.some((goal) => isOutcome(measure)(goal.measure));
}

/** The chief figures, which a rule may move though nobody asked it to. */
export function headlinesIn(measures: readonly Measure[]): Watched[] {
  return [FINISHING, A_DEATH, DAYS_TAKEN, RESOURCES]
    .flatMap((outcome) => measures.filter(isOutcome(outcome)))
    .map((measure) => ({ measure, scale: new Scale(measure) }));
}

const isCeiling = ({ comparison }: Bound) => comparison.startsWith('<');

/** How far inside each bound a figure lies, and its standard error on that side. */
function sidesOf({ bounds }: Goal, { mean, ci_low, ci_high }: Figure) {
  return bounds.map((bound) =>
    isCeiling(bound)
      ? { bound, room: bound.amount - mean, error: (ci_high - mean) / Z_95 }
      : { bound, room: mean - bound.amount, error: (mean - ci_low) / Z_95 },
  );
}

/** How many of its own standard errors a figure must lie inside a bound, if it is to be scored on `scoring` trials. */
export function marginFor(trials: number, scoring: number): number {
  return RERUN.errors * Math.sqrt(trials / scoring + trials / RERUN.trials);
}

/** Whether a figure meets a goal with so many standard errors to spare. Fewer than none give it the benefit of the doubt. */
export function meetsBy(goal: Goal, figure: Figure, errors: number): boolean {
  return sidesOf(goal, figure).every(({ bound, error }) =>
    meets(bound, figure.mean + (isCeiling(bound) ? 1 : -1) * errors * error),
  );
}

export function verdictOn(goal: Goal, figure: Figure, trials: number): Verdict {
  return meetsBy(goal, figure, marginFor(trials, trials)) ? 'meets' : meetsBy(goal, figure, 0) ? 'narrow' : 'misses';
}

/** Near 0 inside a goal, and about 1 for a large miss. That of a chance grows slowly, since chances move by multiples. */
export function missOf(goal: Goal, figure: Figure, errors: number): number {
  const short = Math.max(...sidesOf(goal, figure).map(({ room, error }) => errors * error - room)) / goal.tolerance;
  if (Number.isNaN(short)) return NO_FIGURE_MISS;
  const miss = short > 5 ? short : Math.log1p(Math.exp(SHARPNESS * short)) / SHARPNESS;
  return goal.measure.kind === 'chance' ? Math.log1p(miss) : miss;
}

/** The goals that some figures surely miss: their whole intervals lie outside. */
export function brokenBy(goals: readonly Goal[], { figures }: { readonly figures: readonly Figure[] }): Goal[] {
  const mirrored = ({ mean, ci_low, ci_high }: Figure) => ({
    mean,
    ci_low: 2 * mean - ci_high,
    ci_high: 2 * mean - ci_low,
  });
  return goals.filter((goal, at) => !meetsBy(goal, mirrored(figures[at] as Figure), -Z_95));
}

/** Whether every mean meets its goal. */
export function holdsAt(goals: readonly Goal[], { figures }: { readonly figures: readonly Figure[] }): boolean {
  return goals.every((goal, at) => meetsBy(goal, figures[at] as Figure, 0));
}

/** Whether two figures differ by more than luck would make them. */
export function areApart(a: Figure, b: Figure): boolean {
  const [low, high] = a.mean < b.mean ? [a, b] : [b, a];
  return high.mean - low.mean > Math.hypot(high.mean - high.ci_low, low.ci_high - low.mean);
}

/** The targets as they were typed. One that is about each character has a goal for every one. */
export const targetsOf = (goals: readonly Goal[]) => [...new Set(goals.map(({ target }) => target.text))];
