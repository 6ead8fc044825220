import { checkGames } from './idle/games.ts';
import { IdleKeys } from './idle/idle-keys.ts';
import { checkParameters } from './idle/parameters.ts';
import { checkLoneRuleSet, checkScenario } from './idle/scenario.ts';
import { LIMITS } from './limits.ts';
import { fillParameters, type Parameters } from './read/parameters.ts';
import { isPlainMap, type PlainMap } from './read/plain-data.ts';
import { formatProblem, InputError, type Problem, STARTER_ADVICE } from './read/problem.ts';
import { type OpenFile, type SourceFile, stemOf } from './read/source-file.ts';
import { Spot } from './read/spot.ts';
import { readYaml } from './read/yaml-file.ts';
import { checkEventsInArms } from './resolve/days.ts';
import { compendiumOfLoneRuleSet, resolveGames, rulesIn, withDefinitions } from './resolve/games.ts';
import { resolveHeader } from './resolve/header.ts';
import { resolveListedRules } from './resolve/listed-rules.ts';
import type { PartySources } from './resolve/party-files.ts';
import { resolvePolicies } from './resolve/policies.ts';
import { isProfile } from './rest-recovery/profile.ts';
import type { RuleSet, Scenario } from './scenario.ts';
import { readableLine } from './values/readable.ts';

export interface LoadOptions extends Partial<PartySources> {
  /** Rule sets to play in place of the scenario's. */
  readonly rules?: readonly string[] | undefined;
  /** Values for parameters, or for `edition`. */
  readonly set?: Parameters | undefined;
  readonly trials?: number | string | undefined;
  readonly seed?: number | string | undefined;
}

const noFiles: OpenFile = (path) => {
  throw new InputError(`The file "${path}" cannot be opened from here. Write its contents in place.`);
};

/** Reads, checks and resolves a scenario. Throws an InputError that lists every mistake. */
export function loadScenario(file: SourceFile, options: LoadOptions = {}): Scenario {
  const { data: written, locate } = readYaml(file);
  const spot = new Spot(locate);
  if (!isPlainMap(written) || !Object.keys(written).some((key) => /^(party|days)$/i.test(key))) {
    const message = 'This is not a scenario: it has no "party" and "days".';
    throw new InputError([
      isRuleData(written)
        ? { ...spot.position, message: `${message} It looks like a rule file: name it under "rules" in a scenario.` }
        : { ...spot.position, message, command: STARTER_ADVICE },
    ]);
  }
  const open = options.open ?? noFiles;
  const idle = new IdleKeys();
  const { parameters, ruleSets, use } = resolveListedRules(written, { ...options, open }, spot, idle);
  const data = fillParameters({ ...written, rules: null, parameters: null }, parameters, spot, use.used) as PlainMap;

  const header = resolveHeader(data, { ...options, edition: options.set?.edition }, spot);
  const edition = header.edition ?? ruleSets[0]?.rules.edition ?? '2014';
  const games = resolveGames(ruleSets, { data, spot }, edition, { ...options, open });
  const [first] = games;
  const everyone = games.flatMap(({ members }) => members);
  const rules = rulesIn(games, ruleSets);
  const policies = resolvePolicies(data, rules, everyone, spot);
  const arms = rules.length * policies.length;
  if (arms > LIMITS.arms) {
    spot
      .at('policies')
      .report(`Each policy is played under each rule set, and the limit is ${LIMITS.arms} such pairs.`);
  }
  checkEventsInArms(first.game.days, arms, spot.at('days'));
  spot.throwIfWrong();

  const name = header.name ?? readableLine(stemOf(file));
  const { about } = header;
  const scenario: Scenario = {
    name,
    about,
    seed: header.seed,
    trials: header.trials,
    assumptions: header.assumptions,
    parameters,
    edition: first.compendium.edition,
    rules,
    policies,
    ...first.game,
    recipes: first.recipes.map(({ id, definition }) => ({ ...definition, id })),
    notes: [],
  };
  checkParameters(use, spot, idle);
  checkGames(games, data, spot, idle);
  for (const each of games) checkScenario({ ...scenario, ...each.game }, { ...each, data, spot, ruleSets }, idle);
  spot.throwIfWrong();
  return { ...scenario, notes: told(idle.notes, options).map(withoutFolder) };
}

function told(notes: Problem[], { onNote }: Pick<LoadOptions, 'onNote'>): Problem[] {
  for (const note of notes) onNote?.(formatProblem(note));
  return notes;
}

const withoutFolder = (note: Problem): Problem => ({ ...note, file: readableLine(note.file.replace(/^.*[/\\]/s, '')) });

export function looksLikeRules(file: SourceFile): boolean {
  return isRuleData(readYaml(file).data);
}

export function looksLikeScenario(file: SourceFile): boolean {
  return isScenarioData(readYaml(file).data);
}

const isScenarioData = (data: unknown) => isPlainMap(data) && ('party' in data || 'days' in data);

function isRuleData(data: unknown): boolean {
  if (isProfile(data)) return true;
  return isPlainMap(data) && ('rests' in data || 'extends' in data) && !isScenarioData(data);
}

/** Resolves one rule set by name, path or `a + b`, outside any scenario. */
export function loadRuleSet(reference: string, options: Pick<LoadOptions, 'open' | 'set' | 'onNote'> = {}): RuleSet {
  const spot = new Spot();
  const idle = new IdleKeys();
  const choices = { ...options, open: options.open ?? noFiles, rules: [reference] };
  const { ruleSets, use } = resolveListedRules({}, choices, spot, idle);
  const [located] = ruleSets;
  const compendium = located && compendiumOfLoneRuleSet(located, spot);
  spot.throwIfWrong();
  if (!located || !compendium) throw new InputError(`Cannot read the rule set "${reference}".`);
  checkParameters(use, spot, idle);
  checkLoneRuleSet(located, compendium, idle);
  spot.throwIfWrong();
  told(idle.notes, options);
  return withDefinitions(located, compendium);
}
