// A class as one character has it: in one edition, and with a subclass.
import { idOf } from '../../game/names.ts';
import { builtinFile } from '../builtins.ts';
import { namesSubclass } from '../creatures.ts';
import { valueAt } from '../read/plain-data.ts';
import type { Spot } from '../read/spot.ts';
import type { ClassLevels } from '../scenario.ts';
import type { ClassDefinition } from '../schema/class.ts';
import type { Subclass } from '../schema/talents.ts';
import type { Compendium } from './compendium.ts';

export function asPlayed<Definition extends { in_2024?: object | undefined }>(
  definition: Definition,
  { edition }: Compendium,
): Definition {
  return edition.name === '2024' ? { ...definition, ...definition.in_2024 } : definition;
}

/** The subclass of this class, or of the one that it extends, that a name such as `life-domain` stands for. */
export function subclassNamed(name: string, classId: string, compendium: Compendium, spot: Spot): string | undefined {
  const { subclasses, classes } = compendium;
  const parent = [...classes.shippedIds].find((id) => builtinFile(`classes/${id}`) === classes.parentOf(classId));
  const line = [classId, parent];
  // A shipped one is slow to validate, so those of other classes stay unread.
  const mayFit = (id: string) =>
    subclasses.spotOf(id) || line.some((of) => of === builtinFile(`subclasses/${id}`)?.class);
  const fitting = subclasses.ids.filter(mayFit).flatMap((id) => {
    const subclass = subclasses.peek(id) ?? subclasses.find(id, spot);
    const defined = subclasses.spotOf(id);
    if (subclass && defined && !classes.has(subclass.class)) classes.find(subclass.class, defined.at('class'));
    return subclass && line.includes(subclass.class) ? [{ id, names: [id, ...subclass.also_called] }] : [];
  });
  const found =
    fitting.find(({ names }) => names.includes(name)) ??
    fitting.find(({ names }) => names.some((each) => namesSubclass(name, each)));
  return found?.id;
}

/**
 * A subclass that is not defined is played as the class's usual one. A class whose usual one is not defined holds that
 * one's features itself, on top of what it inherits.
 */
export function withSubclass(
  taken: { id: string; level: number; chosen: string | undefined; definition: ClassDefinition },
  compendium: Compendium,
  spot: Spot,
): ClassLevels {
  const { id, level, chosen } = taken;
  const own = asPlayed(taken.definition, compendium);
  const inherited = valueAt(compendium.classes.parentOf(id), ['subclass']);
  const [named, usual, parents] = [chosen, own.subclass, inherited].map((name) =>
    typeof name === 'string' ? subclassNamed(name, id, compendium, spot) : undefined,
  );
  const isHeld = !usual && own.subclass !== undefined && namesSubclass(chosen ?? '', own.subclass);
  const played = (isHeld ? undefined : named) ?? usual ?? parents;
  const subclass = played === undefined ? undefined : compendium.subclasses.find(played, spot);
  const isOwn = played !== undefined && compendium.subclasses.spotOf(played) !== undefined;
  return {
    id,
    level,
    subclass: played,
    unplayed_subclass: named || isHeld ? undefined : chosen,
    definition: subclass && level >= own.subclass_level ? joined(own, asPlayed(subclass, compendium), isOwn) : own,
  };
}

/** Of two features with one name, an author's own subclass has the last word, and otherwise the class. */
function joined(own: ClassDefinition, subclass: Subclass, isOwn: boolean): ClassDefinition {
  const without = (features: Subclass['features'], others: Subclass['features']) => {
    const taken = Object.keys(others).map(idOf);
    return Object.fromEntries(Object.entries(features).filter(([name]) => !taken.includes(idOf(name))));
  };
  const picks = { ...own.picks };
  for (const [kind, { at, from }] of Object.entries(subclass.picks ?? {})) {
    const before = picks[kind] ?? { at: [], from: [] };
    picks[kind] = { at: [...before.at, ...at], from: [...from, ...before.from] };
  }
  return {
    ...own,
    spellcasting: subclass.spellcasting ?? own.spellcasting,
    armor: subclass.armor ?? own.armor,
    shield: subclass.shield ?? own.shield,
    weapon: subclass.weapon ?? own.weapon,
    unarmored_ac: subclass.unarmored_ac ?? own.unarmored_ac,
    picks,
    spells: [...own.spells, ...subclass.spells],
    features: isOwn
      ? { ...without(own.features, subclass.features), ...subclass.features }
      : { ...own.features, ...without(subclass.features, own.features) },
  };
}
