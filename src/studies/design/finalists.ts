// Finalists are scored on luck that the search never saw, so that one which won by luck loses that edge.
import type { Effort } from '../../analysis/precision.ts';
import type { Figure } from '../../analysis/reading.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { together } from '../question/target.ts';
import type { Candidate } from './candidates.ts';
import { differInKind } from './drafts.ts';
import { type Goal, type Verdict, verdictOn } from './goals.ts';
import type { Playtest, Showing } from './playtest.ts';
import type { IsWanted } from './search.ts';

const MOST_PROPOSALS = 3;
/** Each finalist that is turned down gives luck one more chance. */
const MOST_SCORED = 9;

export interface Score extends Showing {
  /** One for each goal, and that of them all. */
  readonly verdicts: readonly Verdict[];
  readonly verdict: Verdict;
}

export class Finalists {
  readonly scores = new Map<Candidate, Score>();
  private accepted: Candidate[] = [];

  constructor(
    private readonly scenario: Scenario,
    private readonly goals: readonly Goal[],
    private readonly playtest: Playtest,
    private readonly effort: Effort,
  ) {}

  get proposals(): readonly Candidate[] {
    return this.accepted;
  }

  get isDone(): boolean {
    return this.accepted.length >= MOST_PROPOSALS || this.scores.size >= MOST_SCORED;
  }

  /** Only a rule that differs in kind from each that was accepted is worth building on. */
  readonly isNovel: IsWanted = (rule) => this.accepted.every((other) => differInKind(rule, other));

  /** A rule is of use if it differs in kind from each that was accepted, or is the smaller. */
  readonly isWanted: IsWanted = (rule) =>
    this.accepted.every((other) => differInKind(rule, other) || rule.changes.length < other.changes.length);

  /** Scores the first of some ranked finalists, and more of them in place of those that fail. */
  async hear(finalists: readonly Candidate[]): Promise<void> {
    while (!this.isDone) {
      const next: Candidate[] = [];
      for (const each of finalists) {
        const hasRoom = next.length + this.accepted.length < MOST_PROPOSALS;
        if (
          hasRoom &&
          !this.scores.has(each) &&
          this.isWanted(each) &&
          next.every((other) => differInKind(each, other))
        )
          next.push(each);
      }
      if (next.length === 0) return;
      await this.score(next);
    }
  }

  /** Scores some candidates, and accepts those that meet every goal. */
  async score(candidates: readonly Candidate[], effort = this.effort): Promise<void> {
    const scores = await this.scoresOf(candidates, effort);
    for (const [at, candidate] of candidates.entries()) {
      const score = scores[at] as Score;
      this.scores.set(candidate, score);
      if (score.verdict !== 'meets' || !this.isWanted(candidate)) continue;
      this.accepted = [...this.accepted.filter((other) => differInKind(candidate, other)), candidate];
    }
  }

  private async scoresOf(candidates: readonly Candidate[], effort: Effort): Promise<Score[]> {
    if (candidates.length === 0) return [];
    const { scenario, goals } = this;
    // The base with no changes is the baseline where the scenario has no other.
    const isBaseline = scenario.rules.length === 1 && candidates[0]?.changes.length === 0;
    const baseline = scenario.rules.slice(0, !isBaseline && goals.some(({ measure }) => measure.isChange) ? 1 : 0);
    const played = [...baseline, ...candidates.map(({ rules }) => rules)].map((each, at) => ({
      ...each,
      name: `${at}`,
    }));
    const showings = await this.playtest.score({ ...scenario, rules: played }, effort);
    return showings.slice(baseline.length).map((showing) => {
      const verdicts = goals.map((goal, at) => verdictOn(goal, showing.figures[at] as Figure, showing.trials));
      return { ...showing, verdicts, verdict: together(verdicts) };
    });
  }
}
