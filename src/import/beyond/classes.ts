import { ABILITIES } from '../../game/abilities.ts';
import { anyAt, flagAt, listAt, numberAt, textAt } from '../json.ts';
import { sourceNamed } from '../sheet/played.ts';
import { type SheetClass, type Source, type Spellcasting, totalLevel } from '../sheet/sheet.ts';

const ROUNDS_UP = 2;
/** The 2024 Player's Handbook and free rules, among the site's sources. */
const SOURCES_2024 = [145, 148];
/** The site's ids of the twelve 2024 classes. */
const CLASSES_2024 = { from: 2190875, to: 2190886 };

export interface BeyondClass extends SheetClass {
  isModern: boolean;
  /** The file lists the features of every level, reached or not, and those that an optional feature replaced. */
  features: { id: string; source: Source; inForce: boolean }[];
}

export function readClasses(data: unknown): BeyondClass[] {
  const taken = listAt(data, 'classes')
    .map((row) => ({ row, level: numberAt(row, 'level') ?? 0, isFirst: Number(flagAt(row, 'isStartingClass')) }))
    .filter(({ level }) => level > 0)
    .sort((one, other) => other.isFirst - one.isFirst);
  // Impossible levels are refused before anything is built on them.
  totalLevel(taken);
  const optional =
    anyAt(data, 'preferences.enableOptionalClassFeatures') === false ? [] : listAt(data, 'optionalClassFeatures');
  const replaced = new Set(optional.map((row) => textAt(row, 'affectedClassFeatureId')).filter(Boolean));
  return taken.map(({ row, level }) => {
    const features = listAt(row, 'classFeatures').map((feature) => ({
      id: textAt(feature, 'definition.id'),
      source: sourceNamed(textAt(feature, 'definition.name')),
      inForce:
        (numberAt(feature, 'definition.requiredLevel') ?? 1) <= level &&
        !replaced.has(textAt(feature, 'definition.id')),
    }));
    const hasPact = features.some(({ source }) => source.ids.includes('pact-magic'));
    return {
      names: [textAt(row, 'definition.name')],
      level,
      hitDie: numberAt(row, 'definition.hitDice'),
      hitDiceSpent: numberAt(row, 'hitDiceUsed'),
      subclassNames: [textAt(row, 'subclassDefinition.name')],
      spellcasting: spellcastingOf(row, hasPact),
      isModern: isModern(anyAt(row, 'definition')),
      features,
    };
  });
}

function isModern(definition: unknown): boolean {
  const id = numberAt(definition, 'id') ?? 0;
  const sources = listAt(definition, 'sources').map((source) => numberAt(source, 'sourceId') ?? 0);
  return (id >= CLASSES_2024.from && id <= CLASSES_2024.to) || sources.some((source) => SOURCES_2024.includes(source));
}

/** Every class carries a table of slots, in case a subclass casts. Only `canCastSpells` says that it is used. */
function spellcastingOf(row: unknown, hasPact: boolean): Spellcasting | undefined {
  const caster = ['definition', 'subclassDefinition'].find((key) => flagAt(row, `${key}.canCastSpells`));
  if (caster === undefined) return undefined;
  const ability = ABILITIES[(numberAt(row, `${caster}.spellCastingAbilityId`) ?? 0) - 1] ?? 'int';
  if (hasPact) return { progression: 'pact', ability };
  const rules = anyAt(row, 'definition.spellRules');
  const divisor = numberAt(rules, 'multiClassSpellSlotDivisor') ?? (caster === 'definition' ? 1 : 3);
  const half = numberAt(rules, 'multiClassSpellSlotRounding') === ROUNDS_UP ? 'half_rounded_up' : 'half';
  return { progression: divisor === 3 ? 'third' : divisor === 2 ? half : 'full', ability };
}
