import { idOf } from '../../game/names.ts';
import { highestSlotOf } from '../../scenario/creatures.ts';
import type { PlainMap } from '../../scenario/read/plain-data.ts';
import type { Spot } from '../../scenario/read/spot.ts';
import type { Compendium } from '../../scenario/resolve/compendium.ts';
import type { Character } from '../../scenario/scenario.ts';
import { type Notes, namesInNote } from './notes.ts';
import type { Sheet, SheetSpell, Source } from './sheet.ts';

/** The SRD drops the wizard from a spell's name, and for these gives it another. */
const RENAMED = new Map([
  ['bigbys-hand', 'arcane-hand'],
  ['mordenkainens-sword', 'arcane-sword'],
]);

/** The spell of either edition that one on a sheet stands for, which may be named as in "Leomund's Tiny Hut". */
export function knownSpell({ name, ids }: Source, { spells }: Compendium): string | undefined {
  const unowned = idOf(name.replace(/^\S+['’]s /, '').replace(/\(.*/, ''));
  return [...ids.map((each) => RENAMED.get(each) ?? each), unowned].find((each) => spells.has(each));
}

/** The same, if the sheet's own edition has it. */
export function playedSpell(spell: Source, compendium: Compendium, spot: Spot): string | undefined {
  const id = knownSpell(spell, compendium);
  const only = id === undefined ? undefined : compendium.spells.find(id, spot)?.edition;
  return (only ?? compendium.edition.name) === compendium.edition.name ? id : undefined;
}

const isChosen = ({ isCantrip, takesSlots }: SheetSpell) => isCantrip || takesSlots;

/** The keys of a party entry. `usual` is the character as it is with no word of spells. */
export function spellKeysOf(
  sheet: Sheet,
  usual: Character,
  compendium: Compendium,
  notes: Notes,
  spot: Spot,
): PlainMap {
  const chosen = sheet.spells.filter(isChosen);
  const own = chosen.flatMap((spell) => playedSpell(spell, compendium, spot) ?? []);
  const hasSlots = highestSlotOf(usual) > 0;
  if (hasSlots && chosen.every(({ isCantrip }) => isCantrip)) {
    notes.add("The file has no spell prepared or known for its slots, so it casts its class's usual ones.");
    return own.length > 0 ? { spells: [...new Set(own)] } : {};
  }
  const hasCantrip = usual.features.some(({ feature }) => feature.spell_level === 0);
  return hasSlots || hasCantrip || own.length > 0 ? { prepared: [...new Set(own)] } : {};
}

export function noteSpells(
  spells: readonly Source[],
  { features }: Character,
  compendium: Compendium,
  notes: Notes,
  spot: Spot,
) {
  const cast = new Set(features.flatMap(({ id, feature }) => [id, feature.spell]));
  const unplayed = spells.filter(
    (spell) => ![playedSpell(spell, compendium, spot) ?? '', ...spell.ids].some((id) => cast.has(id)),
  );
  if (unplayed.length > 0) notes.add(`These spells are not played: ${namesInNote(unplayed.map(({ name }) => name))}.`);
}
