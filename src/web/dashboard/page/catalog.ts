import { trackIdsOf } from '../../../game/tracks.ts';
import { loadRuleSet } from '../../../scenario/load.ts';
import type { PlainMap } from '../../../scenario/read/plain-data.ts';
import type { SourceFile } from '../../../scenario/read/source-file.ts';
import { Spot } from '../../../scenario/read/spot.ts';
import { readYaml } from '../../../scenario/read/yaml-file.ts';
import { openCompendium } from '../../../scenario/resolve/compendium.ts';
import { builtinRuleSetNames, isVariant } from '../../../scenario/rules/layers.ts';
import { CRAFTS } from '../../../scenario/schema/tool.ts';
import { STUDIES, type StudyName } from '../../../studies/studies.ts';
import type { StudyForm } from '../../../studies/study.ts';

export type StudyForms = Record<StudyName, StudyForm>;

/** What the forms offer. It is made by the build, so that the page's own thread never loads the shipped data. */
export function catalogOf(examples: SourceFile[]) {
  const spot = new Spot();
  const [older, newer] = [openCompendium('2014', {}, spot), openCompendium('2024', {}, spot)];
  const shipped = builtinRuleSetNames().map((name) => loadRuleSet(name));
  const ruleSets = shipped.map((rules) => ({
    name: rules.name,
    title: rules.title,
    about: rules.about ?? '',
    isVariant: isVariant(rules),
  }));
  const features = older.classes.ids.flatMap((id) => Object.entries(older.classes.find(id, spot)?.features ?? {}));
  const distinct = (names: string[]) => [...new Set(names)].sort();
  return {
    ruleSets: ruleSets.toSorted((a, b) => Number(a.isVariant) - Number(b.isVariant)),
    usualRules: 'srd-2014',
    classes: older.classes.ids,
    /** The class of each. */
    subclasses: Object.fromEntries(older.subclasses.ids.map((id) => [id, older.subclasses.find(id, spot)?.class])),
    species: older.species.ids,
    feats: older.feats.ids,
    spells: older.spells.ids,
    conditions: older.conditions.ids,
    resources: distinct(
      features.filter(([, feature]) => feature !== 'none' && feature.uses !== undefined).map(([id]) => id),
    ),
    tools: distinct([...CRAFTS.values()]),
    tracks: distinct(shipped.flatMap(trackIdsOf)),
    options: distinct(shipped.flatMap(({ rests }) => Object.values(rests).flatMap(({ menu }) => Object.keys(menu)))),
    items: older.items.ids,
    traits: older.traits.ids,
    armor: older.armor.ids,
    weapons: older.weapons.ids,
    monsters: { 2014: older.monsters.ids, 2024: newer.monsters.ids } as Record<string, string[]>,
    studies: Object.fromEntries(Object.entries(STUDIES).map(([name, { form }]) => [name, form])) as StudyForms,
    examples: examples.map((file) => {
      const { name = file.name, about = '' } = readYaml(file).data as PlainMap;
      return { name: String(name), about: String(about), text: file.text };
    }),
  };
}

export type Catalog = ReturnType<typeof catalogOf>;
