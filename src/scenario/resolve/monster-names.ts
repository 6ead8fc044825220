import { sumBy } from 'es-toolkit/math';
import { idOrName } from '../../game/names.ts';
import { builtinDefinition, builtinFile } from '../builtins.ts';
import type { Spot } from '../read/spot.ts';
import { suggest } from '../read/suggest.ts';
import { renamedMonstersSchema } from '../schema/encounter-tables.ts';
import type { Monster } from '../schema/monster.ts';
import type { Compendium } from './compendium.ts';
import { checkConditionsOf } from './conditions.ts';

const MOST_TO_LIST = 6;

/** The ending of a plural, and of its singular. */
const PLURALS = [
  ['s', ''],
  ['es', ''],
  ['ies', 'y'],
  ['ves', 'f'],
  ['men', 'man'],
  ['i', 'us'],
  ['ae', 'a'],
] as const;

/** The monster that a name means, in any case or order of words, and in the singular or plural. */
export function monsterId(name: string, compendium: Compendium): string | undefined {
  const typed = idOrName(name);
  if (compendium.monsters.has(typed)) return typed;
  const meant = monstersByWords(compendium);
  const words = typed.split('-').map(singularsOf);
  const holding = (singulars: string[]) => singulars.map((word) => meant.get(`${words.length} ${word}`) ?? []);
  const [rarest = []] = words.map(holding).sort((a, b) => sizeOf(a) - sizeOf(b));
  const [only, second] = new Set(rarest.flat().filter((id) => hasWords(id, typed)));
  return second === undefined ? only : undefined;
}

const sizeOf = (lists: string[][]) => sumBy(lists, ({ length }) => length);

const indexes = new WeakMap<Compendium, Map<string, string[]>>();

/** The monsters under each word of their names, with the number of words before it, as in `3 dragon`. */
function monstersByWords(compendium: Compendium): Map<string, string[]> {
  const known = indexes.get(compendium);
  if (known) return known;
  const index = new Map<string, string[]>();
  for (const id of compendium.monsters.ids) {
    const words = id.split('-');
    for (const key of words.map((word) => `${words.length} ${word}`)) {
      const ids = index.get(key) ?? [];
      ids.push(id);
      index.set(key, ids);
    }
  }
  indexes.set(compendium, index);
  return index;
}

/** Reports at `spot`, and gives undefined, when the name means no monster. */
export function findMonster(
  name: string,
  compendium: Compendium,
  spot: Spot,
): { id: string; monster: Monster } | undefined {
  const id = monsterId(name, compendium);
  if (id === undefined) return spot.report(`There is no monster "${name}"`, () => hintFor(idOrName(name), compendium));
  const monster = compendium.monsters.find(id, spot);
  const own = compendium.spotOf('monsters', id);
  if (monster && own) checkConditionsOf(monster, compendium, own);
  return monster && { id, monster };
}

function hasWords(id: string, typed: string): boolean {
  const words = id.split('-');
  return typed.split('-').every((word) => singularsOf(word).some((singular) => words.includes(singular)));
}

function singularsOf(word: string): string[] {
  const endings = PLURALS.filter(([plural]) => word.endsWith(plural));
  return [word, ...endings.map(([plural, singular]) => word.slice(0, -plural.length) + singular)];
}

function hintFor(typed: string, { edition, monsters }: Compendium): string {
  const other = edition.name === '2014' ? '2024' : '2014';
  const isTyped = (id: string) => singularsOf(typed).includes(id);
  const pairs = Object.entries(builtinDefinition(renamedMonstersSchema, builtinFile('monsters/renamed')));
  const renamed = pairs.find((pair) => pair.some(isTyped))?.find((id) => monsters.has(id));
  if (renamed) return ` in the ${edition.name} edition. Did you mean "${renamed}"?`;
  if (Object.keys(builtinFile(`monsters/${other}`) ?? {}).some(isTyped)) {
    return ` in the ${edition.name} edition, only in ${other}. Set "edition: ${other}", or define it under "monsters".`;
  }
  const kinds = monsters.ids.filter((id) => hasWords(id, typed));
  if (kinds.length > 1) {
    const more = kinds.length > MOST_TO_LIST ? ` and ${kinds.length - MOST_TO_LIST} more` : '';
    return `. Say which: ${kinds.slice(0, MOST_TO_LIST).join(', ')}${more}.`;
  }
  return `.${suggest(kinds[0] ?? typed, monsters.ids) || ' Define your own under "monsters".'}`;
}
