import { sumBy } from 'es-toolkit/math';
import { type ByAbility, byAbility, modifierOf } from '../../game/abilities.ts';
import { HIGHEST_LEVEL, proficiencyAt } from '../../game/levels.ts';
import { capitalize, idOf, idOrName, wordsOf } from '../../game/names.ts';
import { SKILL_NAMES, SKILLS, type Skill } from '../../game/skills.ts';
import { monsterSlotsOf } from '../creatures.ts';
import type { Spot } from '../read/spot.ts';
import type { Character, ClassLevels } from '../scenario.ts';
import type { CharacterEntry } from '../schema/character.ts';
import { DIE_SIZES } from '../values/die.ts';
import { extraHitPoints, raisesIn, usualAbilities } from './ability-scores.ts';
import type { Compendium } from './compendium.ts';
import { resolveEquipment } from './equipment.ts';
import { resolveFeatures } from './known-features.ts';
import { withFeatures } from './monster-features.ts';
import { findMonster } from './monster-names.ts';
import { withStatBlock } from './sidekick.ts';
import { resolveSlots } from './spell-slots.ts';
import { resolveStart } from './start.ts';
import { subclassNamed, withSubclass } from './subclass.ts';
import { type KnownTalent, usualPicks, wantsOneHand, writtenTalents } from './talents.ts';
import { weaponFeatures } from './weapon-features.ts';

export function resolveCharacter(written: CharacterEntry, compendium: Compendium, spot: Spot): Character | undefined {
  const found =
    written.monster === undefined ? undefined : findMonster(written.monster, compendium, spot.at('monster'));
  if (written.monster !== undefined && !found) return undefined;
  const monster = found?.monster;
  const body = found && withStatBlock(written, found.id, found.monster);
  const entry = body?.entry ?? written;
  const gear = resolveGear(entry, compendium, spot.at('gear'));
  const classes = resolveClasses(entry, compendium, spot);
  if (!classes) return undefined;

  const classLevels = sumBy(classes, (taken) => taken.level);
  const level = Math.min(HIGHEST_LEVEL, Math.max(1, classLevels + (body?.level ?? 0)));
  const proficiency = proficiencyAt(level);
  const usual = usualAbilities(classes);
  const named = writtenTalents(entry, compendium, spot);
  const keepsHandFree = wantsOneHand(named);
  const armedWith = (scores: ByAbility) =>
    resolveEquipment(
      entry,
      classes,
      { scope: { level, proficiency, ...modifiersOf(scores) }, keepsHandFree },
      compendium,
      spot,
    );
  // Feats are picked to fit the gear, and may then raise the scores on which its figures rest.
  const gearHeld = armedWith(byAbility((ability) => entry.abilities?.[ability] ?? usual[ability]));
  if (!gearHeld) return undefined;
  const talents = [...named, ...(entry.class_features ? usualPicks(classes, named, gearHeld, compendium, spot) : [])];
  const traits = resolveTraits(entry, talents, compendium, spot);
  const innate = found && entry.class_features ? withFeatures(found, compendium, spot.at('monster')) : undefined;
  const features = [
    ...resolveFeatures(entry, { classes, talents, traits, level }, compendium, spot),
    ...(innate?.known ?? []),
  ];
  const raises = raisesIn(features);
  const abilities = byAbility(
    (ability) => entry.abilities?.[ability] ?? Math.min(30, usual[ability] + raises[ability]),
  );
  const modifiers = modifiersOf(abilities);
  const equipment = armedWith(abilities) ?? gearHeld;
  const extraHp = extraHitPoints({ features, level, proficiency, abilities });
  const slots = resolveSlots(classes, compendium.edition);
  const pools = {
    max_hp: entry.max_hp ?? Math.max(1, usualHitPoints(classes, modifiers.con, monster?.hp) + extraHp),
    hit_dice: hitDiceOf(classes, body?.hitDice),
    ...slots,
    slots: slots.slots.map((count, at) => count + (innate ? (monsterSlotsOf(innate)[at] ?? 0) : 0)),
  };
  const start = resolveStart(entry.start, pools, spot.at('start'), compendium.overflows);

  const trainedSaves = classes[0]?.definition.saves ?? [];
  return {
    name: entry.name ?? classes.map(({ id }) => capitalize(wordsOf(id))).join('/'),
    classes,
    monster: found?.id,
    stat_block: monster,
    features: [...features, ...weaponFeatures(entry, { ...equipment, features, level }, compendium, spot)],
    level,
    proficiency,
    abilities,
    saves: byAbility(
      (ability) =>
        Math.max(
          monster ? monster.saves[ability] - modifierOf(monster.abilities[ability]) : 0,
          trainedSaves.includes(ability) ? proficiency : 0,
        ) + modifiers[ability],
    ),
    checks: resolveChecks(entry, classes, modifiers, proficiency),
    ...pools,
    class_features: entry.class_features,
    ...equipment,
    rank: entry.rank,
    initiative: entry.initiative ?? modifiers.dex,
    written: {
      ac: entry.ac !== undefined,
      initiative: entry.initiative !== undefined,
      bonus: entry.attack?.bonus !== undefined,
      damage: entry.attack?.damage !== undefined,
      count: entry.attack?.count !== undefined,
    },
    gear,
    traits,
    tools: entry.tools ?? [],
    start,
    policy: entry.policy ?? {},
  };
}

