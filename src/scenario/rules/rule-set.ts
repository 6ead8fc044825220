import type * as z from 'zod';
import type { IdleKeys } from '../idle/idle-keys.ts';
import { checkMarks } from '../idle/marks.ts';
import { fillParameters, type Parameters } from '../read/parameters.ts';
import { frozen, isPlainMap, type PlainMap, UNCOMPILED } from '../read/plain-data.ts';
import type { Spot } from '../read/spot.ts';
import { validate } from '../read/validate.ts';
import { Recent } from '../recent.ts';
import type { RuleSet } from '../scenario.ts';
import { block, label } from '../schema/fields.ts';
import { parametersSchema, ruleFileKeys, rulesSchema } from '../schema/rule-set.ts';
import { checkContradictions } from './contradictions.ts';
import { splitDefinitions } from './definitions.ts';
import { checkSoundBenefits } from './formula-names.ts';
import { isShippedLayer, type Stack } from './layers.ts';
import { locateIn, type Written, writtenPath } from './locate.ts';
import { merge } from './merge.ts';
import { checkReading, readingIn } from './readings.ts';
import { checkRestNames } from './rest-names.ts';
import { type FilledLayer, rememberLayers } from './standalone.ts';
import { withoutStrayKeys } from './stray-keys.ts';
import { checkSpellPoints, checkTracks } from './tracks.ts';

const headerSchema = block({ name: ruleFileKeys.name, title: ruleFileKeys.title, about: ruleFileKeys.about });

const shipped = new Recent<z.output<typeof rulesSchema> | undefined>(200);

export interface LocatedRuleSet {
  readonly rules: RuleSet;
  /** Reports in whichever layer last wrote a path. */
  readonly spot: Spot;
  /** The classes, spells and so on of each layer that defines any, root first. */
  readonly definitions: readonly Written[];
}

/** The default parameters that a rule set's files declare. */
export function parametersOf({ layers }: Stack): Parameters {
  const declared = layers.map(({ data, spot }) =>
    validate(parametersSchema, data.parameters ?? {}, spot.at('parameters')),
  );
  return Object.assign({}, ...declared);
}

/** The parameters that it asks for are added to `used`. */
export function resolveRuleSet(
  stack: Stack,
  parameters: Parameters,
  used: Set<string>,
  idle: IdleKeys,
): LocatedRuleSet | undefined {
  const top = stack.layers.at(-1);
  if (!top) return undefined;
  let merged: PlainMap = {};
  let header: { title?: string | undefined; about?: string | undefined } | undefined;
  const definitions: Written[] = [];
  const layers: FilledLayer[] = [];
  const firstReadings = new Map<string, string>();
  for (const [at, layer] of stack.layers.entries()) {
    for (const { spot, message } of layer.notes ?? []) idle.note(spot, message);
    const {
      $schema: _path,
      extends: _parents,
      parameters: _defaults,
      ...written
    } = withoutStrayKeys(layer.data, layer.spot);
    const { name, title, about, ...filled } = fillParameters(written, parameters, layer.spot, used) as PlainMap;
    layers.push({ layer, changes: filled });
    const [defined, changes] = splitDefinitions(filled);
    if (Object.keys(defined).length > 0) definitions.push({ data: defined, spot: layer.spot });
    header = validate(headerSchema, { name, title, about }, layer.spot);
    if (at === 0) hintAtExtends(changes, layer.spot);
    else checkMarks(merged, changes, layer.spot, idle);
    merged = at === 0 ? changes : merge(merged, changes, layer.spot);
    for (const id of isPlainMap(changes.readings) ? Object.keys(changes.readings) : []) {
      firstReadings.set(id, readingIn(merged, definitions, id));
      checkReading(merged, definitions, id, layer.spot.at('readings', id, 'fields'));
    }
  }

  const spot = top.spot.elsewhere((path) => locateIn(stack.layers, path));
  const rules = shippedRules(stack, merged, parameters, used) ?? validate(rulesSchema, merged, spot);
  const name = validate(label, stack.name, top.spot.at('name'));
  if (!rules) checkSoundBenefits(merged, spot);
  if (!rules || name === undefined) return undefined;
  checkRestNames(rules, spot, (path) =>
    stack.layers.findLastIndex(({ data }) => writtenPath(data, path).length === path.length),
  );
  checkContradictions(rules, spot);
  checkTracks(rules, spot);
  checkSpellPoints(rules, spot);
  const isCombined = stack.name.includes(' + ') && top.data.name !== stack.name && typeof top.identity === 'string';
  const resolved: RuleSet = {
    name,
    title: (isCombined ? undefined : header?.title) ?? name,
    about: isCombined ? undefined : header?.about,
    built_on: stack.layers.slice(0, isCombined ? undefined : -1).map((layer) => layer.name),
    ...rules,
    readings: Object.entries(rules.readings).map(([id, { says, fields }]) => ({
      id,
      says,
      fields,
      in_force: firstReadings.get(id) === readingIn(merged, definitions, id),
    })),
  };
  return { spot, definitions, rules: rememberLayers(resolved, layers) };
}

/** Shipped layers and the parameters that they use settle `merged`, so it is validated once. Undefined if it is wrong. */
function shippedRules({ layers }: Stack, merged: PlainMap, parameters: Parameters, used: Set<string>) {
  if (!layers.every(isShippedLayer)) return undefined;
  const values = [...used].map((name) => [name, typeof parameters[name], String(parameters[name])]);
  const key = JSON.stringify([layers.map(({ name }) => name), values]);
  return shipped.get(key, () => frozen(rulesSchema.safeParse(merged, UNCOMPILED).data));
}

/** The commonest slip is a file of changes that does not say what it changes. */
function hintAtExtends({ rests }: PlainMap, spot: Spot): void {
  const all = isPlainMap(rests) ? Object.values(rests) : [];
  if (all.length > 0 && all.every((rest) => isPlainMap(rest) && !('length' in rest)))
    spot.report('No rest here has a length. If these are changes to other rules, add "extends: srd-2014".');
}
