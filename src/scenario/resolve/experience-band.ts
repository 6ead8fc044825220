import { sumBy } from 'es-toolkit/math';
import { builtinDefinition, builtinFile } from '../builtins.ts';
import type { EditionName } from '../schema/edition.ts';
import { difficultyTablesSchema } from '../schema/encounter-tables.ts';
import type { Difficulty } from '../schema/fight.ts';

/** The experience that a fight may be worth. */
export interface Band {
  least: number;
  most: number;
  /** The figure in the rules' table, which is one end of the band. */
  aim: number;
  /** What the experience of so many monsters is multiplied by. */
  multiplier: (monsters: number) => number;
  /** No larger group is drawn, unless a count is given. */
  mostMonsters?: number | undefined;
}

const tables = builtinDefinition(difficultyTablesSchema, builtinFile('encounters/difficulty'));

const HARDER = { easy: 'medium', medium: 'hard', hard: 'deadly', deadly: undefined } as const;
const EASIER = { low: undefined, moderate: 'low', high: 'moderate' } as const;

/** The rules give deadly no top, and low and a plain budget no bottom. */
const OPEN_END = 1.5;

/** SRD 5.2 warns of many creatures at these levels ("Many Creatures"), since its budgets take no account of numbers. */
const FRAIL_UP_TO_LEVEL = 2;

const unmultiplied = () => 1;

/** A 2014 difficulty runs from its threshold up to the next, and a 2024 one from the budget below up to its own. */
export function difficultyBand(difficulty: Difficulty, levels: readonly number[]): Band {
  const total = (column: number[]) =>
    sumBy(levels, (level) => column[Math.min(Math.max(level, 1), column.length) - 1] ?? 0);
  if (difficulty === 'low' || difficulty === 'moderate' || difficulty === 'high') {
    const aim = total(tables.budgets[difficulty]);
    const easier = EASIER[difficulty];
    const least = easier ? total(tables.budgets[easier]) + 1 : aim / OPEN_END;
    const mostMonsters = levels.every((level) => level <= FRAIL_UP_TO_LEVEL) ? levels.length : undefined;
    return { least, most: aim, aim, multiplier: unmultiplied, mostMonsters };
  }
  const aim = total(tables.thresholds[difficulty]);
  const harder = HARDER[difficulty];
  const most = harder ? total(tables.thresholds[harder]) - 0.5 : aim * OPEN_END;
  return { least: aim, most, aim, multiplier: groupMultiplier(levels.length) };
}

export function budgetBand(xp: number, edition: EditionName, characters: number): Band {
  const multiplier = edition === '2014' ? groupMultiplier(characters) : unmultiplied;
  return { least: xp / OPEN_END, most: xp, aim: xp, multiplier };
}

function groupMultiplier(characters: number): Band['multiplier'] {
  const { multipliers, small_party: small, large_party: large } = tables;
  const ladder = [large.before_the_first, ...multipliers.map(({ times }) => times), small.past_the_last];
  const shift = characters <= small.at_most ? 1 : characters >= large.at_least ? -1 : 0;
  return (monsters) => ladder[multipliers.filter(({ from }) => from <= monsters).length + shift] ?? 1;
}
