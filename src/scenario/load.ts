import * as z from 'zod';
import { LIMITS } from './limits.ts';
import { fillParameters, type Parameters } from './read/parameters.ts';
import { isPlainMap, listOf, type PlainMap } from './read/plain-data.ts';
import { InputError } from './read/problem.ts';
import type { OpenFile, SourceFile } from './read/source-file.ts';
import { Spot } from './read/spot.ts';
import { suggest } from './read/suggest.ts';
import { validate } from './read/validate.ts';
import { readYaml } from './read/yaml-file.ts';
import { resolveDays } from './resolve/days.ts';
import { resolveParty } from './resolve/party.ts';
import type { PartySources } from './resolve/party-files.ts';
import { resolvePolicies } from './resolve/policies.ts';
import { resolveRecipes } from './resolve/recipes.ts';
import { OWN_DEFINITIONS, openShelves } from './resolve/shelves.ts';
import { gearNamedBy } from './rules/gear-names.ts';
import { type Stack, stackOf } from './rules/layers.ts';
import { type LocatedRuleSet, parametersOf, resolveRuleSet } from './rules/rule-set.ts';
import type { RuleSet, Scenario } from './scenario.ts';
import { block } from './schema/fields.ts';
import { parametersSchema } from './schema/rule-set.ts';
import { headerKeys } from './schema/scenario.ts';

export interface LoadOptions extends Partial<PartySources> {
  /** Rule sets to play in place of the scenario's. */
  readonly rules?: readonly string[] | undefined;
  /** Values for parameters, or for `edition`. */
  readonly set?: Parameters | undefined;
  readonly trials?: number | string | undefined;
  readonly seed?: number | string | undefined;
}

const SECTIONS = [
  'rules',
  'parameters',
  'party',
  'days',
  'policy',
  'policies',
  'recipes',
  ...Object.keys(OWN_DEFINITIONS),
];
const topSchema = block({ ...Object.fromEntries(SECTIONS.map((key) => [key, z.unknown().optional()])), ...headerKeys });

const noFiles: OpenFile = (path) => {
  throw new InputError(`The file "${path}" cannot be opened from here. Write its contents in place.`);
};

const inOption = (spot: Spot) => spot.elsewhere(() => ({ file: '' }));

/** Reads, checks and resolves a scenario. Throws an InputError that lists every mistake. */
export function loadScenario(file: SourceFile, options: LoadOptions = {}): Scenario {
  const { data: written, locate } = readYaml(file);
  const spot = new Spot(locate);
  if (!isPlainMap(written) || !('party' in written || 'days' in written)) {
    const hint = isRuleData(written)
      ? 'It looks like a rule file: name it under "rules" in a scenario.'
      : '"longrest init" writes a starter.';
    throw new InputError([
      { ...spot.position, message: `This is not a scenario: it has no "party" and "days". ${hint}` },
    ]);
  }
  const open = options.open ?? noFiles;
  const { parameters, ruleSets } = loadRules(written, { ...options, open }, spot);
  const data = fillParameters({ ...written, rules: null, parameters: null }, parameters, spot) as PlainMap;

  const { trials, seed } = options;
  const edition = Object.hasOwn(parameters, 'edition') && 'edition' in written ? undefined : options.set?.edition;
  const given = Object.fromEntries(
    Object.entries({ trials, seed, edition }).filter(([, value]) => value !== undefined),
  );
  validate(topSchema, given, inOption(spot));
  const header = { ...(validate(topSchema, data, spot) ?? topSchema.parse({})) };
  for (const [key, value] of Object.entries(topSchema.safeParse(given).data ?? {}))
    if (key in given) Reflect.set(header, key, value);

  const rules = ruleSets.map((located) => located.rules);
  const all2024 = rules.length > 0 && rules.every((set) => set.edition === '2024');
  const shelves = openShelves(header.edition ?? (all2024 ? '2024' : '2014'), data, spot);
  const ruledGear = ruleSets.flatMap((located) => gearNamedBy(located, shelves));
  const members = resolveParty(data.party, { ...options, open }, shelves, spot.at('party'));
  const party = members?.map(({ character }) => character);
  const policies = resolvePolicies(data, rules, members ?? [], spot);
  if (rules.length * policies.length > LIMITS.arms) {
    spot
      .at('policies')
      .report(`Each policy is played under each rule set, and the limit is ${LIMITS.arms} such pairs.`);
  }
  const finds: string[] = [];
  const days = resolveDays(data.days, { party, shelves, finds }, spot.at('days'));
  const recipes = resolveRecipes(data.recipes, shelves, spot.at('recipes'));
  spot.throwIfWrong();

  const carried = (party ?? []).flatMap(({ gear }) => gear.map(({ id }) => id));
  const cooked = recipes.flatMap(({ makes, uses }) => [...listOf(makes), ...uses]);
  const items = [...new Set([...carried, ...finds, ...cooked, ...ruledGear])].flatMap((id) => {
    const item = shelves.items.find(id, spot);
    return item ? [{ ...item, id }] : [];
  });
  const name = header.name ?? file.name.replace(/^.*[/\\]|\.[^.]*$/g, '');
  const { about } = header;
  return {
    name,
    about,
    seed: header.seed,
    trials: header.trials,
    parameters,
    edition: shelves.edition,
    rules,
    policies,
    party: party ?? [],
    days,
    items,
    recipes,
  };
}

