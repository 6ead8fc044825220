// Foundry's roll formulas, to and from those of a rule file. They are parsed, and never run.
import { type Formula, FormulaError, namesIn, operandsOf } from '../../formula/formula.ts';
import { LONGEST_FORMULA, parseFormula } from '../../formula/parse.ts';
import { ABILITIES } from '../../game/abilities.ts';

/** What an amount is of, which settles what `maximum` stands for. */
export type Pool = 'hit_points' | 'hit_dice' | 'slots' | 'slot_levels' | 'uses';

export type Rounding = 'down' | 'up';

/** A formula that Foundry can roll, and a rule file cannot say. */
export class Untranslatable extends Error {}

type Pair = readonly [ours: string, foundrys: string];

const OF_A_CHARACTER: Pair[] = [
  ['level', '@details.level'],
  ['level', '@attributes.hd.max'],
  ['proficiency', '@prof'],
  ['proficiency', '@attributes.prof'],
  ['hp', '@attributes.hp.value'],
  ['max_hp', '@attributes.hp.max'],
  ['hit_dice', '@attributes.hd.value'],
  ['exhaustion', '@attributes.exhaustion'],
  ...ABILITIES.flatMap((ability): Pair[] => [
    [ability, `@abilities.${ability}.mod`],
    [`${ability}_score`, `@abilities.${ability}.value`],
  ]),
];

const sized = (ours: [most: string, gone: string], most: string, left: string): Pair[] => [
  [ours[0], most],
  [`(${ours.join('-')})`, left],
  ...['maximum', 'total'].map((name): Pair => [name, most]),
  ...['missing', 'spent'].map((name): Pair => [name, `(${most} - ${left})`]),
];

const OF_A_POOL: Record<Pool, Pair[]> = {
  hit_points: sized(['maximum', 'missing'], '@attributes.hp.max', '@attributes.hp.value'),
  hit_dice: sized(['total', 'spent'], '@attributes.hd.max', '@attributes.hd.value'),
  slots: sized(['total', 'spent'], '@slot.max', '@slot.value'),
  slot_levels: [],
  uses: [['maximum', '@uses.max']],
};

const pairsFor = (pool: Pool) => [...OF_A_POOL[pool], ...OF_A_CHARACTER];

/** Throws a FormulaError for what is no formula at all, and Untranslatable for what only Foundry can work out. */
export function fromFoundry(written: string, pool: Pool, rounding: Rounding): string {
  const unreadable = new FormulaError(
    `Cannot read "${written.slice(0, LONGEST_FORMULA)}" as a roll formula, such as floor(@attributes.hp.max / 2).`,
  );
  if (written.length > 5 * LONGEST_FORMULA || /[^\w@+\-*/().,\s<>=%[\]{}]/.test(written)) throw unreadable;
  // Words in square brackets are only a label.
  const text = written.replace(/\[[^\]]*\]/g, '');
  const words = text.replace(/@[\w.-]+/g, '1').replace(/\b(floor|ceil|round|min|max)\s*\(/g, '(');
  const beyond = /(?<![a-z])d\d+[a-z<>=][\w<>=]*|\b(abs|trunc|sign|sqrt|pow|clamp)(?=\s*\()|[%{]/i.exec(words);
  if (beyond) throw new Untranslatable(`Longrest's formulas have no "${beyond[0]}"`);
  if (/[a-z_]/i.test(words.replace(/d(?=[\d(])/gi, ''))) throw unreadable;

  const ours = text
    .replace(/@[a-z][\w.]*/gi, (path) => {
      const [name] = pairsFor(pool).find(([, foundrys]) => foundrys === path) ?? [];
      if (name === undefined) throw new Untranslatable(`Longrest has no "${path}" here`);
      return name;
    })
    .replace(/\bround\s*\(/g, 'floor(1/2+')
    .replace(/(\d*)\.(\d+)/g, (_, units: string, decimals: string) => fractionOf(units, decimals))
    .replace(/\s+/g, ' ');
  if (ours.length > LONGEST_FORMULA) throw new Untranslatable('it is too long');
  const formula = parsed(ours, unreadable);
  return textOf(isWhole(formula) ? formula : { kind: rounding, of: formula }, (name) => name);
}

function parsed(text: string, unreadable: FormulaError): Formula {
  try {
    return parseFormula(text);
  } catch (error) {
    throw error instanceof FormulaError ? unreadable : error;
  }
}

function fractionOf(units: string, decimals: string): string {
  const [top, bottom] = [Number(units + decimals.slice(0, 4)), 10 ** decimals.slice(0, 4).length];
  const common = (a: number, b: number): number => (b === 0 ? a : common(b, a % b));
  const factor = common(top, bottom);
  return bottom === factor ? String(top / factor) : `(${top / factor}/${bottom / factor})`;
}

function isWhole(formula: Formula): boolean {
  return 'of' in formula || (formula.kind !== '/' && operandsOf(formula).every(isWhole));
}

/** Undefined if it names something that Foundry does not hold. */
export function toFoundry(formula: Formula, pool: Pool): string | undefined {
  const pathOf = (name: string) => pairsFor(pool).find(([ours]) => ours === name)?.[1];
  if (namesIn(formula).some((name) => pathOf(name) === undefined)) return undefined;
  return textOf(formula, (name) => pathOf(name) ?? name)
    .replaceAll('down(', 'floor(')
    .replaceAll('up(', 'ceil(');
}

const BINDING: Partial<Record<Formula['kind'], number>> = { '+': 1, '-': 1, '*': 2, '/': 2 };

function textOf(formula: Formula, spelled: (name: string) => string): string {
  const whole = (part: Formula) => textOf(part, spelled);
  if (formula.kind === 'number') return String(formula.value);
  if (formula.kind === 'name') return spelled(formula.name);
  if (formula.kind === 'dice')
    return operandsOf(formula)
      .map((part) => (part.kind === 'number' ? whole(part) : `(${whole(part)})`))
      .join('d');
  const binding = BINDING[formula.kind];
  if (binding === undefined || 'of' in formula) return `${formula.kind}(${operandsOf(formula).map(whole).join(', ')})`;
  const side = (part: Formula, least: number) =>
    (BINDING[part.kind] ?? least) < least ? `(${whole(part)})` : whole(part);
  return `${side(formula.left, binding)} ${formula.kind} ${side(formula.right, binding + 1)}`;
}
