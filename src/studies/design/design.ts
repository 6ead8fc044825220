import { measuresOf } from '../../analysis/measures.ts';
import { effortOf, likelyTrials, type PrecisionQuestion } from '../../analysis/precision.ts';
import { atTable, type OtherTable, otherTables } from '../../scenario/other-tables.ts';
import type { PlainMap } from '../../scenario/read/plain-data.ts';
import { InputError } from '../../scenario/read/problem.ts';
import type { RuleSet, Scenario } from '../../scenario/scenario.ts';
import { parseTargets } from '../question/target.ts';
import { withSearchLuck } from '../racing.ts';
import { type ScenarioAt, type StudyOptions, withFirstPolicy } from '../study.ts';
import { TrialCounter } from '../trial-counter.ts';
import { type Budget, budgetFor } from './budget.ts';
import { type Candidate, Candidates, conflictsIn } from './candidates.ts';
import { type Clause, clausesOf, pinnedBy } from './clauses.ts';
import { type Change, Drafter } from './drafts.ts';
import { type Exploit, exploitsOf } from './exploits.ts';
import { Finalists, type Score } from './finalists.ts';
import { type Goal, goalsOf, headlinesIn, holdsAt, targetsOf, type Watched } from './goals.ts';
import { Playtest, type Showing } from './playtest.ts';
import { HEATS, Search } from './search.ts';

export const CHANGES = { usual: 4, most: 6 };
const MOST_GIVEN_UP = 3;
/** For the progress bar: each number of changes takes about as many trials as so many last heats. */
const HEATS_IN_A_STAGE = 6;

export interface DesignQuestion extends PrecisionQuestion {
  /** Such as `ever_died<3%`, `resources=40%..60%` or `spotlight within 5%`. A proposal meets them all. */
  readonly target: string | readonly string[];
  /** What must stay as it is, such as `long.length`, `short`, `slots` or `V11`. */
  readonly pin?: string | readonly string[] | undefined;
  /** The most clauses to change. */
  readonly changes?: string | undefined;
}

/** A house rule, scored on trials that the search never saw. */
export interface Proposal {
  /** Its file's, without the ending: `proposal-1`, or `nearest` for one that does not meet the targets. */
  readonly name: string;
  readonly changes: readonly Change[];
  /** What its file holds, and the rule set that this gives. */
  readonly file: PlainMap;
  readonly rules: RuleSet;
  readonly score: Score;
  readonly elsewhere: readonly (Showing & { readonly table: OtherTable })[];
  readonly exploits: readonly Exploit[];
}

export interface Design {
  /** With only its first policy, which is the one played. */
  readonly scenario: Scenario;
  /** The rule set that is changed, which is the scenario's last. */
  readonly base: RuleSet;
  readonly goals: readonly Goal[];
  /** The goals, and then the chief figures. Every list of figures is in this order. */
  readonly watched: readonly Watched[];
  /** The base as it stands. */
  readonly now: Score;
  /** Those that meet every target, best first. It is one of no changes where the base already does. */
  readonly proposals: readonly Proposal[];
  /** Where there are none: the rule that comes nearest, and those that meet all the targets but one. */
  readonly nearest?: Proposal | undefined;
  readonly compromises: readonly (Proposal & { readonly without: string })[];
  /** The smallest sets of targets that no rule met together. */
  readonly conflicts: readonly (readonly string[])[];
  /** The first is the base. */
  readonly tried: readonly Pick<Candidate, 'changes' | 'first' | 'latest'>[];
  readonly mostChanges: number;
  readonly clauses: { readonly [Key in 'searched' | 'pinned' | 'idle']: readonly Clause[] };
}

