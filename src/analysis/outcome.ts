import { idOf } from '../game/names.ts';
import { type ArmName, type Estimate, type Metric, PARTY, type Results } from '../run/results.ts';
import { InputError } from '../scenario/read/problem.ts';
import { suggest } from '../scenario/read/suggest.ts';
import type { Scenario } from '../scenario/scenario.ts';

/** What names a figure. */
export type Outcome = Pick<Metric, 'character' | 'metric'>;

/** Any figure that a study can ask about. A metric at the last dawn is one as it stands. */
export interface Measure extends Metric {
  /** For one that is worked out from a run's other tables. It is NaN where there is nothing to work it out from. */
  readonly read?: (results: Results, arm: ArmName) => number;
  /** For one that plays trials of its own, at most so many, and has intervals of its own. An arm may have no figure. */
  readonly replay?: (scenario: Scenario, trials: number) => (Omit<Estimate, 'trials'> | undefined)[];
  /** Its name within a sentence, where the title will not do. */
  readonly noun?: string;
  /** It has no maximum, and its `full` is only its usual size. */
  readonly isOpenEnded?: boolean;
  /** For one that is another figure taken in some other way: that figure's `metric`, and the ways. */
  readonly of?: string;
  /** Counts from 0, and dawns are the even ones. */
  readonly checkpoint?: number | undefined;
  readonly percentile?: Percentile | undefined;
  /** It is the difference from the baseline. */
  readonly isChange?: boolean;
}

export type Percentile = 'p05' | 'p25' | 'p50' | 'p75' | 'p95';

/** The party's figures that a study shows when none is asked for, as far as the scenario counts them. */
export const HEADLINES = ['adventure_finished', 'days_taken', 'ever_died', 'hp', 'hit_dice', 'slot_levels'];

export const A_DEATH: Outcome = { character: PARTY, metric: 'ever_died' };
export const FINISHING: Outcome = { character: PARTY, metric: 'adventure_finished' };
export const DAYS_TAKEN: Outcome = { character: PARTY, metric: 'days_taken' };
export const RESOURCES: Outcome = { character: PARTY, metric: 'resources' };

const WORSE_WHEN_HIGHER =
  /^(exhaustion|ever_down|dead|ever_died|days_.*|nights_.*|hours_.*|damage_taken.*|gold|setbacks|wandering_fights|top_pick|.*_(fled|skipped|lost|wasted|denied|interrupted|hindered))$/;

/** The columns of contributions.csv name the same figures. */
const OTHER_NAMES = new Map([
  ['share-dealt', 'damage-share'],
  ['share-taken', 'damage-taken-share'],
  ['share-healed', 'healing-share'],
]);

const CHANGE = /[.\s]+change$/i;
const PERCENTILE = /[.\s]+(p05|p25|p50|p75|p95|median)$/i;
const MOMENT = /\s*@\s*(dawn|dusk|day)?\s*(\d+)$/i;
const EACH = /^each[.:\s]+/i;

/** 1 where the players want more of it, and -1 where they want less. */
export function directionOf({ metric, of = metric, isTrack }: Outcome & Pick<Measure, 'of' | 'isTrack'>): 1 | -1 {
  return isTrack || WORSE_WHEN_HIGHER.test(of) ? -1 : 1;
}

export function isOutcome(outcome: Outcome): (other: Outcome) => boolean {
  return ({ character, metric }) => character === outcome.character && metric === outcome.metric;
}

/** Finds the party's `dead`, a character's `Wizard.slot_levels`, or `hp@dusk3.change`, among what a scenario counts. */
export function parseOutcome(text: string, measures: readonly Measure[]): Measure {
  const { name, isChange, percentile, moment } = takeNameApart(text);
  const plain = find(name, measures);
  if (!isChange && !percentile && !moment) return plain;
  if ((plain.read || plain.replay) && (percentile || moment)) {
    throw new InputError(
      `"${plain.metric}" is worked out over the whole scenario and all trials, so it has no ${moment ? 'figure for one day' : 'percentiles'}.`,
    );
  }
  if (percentile && plain.kind === 'chance') throw new InputError(`"${name}" is a chance, so it has no percentiles.`);
  if (moment && moment.day < 1) throw new InputError(`Days count from 1, so there is no "${text}".`);
  return {
    ...plain,
    metric: `${plain.metric}${moment ? `@${moment.when}${moment.day}` : ''}${percentile ? `.${percentile}` : ''}${isChange ? '.change' : ''}`,
    of: plain.metric,
    checkpoint: moment && 2 * moment.day - { dawn: 2, dusk: 1, day: 0 }[moment.when],
    percentile,
    isChange,
  };
}

