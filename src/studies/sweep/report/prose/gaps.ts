import type { Finding } from '../../../../analysis/findings/finding.ts';
import { isClear } from '../../../../analysis/findings/phrases.ts';
import { DAYS_TAKEN, directionOf, isOutcome, type Measure } from '../../../../analysis/outcome.ts';
import { capitalize, either, listed } from '../../../../game/names.ts';
import { type Axis, describeCell } from '../../../question/vary.ts';
import { NOTICEABLE, Scale } from '../../../report/wording.ts';
import type { Sweep } from '../../sweep.ts';
import { arrange, caveatOn, groupsOf, highest, nameIn, onAxes, type Point, pointsOf, SLIGHT } from '../points.ts';

const NOTICEABLE_DAYS = 0.5;

/** For a figure of which more is neither better nor worse, such as a share of the damage. */
export const isNeutral = (subject: Measure) => subject.read !== undefined && directionOf(subject) > 0;

const wholeOf = (scale: Scale, points: Point[]) =>
  scale.inShares ? 1 : points.reduce((most, { mean }) => Math.max(most, mean), 1);

/** Every point that has a baseline, with the names of both as a sentence needs them. */
export function comparedIn(sweep: Sweep, subject: Measure): Compared[] {
  const points = pointsOf(sweep, subject);
  const least = isOutcome(DAYS_TAKEN)(subject) ? NOTICEABLE_DAYS : NOTICEABLE * wholeOf(new Scale(subject), points);
  return points.flatMap(({ arm, gap, ...point }): Compared[] => {
    if (!gap) return [];
    const counts = isClear(gap) && Math.abs(gap.mean) >= least;
    const lead = counts ? Math.sign(directionOf(subject) * gap.mean) : 0;
    return [{ ...point, lead, arm: nameIn(sweep, arm), gap: { ...gap, baseline: nameIn(sweep, gap.baseline) } }];
  });
}

/** Where each arm parts from the baseline. `saysAlike` also reports an arm that never does. */
export function gapsOf(sweep: Sweep, subject: Measure, saysAlike: boolean): Finding[] {
  const scale = new Scale(subject);
  const whole = wholeOf(scale, pointsOf(sweep, subject));
  const compared = comparedIn(sweep, subject);
  const pairs = groupsOf(compared, ({ arm, gap }) => JSON.stringify([arm, gap.baseline]));
  return [...pairs.values()].flatMap((curve) => {
    const clear = curve.filter(({ lead }) => lead !== 0);
    if (clear.length === 0 && !saysAlike) return [];
    const widest = widestOf(clear.length > 0 ? clear : curve);
    const { arm, gap } = widest;
    return {
      topic: `${capitalize(scale.noun)}: ${arm} against ${gap.baseline}`,
      text:
        clear.length > 0
          ? difference(curve, widest, subject, sweep) + caveatOn(subject)
          : likeness(widest, scale, whole),
      interval: scale.luckIn(gap, 'that gap'),
      // That the better arm changes matters more than any gap.
      size: new Set(clear.map(({ lead }) => lead)).size > 1 ? 1 : Math.abs(widest.lead * gap.mean) / whole,
    };
  });
}

export function widestOf(points: Compared[]): Compared {
  return highest(points, ({ gap }) => Math.abs(gap.mean));
}

export function sidesOf({ mean, arm, gap }: Compared, scale: Scale): string {
  return `${scale.amount(mean)} under ${arm} against ${scale.amount(mean - gap.mean)} under ${gap.baseline}`;
}

function likeness({ arm, gap }: Compared, scale: Scale, whole: number): string {
  if (Math.abs(gap.mean) > SLIGHT * whole)
    return `These trials show no clear gap in ${scale.noun} between ${arm} and ${gap.baseline}. The widest, of ${scale.distance(gap.mean)}, ${isClear(gap) ? 'is too small to matter' : 'may be luck'}.`;
  const most = gap.mean === 0 ? '' : `: no gap found is wider than ${scale.distance(gap.mean)}`;
  return `${capitalize(scale.noun)} is ${most ? 'much ' : ''}the same under ${arm} as under ${gap.baseline}${most}.`;
}

