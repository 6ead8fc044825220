import * as z from 'zod';
import type { FormulaText } from '../../formula/evaluate.ts';
import { LIMITS } from '../limits.ts';
import { ValueError } from '../values/value-error.ts';
import { checkSchema } from './check.ts';
import { block, byLevel, duration, flag, id, label, typed, whole, word } from './fields.ts';
import { CHARACTER_NAMES, readFormula, spell } from './formula-fields.ts';

const POOL = { most: LIMITS.hitPoints, varies: true };

/** `maximum` and `missing` are those of the benefit's own pool. `total` and `spent` are the same, and read better for dice and slots. */
const AMOUNT_NAMES = { ...CHARACTER_NAMES, maximum: POOL, total: POOL, missing: POOL, spent: POOL, all_hit_dice: POOL };

const amountText = typed('all, none, a number or a formula', (written): FormulaText => {
  const text = spell(written);
  if (/^(all|full)$/.test(String(text))) return 'all';
  if (/^(none|no|nothing)$/.test(String(text))) return 'none';
  if (/^(half|quarter|\d+%|\d+\/\d+|0?\.\d+)$/.test(String(text))) {
    throw new ValueError(
      `Say of what "${text}" is taken, and how it rounds, as in down(total / 2) or up(missing / 4).`,
    );
  }
  if (Number(text) < 0) {
    throw new ValueError(
      'A benefit cannot be below 0. For a cost, give the rest a hindrance, as with "gain_exhaustion".',
    );
  }
  readFormula(written, AMOUNT_NAMES);
  return text;
});

const amount = byLevel(amountText);
export type Amount = z.output<typeof amount>;

export const clause = label.optional().describe('The name of the clause, as stories and reports show it.');

/** A benefit is an amount, or a map that holds an amount and says more. Both resolve to the map. */
function benefit<Extra extends z.ZodRawShape>(about: string, extra: Extra) {
  const full = block({
    amount,
    at_least: whole(0, LIMITS.hitPoints).optional(),
    at_most: whole(0, LIMITS.hitPoints).optional(),
    only_if: word(['fed', 'hit_dice_spent', 'no_hit_dice_spent']).optional(),
    clause,
    ...extra,
  });
  return z
    .union([amount.transform((short) => ({ amount: short }) as z.output<typeof full>), full])
    .optional()
    .describe(about);
}

/** A benefit that is one of a few words, alone or with its clause. */
function setting<const Words extends readonly [string, ...string[]]>(about: string, words: Words) {
  const full = block({ which: word(words), clause });
  return z
    .union([word(words).transform((which): z.output<typeof full> => ({ which })), full])
    .optional()
    .describe(about);
}

/** The keys stand in the order in which a rest pays them out. */
export const benefitsSchema = block({
  spend_hit_dice: benefit('How many hit dice may be spent.', {
    when: word(['before_returns', 'after_returns']).optional(),
    at_zero_hp: flag.optional().describe('Whether a stable character at 0 hit points may spend them. Default: true.'),
    required: flag.optional().describe('The rest gives nothing else unless a die is spent.'),
  }),
  treatment: z
    .union([
      word(['none']),
      block({
        gear: id,
        check: checkSchema,
        within: duration.describe('How soon after being hurt a creature can be treated.'),
        hit_dice: whole(0, 20).default(1).describe('The dice that a success allows.'),
        one_more_per: whole(1, 50).optional().describe('One more die for each this many points over the DC.'),
        on_top: flag.default(true).describe("false counts these dice toward the rest's own."),
        clause,
      }),
    ])
    .optional()
    .describe('A check with a kit that lets a hurt creature spend hit dice.'),
  maximum_hp: benefit('Points of a reduced hit point maximum that return.', {}),
  ability_scores: benefit('How many reduced ability scores are restored in full.', {}),
  conditions: benefit('How many lasting conditions a character may try to end, each by its own check.', {
    reduced_maximum: flag.optional().describe('A reduced hit point maximum counts as a condition.'),
  }),
  exhaustion: benefit('Levels of exhaustion removed.', {}),
  hit_points: benefit('Hit points regained.', {}),
  hit_dice: benefit('Spent hit dice regained, the largest first.', {}),
  slots: benefit('Spell slots regained.', {
    counted_in: word(['slots', 'slot_levels', 'each_level']).optional().describe('Default: slots.'),
    order: word(['lowest_first', 'highest_first']).optional(),
    up_to_level: whole(1, 9).optional(),
    other_casters: amount.optional().describe('The amount for anyone who is not a full caster.'),
  }),
  pact_slots: benefit('Pact slots regained.', {}),
  features: setting('Which class features recharge. A long rest recharges short-rest features too.', [
    'none',
    'short_rest',
    'long_rest',
  ]),
  inspiration: benefit('Inspiration gained.', { holds: whole(1, 9).optional().describe('The most held. Default: 1.') }),
  temp_hp: benefit('Temporary hit points gained.', {}),
  magic_items: setting('What can be done with one magic item.', ['none', 'identify', 'attune', 'identify_or_attune']),
});

export type Benefits = z.output<typeof benefitsSchema>;
export type Benefit = NonNullable<Benefits['hit_points']>;
export const BENEFIT_KEYS = Object.keys(benefitsSchema.shape) as (keyof Benefits)[];
