import { forEachCharacter, type Measure, parseOutcome } from '../../analysis/outcome.ts';
import { InputError } from '../../scenario/read/problem.ts';
import { textsOf } from './fields.ts';

const COMPARISONS = {
  '<': (figure: number, bound: number) => figure < bound,
  '<=': (figure: number, bound: number) => figure <= bound,
  '>': (figure: number, bound: number) => figure > bound,
  '>=': (figure: number, bound: number) => figure >= bound,
};

const NUMBER = String.raw`([+-]?(?:\d+(?:\.\d+)?|\.\d+))\s*(%?)`;
const ONE_SIDED = new RegExp(String.raw`^([^<>]+?)\s*([<>]=?)\s*${NUMBER}$`);
const RANGE = new RegExp(String.raw`^([^<>]+?)\s*=\s*${NUMBER}\s*\.\.\s*${NUMBER}$`);
const NEAR = new RegExp(String.raw`^([^<>=]+?)\s+within\s+${NUMBER}(?:\s+of(?:\s+the)?\s+baseline)?$`, 'i');

/** A figure that a mean must stay below or above. */
export interface Bound {
  readonly comparison: keyof typeof COMPARISONS;
  readonly amount: number;
}

/** Where the mean of an outcome must lie. */
export interface Target {
  /** As it was typed. */
  readonly text: string;
  readonly outcome: string;
  /** One, or the lower and the upper end of a range. */
  readonly bounds: readonly Bound[];
  /** Whether the amounts are percentages of the outcome's whole scale. */
  readonly inPercent: boolean;
}

/** A target as it holds in one scenario. */
export interface Aim {
  readonly outcome: Measure;
  /** In the outcome's own units. The end of a range that is the end of the scale cannot be missed, and is left out. */
  readonly bounds: readonly Bound[];
  readonly inPercent: boolean;
}

/** Reads `dead<5%`, `hp>=50%`, `Wizard.slot_levels > 4`, `slot_levels=40%..60%` or `spotlight within 5%`. */
export function parseTarget(typed: string): Target {
  const text = typed.replace(/≤|=</, '<=').replace(/≥|=>/, '>=').replaceAll('−', '-').trim();
  const target = oneSided(text) ?? ranged(text) ?? near(text);
  if (!target) {
    throw new InputError(
      `Cannot read the target "${typed}". Write it in quotes, as "dead<5%", "Wizard.slot_levels>4", "resources=40%..60%" or "spotlight within 5%".`,
    );
  }
  if (target.inPercent && target.bounds.some(({ amount }) => Math.abs(amount) > 100))
    throw new InputError(`The target "${typed}" is more than 100%.`);
  return target;
}

export function parseTargets(texts: string | readonly string[]): Target[] {
  const targets = [...new Set(textsOf(texts))].map(parseTarget);
  if (targets.length === 0)
    throw new InputError([{ file: '', message: 'Name a target.', command: 'Give --target "dead<5%", or the like.' }]);
  return targets;
}

function oneSided(text: string): Target | undefined {
  const [, outcome, comparison, digits, sign] = ONE_SIDED.exec(text) ?? [];
  if (outcome === undefined) return undefined;
  const bounds = [{ comparison: comparison as Bound['comparison'], amount: Number(digits) }];
  return { text, outcome, bounds, inPercent: sign === '%' };
}

function ranged(text: string): Target | undefined {
  const [, outcome, from, fromSign, to, toSign] = RANGE.exec(text) ?? [];
  if (outcome === undefined) return undefined;
  if (Number(from) >= Number(to))
    throw new InputError(`The range in the target "${text}" must rise, as 40%..60% does.`);
  const bounds: Bound[] = [
    { comparison: '>=', amount: Number(from) },
    { comparison: '<=', amount: Number(to) },
  ];
  return { text, outcome, bounds, inPercent: fromSign === '%' || toSign === '%' };
}

function near(text: string): Target | undefined {
  const [, outcome, digits, sign] = NEAR.exec(text) ?? [];
  if (outcome === undefined) return undefined;
  const reach = Number(digits);
  if (reach <= 0) throw new InputError(`The target "${text}" leaves no room. Allow some, as "within 5%" does.`);
  const bounds: Bound[] = [
    { comparison: '>=', amount: -reach },
    { comparison: '<=', amount: reach },
  ];
  return { text, outcome: `${outcome.replace(/\.change$/, '')}.change`, bounds, inPercent: sign === '%' };
}

/** A target for `each` character, as one for every one of them. They keep the text that was typed. */
export function oneByOne(targets: readonly Target[], measures: readonly Measure[]): Target[] {
  return targets.flatMap((target) =>
    forEachCharacter(target.outcome, measures).map((outcome) => ({ ...target, outcome })),
  );
}

export function aimAt({ outcome: name, bounds: written, inPercent }: Target, measures: readonly Measure[]): Aim {
  const outcome = parseOutcome(name, measures);
  if (inPercent && outcome.isOpenEnded)
    throw new InputError(`"${name}" has no maximum, so its target takes a plain number, with no percent sign.`);
  if (!outcome.isChange && written.some(({ amount }) => amount < 0))
    throw new InputError(`"${name}" is never below 0. For its difference from the baseline, write ${name}.change.`);
  const isChance = outcome.kind === 'chance';
  const isShare = isChance || (outcome.read !== undefined && !outcome.isOpenEnded);
  const bare = written.findLast(({ amount }) => isShare && !inPercent && Math.abs(amount) >= 1);
  if (bare) {
    throw new InputError(
      `"${name}" is a ${isChance ? 'chance' : 'share'}, so its target needs a percent sign. Write ${bare.amount}%.`,
    );
  }

  const bounds = written
    .map(({ comparison, amount }) => ({ comparison, amount: inPercent ? (amount * outcome.full) / 100 : amount }))
    .filter((bound) => written.length === 1 || !cannotBeMissed(bound, outcome));
  const certain = bounds.find(
    ({ amount }) => isChance && !outcome.isChange && (amount === 0 || amount === outcome.full),
  );
  if (certain) {
    const [exactly, margin] = certain.amount === 0 ? [0, 1] : [100, 99];
    throw new InputError(
      `No number of trials can show that a chance is exactly ${exactly}%. Leave a margin, such as ${margin}%.`,
    );
  }
  return { outcome, bounds, inPercent };
}

/** The same aim for a party whose maximum is that of the levels which it reached, as `outcome` gives it. */
export function atLevelsReached(aim: Aim, outcome: Measure): Aim {
  const ratio = aim.inPercent ? outcome.full / aim.outcome.full : 1;
  return { ...aim, outcome, bounds: aim.bounds.map((bound) => ({ ...bound, amount: bound.amount * ratio })) };
}

/** Whether the whole of an outcome's scale meets a bound. */
export function cannotBeMissed(bound: Bound, { full, isOpenEnded, isChange }: Measure): boolean {
  const most = isOpenEnded ? Number.POSITIVE_INFINITY : full;
  return meets(bound, isChange ? -most : 0) && meets(bound, most);
}

export function meets({ comparison, amount }: Bound, figure: number): boolean {
  return COMPARISONS[comparison](figure, amount);
}

/** The verdict on several bounds or targets. One miss settles it, and otherwise any doubt stands. */
export function together<Doubt extends string>(verdicts: readonly ('meets' | 'misses' | Doubt)[]) {
  return verdicts.includes('misses') ? 'misses' : (verdicts.find((verdict) => verdict !== 'meets') ?? 'meets');
}