function difference(curve: Compared[], widest: Compared, subject: Measure, { axes }: Sweep): string {
  const scale = new Scale(subject);
  const against = curve.filter(({ lead }) => lead === -widest.lead);
  const other = against.length > 0 ? widestOf(against) : undefined;
  const leads = whoLeads(curve, axes, isNeutral(subject) ? 'it is higher' : 'the party does better');
  const most = Math.abs(widestOf(curve).gap.mean) > Math.abs(widest.gap.mean) ? 'clearly' : 'most';
  return [
    `${capitalize(scale.noun)} differs ${most} at ${describeCell(widest.values)}: ${sidesOf(widest, scale)}.`,
    ...leads,
    ...(other && leads.length === 0
      ? [`At ${describeCell(other.values)} it is the other way around: ${sidesOf(other, scale)}.`]
      : []),
  ].join(' ');
}

const MOST_SLICES = 4;
const MOST_VALUES = 5;

export interface Compared extends Point {
  readonly gap: NonNullable<Point['gap']>;
  /** 1 where the party clearly does better than under the baseline, -1 where it clearly does worse, and else 0. */
  readonly lead: number;
}

/**
 * Sentences on which of two arms is better along a quantity. With other parameters, there must be few enough cases
 * to take one by one, and those of which the same holds are named together. `claim` is what a lead means.
 */
function whoLeads(curve: Compared[], axes: readonly Axis[], claim: string): string[] {
  const { x } = arrange(axes);
  const others = axes.filter((axis) => axis !== x);
  const slices = [...groupsOf(curve, ({ values }) => describeCell(onAxes(values, others)))];
  if ((x.sizes?.length ?? 0) < 2 || slices.length > MOST_SLICES) return [];
  const [winner, ...reversed] = new Set(curve.flatMap((point) => (point.lead === 0 ? [] : leaderAt(point))));
  const stretches = groupsOf(slices, ([, slice]) =>
    stretchOf(
      slice.filter(({ lead }) => lead !== 0),
      slice,
      x.name,
      `${x.name} = `,
    ),
  );
  if (
    reversed.length === 0 &&
    stretches.size > 1 &&
    slices.every(([, slice]) => slice.some(({ lead }) => lead !== 0))
  ) {
    const each = [...stretches].map(([stretch, alike]) => `with ${either(alike.map(([cell]) => cell))}, ${stretch}`);
    return [`${capitalize(claim)} under ${winner}: ${each.join('; ')}.`];
  }
  return [...groupsOf(slices, ([, slice]) => leadAlong(slice, x, claim))].map(([lead, alike]) => {
    const where = alike.length < slices.length ? `with ${either(alike.map(([cell]) => cell))}, ` : '';
    return `${capitalize(where + lead)}.`;
  });
}

const leaderAt = ({ lead, arm, gap }: Compared) => (lead > 0 ? arm : gap.baseline);

function leadAlong(slice: Compared[], { name }: Axis, claim: string): string {
  const sides = [
    ...groupsOf(
      slice.filter(({ lead }) => lead !== 0),
      ({ lead }) => `${lead}`,
    ).values(),
  ];
  if (sides.length === 0) return 'there is no clear gap';
  const phrases = sides.map((side, at) => {
    return `under ${leaderAt(side[0] as Compared)} ${stretchOf(side, slice, name, at === 0 ? `${name} = ` : '')}`;
  });
  return `${claim} ${phrases.join(', and ')}`;
}

/** "Up to" and "from" speak for every value that they pass over, so a broken stretch is listed. */
function stretchOf(side: Compared[], slice: Compared[], name: string, named: string): string {
  const values = side.map((point) => `${point.values[name]}`);
  const from = slice.indexOf(side[0] as Compared);
  const isUnbroken = side.length > 1 && slice[from + side.length - 1] === side.at(-1);
  if (side.length === slice.length) return 'throughout';
  if (!isUnbroken) return `only at ${named}${listed(values, MOST_VALUES)}`;
  if (from === 0) return `up to ${named}${values.at(-1)}`;
  return `from ${named}${values[0]} ${side.at(-1) === slice.at(-1) ? 'on' : `to ${values.at(-1)}`}`;
}
