import { sumBy } from 'es-toolkit/math';
import type { DiceSum } from '../../formula/evaluate.ts';
import { ABILITIES, type Ability } from '../../game/abilities.ts';
import { idOf } from '../../game/names.ts';
import { DAMAGE_TYPES } from '../../game/types.ts';
import { flagAt, listAt, numberAt, textAt } from '../json.ts';
import { addDice, bonusesThatCount, type SheetWeapon } from '../sheet/sheet.ts';
import type { Adjustment, BeyondCharacter } from './character.ts';
import { modifiersOfItem, sourceOf, weaponFactsOf } from './inventory.ts';
import { unreadModifiers } from './left-out.ts';
import { diceAt, longName, type Modifier, Modifiers } from './modifiers.ts';

/** The site's `attackType` and `categoryId`. */
const RANGED = 2;
const CATEGORIES = ['', 'simple-weapons', 'martial-weapons', 'firearms'];
/** The site's `entityTypeId` of a kind of weapon, and of a category. */
const KIND = '1782728300';
const CATEGORY = '660121713';
/** The site's levels of proficiency count from 1, for none. */
const PROFICIENT = 3;

/** What the character adds to one way of attacking. */
interface Style {
  toHit: number;
  damage: DiceSum;
}

/** What the character brings to any weapon. */
interface Training {
  styleFor(...kinds: string[]): Style;
  /** The kinds and categories of weapon that its features name by id. */
  proficiencies: Set<string>;
  /** The abilities that a magic weapon may use, and one that is marked as a pact or hex weapon. */
  ifMagic: Ability[];
  ifMarked: Ability[];
  /** Damage that every hit with a melee weapon adds. */
  inMelee: DiceSum;
}

export function readWeapons(character: BeyondCharacter, features: ReadonlySet<string>): SheetWeapon[] {
  const training = trainingOf(character);
  const weapons = listAt(character.data, 'inventory').flatMap(
    (row) => readWeapon(row, character, training, features) ?? [],
  );
  // Everyone can punch, but it is only worth choosing with training.
  const [fists] = character.modifiers.of('set', 'unarmed-damage-die');
  const style = training.styleFor('weapon', 'melee', 'melee-weapon', 'unarmed', 'melee-unarmed');
  const isTrained = fists || features.has('martial-arts');
  return isTrained ? [...weapons, unarmedStrike(character, fists?.dice ?? [], style)] : weapons;
}

function trainingOf({ modifiers, bonus, worthOf, notes }: BeyondCharacter): Training {
  const damageOf = (found: Modifier[]) => {
    const { terms, bonus } = addDice(found.map((modifier) => ({ terms: modifier.dice, bonus: worthOf(modifier) })));
    return { terms: bonusesThatCount(terms, notes), bonus };
  };
  const styles = new Map<string, Style>();
  const styleOf = (kind: string) => {
    const subTypes = [`${kind}-attacks`, kind];
    const style = styles.get(kind) ?? {
      toHit: bonus(...subTypes),
      damage: damageOf(subTypes.flatMap((subType) => modifiers.steady('damage', subType))),
    };
    styles.set(kind, style);
    return style;
  };
  const styleFor = (...kinds: string[]) => {
    const all = [...new Set(kinds)].map(styleOf);
    return { toHit: sumBy(all, ({ toHit }) => toHit), damage: addDice(all.map(({ damage }) => damage)) };
  };
  // A style for a weapon that is not carried is understood, though nothing uses it.
  styleFor('ranged', 'ranged-weapon', 'one-handed-melee', 'two-handed-melee');
  const replaces = (ability: Ability) => modifiers.has('replace-weapon-ability', `${longName(ability)}-score`);
  const isEveryMeleeHit = ({ restriction }: Modifier) => /^melee weapon attacks$/i.test(restriction);
  return {
    styleFor,
    proficiencies: new Set(modifiers.all.filter(({ type }) => type === 'proficiency').map(({ about }) => about)),
    ifMagic: ABILITIES.filter(
      (ability) =>
        modifiers.has('bonus', `magic-item-attack-with-${longName(ability)}`) ||
        (ability === 'int' && replaces(ability)),
    ),
    ifMarked: (['cha'] as const).filter(replaces),
    inMelee: damageOf(DAMAGE_TYPES.flatMap((type) => modifiers.of('damage', type, isEveryMeleeHit))),
  };
}

