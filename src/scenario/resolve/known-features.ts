// All the features and spells that one character has, from wherever they come.
import type { Ability } from '../../game/abilities.ts';
import { idOf, idOrName } from '../../game/names.ts';
import { highestSlotOf } from '../creatures.ts';
import { HIT_DICE_COST } from '../moments.ts';
import type { Spot } from '../read/spot.ts';
import { misspelledAs } from '../read/suggest.ts';
import type { Character, ClassLevels, KnownFeature } from '../scenario.ts';
import type { CharacterEntry } from '../schema/character.ts';
import type { Feature } from '../schema/feature.ts';
import type { Talent } from '../schema/talents.ts';
import type { Compendium } from './compendium.ts';
import { checkConditionNames } from './conditions.ts';
import { resolveFeature, resolveSpell } from './features.ts';
import { resolveSlots } from './spell-slots.ts';
import type { KnownTalent } from './talents.ts';
import { whyNotPlayed } from './unplayed-spells.ts';

type Owner = Omit<KnownFeature, 'id' | 'feature'>;

interface Sources {
  readonly classes: ClassLevels[];
  readonly talents: KnownTalent[];
  readonly traits: Character['traits'];
  readonly level: number;
}

const known = (id: string, owner: Owner, feature: Feature | undefined): KnownFeature[] =>
  feature ? [{ id, ...owner, feature }] : [];

export function resolveFeatures(
  entry: CharacterEntry,
  sources: Sources,
  compendium: Compendium,
  spot: Spot,
): KnownFeature[] {
  const { classes, talents, traits, level } = sources;
  const byLevel = entry.class_features ? classes.toSorted((a, b) => b.level - a.level) : [];
  const caster = byLevel.find(({ definition }) => definition.spellcasting) ?? classes[0];
  const own: Owner = caster ? ownerIn(caster) : { class_level: 1, casting: 'cha' };
  const isUsualSpell = ({ feature }: KnownFeature) =>
    feature.spell_level === 0 || (feature.spell !== undefined && feature.spends === 'slot');
  const fromClasses = byLevel.flatMap((taken) => {
    const features = classFeatures(taken, compendium, spot);
    return entry.prepared
      ? features.filter((each) => !isUsualSpell(each))
      : [...features, ...usualSpells(taken, compendium, spot)];
  });
  const chosen = (entry.class_features ? (['prepared', 'spells'] as const) : []).flatMap((key) =>
    (entry[key] ?? []).flatMap((id, at) => {
      const listing = byLevel.find(({ definition }) => definition.spellcasting && definition.spells.includes(id));
      if (!listing && talents.some(({ definition }) => definition.spells.includes(id))) return [];
      return known(id, listing ? ownerIn(listing) : own, chosenSpell(id, key, compendium, spot.at(key, at)));
    }),
  );
  const fromTraits = traits.flatMap(({ id, feature, title }) => {
    const defined = compendium.spotOf('traits', id)?.at('feature') ?? spot.at('traits');
    return known(id, own, feature && resolveFeature(id, { title, ...feature }, [id], compendium, defined));
  });
  // A species' cantrip is a usual choice, as a class's spells are.
  const isReplaced = ({ id, feature }: KnownFeature) => feature.spell === id && entry.prepared?.includes(id) === false;
  const fromTalents = talents.flatMap((talent) =>
    talentFeatures(talent, { class_level: level, casting: own.casting }, compendium).filter(
      (each) => !(compendium.species.has(talent.id) && isReplaced(each)),
    ),
  );
  const all = [
    ...fromClasses,
    ...chosen,
    ...fromTalents,
    ...fromTraits,
    ...known('its defenses', own, writtenDefenses(entry, compendium, spot)),
  ];
  // Of two features with one name, such as Extra Attack, a character has that of the class with more levels.
  const seen = new Set<string>();
  return all.filter(({ id }) => !seen.has(id) && seen.add(id));
}

function castingOf({ definition }: ClassLevels): Ability {
  return definition.casting_ability ?? definition.spellcasting?.ability ?? definition.abilities[0] ?? 'cha';
}

const ownerIn = (taken: ClassLevels): Owner => ({
  class: taken.id,
  class_level: taken.level,
  casting: castingOf(taken),
});