function takeNameApart(text: string) {
  const level = text.trim().replace(CHANGE, '');
  const percentile = PERCENTILE.exec(level)?.[1]?.toLowerCase().replace('median', 'p50') as Percentile | undefined;
  const mean = level.replace(PERCENTILE, '');
  const [, when = 'day', day] = MOMENT.exec(mean) ?? [];
  const moment = day ? { when: when.toLowerCase() as 'dawn' | 'dusk' | 'day', day: Number(day) } : undefined;
  return { name: mean.replace(MOMENT, ''), isChange: level !== text.trim(), percentile, moment };
}

const isCalled = (typed: string) => (measure: Measure) =>
  idOf(measure.metric) === (OTHER_NAMES.get(idOf(typed)) ?? idOf(typed));

function find(text: string, measures: readonly Measure[]): Measure {
  const ofCharacter = (name: string) => measures.filter(({ character }) => character === name);
  const whole = ofCharacter(PARTY).find(isCalled(text));
  if (whole) return whole;

  const [, who = PARTY, what = ''] = /^(?:(.+?)(?:['’]s)?[.:\s]+)?([\p{L}\p{N}_-]+)$/u.exec(text) ?? [];
  const names = [...new Set(measures.map(({ character }) => character))];
  const someone = names.findLast((each) => each !== PARTY);
  const name = names.find((each) => each === who) ?? names.find((each) => idOf(each) === idOf(who));
  if (idOf(who) === 'each' && name === undefined)
    throw new InputError(`This study follows one figure, so name one character, as in ${someone}.${what}.`);
  if (name === undefined || what === '') {
    throw new InputError(
      `Cannot find the outcome "${text}". Write the party's as hp, or a character's as ${someone}.hp.${what ? suggest(who, names) : ''}`,
    );
  }
  const found = ofCharacter(name).find(isCalled(what));
  if (found) return found;
  const owner = name === PARTY && measures.find(isCalled(what))?.character;
  if (owner) throw new InputError(`"${what}" is a character's figure. Say whose, as in ${owner}.${what}.`);
  const choices = ofCharacter(name).map(({ metric }) => metric);
  throw new InputError(
    `${name === PARTY ? 'The party' : name} has no "${what}" in this scenario. The choices are ${choices.join(', ')}.`,
  );
}

/** `each.hp` as a text for every character who has it. So is a figure that only characters have, such as `spotlight`. */
export function forEachCharacter(text: string, measures: readonly Measure[]): string[] {
  if (EACH.test(text.trim()) && measures.some(({ character }) => idOf(character) === 'each')) return [text];
  const figure = text.trim().replace(EACH, '');
  const owners = measures.filter(isCalled(takeNameApart(figure).name)).map(({ character }) => character);
  if (owners.length === 0) return [figure];
  if (owners.includes(PARTY) && figure === text.trim()) return [text];
  const characters = owners.filter((owner) => owner !== PARTY);
  if (characters.length === 0) throw new InputError(`"${figure}" is a figure of the whole party. Leave out "each".`);
  return characters.map((character) => `${character}.${figure}`);
}

/** The outcome asked for. Left out, it is finishing the adventure where there are fights, and hit points elsewhere. */
export function outcomeOrDefault(text: string | undefined, measures: readonly Measure[]): Measure {
  const hasFights = measures.some(({ metric }) => metric === 'adventure_finished');
  return parseOutcome(text ?? (hasFights ? 'adventure_finished' : 'hp'), measures);
}

/** An outcome as it is typed. */
export function outcomeName({ character, metric }: Outcome): string {
  return character === PARTY ? metric : `${character}.${metric}`;
}
