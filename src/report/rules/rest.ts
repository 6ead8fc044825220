import { sentences } from '../../analysis/findings/wording.ts';
import { capitalize, either, idOf, withArticle, wordsOf } from '../../game/names.ts';
import { describeDuration } from '../../game/time.ts';
import type { MenuOption, Rest } from '../../scenario/schema/rest.ts';
import type { Rules } from '../../scenario/schema/rule-set.ts';
import { cited } from '../english.ts';
import { wordActivity } from './activities.ts';
import { wordBenefits } from './benefits.ts';
import { wordHindrance } from './hindrances.ts';
import { restName } from './names.ts';
import type { Chapter, Provision } from './provision.ts';
import { wordCondition } from './terms.ts';

type Rests = Rules['rests'];

const PLACES = { anywhere: 'can be taken anywhere', safe: 'needs a safe place', town: 'needs a town' };
const STRAINS = { fight: 'a fight', damage: 'damage', spell: 'casting a spell with a slot' };

/** One kind of rest, in the order in which its parts come up at the table. */
export function wordRest(id: string, rest: Rest, rests: Rests): Chapter {
  const { includes, menu } = rest;
  const group = (topic: string, says: string, parts: Provision[]) => (parts.length > 0 ? [{ topic, says, parts }] : []);
  const included = includes && includes.rest !== 'none' ? withArticle(restName(rests, includes.rest)) : '';
  const tempHp = rest.ends_temp_hp ? [{ topic: 'old temporary hit points', says: 'Temporary hit points end.' }] : [];
  const condition = wordCondition(rest.only_if);
  const provisions: Provision[] = [
    {
      topic: 'length and place',
      says: `It takes ${describeDuration(rest.length)} and ${PLACES[rest.place]}.`,
      clause: rest.clause,
    },
    {
      topic: 'running on',
      says: rest.up_to === undefined ? '' : `You may go on with it for up to ${describeDuration(rest.up_to)} in all.`,
    },
    { topic: 'condition', says: condition && `You can take it only if ${condition}.` },
    wordLimit(rest, rests),
    { topic: 'sleep', says: wordSleep(rest) },
    {
      topic: 'included rest',
      says: included && `Before it starts, you get the benefits of ${included}, in no extra time.`,
      clause: includes?.clause,
    },
    ...group(
      'activities',
      'Before it starts, you may do one of these activities:',
      Object.entries(rest.activities).map((entry) => wordActivity(...entry)),
    ),
    wordInterruption(rest, rests),
    wordAtZeroHp(rest),
    ...group('benefits', 'At its end:', [...tempHp, ...wordBenefits(rest.benefits)]),
    ...group(
      'menu',
      'You also pick one of these:',
      Object.entries(menu).map((entry) => wordOption(...entry)),
    ),
    ...Object.entries(rest.hindrances).map((entry) => wordHindrance(...entry, rest)),
  ];
  return { id: idOf(id), title: capitalize(restName(rests, id)), provisions: provisions.filter(({ says }) => says) };
}

const times = (count: number) => ['never', 'once', 'twice'][count] ?? `${count} times`;

function wordLimit({ limit }: Rest, rests: Rests): Provision {
  const { per_day, after_injury, between, clause } = limit === 'none' ? ({} as Exclude<Rest['limit'], 'none'>) : limit;
  const says = sentences(
    per_day !== undefined &&
      (per_day === 0 ? 'You can never take it.' : `You can take it ${times(per_day)} a day, from dawn to dawn.`),
    after_injury && 'You can take it once after each fight or other loss of hit points.',
    between &&
      `You can take it ${between.times > 0 ? 'at most ' : ''}${times(between.times)} between one ${restName(rests, between.rest)} and the next.`,
  );
  return { topic: 'limit', says, clause };
}

function wordSleep({ sleep, watch }: Rest): string {
  if (!sleep) return '';
  if (watch === 'unlimited') return 'You sleep through it, and can stand watch for as long as needed.';
  return `You sleep through it, and can stand watch for up to ${describeDuration(watch)}. An attack in unwatched hours surprises the party.`;
}

function wordInterruption({ interruption }: Rest, rests: Rests): Provision {
  const { tolerates, stopped_by, after_stopping, extra_time, counts_as, clause } = interruption;
  const causes = [...stopped_by.map((strain) => STRAINS[strain]), `${describeDuration(tolerates)} of exertion in all`];
  const extra = extra_time > 0 ? `, plus ${describeDuration(extra_time)} for each stop` : '';
  const lesser = counts_as === undefined || counts_as === 'none' ? '' : withArticle(restName(rests, counts_as));
  const says = sentences(
    tolerates === 0 ? 'Any fight, damage or exertion stops it.' : `It is stopped by ${either(causes)}.`,
    after_stopping === 'resume'
      ? `You may then resume it, and need the time that was left${extra}.`
      : 'You must then start over.',
    lesser && `If you had rested long enough for ${lesser}, you get its benefits.`,
  );
  return { topic: 'interruption', says, clause };
}

function wordAtZeroHp({ at_zero_hp: rule }: Rest): Provision {
  const topic = 'at 0 hit points';
  if (typeof rule === 'string')
    return { topic, says: rule === 'denied' ? 'You need at least 1 hit point to start it.' : '' };
  const waking = rule.wakes_on_their_own ? 'you still wake after 1d4 hours' : 'you do not wake on your own';
  const parts = wordBenefits(rule.gives);
  const says = `If you start it at 0 hit points, ${waking}, and it gives ${parts.length > 0 ? 'only this:' : 'nothing.'}`;
  return { topic, says, clause: rule.clause, parts };
}

export function wordOption(id: string, { title = wordsOf(id), clause, gives, only_if }: MenuOption): Provision {
  const condition = wordCondition(only_if);
  const gains = wordBenefits(gives).map((gain) => cited(gain.says, gain.clause));
  return {
    topic: wordsOf(idOf(id)),
    says: `${capitalize(title)}${condition && `, only if ${condition}`}. ${gains.join(' ') || 'You gain nothing.'}`,
    clause,
  };
}
