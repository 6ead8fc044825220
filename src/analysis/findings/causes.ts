// Why a gap is there: the clause that was found to make it, the choice of play, or the rests that were lost.
import { sumBy } from 'es-toolkit/math';
import { listed, wordsOf } from '../../game/names.ts';
import type { Undoing } from '../../run/follow-up.ts';
import { type Arm, PARTY } from '../../run/results.ts';
import { pausesIn, withParts } from '../../scenario/contents.ts';
import type { RunFinding } from './claim.ts';
import { type Evidence, isOf, ranked } from './evidence.ts';
import { DAYS_TAKEN_TOPIC } from './expedition/days-taken.ts';
import { whereDaysGo } from './expedition/where-days-go.ts';
import { armName, rulesName } from './phrases.ts';
import { counted, figure } from './wording.ts';

/** The least share of a gap that makes a clause its cause, and of rests that is worth a word when it is lost. */
const LEAST_UNDONE = 0.25;
const LEAST_LOST = 0.1;
/** A clause that closes less of a gap is the largest of several causes, and not the main one. */
const MAINLY = 0.5;
const MOST_CHOICES = 3;

export interface Cause {
  /** Causes of the same name are told in full only once. */
  readonly name: string;
  readonly text: string;
  /** What is said when it has been told already, and what a verdict says. */
  readonly again: string;
  readonly brief: string;
  /** Such as "mainly because of" and the clauses, to end a sentence. */
  readonly because?: string;
}

/** The main one first. */
export function causesOf(evidence: Evidence, { claim, text, topic }: RunFinding): Cause[] {
  const arm = claim && evidence.results.arms[claim.arm];
  if (!arm) return [];
  if (!claim.isGap) return evidence.results.scenario.rules.length > 1 ? [] : lostRests(evidence, arm);
  if (arm.rules === evidence.baseline.rules) return choices(evidence, arm);
  const undoings = evidence.results.followUp?.causes[text] ?? [];
  const found = [...clauses(evidence, arm, undoings), ...lostRests(evidence, arm, evidence.baseline)];
  const days = topic === DAYS_TAKEN_TOPIC && whereDaysGo(evidence, arm);
  if (days) return [{ name: `${arm.label}: days`, text: days, again: '', brief: days }, ...found];
  return found.length > 0 ? found : noOneClause(arm, undoings);
}

const titleOf = ({ title, names }: Undoing) => `“${title}”${names.length > 0 ? ` (${names.join(', ')})` : ''}`;

function shareOf({ mean }: Undoing): string {
  return mean >= 0.95 ? 'all or nearly all' : `about ${10 * Math.round(10 * mean)}%`;
}

function clauses({ baseline }: Evidence, arm: Arm, undoings: Undoing[]): Cause[] {
  const [first, second] = undoings.filter(({ mean, ci_low }) => mean >= LEAST_UNDONE && ci_low > 0);
  if (!first) return [];
  const [name, clause] = [`${arm.label}: ${first.title}`, titleOf(first)];
  if (first.ci_low === 1 && undoings.length === 1) {
    const text = `The cause is ${clause}, the one clause in which ${rulesName(arm.rules)} differs from ${rulesName(baseline.rules)}.`;
    return [{ name, text, again: '', brief: text, because: `because of ${clause}` }];
  }
  const isMain = first.mean >= MAINLY;
  const [main, mainly] = isMain ? ['main', 'mainly'] : ['largest', 'partly'];
  if (second && second.ci_high >= first.mean) {
    const both = `${clause} and ${titleOf(second)}`;
    const [most, next] = [shareOf(first), shareOf(second)];
    const closes =
      most === next ? `either closes ${most} of the gap` : `one closes ${most} of the gap, and the other ${next}`;
    return [
      {
        name: [arm.label, ...[first.title, second.title].sort()].join(': '),
        text: `The ${main} causes under ${rulesName(arm.rules)} are ${both}: played as in ${rulesName(baseline.rules)}, ${closes}.`,
        because: `${mainly} because of ${both}`,
        again: `The same two clauses of ${rulesName(arm.rules)} are behind this.`,
        brief: `The ${main} causes are two clauses of ${rulesName(arm.rules)}, ${both}.`,
      },
    ];
  }
  return [
    {
      name,
      text: `The ${main} cause under ${rulesName(arm.rules)} is ${clause}: play that clause as in ${rulesName(baseline.rules)}, and ${shareOf(first)} of the gap closes.`,
      because: `${mainly} because of ${clause}`,
      again: `Undoing ${first.names.length === 1 ? first.names[0] : `“${first.title}”`} closes ${shareOf(first)} of this gap.`,
      brief: `The ${main} cause is one clause of ${rulesName(arm.rules)}, ${clause}, and undoing it closes ${shareOf(first)} of that gap.`,
    },
  ];
}