/** Amends the last of the scenario's rule sets as little as the targets allow. */
export async function design(scenarioAt: ScenarioAt, question: DesignQuestion, options: StudyOptions): Promise<Design> {
  const scenario = withFirstPolicy(scenarioAt({}));
  const base = scenario.rules.at(-1) as RuleSet;
  const measures = measuresOf({ scenario, detail: 'last_dawn' });
  const goals = goalsOf(parseTargets(question.target), measures, scenario);
  const watched = [...goals, ...headlinesIn(measures)];
  const mostChanges = parseChanges(question.changes);
  const drafter = new Drafter(base, scenario);
  const clauses = clausesOf(
    base,
    scenario,
    measures.flatMap(({ metric, kind }) => (kind === 'pool' ? metric : [])),
  );
  const pinned = pinnedBy(question.pin, clauses, base);
  const free = clauses
    .filter((clause) => !pinned.includes(clause))
    .map((clause) => [clause, drafter.changesTo(clause)] as const);
  const changes = new Map(free.filter(([, some]) => some.length > 0));
  if (changes.size === 0)
    throw new InputError(`Every clause of ${base.name} is pinned, so there is nothing to change.`);

  const asked = effortOf(scenario, question);
  const budget = budgetFor(measures, asked.most);
  const effort = asked.within === undefined ? { most: budget.scoring } : asked;
  const scoring = likelyTrials(effort);
  const counter = new TrialCounter(options);
  const playtest = new Playtest(watched, counter.options);
  const searched = { ...withSearchLuck(scenario), trials: budget.heat };
  const candidates = new Candidates(
    { scenario: searched, goals, firstTrials: budget.first, scoring },
    playtest,
    drafter,
  );
  const search = new Search(candidates, watched, changes, budget);
  const finalists = new Finalists(scenario, goals, playtest, effort);
  const expect = (stages: number) => counter.expect(stages * HEATS_IN_A_STAGE * budget.lastHeat);

  expect(mostChanges + 1);
  await playtest.calibrate(searched, base);
  await search.widen(0, finalists.isWanted);
  await candidates.advance([candidates.base], budget.lastHeat);
  await finalists.score([candidates.base]);
  // Beside a rule of one or two changes, one that is a change larger is still worth offering.
  const largest = () =>
    Math.min(
      mostChanges,
      ...finalists.proposals.map(({ changes: { length } }) => (length === 0 || length > 2 ? length : length + 1)),
    );
  for (let size = 1; size <= largest() && !finalists.isDone; size++) {
    expect(largest() - size + 2);
    const found = finalists.proposals.length;
    await search.widen(size, finalists.isNovel);
    await finalists.hear(await search.race(finalists.isWanted));
    if (size === 1 || finalists.isDone || finalists.proposals.length === found) continue;
    // The search has gathered around what it found, so it looks again among other kinds of rule.
    await search.widen(size, finalists.isNovel);
    await finalists.hear(await search.race(finalists.isWanted));
  }

  expect(1);
  const nearest = finalists.proposals.length > 0 ? undefined : await nearestIn(candidates, finalists, budget);
  const others = finalists.proposals.length > 0 ? [] : await compromisesIn(candidates, search, finalists);
  const isMet = finalists.proposals.length > 0;
  const proposalOf = (candidate: Candidate, name: string): Proposal => ({
    name,
    changes: candidate.changes,
    file: drafter.fileOf(candidate.changes),
    rules: { ...candidate.rules, name, title: name },
    score: finalists.scores.get(candidate) as Score,
    elsewhere: [],
    exploits: [],
  });
  const chosen = (isMet || !nearest ? finalists.proposals : [nearest]).map((each, at) => proposalOf(each, `${at}`));
  const tested = await putToTheTest(chosen, scenario, playtest, goals, searched.seed, budget);
  const holding = ({ elsewhere }: Proposal) => elsewhere.filter((showing) => holdsAt(goals, showing)).length;
  const named = tested
    .toSorted((a, b) => a.changes.length - b.changes.length || holding(b) - holding(a))
    .map((each, at) => renamed(each, isMet ? `proposal-${at + 1}` : 'nearest'));
  return {
    scenario,
    base,
    goals,
    watched,
    now: finalists.scores.get(candidates.base) as Score,
    proposals: isMet ? named : [],
    nearest: isMet ? undefined : named[0],
    compromises: (isMet ? [] : others).map(({ candidate, without }, at) => ({
      ...proposalOf(candidate, `compromise-${at + 1}`),
      without,
    })),
    conflicts: isMet ? [] : conflictsIn(candidates),
    tried: candidates.all.map(({ changes, first, latest }) => ({ changes, first, latest })),
    mostChanges,
    clauses: { searched: [...changes.keys()], pinned, idle: candidates.all.length > 1 ? search.idle : [] },
  };
}

