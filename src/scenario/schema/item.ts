import * as z from 'zod';
import { checkSchema } from './check.ts';
import { featureSchema } from './feature.ts';
import { block, bonus, die, duration, flag, label, whole } from './fields.ts';

/** What an item or a trait does for its owner all the time. */
export const bonusesSchema = block({
  ac: bonus.optional(),
  attack: bonus.optional(),
  damage: bonus.optional(),
  saves: bonus.optional(),
  checks: bonus.optional(),
  hit_dice_healing_times: whole(1, 10).optional().describe('Multiplies what each hit die heals.'),
  self_stabilizes: flag.optional().describe('A dying owner becomes stable with no roll.'),
});

export const supplyKeys = {
  uses: whole(1, 1000).optional().describe('How many uses one holds.'),
  usage_die: die.optional().describe('Rolled at each use, in place of a count. On 1 or 2 it steps down.'),
  price: z.number().min(0).max(100_000).optional().describe('In gold pieces. With a price, it is restocked in town.'),
};

export const itemSchema = block({
  title: label.optional(),
  ...supplyKeys,
  stabilizes: flag.default(false).describe('One use stabilizes a dying creature with no check.'),
  feeds: flag.default(false).describe('One use feeds a character for a day.'),
  attunement: flag.default(false).describe('Once found, it works only after its owner attunes to it.'),
  identify: checkSchema.optional().describe('A check that studying it must pass.'),
  bonuses: bonusesSchema.optional(),
  feature: featureSchema.optional().describe('What using it does, written as a class feature is.'),
});

export const traitSchema = block({
  title: label.optional(),
  shortens_rest: block({ from: duration, to: duration }).optional().describe('A rest of one length takes less time.'),
  never_rests: flag.default(false).describe('No rest gives this creature anything.'),
  needs_no_food: flag.default(false),
  bonuses: bonusesSchema.optional(),
  feature: featureSchema.optional().describe('What it does, written as a class feature is.'),
});

export type Bonuses = z.output<typeof bonusesSchema>;
export type Item = z.output<typeof itemSchema>;
export type Trait = z.output<typeof traitSchema>;
