import { withinTheDays } from '../../analysis/measured-simulation.ts';
import { measuresOf } from '../../analysis/measures.ts';
import { type Measure, outcomeOrDefault } from '../../analysis/outcome.ts';
import { effortOf, type PrecisionQuestion } from '../../analysis/precision.ts';
import { InputError } from '../../scenario/read/problem.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { type ScenarioAt, type StudyOptions, withFirstPolicy } from '../study.ts';
import { TrialCounter } from '../trial-counter.ts';
import { explainGap, type Gap } from './gap.ts';

export interface AttributeQuestion extends PrecisionQuestion {
  /** Such as `dead` or `Wizard.slot_levels`. */
  readonly outcome?: string | undefined;
}

export interface Attribution {
  /** With only its first policy, which is the one played. */
  readonly scenario: Scenario;
  readonly outcome: Measure;
  /** One for each rule set after the baseline. */
  readonly gaps: Gap[];
}

/** Shares out the gap between the baseline and each other rule set among the clauses in which they differ. */
export async function attribute(
  scenarioAt: ScenarioAt,
  question: AttributeQuestion,
  options: StudyOptions,
): Promise<Attribution> {
  const scenario = withFirstPolicy(scenarioAt({}));
  const [baseline, ...others] = scenario.rules;
  if (!baseline || others.length === 0) {
    throw new InputError([
      {
        file: '',
        message: 'This study compares two rule sets, and the scenario has one. Add a second under "rules".',
        command: 'Or give --rules srd-2014,varlyn.',
      },
    ]);
  }
  const outcome = outcomeOrDefault(question.outcome, measuresOf({ scenario, detail: 'last_dawn' }));
  withinTheDays(outcome, scenario);
  const effort = effortOf(scenario, question);
  const counter = new TrialCounter(options);
  const gaps: Gap[] = [];
  for (const other of others) gaps.push(await explainGap({ scenario, baseline, other, outcome, effort }, counter));
  const usual = Math.max(1, ...gaps.flatMap(({ from, mean }) => [from, from + mean]));
  return { scenario, outcome: outcome.isOpenEnded ? { ...outcome, full: usual } : outcome, gaps };
}