function readWeapon(
  row: unknown,
  character: BeyondCharacter,
  training: Training,
  features: ReadonlySet<string>,
): SheetWeapon | undefined {
  const facts = weaponFactsOf(row);
  const dice = diceAt(facts, 'damage');
  if (dice.length === 0) return undefined;

  const byHand = (kind: Adjustment) => character.adjustment(kind, textAt(row, 'id'));
  const kind = textAt(facts, 'type') || textAt(row, 'definition.name');
  const own = new Modifiers(modifiersOfItem(row).own);
  const properties = new Set(listAt(facts, 'properties').map((property) => idOf(textAt(property, 'name'))));
  const has = (name: string) =>
    (own.has('weapon-property', name) || properties.has(name)) && !own.has('ignore-weapon-property', name);
  const ranged = numberAt(facts, 'attackType') === RANGED;
  const twoHanded = has('two-handed');
  const [reach, grip] = [ranged ? 'ranged' : 'melee', twoHanded ? 'two-handed' : 'one-handed'];
  const style = training.styleFor('weapon', reach, `${reach}-weapon`, `${grip}-weapon`, `${grip}-${reach}`, idOf(kind));

  const isBound = byHand('pactWeapon') === 1;
  const magic = own.total('bonus', 'magic') || Number(isBound && features.has('improved-pact-weapon'));
  const magical = flagAt(row, 'definition.magic') || magic > 0 || isBound;
  const extra = DAMAGE_TYPES.flatMap((type) => own.steady('damage', type));
  const isProficient =
    own.has('proficiency', 'self') ||
    isBound ||
    byHand('proficient') === 1 ||
    isTrainedIn(kind, facts, character, training);
  const abilities: Ability[] = [
    ...(has('finesse') ? (['str', 'dex'] as const) : ([ranged ? 'dex' : 'str'] as const)),
    ...ABILITIES.filter((ability) => own.has('replace-weapon-ability', `${longName(ability)}-score`)),
    ...(magical ? training.ifMagic : []),
    ...(byHand('hexWeapon') === 1 ? (['cha'] as const) : isBound ? training.ifMarked : []),
  ];
  const isMonks = ['monk-weapon', 'kensei'].some((type) => character.modifiers.has(type, idOf(kind)));
  const loading = has('loading');
  const fixed = (numberAt(facts, 'damage.fixedValue') ?? 0) + magic + (byHand('damage') ?? 0);
  const isRetyped = (['damageOverride', 'dieOverride', 'diceOverride'] as const).some(byHand);
  return {
    kind,
    equipped: flagAt(row, 'equipped'),
    unarmed: false,
    natural: false,
    magical,
    twoHanded,
    loading,
    monkWeapon: flagAt(facts, 'isMonkWeapon') || isMonks || byHand('dedicatedWeapon') === 1,
    abilities,
    bonus: (isProficient ? character.proficiency : 0) + magic + style.toHit + (byHand('toHit') ?? 0),
    fixedBonus: byHand('toHitOverride'),
    damage: addDice([
      { terms: dice, bonus: fixed },
      style.damage,
      ...(ranged ? [] : [training.inMelee]),
      ...extra.map(({ dice, value }) => ({ terms: dice, bonus: value })),
    ]),
    addsModifier: true,
    leftOut: [...unreadModifiers(own), ...(isRetyped ? [{ source: sourceOf(row), what: 'damage set by hand' }] : [])],
  };
}

function isTrainedIn(kind: string, facts: unknown, character: BeyondCharacter, { proficiencies }: Training): boolean {
  const things = [
    [KIND, textAt(facts, 'baseItemId')],
    [CATEGORY, textAt(facts, 'categoryId')],
  ].filter(([, id]) => id !== '');
  const [byHand] = things.flatMap(([type, id]) => character.adjustment('weaponProficiency', id, type) ?? []);
  if (byHand !== undefined) return byHand >= PROFICIENT;
  const category = CATEGORIES[numberAt(facts, 'categoryId') ?? 0] || idOf(kind);
  return (
    character.modifiers.has('proficiency', idOf(kind), category) ||
    things.some(([type, id]) => proficiencies.has(`${type} ${id}`))
  );
}

function unarmedStrike({ proficiency }: BeyondCharacter, terms: DiceSum['terms'], style: Style): SheetWeapon {
  return {
    kind: 'unarmed strike',
    equipped: false,
    unarmed: true,
    natural: true,
    magical: false,
    twoHanded: false,
    loading: false,
    monkWeapon: true,
    abilities: ['str'],
    bonus: proficiency + style.toHit,
    damage: addDice([{ terms, bonus: terms.length > 0 ? 0 : 1 }, style.damage]),
    addsModifier: true,
    leftOut: [],
  };
}
