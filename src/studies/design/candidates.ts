import { sumBy } from 'es-toolkit/math';
import { A_DEATH, FINISHING, isOutcome } from '../../analysis/outcome.ts';
import type { Figure } from '../../analysis/reading.ts';
import type { RuleSet, Scenario } from '../../scenario/scenario.ts';
import type { Change, Drafter } from './drafts.ts';
import { type Goal, marginFor, meetsBy, missOf, targetsOf } from './goals.ts';
import type { Playtest, Showing } from './playtest.ts';

/** Some changes, each to a clause of its own, and how they have done so far. */
export interface Candidate {
  readonly changes: readonly Change[];
  readonly rules: RuleSet;
  /** On the first trials, which every candidate plays, and on the most that it has played. */
  readonly first: Showing;
  latest: Showing;
  /** It played just as a simpler one did. */
  isTwin: boolean;
}

/** What a death and a failed adventure count for beside a large miss of a goal, where no goal speaks of them. */
const SIDE_EFFECTS = [
  { outcome: A_DEATH, weight: 1.5 },
  { outcome: FINISHING, weight: -0.5 },
];
/** What each change counts for, and each that takes some remembering. */
const CHANGE = 0.06;
const COMPLEXITY = 0.04;

const complexityOf = (changes: readonly Change[]) => sumBy(changes, ({ complexity }) => complexity);

interface Terms {
  /** With the search's own seed. */
  readonly scenario: Scenario;
  /** They are the first of the figures that the playtest watches. */
  readonly goals: readonly Goal[];
  /** The trials that every candidate plays, and those on which a finalist will be scored. */
  readonly firstTrials: number;
  readonly scoring: number;
}

/** All the candidates of one search, which share their luck. */
export class Candidates {
  readonly goals: readonly Goal[];
  readonly all: Candidate[] = [];
  private readonly numbers = new Map<Change, number>();
  /** Null for changes that make no rule set. */
  private readonly byKey = new Map<string, Candidate | null>();
  /** By fingerprint, the simplest that has played so. */
  private readonly simplest = new Map<string, Candidate>();
  private readonly baselines = new Map<number, Showing | undefined>();

  constructor(
    private readonly terms: Terms,
    private readonly playtest: Playtest,
    private readonly drafter: Drafter,
  ) {
    this.goals = terms.goals;
  }

  /** The rule set as it stands, which is entered first. */
  get base(): Candidate {
    return this.all[0] as Candidate;
  }

  keyOf(changes: readonly Change[]): string {
    for (const change of changes) if (!this.numbers.has(change)) this.numbers.set(change, this.numbers.size);
    return changes
      .map((change) => this.numbers.get(change))
      .sort()
      .join();
  }

  find(changes: readonly Change[]): Candidate | undefined {
    return this.byKey.get(this.keyOf(changes)) ?? undefined;
  }

  isNew(changes: readonly Change[]): boolean {
    return !this.byKey.has(this.keyOf(changes));
  }

  /** Plays those that are new, the simplest first. */
  async enter(sets: readonly (readonly Change[])[]): Promise<void> {
    const drafts = sets
      .toSorted((a, b) => a.length - b.length || complexityOf(a) - complexityOf(b))
      .flatMap((changes) => {
        if (!this.isNew(changes)) return [];
        this.byKey.set(this.keyOf(changes), null);
        const rules = this.drafter.rulesOf(changes, `draft ${this.byKey.size}`);
        return rules ? [{ changes, rules }] : [];
      });
    for (const [at, first] of (await this.play(drafts, this.terms.firstTrials)).entries()) {
      const { changes, rules } = drafts[at] as Candidate;
      const candidate = { changes, rules, first, latest: first, isTwin: false };
      const alike = this.simplest.get(first.fingerprint);
      const twin = alike && alike.changes.length > changes.length ? alike : alike && candidate;
      if (twin) twin.isTwin = true;
      if (twin !== candidate) this.simplest.set(first.fingerprint, candidate);
      this.byKey.set(this.keyOf(changes), candidate);
      this.all.push(candidate);
    }
  }

