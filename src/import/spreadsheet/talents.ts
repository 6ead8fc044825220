import type { PlainMap } from '../../scenario/read/plain-data.ts';
import type { Compendium } from '../../scenario/resolve/compendium.ts';
import { defensesOf } from '../sheet/defenses.ts';
import { type Notes, namesInNote } from '../sheet/notes.ts';
import { sourceNamed } from '../sheet/played.ts';
import { knownSpell } from '../sheet/spells.ts';
import { featsAmong, speciesOf } from '../sheet/talents.ts';
import type { Row } from './row.ts';

/** The species, feats and defenses of a party entry. */
export function readTalents(row: Row, compendium: Compendium, notes: Notes): PlainMap {
  const written = { resistances: row.list('resistances'), immunities: row.list('immunities'), vulnerabilities: [] };
  const defenses = defensesOf(written, compendium, notes);
  const species = { name: row.text('species') ?? '', traits: [] };
  const feats = [...row.list('feats'), ...row.list('fighting_style')].map((name) => sourceNamed(name));
  const unplayed = feats.filter(({ ids }) => featsAmong(ids, compendium, row.spot).length === 0);
  if (unplayed.length > 0) notes.add(`These feats are not played: ${namesInNote(unplayed.map(({ name }) => name))}.`);
  return {
    species: speciesOf(species, defenses.resistances, compendium, notes, row.spot)?.id,
    feats: featsAmong(
      feats.flatMap(({ ids }) => ids),
      compendium,
      row.spot,
    ),
    ...defenses,
  };
}

/** A cell that names no spell which is played still rules out the usual ones. A count of spells names none. */
export function readPrepared(row: Row, compendium: Compendium, notes: Notes): PlainMap {
  const idFor = (name: string) => knownSpell(sourceNamed(name), compendium);
  const names = row
    .list('prepared', /[,;|]/)
    // A slash parts two spells, unless it is within a name such as Blindness/Deafness.
    .flatMap((name) => (idFor(name) ? name : name.split(/ *\/ */)))
    .filter((name) => /\p{L}/u.test(name));
  if (names.length === 0) return {};
  const unplayed = names.filter((name) => !idFor(name));
  if (unplayed.length > 0) notes.add(`These spells are not played: ${namesInNote(unplayed)}.`);
  return { prepared: [...new Set(names.flatMap((name) => idFor(name) ?? []))] };
}
