import { ranked } from '../../../analysis/findings/evidence.ts';
import type { Finding } from '../../../analysis/findings/finding.ts';
import { counted, sentences } from '../../../analysis/findings/wording.ts';
import { isOutcome } from '../../../analysis/outcome.ts';
import type { Figure } from '../../../analysis/reading.ts';
import { capitalize, either, listed, wordsOf } from '../../../game/names.ts';
import { tacticsInWords } from '../../optimize/report/prose.ts';
import type { Prose } from '../../report/study-document.ts';
import { sharedScaleOf, targetsInWords } from '../../report/targets.ts';
import { trialsText } from '../../report/wording.ts';
import { CHANGES, type Design, type Proposal } from '../design.ts';
import type { Change } from '../drafts.ts';
import type { Exploit } from '../exploits.ts';
import type { Score } from '../finalists.ts';
import { areApart, brokenBy, type Goal, holdsAt, isAimedAt, missOf, RERUN, targetsOf } from '../goals.ts';
import type { Showing } from '../playtest.ts';
import { amendmentsInWords, amendmentsOf } from './amendments.ts';

/** A side effect is told from this share of a figure's scale up. */
const FELT = 0.03;
const MOST_CONFLICTS = 3;

const withVerdict = ({ goals }: Design, { verdicts }: Score, verdict: Score['verdict']) =>
  goals.filter((_, at) => verdicts[at] === verdict);

export function designProse(design: Design): Prose {
  const { scenario, base, goals, now } = design;
  const shown = shownIn(design);
  const hasChange = goals.some(({ measure }) => measure.isChange);
  return {
    kind: 'House rules',
    subtitle: `Changing ${base.name} to keep ${wishes(goals)}${hasChange && scenario.rules.length > 1 ? `, with ${scenario.rules[0]?.name} as the baseline` : ''}`,
    verdict: designVerdict(design),
    findings: designFindings(design),
    method: [
      'The search tries each clause at its extremes and the most useful in between, and then joins the changes that look most useful, one more at a time. Every rule plays a few trials on the same luck, and only the promising play more. It does not try every mix, so it can miss a rule that would do. A rule must leave some way to regain whatever rests now return.',
      `The best are then scored on ${trialsText([now, ...shown.map(({ score }) => score)].map(({ trials }) => trials))} that the search never saw. A target counts as met only with room to spare: enough that 99 in 100 runs of ${counted(RERUN.trials, 'trial')} on other seeds would meet it too.`,
      'To find exploits, the players try other ways to pace themselves, stop, retreat, heal, pick and sleep, and on written days a rest after every fight. A tactic pays if it surely improves a chief figure, and gains more than it costs in the others, where a death counts double. Real players will think of more.',
    ],
  };
}

/** Why a rule will not do, as the end of a sentence about it. */
function shortfallOf(design: Design, score: Score): string {
  const missed = withVerdict(design, score, 'misses');
  if (missed.length === 0)
    return `is too close to call, since ${standing(design, withVerdict(design, score, 'narrow'), score)}`;
  const [count, all] = [missed, design.goals].map((goals) => targetsOf(goals).length);
  const which =
    all === 1
      ? 'the target'
      : count === all
        ? `${all === 2 ? 'both' : `all ${all}`} targets`
        : `${count} of the ${all} targets`;
  return `misses ${which}: ${standing(design, missed, score)}`;
}

function designVerdict(design: Design): string {
  const { base, now, proposals, nearest, tried, mostChanges, goals } = design;
  const [best] = proposals;
  if (best?.changes.length === 0) {
    return sentences(
      `Change nothing: ${base.name} already meets every target.`,
      `Under it ${standing(design, goals, now)}.`,
    );
  }
  const asItStands = `As it stands, ${base.name} ${shortfallOf(design, now)}.`;
  if (best) {
    const others = proposals.length > 1 ? `, the ${proposals.length === 2 ? 'better of two' : 'best of three'}` : '';
    return sentences(
      asItStands,
      `To meet every target, change ${clausesIn(best)}, as in proposal 1${others}.`,
      best.elsewhere.length > 0 && `It holds at ${tablesHeldBy(design, best)}.`,
    );
  }
  const found = `None of the ${counted(tried.length - 1, 'rule')} tried, of up to ${counted(mostChanges, 'change')}, surely meets every target.`;
  if (!nearest || nearest.changes.length === 0) return sentences(found, asItStands, 'No change came nearer.');
  return sentences(found, `The nearest changes ${clausesIn(nearest)}.`, `It ${shortfallOf(design, nearest.score)}.`);
}

function tablesHeldBy({ goals }: Design, { elsewhere }: Proposal): string {
  const held = elsewhere.filter((showing) => holdsAt(goals, showing)).length;
  const count = held === elsewhere.length ? 'all' : `${held || 'none'} of the`;
  return `${count} ${counted(elsewhere.length, 'other plausible table')}`;
}

