import { PACE } from '../../analysis/measures.ts';
import {
  A_DEATH,
  DAYS_TAKEN,
  FINISHING,
  forEachCharacter,
  HEADLINES,
  isOutcome,
  type Measure,
  outcomeName,
  outcomeOrDefault,
  parseOutcome,
} from '../../analysis/outcome.ts';
import { idOf } from '../../game/names.ts';
import { PARTY } from '../../run/results.ts';
import { InputError } from '../../scenario/read/problem.ts';
import type { Scenario } from '../../scenario/scenario.ts';

/** A whole that is split into shares: the picks from a menu by option, or the damage dealt by character. */
export type Breakdown = 'picks' | 'damage_share';

/** Something that a sweep's report follows across the grid. */
export type Subject = Measure | Breakdown;

export function chooseSubjects(asked: readonly string[] = [], metrics: Measure[], { rules }: Scenario): Subject[] {
  const ofParty = (name: string) => metrics.filter(({ character, metric }) => character === PARTY && metric === name);
  const leading = outcomeOrDefault(undefined, metrics);
  const hasExpedition = metrics.some(isOutcome(DAYS_TAKEN));
  const hasFights = ofParty('fights_won').length > 0;
  // What is left at the end says little where the party rests as it likes.
  if (asked.length === 0 && hasExpedition)
    return [...(hasFights ? [PACE] : []), ...[DAYS_TAKEN, FINISHING, A_DEATH].flatMap(({ metric }) => ofParty(metric))];
  if (asked.length === 0)
    return HEADLINES.flatMap(ofParty).sort((a, b) => Number(b === leading) - Number(a === leading));

  const subjectOf = (text: string): Subject | Subject[] => {
    if (idOf(text) === 'picks') {
      if (rules.some(({ rests }) => Object.values(rests).some(({ menu }) => Object.keys(menu).length > 0)))
        return 'picks';
      throw new InputError('There are no picks to follow, since no rule set here has a menu.');
    }
    if (idOf(text) === idOf(PACE.metric)) {
      if (hasExpedition && hasFights) return PACE;
      throw new InputError(
        'Fights between rests are counted in an "expedition" with fights, and this scenario has none.',
      );
    }
    if (idOf(text) !== 'damage-share')
      return forEachCharacter(text, metrics).map((each) => parseOutcome(each, metrics));
    if (hasFights) return 'damage_share';
    throw new InputError('There is no damage to share, since this scenario has no fights.');
  };
  const nameOf = (subject: Subject) => (typeof subject === 'string' ? subject : outcomeName(subject));
  return [...new Map(asked.flatMap(subjectOf).map((subject) => [nameOf(subject), subject])).values()];
}

/** What `--precision` is asked of: the figures, and each part of a breakdown. More trials do not narrow a replay. */
export function preciseAmong(subjects: readonly Subject[], metrics: Measure[]): Measure[] {
  const measuresIn = (breakdown: Breakdown) =>
    metrics.filter(({ character, metric }) =>
      breakdown === 'picks' ? character === PARTY && metric.startsWith('picks_') : metric === breakdown,
    );
  const precise = subjects.flatMap((each) => (typeof each === 'string' ? measuresIn(each) : each.replay ? [] : each));
  return precise.length > 0 ? precise : [outcomeOrDefault(undefined, metrics)];
}
