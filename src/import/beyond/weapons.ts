import type { Ability } from '../../scenario/abilities.ts';
import { idOf } from '../../scenario/values/id.ts';
import { anyAt, flagAt, listAt, numberAt, textAt } from '../json.ts';
import { addDice, type SheetWeapon, sumOf } from '../sheet/sheet.ts';
import type { BeyondCharacter } from './character.ts';
import { diceAt, modifiersOfItem, staysOnItem } from './modifiers.ts';

/** The site's `attackType` and `categoryId`. */
const RANGED = 2;
const CATEGORIES = ['', 'simple-weapons', 'martial-weapons', 'firearms'];

/** What the character adds to each way of attacking. */
type Styles = Record<'oneHanded' | 'twoHanded' | 'ranged' | 'unarmed', { toHit: number; damage: number }>;

export function readWeapons(character: BeyondCharacter): SheetWeapon[] {
  const { modifiers, bonus, worthOf } = character;
  const style = (...kinds: string[]) => ({
    toHit: bonus(...kinds),
    damage: sumOf(kinds.flatMap((kind) => modifiers.steady('damage', kind)).map(worthOf)),
  });
  const melee = ['weapon-attacks', 'melee-attacks', 'melee-weapon-attacks'];
  const styles = {
    oneHanded: style(...melee, 'one-handed-melee-attacks'),
    twoHanded: style(...melee, 'two-handed-melee-attacks'),
    ranged: style('weapon-attacks', 'ranged-attacks', 'ranged-weapon-attacks'),
    unarmed: style(...melee, 'unarmed-attacks'),
  };
  const weapons = listAt(character.data, 'inventory').flatMap((row) => readWeapon(row, character, styles) ?? []);
  // Everyone can punch, but it is only worth choosing with training.
  const [fists] = modifiers.of('set', 'unarmed-damage-die');
  const isTrained =
    fists || character.classes.some(({ features }) => features.some(({ name }) => name === 'martial-arts'));
  return isTrained ? [...weapons, unarmedStrike(character, fists?.dice ?? [], styles)] : weapons;
}

function readWeapon(row: unknown, character: BeyondCharacter, styles: Styles): SheetWeapon | undefined {
  // A staff is not a weapon, but behaves as one.
  const facts = listAt(row, 'definition.weaponBehaviors')[0] ?? anyAt(row, 'definition');
  const dice = diceAt(facts, 'damage');
  if (dice.length === 0 || numberAt(facts, 'attackType') === undefined) return undefined;

  const byHand = (kind: Parameters<BeyondCharacter['adjustment']>[0]) => character.adjustment(kind, textAt(row, 'id'));
  const kind = textAt(facts, 'type') || textAt(row, 'definition.name');
  const properties = new Set(listAt(facts, 'properties').map((property) => idOf(textAt(property, 'name'))));
  const ranged = numberAt(facts, 'attackType') === RANGED;
  const twoHanded = properties.has('two-handed');
  const style = ranged ? styles.ranged : twoHanded ? styles.twoHanded : styles.oneHanded;
  const own = modifiersOfItem(row).filter((modifier) => staysOnItem(modifier) && !modifier.restricted);
  const magic = sumOf(own.filter(({ subType }) => subType === 'magic').map(({ value }) => value));
  const extra = own.filter(({ type }) => type === 'damage').map(({ dice, value }) => ({ terms: dice, bonus: value }));
  const isBound = byHand('pactWeapon') === 1;
  const isProficient =
    isBound ||
    own.some(({ subType }) => subType === 'self') ||
    character.modifiers.has('proficiency', idOf(kind), CATEGORIES[numberAt(facts, 'categoryId') ?? 0] || idOf(kind));
  const usual: Ability[] = properties.has('finesse') ? ['str', 'dex'] : [ranged ? 'dex' : 'str'];
  const usesCharisma =
    byHand('hexWeapon') === 1 || (isBound && character.modifiers.has('replace-weapon-ability', 'charisma-score'));
  return {
    kind,
    equipped: flagAt(row, 'equipped'),
    unarmed: false,
    twoHanded,
    loading: properties.has('loading'),
    monkWeapon: flagAt(facts, 'isMonkWeapon'),
    abilities: usesCharisma ? [...usual, 'cha'] : usual,
    bonus: (isProficient ? character.proficiency : 0) + magic + style.toHit + (byHand('toHit') ?? 0),
    fixedBonus: byHand('toHitOverride'),
    damage: addDice([{ terms: dice, bonus: magic + style.damage + (byHand('damage') ?? 0) }, ...extra]),
    addsModifier: true,
  };
}

function unarmedStrike({ proficiency }: BeyondCharacter, terms: SheetWeapon['damage']['terms'], { unarmed }: Styles) {
  return {
    kind: 'unarmed strike',
    equipped: false,
    unarmed: true,
    twoHanded: false,
    loading: false,
    monkWeapon: true,
    abilities: ['str'],
    bonus: proficiency + unarmed.toHit,
    damage: { terms, bonus: unarmed.damage + (terms.length > 0 ? 0 : 1) },
    addsModifier: true,
  } satisfies SheetWeapon;
}