const modifiersOf = (scores: ByAbility) => byAbility((ability) => modifierOf(scores[ability]));

function resolveTraits(entry: CharacterEntry, talents: KnownTalent[], compendium: Compendium, spot: Spot) {
  const named = new Map([
    ...talents.flatMap(({ definition, defined, named }) =>
      (definition.traits ?? []).map((id) => [id, defined?.at('traits') ?? named] as const),
    ),
    ...(entry.traits ?? []).map((id, at) => [id, spot.at('traits', at)] as const),
  ]);
  return [...named].flatMap(([id, here]) => {
    const trait = compendium.traits.find(id, here);
    return trait ? [{ ...trait, id }] : [];
  });
}

/** By class. A lone name goes to the class that has such a subclass, or else to the first. */
export function chosenSubclasses(
  { subclass = {} }: CharacterEntry,
  classIds: string[],
  compendium: Compendium,
  spot: Spot,
) {
  if (typeof subclass !== 'string') return Object.entries(subclass);
  const of = classIds.find((id) => subclassNamed(subclass, id, compendium, spot)) ?? classIds[0] ?? '';
  return [[of, subclass] as const];
}

function resolveClasses(entry: CharacterEntry, compendium: Compendium, spot: Spot): ClassLevels[] | undefined {
  if (entry.classes && (entry.class !== undefined || entry.level !== undefined)) {
    return spot.at('classes').report('Give either "class" and "level", or "classes", not both.');
  }
  if (entry.class !== undefined && /-\d+(-|$)/.test(entry.class) && !compendium.classes.has(entry.class)) {
    const forms = '"class: fighter, level: 5", or "classes: { rogue: 2, barbarian: 1 }" for several';
    return spot.at('class').report(`A class is named without its level. Write ${forms}.`);
  }
  const written =
    entry.class === undefined ? Object.entries(entry.classes ?? {}) : [[entry.class, entry.level] as const];
  if (written.length === 0 && entry.level !== undefined && entry.monster !== undefined)
    return spot.at('level').report('A monster takes a level only with a class, as in "class: fighter, level: 2".');
  if (written.length === 0 && entry.monster === undefined)
    return spot.reportOnce('This character has no class. Add one, as in "class: fighter, level: 5".');

  const subclasses = chosenSubclasses(
    entry,
    written.map(([name]) => idOf(name)),
    compendium,
    spot,
  );
  const classes = written.flatMap(([name, level]) => {
    const id = idOrName(name);
    const definition = compendium.classes.find(id, entry.classes ? spot.at('classes', name) : spot.at('class'));
    if (level === undefined) spot.reportOnce('This character has no level. Add one, as in "level: 5".');
    if (!definition || level === undefined) return [];
    const chosen = subclasses.find(([of]) => idOf(of) === idOf(id))?.[1];
    return [withSubclass({ id, level, chosen, definition }, compendium, spot)];
  });
  if (classes.length < written.length) return undefined;
  if (new Set(classes.map(({ id }) => id)).size < classes.length)
    return spot.at('classes').report('A class is given twice here.');
  const level = sumBy(classes, (taken) => taken.level);
  return level > HIGHEST_LEVEL
    ? spot.at('classes').report(`These levels add up to ${level}. The most is ${HIGHEST_LEVEL}.`)
    : classes;
}

/** A monster's class levels come on top of its own hit points, so none of them is a first level. */
function usualHitPoints(classes: ClassLevels[], con: number, own = 0): number {
  const dice = classes.flatMap(({ level, definition }) => Array<number>(level).fill(definition.hit_die));
  return dice.reduce((sum, sides, at) => sum + Math.max(1, (at === 0 && own === 0 ? sides : sides / 2 + 1) + con), own);
}

function hitDiceOf(classes: ClassLevels[], own = { sides: 0, count: 0 }): Character['hit_dice'] {
  return DIE_SIZES.map((sides) => ({
    sides,
    count: classes.reduce(
      (sum, { level, definition }) => sum + (definition.hit_die === sides ? level : 0),
      own.sides === sides ? own.count : 0,
    ),
  })).filter(({ count }) => count > 0);
}

function resolveChecks(entry: CharacterEntry, classes: ClassLevels[], modifiers: ByAbility, proficiency: number) {
  const trained: Skill[] = [
    ...(classes[0]?.definition.skills ?? []),
    ...(entry.tools?.length ? ['craft' as const] : []),
  ];
  const bonusFor = (skill: Skill) =>
    entry.checks?.[skill] ?? modifiers[SKILLS[skill]] + (trained.includes(skill) ? proficiency : 0);
  return Object.fromEntries(SKILL_NAMES.map((skill) => [skill, bonusFor(skill)])) as Character['checks'];
}

function resolveGear(entry: CharacterEntry, compendium: Compendium, spot: Spot): Character['gear'] {
  const counts = new Map<string, number>();
  for (const [at, written] of (entry.gear ?? []).entries()) {
    for (const [name, count] of typeof written === 'string' ? [[written, 1] as const] : Object.entries(written)) {
      const id = idOrName(name);
      if (compendium.items.find(id, spot.at(at))) counts.set(id, (counts.get(id) ?? 0) + count);
    }
  }
  return [...counts].map(([id, count]) => ({ id, count }));
}
