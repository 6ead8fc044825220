import { sumBy } from 'es-toolkit/math';
import { listed } from '../../game/names.ts';
import type { HeroState, Replay } from '../../run/replay.ts';
import type { Block } from '../document/document.ts';
import { daysOf } from './length.ts';

const MOST_DAYS = 14;

const POOLS = [
  ['hp', 'Hit points'],
  ['hit_dice', 'Hit dice'],
  ['slot_levels', 'Slot levels'],
  ['pact_slots', 'Pact slots'],
] as const;

/** One trial at a glance: who fell on each day, and the party's pools from its dawn to its dusk. */
export function dayTableOf(played: Replay): Block {
  const { checkpoints } = played;
  const total = (at: number, pool: (typeof POOLS)[number][0]) => sumBy(checkpoints[at] ?? [], (hero) => hero[pool]);
  const pools = POOLS.filter(([pool]) => checkpoints.some((_, at) => total(at, pool) > 0));
  const days = daysOf(played);
  const stride = Math.ceil(days / MOST_DAYS);
  const rows = Array.from({ length: days }, (_, day) => [
    String(day + 1),
    fatesOf(checkpoints[2 * day] ?? [], checkpoints[2 * day + 2] ?? []),
    ...pools.map(([pool]) => `${total(2 * day, pool)} → ${total(2 * day + 1, pool)}`),
  ]);
  const lastDay =
    days - checkpoints.filter((party, at) => at % 2 === 0 && at < 2 * days && party.every(({ dead }) => dead)).length;
  return {
    kind: 'table',
    head: ['Day', 'Who falls', ...pools.map(([, title]) => title)],
    rows: rows.slice(0, lastDay).filter(([, fates], day) => fates !== '' || day % stride === 0),
    textColumns: 2,
    caption: 'The whole party’s pools, from dawn to dusk.',
  };
}

function fatesOf(before: HeroState[], after: HeroState[]): string {
  const newly = (field: 'dead' | 'ever_died' | 'ever_down') =>
    after.filter((hero, at) => hero[field] && !before[at]?.[field]);
  const told = (heroes: HeroState[], one: string, many: string) =>
    heroes.length > 0 ? [`${listed(heroes.map(({ name }) => name))} ${heroes.length > 1 ? many : one}`] : [];
  const died = after.filter((hero) => newly('dead').includes(hero) || newly('ever_died').includes(hero));
  const dropped = newly('ever_down').filter((hero) => !died.includes(hero));
  const back = after.filter((hero, at) => !hero.dead && (before[at]?.dead || died.includes(hero)));
  return [
    ...told(dropped, 'first drops', 'first drop'),
    ...told(died, 'dies', 'die'),
    ...told(back, 'is raised or replaced', 'are raised or replaced'),
  ].join('; ');
}