function designFindings(design: Design): Finding[] {
  const { proposals, nearest, compromises } = design;
  const tested = nearest ? [nearest] : proposals;
  const rules = tested.map((proposal) => ruleFinding(design, proposal));
  const exploits = tested.map((proposal) => exploitFinding(design, proposal));
  if (!nearest) return rules.flatMap((finding, at) => [finding, exploits[at] as Finding]);
  const giving = compromises.map((each) => ({
    topic: `${labelOf(each)}: one target given up`,
    text: sentences(
      `Give up ${wishes(goalsOfTarget(design, each.without))}, and ${each.changes.length > 0 ? `${each.name}.yaml` : `${design.base.name} as it stands`} meets the rest.`,
      ...amendmentsInWords(amendmentsOf(design.base, each.rules)),
      `Then ${standing(design, goalsOfTarget(design, each.without), each.score)}.`,
    ),
    size: 1,
  }));
  return [conflictFinding(design, nearest), ...rules, ...giving, ...exploits];
}

export function ruleFinding(design: Design, proposal: Proposal): Finding {
  const { base, goals, now } = design;
  const { changes, rules, score, elsewhere } = proposal;
  const lost = score.missedRests.filter((rest) => !now.missedRests.includes(rest));
  const broken = elsewhere.filter((showing) => brokenBy(goals, showing).length > 0);
  const failing =
    broken.length > 0
      ? `, and surely misses a target ${either(broken.map(({ table }) => `if ${table.condition}`))}`
      : '';
  const side = movesBetween(design, now, score, sideEffectsOf(design, score));
  return {
    topic: changes.length > 0 ? capitalize(clausesIn(proposal)) : `${base.name} as it stands`,
    text: sentences(
      changes.length > 0 && `${proposal === design.nearest ? 'The nearest rule' : labelOf(proposal)} reads as follows.`,
      ...amendmentsInWords(amendmentsOf(base, rules)),
      `${changes.length > 0 ? 'With that,' : `Under ${base.name}`} ${standing(design, goals, score)}.`,
      side && `It also takes ${side}.`,
      ...lost.map((rest) => `In this scenario ${rest}.`),
      elsewhere.length > 0 && score.verdict !== 'misses' && `It holds at ${tablesHeldBy(design, proposal)}${failing}.`,
    ),
    size: 1,
  };
}

/** The places of the chief figures that no target speaks of, and that a rule surely moves. */
function sideEffectsOf({ watched, goals, now }: Design, score: Score): number[] {
  return watched.flatMap(({ measure, scale }, at) => {
    if (isAimedAt(goals, measure)) return [];
    const [was, is] = [figureAt(now, at), figureAt(score, at)];
    return areApart(is, was) && Math.abs(is.mean - was.mean) >= FELT * (scale.inShares ? 1 : was.mean) ? at : [];
  });
}

function movesBetween(design: Design, from: Showing, to: Showing, places: readonly number[]): string {
  return listed(
    places.map(
      (at) => `${design.watched[at]?.scale.noun} from ${amountAt(design, from, at)} to ${amountAt(design, to, at)}`,
    ),
  );
}

function exploitFinding(design: Design, proposal: Proposal): Finding {
  const { goals, base } = design;
  const { exploits, score, changes } = proposal;
  const name =
    changes.length > 0
      ? proposal === design.nearest
        ? 'the nearest rule'
        : labelOf(proposal).toLowerCase()
      : base.name;
  const paying = exploits.filter(({ gains }) => gains.length > 0);
  const tell = (exploit: Exploit, at: number) => {
    const already = brokenBy(goals, score);
    const broken = brokenBy(goals, exploit.showing).filter((goal) => !already.includes(goal));
    const untold = broken.filter(
      (goal) => !exploit.gains.some((at) => isOutcome(goal.measure)(design.watched[at]?.measure as Goal['measure'])),
    );
    const price =
      broken.length === 0
        ? score.verdict !== 'misses' && holdsAt(goals, exploit.showing) && 'Every target still holds.'
        : untold.length > 0
          ? `That breaks ${targetsOf(broken).length > 1 ? 'targets' : 'a target'}: ${standing(design, broken, exploit.showing)}.`
          : `That breaks ${targetsOf(broken).length > 1 ? 'those targets' : 'the target'} for ${listed(broken.map(({ scale }) => scale.noun))}.`;
    const opening = at === 0 ? `Under ${name}, players who` : 'Those who';
    return sentences(
      `${opening} ${exploitInWords(exploit)} move ${movesBetween(design, score, exploit.showing, exploit.gains)}.`,
      price,
    );
  };
  const resting = exploits.find(({ extraRest }) => extraRest);
  const safe = `No way to exploit ${name} was found: no change of tactics${resting ? `, and no ${resting.extraRest} after every fight,` : ''} gained the players much.`;
  return {
    topic: `How players would exploit ${name}`,
    text: paying.length > 0 ? paying.map(tell).join(' ') : safe,
    size: 1,
  };
}

