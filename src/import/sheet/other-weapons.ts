// What a character fights with beside the main weapon.
import { meanOfDice } from '../../formula/evaluate.ts';
import { wordsOf } from '../../game/names.ts';
import type { PlainMap } from '../../scenario/read/plain-data.ts';
import type { Spot } from '../../scenario/read/spot.ts';
import type { Compendium } from '../../scenario/resolve/compendium.ts';
import type { Notes } from './notes.ts';
import { kindAmong, knownWeapon } from './possessions.ts';
import type { Sheet, SheetWeapon } from './sheet.ts';

/** The keys of a party entry. Their figures are worked out from the character's scores, as a typed one's are. */
export function otherWeapons(
  sheet: Sheet,
  main: SheetWeapon | undefined,
  compendium: Compendium,
  notes: Notes,
  spot: Spot,
): PlainMap {
  const known = sheet.weapons
    .toSorted((one, other) => meanOfDice(other.damage) - meanOfDice(one.damage))
    .flatMap((weapon) => knownWeapon(weapon, compendium, spot) ?? []);
  const held = known.find(({ weapon }) => weapon === main);
  const others = known.filter((each) => each !== held);
  const isLight = (each: (typeof known)[number] | undefined) =>
    each?.weapon.equipped && each.kind.light && !each.kind.ranged;
  const second = isLight(held) && !sheet.shield ? others.find(isLight) : undefined;
  if (second) notes.add(`Fights with the ${wordsOf(second.id)} in the other hand, since both are equipped.`);
  // A bow takes both hands.
  const afar = others.find(({ kind }) => (kind.ranged && !(sheet.shield && kind.two_handed)) || kind.thrown);
  return {
    off_hand: second?.id,
    ranged_weapon: held?.kind.ranged ? undefined : (afar ?? (held?.kind.thrown ? held : undefined))?.id,
    masteries: [...new Set(sheet.masteries.flatMap((name) => kindAmong(name, compendium.weapons.ids) ?? []))],
  };
}

/** A mastery that only moves a creature is not played. */
export function unplayedMasteries(entry: PlainMap, compendium: Compendium, spot: Spot) {
  const mastered = [entry.masteries ?? []].flat();
  return [entry.weapon, entry.off_hand].flatMap((id) => {
    const isLost = typeof id === 'string' && mastered.includes(id) && !compendium.weapons.find(id, spot)?.mastery;
    return isLost ? [{ source: { name: wordsOf(id), ids: [] }, what: 'its mastery' }] : [];
  });
}
