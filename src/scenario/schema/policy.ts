import * as z from 'zod';
import { ValueError } from '../read/problem.ts';
import { parseChance } from '../values/chance.ts';
import { block, flag, id, oneOrMore, typed, word } from './fields.ts';

/** A share is kept as text, such as "25%", so that a resolved policy reads as it was written. */
const asPercent = (written: string | number): `${number}%` => `${Math.round(parseChance(written) * 10_000) / 100}%`;

export const share = typed('a share, such as 25%', asPercent);

/** A count, or a share of a pool's maximum. */
const threshold = typed('a number, or a share such as 25%', (written): number | `${number}%` => {
  const text = String(written).trim();
  if (/^\d{1,6}$/.test(text)) return Number(text);
  if (!text.includes('%'))
    throw new ValueError(`Cannot read "${text}". Write a whole number such as 8, or a share such as 25%.`);
  return asPercent(text);
});

const pickSchema = z.union([
  id.transform((take) => ({ take, when_missing: undefined })),
  block({
    take: id.describe('The name of the option.'),
    when_missing: threshold.optional().meta({
      title: 'When missing at least',
      description: "It is picked only when so much of that option's own pool is missing.",
    }),
  }),
]);

const lowSchema = block({
  hp_below: share.optional().meta({
    title: 'Stop at hit points below',
    description: 'Stop when a character has less than this share of their hit points.',
  }),
  slots_below: share.optional().meta({
    title: 'Stop at slots below',
    description: 'Stop when a caster has less than this share of their slot levels.',
  }),
}).refine((low) => Object.keys(low).length > 0, 'Say what is low, as in { hp_below: 50% }, or write never.');

const retreatSchema = block({
  flee_below: share
    .optional()
    .describe("Flee with less than this share of the party's hit points. The dead count as having none. Default: 25%."),
  flee_when_down: share.optional().meta({
    title: 'Flee with this share down',
    description: 'Flee, or turn back, when at least this share of the living is down. Default: 50%.',
  }),
  skip_below: share.optional().meta({
    title: 'Skip a fight below',
    description: "Turn back from a fight with less than this share of the party's hit points. Default: 35%.",
  }),
});

/** The policy keys about fights, spells and features. */
const fightPolicyKeys = {
  pacing: word(['ration', 'hoard', 'spend_all'])
    .optional()
    .meta({
      title: 'Spells and features are',
      description:
        'Rationing gives each fight its share of each resource. Hoarding spends only in danger, and spending ' +
        'all does so whenever it helps. Default: ration.',
    }),
  healing_magic: flag.optional().meta({
    title: 'Slots go on healing',
    description: 'Without this, features and potions still heal. Default: true.',
  }),
  heal_in_fights_below: share.optional().meta({
    title: 'Heal in a fight below',
    description:
      'Heal a standing ally with less than this left, if that beats attacking. The fallen are always ' +
      "healed, but in a fight's last round only after a failed death save. Default: 50%.",
  }),
  heal_between_fights_below: share.optional().meta({
    title: 'Heal between fights below',
    description:
      'Before a fight or damage, if there has been time, heal anyone with less than this left: with ' +
      'features, then slots, then potions for those below half. Default: 75%.',
  }),
  heal_before_resting: flag.optional().meta({
    title: 'They heal before resting',
    description:
      'Spend on healing whatever the coming rest will return, unless the rest heals the wound anyway. In ' +
      'downtime this is done at each dawn. Default: true.',
  }),
  slot_recovery: word(['whole_budget', 'first_rest', 'never'])
    .optional()
    .meta({
      title: 'Arcane Recovery',
      description:
        'When it and its like are used, highest slots first: at the first rest that can use the whole budget, ' +
        'at the first rest, or never. Default: whole budget.',
    }),
  retreat: z
    .union([word(['never']), retreatSchema])
    .optional()
    .meta({
      title: 'They retreat',
      description: 'When the party flees from a fight or turns back before one. With never, it fights to the end.',
    }),
};

/** Every key may be left out, and is then played as a competent table would. */
export const policySchema = block({
  spend_hit_dice: z
    .union([
      word(['never']),
      block({
        when_missing: threshold.optional().meta({
          title: 'While missing at least',
          description: 'Roll another die while so many hit points, or this share of them, are missing.',
        }),
        order: word(['largest', 'smallest']).optional().meta({
          title: 'Which die first',
          description: 'For a character with hit dice of several sizes. Default: largest.',
        }),
      }),
    ])
    .optional()
    .meta({
      title: 'They spend hit dice',
      description:
        'If left out, a die is spent when little of it would be wasted, more freely if it returns that night, ' +
        'and not on hit points that the same rest will give.',
    }),
  keep_hit_dice: threshold.optional().meta({
    title: 'Hit dice never paid',
    description: 'Hit dice, or a share of them, that never pay for a benefit with a cost. Default: 0.',
  }),
  long_rest_choice: oneOrMore(pickSchema)
    .optional()
    .meta({
      title: "Picks from a rest's menu",
      description:
        'Options in order, of which the first that would restore anything is picked. If left out, it is the ' +
        'one worth the most in hit points, planned together with the dice spent before it.',
    }),
  sleep_in_armor: flag.optional().meta({
    title: 'They sleep in armor',
    description: 'It matters under rules that hinder such sleep, or that catch sleepers unarmored. Default: false.',
  }),
  activity: oneOrMore(id)
    .optional()
    .meta({
      title: 'Work before a rest',
      description:
        "Activities in order of preference, or none. One's own gear comes before an ally's. Default: the " +
        'first that is of use.',
    }),
  keep_watch: flag.optional().meta({
    title: 'They keep watch',
    description: 'Characters stand watch in turn. An attack in unwatched hours surprises the party. Default: true.',
  }),
  use_inspiration: flag.optional().meta({
    title: 'They use inspiration',
    description:
      'It is spent on a failed check, a grave save or a death save, and on attacks only while more than 1 ' +
      'is held. Default: true.',
  }),
  restock: flag.optional().meta({
    title: 'They restock in town',
    description: 'In a town, they buy back what was used up and mend damaged gear. Default: true.',
  }),
  when_dead: word(['left', 'raised', 'replaced'])
    .optional()
    .meta({
      title: 'The dead are',
      description:
        'What a pause in a town does for a dead character: nothing, Raise Dead, or a newcomer just like them. ' +
        'Default: left.',
    }),
  stop_when: z
    .union([word(['never']), lowSchema])
    .optional()
    .meta({
      title: 'They stop to rest when',
      description:
        'When an expedition stops: never but for the night, or when anyone is low, whatever the deadline. If ' +
        'left out, the party weighs the next fights against time and risk.',
    }),
  ...fightPolicyKeys,
});

export type Policy = z.output<typeof policySchema>;
export type Threshold = z.output<typeof threshold>;
