import { ABILITIES } from '../../game/abilities.ts';
import { idOf } from '../../game/names.ts';
import { listAt, mapAt, numberAt, textAt } from '../json.ts';
import { type Notes, shortName } from '../sheet/notes.ts';
import { type SheetClass, type Spellcasting, totalLevel } from '../sheet/sheet.ts';
import type { Formulas } from './formulas.ts';
import type { StoredItem } from './items.ts';

const PROGRESSIONS = new Map<string, Spellcasting['progression']>([
  ['full', 'full'],
  ['half', 'half'],
  ['artificer', 'half_rounded_up'],
  ['third', 'third'],
  ['pact', 'pact'],
]);

export interface FoundryClass extends SheetClass {
  item: StoredItem;
  subclass?: StoredItem;
}

export function readClasses(system: unknown, items: StoredItem[], notes: Notes): FoundryClass[] {
  const taken = items
    .filter(({ type }) => type === 'class')
    .map((item) => ({ item, level: numberAt(item.system, 'levels') ?? 1 }))
    .filter(({ level }) => level > 0);
  // Impossible levels are refused before anything is built on them.
  totalLevel(taken);
  const isFirst = ({ item }: { item: StoredItem }) => Number(item.id === textAt(system, 'details.originalClass'));
  taken.sort((one, other) => isFirst(other) - isFirst(one));

  const classes = taken.map(({ item, level }) => {
    const subclass = items.find(
      (other) => other.type === 'subclass' && idOf(textAt(other.system, 'classIdentifier')) === item.identifier,
    );
    const die = textAt(item.system, 'hd.denomination') || textAt(item.system, 'hitDice');
    return {
      item,
      subclass,
      names: [item.name, item.identifier],
      level,
      hitDie: Number(/\d+$/.exec(die)?.[0]) || undefined,
      hitDiceSpent: numberAt(item.system, 'hd.spent') ?? numberAt(item.system, 'hitDiceUsed'),
      subclassNames: subclass ? [subclass.name, subclass.identifier] : [textAt(item.system, 'subclass')],
      spellcasting: spellcastingOf(subclass, notes) ?? spellcastingOf(item, notes),
    };
  });
  return withSlotsSetByHand(classes, system, notes);
}

/** Defines `@classes` and `@scale`. */
export function defineClassReferences(classes: FoundryClass[], items: StoredItem[], formulas: Formulas): void {
  const level = totalLevel(classes);
  for (const item of items) if (item.type === 'race' || item.type === 'feat') defineScales(item, level, formulas);
  for (const { item, subclass, level } of classes) {
    formulas.define(`classes.${item.identifier}.levels`, level);
    defineScales(item, level, formulas);
    if (!subclass) continue;
    formulas.define(`subclasses.${subclass.identifier}.levels`, level);
    defineScales(subclass, level, formulas);
  }
}

export function advancementsOf(item: StoredItem, type: string): unknown[] {
  return listAt(item.system, 'advancement').filter((advancement) => textAt(advancement, 'type') === type);
}

function defineScales(item: StoredItem, level: number, formulas: Formulas): void {
  for (const advancement of advancementsOf(item, 'ScaleValue')) {
    const identifier = textAt(advancement, 'configuration.identifier') || idOf(textAt(advancement, 'title'));
    const name = `scale.${item.identifier}.${identifier}`;
    const steps = Object.entries(mapAt(advancement, 'configuration.scale'));
    const step = steps.findLast(([from]) => Number(from) <= level)?.[1];
    const faces = numberAt(step, 'faces') ?? numberAt(step, 'die');
    const count = numberAt(step, 'number') ?? numberAt(step, 'n') ?? 1;
    formulas.define(name, faces ? `${count}d${faces}` : (numberAt(step, 'value') ?? 0));
    if (!faces) continue;
    formulas.define(`${name}.die`, `1d${faces}`);
    formulas.define(`${name}.faces`, faces);
    formulas.define(`${name}.number`, count);
  }
}

function spellcastingOf(item: StoredItem | undefined, notes: Notes): Spellcasting | undefined {
  const written = textAt(item?.system, 'spellcasting.progression') || textAt(item?.system, 'spellcasting');
  if (written === '' || written === 'none') return undefined;
  const progression = PROGRESSIONS.get(written);
  if (!progression)
    return notes.add(`The spellcasting "${shortName(written)}" was not understood, and its slots are left out.`);
  const ability = ABILITIES.find((name) => name === textAt(item?.system, 'spellcasting.ability')) ?? 'int';
  return { progression, ability };
}

/** A homebrew caster that fits no progression has its slots typed into the sheet. */
function withSlotsSetByHand(classes: FoundryClass[], system: unknown, notes: Notes): FoundryClass[] {
  const slots = Array.from({ length: 9 }, (_, at) => numberAt(system, `spells.spell${at + 1}.override`) ?? 0);
  const [first, ...others] = classes;
  const hasSlots = slots.some((count) => count > 0);
  if (first && hasSlots && others.length === 0 && !first.spellcasting) {
    const ability = ABILITIES.find((name) => name === textAt(system, 'attributes.spellcasting')) ?? 'int';
    const row = slots.slice(0, slots.findLastIndex((count) => count > 0) + 1);
    return [{ ...first, spellcasting: { progression: 'full', ability, slots: { [first.level]: row } } }];
  }
  if (hasSlots || numberAt(system, 'spells.pact.override')) {
    notes.add("Spell slots that were set by hand are left out. The class's own are used.");
  }
  return classes;
}
