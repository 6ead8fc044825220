// The classes, spells, items and so on that a rule file defines, and how they lie over a scenario's own.
import { idOf, idOrName } from '../../game/names.ts';
import { isPlainMap, type PlainMap } from '../read/plain-data.ts';
import type { Spot } from '../read/spot.ts';
import { suggest } from '../read/suggest.ts';
import { OWN_DEFINITIONS } from '../resolve/compendium.ts';
import { builtOn } from '../resolve/compendium-section.ts';
import { locateIn, type Written } from './locate.ts';
import { isSet, merge } from './merge.ts';

export type Kind = keyof typeof OWN_DEFINITIONS;

export const KINDS_OF_DEFINITION = Object.keys(OWN_DEFINITIONS) as Kind[];

/** One definition, with every place that wrote a part of it, earliest first. */
interface Version {
  readonly name: string;
  readonly data: unknown;
  readonly places: readonly Written[];
  readonly isRuled: boolean;
}

/** A rule file's definitions, and the rest of it. */
export function splitDefinitions(data: PlainMap): [definitions: PlainMap, rules: PlainMap] {
  const part = (defines: boolean) =>
    Object.fromEntries(Object.entries(data).filter(([key]) => Object.hasOwn(OWN_DEFINITIONS, key) === defines));
  return [part(true), part(false)];
}

/** The ids of one kind that some layers of a rule set define. */
export function idsDefinedIn(layers: readonly Written[], kind: Kind): string[] {
  const entries = layers.flatMap(({ data }) => {
    const map = isPlainMap(data) && data[kind];
    return isPlainMap(map) ? Object.entries(map) : [];
  });
  const lastWords = new Map(entries.map(([name, data]) => [idOrName(name), data]));
  return [...lastWords].flatMap(([id, data]) => (isPlainMap(data) && isSet(data.remove) ? [] : id));
}

/**
 * A scenario's definitions with a rule set's laid over them, as if the scenario had written them all. Each then
 * extends only what is shipped. The spot reports in whichever file wrote a path.
 */
export function definitionsUnder(layers: readonly Written[], scenario: Written): { data: PlainMap; spot: Spot } {
  const data = { ...(scenario.data as PlainMap) };
  const all = new Map<unknown, Map<string, Version>>();
  for (const kind of KINDS_OF_DEFINITION.filter((each) => layers.some((layer) => each in Object(layer.data)))) {
    const versions = withParents(historiesOf(kind, scenario, layers));
    all.set(kind, new Map(versions.map((version) => [version.name, version])));
    data[kind] = Object.fromEntries(versions.map((version) => [version.name, version.data]));
  }
  if (all.size === 0) return { data, spot: scenario.spot };
  const spot = scenario.spot.elsewhere((path) => {
    const [kind, name, ...within] = path;
    const version = all.get(kind)?.get(String(name));
    return version ? locateIn(version.places, within) : locateIn([scenario], path);
  });
  return { data, spot };
}

/** By id: the scenario's version if it has one, and then each that the rule files give. */
function historiesOf(kind: Kind, scenario: Written, layers: readonly Written[]): Map<string, Version[]> {
  const histories = new Map<string, Version[]>();
  for (const source of [scenario, ...layers]) {
    const written = (source.data as PlainMap)[kind] ?? {};
    if (!isPlainMap(written))
      source.spot.at(kind).report(`Give each of the ${kind} a name, followed by a colon and its keys.`);
    const seen = new Set<string>();
    for (const [name, data] of isPlainMap(written) ? Object.entries(written) : []) {
      const id = idOrName(name);
      const place = { data, spot: source.spot.at(kind, name) };
      if (seen.has(id)) place.spot.report(`"${name}" is defined twice.`);
      seen.add(id);
      const earlier = histories.get(id) ?? [];
      const first = { name, data, places: [place], isRuled: source !== scenario };
      const isRuled = (other: string) => histories.get(other)?.some((version) => version.isRuled);
      const hint = () => suggest(id, [...histories.keys()].filter(isRuled));
      histories.set(id, first.isRuled ? revised(earlier, first, place.spot, hint) : [first]);
    }
  }
  return histories;
}

/** A variant changes what an earlier rule file defined key by key, as it does any other rule. */
function revised(earlier: Version[], next: Version, spot: Spot, hint: () => string): Version[] {
  if (!isPlainMap(next.data)) return [...earlier, next];
  const { new: isNew, remove, if_present, ...data } = next.data;
  const last = earlier.at(-1);
  const unruled = earlier.filter(({ isRuled }) => !isRuled);
  if (isSet(remove) && !last?.isRuled && !isSet(if_present))
    spot.report(`No rule set that this extends defines "${next.name}", so there is nothing to remove.`, hint);
  if (isSet(remove) || (isSet(if_present) && !last?.isRuled)) return unruled;
  if (isSet(isNew)) return [...unruled, { ...next, data }];
  if (!last?.isRuled || !isPlainMap(last.data) || 'extends' in data) return [...earlier, { ...next, data }];
  const places = [...last.places, ...next.places];
  return [...earlier.slice(0, -1), { ...last, data: merge(last.data, data, spot), places }];
}

/** The last version of each, with whatever it extends written out in it, unless that is shipped. */
function withParents(histories: Map<string, Version[]>): Version[] {
  function whole(id: string, version: Version, within: Version[]): Version {
    if (!isPlainMap(version.data) || version.data.extends === undefined) return version;
    const { extends: named, ...changes } = version.data;
    const parentId = idOf(String(named));
    const history = histories.get(parentId) ?? [];
    const candidate = parentId === id ? history[history.indexOf(version) - 1] : history.at(-1);
    // Within a scenario, `extends` always names a shipped definition.
    if (!candidate || !(candidate.isRuled || version.isRuled)) return version;
    if (within.includes(candidate)) {
      const loop = [...within, version, candidate].map(({ name }) => name).join(' extends ');
      version.places.at(-1)?.spot.at('extends').report(`These extend one another in a loop: ${loop}.`);
      return { ...version, data: changes };
    }
    const parent = whole(parentId, candidate, [...within, version]);
    const data = isPlainMap(parent.data) ? withoutUndone(builtOn(parent.data, changes), parent.data) : changes;
    return { ...version, data, places: [...parent.places, ...version.places] };
  }
  return [...histories].flatMap(([id, versions]) => versions.slice(-1).map((last) => whole(id, last, [])));
}

/** A `none` that has removed a feature of a parent with no parent of its own has nothing left to remove. */
function withoutUndone(data: PlainMap, parent: PlainMap): PlainMap {
  if (!isPlainMap(data.features) || !isPlainMap(parent.features) || parent.extends !== undefined) return data;
  const inherited = new Set(Object.keys(parent.features).map(idOf));
  const kept = Object.entries(data.features).filter(([name, each]) => each !== 'none' || !inherited.has(idOf(name)));
  return { ...data, features: Object.fromEntries(kept) };
}
