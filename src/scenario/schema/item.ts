import * as z from 'zod';
import { checkSchema } from './check.ts';
import { featureSchema } from './feature.ts';
import { block, bonus, die, duration, flag, label, whole } from './fields.ts';

/** What an item or a trait does for its owner all the time. */
const bonusesSchema = block({
  ac: bonus.optional().meta({ title: 'Armor class', description: 'Added to armor class.' }),
  attack: bonus.optional().meta({ title: 'Attack rolls', description: 'Added to attack rolls.' }),
  damage: bonus.optional().describe('Added to the damage of its weapon.'),
  saves: bonus.optional().describe('Added to saving throws.'),
  checks: bonus.optional().describe('Added to ability checks.'),
  hit_dice_healing_times: whole(1, 10).optional().describe('Multiplies what each hit die heals.'),
  self_stabilizes: flag.optional().describe('A dying owner becomes stable with no roll.'),
}).describe('What it does for its owner all the time.');

export const supplyKeys = {
  uses: whole(1, 1000).optional().describe('How many uses one holds. A rule set\'s "gear" may change this.'),
  usage_die: die
    .optional()
    .describe('Rolled at each use, in place of a count. On a 1 or 2 it steps down: d20, d12, d10, d8, d6, d4, empty.'),
  price: z
    .number()
    .min(0)
    .max(100_000)
    .optional()
    .describe('In gold pieces. With a price, it is restocked in town and its cost is reported.'),
};

export const itemSchema = block({
  title: label.optional().describe('Its name in stories and tables.'),
  ...supplyKeys,
  stabilizes: flag.default(false).describe('One use stabilizes a dying creature with no check.'),
  feeds: flag.default(false).describe('One use feeds a character for a day.'),
  attunement: flag
    .default(false)
    .describe('Once found, it works only after its owner attunes to it. One in "gear" works from the start.'),
  identify: checkSchema.optional().describe('A check that studying it must pass.'),
  bonuses: bonusesSchema.optional(),
  feature: featureSchema
    .optional()
    .describe(
      'What using it does, written as a class feature is. With "uses" it recharges. With none, the item is ' +
        'used up like a potion.',
    ),
});

export const traitSchema = block({
  title: label.optional().describe('Its name in stories and tables.'),
  shortens_rest: block({
    from: duration.describe('The length of the rest.'),
    to: duration.describe('What it takes instead.'),
  })
    .optional()
    .describe('A rest of one length takes less time, as in { from: 8h, to: 4h }.'),
  never_rests: flag.default(false).describe('No rest gives this creature anything.'),
  needs_no_food: flag.default(false).describe('This creature never goes hungry.'),
  bonuses: bonusesSchema.optional(),
  feature: featureSchema.optional().describe('What it does, written as a class feature is.'),
});

export type Bonuses = z.output<typeof bonusesSchema>;
export type Item = z.output<typeof itemSchema>;
export type Trait = z.output<typeof traitSchema>;
