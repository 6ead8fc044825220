// The parts from which each benefit in src/mechanics builds its schema.
import * as z from 'zod';
import type { FormulaText } from '../../formula/evaluate.ts';
import { idOf } from '../../game/names.ts';
import { OF_A_REST } from '../../mechanics/facts.ts';
import { LIMITS } from '../limits.ts';
import { ValueError } from '../read/problem.ts';
import { block, byLevel, flag, id, label, typed, whole, word } from './fields.ts';
import { inOneSpelling, numberField } from './formula-fields.ts';
import { conditionField, namesOf, readRuleFormula } from './rule-formulas.ts';

export { checkSchema } from './check.ts';
export { duration, flag, id, whole, word } from './fields.ts';
export { healsField } from './rule-formulas.ts';

const POOL = { most: LIMITS.hitPoints, varies: true };

export const AMOUNT_NAMES = {
  ...namesOf(OF_A_REST),
  /** The size of the benefit's own pool. */
  maximum: POOL,
  /** The same, which reads better for dice and slots. */
  total: POOL,
  /** How much of that pool is gone. */
  missing: POOL,
  /** The same. */
  spent: POOL,
  /** A roll of all the character's hit dice, which spends none. */
  all_hit_dice: POOL,
};

const amountText = typed('all, none, a number or a formula', (written): FormulaText => {
  const text = inOneSpelling(written);
  if (/^(all|full)$/.test(String(text))) return 'all';
  if (/^(none|no|nothing)$/.test(String(text))) return 'none';
  if (/^(half|quarter|\d+%|\d+\/\d+|0?\.\d+)$/.test(String(text))) {
    throw new ValueError(
      `Say of what "${text}" is taken, and how it rounds, as in down(total / 2) or up(missing / 4).`,
    );
  }
  if (Number(text) < 0) {
    throw new ValueError(
      'A benefit cannot be below 0. For a cost, give it "costs", or give the rest a hindrance, as with "gain_exhaustion".',
    );
  }
  return readRuleFormula(written, AMOUNT_NAMES);
});

export const amount = byLevel(amountText);
export type Amount = z.output<typeof amount>;

export const clause = label.optional().describe('The name of the clause, such as V11, which stories and reports cite.');

export const onlyIf = conditionField(OF_A_REST)
  .optional()
  .describe('It applies only if this holds: a condition such as fed, bloodied or hp < 10. Default: always.');

/** A map from the names of resources or tracks, which are kept as ids. */
export function byName<Value extends z.ZodType>(value: Value) {
  return z
    .record(z.string().max(LIMITS.textLength), value)
    .refine(
      (entries) => Object.keys(entries).length <= LIMITS.namesInABenefit,
      `The limit here is ${LIMITS.namesInABenefit} entries.`,
    )
    .refine(
      (entries) => new Set(Object.keys(entries).map(idOf)).size === Object.keys(entries).length,
      'A name is given twice here.',
    );
}

export const trackLevels = whole(0, LIMITS.trackLevels);

const price = numberField().refine((figure) => !(Number(figure) < 0), 'A cost cannot be below 0.');

const costsSchema = block({
  hit_dice: price.optional().describe('Hit dice, the smallest first. They are not rolled, and heal nothing.'),
  hit_points: price.optional().describe('Hit points. Nobody pays with their life.'),
  slot_levels: price
    .optional()
    .meta({ title: 'A slot of level', description: 'Paid with the lowest slot of at least this level.' }),
  gear: id.optional().describe("One use of the party's gear, such as rations or healers-kit."),
  resources: byName(price)
    .optional()
    .meta({ title: 'Feature uses', description: 'Uses of each named feature, as in { ki: 2 }.' }),
  gain_exhaustion: trackLevels.optional().meta({ title: 'Exhaustion gained', description: 'Levels of exhaustion.' }),
  gain_tracks: byName(trackLevels)
    .optional()
    .meta({ title: 'Other levels gained', description: 'Levels on each named track.' }),
});

export type Costs = z.output<typeof costsSchema>;

/** What any benefit can ask. */
const termKeys = {
  only_if: onlyIf,
  costs: costsSchema.optional().describe('Paid once, if the benefit gives anything. One who cannot pay gets nothing.'),
  clause,
};

const commonKeys = {
  amount: amount.describe('How much it gives. A result below 0 counts as 0, and no pool passes its maximum.'),
  at_least: whole(0, LIMITS.hitPoints).optional().describe('The least that the amount comes to.'),
  at_most: whole(0, LIMITS.hitPoints).optional().describe('The most that the amount comes to.'),
  costs_each: costsSchema.optional().meta({
    title: 'Costs for each point',
    description: 'Paid for each point that the benefit gives. It gives only as many as can be paid for.',
  }),
  ...termKeys,
};

export type WrittenBenefit = z.output<z.ZodObject<typeof commonKeys>>;

/** A benefit is an amount, or a map that holds an amount and says more. Both resolve to the map. */
export function benefit<Extra extends z.ZodRawShape>(about: string, extra: Extra) {
  const full = block({ ...commonKeys, ...extra });
  return z.union([amount.transform((short) => ({ amount: short }) as z.output<typeof full>), full]).describe(about);
}

/** A benefit that is one of a few words, alone or in a map that says more. */
export function setting<const Words extends readonly [string, ...string[]], Extra extends z.ZodRawShape>(
  about: string,
  words: Words,
  extra: Extra,
) {
  // Left to inference, this type is declared in a form that TypeScript cannot read back.
  const choice: z.ZodType<Words[number]> = word(words);
  const full = block({
    which: choice.describe('The choice, when it is written beside other keys.'),
    ...termKeys,
    ...extra,
  });
  return z.union([choice.transform((which) => ({ which }) as z.output<typeof full>), full]).describe(about);
}

/** A benefit that is a map of its own, or `none`. */
export function noneOr<Shape extends z.ZodRawShape>(about: string, shape: Shape) {
  return z.union([word(['none']), block({ ...shape, ...termKeys })]).describe(about);
}

/** `true` stands for one. */
export const flagOrCount = z.union([flag, whole(1, 20)]);
