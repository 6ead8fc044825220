import { fillParameters, type Parameters } from '../read/parameters.ts';
import { isPlainMap, listOf, type PlainMap, valueAt } from '../read/plain-data.ts';
import type { Path, Spot } from '../read/spot.ts';
import { validate } from '../read/validate.ts';
import type { RuleSet } from '../scenario.ts';
import { block, label } from '../schema/fields.ts';
import { parametersSchema, ruleFileKeys, rulesSchema } from '../schema/rule-set.ts';
import type { Layer, Stack } from './layers.ts';
import { merge } from './merge.ts';
import { checkRestNames } from './rest-names.ts';

const headerSchema = block({ name: ruleFileKeys.name, title: ruleFileKeys.title, about: ruleFileKeys.about });

export interface LocatedRuleSet {
  readonly rules: RuleSet;
  /** Reports in whichever layer last wrote a path. */
  readonly spot: Spot;
}

/** The default parameters that a rule set's files declare. */
export function parametersOf({ layers }: Stack): Parameters {
  const declared = layers.map(({ data, spot }) =>
    validate(parametersSchema, data.parameters ?? {}, spot.at('parameters')),
  );
  return Object.assign({}, ...declared);
}

export function resolveRuleSet(stack: Stack, parameters: Parameters): LocatedRuleSet | undefined {
  const top = stack.layers.at(-1);
  if (!top) return undefined;
  let merged: PlainMap = {};
  let header: { title?: string | undefined; about?: string | undefined } | undefined;
  const firstReadings = new Map<string, string>();
  for (const [at, layer] of stack.layers.entries()) {
    const { extends: _parents, parameters: _defaults, ...written } = layer.data;
    const { name, title, about, ...changes } = fillParameters(written, parameters, layer.spot) as PlainMap;
    header = validate(headerSchema, { name, title, about }, layer.spot);
    merged = at === 0 ? changes : merge(merged, changes, layer.spot);
    for (const id of isPlainMap(changes.readings) ? Object.keys(changes.readings) : []) {
      firstReadings.set(id, readingIn(merged, id));
    }
  }

  const spot = top.spot.elsewhere((path) => locateIn(stack.layers, path));
  const rules = validate(rulesSchema, merged, spot);
  const name = validate(label, stack.name, top.spot.at('name'));
  if (!rules || name === undefined) return undefined;
  checkRestNames(rules, spot);
  const isCombined = stack.name.includes(' + ') && top.data.name !== stack.name && typeof top.identity === 'string';
  return {
    spot,
    rules: {
      name,
      title: (isCombined ? undefined : header?.title) ?? name,
      about: isCombined ? undefined : header?.about,
      built_on: stack.layers.slice(0, isCombined ? undefined : -1).map((layer) => layer.name),
      ...rules,
      readings: Object.entries(rules.readings).map(([id, { says, fields }]) => ({
        id,
        says,
        fields,
        in_force: firstReadings.get(id) === readingIn(merged, id),
      })),
    },
  };
}

function readingIn(rules: PlainMap, id: string): string {
  const fields = listOf(valueAt(rules, ['readings', id, 'fields']));
  return JSON.stringify(fields.map((field) => valueAt(rules, String(field).split('.'))));
}

function locateIn(layers: Layer[], path: Path): Spot['position'] {
  for (let depth = path.length; depth > 0; depth--) {
    const writer = layers.findLast(({ data }) => valueAt(data, path.slice(0, depth)) !== undefined);
    if (writer) return writer.spot.at(...path).position;
  }
  return layers.at(-1)?.spot.position ?? { file: '' };
}
