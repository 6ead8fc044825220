import { writtenPauses } from '../../analysis/findings/cautions.ts';
import { counted, sentences } from '../../analysis/findings/wording.ts';
import { capitalize, either, listed } from '../../game/names.ts';
import { describePause } from '../../game/time.ts';
import { EXHAUSTION, trackNamed } from '../../game/tracks.ts';
import { countDays, eventsIn } from '../../scenario/contents.ts';
import { formatProblem } from '../../scenario/read/problem.ts';
import type { Encounter } from '../../scenario/resolve/encounter.ts';
import type { RuleSet, Scenario } from '../../scenario/scenario.ts';
import type { Block, Section } from '../document/document.ts';
import { describeRules } from '../rules/describe.ts';
import { deadInWords, expeditionFacts, levelsInWords } from './campaign-words.ts';
import { careFacts } from './care-words.ts';
import { drawnGroups } from './drawn-groups.ts';
import { variesInLength } from './length.ts';
import { partyTable } from './party.ts';
import { policyFacts } from './policy-words.ts';
import { repeatingBlocks } from './repeating.ts';

const MOST_NAMED = 8;

const TARGETS = {
  ranks: 'whom they can reach',
  random: 'anyone at random',
  front_line: 'mostly the front line',
  weakest: 'the weakest',
};

/** For the first lines of any output, since the same party plays very differently in the other edition. */
export const inEdition = ({ edition }: Scenario) => `in the ${edition.name} edition`;

/** What was played and how, and the command that plays it again. `trials` is for each arm. */
export function assumptionsOf(scenario: Scenario, trials: number, command?: string): Section {
  const { parameters, seed, rules } = scenario;
  const settings = Object.entries(parameters).map(([name, value]) => `${name} = ${value}`);
  const encounters = encountersOf(scenario);
  const facts: [string, string][] = [
    ['Edition', editionInWords(scenario)],
    ['Parameters', settings.join(', ')],
    ['Days', namedDays(scenario)],
    ['Times and places', pausesInWords(scenario)],
    ...expeditionFacts(scenario),
    ['New levels', levelsInWords(scenario)],
    ...policyFacts(scenario, encounters.length > 0),
    ['Fights', fightsInWords(encounters)],
    ['This table', tableInWords(scenario)],
    ...careFacts(scenario),
    ['The dead', deadInWords(scenario)],
    [
      'Dice',
      `${counted(trials, 'trial')} with seed ${seed}. Every rule set meets the same luck in a trial. Intervals cover the luck of the dice, and not whether real players play this way.`,
    ],
  ];
  return {
    title: 'Assumptions',
    blocks: [
      ...notesOf(scenario),
      partyTable(scenario),
      { kind: 'facts', facts: facts.filter(([, text]) => text !== '') },
      ...drawnGroups(encounters),
      ...rules.flatMap(ruleSetBlocks),
      ...repeatingBlocks(seed, trials, command),
    ],
  };
}

function editionInWords({ edition, rules }: Scenario): string {
  const games = rules
    .filter(({ defines, tracks }) => defines ?? trackNamed({ tracks }, EXHAUSTION))
    .map(({ name }) => name);
  const usual = `Classes, spells, monsters and exhaustion are those of ${edition.name}`;
  if (games.length === 0) return `${usual} under every rule set.`;
  return `${usual}, but for what ${listed(games)} ${games.length > 1 ? 'define' : 'defines'}.`;
}

function tableInWords({ assumptions }: Scenario): string {
  const { monster_damage, monster_hp, area_targets, slots_outside_fights } = assumptions;
  const told = (share: number) => `${Number((100 * share).toFixed(2))}%`;
  const differences = [
    monster_damage !== 1 && `monsters deal ${told(monster_damage)} of their damage`,
    monster_hp !== 1 && `monsters have ${told(monster_hp)} of their hit points`,
    area_targets !== 1 && `areas catch ${told(area_targets)} as many`,
    slots_outside_fights > 0 &&
      `casters begin each day of adventuring by spending ${told(slots_outside_fights)} of their slot levels`,
  ].filter((text) => text !== false);
  return differences.length > 0 ? `Unlike in the model, ${listed(differences)}.` : '';
}

function notesOf({ notes }: Scenario): Block[] {
  if (notes.length === 0) return [];
  return [
    { kind: 'text', text: 'These were written, but play no part in the results:' },
    { kind: 'list', items: notes.map(formatProblem) },
  ];
}

function namedDays({ days }: Scenario): string {
  let passed = 0;
  let isCertain = true;
  const named = days.flatMap((day) => {
    const first = passed + 1;
    passed += countDays([day]);
    const isStartCertain = isCertain;
    isCertain &&= !variesInLength(day);
    if (day.name === undefined || passed < first) return [];
    if (!isCertain) return `From day ${first}${isStartCertain ? '' : ' at the latest'}: ${day.name}.`;
    return `${passed === first ? `Day ${first}` : `Days ${first} to ${passed}`}: ${day.name}.`;
  });
  return named.join(' ');
}

function pausesInWords({ days }: Scenario): string {
  const pauses = writtenPauses(days);
  const kinds = pauses.map((pause) => {
    const { noun, assumed, interruptions } = pause;
    const defaults = [...(assumed.time ? ['length'] : []), ...(assumed.place ? ['place'] : [])];
    const note = defaults.length > 0 ? ` (${listed(defaults)} assumed)` : '';
    const risk = interruptions.length > 0 ? ' that may be interrupted' : '';
    return `${describePause(noun === 'downtime' ? noun : `${noun}s`, pause)}${note}${risk}`;
  });
  if (kinds.length === 0)
    return days.some(({ kind }) => kind === 'expedition') ? '' : 'The party never has time to rest.';
  const stretching = pauses.some(({ time, up_to = 0 }) => up_to > time)
    ? ' One runs longer only to complete a rest, in hours that the day can spare.'
    : '';
  return `${capitalize(listed([...new Set(kinds)], MOST_NAMED))}.${stretching}`;
}

function encountersOf({ days }: Scenario): Encounter[] {
  return eventsIn(days).flatMap((event) => (event.kind === 'fight' ? [event.encounter] : []));
}

function fightsInWords(encounters: Encounter[]): string {
  if (encounters.length === 0) {
    return 'None is played. Any damage is scripted, so a character who is out of slots takes no more of it than a fresh one.';
  }
  const foes = listed([...new Set(encounters.map(({ title }) => title))], MOST_NAMED);
  const aims = either([...new Set(encounters.map(({ targets }) => TARGETS[targets ?? 'ranks']))]);
  return `They are played in rounds with a front and a back rank but no grid, so cover and terrain count for nothing. The party focuses on one monster where it can, and monsters attack ${aims}. A party with nobody standing is killed. The encounters: ${foes}.`;
}

function ruleSetBlocks(rules: RuleSet): Block[] {
  const { name, title, about, readings } = rules;
  const inForce = readings.filter(({ in_force }) => in_force).map(({ says }) => says);
  const text = sentences(about, inForce.length > 0 && 'Where its source is unclear, it is read this way:');
  return [
    { kind: 'heading', text: title === name ? name : `${name}: ${title}` },
    ...(text ? [{ kind: 'text', text } as const] : []),
    ...(inForce.length > 0 ? [{ kind: 'list' as const, items: inForce }] : []),
    { kind: 'fold', title: `The rules of ${name} in plain English`, blocks: [], more: describeRules(rules).slice(1) },
  ];
}
