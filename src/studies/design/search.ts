// Tries rules of one change, then of two, and so on. Each plays a few trials, and only the promising play more.
import type { Budget } from './budget.ts';
import type { Candidate, Candidates } from './candidates.ts';
import type { Clause } from './clauses.ts';
import { type Change, type Rule, variedFew } from './drafts.ts';
import type { Watched } from './goals.ts';
import { guessesFrom, without } from './guesses.ts';

/** Each heat takes the best few that could still meet the goals, were they so many standard errors luckier. */
export const HEATS = [
  { step: 'heat', places: 8, alike: 2, leeway: 1.5 },
  { step: 'lastHeat', places: 4, alike: 2, leeway: 1.25 },
] as const;

const FINAL_LEEWAY = 0.75;
/** How many of the best rules are built on, and how many then have a change swapped. */
const ANCHORS = 3;
const SWAPPED = 2;
/** The most useful clauses are tried between their ends, at so many settings. */
const FILLED = { clauses: 5, settings: 5 };
/** How many rules each step plays at most: from each anchor, as guessed, and for each of a few changes that are tuned. */
const STEPS = { exploring: [11, 9], adding: 8, bridges: 3, tuning: 4, swapping: 4 };
const PARTS = [0.2, 0.4, 0.6, 0.8, 1];

/** Passes over the candidates that could add nothing to those that have been accepted. */
export type IsWanted = (rule: Rule) => boolean;

export class Search {
  constructor(
    private readonly candidates: Candidates,
    private readonly watched: readonly Watched[],
    private readonly changes: ReadonlyMap<Clause, readonly Change[]>,
    private readonly budget: Budget,
  ) {}

  /** The clauses of which no setting has been seen to make any difference. */
  get idle(): Clause[] {
    const live = this.steps.filter(({ from, to }) => from.first.fingerprint !== to.first.fingerprint);
    return [...this.changes.keys()].filter((clause) => !live.some(({ change }) => change.clause === clause));
  }

  /** Each pair of candidates that differ by one change. */
  private get steps() {
    return this.candidates.all.flatMap((to) =>
      to.changes.flatMap((change) => {
        const from = this.candidates.find(without(to.changes, change));
        return from ? { from, change, to } : [];
      }),
    );
  }

  /** Enters rules of so many changes. Those of fewer must have been entered before. */
  async widen(size: number, isWanted: IsWanted): Promise<void> {
    const { candidates, watched } = this;
    const enter = (rules: readonly Rule[]) => candidates.enter(rules.filter(isWanted).map(({ changes }) => changes));
    if (size === 0) return candidates.enter([[]]);
    if (size === 1) {
      await enter([...this.changes.values()].flat().flatMap((change) => (change.isEnd ? { changes: [change] } : [])));
      return enter(this.bridges(size, FILLED.clauses, FILLED.settings, isWanted));
    }
    const anchors = await this.bestOf(size - 1, ANCHORS, isWanted);
    await enter(anchors.flatMap((anchor, at) => this.explored(anchor, isWanted).slice(0, STEPS.exploring[at] ?? 0)));
    await enter(variedFew(guessesFrom(candidates, watched, anchors, size).filter(isWanted), STEPS.adding, 2));
    await enter(this.bridges(size, STEPS.bridges, STEPS.tuning, isWanted));
    const best = await this.bestOf(size, SWAPPED, isWanted);
    await enter(variedFew(guessesFrom(candidates, watched, best, size).filter(isWanted), STEPS.swapping, 2));
    // The best may do as well with a change less.
    const [leader] = this.promising(size, isWanted);
    if (leader) await enter(leader.changes.map((change) => ({ changes: without(leader.changes, change) })));
  }

  /**
   * The changes that made a rule of `size`, and would have come nearest to the goals had they gone only part of the way.
   * One that overshoots has a milder setting worth trying.
   */
  private bridges(size: number, count: number, settings: number, isWanted: IsWanted): Rule[] {
    const { candidates } = this;
    const spans = this.steps
      .filter(
        ({ from, to }) => to.changes.length === size && isWanted(to) && from.first.fingerprint !== to.first.fingerprint,
      )
      .map(({ from, change: { clause }, to }) => {
        const partWay = (part: number) => {
          const figures = from.first.figures.map(({ mean, ci_low, ci_high }, at) => {
            const shift = part * ((to.first.figures[at]?.mean ?? mean) - mean);
            return { mean: mean + shift, ci_low: ci_low + shift, ci_high: ci_high + shift };
          });
          return candidates.costOf([], { ...from.first, figures });
        };
        return {
          from,
          clause,
          cost: Math.min(...PARTS.map(partWay)),
          rules: this.between(from.changes, clause, settings),
        };
      })
      .filter(({ rules }) => rules.length > 0)
      .sort((a, b) => a.cost - b.cost);
    return spans
      .filter(
        ({ from, clause }, at) => spans.findIndex((other) => other.from === from && other.clause === clause) === at,
      )
      .slice(0, count)
      .flatMap(({ rules }) => rules);
  }

