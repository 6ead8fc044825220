import { sum } from 'es-toolkit/math';
import { idOf } from '../../game/names.ts';
import { suggest } from '../../scenario/read/suggest.ts';
import type { Compendium } from '../../scenario/resolve/compendium.ts';
import { subclassNamed } from '../../scenario/resolve/subclass.ts';
import { classIdOf } from '../sheet/classes.ts';
import type { SheetClass } from '../sheet/sheet.ts';
import type { Row } from './row.ts';

const BETWEEN_CLASSES = /[/,;+&|](?![^(]*\))| and /i;
const LONGEST_CELL = 200;
const PROGRESSIONS = ['full', 'half', 'third', 'pact'] as const;

/** Classes from outside the SRD that are common enough to need no "Hit die" column. */
const WELL_KNOWN = new Map<string, Pick<SheetClass, 'hitDie' | 'spellcasting'>>([
  ['artificer', { hitDie: 8, spellcasting: { progression: 'half_rounded_up', ability: 'int' } }],
  ['blood-hunter', { hitDie: 10 }],
]);

/** Reads `Fighter`, `Level 5 Fighter`, `Fighter (Champion) 5` or `Rogue 2 / Barbarian 1`, with the columns beside it. */
export function readClasses(row: Row, compendium: Compendium): SheetClass[] | undefined {
  const cell = row.text('class') ?? '';
  const parts =
    cell.length > LONGEST_CELL ? [] : cell.normalize('NFKC').split(BETWEEN_CLASSES).filter(idOf).map(readPart);
  if (parts.length === 0 || parts.some(({ name, levels }) => name === '' || levels.length > 1)) {
    return row.refuse('class', 'Write a class, or classes with their levels, as in "Rogue 2 / Barbarian 1".');
  }
  const levels = levelsOf(row, parts);
  const subclasses = subclassesOf(row, parts, compendium);
  const classes = parts.flatMap(({ name, subclass }, at) => {
    const id = classIdOf(name);
    const subclassNames = [subclass ?? subclasses[at] ?? ''];
    const own = !compendium.classes.has(id) ? homebrew(id, row, compendium) : parts.length === 1 ? changesIn(row) : {};
    return own ? [{ names: [name], level: levels?.[at] ?? 1, subclassNames, ...own }] : [];
  });
  return levels && classes.length === parts.length ? classes : undefined;
}

function readPart(part: string): { name: string; levels: number[]; subclass?: string } {
  const level = /(?:\bl(?:evel|vl?)\.? ?)?(\d+)(?:st|nd|rd|th)?(?:[ -]level)?/gi;
  const rest = part.replace(level, ' ');
  return {
    name: idOf(rest.replace(/\([^)]*\)?/g, ' ')),
    levels: [...part.matchAll(level)].map((match) => Number(match[1])),
    subclass: /\(([^)]*\p{L}[^)]*)\)/u.exec(rest)?.[1],
  };
}

/** In step with the classes. Each goes to the class that has such a subclass, and the others follow in order. */
function subclassesOf(row: Row, parts: { name: string }[], compendium: Compendium): (string | undefined)[] {
  const written = row.list('subclass');
  const known = parts.map(({ name }) =>
    written.find((subclass) => subclassNamed(classIdOf(subclass), classIdOf(name), compendium, row.spot)),
  );
  const others = written.filter((subclass) => !known.includes(subclass));
  return known.map((subclass) => subclass ?? others.shift());
}

function levelsOf(row: Row, parts: { levels: number[] }[]): number[] | undefined {
  const beside = (row.text('level')?.split(/\/|(?<!e)\+/i, 21) ?? []).map((text) => row.number('level', text));
  if (!beside.every((level) => level !== undefined)) return undefined;
  const inside = parts.flatMap(({ levels }) => levels);
  if (inside.length === parts.length) {
    if (beside.length === 0 || sum(beside) === sum(inside)) return inside;
    return row.spot.report(`The classes here add up to level ${sum(inside)}, but the level is ${sum(beside)}.`);
  }
  if (inside.length === 0 && beside.length === parts.length) return beside;
  if (parts.length > 1) return row.refuse('class', 'Give each class its level, as in "Rogue 2 / Barbarian 1".');
  if (beside.length > 1) return row.refuse('level', 'One class has one level.');
  return row.spot.report('This character has no level. Give it in a "Level" column, or as in "Fighter 5".');
}

const sidesIn = (row: Row) => /^(?:\d* ?d)?(\d+)$/i.exec(row.text('hit_die') ?? '')?.[1];

function spellcastingIn(row: Row): SheetClass['spellcasting'] {
  const [written = ''] = row.list('spellcasting');
  const progression = PROGRESSIONS.find((name) => idOf(written).startsWith(name));
  return progression && { progression, ability: 'int' };
}

/** Beside a known class, a bare number may be a count of hit dice, and other words may name its casting ability. */
function changesIn(row: Row): Pick<SheetClass, 'hitDie' | 'spellcasting'> {
  const sides = /d/i.test(row.text('hit_die') ?? '') ? sidesIn(row) : undefined;
  return { hitDie: sides === undefined ? undefined : Number(sides), spellcasting: spellcastingIn(row) };
}

function homebrew(
  id: string,
  row: Row,
  compendium: Compendium,
): Pick<SheetClass, 'hitDie' | 'spellcasting'> | undefined {
  const known = WELL_KNOWN.get(id);
  if (known) return known;
  // A slip of the finger must not become a class with no features, even beside a hit die.
  const hint = suggest(id, compendium.classes.ids);
  const sides = sidesIn(row);
  const meant = /"(.+)"/.exec(hint)?.[1];
  if (sides === undefined || (meant !== undefined && Math.abs(meant.length - id.length) <= 1)) {
    const advice = sides === undefined ? ' For a class of your own, give its die in a "Hit die" column.' : '';
    return row.spot.report(`There is no class "${id}".${hint}${advice}`);
  }
  const spellcasting = spellcastingIn(row);
  if (row.list('spellcasting').length > 0 && !spellcasting)
    return row.refuse('spellcasting', 'Write full, half, third, pact or none.');
  return { hitDie: Number(sides), spellcasting };
}
