import { ABILITIES, ABILITY_NAMES, type ByAbility, byAbility, modifierOf } from '../../game/abilities.ts';
import { proficiencyAt } from '../../game/levels.ts';
import type { EditionName } from '../../scenario/schema/edition.ts';
import { numberAt, textAt } from '../json.ts';
import type { Notes } from '../sheet/notes.ts';
import { Played } from '../sheet/played.ts';
import { totalLevel } from '../sheet/sheet.ts';
import { defineClassReferences, type FoundryClass, readClasses } from './classes.ts';
import { lastingChanges } from './effects.ts';
import { Fields } from './fields.ts';
import { Formulas } from './formulas.ts';
import { effectsOnActor, type Item, storedItems, systemOf, withEnchantments } from './items.ts';

/** What every figure on a Foundry sheet is worked out from. */
export interface Actor {
  system: unknown;
  fields: Fields;
  formulas: Formulas;
  items: Item[];
  classes: FoundryClass[];
  played: Played;
  edition: EditionName;
  level: number;
  proficiency: number;
  abilities: ByAbility;
  /** Whether one of the sheet's special traits, such as `jackOfAllTrades`, is on. */
  hasFlag(name: string): boolean;
  notes: Notes;
}

export function openActor(document: unknown, notes: Notes): Actor {
  const system = systemOf(document);
  const formulas = new Formulas(notes);
  const stored = storedItems(document);
  const classes = readClasses(system, stored, notes);
  const edition = classes.some(({ item }) => textAt(item.system, 'source.rules') === '2024') ? '2024' : '2014';
  const played = Played.by(classes, edition);
  const items = stored.map((item) => withEnchantments(item, played, formulas, notes));
  const fields = new Fields(system, lastingChanges(effectsOnActor(document, items), played, notes), formulas);
  const level = totalLevel(classes);

  formulas.define('details.level', level);
  defineClassReferences(classes, items, formulas);
  const proficiency = fields.number('attributes.prof', 'the proficiency bonus', proficiencyAt(level));
  for (const name of ['prof', 'attributes.prof']) formulas.define(name, proficiency);
  const abilities = readAbilities(fields, formulas, notes);

  const hasFlag = (name: string) => fields.flag(`flags.dnd5e.${name}`, textAt(document, `flags.dnd5e.${name}`));
  return { system, fields, formulas, items, classes, played, edition, level, proficiency, abilities, hasFlag, notes };
}

function readAbilities(fields: Fields, formulas: Formulas, notes: Notes): ByAbility {
  const stored = byAbility((ability) => {
    const score = numberAt(fields.stored, `abilities.${ability}.value`) ?? 0;
    if (score >= 1) return score;
    // Old exports also store the modifier, which outlives a score that a module has wiped.
    const assumed = 10 + 2 * (numberAt(fields.stored, `abilities.${ability}.mod`) ?? 0);
    notes.add(`The file has no ${ABILITY_NAMES[ability]} score. Assumed ${assumed}, before any effect on it.`);
    return assumed;
  });
  defineAbilities(stored, fields, formulas);
  const final = byAbility((ability) =>
    Math.floor(fields.number(`abilities.${ability}.value`, ABILITY_NAMES[ability], stored[ability])),
  );
  defineAbilities(final, fields, formulas);
  return final;
}

function defineAbilities(scores: ByAbility, fields: Fields, formulas: Formulas): void {
  for (const ability of ABILITIES) {
    formulas.define(`abilities.${ability}.value`, scores[ability]);
    formulas.define(`abilities.${ability}.mod`, modifierOf(scores[ability]));
    if (ability !== fields.text('attributes.spellcasting')) continue;
    for (const name of ['spell.mod', 'spellmod']) formulas.define(`attributes.${name}`, modifierOf(scores[ability]));
  }
}
