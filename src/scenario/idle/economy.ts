// Resources and tracks that are named in one place and defined in another.
import { atLevel, type FormulaText, numberOf } from '../../formula/evaluate.ts';
import { idOf } from '../../game/names.ts';
import { EXHAUSTION, trackIdsOf } from '../../game/tracks.ts';
import { builtinFile, builtinNames } from '../builtins.ts';
import { isPlainMap } from '../read/plain-data.ts';
import { eachMap, type Spot } from '../read/spot.ts';
import { suggest } from '../read/suggest.ts';
import { checkFormulaNames } from '../rules/formula-names.ts';
import type { LocatedRuleSet } from '../rules/rule-set.ts';
import { namesUnder } from '../rules/tracks.ts';
import { type Character, type Scenario, under } from '../scenario.ts';
import { featureScopeOf } from '../scopes.ts';
import { trackUnder } from '../tracks.ts';
import type { IdleKeys } from './idle-keys.ts';
import type { WrittenParts } from './scenario.ts';

export function checkEconomy(scenario: Scenario, parts: WrittenParts, idle: IdleKeys): void {
  const { spot, compendium, ruleSets, members, days } = parts;
  const tracks = [...new Set(scenario.rules.flatMap(trackIdsOf))];
  const noTrack = (name: string) => !tracks.includes(idOf(name)) && `no rule set in this run has a track "${name}".`;
  const judgeTrack = ({ name, spot }: { name: string; spot: Spot }) =>
    idle.judge(spot, `"${name}"`, noTrack(name), () => (tracks.length > 1 ? suggest(name, tracks) : ''));

  const additions = compendium.classes.ownDefinitions.map(({ definition: { short_rest, long_rest }, spot }) => ({
    data: { short_rest, long_rest },
    spot,
  }));
  for (const { data, spot } of additions) {
    checkFormulaNames(data, tracks, spot);
    namesUnder(['tracks', 'gain_tracks'], data, spot).forEach(judgeTrack);
  }
  const inEvents = namesUnder(['tracks'], days, spot.at('days'));
  const raised: string[] = [];
  eachMap(days, spot.at('days'), ({ track }, here) => {
    if (!isPlainMap(track)) return;
    raised.push(String(track.name));
    inEvents.push({ name: String(track.name), spot: here.at('track') });
  });
  inEvents.forEach(judgeTrack);

  const offers = [...ruleSets.map(({ rules, spot }) => ({ data: rules.rests, spot: spot.at('rests') })), ...additions];
  const named = offers.flatMap(({ data, spot }) => namesUnder(['resources'], data, spot));
  judgeResources(named, resourcesIn(scenario), [parts.data, ...ruleSets.flatMap(definitionsIn)], idle);

  for (const [at, { character, spot }] of members.entries()) {
    const start = spot.at('start');
    const versions = scenario.rules
      .map((rules) => under(scenario, rules))
      .map((game) => [game.party[at] ?? character, game] as const);
    checkStartingUses(character, versions, start, idle);
    namesUnder(['tracks'], { tracks: character.start.tracks }, start).forEach(judgeTrack);
    checkStartingLevels(character, scenario, start);
    raised.push(...Object.keys(character.start.tracks ?? {}));
  }
  for (const { rules, spot } of ruleSets) {
    // A track that rests ease is there for a scenario's events, though these days may have none.
    const added = [rules.rests, ...additions.map(({ data }) => data)].flatMap((data) =>
      namesUnder(['gain_tracks', 'tracks'], data, spot),
    );
    const isRaised = (id: string) =>
      id === EXHAUSTION || [...raised, ...added.map(({ name }) => name)].map(idOf).includes(id);
    for (const [name, track] of Object.entries(rules.tracks)) {
      const reason = 'nothing adds a level to it. Give it "gained", or put a "track" event in the days.';
      idle.judge(spot.at('tracks', name), `The track "${name}"`, !track.gained && !isRaised(idOf(name)) && reason);
      if (resourcesIn(under(scenario, rules)).includes(idOf(name)))
        spot.at('tracks', name).reportOnce(`A feature is called "${name}" too. Call this track something else.`);
    }
  }
}

const definitionsIn = ({ definitions }: LocatedRuleSet) => definitions.map(({ data }) => data);