  async advance(candidates: readonly Candidate[], trials: number): Promise<void> {
    const behind = candidates.filter(({ latest }) => latest.trials < trials);
    for (const [at, showing] of (await this.play(behind, trials)).entries()) (behind[at] as Candidate).latest = showing;
  }

  private async play(drafts: readonly Pick<Candidate, 'rules'>[], trials: number): Promise<Showing[]> {
    const { scenario } = this.terms;
    if (drafts.length === 0) return [];
    if (!this.baselines.has(trials)) this.baselines.set(trials, await this.playtest.baselineOf(scenario, trials));
    const rules = drafts.map((draft) => draft.rules);
    return this.playtest.estimate([{ ...scenario, rules }], trials, this.baselines.get(trials));
  }

  /** Whether it would keep the margin that a proposal needs, were its figures so many standard errors kinder. */
  mayMeet({ figures, trials }: Showing, leeway: number, goals = this.goals): boolean {
    const errors = marginFor(trials, this.terms.scoring) - leeway;
    return goals.every((goal) => meetsBy(goal, figures[this.goals.indexOf(goal)] as Figure, errors));
  }

  /** The lower the better: how far it is from the goals, and then its side effects, its size and its complexity. */
  costOf(
    changes: readonly Change[],
    { figures, trials }: Pick<Showing, 'figures' | 'trials'>,
    goals = this.goals,
  ): number {
    const errors = marginFor(trials, this.terms.scoring);
    const misses = goals.map((goal) => {
      const alike = goals.filter(({ target }) => target.text === goal.target.text).length;
      return missOf(goal, figures[this.goals.indexOf(goal)] as Figure, errors) / Math.sqrt(alike);
    });
    const harms = SIDE_EFFECTS.map(({ outcome, weight }) => {
      const at = this.playtest.watched.findIndex(({ measure }) => isOutcome(outcome)(measure));
      if (at < this.goals.length) return 0;
      return Math.max(0, weight * ((figures[at]?.mean ?? 0) - (this.base.latest.figures[at]?.mean ?? 0)));
    });
    return harms.reduce(
      (sum, harm) => sum + harm,
      Math.hypot(...misses) + CHANGE * changes.length + COMPLEXITY * complexityOf(changes),
    );
  }

  /** The best first, and no twins. */
  ranked(candidates: readonly Candidate[] = this.all, goals = this.goals): Candidate[] {
    return candidates
      .filter(({ isTwin }) => !isTwin)
      .map((candidate) => ({ candidate, cost: this.costOf(candidate.changes, candidate.latest, goals) }))
      .sort((a, b) => a.cost - b.cost)
      .map(({ candidate }) => candidate);
  }
}

const LARGEST_CONFLICT = 3;

/** The smallest sets of targets that no candidate met together. A set of one is a target that is out of reach. */
export function conflictsIn(candidates: Candidates): string[][] {
  const targets = targetsOf(candidates.goals);
  const metBy = candidates.all.map(({ latest }) =>
    targets.filter((text) =>
      candidates.goals.every((goal, at) => goal.target.text !== text || meetsBy(goal, latest.figures[at] as Figure, 0)),
    ),
  );
  const holds = (whole: readonly string[], part: readonly string[]) => part.every((text) => whole.includes(text));
  const conflicts: string[][] = [];
  let sets: string[][] = [[]];
  for (let size = 1; size <= LARGEST_CONFLICT; size++) {
    sets = sets.flatMap((set) => targets.slice(targets.indexOf(set.at(-1) ?? '') + 1).map((text) => [...set, text]));
    for (const set of sets)
      if (!conflicts.some((known) => holds(set, known)) && !metBy.some((met) => holds(met, set))) conflicts.push(set);
  }
  return conflicts.length > 0 || metBy.some((met) => holds(met, targets)) ? conflicts : [targets];
}