const renamed = (proposal: Proposal, name: string): Proposal => ({
  ...proposal,
  name,
  rules: { ...proposal.rules, name, title: name },
});

function parseChanges(text: string | undefined): number {
  const count = text === undefined ? CHANGES.usual : Number(text);
  if (Number.isInteger(count) && count >= 1 && count <= CHANGES.most) return count;
  throw new InputError(`Cannot change "${text}" clauses. Give a whole number from 1 to ${CHANGES.most}.`);
}

/** The best few play on until the best has played every heat. Should it prove too close to call, it gets more trials. */
async function nearestIn(candidates: Candidates, finalists: Finalists, budget: Budget): Promise<Candidate> {
  for (const { step, places } of HEATS)
    await candidates.advance(candidates.ranked().slice(0, Math.ceil(places / 2)), budget[step]);
  const [best = candidates.base] = candidates.ranked(
    candidates.all.filter(({ latest }) => latest.trials >= budget.lastHeat),
  );
  if (!finalists.scores.has(best)) await finalists.score([best]);
  const costOf = ([{ changes }, score]: [Candidate, Score]) =>
    candidates.costOf(changes, score) + (score.verdict === 'misses' ? 1 : 0);
  const [nearest, score] = [...finalists.scores].reduce((a, b) => (costOf(b) < costOf(a) ? b : a));
  if (score.verdict === 'narrow' && budget.closeCall > score.trials)
    await finalists.score([nearest], { most: budget.closeCall });
  return nearest;
}

/** For each target, the smallest rule that was tried and meets all the others. */
async function compromisesIn(candidates: Candidates, search: Search, finalists: Finalists) {
  const hopes: { candidate: Candidate; without: string }[] = [];
  const targets = targetsOf(candidates.goals);
  const goalsBut = (text: string) => candidates.goals.filter(({ target }) => target.text !== text);
  const meetsAllBut = ({ candidate, without }: (typeof hopes)[number]) =>
    goalsBut(without).every(
      (goal) => finalists.scores.get(candidate)?.verdicts[candidates.goals.indexOf(goal)] === 'meets',
    );
  for (const without of targets.length > 1 ? targets : []) {
    if (hopes.length === MOST_GIVEN_UP) break;
    const isEnough = meetsAllBut({ candidate: candidates.base, without });
    const [candidate] = isEnough ? [candidates.base] : await search.race(() => true, goalsBut(without));
    if (candidate) hopes.push({ candidate, without });
  }
  await finalists.score(
    [...new Set(hopes.map(({ candidate }) => candidate))].filter((each) => !finalists.scores.has(each)),
  );
  return hopes.filter(meetsAllBut);
}

/** Plays each proposal at the other tables, and against players who mean to exploit it. */
async function putToTheTest(
  proposals: readonly Proposal[],
  scenario: Scenario,
  playtest: Playtest,
  goals: readonly Goal[],
  searchSeed: number,
  budget: Budget,
): Promise<Proposal[]> {
  const tables = await Promise.all(
    otherTables(scenario).map(async (table) => {
      const [here, trials] = [atTable(scenario, table), budget.elsewhere];
      const showings = await playtest.estimate(
        [{ ...here, rules: proposals.map(({ rules }) => rules) }],
        trials,
        await playtest.baselineOf(here, trials),
      );
      return showings.map((showing) => ({ ...showing, table }));
    }),
  );
  const terms = {
    scenario,
    searchSeed,
    playtest,
    firstHeadline: goals.length,
    budget,
    baseline: await playtest.baselineOf(scenario, budget.exploit),
  };
  return Promise.all(
    proposals.map(async (proposal, at) => ({
      ...proposal,
      elsewhere: tables.flatMap((showings) => showings[at] ?? []),
      exploits: await exploitsOf(proposal.rules, proposal.score, terms),
    })),
  );
}
