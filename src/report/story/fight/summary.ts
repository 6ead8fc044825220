import { sumBy } from 'es-toolkit/math';
import { counted } from '../../../analysis/findings/wording.ts';
import { Pool } from '../../../engine/plan/ledger.ts';
import type { Entry } from '../../../engine/state/journal.ts';
import { capitalize, listed } from '../../../game/names.ts';
import { type Item, item } from '../../text.ts';
import { wordsFor } from '../pools.ts';
import { singular } from '../sentences.ts';

/** What the rounds of a fight came to for one character, without their rolls. */
export function sumUp(who: string, entries: readonly Entry[]): Item[] {
  const own = entries.filter((entry) => 'who' in entry && entry.who === who);
  const death = own.findIndex((entry) => entry.kind === 'life' && entry.now === 'dead');
  const changes = own.slice(0, death < 0 ? undefined : death).filter((entry) => entry.kind === 'change');
  const lives = own.flatMap((entry) => (entry.kind === 'life' ? [entry.now] : []));
  const paidFor = own.flatMap((entry, at) =>
    entry.kind === 'use' && (entry.slot > 0 || own[at + 1]?.kind === 'feature') ? [entry.title] : [],
  );

  const pools = [...new Set(changes.map(({ pool }) => pool))].filter((pool) => pool !== Pool.Features).sort();
  const flows = pools.flatMap((pool) => {
    const inPool = changes.filter((change) => change.pool === pool);
    const { gain, loss, one, many } = wordsFor(inPool[0] ?? { pool });
    const told = (['lost', 'gained'] as const).flatMap((flow) => {
      const total = sumBy(inPool, (change) => change[flow]);
      return total > 0 ? [`${flow === 'lost' ? loss : gain} ${counted(total, one, many)}`] : [];
    });
    return told.map((does, at) => (at === told.length - 1 ? `${does} (now ${inPool.at(-1)?.left})` : does));
  });
  const deeds = [
    ...(paidFor.length > 0 ? [`use ${listed([...new Set(paidFor)])}`] : []),
    ...flows,
    ...levelsSuffered(own),
    ...(death >= 0 ? ['die'] : lives.includes('dying') ? ['drop to 0 hit points'] : []),
  ];
  return deeds.length > 0 ? [item(`${capitalize(who)} ${deeds.map(singular).join('; ')}.`)] : [];
}

/** What is left on each track of the levels that the fight gave. */
function levelsSuffered(entries: readonly Entry[]): string[] {
  const changes = entries.flatMap((entry) => (entry.kind === 'track' ? entry : []));
  return [...new Set(changes.map(({ title }) => title))].flatMap((title) => {
    const own = changes.filter((each) => each.title === title);
    const levels = sumBy(own, ({ change }) => change);
    return levels > 0 ? `suffer ${counted(levels, 'level')} of ${title} (now ${own.at(-1)?.left})` : [];
  });
}
