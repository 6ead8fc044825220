import * as z from 'zod';
import { FormulaError } from '../../formula/formula.ts';
import { ABILITIES, ABILITY_NAMES, byAbility } from '../../game/abilities.ts';
import { idOf, idOrName } from '../../game/names.ts';
import { DAMAGE_TYPES } from '../../game/types.ts';
import { LIMITS } from '../limits.ts';
import { ValueError } from '../read/problem.ts';
import { parseChance } from '../values/chance.ts';
import { parseCount } from '../values/count.ts';
import { parseDie } from '../values/die.ts';
import { parseDuration } from '../values/duration.ts';
import { readable } from '../values/readable.ts';

/** A map with fixed keys. Its message for an unknown key is the list of known ones, from which `validate` suggests. */
export function block<Shape extends z.ZodRawShape>(shape: Shape) {
  return z.strictObject(shape, {
    error: (issue) => (issue.code === 'unrecognized_keys' ? Object.keys(shape).join(' ') : undefined),
  });
}

/** A value that people type in several ways. `kind` names it in messages, and `read` throws a ValueError. */
export function typed<Value>(kind: string, read: (written: string | number) => Value) {
  return z.union([z.string(), z.number()], { error: kind }).transform((written, context) => {
    try {
      return read(written);
    } catch (error) {
      if (!(error instanceof ValueError || error instanceof FormulaError)) throw error;
      context.addIssue({ code: 'custom', message: error.message });
      return z.NEVER;
    }
  });
}

/** One of a few words, in any case and with spaces, hyphens or underscores. */
export function word<const Words extends readonly [string, ...string[]]>(
  words: Words,
  synonyms: Readonly<Record<string, Words[number]>> = {},
) {
  const meanings = new Map<string, string>([
    ...words.map((choice) => [idOf(choice), choice] as const),
    ...Object.entries(synonyms),
  ]);
  const meant = (written: unknown) =>
    (typeof written === 'string' || typeof written === 'number' ? meanings.get(idOf(String(written))) : undefined) ??
    written;
  return z.preprocess(meant, z.enum(words));
}

/** A whole number in a range. JSON and quoted YAML give "5" for 5. */
export function whole(least: number, most: number) {
  const unquoted = (written: unknown) =>
    typeof written === 'string' && /^\s*[+\-−]?\d+\s*$/.test(written) ? Number(written.replace('−', '-')) : written;
  return z.preprocess(unquoted, z.int().min(least).max(most));
}

/** YAML 1.2 reads yes and no as text, but people mean them as true and false. */
export const flag = z.preprocess((written) => {
  if (typeof written !== 'string') return written;
  return /^(true|yes|on)$/i.test(written) ? true : /^(false|no|off)$/i.test(written) ? false : written;
}, z.boolean());

/** One item or a list of them, read as a list. */
export function oneOrMore<Item extends z.ZodType>(item: Item) {
  return z.union([z.array(item), item.transform((one) => [one as z.output<Item>])]);
}

/** A name or label: one line, with accents in their composed form so that equal names compare equal. */
export const label = typed('a name', (written) => {
  const text = readable(String(written)).normalize('NFC').replace(/\s+/g, ' ').trim();
  if (text === '') throw new ValueError('This name is empty.');
  if (text.length > LIMITS.textLength) throw new ValueError(`A name may be ${LIMITS.textLength} characters long.`);
  return text;
});

export const prose = z.string().max(5000);

/** A reference to something with a name, such as a class or an item. */
export const id = label.transform(idOrName);

export const duration = typed('a length of time, such as 1h', parseDuration);
export const chance = typed('a chance, such as 25%', parseChance);
export const count = typed('a count, such as 100k', parseCount);
export const die = typed('a die, such as d8', parseDie);
export const bonus = whole(-50, 50);
export const difficultyClass = whole(0, 50);
export const place = word(['unsafe', 'safe', 'town']);
export const damageType = word(DAMAGE_TYPES);
export const ability = word(
  ABILITIES,
  Object.fromEntries(ABILITIES.map((short) => [idOf(ABILITY_NAMES[short]), short])),
);

/** The lowest roll of a d6 that recharges it: a stat block's `5-6` gives 5. */
export const rechargeRoll = typed('a roll of a d6, such as 5-6', (written) => {
  const lowest = /^([2-6])(?:\s*(?:[-–—]\s*6|\+))?$/.exec(String(written).trim())?.[1];
  if (!lowest) throw new ValueError(`Cannot read "${written}" as a recharge. Write 6, 5-6 or 4-6.`);
  return Number(lowest);
});

/** A value for any of the six abilities. `what` ends its description, as in "The Strength score". */
export function perAbility<Value extends z.ZodType>(value: Value, what: string) {
  return block(
    byAbility((short) =>
      value.optional().meta({ title: ABILITY_NAMES[short], description: `The ${ABILITY_NAMES[short]} ${what}.` }),
    ),
  );
}

export const levelKey = z.string().regex(/^([1-9]|1\d|20)$/, 'Each key here is a level from 1 to 20.');
export const slotLevelKey = z.string().regex(/^[1-9]$/, 'Each key here is a slot level from 1 to 9.');

/** A value, or `{by_level: {1: a, 5: b}}`. Read it with `atLevel`. */
export function byLevel<Value extends z.ZodType>(value: Value) {
  return z.union([
    value,
    block({ by_level: z.record(levelKey, value).describe('What holds from each level on, as in { 1: 1d6, 5: 2d6 }.') }),
  ]);
}

export type DamageType = z.output<typeof damageType>;
export type Place = z.output<typeof place>;

/**
 * For `interface Name extends Named<typeof schema> {}`. The package's type declarations then say that name wherever the
 * schema is used, and not all its keys, which for the largest is more than TypeScript will write.
 */
export type Named<Schema> = Schema;

/** What every saving throw with a fixed DC has. */
export const saveKeys = {
  ability: ability.meta({ title: 'Rolled with', description: 'The ability of the saving throw.' }),
  dc: difficultyClass.meta({ title: 'DC', description: 'The total to reach.' }),
};
