import { idOf, idOrName } from '../../game/names.ts';
import { describeDuration } from '../../game/time.ts';
import { isMagic } from '../creatures.ts';
import { momentOf } from '../moments.ts';
import { valueAt } from '../read/plain-data.ts';
import type { Spot } from '../read/spot.ts';
import { suggest, toReplace } from '../read/suggest.ts';
import type { Compendium } from '../resolve/compendium.ts';
import type { OwnDefinition } from '../resolve/compendium-section.ts';
import { withFeatures } from '../resolve/monster-features.ts';
import type { ClassDefinition } from '../schema/class.ts';
import type { WrittenFeature } from '../schema/feature.ts';
import type { Item, Trait } from '../schema/item.ts';
import type { Recipe } from '../schema/recipe.ts';
import type { Talent } from '../schema/talents.ts';
import { checkBenefits } from './benefits.ts';
import { checkFeatureKeys, type FeatureHolder } from './features.ts';
import type { IdleKeys } from './idle-keys.ts';
import { checkMonster } from './monsters.ts';
import { hasMenu, type Survey, spendsHitDice } from './survey.ts';

interface Setting {
  readonly compendium: Compendium;
  readonly survey: Survey;
}

/** Judges the classes, spells, monsters, items and traits that a scenario defines. */
export function checkDefinitions(setting: Setting, idle: IdleKeys): void {
  const { compendium, survey } = setting;
  const named = (id: string) => survey.features.get(id) ?? [];

  /** One that is not in play gets a single note, whatever it holds. */
  function inPlay<Definition>(
    section: { kind: string; shippedIds: ReadonlySet<string>; ownDefinitions: OwnDefinition<Definition>[] },
    fix: string,
  ): OwnDefinition<Definition>[] {
    return section.ownDefinitions.filter(({ id, spot, isNamed }) => {
      const hint = () => toReplace(id, section.shippedIds);
      idle.judge(spot, `The ${section.kind} "${id}"`, !isNamed && `nothing in play names it. ${fix}`, hint);
      return isNamed;
    });
  }

  for (const own of inPlay(compendium.classes, 'Give it to a character under "class".')) checkClass(own, setting, idle);
  for (const own of inPlay(compendium.subclasses, 'Give it to a character of its class, under "subclass".')) {
    const inherited = [compendium.classes.peek(own.definition.class), compendium.subclasses.parentOf(own.id)];
    checkFeaturesOf(own, inherited, setting, idle);
  }
  for (const [section, key] of [
    [compendium.species, 'species'],
    [compendium.feats, 'feats'],
  ] as const) {
    for (const own of inPlay<Talent>(section, `Give it to a character under "${key}".`)) {
      checkFeaturesOf(own, [section.parentOf(own.id)], setting, idle);
      checkOwnFeature(
        own.definition.feature,
        { id: own.id, kind: 'class', named },
        setting,
        own.spot.at('feature'),
        idle,
      );
    }
  }
  for (const { id, definition, spot } of inPlay(
    compendium.spells,
    'List it in the "spells" of a character or a class.',
  )) {
    const spends = definition.level > 0 ? 'slot' : undefined;
    checkOwnFeature(definition, { id, kind: 'spell', spends, named }, setting, spot, idle);
  }
  const companions = new Set(survey.scenario.party.map(({ monster }) => monster));
  for (const { id, definition, spot } of inPlay(compendium.monsters, 'Name it in a fight.')) {
    const isFoe = survey.foes.has(withFeatures({ id, monster: definition }, compendium, spot));
    checkMonster(definition, { isFoe, isCompanion: companions.has(id) }, spot, idle);
    const features = new Map(Object.entries(definition.features ?? {}).map(([name, each]) => [idOf(name), each]));
    const sibling = (name: string) => [features.get(name) ?? compendium.spells.peek(name) ?? []].flat();
    for (const [name, feature] of Object.entries(definition.features ?? {}))
      checkOwnFeature(
        feature,
        { id: idOf(name), kind: 'trait', named: sibling },
        setting,
        spot.at('features', name),
        idle,
      );
  }
  const found = new Set(survey.events.flatMap((event) => (event.kind === 'find' ? event.item : [])));
  const carried = new Set(survey.scenario.party.flatMap(({ gear }) => gear.map(({ id }) => id)));
  for (const own of inPlay(compendium.items, 'Put it in the "gear" of a character, or in a "find".')) {
    checkItem(own, found.has(own.id), survey, idle);
    const isOnlyFound = isMagic(own.definition) && found.has(own.id) && !carried.has(own.id);
    checkOwnFeature(
      own.definition.feature,
      { id: own.id, kind: 'item', isOnlyFound, named },
      setting,
      own.spot.at('feature'),
      idle,
    );
  }
  for (const own of inPlay(compendium.traits, 'List it in the "traits" of a character.')) {
    checkTrait(own, survey, idle);
    checkOwnFeature(
      own.definition.feature,
      { id: own.id, kind: 'trait', named },
      setting,
      own.spot.at('feature'),
      idle,
    );
  }
}

