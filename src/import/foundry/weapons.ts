import { ABILITIES, type Ability } from '../../game/abilities.ts';
import { idOf } from '../../game/names.ts';
import type { KnownFeature } from '../../scenario/scenario.ts';
import { flagAt, listAt, numberAt, textAt } from '../json.ts';
import { addDice, bonusesThatCount, type LeftOut, type SheetWeapon } from '../sheet/sheet.ts';
import type { Actor } from './actor.ts';
import { DAMAGE, damageParts, ridersOfEveryHit, withoutRiders } from './damage.ts';
import { type Item, isMagical } from './items.ts';
import { unreadChanges } from './left-out.ts';

const TO_HIT = 'an attack roll';
const REROLL = /d\d+(rr?|min)[<>=]*\d/;

/** What the actor brings to any weapon. */
interface Training {
  proficiencies: Set<string>;
  improvises: boolean;
  spellcasting: string;
  riders: KnownFeature[];
  melee: { toHit: number; damage: string[] };
  ranged: { toHit: number; damage: string[] };
}

export function readWeapons(actor: Actor): SheetWeapon[] {
  const { fields, formulas, notes } = actor;
  // The ability's modifier is added once the ability is chosen.
  formulas.define('mod', 0);
  const bonusesOf = (kind: string) => {
    const damage = bonusesThatCount(fields.terms(`bonuses.${kind}.damage`), notes);
    const toHit = fields.bonus(`bonuses.${kind}.attack`, TO_HIT) + fields.bonus('rolls.attack.bonus', TO_HIT);
    return { toHit, damage };
  };
  const training = {
    proficiencies: fields.words('traits.weaponProf.value'),
    improvises: actor.hasFlag('tavernBrawlerFeat'),
    spellcasting: fields.text('attributes.spellcasting'),
    riders: ridersOfEveryHit(actor),
    melee: bonusesOf('mwak'),
    ranged: bonusesOf('rwak'),
  };
  return actor.items.flatMap((item) => (item.type === 'weapon' && readWeapon(item, actor, training)) || []);
}

function readWeapon(item: Item, actor: Actor, training: Training): SheetWeapon | undefined {
  const { system, fields } = item;
  const { formulas } = actor;
  // From 4.0 an attack is one of an item's activities. Before, its fields were the item's own.
  const activity = listAt(system, 'activities').find((other) => textAt(other, 'type') === 'attack');
  const attack = activity ?? system;
  const { own, added } = damageParts(item, activity);
  if (own.length === 0) return undefined;

  const type = textAt(system, 'type.value') || textAt(system, 'weaponType');
  const kind = textAt(system, 'type.baseItem') || textAt(system, 'baseItem') || item.name;
  const properties = fields.words('properties');
  const reach = textAt(activity, 'attack.type.value') || textAt(system, 'actionType');
  const ranged = reach ? ['ranged', 'rwak'].includes(reach) : type.endsWith('R');
  const shared = ranged ? training.ranged : training.melee;
  const magicalBonus = fields.number('magicalBonus', TO_HIT);
  const magic = item.awaitsAttunement ? 0 : magicalBonus;
  const written = textAt(attack, 'attack.bonus') || textAt(system, 'attackBonus');
  const toHit = formulas.total(
    fields.terms(activity ? 'activities[attack].attack.bonus' : 'attack.bonus', written),
    TO_HIT,
  );
  const parts = withoutRiders(own, [...added, ...shared.damage], ranged ? [] : training.riders, actor);
  const unarmed = item.identifier.includes('unarmed') || textAt(activity, 'attack.type.classification') === 'unarmed';
  const isMonkKind = actor.edition === '2024' ? type === 'martialM' && properties.has('lgt') : /shortsword/i.test(kind);
  const isSimple = type === 'simpleM' && (actor.edition === '2024' || !properties.has('two'));
  // With activities, a natural weapon takes the better ability, and a thrown melee weapon still takes Strength.
  const takesEither = properties.has('fin') || (type === 'natural' && activity !== undefined);
  const takesDex = type.endsWith('R') || (ranged && !type.endsWith('M'));
  const usual: Ability[] = takesEither ? ['str', 'dex'] : [takesDex ? 'dex' : 'str'];
  return {
    kind,
    equipped: item.equipped,
    unarmed,
    natural: type === 'natural',
    magical: magicalBonus > 0 || isMagical(item),
    twoHanded: properties.has('two'),
    loading: properties.has('lod'),
    monkWeapon: unarmed || isSimple || isMonkKind,
    abilities: abilitiesOf(item, activity, usual, training),
    bonus: toHit + magic + shared.toHit + (isProficient(item, type, kind, training) ? actor.proficiency : 0),
    fixedBonus: flagAt(attack, 'attack.flat') ? toHit : undefined,
    damage: addDice([formulas.dice(parts, DAMAGE), { terms: [], bonus: magic }]),
    addsModifier: parts.some((part) => /@mod\b/.test(part)),
    leftOut: leftOutOf(item, attack, parts),
  };
}

function abilitiesOf({ system, fields }: Item, activity: unknown, usual: Ability[], training: Training): Ability[] {
  const written = activity
    ? fields.text('activities[attack].attack.ability', textAt(activity, 'attack.ability'))
    : fields.text('ability');
  if (written === 'none') return [];
  const isSpell =
    textAt(activity, 'attack.type.classification') === 'spell' || /^.sak$/.test(textAt(system, 'actionType'));
  const named = (word: string) => {
    const name = word === 'spellcasting' ? training.spellcasting : word;
    return ABILITIES.filter((ability) => ability === name);
  };
  const chosen = named(written || (isSpell ? 'spellcasting' : ''));
  const offered = [...fields.words('activities[attack].attack.abilities')].flatMap(named);
  return [...(chosen.length > 0 ? chosen : usual), ...offered];
}

function isProficient({ fields }: Item, type: string, kind: string, { proficiencies, improvises }: Training): boolean {
  if (fields.text('proficient') !== '') return fields.flag('proficient');
  if (type === 'natural' || (type === 'improv' && improvises)) return true;
  return proficiencies.has(type.slice(0, 3)) || proficiencies.has(idOf(kind).replaceAll('-', ''));
}

function leftOutOf(item: Item, attack: unknown, parts: string[]): LeftOut[] {
  const threshold = numberAt(attack, 'attack.critical.threshold') ?? numberAt(attack, 'critical.threshold') ?? 20;
  const onCritical = textAt(attack, 'damage.critical.bonus') || textAt(attack, 'critical.damage');
  const whats = [
    (threshold < 20 || onCritical !== '') && 'critical hits',
    parts.some((part) => REROLL.test(part)) && 'rerolled damage',
    textAt(item.system, 'formula') && 'its other formula',
  ];
  return [...whats.flatMap((what) => (what ? { source: item, what } : [])), ...unreadChanges(item.fields)];
}
