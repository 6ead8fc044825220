import { counted } from '../../analysis/findings/wording.ts';
import { Pool } from '../../engine/plan/ledger.ts';
import { listed } from '../../game/names.ts';
import { cited, ordinal } from '../english.ts';
import type { Reader } from './reader.ts';
import type { EntryOf } from './scenes.ts';
import { type Deed, deed } from './sentences.ts';

type Change = EntryOf<'change'>;

const POOL_WORDS: Record<Pool, { gain: string; loss: string; one: string; many?: string }> = {
  [Pool.Hp]: { gain: 'regain', loss: 'lose', one: 'hit point' },
  [Pool.TempHp]: { gain: 'gain', loss: 'lose', one: 'temporary hit point' },
  [Pool.HitDice]: { gain: 'regain', loss: 'spend', one: 'hit die', many: 'hit dice' },
  [Pool.SlotLevels]: { gain: 'regain', loss: 'spend', one: 'slot level' },
  [Pool.PactSlots]: { gain: 'regain', loss: 'spend', one: 'pact slot' },
  [Pool.Exhaustion]: { gain: 'shed', loss: 'suffer', one: 'level of exhaustion', many: 'levels of exhaustion' },
  [Pool.Inspiration]: { gain: 'gain', loss: 'spend', one: 'inspiration', many: 'inspiration' },
  [Pool.Features]: { gain: 'regain', loss: 'spend', one: 'feature use' },
};
const NUMBERS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];

export function wordsFor({ pool, title }: Pick<Change, 'pool' | 'title'>) {
  return title ? { ...POOL_WORDS[pool], one: `level of ${title}`, many: `levels of ${title}` } : POOL_WORDS[pool];
}

const verbOf = ({ pool, lost }: Change) => (lost > 0 ? POOL_WORDS[pool].loss : POOL_WORDS[pool].gain);

/** Takes the next change if it fits, with the entries that say which resource or which slots it was. */
function takeChange(reader: Reader, fits: (change: Change) => boolean): [Change, string[]?] | undefined {
  const change = reader.peek('change', reader.peek('feature') ? 1 : 0);
  if (!change || !fits(change)) return undefined;
  const feature = reader.take('feature');
  reader.next();
  const slots = reader.take('slots');
  if (feature)
    return [change, [`${counted(Math.abs(feature.change), 'use')} of ${feature.title} (now ${feature.left})`]];
  return slots ? [change, slotsOf(slots)] : [change];
}

/**
 * If a change to a pool comes next, tells it with those of the same source that follow it. `rolled` is the roll behind
 * it. A loss does not name a source that is obvious.
 */
export function tellChanges(reader: Reader, isObvious: (source: string) => boolean, rolled = ''): Deed[] | undefined {
  const taken = takeChange(reader, () => true);
  if (!taken) return undefined;
  const [first] = taken;
  const { who, source } = first;
  const isAlike = (next: Change) => next.who === who && next.source === source && verbOf(next) === verbOf(first);
  const parts: string[] = [];
  for (let next: typeof taken | undefined = taken; next; next = takeChange(reader, isAlike)) {
    const [change, details] = next;
    const roll = change === first ? rolled : '';
    if (change.gained + change.lost > 0 || roll) parts.push(...(details && !roll ? details : [amountOf(change, roll)]));
  }
  if (parts.length === 0) return [];
  const isHarm = first.lost > 0 && first.pool !== Pool.Inspiration && !source.clause;
  const title = isHarm && isObvious(source.title) ? undefined : source.title.replace(/: pick .*/, '');
  return [deed(who, cited(`${verbOf(first)} ${listed(parts)}`, title, source.clause), rolled ? 'own' : 'shared')];
}

export function amountOf(change: Change, rolled: string): string {
  const { gained, wasted, lost, left } = change;
  const { one, many } = wordsFor(change);
  const notes = [rolled, wasted > 0 ? `${wasted} wasted` : '', `now ${left}`].filter(Boolean);
  return `${counted(gained + lost, one, many)} (${notes.join(', ')})`;
}

function slotsOf({ counts }: EntryOf<'slots'>): string[] {
  return counts.flatMap((count, at) => {
    const slot = `${ordinal(at + 1)}-level slot`;
    return count === 0 ? [] : [`${NUMBERS[count - 1] ?? count} ${slot}${count === 1 ? '' : 's'}`];
  });
}

/** Whether this roll is of a hit die, which is spent in the next entry. */
export function isHitDie({ who, purpose }: EntryOf<'roll'>, next: Change | undefined): next is Change {
  return purpose === 'hit die' && next?.who === who && next.pool === Pool.HitDice && next.lost > 0;
}

/** All the dice that a character spends in a row under one clause. */
export function tellHitDice(first: EntryOf<'roll'>, { who, source }: Change, reader: Reader): Deed {
  const isAnother = (roll: EntryOf<'roll'>) => {
    const next = reader.peek('change', 1);
    return roll.who === who && isHitDie(roll, next) && next.source === source;
  };
  const totals = new Map<string, number[]>();
  const healed = { gained: 0, wasted: 0, left: 0 };
  let spent = 0;
  for (let roll: typeof first | undefined = first; roll; roll = reader.take('roll', isAnother)) {
    totals.set(roll.dice, [...(totals.get(roll.dice) ?? []), roll.total]);
    spent += reader.take('change')?.lost ?? 0;
    const healing = reader.take(
      'change',
      (next) => next.who === who && next.source === source && next.pool === Pool.Hp,
    );
    if (!healing) continue;
    healed.gained += healing.gained;
    healed.wasted += healing.wasted;
    healed.left = healing.left;
  }
  const rolls = [...totals].map(([dice, each]) => `${dice} = ${each.join(', ')}`).join('; ');
  const healing =
    healed.left > 0 ? amountOf({ kind: 'change', who, source, pool: Pool.Hp, lost: 0, ...healed }, '') : 'nothing';
  const title = source.title.replace(/: hit dice$/, '');
  return deed(
    who,
    cited(`spend ${counted(spent, 'hit die', 'hit dice')} (${rolls}) to regain ${healing}`, title, source.clause),
  );
}

export function tellTally(
  { kind, who, title, source, change, left }: EntryOf<'track' | 'points'>,
  reader: Reader,
): Deed {
  // The slots by which points are counted need no telling.
  if (kind === 'points') reader.take('change', (next) => next.who === who && next.pool === Pool.SlotLevels);
  const size = Math.abs(change);
  const does =
    kind === 'track'
      ? `${change > 0 ? 'suffer' : 'shed'} ${counted(size, 'level')} of ${title}`
      : `${change > 0 ? 'regain' : 'spend'} ${counted(size, title)}`;
  return deed(who, cited(`${does} (now ${left})`, source.title.replace(/: pick .*/, ''), source.clause), 'shared');
}