function checkOwnFeature(
  feature: WrittenFeature | undefined,
  holder: FeatureHolder,
  setting: Setting,
  spot: Spot,
  idle: IdleKeys,
): void {
  if (!feature) return;
  const acts = (keys: WrittenFeature) =>
    momentOf(keys) ??
    keys.uses ??
    keys.always ??
    keys.alters ??
    keys.aura ??
    keys.casts ??
    keys.hit_dice_bonus ??
    keys.outside_fights;
  const isEmpty = [feature, feature.in_2024 ?? {}].every((keys) => acts(keys) === undefined);
  const reason = 'it does nothing. Give it something to do, such as "damage", "heal" or "always".';
  // A spell's own line has been judged already, for whether anything names it.
  if (holder.kind === 'spell') idle.judge(spot.at('level'), 'This spell', isEmpty && reason);
  else idle.judge(spot, 'This feature', isEmpty && reason);
  if (!isEmpty) checkFeatureKeys(feature, holder, setting, spot, idle);
}

/** `parents` are the definitions whose features it may remove. */
function checkFeaturesOf(
  { definition: { features }, spot }: OwnDefinition<Pick<Talent, 'features'>>,
  parents: unknown[],
  setting: Setting,
  idle: IdleKeys,
): void {
  const { survey } = setting;
  const byId = new Map(Object.entries(features).map(([name, feature]) => [idOf(name), feature]));
  const named = (name: string) =>
    [byId.get(name) ?? survey.features.get(name) ?? []].flat().filter((feature) => feature !== 'none');
  const inherited = new Set(parents.flatMap(removableIn));
  for (const [name, feature] of Object.entries(features)) {
    const here = spot.at('features', name);
    if (feature !== 'none') checkOwnFeature(feature, { id: idOrName(name), kind: 'class', named }, setting, here, idle);
    else {
      const reason = !inherited.has(idOf(name)) && 'the class inherits no such feature to remove.';
      idle.judge(here, `"${name}"`, reason, () => suggest(idOf(name), [...inherited]));
    }
  }
}

/** Its features, and the feats that it may pick. */
function removableIn(definition: unknown): string[] {
  const picks = Object.values(valueAt(definition, ['picks']) ?? {});
  const feats = picks.flatMap((pick) => valueAt(pick, ['from']) ?? []).map(String);
  return [...Object.keys(valueAt(definition, ['features']) ?? {}), ...feats].map(idOf);
}

function checkClass(own: OwnDefinition<ClassDefinition>, setting: Setting, idle: IdleKeys): void {
  const { id, definition, spot } = own;
  const { compendium, survey } = setting;
  const { spellcasting, casting_ability, spells } = definition;
  const parent = compendium.classes.parentOf(id);
  const played = survey.everyone.flatMap(({ classes }) => classes.filter((taken) => taken.id === id));
  const subclasses = played.map(({ subclass = '' }) => compendium.subclasses.peek(subclass));
  checkFeaturesOf(own, [parent, ...subclasses], setting, idle);
  for (const [at, spell] of spells.entries()) {
    const needsSlots = !spellcasting && (compendium.spells.peek(spell)?.level ?? 0) > 0;
    const reason = 'this class has no slots to cast it with. Give it "spellcasting".';
    idle.judge(spot.at('spells', at), `The spell "${spell}"`, needsSlots && reason);
  }
  idle.check(spellcasting, spot.at('spellcasting'), {
    ability:
      (casting_ability ?? spellcasting?.ability) !== spellcasting?.ability && '"casting_ability" takes its place.',
  });
  for (const [level, row] of Object.entries(spellcasting?.progression === 'pact' ? (spellcasting.slots ?? {}) : {})) {
    const isMixed = row.filter((count) => count > 0).length > 1;
    const message = 'Only the highest slots of this row are played, since pact slots are all of one level.';
    idle.note(spot.at('spellcasting', 'slots', level), isMixed && `${message} Write 0 for the lower levels.`);
  }
  if (definition.short_rest) {
    const isAnyShort = survey.rests.some((rest) => rest.benefits.features?.which === 'short_rest');
    idle.check(definition, spot, {
      short_rest: !isAnyShort && 'no rest in this run recharges only short-rest features.',
    });
    const standing = { areOwn: false, canSpend: survey.benefits.some(spendsHitDice) };
    checkBenefits(definition.short_rest.benefits, standing, spot.at('short_rest', 'benefits'), idle);
  }
  if (definition.long_rest) checkLongRest(definition.long_rest, survey, spot.at('long_rest'), idle);
}