/** Said only where the sample was large enough to have shown one. */
function noOneClause(arm: Arm, undoings: Undoing[]): Cause[] {
  if (undoings.length === 0 || undoings.some(({ ci_high }) => ci_high >= MAINLY)) return [];
  const text = `No one clause of ${rulesName(arm.rules)} is the cause: none closes half of the gap when it alone is undone.`;
  return [{ name: `${arm.label}: none`, text, again: '', brief: text }];
}

function choices({ results, baseline }: Evidence, arm: Arm): Cause[] {
  const [own = {}, base = {}] = [arm, baseline].map(
    (each): Record<string, unknown> | undefined =>
      results.scenario.policies.find(({ name }) => name === each.policy)?.policy,
  );
  const keys = Object.keys({ ...own, ...base }).filter((key) => JSON.stringify(own[key]) !== JSON.stringify(base[key]));
  if (keys.length === 0 || keys.length > MOST_CHOICES) return [];
  const text = `The two ways of playing differ only in ${listed(keys.map((key) => `“${wordsOf(key)}”`))}.`;
  return [{ name: keys.join(), text, again: '', brief: '' }];
}

/** An arm's longest rest, with how often one character has it, has it broken, and is denied it for each reason. */
function longestRest({ results }: Evidence, arm: Arm) {
  const rows = results.rests.filter((row) => isOf(arm, row) && row.character === PARTY);
  const title = rows[0]?.rest ?? '';
  const times = (outcome: string, detail?: string) =>
    sumBy(rows, (row) =>
      row.rest === title && row.outcome === outcome && (detail ?? row.detail) === row.detail ? row.mean : 0,
    ) / results.scenario.party.length;
  const reasons = rows
    .filter(({ rest, outcome }) => rest === title && outcome === 'denied')
    .map(({ detail }) => detail);
  return { title, times, reasons };
}

/** On an expedition the party waits for the rests that it wants, so a night without one is no loss. */
function lostRests(evidence: Evidence, arm: Arm, against?: Arm): Cause[] {
  if (evidence.hasExpeditions) return [];
  const { title, times, reasons } = longestRest(evidence, arm);
  const base = against && longestRest(evidence, against);
  const extra = (outcome: string, detail?: string) => times(outcome, detail) - (base?.times(outcome, detail) ?? 0);
  const [taken, denied] = [times('taken'), extra('denied')];
  const lost = base ? Math.min(denied, -extra('taken')) : denied;
  const [reason] = ranked(reasons, (detail) => extra('denied', detail));
  if (reason === undefined || lost <= 0 || lost < LEAST_LOST * (taken + lost)) return [];

  const isBroken = reason === 'not enough time' && 2 * times('interrupted') >= extra('denied', reason);
  const why = isBroken ? `${breaker(evidence)} broke it, with no time left to finish` : reason;
  const gets = `${taken === 0 ? `no ${title}` : counted(Number(taken.toFixed(1)), title)}`;
  const beside =
    against && base ? `, against ${figure(Number(base.times('taken').toFixed(1)))} under ${armName(against)}` : '';
  const because = why.replace(/^(not enough|no new) /, 'there was $1 ').replace(/^at /, 'they were at ');
  const loses = base || taken === 0 ? '' : ` and loses ${figure(Number(lost.toFixed(1)))}`;
  const text = `Under ${armName(arm)} each character gets ${gets}${loses}${beside}, mostly because ${because}.`;
  return [{ name: `${arm.label}: rests`, text, again: '', brief: text }];
}

function breaker({ results }: Evidence): string {
  const all = pausesIn(results.scenario.days).flatMap(({ interruptions }) => interruptions);
  const names = new Set(all.map(({ name }) => name));
  const [name] = names;
  if (names.size === 1 && name !== undefined) return `“${name}”`;
  return all.every(({ events }) => withParts(events).some(({ kind }) => kind === 'fight'))
    ? 'a fight'
    : 'an interruption';
}
