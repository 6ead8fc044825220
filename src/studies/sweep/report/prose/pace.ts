// What each parameter does to the pace of an expedition, and what that costs.
import { meanBy } from 'es-toolkit/math';
import type { Finding } from '../../../../analysis/findings/finding.ts';
import { counted, figure, percent, sentences } from '../../../../analysis/findings/wording.ts';
import { PACE } from '../../../../analysis/measures.ts';
import { DAYS_TAKEN, FINISHING, isOutcome, type Outcome } from '../../../../analysis/outcome.ts';
import { listed } from '../../../../game/names.ts';
import { type Axis, describeCell } from '../../../question/vary.ts';
import { NOTICEABLE } from '../../../report/wording.ts';
import type { Cell } from '../../cell.ts';
import type { Sweep } from '../../sweep.ts';
import { highest, nameIn, touched } from '../points.ts';

const MOST_ARMS = 4;
const MOST_LISTED = 4;
/** A change in pace smaller than this share of it is not felt at the table. */
const FELT = 0.15;
/** As a share of a figure, or of a whole chance. */
const ALIKE = 0.05;
const NEARLY_ALWAYS = 0.995;

const meanOf = ({ readings }: Cell, arm: string, wanted: Outcome) =>
  readings.find((reading) => reading.arm === arm && isOutcome(wanted)(reading.outcome))?.mean;

/** Each parameter is changed by itself, since an average over the others would mix one cure with another. */
export function paceFindings(sweep: Sweep): Finding[] {
  const { easiest, arms } = startOf(sweep);
  if (arms.length === 0) return [];
  const habits = unlessAlike(arms, [easiest], sweep, (arm, at) => {
    const habit = `${at === 0 ? 'the party' : 'it'} ${habitIn(easiest, arm)}`;
    return `Under ${nameIn(sweep, arm)} ${listed([habit, ...costsIn(easiest, arm)])}.`;
  });
  const text = `With ${describeCell(easiest.values)}, ${habits.replace(/^Under/, 'under')}`;
  return [{ topic: 'The pace', text, size: 1 }, ...sweep.axes.flatMap((axis) => effectOf(axis, easiest, arms, sweep))];
}

/** How the first arm rests at its ease, and the most that each of the two strongest parameters does about that. */
export function paceVerdict(sweep: Sweep): string | undefined {
  const { easiest, arms } = startOf(sweep);
  const [arm] = arms;
  if (arm === undefined) return undefined;
  const cures = sweep.axes.flatMap((axis) => {
    const steps = stepsOf(outwardOn(axis, easiest, sweep), easiest, arm);
    return steps.length > 0 ? { name: axis.name, ...highest(steps, ({ change }) => Math.abs(change)) } : [];
  });
  const told = cures.sort((a, b) => Math.abs(b.change) - Math.abs(a.change)).slice(0, 2);
  if (told.length === 0) return undefined;
  return sentences(
    `With ${describeCell(easiest.values)}, the party ${habitIn(easiest, arm)}${sweep.arms.length > 1 ? ` under ${nameIn(sweep, arm)}` : ''}.`,
    ...told.map(({ name, cell, pace, change }) => {
      if (Math.abs(change) < FELT) return `Changing ${name} hardly moves that.`;
      const [was, is] = [easiest, cell].map((each) => meanOf(each, arm, FINISHING));
      const price =
        was === undefined || is === undefined || was - is < NOTICEABLE
          ? ''
          : `, but the party is then in time in ${percent(is)} of trials, against ${percent(was)}`;
      return `Setting ${name} to ${cell.values[name]} ${change > 0 ? 'stretches' : 'cuts'} that to ${counted(pace, 'fight')}${price}.`;
    }),
  );
}

function startOf(sweep: Sweep): { easiest: Cell; arms: string[] } {
  const easiest = easiestCase(sweep);
  const arms = sweep.arms.map(({ label }) => label).filter((arm) => meanOf(easiest, arm, PACE) !== undefined);
  return { easiest, arms: arms.slice(0, MOST_ARMS) };
}

const habitIn = (cell: Cell, arm: string) =>
  `takes a long rest after every ${counted(meanOf(cell, arm, PACE) ?? 0, 'fight').replace(/^1 /, '')}`;

