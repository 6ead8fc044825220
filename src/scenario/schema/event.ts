import * as z from 'zod';
import { LIMITS } from '../limits.ts';
import { checkSchema } from './check.ts';
import {
  ability,
  block,
  chance,
  difficultyClass,
  duration,
  flag,
  id,
  label,
  oneOrMore,
  place,
  slotLevelKey,
  whole,
  word,
} from './fields.ts';
import { fightSchema } from './fight.ts';
import { diceField, worked } from './formula-fields.ts';

const repeat = worked(whole(0, LIMITS.eventsInAll)).default(1);
const dice = diceField().refine((amount) => typeof amount !== 'number' || amount >= 0, 'An amount cannot be below 0.');
const few = whole(0, 100);

const aimKeys = {
  to: label.default('each').describe('each, one (at random) or a name.'),
  save: block({ ability, dc: difficultyClass, half: flag.default(false) })
    .optional()
    .describe('A success avoids it, or halves it.'),
};

/** An amount that befalls characters: the amount alone, or a map that also says who and how. */
function blow<Amount extends z.ZodType, Extra extends z.ZodRawShape>(amount: Amount, extra: Extra) {
  const full = block({ amount, ...aimKeys, ...extra });
  return z.union([amount.transform((short) => ({ amount: short, to: 'each' }) as z.output<typeof full>), full]);
}

const conditionSchema = block({
  name: label,
  ...aimKeys,
  check: checkSchema.optional().describe('The check that ends it, when a rest allows a try.'),
  lasts: duration.optional().describe('It ends by itself at the first dawn after this long.'),
  disadvantage: oneOrMore(word(['checks', 'attacks', 'saves'])).default([]),
  halves_hit_dice: flag.default(false).describe('Hit dice heal half, rounded down.'),
  blocks_rest_healing: flag.default(false).describe('Rests give no hit points but by hit dice.'),
  exhaustion_each_dawn: whole(0, 6).default(0),
});

const happeningKeys = {
  damage: blow(dice, {}).optional().describe('Dice of damage, or { amount, to, save }.'),
  spend: block({ slots: z.record(slotLevelKey, few).optional(), pact_slots: few.optional(), to: aimKeys.to })
    .optional()
    .describe('Each character spends up to so many slots of exactly that level.'),
  exhaustion: blow(whole(0, 6), {}).optional().describe('Levels gained.'),
  fight: fightSchema.optional(),
  travel: duration.optional().describe('Hours past the eighth in a day are a forced march.'),
  condition: conditionSchema.optional().describe('A disease or other lasting condition.'),
  reduce_max_hp: blow(dice, { check: checkSchema.optional() }).optional(),
  drain: block({ ability, amount: dice, ...aimKeys })
    .optional()
    .describe('Lowers an ability score.'),
  find: z
    .union([id.transform((item) => ({ item, to: 'one' })), block({ item: id, to: label.default('one') })])
    .optional()
    .describe('An item that the party finds.'),
  break: z
    .union([
      word(['weapon', 'shield', 'armor']).transform((gear) => ({ gear, to: 'one' })),
      block({ gear: word(['weapon', 'shield', 'armor']), to: label.default('one') }),
    ])
    .optional()
    .describe('Damages a weapon, shield or armor.'),
};

const commonKeys = {
  name: label.optional().describe('What stories and charts call it.'),
  repeat,
  chance: chance.default(1),
  pressed: flag.default(false).describe('No five free minutes follow.'),
};

export const HAPPENING_KEYS = Object.keys(happeningKeys) as (keyof typeof happeningKeys)[];

const happeningSchema = block({ ...commonKeys, ...happeningKeys });

export interface InterruptionEntry {
  name?: string | undefined;
  after?: number | undefined;
  lasts: number;
  chance: number;
  repeat: number;
  events: EventEntry[];
}

export interface PauseEntry {
  time?: number | undefined;
  place?: z.output<typeof place> | undefined;
  interruptions?: InterruptionEntry[] | undefined;
}

/** An event as an author writes it: one happening, a pause, or a group of events. */
export interface EventEntry extends z.output<typeof happeningSchema> {
  pause?: PauseEntry | undefined;
  events?: EventEntry[] | undefined;
}

const events: z.ZodType<EventEntry[]> = z.lazy(() =>
  z
    .array(eventSchema)
    .nullable()
    .transform((list) => list ?? []),
);

const interruptionSchema = block({
  name: commonKeys.name,
  after: duration.optional().describe('From the start of the pause. Default: a random moment.'),
  lasts: duration.default(10),
  chance: commonKeys.chance,
  repeat,
  events: events.default([]).describe('With none, it is plain exertion, such as marching.'),
});

const pauseKeys = block({
  time: duration.optional(),
  place: place.optional(),
  interruptions: z.array(interruptionSchema).optional(),
});
const pauseSchema = z.union([duration.transform((time): PauseEntry => ({ time })), pauseKeys]);

const eventSchema = block({
  ...commonKeys,
  ...happeningKeys,
  pause: pauseSchema.optional().describe('Time in which the party may rest.'),
  events: events.optional().describe('A group of events, to repeat or to give a chance.'),
}).meta({ id: 'event' });

export const daySchema = block({
  name: commonKeys.name,
  repeat,
  events: events.optional(),
  night: z
    .union([word(['none']), pauseSchema])
    .optional()
    .describe('A pause, or none. Default: 12 hours in a safe place.'),
  downtime: pauseSchema.optional().describe('Whole days of one unbroken pause.'),
  food: word(['plenty', 'rations', 'none'])
    .default('plenty')
    .describe('With rations, each character eats one from the gear.'),
});

export type DayEntry = z.output<typeof daySchema>;
