import * as z from 'zod';
import { isPlainMap, type PlainMap } from '../read/plain-data.ts';
import { OWN_DEFINITIONS } from '../resolve/compendium.ts';
import { builtinRuleSetNames } from '../rules/layers.ts';
import { characterSchema } from './character.ts';
import { daySchema } from './event.ts';
import { block, flag } from './fields.ts';
import { policySchema } from './policy.ts';
import { recipeSchema } from './recipe.ts';
import { entryMarks } from './rest.ts';
import { parametersSchema, ruleFileKeys, rulesSchema } from './rule-set.ts';
import { headerKeys } from './scenario.ts';

/** Marks a schema that holds only changes to something else, so that none of its keys is required. */
const CHANGES = 'x-changes';
/** Marks a definition that may name a shipped one under `extends`. */
const EXTENDS = 'x-extends';

const definitions = Object.entries(OWN_DEFINITIONS).map(([key, schema]) => [
  key,
  z
    .record(z.string(), (schema as z.ZodType).meta({ [EXTENDS]: true }))
    .optional()
    .describe(`Your own ${key}, by name. One with a shipped name replaces it, and "extends: NAME" starts from one.`),
]);

/** Every key that a rule file may hold. */
export const ruleFile = block({
  ...ruleFileKeys,
  ...rulesSchema.shape,
  ...Object.fromEntries(definitions),
}).meta({
  [CHANGES]: true,
});
const ruleSet = z.union([z.string().meta({ examples: builtinRuleSetNames() }), ruleFile]);
const characterFile = z.string().describe('A Foundry VTT or D&D Beyond character file, or a party as CSV.');
const member = characterSchema.extend({
  file: characterFile.optional(),
  current: flag.optional().meta({
    title: "Start with the file's wounds",
    description: 'The character starts with the wounds and spent slots that the file records. Default: false.',
  }),
});

/** Every key that a scenario file may hold. Loading checks each section by itself. */
export const scenarioFile = block({
  ...headerKeys,
  ...Object.fromEntries(definitions),
  rules: z
    .union([z.array(ruleSet), ruleSet])
    .optional()
    .meta({
      title: 'Rule sets',
      description:
        'The rule sets to compare: shipped names, paths, or rule files written in place. The first is the ' +
        'baseline. Default: srd-2014.',
    }),
  parameters: parametersSchema.optional(),
  party: z
    .union([z.array(z.union([member, characterFile])), characterFile])
    .describe('The characters, or files that hold them.'),
  days: z.array(daySchema).describe('The adventure, in order. A day runs from dawn to dawn.'),
  policy: policySchema.optional().meta({
    title: 'Tactics',
    description:
      'What the players choose. Beside "policies", it gives the keys that they share. Default: a competent table.',
  }),
  policies: z
    .record(z.string(), policySchema.nullable())
    .optional()
    .meta({ title: 'Tactics to compare', description: 'Named policies, each played under every rule set.' }),
  recipes: z
    .record(z.string(), recipeSchema)
    .optional()
    .describe("What a rule set's cooking and crafting yield, by name, since the rules give no numbers."),
});

/** JSON Schemas for editors, made from the schemas that check the files. */
export function jsonSchemas(): Record<'scenario' | 'rules', PlainMap> {
  const convert = (schema: z.ZodType) =>
    withRepeatsShared(loosen(z.toJSONSchema(schema, { io: 'input', target: 'draft-7' }), false) as PlainMap);
  return { scenario: convert(scenarioFile), rules: convert(ruleFile) };
}

/**
 * Writes each map of keys once, and refers to it. Zod can do so itself, but only before the loosening, which differs
 * from place to place.
 */
function withRepeatsShared({ definitions: named, ...root }: PlainMap): PlainMap {
  const names = new Map<string, string>();
  const definitions: PlainMap = {};
  const within = (schema: PlainMap) =>
    Object.fromEntries(Object.entries(schema).map(([key, value]) => [key, share(value)]));
  function share(node: unknown): unknown {
    if (Array.isArray(node)) return node.map(share);
    if (!isPlainMap(node)) return node;
    const schema = within(node);
    if (schema.type !== 'object' || !isPlainMap(schema.properties)) return schema;
    const text = JSON.stringify(schema);
    const name = names.get(text) ?? `keys_${names.size}`;
    names.set(text, name);
    definitions[name] = schema;
    return { title: schema.title, description: schema.description, $ref: `#/definitions/${name}` };
  }
  Object.assign(definitions, within(isPlainMap(named) ? named : {}));
  return { ...within(root), definitions };
}

/** Allows what is settled before the checking: `$name` for any single value, and keys that come from elsewhere. */
function loosen(node: unknown, inChanges: boolean): unknown {
  if (Array.isArray(node)) return node.map((item) => loosen(item, inChanges));
  if (!isPlainMap(node)) return node;
  const { [CHANGES]: changes, [EXTENDS]: extendable, default: usual, ...rest } = node;
  const isChanges = inChanges || changes === true;
  const within = (key: string, value: unknown) =>
    key === 'properties' && isPlainMap(value)
      ? Object.fromEntries(Object.entries(value).map(([name, schema]) => [name, loosen(schema, isChanges)]))
      : loosen(value, isChanges);
  const schema = Object.fromEntries(Object.entries(rest).map(([key, value]) => [key, within(key, value)]));
  if (usual !== undefined) schema.default = usual;
  if (isChanges || extendable) delete schema.required;
  if (extendable && isPlainMap(schema.properties))
    schema.properties.extends = { type: 'string', description: 'A shipped one to change.' };
  if (extendable && isChanges && isPlainMap(schema.properties))
    for (const [mark, { description }] of Object.entries(entryMarks))
      schema.properties[mark] = { type: 'boolean', description };

  const isWord = Array.isArray(schema.enum);
  if (!isWord && !['integer', 'number', 'boolean'].includes(String(schema.type))) return schema;
  const { title, description, ...single } = schema;
  // YAML reads the edition 2014 as a number.
  const numbers = Array.isArray(schema.enum) ? schema.enum.map(Number).filter(Number.isInteger) : [];
  return {
    title,
    description,
    anyOf: [single, ...(numbers.length > 0 ? [{ enum: numbers }] : []), { type: 'string', pattern: '\\$' }],
  };
}
