import { byAbility } from '../../game/abilities.ts';
import { HANDS } from '../../game/gear.ts';
import { idOf, wordsOf } from '../../game/names.ts';
import type { PlainMap } from '../../scenario/read/plain-data.ts';
import type { Compendium } from '../../scenario/resolve/compendium.ts';
import { withoutBlanks } from '../sheet/entry.ts';
import { type Notes, namesInNote, shortName } from '../sheet/notes.ts';
import { craftOf, itemIdOf, kindAmong } from '../sheet/possessions.ts';
import type { Row } from './row.ts';

const LOWEST_LIKELY_SCORE = 3;
const DAMAGE_TYPE = / (slashing|piercing|bludgeoning)$/i;

/** The keys of a party entry that follow its name and classes. */
export function readFigures(row: Row, current: boolean, compendium: Compendium, notes: Notes): PlainMap {
  const { most, left } = hitPointsOf(row);
  const attack = {
    bonus: row.number('attack_bonus'),
    damage: row.text('damage')?.replace(DAMAGE_TYPE, '').replaceAll(' ', '').toLowerCase(),
    count: row.number('attacks'),
  };
  const weapons = Object.fromEntries(HANDS.map((hand) => [hand, weaponOf(row, hand, compendium, notes)]));
  if (attack.count === undefined && (attack.bonus !== undefined || attack.damage !== undefined)) {
    notes.add('Makes as many attacks as is usual for the class. An "Attacks" column gives another number.');
  }
  const start = current && { hp: left, temp_hp: row.number('temp_hp'), exhaustion: row.number('exhaustion') };
  return {
    abilities: abilitiesOf(row),
    max_hp: most,
    ...armorOf(row, compendium),
    ac: row.number('ac'),
    initiative: row.number('initiative'),
    ...weapons,
    attack: withoutBlanks(attack),
    checks: withoutBlanks({ medicine: row.number('medicine') }),
    gear: gearOf(row, compendium, notes),
    traits: traitsOf(row, compendium, notes),
    tools: row.list('tools').map((tool) => craftOf(tool) ?? idOf(tool)),
    start: withoutBlanks(start || {}),
  };
}

/** Of several in one cell, the first is played. A comma may also be part of a name, as in `Crossbow, Light`. */
function weaponOf(row: Row, hand: (typeof HANDS)[number], { weapons }: Compendium, notes: Notes): string | undefined {
  const kinds = row.list(hand, /[,;|/&]| and | or /i).map((name) => kindAmong(name, weapons.ids));
  if (kinds.length === 0) return undefined;
  const cell = row.text(hand) ?? '';
  const kind = kinds[0] ?? kindAmong(cell, weapons.ids);
  if (!kind) return notes.add(`The weapon "${shortName(cell)}" is not known, so the class's usual one stands for it.`);
  const others = kinds.flatMap((other) => (other && other !== kind ? wordsOf(other) : []));
  if (others.length > 0)
    notes.add(`A cell holds one weapon, so the ${wordsOf(kind)} is played, and not: ${namesInNote(others)}.`);
  return kind;
}

/** "HP" is the maximum, unless it reads `31/44` or stands beside "Max HP". */
function hitPointsOf(row: Row): { most?: number; left?: number } {
  const read = (column: 'hp' | 'max_hp') => {
    const parts = row.text(column)?.split('/', 3) ?? [];
    return parts.length > 2 ? [row.number(column)] : parts.map((part) => row.number(column, part));
  };
  const figures = [...read('hp'), ...read('max_hp')];
  return { most: figures.at(-1), left: row.number('current_hp') ?? (figures.length > 1 ? figures[0] : undefined) };
}

/** Beside a written armor class only the kind of armor matters, so `Plate +1` may be read as plate. */
function armorOf(row: Row, compendium: Compendium): PlainMap {
  const written = idOf(row.text('armor') ?? '');
  const suit = written.replace(/(^|-)((and|with)-)?(a-)?shield(?=$|-)/, '').replace(/^-/, '');
  const kind = row.text('ac') === undefined ? undefined : kindAmong(suit, compendium.armor.ids);
  const isBare = written !== '' && /^(|unarmou?red(-defen[sc]e)?|no(-armou?r)?|robes?)$/.test(suit);
  return {
    armor: isBare ? 'none' : (kind ?? (suit || undefined)),
    shield: row.flag('shield') ?? (suit === written ? undefined : true),
  };
}

function abilitiesOf(row: Row): PlainMap {
  const scores = byAbility((ability) => {
    const score = row.number(ability);
    const isModifier = score !== undefined && (score < LOWEST_LIKELY_SCORE || row.text(ability)?.startsWith('+'));
    return isModifier ? row.refuse(ability, 'Write the score, such as 16, not its modifier.') : score;
  });
  return withoutBlanks(scores);
}

function gearOf(row: Row, compendium: Compendium, notes: Notes): unknown[] {
  const known = new Set(compendium.items.ids);
  const unknown: string[] = [];
  const gear = row.list('gear').flatMap((written): unknown[] => {
    const [, before, name = '', after] = /^(?:(\d+) ?[x×]? )?(.*?)(?: [x×(] ?(\d+)\)?)?$/i.exec(written) ?? [];
    const id = [itemIdOf(name), itemIdOf(name).replace(/s$/, '')].find((other) => known.has(other));
    const count = Number(before ?? after ?? 1);
    if (id !== undefined) return [count === 1 ? id : { [id]: count }];
    unknown.push(name);
    return [];
  });
  if (unknown.length > 0)
    notes.add(`This gear is left out: ${namesInNote(unknown)}. Played are: ${namesInNote([...known])}.`);
  return gear;
}

function traitsOf(row: Row, compendium: Compendium, notes: Notes): string[] {
  const known = compendium.traits.ids;
  const written = row.list('traits').map(idOf);
  const unknown = row.list('traits').filter((name) => !known.includes(idOf(name)));
  if (unknown.length > 0)
    notes.add(`These traits are left out: ${namesInNote(unknown)}. Played are: ${namesInNote(known)}.`);
  const species = idOf(row.text('species') ?? '');
  const isElf = /(^|-)(elf|drow|eladrin)(-|$)/.test(species) && !species.includes('half');
  if (isElf && !written.includes('trance')) notes.add('An elf has the trance trait.');
  return known.filter((id) => written.includes(id) || (isElf && id === 'trance'));
}
