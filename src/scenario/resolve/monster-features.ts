import { idOrName } from '../../game/names.ts';
import { monsterLevelOf } from '../creatures.ts';
import type { Spot } from '../read/spot.ts';
import type { Feature, KnownFeature } from '../schema/feature.ts';
import type { Monster } from '../schema/monster.ts';
import type { Compendium } from './compendium.ts';
import { resolveOwnFeatures, resolveSpell } from './features.ts';

type Casting = NonNullable<Monster['spellcasting']>[number];

const lookedUp = new WeakMap<Compendium, Map<Monster, Monster>>();

/** A stat block with its features and spells looked up. The same one gives the same object. */
export function withFeatures(
  { id, monster }: { id: string; monster: Monster },
  compendium: Compendium,
  named: Spot,
): Monster {
  if (!monster.features && !monster.spellcasting) return monster;
  const done = lookedUp.get(compendium) ?? new Map<Monster, Monster>();
  const whole = done.get(monster) ?? {
    ...monster,
    known: featuresOf(monster, compendium, compendium.spotOf('monsters', id) ?? named),
  };
  lookedUp.set(compendium, done.set(monster, whole));
  return whole;
}

function featuresOf(monster: Monster, compendium: Compendium, spot: Spot): KnownFeature[] {
  const { spellcasting = [] } = monster;
  const own = resolveOwnFeatures(monster, compendium, spot).map((known) =>
    known.feature.spell ? { ...known, feature: castBy(spellcasting[0], known.feature) } : known,
  );
  const spells = spellcasting.flatMap((casting, at) =>
    spellsOf(casting, compendium, spot.at('spellcasting', at)).map((known) => ({
      ...known,
      class_level: monsterLevelOf(monster),
      casting: casting.ability,
    })),
  );
  return [...own, ...spells];
}

function castBy(casting: Casting | undefined, spell: Feature): Feature {
  return { ...spell, dc: spell.dc ?? casting?.dc, bonus: spell.bonus ?? casting?.bonus };
}

function spellsOf(casting: Casting, compendium: Compendium, spot: Spot): Pick<KnownFeature, 'id' | 'feature'>[] {
  const { spells = [], at_will = [], per_day = {} } = casting;
  const find = (name: string, here: Spot, innate?: { uses?: number; slot?: number | undefined }) => {
    const id = idOrName(name);
    const spell = resolveSpell(id, compendium, here);
    const only = !spell && compendium.spells.peek(id)?.edition;
    if (only) here.report(`The spell "${id}" is only in the ${only} edition.`);
    if (!spell) return [];
    const cost = innate && { spends: undefined, uses: innate.uses, spell_level: innate.slot ?? spell.spell_level };
    return [{ id, feature: castBy(casting, { ...spell, ...cost }) }];
  };
  return [
    ...spells.flatMap((name, at) => find(name, spot.at('spells', at))),
    ...(Array.isArray(at_will)
      ? at_will.flatMap((name, at) => find(name, spot.at('at_will', at), {}))
      : Object.entries(at_will).flatMap(([name, innate]) => find(name, spot.at('at_will', name), innate))),
    ...Object.entries(per_day).flatMap(([name, uses]) =>
      find(name, spot.at('per_day', name), typeof uses === 'number' ? { uses } : uses),
    ),
  ];
}
