import type { DiceSum } from '../../formula/evaluate.ts';
import { ABILITIES, type Ability } from '../../scenario/abilities.ts';
import { idOf } from '../../scenario/values/id.ts';
import { anyAt, flagAt, listAt, numberAt, textAt } from '../json.ts';
import { addDice, type SheetWeapon } from '../sheet/sheet.ts';
import type { Actor } from './actor.ts';
import type { Item } from './items.ts';

const TO_HIT = 'an attack roll';
const DAMAGE = 'weapon damage';
const MOST_KINDS_OF_DICE = 20;

/** What the actor brings to any weapon. */
interface Training {
  proficiencies: Set<string>;
  melee: { toHit: number; damage: DiceSum };
  ranged: { toHit: number; damage: DiceSum };
}

export function readWeapons(actor: Actor): SheetWeapon[] {
  const { fields, formulas } = actor;
  // The ability's modifier is added once the ability is chosen.
  formulas.define('mod', 0);
  const bonusesOf = (kind: string) => {
    const { terms, bonus } = formulas.dice(fields.terms(`bonuses.${kind}.damage`), DAMAGE);
    const damage = { terms: terms.slice(0, MOST_KINDS_OF_DICE), bonus };
    return { toHit: fields.bonus(`bonuses.${kind}.attack`, TO_HIT), damage };
  };
  const proficiencies = fields.words('traits.weaponProf.value');
  const training = { proficiencies, melee: bonusesOf('mwak'), ranged: bonusesOf('rwak') };
  return actor.items.flatMap((item) => (item.type === 'weapon' && readWeapon(item, actor, training)) || []);
}

function readWeapon(item: Item, actor: Actor, training: Training): SheetWeapon | undefined {
  const { system, fields } = item;
  const { formulas } = actor;
  // From 4.0 an attack is one of an item's activities. Before, its fields were the item's own.
  const activity = listAt(system, 'activities').find((other) => textAt(other, 'type') === 'attack');
  const attack = activity ?? system;
  const parts = damageParts(item, activity);
  if (parts.length === 0) return undefined;
  if (item.equipped && fields.changedKeys.some((key) => key.endsWith('damage.parts'))) {
    actor.notes.add("An enchantment's extra dice of damage are left out.");
  }

  const type = textAt(system, 'type.value') || textAt(system, 'weaponType');
  const kind = textAt(system, 'type.baseItem') || textAt(system, 'baseItem') || item.name;
  const properties = fields.words('properties');
  const reach = textAt(activity, 'attack.type.value') || textAt(system, 'actionType');
  const ranged = reach ? ['ranged', 'rwak'].includes(reach) : type.endsWith('R');
  const shared = ranged ? training.ranged : training.melee;
  const magic = item.active ? fields.number('magicalBonus', TO_HIT) : 0;
  const written = textAt(attack, 'attack.bonus') || textAt(system, 'attackBonus');
  const own = formulas.total(
    fields.terms(activity ? 'activities[attack].attack.bonus' : 'attack.bonus', written),
    TO_HIT,
  );
  const unarmed = item.identifier.includes('unarmed') || textAt(activity, 'attack.type.classification') === 'unarmed';
  const isMonkKind = actor.edition === '2024' ? type === 'martialM' && properties.has('lgt') : /shortsword/i.test(kind);
  const isSimple = type === 'simpleM' && (actor.edition === '2024' || !properties.has('two'));
  const usual: Ability[] = properties.has('fin') ? ['str', 'dex'] : [type.endsWith('R') ? 'dex' : 'str'];
  return {
    kind,
    equipped: item.equipped,
    unarmed,
    twoHanded: properties.has('two'),
    loading: properties.has('lod'),
    monkWeapon: unarmed || isSimple || isMonkKind,
    abilities: chosenAbilities(item, activity, actor) ?? usual,
    bonus: own + magic + shared.toHit + (isProficient(item, type, kind, training) ? actor.proficiency : 0),
    fixedBonus: flagAt(attack, 'attack.flat') ? own : undefined,
    damage: addDice([formulas.dice(parts, DAMAGE), shared.damage, { terms: [], bonus: magic }]),
    addsModifier: parts.some((part) => /@mod\b/.test(part)),
  };
}

function damageParts({ system, fields }: Item, activity: unknown): string[] {
  if (anyAt(system, 'damage.base') === undefined) {
    return listAt(system, 'damage.parts').flatMap((part) => textAt(part, '0') || []);
  }
  const count = fields.number('damage.base.number', DAMAGE) || 1;
  const sides = fields.number('damage.base.denomination', DAMAGE);
  const base = fields.flag('damage.base.custom.enabled')
    ? [fields.text('damage.base.custom.formula')].filter(Boolean)
    : [...(sides ? [`${count}d${sides}`] : []), ...fields.terms('damage.base.bonus')];
  // Foundry adds the modifier to a weapon's dice, but not to a flat amount such as a blowgun's.
  const lacksModifier = base.some((part) => /\dd\d|@scale/.test(part)) && !base.some((part) => /@mod\b/.test(part));
  const included = anyAt(activity, 'damage.includeBase') === false ? [] : [...base, lacksModifier ? '@mod' : ''];
  const added = listAt(activity, 'damage.parts').flatMap((part) => {
    if (flagAt(part, 'custom.enabled')) return textAt(part, 'custom.formula');
    const die = numberAt(part, 'denomination');
    return [die ? `${numberAt(part, 'number') ?? 1}d${die}` : '', textAt(part, 'bonus')];
  });
  return [...included, ...added, ...fields.terms('damage.bonus')].filter(Boolean);
}

function chosenAbilities({ fields }: Item, activity: unknown, actor: Actor): Ability[] | undefined {
  const written = activity
    ? fields.text('activities[attack].attack.ability', textAt(activity, 'attack.ability'))
    : fields.text('ability');
  if (written === 'none') return [];
  const name = written === 'spellcasting' ? actor.fields.text('attributes.spellcasting') : written;
  const chosen = ABILITIES.find((ability) => ability === name);
  return chosen && [chosen];
}

function isProficient({ fields }: Item, type: string, kind: string, { proficiencies }: Training): boolean {
  if (fields.text('proficient') !== '') return fields.flag('proficient');
  return type === 'natural' || proficiencies.has(type.slice(0, 3)) || proficiencies.has(idOf(kind).replaceAll('-', ''));
}
