import { withinTheDays } from '../../analysis/measured-simulation.ts';
import { measuresOf } from '../../analysis/measures.ts';
import { A_DEATH, type Measure, outcomeOrDefault } from '../../analysis/outcome.ts';
import { effortOf, likelyTrials, type PrecisionQuestion } from '../../analysis/precision.ts';
import { type Batched, readingsOf } from '../../analysis/reading.ts';
import { playTogether } from '../../analysis/shared-play.ts';
import { type RuleSet, type Scenario, under } from '../../scenario/scenario.ts';
import type { Policy } from '../../scenario/schema/policy.ts';
import { allInOrder } from '../in-order.ts';
import { type ScenarioAt, type StudyOptions, withFirstPolicy } from '../study.ts';
import { TrialCounter } from '../trial-counter.ts';
import { climb } from './search.ts';
import { naivePolicy, type Setting, settingsUnder } from './settings.ts';

/** Each race of the search plays this share of the scenario's trials, but no fewer than `least`. */
const SEARCH = { share: 1 / 5, least: 1000 };
/** For the progress bar. */
const USUAL_RACES = 3;

export interface OptimizeQuestion extends PrecisionQuestion {
  /** What the players play for, such as `dead` or `hp`. Left out, they also take no added risk of a death. */
  readonly outcome?: string | undefined;
}

export interface BestPlay {
  readonly rules: RuleSet;
  readonly policy: Policy;
  /** The settings in which it differs from the scenario's own policy. */
  readonly changed: Setting[];
  /** The settings that made no difference at all. */
  readonly idle: Setting[];
  readonly tried: number;
  /** The changes that the search favored, and that cost lives on fresh trials. */
  readonly withdrawn: Setting[];
  /** Of the policies `default`, `naive` and `best`, on trials that the search never saw. */
  readonly results: Batched;
}

export interface Optimum {
  /** With only its first policy, which is where each search starts. */
  readonly scenario: Scenario;
  readonly outcome: Measure;
  /** Whether changes that cost more lives were turned down. */
  readonly sparesLives: boolean;
  readonly plays: BestPlay[];
}

/** Searches for the party's best policy under each rule set. */
export async function optimize(
  scenarioAt: ScenarioAt,
  question: OptimizeQuestion,
  options: StudyOptions,
): Promise<Optimum> {
  const scenario = withFirstPolicy(scenarioAt({}));
  const outcome = outcomeOrDefault(question.outcome, measuresOf({ scenario, detail: 'checkpoints' }));
  withinTheDays(outcome, scenario);
  // Playing only to finish, the best advice would always be to fight to the last.
  const sparesLives = question.outcome === undefined;
  const guarded = sparesLives ? A_DEATH : undefined;
  const own = scenario.policies[0]?.policy ?? {};
  const effort = effortOf(scenario, question);
  const scoring = likelyTrials(effort);
  const trials = Math.min(scoring, Math.max(SEARCH.least, Math.ceil(scoring * SEARCH.share)));

  const counter = new TrialCounter(options);
  counter.expect(scenario.rules.length * (USUAL_RACES * trials + scoring));
  const plays = await allInOrder(scenario.rules, counter.options, async (rules, play): Promise<BestPlay> => {
    const alone = { ...scenario, rules: [rules] };
    const { party } = under(scenario, rules);
    const settings = settingsUnder(rules, scenario.days, party);
    const { steps, idle, tried } = await climb({ scenario: alone, outcome, guarded, trials }, own, settings, play);
    const between = (from: Policy, to: Policy) =>
      settings.filter(({ key }) => JSON.stringify(from[key]) !== JSON.stringify(to[key]));
    // A risk too small for the search to see may show in more trials. The last change is then taken back.
    for (let step = steps.length - 1; ; step--) {
      const policy = steps[step] ?? own;
      const policies = [
        { name: 'default', policy: own },
        { name: 'naive', policy: { ...own, ...naivePolicy(rules, party) } },
        { name: 'best', policy },
      ];
      const asked = { measures: [outcome], precise: [outcome], effort, detail: 'checkpoints' } as const;
      const [resultsOf] = await playTogether([{ ...alone, policies }], asked, play);
      const results = resultsOf?.() as Batched;
      if (guarded && step > 0 && (readingsOf(results, guarded).at(-1)?.gap?.mean ?? 0) > 0) continue;
      const withdrawn = between(policy, steps.at(-1) ?? own);
      return { rules, policy, changed: between(own, policy), idle, tried, withdrawn, results };
    }
  });
  return { scenario, outcome, sparesLives, plays };
}
