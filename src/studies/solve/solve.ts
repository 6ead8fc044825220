import { sumBy } from 'es-toolkit/math';
import { withinTheDays } from '../../analysis/measured-simulation.ts';
import type { Measure } from '../../analysis/outcome.ts';
import { effortOf, likelyTrials, type PrecisionQuestion } from '../../analysis/precision.ts';
import type { Arm } from '../../run/results.ts';
import { armsOf } from '../../run/tables/arms.ts';
import type { Parameters } from '../../scenario/read/parameters.ts';
import { InputError } from '../../scenario/read/problem.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { allInOrder } from '../in-order.ts';
import { checkCells, type Likeness } from '../question/check-cells.ts';
import { type Aim, aimAt, oneByOne, parseTargets, type Target } from '../question/target.ts';
import { type Axis, cellsOf, openGrid } from '../question/vary.ts';
import type { ScenarioAt, StudyOptions } from '../study.ts';
import { TrialCounter } from '../trial-counter.ts';
import { judge, type Point } from './judge.ts';

export interface SolveQuestion extends PrecisionQuestion {
  /** One parameter, as `--vary` takes it. */
  readonly vary: string | readonly string[];
  /** Such as `dead<5%` or `slot_levels=40%..60%`. A value must meet them all. */
  readonly target: string | readonly string[];
}

export interface Answer {
  readonly arm: Arm;
  /** `undecided`: a larger value than `largest` was too close to call. `at_limit`: `largest` is the last one tried. */
  readonly status: 'found' | 'at_limit' | 'none' | 'undecided';
  /** Of the values that surely meet the targets. */
  readonly largest?: Point | undefined;
  readonly smallest?: Point | undefined;
  /** The value at which the verdict turns: `largest`, or `smallest` where every quantity from that one on meets the targets. */
  readonly turning?: Point | undefined;
  /** One for each value, in order. */
  readonly points: Point[];
}

export interface Solution {
  /** That of the first value. */
  readonly scenario: Scenario;
  readonly axis: Axis;
  /** One for each character, where a target is about each. */
  readonly targets: (Target & { readonly metric: Measure })[];
  readonly answers: Answer[];
}

/** Finds the values of a parameter that meet every target under each arm. Every value is tried, since a curve may turn. */
export async function solve(load: ScenarioAt, question: SolveQuestion, options: StudyOptions): Promise<Solution> {
  const { axes, scenarioAt } = openGrid(question.vary, load);
  const [axis, ...others] = axes;
  if (!axis || others.length > 0)
    throw new InputError([{ file: '', message: 'Solve varies one parameter.', command: 'Fix the others with --set.' }]);
  const typed = parseTargets(question.target);
  const grid = cellsOf([axis]);
  let targets: Solution['targets'] = [];
  const cells = await checkCells(scenarioAt, grid, { ...options, detail: 'last_dawn' }, (cell) => {
    const { scenario: here, measures, values, likeness } = cell;
    if (targets.length === 0)
      targets = oneByOne(typed, measures).map((target) => ({ ...target, metric: aimAt(target, measures).outcome }));
    const aims = targets.map((target) => aimAt(target, measures));
    for (const { outcome } of aims) withinTheDays(outcome, here);
    const arms = armsOf(here);
    if (arms.length === 1 && aims.some(({ outcome }) => outcome.isChange))
      throw new InputError('A change from the baseline needs a second rule set or policy, and this scenario has one.');
    return { aims, values, arms, likeness, effort: effortOf(here, question) };
  });

  const counter = new TrialCounter(options);
  let toCome = sumBy(cells, ({ arms, effort }) => arms.length * likelyTrials(effort));
  // An arm that the parameter does not touch is judged once.
  const known = new Map<string, Promise<Point>>();
  const judged = await allInOrder(
    armByArm(cells, scenarioAt),
    counter.options,
    async ({ arm, place, values, key, ...asked }, play) => {
      counter.expect(toCome);
      const value = values[axis.name] ?? '';
      const judging = known.get(key) ?? judge({ ...asked, arm: place, value, rivals: cells.length }, play);
      known.set(key, judging);
      const point = { ...(await judging), value };
      toCome -= likelyTrials(asked.effort);
      return { arm, point };
    },
  );

  const arms = new Map(judged.map(({ arm }) => [arm.label, arm]));
  const answers = [...arms].map(([label, arm]) =>
    answerFrom(
      arm,
      axis,
      judged.flatMap((each) => (each.arm.label === label ? [each.point] : [])),
    ),
  );
  return { scenario: scenarioAt(grid[0] ?? {}), axis, targets, answers };
}

/** Each arm is played alone, since each is close to the target at other values. The luck is the same in all. */
function* armByArm<Cell extends { values: Parameters; arms: Arm[]; aims: Aim[]; likeness: Likeness }>(
  cells: Cell[],
  scenarioAt: ScenarioAt,
) {
  for (const cell of cells) {
    const scenario = scenarioAt(cell.values);
    const baseline = cell.aims.some(({ outcome }) => outcome.isChange) ? cell.arms.slice(0, 1) : [];
    const { setting, rules, policies } = cell.likeness;
    const likenesses = rules.flatMap((each) => policies.map((policy) => `${each} ${policy}`));
    for (const [at, arm] of cell.arms.entries()) {
      const key = JSON.stringify([
        setting,
        cell.aims,
        likenesses[at],
        baseline.length > 0 && [likenesses[0], at === 0],
      ]);
      const played = withOnly([...baseline, arm], scenario);
      yield { ...cell, arm, key, scenario: played, place: played.rules.length * played.policies.length - 1 };
    }
  }
}

function withOnly(arms: Arm[], scenario: Scenario): Scenario {
  return {
    ...scenario,
    rules: scenario.rules.filter(({ name }) => arms.some(({ rules }) => rules === name)),
    policies: scenario.policies.filter(({ name }) => arms.some(({ policy }) => policy === name)),
  };
}

function answerFrom(arm: Arm, { sizes }: Axis, points: Point[]): Answer {
  const last = points.findLastIndex(({ verdict }) => verdict === 'meets');
  const isOpen = points.slice(last + 1).some(({ verdict }) => verdict === 'undecided');
  const status = isOpen ? 'undecided' : last < 0 ? 'none' : last === points.length - 1 ? 'at_limit' : 'found';
  const first = points.findIndex(({ verdict }) => verdict === 'meets');
  const isFloor = sizes && first > 0 && points.slice(first).every(({ verdict }) => verdict === 'meets');
  return {
    arm,
    status,
    largest: points[last],
    smallest: points[first],
    turning: points[isFloor ? first : last],
    points,
  };
}
