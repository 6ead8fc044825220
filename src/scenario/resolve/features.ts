import { idOf, idOrName, wordsOf } from '../../game/names.ts';
import { monsterLevelOf } from '../creatures.ts';
import type { Spot } from '../read/spot.ts';
import type { EditionName } from '../schema/edition.ts';
import type { Feature, KnownFeature, Spell, WrittenFeature } from '../schema/feature.ts';
import type { Item } from '../schema/item.ts';
import type { Monster } from '../schema/monster.ts';
import { bodiesOf } from './bodies.ts';
import type { Compendium } from './compendium.ts';
import { checkFeature, checkNamesIn } from './feature-checks.ts';

export function resolveItemFeature(id: string, item: Item, compendium: Compendium, spot: Spot): Feature | undefined {
  return (
    item.feature &&
    resolveFeature(
      id,
      { title: item.title, ...item.feature },
      undefined,
      compendium,
      compendium.spotOf('items', id)?.at('feature') ?? spot,
    )
  );
}

function inEdition<Written extends WrittenFeature>(
  { edition, in_2024, ...feature }: Written,
  { edition: { name } }: Compendium,
) {
  if (edition !== undefined && edition !== name) return undefined;
  return name === '2024' ? { ...feature, ...in_2024 } : feature;
}

/** A spell's keys as one edition has them. */
export function spellIn(name: EditionName, { edition, in_2024, ...spell }: Spell) {
  if (name === '2014') return spell;
  const { without = [], ...changes } = in_2024 ?? {};
  const changed = { ...spell, ...changes };
  for (const key of without) delete changed[key];
  return changed;
}

export function resolveSpell(id: string, compendium: Compendium, named: Spot): Feature | undefined {
  const found = compendium.spells.find(id, named);
  const spot = compendium.spotOf('spells', id) ?? named;
  if (!found) return undefined;
  if ((found.edition ?? compendium.edition.name) !== compendium.edition.name) return undefined;
  const { level, casts, left_out, ...rest } = spellIn(compendium.edition.name, found);
  if (casts !== undefined)
    spot.reportOnce(`The spell "${id}" cannot cast another. Write "extends: ${casts}" for that.`);
  const feature = {
    ...(level > 0 && { spends: 'slot' }),
    ...rest,
    title: rest.title ?? wordsOf(id),
    spell: id,
    spell_level: level,
    ...bodiesWithFeatures(rest, compendium, spot),
  };
  checkFeature(id, feature, undefined, compendium, spot);
  checkNamesIn(id, rest, compendium, spot);
  return feature;
}

/** `siblings` are the features that it may name. An item's or a spell's may name any that its user has. */
export function resolveFeature(
  id: string,
  written: WrittenFeature,
  siblings: string[] | undefined,
  compendium: Compendium,
  spot: Spot,
): Feature | undefined {
  const settled = inEdition(written, compendium);
  if (!settled) return undefined;
  const { casts, slot, ...own } = settled;
  const spell = casts === undefined ? {} : resolveSpell(casts, compendium, spot);
  if (!spell) return undefined;
  const feature = {
    ...spell,
    ...(slot && { spell_level: slot }),
    spends: undefined,
    ...own,
    title: own.title ?? wordsOf(id),
  };
  Object.assign(feature, bodiesWithFeatures(feature, compendium, spot));
  checkFeature(id, feature, siblings, compendium, spot);
  checkNamesIn(id, own, compendium, spot);
  return feature;
}

/** Those under a stat block's `features`. */
export function resolveOwnFeatures(monster: Monster, compendium: Compendium, spot: Spot): KnownFeature[] {
  const { features = {}, spellcasting } = monster;
  const owner = { class_level: monsterLevelOf(monster), casting: spellcasting?.[0]?.ability ?? 'con' };
  const names = Object.keys(features).map(idOf);
  return Object.entries(features).flatMap(([name, written]) => {
    const id = idOrName(name);
    const feature = resolveFeature(id, written, names, compendium, spot.at('features', name));
    return feature ? [{ id, ...owner, feature }] : [];
  });
}

/** A summoned creature or a shape casts nothing, calls nobody and helps no ally, but has its other features. */
function bodiesWithFeatures(feature: Feature, compendium: Compendium, spot: Spot): Pick<Feature, 'bodies'> {
  const { bodies } = bodiesOf(feature, compendium, spot);
  if (!bodies) return {};
  const isOwnAffair = ([, { casts, summons, becomes, transforms, aura, to }]: [string, WrittenFeature]) =>
    (casts ?? summons ?? becomes ?? transforms ?? aura) === undefined && to !== 'allies';
  const equipped = ({ spellcasting, ...body }: Monster): Monster => {
    const features = Object.fromEntries(Object.entries(body.features ?? {}).filter(isOwnAffair));
    return { ...body, known: resolveOwnFeatures({ ...body, features }, compendium, spot) };
  };
  return { bodies: Object.fromEntries(Object.entries(bodies).map(([name, body]) => [name, equipped(body)])) };
}