function conflictFinding(design: Design, nearest: Proposal): Finding {
  const { conflicts, clauses, mostChanges } = design;
  const told = conflicts.slice(0, MOST_CONFLICTS).map((texts) => {
    const goals = texts.flatMap((text) => goalsOfTarget(design, text));
    if (texts.length === 1) return `One target is out of reach by itself: no rule tried kept ${wishes(goals)}.`;
    return `These targets conflict: ${wishes(goals)}. Some rules met ${texts.length === 2 ? 'each' : 'any two'}, and none met ${texts.length === 2 ? 'both' : 'them all'}.`;
  });
  const isClose = conflicts.length === 0 || nearest.score.verdict === 'narrow';
  const ways = [
    isClose && 'play more trials',
    'loosen a target',
    clauses.pinned.length > 0 && 'pin fewer clauses',
    mostChanges < CHANGES.most && `allow more than ${counted(mostChanges, 'change')}`,
  ].filter((way) => way !== false);
  return {
    topic: 'Which targets conflict',
    text: sentences(
      ...(isClose ? ['The targets may not conflict, but they leave too little room to be sure of any rule.'] : told),
      `To go further, ${either(ways)}.`,
    ),
    size: 1,
  };
}

/** The rules that a report sets beside the one that stands. */
export function shownIn({ proposals, nearest, compromises }: Design): Proposal[] {
  return [...proposals, ...(nearest ? [nearest] : []), ...compromises];
}

export const labelOf = ({ name }: Proposal) => capitalize(wordsOf(name));

/** What comes from one rest is named together, as in "hit points and hit dice from the long rest". */
export function clausesIn({ changes }: Pick<Proposal, 'changes'>): string {
  const parts = changes.map(({ clause: { title } }) => /^(.*)( from .*)$/.exec(title)?.slice(1) ?? [title]);
  const sources = [...new Set(parts.map(([what, from]) => from ?? what))];
  return listed(
    sources.map((source) => {
      const own = parts.filter(([what, from]) => (from ?? what) === source);
      return listed(own.map(([what = '']) => what)) + (own[0]?.[1] ?? '');
    }),
  );
}

export const figureAt = ({ figures }: Pick<Showing, 'figures'>, at: number) => figures[at] as Figure;

/** Some goals in the words of their targets, as in "the chance of a death under 3%". */
export function wishes(goals: readonly Goal[]): string {
  return targetsInWords(goals.map(({ target, measure }) => ({ ...target, metric: measure })));
}

export const goalsOfTarget = ({ goals }: Design, text: string) => goals.filter(({ target }) => target.text === text);

/** Some goals, from the one that a rule is furthest from. */
export function hardestFirst(design: Design, goals: readonly Goal[], showing: Showing): Goal[] {
  return ranked(goals, (goal) => missOf(goal, figureAt(showing, design.goals.indexOf(goal)), 0));
}

export function hardestOf(design: Design, goals: readonly Goal[], showing: Showing): Goal {
  return hardestFirst(design, goals, showing)[0] as Goal;
}

/** What a change writes, in one short line. */
export const asWritten = ({ written }: Change) => JSON.stringify(written).replaceAll('"', '');

export function amountAt({ watched }: Design, showing: Showing, at: number, digits = 0): string {
  return watched[at]?.scale.amount(figureAt(showing, at).mean, digits) ?? '';
}

/** Such as "the chance of a death is 2%". A target's goals for several characters are told by their two ends. */
function standing(design: Design, goals: readonly Goal[], showing: Showing): string {
  const phrases = targetsOf(goals).map((text) => {
    const own = goals.filter(({ target }) => target.text === text);
    const places = own
      .map((goal) => design.goals.indexOf(goal))
      .sort((a, b) => figureAt(showing, a).mean - figureAt(showing, b).mean);
    const [low, high] = [places[0], places.at(-1)].map((at = 0) => amountAt(design, showing, at));
    const [{ scale, target, measure }] = own as [Goal];
    if (own.length === 1) return `${scale.noun} is ${low}`;
    return `${sharedScaleOf(target, measure).noun} ${low === high ? `is ${low}` : `runs from ${low} to ${high}`}`;
  });
  return listed(phrases);
}

/** What the players do, as in "players who never run". */
export function exploitInWords({ policy, extraRest }: Exploit): string {
  return policy ? tacticsInWords(policy) : `take a ${extraRest} after every fight or other harm`;
}
