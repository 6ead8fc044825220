import type { Finding } from '../../../analysis/findings/finding.ts';
import { isClear } from '../../../analysis/findings/phrases.ts';
import { figure, percent } from '../../../analysis/findings/wording.ts';
import { A_DEATH, DAYS_TAKEN, directionOf, type Measure } from '../../../analysis/outcome.ts';
import { type Figure, isSurelyWorse, readingsOf } from '../../../analysis/reading.ts';
import { capitalize, either, listed, wordsOf } from '../../../game/names.ts';
import type { Policy } from '../../../scenario/schema/policy.ts';
import type { Prose } from '../../report/study-document.ts';
import { NOTICEABLE, Scale, trialsText } from '../../report/wording.ts';
import { NO_FIGURE } from '../../study.ts';
import type { BestPlay, Optimum } from '../optimize.ts';

export const PLAYS = ['naive', 'default', 'best'] as const;

const SPARING =
  'No outcome was named, so the players also spare lives. A change is turned down if it costs any in the search, and taken back if the best play then has more deaths than the default on the fresh trials.';

/** Past this reach of the default's interval, a search may have missed a gain that players would feel. */
const ROUGH = 0.03;
const MOST_NAMED = 6;
const NO_GAP: Figure = { mean: 0, ci_low: 0, ci_high: 0 };

export function optimizeProse(optimum: Optimum): Prose {
  const { outcome, sparesLives, plays } = optimum;
  const trials = plays.map(({ results }) => results.trials);
  return {
    kind: 'Best play',
    subtitle: `Playing to ${directionOf(outcome) > 0 ? 'raise' : 'lower'} ${new Scale(outcome).noun}${sparesLives ? ' at no added risk of a death' : ''}, scored on ${trialsText(trials)}`,
    verdict: optimizeVerdict(optimum),
    findings: optimizeFindings(optimum),
    method: [
      "The search starts from the scenario's own policy, here called the default. Every change to one setting plays a few trials on the same luck, and only the promising play more. The best is kept if it is surely better, and the others are tried again beside it. The winner is then scored on fresh trials, so a win by luck does not count.",
      ...(sparesLives ? [SPARING] : []),
      'The whole party plays one policy, and what a character sets in their own policy stays as written. A gain that needs two settings changed at once can be missed.',
      'Naive players spend a hit die on any scratch, pick hit points whenever they lack any, hold no spell back and never run.',
    ],
  };
}

/** An outcome under one policy, and its difference from the default, as reports show them. */
export function scoreOf(
  { results }: BestPlay,
  outcome: Measure,
  policy: (typeof PLAYS)[number],
): Figure & { gap: Figure } {
  const scale = new Scale(outcome);
  const reading = readingsOf(results, outcome).find(({ arm }) => arm === policy);
  const own = reading?.outcome ?? outcome;
  return { ...scale.of(reading ?? NO_FIGURE, own), gap: scale.of(reading?.gap ?? NO_GAP, own) };
}

const gainOf = (play: BestPlay, outcome: Measure) => {
  const { gap } = scoreOf(play, outcome, 'best');
  return isClear(gap) ? Math.max(0, directionOf(outcome) * gap.mean) : 0;
};

function optimizeVerdict({ outcome, plays }: Optimum): string {
  const scale = new Scale(outcome);
  const ranked = plays
    .map((play) => ({ play, best: scoreOf(play, outcome, 'best').mean }))
    .sort(
      (a, b) => Number(Number.isNaN(a.best)) - Number(Number.isNaN(b.best)) || directionOf(outcome) * (b.best - a.best),
    );
  const figures = listed(
    ranked.map(({ play, best }) => `${scale.amount(best)} under ${play.rules.name}`),
    MOST_NAMED,
  );
  const most = plays.reduce((best, play) => (gainOf(play, outcome) > gainOf(best, outcome) ? play : best));
  const gain = gainOf(most, outcome);
  const players = `players who ${changesOf(most)} gain ${scale.distance(gain)} over the default`;
  const usual = scoreOf(most, outcome, 'default');
  const isRough = scale.inShares && usual.ci_high - usual.mean > ROUGH;
  const lesson =
    gain === 0
      ? `No change of tactics is surely better than the default${isRough ? ', though so few trials would show only a large gain' : ''}.`
      : plays.length > 1
        ? `Tactics matter most under ${most.rules.name}, where ${players}.`
        : `${capitalize(players)}.`;
  return `With the best play found, ${scale.noun} is ${figures}. ${lesson}${gain > 0 ? priceOf(most) : ''}`;
}

const changesOf = ({ policy, changed }: BestPlay) =>
  tacticsInWords(Object.fromEntries(changed.map(({ key }) => [key, policy[key]])));

function optimizeFindings(optimum: Optimum): Finding[] {
  return optimum.plays.map((play) => playFinding(play, optimum)).sort((a, b) => b.size - a.size);
}

function priceOf({ results }: BestPlay): string {
  const deaths = readingsOf(results, A_DEATH).find((reading) => reading.arm === 'best' && isSurelyWorse(reading));
  if (!deaths?.gap) return '';
  return ` It has a price: the chance of a death goes from ${percent(deaths.mean - deaths.gap.mean, 1)} to ${percent(deaths.mean, 1)}.`;
}

function delayOf({ results }: BestPlay): string {
  const days = readingsOf(results, DAYS_TAKEN).find((reading) => reading.arm === 'best' && isSurelyWorse(reading));
  return days?.gap
    ? ` It is slower: the days taken go from ${figure(days.mean - days.gap.mean)} to ${figure(days.mean)}.`
    : '';
}