function featuresAmong(
  features: Talent['features'],
  owner: Owner,
  siblings: string[],
  compendium: Compendium,
  spotOf: (name: string) => Spot,
): KnownFeature[] {
  return Object.entries(features).flatMap(([name, written]) => {
    const id = idOrName(name);
    const feature = written === 'none' ? undefined : resolveFeature(id, written, siblings, compendium, spotOf(name));
    return (feature?.from_level ?? 1) <= owner.class_level ? known(id, owner, feature) : [];
  });
}

function classFeatures(taken: ClassLevels, compendium: Compendium, spot: Spot): KnownFeature[] {
  const { id, subclass = '', definition } = taken;
  // A class may name a feature of a subclass that it has yet to reach.
  const later = compendium.subclasses.peek(subclass)?.features ?? {};
  const names = Object.keys({ ...definition.features, ...later }).map(idOf);
  const spotOf = (name: string) =>
    ((Object.hasOwn(later, name) && compendium.spotOf('subclasses', subclass)) || compendium.spotOf('classes', id))?.at(
      'features',
      name,
    ) ?? spot;
  return featuresAmong(definition.features, ownerIn(taken), names, compendium, spotOf);
}

function usualSpells(taken: ClassLevels, compendium: Compendium, spot: Spot): KnownFeature[] {
  const highest = highestSlotOf(resolveSlots([taken], compendium.edition));
  const spotOf = (id: string) => {
    const places = [
      [compendium.classes, taken.id],
      [compendium.subclasses, taken.subclass ?? ''],
    ] as const;
    const lists = places.flatMap(([section, name]) => {
      const at = section.peek(name)?.spells.indexOf(id) ?? -1;
      return at < 0 ? [] : (section.spotOf(name)?.at('spells', at) ?? []);
    });
    return lists[0] ?? spot;
  };
  return taken.definition.spells.flatMap((id) => {
    const feature = resolveSpell(id, compendium, spotOf(id));
    return (feature?.spell_level ?? 0) <= highest ? known(id, ownerIn(taken), feature) : [];
  });
}

/** A sheet's list holds many spells that are not played, and those get a note. Only a slip of the finger is refused. */
function chosenSpell(id: string, key: 'prepared' | 'spells', compendium: Compendium, spot: Spot): Feature | undefined {
  const { spells } = compendium;
  if (whyNotPlayed(id, compendium)) return undefined;
  if (key === 'prepared' && !spells.has(id) && !misspelledAs(id, spells.ids)) return undefined;
  const feature = resolveSpell(id, compendium, spot);
  const only = !feature && key === 'spells' ? spells.peek(id)?.edition : undefined;
  if (only) spot.report(`The spell "${id}" is only in the ${only} edition.`);
  return feature;
}

function talentFeatures({ id, definition, defined, named }: KnownTalent, usual: Owner, compendium: Compendium) {
  const { features, spells, casting_ability: casting = usual.casting } = definition;
  const owner = { ...usual, casting };
  // A feat may draw on a class that its holder lacks, and then does nothing.
  const mentioned = Object.values(features).flatMap((feature) =>
    feature === 'none' ? [] : [feature.spends, feature.during, feature.regain?.what].flatMap((name) => name ?? []),
  );
  const drawnOn = mentioned.filter((name) => name !== HIT_DICE_COST && !compendium.items.has(name));
  const spotOf = (name: string) =>
    (name === id && definition.feature ? defined?.at('feature') : defined?.at('features', name)) ?? named;
  return [
    ...featuresAmong(features, owner, [...Object.keys(features).map(idOf), ...drawnOn], compendium, spotOf),
    ...spells.flatMap((spell, at) =>
      known(spell, owner, resolveSpell(spell, compendium, defined?.at('spells', at) ?? named)),
    ),
  ];
}

function writtenDefenses(entry: CharacterEntry, compendium: Compendium, spot: Spot): Feature | undefined {
  const { resistances: resists, immunities, condition_immunities } = entry;
  checkConditionNames(condition_immunities, compendium, spot.at('condition_immunities'));
  return (resists ?? immunities ?? condition_immunities) && { always: { resists, immunities, condition_immunities } };
}
