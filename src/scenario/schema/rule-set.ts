import * as z from 'zod';
import { clause, trackLevels } from './benefit-fields.ts';
import { editionName } from './edition.ts';
import { block, flag, id, label, oneOrMore, prose, slotLevelKey, whole, word } from './fields.ts';
import { numberField } from './formula-fields.ts';
import { supplyKeys } from './item.ts';
import { entryMarks, named, restSchema } from './rest.ts';
import { healsField } from './rule-formulas.ts';
import { headerKeys } from './scenario.ts';
import { dyingSchema, occasionsSchema, trackSchema } from './track.ts';

export const parametersSchema = z
  .record(
    z.string().regex(/^[\p{L}_][\p{L}\p{N}_]*$/u, 'A parameter is named with letters, digits and _, and no $.'),
    z.union([z.string().max(200), z.number(), z.boolean()]),
  )
  .describe("Values that $name stands for. A scenario's take the place of a rule file's.");

/** The keys that belong to one file, and are not inherited. */
export const ruleFileKeys = {
  $schema: headerKeys.$schema,
  name: label.optional().describe("Its name in tables and charts. Default: the file's name."),
  title: label.optional().describe('Its heading. It is not inherited.'),
  about: prose.optional().describe('A description, for its handout. It is not inherited.'),
  extends: oneOrMore(z.union([z.string().max(500), z.record(z.string(), z.unknown())]))
    .optional()
    .meta({
      title: 'Starts from',
      description: 'A rule set to change, then any variants to lay over it. Each is a name, a path or rules in place.',
    }),
  parameters: parametersSchema.optional(),
};

const readingSchema = block({
  says: prose.describe('The reading, as reports list it.'),
  fields: oneOrMore(z.string()).describe(
    'The dotted paths of the fields that hold it, such as rests.long.limit or classes.paladin.hit_die.',
  ),
  ...entryMarks,
});

/** What a rule set says once its variants are merged. */
export const rulesSchema = block({
  edition: editionName
    .default('2014')
    .describe('The edition that it was written for. A scenario with no edition plays that of its first rule set.'),
  caution: prose.optional().describe('A sentence that every report on this rule set carries.'),
  hit_dice: block({
    heal_at_least: whole(0, 20)
      .default(0)
      .meta({ title: 'A die heals at least', description: 'The least that a spent hit die heals.' }),
    rolled: word(['normally', 'with_advantage', 'as_maximum'])
      .default('normally')
      .meta({ title: 'Hit dice are rolled', description: 'How a spent hit die is rolled.' }),
    heals: healsField,
    multiplied: word(['total', 'roll']).optional().meta({
      title: 'A periapt multiplies',
      description: 'What an item such as a periapt multiplies: the total, or only the roll. Default: total.',
    }),
    bonus_dice: word(['once', 'each_die']).optional().meta({
      title: 'Song of Rest adds',
      description: 'Song of Rest and its like add once in a rest, or to each die. Default: once.',
    }),
    needs: id.optional().meta({
      title: 'Gear needed to spend dice',
      description: 'Gear of which a character takes one use to spend dice in a rest.',
    }),
    lost: occasionsSchema.optional().meta({
      title: 'Hit dice lost on',
      description: 'The hit dice that each occasion takes, as in { dropping: 1 }.',
    }),
    regained: occasionsSchema
      .optional()
      .meta({ title: 'Hit dice regained on', description: 'The hit dice that each occasion returns.' }),
    in_a_fight: z
      .union([
        word(['none']),
        block({
          spend: numberField().meta({
            title: 'Most dice spent',
            description: 'The most hit dice that the action spends.',
          }),
          clause,
        }),
      ])
      .default('none')
      .meta({
        title: 'Spending in a fight',
        description: 'An action that spends hit dice, once between rests that recharge features.',
      }),
  })
    .prefault({})
    .describe('How hit dice work, in every rest.'),
  dropping: block({
    gain_exhaustion: trackLevels
      .default(0)
      .meta({ title: 'Exhaustion for dropping to 0', description: 'Levels gained on dropping to 0 hit points.' }),
    clause,
  })
    .prefault({})
    .describe('What dropping to 0 hit points costs.'),
  dying: dyingSchema.prefault({}).describe('Death saves, and damage that kills outright.'),
  tracks: named(trackSchema).describe(
    'Things suffered in levels, by name: exhaustion, and up to 11 more, such as strife or wounds. Each is ' +
      'a metric with a chart.',
  ),
  spell_points: block({
    costs: z.record(slotLevelKey, whole(1, 100)).meta({
      title: 'Points by spell level',
      description: 'The points that a spell of each level from 1 to 9 costs.',
    }),
    once_from_level: whole(1, 9).optional().meta({
      title: 'Once a rest from level',
      description:
        'Each level from this one up can be cast once between rests that recharge long-rest features. Default: no limit.',
    }),
    clause,
  })
    .optional()
    .describe(
      'Points in place of slots. A caster has as many as all their slots would cost, and pays for any level ' +
        "for which they had a slot. Pact slots and monsters' slots stay as they are.",
    ),
  days_without_food: numberField()
    .optional()
    .describe("How many days go by unfed before each more gives a level of exhaustion. Default: the edition's."),
  caught_unarmored: flag.default(false).meta({
    title: 'Sleepers are caught unarmored',
    description: 'Whoever sleeps unarmored meets a night attack unarmored, but with any shield.',
  }),
  shelters: block({
    are_safe: flag.default(true).meta({
      title: 'A shelter is a safe place',
      description: 'Inside one, an unsafe place counts as safe, though never as a town.',
    }),
    keep_off_wanderers: flag
      .default(true)
      .meta({ title: 'It keeps off wanderers', description: 'No fight or damage interrupts a pause inside one.' }),
    clause,
  })
    .prefault({})
    .describe('What spells such as tiny hut do for a rest.'),
  gear: named(block({ ...supplyKeys, clause, ...entryMarks })).describe(
    'Changes to how items are used up, by name. An entry marked "new" defines an item.',
  ),
  rests: named(restSchema).describe(
    'The kinds of rest, each under a name of your choice. No name means anything in play.',
  ),
  readings: named(readingSchema).describe(
    'Choices made where the source is unclear. Reports list each as in force, until a variant changes one ' +
      'of its fields.',
  ),
});

export type Rules = z.output<typeof rulesSchema>;