/** Tells of each arm, but only names those that play like the first in all of some cells. */
function unlessAlike(arms: readonly string[], cells: Cell[], sweep: Sweep, tell: (arm: string, at: number) => string) {
  const [first = '', ...others] = arms;
  const isNear = (arm: string, cell: Cell, wanted: Outcome) => {
    const [own = 0, base = 0] = [arm, first].map((each) => meanOf(cell, each, wanted));
    return Math.abs(own - base) <= ALIKE * Math.max(1, base);
  };
  const alike = others.filter((arm) =>
    cells.every((cell) => [PACE, DAYS_TAKEN, FINISHING].every((wanted) => isNear(arm, cell, wanted))),
  );
  return sentences(
    tell(first, 0),
    alike.length > 0 && `Under ${listed(alike.map((arm) => nameIn(sweep, arm)))} it is much the same.`,
    ...others.filter((arm) => !alike.includes(arm)).map((arm, at) => tell(arm, at + 1)),
  );
}

/** The corner of the grid in which the party finishes in time most often. Of those about as good, it is the most rested. */
function easiestCase({ cells, axes, arms }: Sweep): Cell {
  const corners = cells.filter((cell) =>
    axes.every(({ name, values, sizes }) => !sizes || [values[0], values.at(-1)].includes(cell.values[name])),
  );
  const average = (cell: Cell, wanted: Outcome) => meanBy(arms, ({ label }) => meanOf(cell, label, wanted) ?? 0);
  const best = Math.max(...corners.map((cell) => average(cell, FINISHING)));
  const easy = corners.filter((cell) => average(cell, FINISHING) >= best - NOTICEABLE);
  return highest(easy, (cell) => -average(cell, PACE));
}

/** Days count a failure as its whole deadline, so they are told only where next to none fails. */
function costsIn(cell: Cell, arm: string): string[] {
  const [days, inTime] = [meanOf(cell, arm, DAYS_TAKEN), meanOf(cell, arm, FINISHING)];
  return [
    ...(days === undefined || (inTime ?? 1) < NEARLY_ALWAYS ? [] : [`needs ${counted(days, 'day')}`]),
    ...(inTime === undefined ? [] : [`is in time in ${percent(inTime)} of trials`]),
  ];
}

/** The other cases that differ from one in this parameter alone, the nearest first. */
function outwardOn({ name, sizes }: Axis, from: Cell, { cells }: Sweep): Cell[] {
  const along = cells.filter(({ values }) =>
    Object.keys(values).every((other) => other === name || values[other] === from.values[other]),
  );
  return (sizes && along.at(-1) === from ? along.toReversed() : along).filter((cell) => cell !== from);
}

function stepsOf(outward: Cell[], from: Cell, arm: string) {
  return outward.flatMap((cell) => {
    const pace = meanOf(cell, arm, PACE);
    return pace === undefined ? [] : [{ cell, pace, change: pace / (meanOf(from, arm, PACE) ?? 0) - 1 }];
  });
}

function effectOf(axis: Axis, from: Cell, arms: string[], sweep: Sweep): Finding[] {
  const { name, sizes } = axis;
  const outward = outwardOn(axis, from, sweep);
  const moving = touched(arms, (arm) => outward.some((cell) => meanOf(cell, arm, PACE) !== meanOf(from, arm, PACE)));
  const courses = moving.flatMap((arm) => {
    const start = meanOf(from, arm, PACE) ?? 0;
    const steps = stepsOf(outward, from, arm);
    if (steps.length === 0) return [];
    const widest = highest(steps, ({ change }) => Math.abs(change));
    const told = steps.length <= MOST_LISTED ? steps : [widest];
    const paces = listed(told.map(({ cell, pace }) => `${figure(pace)} at ${cell.values[name]}`));
    const last = Math.abs(widest.change) < FELT && sizes ? (told.at(-1) ?? widest) : widest;
    const costs = costsIn(last.cell, arm);
    const price = costs.length > 0 ? ` At ${last.cell.values[name]} the party ${listed(costs)}.` : '';
    const text = `Under ${nameIn(sweep, arm)} the fights between long rests go from ${figure(start)} at ${from.values[name]} to ${paces}.${price}`;
    return [{ arm, text, change: widest.change }];
  });
  if (courses.length === 0) return [];
  const verdicts = new Set(
    courses.map(({ change }) =>
      Math.abs(change) < FELT
        ? 'hardly changes the pace'
        : change > 0
          ? 'makes the party press on'
          : 'makes the party rest more often',
    ),
  );
  const verdict = verdicts.size === 1 ? [...verdicts][0] : 'does not work alike everywhere';
  const texts = new Map(courses.map(({ arm, text }) => [arm, text]));
  const told = unlessAlike([...texts.keys()], [from, ...outward], sweep, (arm) => texts.get(arm) ?? '');
  const text = `Changing ${sweep.axes.length > 1 ? 'only ' : ''}${name} ${verdict}. ${told}`;
  return [
    {
      topic: `The pace, by ${name}`,
      text,
      size: Math.min(1, Math.max(...courses.map(({ change }) => Math.abs(change)))),
    },
  ];
}
