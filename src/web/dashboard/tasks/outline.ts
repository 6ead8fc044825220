import { measuresIn } from '../../../analysis/measures.ts';
import { outcomeName } from '../../../analysis/outcome.ts';
import type { Layout } from '../../../run/layout.ts';
import { PARTY } from '../../../run/results.ts';
import type { Parameters } from '../../../scenario/read/parameters.ts';
import { valueAt } from '../../../scenario/read/plain-data.ts';
import type { Problem } from '../../../scenario/read/problem.ts';
import { type Character, under } from '../../../scenario/scenario.ts';
import type { EditionName } from '../../../scenario/schema/edition.ts';
import { withTotals } from './totals.ts';

/** What the forms show of a scenario once its defaults are filled in. */
export interface Outline {
  readonly edition: EditionName;
  readonly trials: number;
  readonly ruleSets: string[];
  /** Those that its rule sets declare and it does not. */
  readonly ruleParameters: Parameters;
  readonly party: Omit<Character, 'classes'>[];
  /** The keys that have no effect. */
  readonly notes: readonly Problem[];
  /** What the rule sets offer a policy. */
  readonly options: string[];
  readonly activities: string[];
  /** What a study can ask about. */
  readonly outcomes: { name: string; title: string }[];
}

export function outlineOf(layout: Layout, declared: unknown): Outline {
  const { scenario } = layout.job;
  const measures = measuresIn(layout);
  const rests = scenario.rules.flatMap((rules) => Object.values(rules.rests));
  const classMenus = scenario.rules
    .flatMap((rules) => under(scenario, rules).party)
    .flatMap(({ classes }) => classes.map(({ definition }) => definition.long_rest?.menu));
  const ofParty = measures.filter(({ character }) => character === PARTY);
  return {
    edition: scenario.edition.name,
    trials: scenario.trials,
    ruleSets: scenario.rules.map(({ name }) => name),
    ruleParameters: Object.fromEntries(
      Object.entries(scenario.parameters).filter(([name]) => valueAt(declared, [name]) === undefined),
    ),
    party: withTotals(scenario).map(({ classes: _classes, ...character }) => character),
    notes: scenario.notes,
    options: [...new Set([...rests.map(({ menu }) => menu), ...classMenus].flatMap((menu) => Object.keys(menu ?? {})))],
    activities: [...new Set(rests.flatMap(({ activities }) => Object.keys(activities)))],
    outcomes: [...new Set([...ofParty, ...measures])].map((metric) => ({
      name: outcomeName(metric),
      title: `${metric.character === PARTY ? 'Party' : metric.character}: ${metric.title}`,
    })),
  };
}
