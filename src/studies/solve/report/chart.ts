import { capitalize } from '../../../game/names.ts';
import type { Chart } from '../../../report/charts/chart.ts';
import { armStyles } from '../../../report/charts/colors.ts';
import { titleUnder } from '../../../report/charts/labels.ts';
import { armLine, dots, intervalsInWords, spreadLayers } from '../../../report/charts/lines.ts';
import { NEUTRAL } from '../../../report/charts/theme.ts';
import { across, lineOf, placeOn, TOOLTIP, upward, viewSize } from '../../report/curves.ts';
import { whenTaken } from '../../report/wording.ts';
import type { Solution } from '../solve.ts';
import type { ShownTarget } from './prose.ts';

/** A low ceiling such as 5% would be lost at the foot of curves that climb to 100%. */
const HEIGHT_IN_TARGETS = 6;

/** One target's outcome across the values. */
export function crossingChart({ axis, answers, targets }: Solution, goal: ShownTarget, name: string): Chart {
  const { scale, checkAt, figureAt } = goal;
  const rows = answers.flatMap(({ arm, points, turning }) =>
    points.map((point) => {
      const figure = figureAt(point);
      return {
        ...placeOn(axis, point.value),
        ...figure,
        panel: '',
        arm: arm.label,
        isAnswer: point === turning,
        says: `${arm.label}, ${axis.name} = ${point.value}: ${scale.amount(figure.mean, 1)} (${checkAt(point).verdict})`,
      };
    }),
  );
  const [check] = answers.flatMap(({ points }) => points.slice(0, 1)).map(checkAt);
  const bounds = check?.bounds ?? [];
  const heights = check ? bounds.map(({ amount }) => scale.place(amount, check.outcome)) : [];
  const ceiling = HEIGHT_IN_TARGETS * (heights.at(-1) ?? 0);
  const isCut =
    ceiling > 0 &&
    bounds.some(({ comparison }) => comparison.startsWith('<')) &&
    rows.some(({ mean }) => mean > ceiling) &&
    answers.every(({ largest }) => largest);
  const arms = answers.map(({ arm }) => arm);
  const styles = armStyles(arms);
  const line = armLine(styles);
  const { color } = line;
  const x = lineOf(axis);
  const size = viewSize(rows);
  const xs = [...new Set(rows.map((row) => row.x))].sort((a, b) => a - b);
  const y = (field: string) => ({
    ...upward(scale.title, scale.format, size)(field),
    ...(isCut && { scale: { domain: [0, ceiling] } }),
  });
  const points = { x, y: y('mean'), color, tooltip: TOOLTIP };
  const dashes = {
    data: { values: heights.map((target) => ({ target })) },
    mark: { type: 'rule', color: NEUTRAL.ink, strokeDash: [5, 4] },
    encoding: { y: y('target') },
  };
  const layer = [
    ...spreadLayers({ ends: [['ci_low', 'ci_high']], arms: arms.length, xs, ...size, y, color, clip: isCut }).map(
      (spread) => ({ ...spread, encoding: { x, ...spread.encoding } }),
    ),
    dashes,
    { mark: { type: 'line', clip: isCut }, encoding: { x, y: y('mean'), ...line } },
    { mark: { ...dots(), clip: isCut }, encoding: points },
    {
      transform: [{ filter: 'datum.isAnswer' }],
      mark: { type: 'point', size: 220, opacity: 1 },
      encoding: points,
    },
  ];
  return {
    name,
    title: titleUnder(`${capitalize(scale.noun)}, by ${axis.name}`, arms),
    caption: `The dashed ${heights.length > 1 ? 'lines are' : 'line is'} the target: ${goal.words}${check ? whenTaken(check.outcome) : ''}. A ring marks the last value that surely meets ${targets.length > 1 ? 'every target' : 'it'}${answers.some(({ turning, largest }) => turning !== largest) ? ', or the first where all after it do' : ''}. ${intervalsInWords(arms.length)}${isCut ? ' Curves are cut off far above the target.' : ''}`,
    spec: across(axis, rows, { layer }),
  };
}
