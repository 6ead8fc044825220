import { sumBy } from 'es-toolkit/math';
import { capitalize, listed } from '../../game/names.ts';
import type { HeroState, Replay } from '../../run/replay.ts';
import { heading, type Item, item, outline, paragraph, type TextBlock } from '../text.ts';
import { POOL_TITLES, poolsIn } from './party-table.ts';
import { tellScene } from './scene.ts';
import { type HalfDay, halfDaysOf, type Scene } from './scenes.ts';
import type { StoryOptions } from './story.ts';

const MOST_LINES = 6;

/** Where the same trial first goes differently under each arm and under the first, and how each party then fares. */
export function partingOf(replays: readonly Replay[], options: StoryOptions = {}): TextBlock[] {
  const [baseline, ...others] = replays;
  if (!baseline || others.length === 0) return [];
  const partings = others.flatMap((other) => tellParting(baseline, other, options));
  return [heading(2, 'Where they part'), ...partings, ...dawnTables(replays)];
}

function tellParting(baseline: Replay, other: Replay, { brief = false }: StoryOptions): TextBlock[] {
  const pair = [baseline, other];
  const names = listed(pair.map(({ arm }) => arm.label));
  const parting = firstParting(halfDaysOf(baseline.journal), halfDaysOf(other.journal));
  if (!parting) return [paragraph(`Under ${names}, the party gains and loses just the same from first to last.`)];
  const tellings = pair.map(({ checkpoints: [party = []] }, side) => {
    const scene = parting.scenes[side];
    const items = scene ? tellScene(scene, { party: party.map(({ name }) => name), brief }) : [];
    return scene?.event ? items.flatMap((each) => each.items) : items;
  });
  const told = pair.map(({ arm }, side) => {
    const own = openingOf(without(tellings[side] ?? [], tellings[1 - side] ?? []));
    return item(`Under ${arm.label}${own.length > 0 ? '' : ': nothing of the kind.'}`, own);
  });
  return [paragraph(`Under ${names}, play first differs on day ${parting.day}, ${parting.moment}.`), ...outline(told)];
}

/** What one telling says and the other does not. */
function without(ours: readonly Item[], theirs: readonly Item[]): Item[] {
  return ours.flatMap((own) => {
    const same = theirs.find(({ text }) => text === own.text);
    const inner = same ? without(own.items, same.items) : own.items;
    return same && inner.length === 0 ? [] : [item(own.text, inner)];
  });
}

/** Once a fight has gone another way, all of it differs, so only the start is of interest. */
function openingOf(items: readonly Item[]): Item[] {
  const firstGroup = items.findIndex((each) => each.items.length > 0);
  const kept = items.slice(0, firstGroup < 0 ? MOST_LINES : Math.min(MOST_LINES, firstGroup + 1));
  const opening = kept.map((each) => item(each.text, openingOf(each.items)));
  return kept.length < items.length && firstGroup < 0 ? [...opening, item('And so on.')] : opening;
}

/** Every arm has the same events in the same order, so their scenes pair up until one stops where the other goes on. */
function firstParting(ours: readonly HalfDay[], theirs: readonly HalfDay[]) {
  const told = (half: HalfDay | undefined) => half?.scenes.filter(({ event }) => event?.scene !== 'unseen') ?? [];
  for (const [half, { day }] of ours.entries()) {
    const [scenes, others] = [told(ours[half]), told(theirs[half])];
    for (let at = 0; at < Math.max(scenes.length, others.length); at++) {
      if (outcomeOf(scenes[at]) === outcomeOf(others[at])) continue;
      // A turn of an expedition is a whole sentence, and no name to find the place by.
      const [before, title] = [at - 1, at].map((each) => scenes[each]?.event?.title.replace(/\.$/, ''));
      const isNamed = scenes[at - 1]?.event?.scene !== 'journey';
      const moment = title ? `at "${title}"${before && isNamed ? `, after "${before}"` : ''}` : 'at its end';
      return { day, moment, scenes: [scenes[at], others[at]] };
    }
  }
  return undefined;
}

/** What a scene comes to for each character. Rests of other names or lengths that give the same are no parting. */
function outcomeOf(scene: Scene | undefined): string {
  const sums = new Map<string, number>();
  const add = (key: unknown[], amount: number) => sums.set(key.join('\n'), (sums.get(key.join('\n')) ?? 0) + amount);
  for (const entry of scene?.entries ?? []) {
    if (entry.kind === 'change') add([entry.who, entry.pool], entry.gained - entry.lost);
    else if (entry.kind === 'track') add([entry.who, entry.title], entry.change);
    else if (['life', 'item', 'gear', 'affliction'].includes(entry.kind)) add(Object.values(entry), 1);
  }
  return JSON.stringify([...sums].filter(([, sum]) => sum !== 0).sort());
}

function dawnTables(replays: readonly Replay[]): TextBlock[] {
  const dawns = replays.map(({ checkpoints }) => checkpoints.filter((_, at) => at % 2 === 0));
  const tracks = new Set(dawns.flat(2).flatMap((hero) => Object.keys(hero.tracks ?? {})));
  const figures = [
    ...poolsIn(dawns.flat(2)).map((pool) => [`${POOL_TITLES[pool]} at dawn`, (hero: HeroState) => hero[pool]] as const),
    ...[...tracks].map((title) => [`${title} at dawn`, (hero: HeroState) => hero.tracks?.[title] ?? 0] as const),
    ['dead at dawn', (hero: HeroState) => Number(hero.dead)] as const,
  ];
  return figures.flatMap(([title, read]): TextBlock[] => {
    const columns = dawns.map((parties) => parties.map((party) => sumBy(party, read)));
    const [first = []] = columns;
    if (columns.every((column) => column.join() === first.join())) return [];
    const rows = Array.from({ length: Math.max(...columns.map(({ length }) => length)) }, (_, at) => [
      `Day ${at + 1}`,
      ...columns.map((column) => String(column[at] ?? '')),
    ]);
    return [{ kind: 'table', head: [capitalize(title), ...replays.map(({ arm }) => arm.label)], rows }];
  });
}
