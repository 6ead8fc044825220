import type { Arm } from '../../../run/results.ts';
import { eventsIn } from '../../../scenario/contents.ts';
import { countExpeditions, isLoneExpedition } from '../../timing.ts';
import { type Evidence, isOf, ranked } from '../evidence.ts';
import { armName } from '../phrases.ts';
import { roughly } from '../wording.ts';

/** An expedition is named as the hardest only when it is finished so much less often than the easiest. */
const STANDS_OUT_BY = 0.1;

function hasOtherFights({ results }: Evidence): boolean {
  const written = results.scenario.days.filter(({ kind }) => kind !== 'expedition');
  return eventsIn(written).some(({ kind }) => kind === 'fight');
}

/** What `adventure_finished` asks of the party. */
export function finishes(evidence: Evidence): string {
  const inTime = isLoneExpedition(evidence) ? 'finishes in time' : 'meets every deadline';
  return hasOtherFights(evidence) ? `${inTime} and wins every fight on the way` : inTime;
}

/** Tells a party that was too slow from one that was killed, under the arm or the baseline, whichever fares worse. */
export function whyUnfinished(evidence: Evidence, named: Arm): string {
  const finished = (each: Arm) => evidence.ending(each, 'adventure_finished')?.mean ?? 0;
  const { baseline } = evidence;
  const arm = finished(baseline) < finished(named) ? baseline : named;
  const { trials } = evidence.results;
  const countOf = (id: string) => Math.round(trials * (evidence.ending(arm, id)?.mean ?? 0));
  const lost = countOf('party_lost');
  const late = trials - countOf('adventure_finished') - lost;
  const misses = `misses ${isLoneExpedition(evidence) ? 'the' : 'a'} deadline${hasOtherFights(evidence) ? ' or gives up a fight on the way' : ''}`;
  const causes = [
    ...(lost > 0 ? [`is wiped out in ${roughly(lost / trials)}`] : []),
    ...(late > 0 ? [`${lost > 0 ? 'survives but ' : ''}${misses} in ${roughly(late / trials)}`] : []),
  ];
  return causes.length > 0 ? `Under ${armName(arm)} it ${causes.join(', and ')}.${hardest(evidence, arm)}` : '';
}

function hardest(evidence: Evidence, arm: Arm): string {
  const rows = evidence.results.expeditions.filter((row) => isOf(arm, row));
  const [worst, ...others] = ranked(rows, ({ finished }) => -finished);
  const best = others.at(-1);
  if (!worst || !best || !countExpeditions(evidence) || best.finished - worst.finished < STANDS_OUT_BY) return '';
  const name = /^\d+$/.test(worst.expedition) ? `Expedition ${worst.expedition}` : `“${worst.expedition}”`;
  return ` ${name} is finished least often, in ${roughly(worst.finished)}.`;
}
