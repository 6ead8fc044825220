// What is shipped, as each edition has it.
import { wordsOf } from '../../game/names.ts';
import { Spot } from '../../scenario/read/spot.ts';
import { type Compendium, type OWN_DEFINITIONS, openCompendium } from '../../scenario/resolve/compendium.ts';
import { asPlayed } from '../../scenario/resolve/subclass.ts';
import type { EditionName } from '../../scenario/schema/edition.ts';

export type Kind = keyof typeof OWN_DEFINITIONS;

/** The keys that a list reads, of whatever kind of definition has them. */
interface Listable {
  readonly title?: string | undefined;
  readonly edition?: EditionName | undefined;
  readonly in_2024?: object | undefined;
  readonly level?: number | undefined;
  readonly cr?: number | undefined;
  readonly class?: string | undefined;
  readonly features?: Readonly<Record<string, 'none' | Listable>> | undefined;
  readonly spells?: readonly string[] | undefined;
  readonly spellcasting?: unknown;
  readonly left_out?: readonly string[] | undefined;
}

export interface Stocked extends Pick<Listable, 'level' | 'cr' | 'class'> {
  readonly id: string;
  readonly features: readonly string[];
  readonly spells: readonly string[];
  readonly leftOut: readonly string[];
}

/** A stat block's ways of casting, each with its spells under some of these keys. */
interface Casting {
  readonly spells?: readonly string[];
  readonly at_will?: readonly string[] | object;
  readonly per_day?: object;
}

function spellsOf({ spells = [], spellcasting = [] }: Listable): string[] {
  const cast = ([spellcasting].flat() as Casting[]).flatMap((each) => [
    ...(each.spells ?? []),
    ...(Array.isArray(each.at_will) ? each.at_will : Object.keys(each.at_will ?? {})),
    ...Object.keys(each.per_day ?? {}),
  ]);
  return [...new Set([...spells, ...cast])];
}

function stocked(id: string, definition: Listable, compendium: Compendium): Stocked {
  const isIn = (each: Listable | undefined) => (each?.edition ?? compendium.edition.name) === compendium.edition.name;
  const { level, cr, features = {}, left_out: leftOut = [] } = definition;
  const titleOf = (name: string, each: Listable | undefined) =>
    (each && asPlayed(each, compendium).title) ?? wordsOf(name);
  const titles = Object.entries(features).flatMap(([name, each]) =>
    each !== 'none' && isIn(each) ? titleOf(name, each) : [],
  );
  return {
    id,
    level,
    cr,
    class: definition.class,
    features: [...new Set(titles)],
    spells: spellsOf(definition)
      .filter((spell) => isIn(compendium.spells.find(spell, new Spot())))
      .map((spell) => titleOf(spell, compendium.spells.find(spell, new Spot()))),
    leftOut,
  };
}

/** In the order of their names. */
export function stockOf(kind: Kind, edition: EditionName): Stocked[] {
  const compendium = openCompendium(edition, {}, new Spot());
  const section = compendium[kind];
  return section.ids.toSorted().flatMap((id) => {
    const definition = section.find(id, new Spot()) as Listable;
    return (definition.edition ?? edition) === edition
      ? [stocked(id, asPlayed(definition, compendium), compendium)]
      : [];
  });
}