/** With no scenario, a name can be only that of a shipped feature or of one in the rule set's own files. */
export function checkLoneResources(ruleSet: LocatedRuleSet, idle: IdleKeys): void {
  const named = namesUnder(['resources'], ruleSet.rules.rests, ruleSet.spot.at('rests'));
  judgeResources(named, [], definitionsIn(ruleSet), idle);
}

function resourcesIn({ party, later_parties, items }: Scenario): string[] {
  const features = [...[party, ...later_parties].flat().flatMap((character) => character.features), ...items];
  return features.flatMap(({ id, feature }) => (feature?.uses === undefined ? [] : id));
}

/** A whole game names more resources than one party has, so a name is idle only if nothing at all defines it. */
function judgeResources(named: { name: string; spot: Spot }[], inPlay: string[], own: unknown[], idle: IdleKeys) {
  const known = new Set(inPlay);
  const learn = (data: unknown, name: string): void => {
    if (!isPlainMap(data)) return;
    if ([data, data.feature, data.in_2024].some((each) => isPlainMap(each) && 'uses' in each)) known.add(idOf(name));
    for (const [key, inner] of Object.entries(data)) learn(inner, key);
  };
  if (named.some(({ name }) => !known.has(idOf(name)))) {
    const shipped = ['classes', 'subclasses', 'characters'].flatMap((folder) =>
      builtinNames(folder).map((name) => builtinFile(`${folder}/${name}`)),
    );
    for (const data of [...shipped, ...own]) learn(data, '');
  }
  for (const { name, spot } of named) {
    const reason = !known.has(idOf(name)) && 'no feature of that name has "uses".';
    idle.judge(spot, `"${name}"`, reason, () => suggest(name, [...known]));
  }
}

/** `versions` are the character under each rule set, which may give a pool another size, or none. */
function checkStartingUses(
  { name, start }: Character,
  versions: readonly (readonly [Character, Scenario])[],
  spot: Spot,
  idle: IdleKeys,
): void {
  for (const [id, left] of Object.entries(start.resources ?? {})) {
    const sizes = versions.flatMap(([character, game]) => poolsOf(character, game)).filter((pool) => pool.id === id);
    const most = Math.max(...sizes.map(({ size }) => size));
    const written = spot.at('resources', id);
    const here = written.isWritten ? written : spot.at('resources');
    const others = () =>
      suggest(
        id,
        versions.flatMap(([character, game]) => poolsOf(character, game).map((pool) => pool.id)),
      );
    idle.judge(here, `"${id}"`, sizes.length === 0 && `${name} has no such resource.`, others);
    if (sizes.length > 0 && left > most)
      here.reportOnce(`${left} uses of ${id} cannot be left: this character has ${most}.`);
  }
}

function poolsOf(character: Character, { items }: Scenario): { id: string; size: number }[] {
  const casting = character.features[0]?.casting ?? 'cha';
  const carried = items.flatMap(({ id, feature }) =>
    feature && character.gear.some((gear) => gear.id === id)
      ? { id, feature, class_level: character.level, casting }
      : [],
  );
  return [...character.features, ...carried].flatMap((known) => {
    const uses = atLevel<FormulaText | undefined>(known.feature.uses, known.class_level);
    return uses === undefined ? [] : { id: known.id, size: numberOf(uses, featureScopeOf(character, known)) };
  });
}

/** A level that some rule set allows is cut down under the others. */
function checkStartingLevels({ start }: Character, { rules, edition }: Scenario, spot: Spot): void {
  const levels = [
    { id: EXHAUSTION, level: start.exhaustion, here: spot.at('exhaustion') },
    ...Object.entries(start.tracks ?? {}).map(([id, level]) => ({ id, level, here: spot.at('tracks', id) })),
  ];
  for (const { id, level, here } of levels) {
    const tracks = rules.filter((each) => trackIdsOf(each).includes(id)).map((each) => trackUnder(each, id, edition));
    const most = Math.max(...tracks.map(({ levels, kills }) => levels - (kills ? 1 : 0)));
    if (tracks.length > 0 && level > most)
      here.reportOnce(`A character can start with at most ${most} levels of ${id}, not ${level}.`);
  }
}