/** Naive play never retreats, so it can beat a best play that was not allowed to risk more deaths. */
function naivePriceOf({ results }: BestPlay): string {
  const [naive, best] = ['naive', 'best'].map((name) => readingsOf(results, A_DEATH).find(({ arm }) => arm === name));
  if (!naive || !best || naive.ci_low <= best.ci_high) return '';
  return ` Naive play gets its figure by risking lives: its chance of a death is ${percent(naive.mean, 1)}, against ${percent(best.mean, 1)}.`;
}

function playFinding(play: BestPlay, { outcome, sparesLives }: Optimum): Finding {
  const { rules, changed, tried, withdrawn } = play;
  const scale = new Scale(outcome);
  const [naive, usual, best] = [
    scoreOf(play, outcome, 'naive'),
    scoreOf(play, outcome, 'default'),
    scoreOf(play, outcome, 'best'),
  ];
  const gain = directionOf(outcome) * best.gap.mean;
  const changes = changesOf(play);
  const isSlight = scale.inShares && gain < NOTICEABLE;
  const verdict =
    changed.length === 0
      ? `None of the ${tried} changes tried surely beat the default${sparesLives ? ' without costing lives' : ''}.`
      : gain > 0 && isClear(best.gap)
        ? `Players who ${changes} gain ${isSlight ? 'only ' : ''}${scale.distance(gain)}.`
        : `The search favored players who ${changes}, but on fresh trials they did not surely beat the default.`;
  const naivePrice = directionOf(outcome) * (naive.mean - best.mean) > 0 ? naivePriceOf(play) : '';
  const takenBack =
    withdrawn.length > 0
      ? ` A change to ${listed(withdrawn.map(({ title }) => title.toLowerCase()))} was taken back, since it cost lives on fresh trials.`
      : '';
  const amount = ({ mean }: Figure) => scale.amount(mean, 1);
  const rest =
    changed.length > 0
      ? `, ${amount(usual)} with the default and ${amount(best)} at best`
      : ` and ${amount(usual)} with the default`;
  return {
    topic: `Playing ${rules.name} well`,
    text: `Under ${rules.name} ${scale.noun} is ${amount(naive)} with naive play${rest}. ${verdict}${takenBack}${priceOf(play)}${outcome.metric === DAYS_TAKEN.metric ? '' : delayOf(play)}${naivePrice}`,
    interval:
      changed.length > 0
        ? `95% interval of best play less the default: ${scale.gapInterval(best.gap)}.`
        : `95% interval of the default: ${scale.interval(usual)}.`,
    size: Math.abs(best.mean - naive.mean) / (scale.inShares ? 1 : outcome.full) || 0,
  };
}

type Words = { readonly [Key in keyof Policy]?: (value: NonNullable<Policy[Key]>) => string };

const PACINGS = {
  ration: 'ration their spells and features',
  hoard: 'hoard spells and features until they are in danger',
  spend_all: 'hold nothing back',
};

const given = (...parts: (string | undefined)[]) => parts.flatMap((part) => part || []);
const doing = (verb: string) => (does: boolean) => (does ? verb : `do not ${verb}`);
const healing = (when: string) => (below: string) =>
  below === '0%' ? `heal nobody ${when} who is still standing` : `heal ${when} below ${below} of hit points`;

const WORDS: Words = {
  pacing: (pacing) => PACINGS[pacing],
  stop_when(when) {
    if (when === 'never') return 'stop only for the night';
    const { hp_below: hp, slots_below: slots } = when;
    return `stop to rest when anyone is below ${either(given(hp && `${hp} of their hit points`, slots && `${slots} of their slots`))}`;
  },
  retreat(when) {
    if (when === 'never') return 'never run';
    const { flee_below: hp, flee_when_down: down, skip_below: skip } = when;
    const flight = either(given(hp && `below ${hp} of their hit points`, down && `with ${down} of the party down`));
    return listed(
      given(
        flight && `flee ${flight}`,
        skip && `turn back from a fight below ${skip}${hp ? '' : ' of their hit points'}`,
      ),
    );
  },
  long_rest_choice([first, second]) {
    const pick = wordsOf(first?.take ?? '');
    if (first?.when_missing === undefined) return `pick ${pick} whenever it is of use`;
    return `pick ${wordsOf(second?.take ?? '')}, or ${pick} when ${first.when_missing} are missing`;
  },
  spend_hit_dice(when) {
    if (when === 'never') return 'spend no hit dice';
    const { when_missing: missing, order } = when;
    if (missing === undefined) return `spend their ${order} hit dice first`;
    return missing === 1
      ? 'spend a hit die on any scratch'
      : `spend hit dice while ${missing} of their hit points are missing`;
  },
  healing_magic: doing('spend slots on healing'),
  heal_in_fights_below: healing('in a fight'),
  heal_between_fights_below: healing('between fights'),
  heal_before_resting: doing('spend on healing what a rest will return'),
  slot_recovery: (when) =>
    when === 'first_rest' ? 'recover slots at the first chance' : `recover slots ${wordsOf(when)}`,
  sleep_in_armor: doing('sleep in armor'),
  keep_watch: doing('keep watch'),
  activity: ([first = '']) => `put "${wordsOf(first)}" first among the evening's work`,
  use_inspiration: doing('use inspiration'),
};

/** What players do who set these keys of their policy, as in "players who never run". */
export function tacticsInWords(policy: Policy): string {
  const wordKey = <Key extends keyof Policy>(key: Key) => {
    const [value, words] = [policy[key], WORDS[key]];
    if (value === undefined) return `leave ${wordsOf(key)} to the default`;
    return words ? (words as (value: unknown) => string)(value) : `set ${wordsOf(key)} to ${JSON.stringify(value)}`;
  };
  return listed((Object.keys(policy) as (keyof Policy)[]).map(wordKey));
}