export function looksLikeRules(file: SourceFile): boolean {
  return isRuleData(readYaml(file).data);
}

export function looksLikeScenario(file: SourceFile): boolean {
  const { data } = readYaml(file);
  return isPlainMap(data) && ('party' in data || 'days' in data);
}

function isRuleData(data: unknown): boolean {
  return isPlainMap(data) && ('rests' in data || 'extends' in data) && !('party' in data || 'days' in data);
}

/** Resolves one rule set by name, path or `a + b`, outside any scenario. */
export function loadRuleSet(reference: string, options: Pick<LoadOptions, 'open' | 'set'> = {}): RuleSet {
  const spot = new Spot(() => ({ file: '' }));
  const [located] = loadRules({}, { ...options, open: options.open ?? noFiles, rules: [reference] }, spot).ruleSets;
  if (located) gearNamedBy(located, openShelves(located.rules.edition, {}, spot));
  spot.throwIfWrong();
  if (!located) throw new InputError(`Cannot read the rule set "${reference}".`);
  return located.rules;
}

/** Rule sets and parameters are settled together, since each may name the other. */
function loadRules(written: PlainMap, options: LoadOptions & { open: OpenFile }, spot: Spot) {
  const { set = {} } = options;
  const declared = validate(parametersSchema, written.parameters ?? {}, spot.at('parameters')) ?? {};
  const where = options.rules ? inOption(spot) : spot.at('rules');
  const listed = options.rules ? pickRules(options.rules, listOf(written.rules)) : listOf(written.rules ?? 'srd-2014');
  if (listed.length === 0 || listed.length > LIMITS.ruleSets)
    where.report(`"rules" must list 1 to ${LIMITS.ruleSets} rule sets.`);
  const stacks = listed.slice(0, LIMITS.ruleSets).flatMap((reference, at): Stack[] => {
    const own = listOf(written.rules).indexOf(reference);
    const here = own >= 0 ? spot.at('rules', ...(Array.isArray(written.rules) ? [own] : [])) : where.at(at);
    const named = typeof reference === 'string' ? fillParameters(reference, { ...declared, ...set }, here) : reference;
    return listOf(stackOf(named, here, options.open));
  });

  const known: Parameters = Object.assign({}, ...stacks.map(parametersOf), declared);
  for (const name of Object.keys(set).filter((key) => key !== 'edition' && !Object.hasOwn(known, key))) {
    inOption(spot).report(
      `There is no parameter "${name}" to set.${suggest(name, [...Object.keys(known), 'edition'])}`,
    );
  }
  const ruleSets = stacks.flatMap((stack): LocatedRuleSet[] =>
    listOf(resolveRuleSet(stack, { ...parametersOf(stack), ...declared, ...set })),
  );
  for (const [at, { rules }] of ruleSets.entries()) {
    if (ruleSets.findIndex((other) => other.rules.name === rules.name) === at) continue;
    where
      .at(at)
      .report(
        `Duplicate name: two rule sets are called "${rules.name}". Give one its own, as in "{ name: copy, extends: srd-2014 }".`,
      );
  }
  const parameters = Object.fromEntries(
    Object.entries(known).map(([name, value]) => [name, Object.hasOwn(set, name) ? (set[name] ?? value) : value]),
  );
  return { parameters, ruleSets };
}

/** A name may pick one of the scenario's inline rule sets. */
function pickRules(names: readonly string[], listed: unknown[]): unknown[] {
  return names.map((name) => listed.find((entry) => isPlainMap(entry) && entry.name === name) ?? name);
}