  /** Some changes with untried settings of one more clause, spread over its range. */
  private between(kept: readonly Change[], clause: Clause, count: number): Rule[] {
    const untried = (this.changes.get(clause) ?? []).filter((change) => this.candidates.isNew([...kept, change]));
    const stretches = Array.from({ length: count }, (_, at) =>
      untried.slice(Math.floor((at * untried.length) / count), Math.floor(((at + 1) * untried.length) / count)),
    );
    return stretches.flatMap((stretch) =>
      stretch
        .toSorted((a, b) => a.complexity - b.complexity)
        .slice(0, 1)
        .map((change) => ({ changes: [...kept, change] })),
    );
  }

  /**
   * The anchor with the ends of the clauses that have moved the goals most, in either direction. A clause may do far more
   * beside another change, as a short rest's slots do once long rests are rare.
   */
  private explored({ changes: own }: Candidate, isWanted: IsWanted): Rule[] {
    const pull = new Map<Clause, number>();
    for (const { from, change, to } of this.steps) {
      const moves = this.candidates.goals.map(
        ({ tolerance }, at) =>
          ((to.first.figures[at]?.mean ?? 0) - (from.first.figures[at]?.mean ?? 0)) / tolerance || 0,
      );
      pull.set(change.clause, Math.max(pull.get(change.clause) ?? 0, Math.hypot(...moves)));
    }
    return [...this.changes.values()]
      .flat()
      .filter(({ isEnd, clause }) => isEnd && own.every((change) => change.clause !== clause))
      .filter((change) => !this.candidates.find([change])?.isTwin || !pull.get(change.clause))
      .sort((a, b) => (pull.get(b.clause) ?? 0) - (pull.get(a.clause) ?? 0))
      .map((change) => ({ changes: [...own, change] }))
      .filter(isWanted);
  }

  /** The best first. A rule of several changes must do better than each of its parts that has been played. */
  private promising(size: number, isWanted: IsWanted): Candidate[] {
    const { candidates } = this;
    const earnsIts = ({ changes, first }: Candidate) =>
      changes.every((change) => {
        const part = candidates.find(without(changes, change));
        return !part || candidates.costOf(changes, first) < candidates.costOf(part.changes, part.first);
      });
    const ranked = candidates.ranked(candidates.all.filter((each) => each.changes.length === size && isWanted(each)));
    return [...ranked.filter(earnsIts), ...ranked.filter((each) => !earnsIts(each))];
  }

  /** They play on first, so that nothing is built on a stroke of luck. */
  private async bestOf(size: number, count: number, isWanted: IsWanted): Promise<Candidate[]> {
    const few = variedFew(this.promising(size, isWanted), count, 1);
    await this.candidates.advance(few, this.budget.heat);
    return this.candidates.ranked(few);
  }

  /** Plays the heats, and gives those that are worth scoring: the fewest changes first, and then the best. */
  async race(isWanted: IsWanted, goals = this.candidates.goals): Promise<Candidate[]> {
    const { candidates } = this;
    const hopeful = (leeway: number, isDue: (trials: number) => boolean) =>
      candidates.ranked(
        candidates.all.filter(
          (each) => isDue(each.latest.trials) && isWanted(each) && candidates.mayMeet(each.latest, leeway, goals),
        ),
        goals,
      );
    // One that plays just as well with a change less gives way to that rule.
    const [{ places: leaders, leeway: doubt }] = HEATS;
    const parts = ({ changes }: Rule) => changes.map((change) => without(changes, change));
    await candidates.enter(
      hopeful(doubt, () => true)
        .slice(0, 2 * leaders)
        .flatMap(parts),
    );
    let passed = 0;
    for (const { step, places, alike, leeway } of HEATS) {
      const trials = this.budget[step];
      const due = hopeful(leeway, (played) => played >= passed && played < trials);
      await candidates.advance(variedFew(due, goals === candidates.goals ? places : places / 2, alike), trials);
      passed = trials;
    }
    return hopeful(FINAL_LEEWAY, (played) => played >= passed).sort((a, b) => a.changes.length - b.changes.length);
  }
}