function checkLongRest(added: NonNullable<ClassDefinition['long_rest']>, survey: Survey, spot: Spot, idle: IdleKeys) {
  const { rests, benefits } = survey;
  const isAnyLong = rests.some((rest) => rest.benefits.features?.which === 'long_rest');
  idle.check(added, spot, {
    from_level: !added.benefits && !added.menu && 'there are no "benefits" or "menu" here to gain.',
    benefits: !isAnyLong && 'no rest in this run recharges long-rest features.',
    menu: !rests.some(hasMenu) && 'it adds to the menu of a rest, and no rule set in this run has one.',
  });
  const standing = { areOwn: false, canSpend: benefits.some(spendsHitDice) };
  checkBenefits(added.benefits ?? {}, standing, spot.at('benefits'), idle);
  for (const [name, option] of Object.entries(added.menu ?? {})) {
    const onlyAdds = 'a class can only add options to a menu.';
    idle.check(option, spot.at('menu', name), { remove: onlyAdds, if_present: onlyAdds });
    checkBenefits(option.gives, standing, spot.at('menu', name, 'gives'), idle);
  }
}

function checkItem(
  { id, definition: item, spot }: OwnDefinition<Item>,
  isFound: boolean,
  survey: Survey,
  idle: IdleKeys,
) {
  const notASupply =
    isMagic(item) && 'this is a magic item, which one character keeps, and not a supply that the party uses up.';
  for (const { gear } of survey.scenario.rules) {
    const ruled = Object.entries(gear).find(([name]) => idOf(name) === id)?.[1];
    const overruled = (figure: unknown) => figure !== undefined && 'the "gear" of the rule set takes its place.';
    const usedUp = notASupply || overruled(ruled?.uses ?? ruled?.usage_die);
    idle.check(item, spot, {
      uses: usedUp || (item.usage_die !== undefined && '"usage_die" takes its place. Keep one of the two.'),
      usage_die: usedUp,
      price: notASupply || overruled(ruled?.price),
    });
  }
  idle.check(item, spot, {
    stabilizes: notASupply,
    feeds: notASupply,
    identify: !isFound && 'an item in "gear" is known from the start. Let the party "find" it.',
  });
}

function checkTrait({ definition: trait, spot }: OwnDefinition<Trait>, { rests }: Survey, idle: IdleKeys): void {
  const from = trait.shortens_rest?.from ?? 0;
  idle.check(trait, spot, {
    shortens_rest:
      (trait.never_rests && 'this creature "never_rests".') ||
      (!rests.some(({ length }) => length === from) && `no rest in this run lasts ${describeDuration(from)}.`),
  });
}

export function checkRecipe({ id, definition: recipe, spot }: OwnDefinition<Recipe>, survey: Survey, idle: IdleKeys) {
  const kind = recipe.meal ? 'meal' : 'item';
  const activities = survey.rests.flatMap((rest) => Object.values(rest.activities));
  const reason = `no rule set in this run has an activity that gives "recipe: ${kind}".`;
  idle.judge(spot, `The recipe "${id}"`, !activities.some(({ gives }) => gives.recipe === kind) && reason);
  idle.check(recipe, spot, { count: recipe.meal && 'one meal feeds the whole party.' });
}
