// A game is a scenario as one set of definitions makes it. Rule sets that define the same, or nothing, share one.

import { HIGHEST_LEVEL } from '../../game/levels.ts';
import { listOf, type PlainMap } from '../read/plain-data.ts';
import type { Spot } from '../read/spot.ts';
import { definitionsUnder, idsDefinedIn, KINDS_OF_DEFINITION, type Kind } from '../rules/definitions.ts';
import { gearNamedBy } from '../rules/gear-names.ts';
import type { LocatedRuleSet } from '../rules/rule-set.ts';
import { checkTrackLevels } from '../rules/tracks.ts';
import type { Definitions, Game, RuleSet } from '../scenario.ts';
import { characterSchema } from '../schema/character.ts';
import type { EditionName } from '../schema/edition.ts';
import { resolveCharacter } from './character.ts';
import { type Compendium, openCompendium } from './compendium.ts';
import { resolveConditions } from './conditions.ts';
import { resolveDays } from './days.ts';
import { resolveItemFeature } from './features.ts';
import { Advancement } from './levels.ts';
import { resolveParty } from './party.ts';
import type { PartySources } from './party-files.ts';
import { resolveRecipes } from './recipes.ts';
import type { Overflow } from './start.ts';

/** One that only another game defines may be carried or had in this one, and does nothing here. */
const MAY_DO_NOTHING: readonly Kind[] = ['items', 'traits'];

interface WrittenScenario {
  readonly data: PlainMap;
  readonly spot: Spot;
}

export type ResolvedGame = ReturnType<typeof resolveGame>;

/** The first is that of the first rule set. */
type Games = [ResolvedGame, ...ResolvedGame[]];

export function resolveGames(
  ruleSets: readonly LocatedRuleSet[],
  scenario: WrittenScenario,
  edition: EditionName,
  sources: PartySources,
): Games {
  const sharing = new Map<string, LocatedRuleSet[]>();
  for (const located of ruleSets) {
    const key = JSON.stringify(located.definitions.map(({ data }) => data));
    sharing.set(key, [...(sharing.get(key) ?? []), located]);
  }
  const [first = [], ...others] = sharing.values();
  const resolve = (own: LocatedRuleSet[], heard: PartySources) => {
    const defined = definitionsUnder(own[0]?.definitions ?? [], scenario);
    const compendium = openCompendium(edition, defined.data, defined.spot);
    if (others.length > 0) compendium.overflows = [];
    for (const other of ruleSets.filter((each) => !own.includes(each))) tellOf(other, compendium);
    const ruledGear = ruleSets.flatMap((located) => gearNamedBy(located, compendium));
    for (const located of own) checkTrackLevels(located.rules, located.spot, compendium);
    return resolveGame(own, compendium, ruledGear, scenario, heard);
  };
  // What an import assumed is the same in every game, and is told once.
  const games: Games = [
    resolve(first, sources),
    ...others.map((own) => resolve(own, { ...sources, onNote: undefined })),
  ];
  reportOverflows(games);
  return games;
}

/** What a character starts with is cut down to fit each game, and is a mistake only if it fits none. */
function reportOverflows(games: Games): void {
  const keyOfSpot = ({ spot }: Overflow) => JSON.stringify([spot.position, spot.path]);
  const [first = [], ...others] = games.map(({ compendium }) => compendium.overflows ?? []);
  for (const each of first)
    if (others.every((other) => other.map(keyOfSpot).includes(keyOfSpot(each)))) each.spot.report(each.message);
}

function tellOf({ rules, definitions }: LocatedRuleSet, compendium: Compendium): void {
  const hint = ` The rule set "${rules.name}" defines it, but only for itself. Define it in the scenario, or in each rule set.`;
  for (const kind of KINDS_OF_DEFINITION) {
    for (const id of idsDefinedIn(definitions, kind)) {
      if (MAY_DO_NOTHING.includes(kind)) compendium[kind].admit(id, {});
      else compendium[kind].elsewhere.set(id, hint);
    }
  }
}

function resolveGame(
  playedBy: readonly LocatedRuleSet[],
  compendium: Compendium,
  ruledGear: readonly string[],
  { data, spot }: WrittenScenario,
  sources: PartySources,
) {
  const members = resolveParty(data.party, sources, compendium, spot.at('party'));
  const party = members?.map(({ character }) => character);
  const finds: string[] = [];
  const advancement = new Advancement(members ?? [], compendium);
  const { days, entries } = resolveDays(data.days, { party, advancement, compendium, finds }, spot.at('days'));
  const recipes = resolveRecipes(data.recipes, compendium, spot.at('recipes'));
  const conditions = resolveConditions(compendium, spot);

  const carried = (party ?? []).flatMap(({ gear }) => gear.map(({ id }) => id));
  const cooked = recipes.flatMap(({ definition: { makes, uses } }) => [...listOf(makes), ...uses]);
  const items = [...new Set([...carried, ...finds, ...cooked, ...ruledGear])].flatMap((id) => {
    // One that is missing has been reported where it was named.
    const item = compendium.items.find(id, spot.unheard);
    return item ? [{ ...item, id, feature: resolveItemFeature(id, item, compendium, spot) }] : [];
  });
  const game: Required<Game> = { party: party ?? [], later_parties: advancement.later, days, items, conditions };
  return { playedBy, game, compendium, members: members ?? [], advancement, days: entries, recipes };
}

/** The rule sets in their order, each with what it defines, and with its game where that is not the first. */
export function rulesIn(games: Games, ruleSets: readonly LocatedRuleSet[]): RuleSet[] {
  const bearsOnMonsters = ({ playedBy: [located] }: ResolvedGame) =>
    (['monsters', 'spells'] as const).some((kind) => idsDefinedIn(located?.definitions ?? [], kind).length > 0);
  const [first] = games;
  return ruleSets.map((located) => {
    const own = games.find(({ playedBy }) => playedBy.includes(located)) ?? first;
    const rules = withDefinitions(located, own.compendium);
    if (own === first) return rules;
    const { days, ...game } = own.game;
    return { ...rules, game: bearsOnMonsters(own) || bearsOnMonsters(first) ? { ...game, days } : game };
  });
}

export function withDefinitions({ rules, definitions }: LocatedRuleSet, compendium: Compendium): RuleSet {
  const kinds = KINDS_OF_DEFINITION.flatMap((kind) => {
    const ids = idsDefinedIn(definitions, kind);
    return ids.length > 0 ? [[kind, Object.fromEntries(ids.map((id) => [id, compendium[kind].peek(id)]))]] : [];
  });
  return kinds.length > 0 ? { ...rules, defines: Object.fromEntries(kinds) as Definitions } : rules;
}

/** With no party to name them, each class is tried on a character of the highest level, so that its mistakes show. */
export function compendiumOfLoneRuleSet(located: LocatedRuleSet, spot: Spot): Compendium {
  const defined = definitionsUnder(located.definitions, { data: {}, spot });
  const compendium = openCompendium(located.rules.edition, defined.data, defined.spot);
  gearNamedBy(located, compendium);
  checkTrackLevels(located.rules, located.spot, compendium);
  resolveConditions(compendium, spot);
  for (const { id, spot: here } of compendium.classes.ownDefinitions) {
    const entry = characterSchema.safeParse({ class: id, level: HIGHEST_LEVEL }).data;
    if (entry) resolveCharacter(entry, compendium, here);
  }
  for (const { id, definition, spot: here } of compendium.items.ownDefinitions)
    resolveItemFeature(id, definition, compendium, here);
  return compendium;
}
