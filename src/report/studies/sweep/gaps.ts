import type { Metric } from '../../../run/results.ts';
import { capitalize } from '../../../scenario/values/id.ts';
import type { Finding } from '../../../study/findings/finding.ts';
import { isClear } from '../../../study/findings/phrases.ts';
import { directionOf } from '../../../study/question/outcome.ts';
import { type Axis, describeCell } from '../../../study/question/vary.ts';
import type { Sweep } from '../../../study/sweep/sweep.ts';
import { NOTICEABLE, Scale } from '../wording.ts';
import { groupsOf, highest, nameIn, type Point, pointsOf } from './points.ts';

type Compared = Point & { gap: NonNullable<Point['gap']> };

/** Where each arm parts from the baseline. `saysAlike` also reports an arm that never does. */
export function gapsOf(sweep: Sweep, subject: Metric, saysAlike: boolean): Finding[] {
  const scale = new Scale(subject);
  const points = pointsOf(sweep, subject);
  const whole = scale.inShares ? 1 : Math.max(1, highest(points, ({ mean }) => mean).mean);
  const compared = points.flatMap(({ arm, gap, ...point }): Compared[] =>
    gap ? [{ ...point, arm: nameIn(sweep, arm), gap: { ...gap, baseline: nameIn(sweep, gap.baseline) } }] : [],
  );
  const counts = ({ gap }: Compared) => isClear(gap) && Math.abs(gap.mean) >= NOTICEABLE * whole;
  const gain = ({ gap }: Compared) => directionOf(subject) * gap.mean;
  const [lone] = sweep.axes.length === 1 && sweep.axes[0]?.sizes ? sweep.axes : [];

  return [...groupsOf(compared, ({ arm, gap }) => JSON.stringify([arm, gap.baseline])).values()].flatMap((curve) => {
    const clear = curve.filter(counts);
    const widest = highest(clear.length > 0 ? clear : curve, ({ gap }) => Math.abs(gap.mean));
    const { arm, gap } = widest;
    const sides = (point: Compared) =>
      `${scale.amount(point.mean)} under ${arm} against ${scale.amount(point.mean - point.gap.mean)} under ${gap.baseline}`;
    const finding = (text: string) => ({
      topic: `${arm} against ${gap.baseline}`,
      text,
      interval: `95% interval of the widest gap: ${scale.gapInterval(gap)}.`,
      size: clear.length > 0 ? Math.abs(gap.mean) / whole : 0,
    });
    if (clear.length === 0) {
      const likeness = gap.mean === 0 ? 'the same' : 'much the same';
      const most = gap.mean === 0 ? '' : `: no gap found is wider than ${scale.distance(gap.mean)}`;
      const text = `${capitalize(scale.noun)} is ${likeness} under ${arm} as under ${gap.baseline}${most}.`;
      return saysAlike ? [finding(text)] : [];
    }

    const widestText = `${capitalize(scale.noun)} differs most at ${describeCell(widest.values)}: ${sides(widest)}.`;
    const against = clear.filter((point) => gain(point) * gain(widest) < 0);
    if (against.length > 0) {
      const other = highest(against, (point) => Math.abs(gain(point)));
      const turn = lone ? crossing(curve, lone, gain) : '';
      return [
        finding(`${turn}${widestText} At ${describeCell(other.values)} it is the other way around: ${sides(other)}.`),
      ];
    }
    const firstClear = curve.findIndex(counts);
    const lastAlike = lone && curve[firstClear - 1];
    const onset = lastAlike
      ? ` Up to ${describeCell(lastAlike.values)} there is no clear gap of ${scale.distance(NOTICEABLE * whole)} or more.`
      : '';
    return [finding(widestText + onset)];
  });
}

/** Where the better of two arms changes, if it surely does so just once. */
function crossing(curve: Compared[], { name }: Axis, gain: (point: Compared) => number): string {
  const sure = curve.filter(({ gap }) => isClear(gap));
  const turns = sure.flatMap((after, at) => {
    const before = sure[at - 1];
    return before && gain(before) * gain(after) < 0 ? [{ before, after }] : [];
  });
  const [turn] = turns;
  if (!turn || turns.length > 1) return '';
  const better = (point: Compared) => (gain(point) > 0 ? point.arm : point.gap.baseline);
  const { before, after } = turn;
  return `Up to ${name} = ${before.values[name]} the party does better under ${better(before)}, and from ${after.values[name]} on under ${better(after)}. `;
}
