import { meanBy } from 'es-toolkit/math';
import { armName } from '../../../analysis/findings/phrases.ts';
import { PACE } from '../../../analysis/measures.ts';
import { DAYS_TAKEN, isOutcome, type Measure } from '../../../analysis/outcome.ts';
import type { Figure } from '../../../analysis/reading.ts';
import { capitalize } from '../../../game/names.ts';
import type { Parameters } from '../../../scenario/read/parameters.ts';
import { type Axis, describeCell } from '../../question/vary.ts';
import { Scale, whenTaken } from '../../report/wording.ts';
import type { Breakdown } from '../subjects.ts';
import type { Sweep } from '../sweep.ts';

const MOST_PANELS = 16;
/** Arms are much the same only if no gap is wider than this share of the scale. */
export const SLIGHT = 0.03;

const FAILURES_COUNT = 'An expedition that fails counts as its whole deadline';

/** What must follow a sentence that quotes the subject, with a space before it. */
export const caveatOn = (subject: Measure) => (isOutcome(DAYS_TAKEN)(subject) ? ` ${FAILURES_COUNT}.` : '');

/** What a chart's figures are of, without a full stop. */
export function momentOf(subject: Measure): string {
  if (subject === PACE) return "An expedition's own fights from one long rest to the next, on average";
  if (isOutcome(DAYS_TAKEN)(subject)) return FAILURES_COUNT;
  return capitalize(whenTaken(subject).trim() || 'on average');
}

/** One figure of a sweep, as reports show it. */
export interface Point extends Figure {
  readonly values: Parameters;
  readonly arm: string;
  /** In a breakdown, the option or character. */
  readonly part?: string;
  readonly gap?: (Figure & { readonly baseline: string }) | undefined;
}

export function pointsOf({ cells }: Sweep, subject: Measure): Point[] {
  const scale = new Scale(subject);
  return cells.flatMap(({ values, readings }) =>
    readings
      .filter(({ outcome }) => isOutcome(subject)(outcome))
      .map(({ outcome, arm, gap, ...figure }) => ({
        values,
        arm,
        ...scale.of(figure, outcome),
        gap: gap && { ...gap, ...scale.of(gap, outcome) },
      })),
  );
}

export function pointsOfBreakdown({ cells }: Sweep, subject: Breakdown): Point[] {
  return cells.flatMap(({ values, shares }) =>
    shares
      .filter(({ of }) => of === subject)
      .map(({ arm, part, share }) => ({ values, arm, part, mean: share, ci_low: share, ci_high: share })),
  );
}

/** An arm's label as a sentence needs it. */
export function nameIn({ arms }: Sweep, label = ''): string {
  const arm = arms.find((each) => each.label === label);
  return arm ? armName(arm) : label;
}

export function groupsOf<Item>(items: readonly Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

export function highest<Item>(items: readonly Item[], score: (item: Item) => number): Item {
  return items.reduce((best, item) => (score(item) > score(best) ? item : best));
}

export function spreadOf(curve: readonly Point[]): number {
  return highest(curve, ({ mean }) => mean).mean - highest(curve, ({ mean }) => -mean).mean;
}

/** Those that change at all. A parameter of one rule set leaves the others as they were, and that is no news. */
export function touched<Item>(items: readonly Item[], changes: (item: Item) => boolean): readonly Item[] {
  return items.some(changes) ? items.filter(changes) : items;
}

export function onAxes(values: Parameters, axes: readonly Axis[]): Parameters {
  return Object.fromEntries(axes.map(({ name }) => [name, values[name] ?? '']));
}

/** Averages over every parameter but these. Cells share their luck, so averaging does not narrow an interval. */
export function along(points: readonly Point[], axes: readonly Axis[]): Point[] {
  const groups = groupsOf(points, ({ values, arm, part }) => JSON.stringify([onAxes(values, axes), arm, part]));
  return [...groups.values()].flatMap((group) => {
    const average = (key: keyof Figure) => meanBy(group, (point) => point[key]);
    const figure = { mean: average('mean'), ci_low: average('ci_low'), ci_high: average('ci_high') };
    return group.slice(0, 1).map((first) => ({ ...first, ...figure, values: onAxes(first.values, axes) }));
  });
}

/** One parameter runs along a chart, as many others as fit make its panels, and the rest are averaged over. */
export function arrange(axes: readonly Axis[], panelsAlready = 1) {
  const x = highest(axes, ({ sizes, values }) => Number(values.length > 1) + Number((sizes?.length ?? 0) > 2));
  const inPanels: Axis[] = [];
  const averaged: string[] = [];
  let panels = panelsAlready;
  for (const axis of axes.filter((other) => other !== x)) {
    if (panels * axis.values.length > MOST_PANELS && axis.values.length > 1) averaged.push(axis.name);
    else {
      inPanels.push(axis);
      panels *= axis.values.length;
    }
  }
  return {
    x,
    shown: [x, ...inPanels],
    averaged,
    panelOf: (values: Parameters) => describeCell(onAxes(values, inPanels)),
  };
}
