// What a report assumes of the spells that are cast outside fights.
import { sentences } from '../../analysis/findings/wording.ts';
import { either, listed, wordsOf } from '../../game/names.ts';
import { leftBy } from '../../mechanics/marks.ts';
import { eventsIn, pausesIn } from '../../scenario/contents.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import type { WrittenCare } from '../../scenario/schema/care.ts';
import { byGame } from './games.ts';

export function careFacts(scenario: Scenario): [string, string][] {
  const told = (topic: keyof ReturnType<typeof caresInWords>) =>
    byGame(scenario, (game) => caresInWords({ ...game, rules: scenario.rules })[topic])
      .filter(({ words }) => words !== '')
      .map(({ words, rules }) => (rules ? `Under ${rules}: ${words}` : words))
      .join(' ');
  return [
    ['Between fights', told('outside')],
    ['Shelters', told('shelters')],
    ['Lasting harm', told('harm')],
  ];
}

function caresInWords(scenario: Scenario) {
  const { party, later_parties, items, rules } = scenario;
  const known = [party, ...later_parties].flat().flatMap(({ features }) => features);
  const cares = known.flatMap(({ id, feature: { title = wordsOf(id), outside_fights: care } }) =>
    care ? [{ title, care }] : [],
  );
  const titles = (has: (care: WrittenCare) => unknown) =>
    listed([...new Set(cares.filter(({ care }) => has(care)).map(({ title }) => title))]);
  const say = (names: string, sentence: (names: string) => string) => (names ? [sentence(names)] : []);
  const isLacking = ({ consumes }: WrittenCare) => consumes !== undefined && !items.some(({ id }) => id === consumes);
  const lacking = [...new Set(cares.flatMap(({ care }) => (isLacking(care) ? wordsOf(care.consumes ?? '') : [])))];
  const outside = [
    ...say(
      titles((care) => !care.shelters && !isLacking(care)),
      (names) =>
        `The party has ${names}. The dead are revived and diseases and curses are ended at any price. The others take slots that the coming rest returns anyway, or that the fights can spare.`,
    ),
    ...say(
      titles((care) => care.gold),
      (names) => `It always has the gold for ${names}.`,
    ),
    ...say(titles(isLacking), (names) => `Nobody casts ${names}, since nobody carries ${listed(lacking)}.`),
  ];
  const denying = (key: 'are_safe' | 'keep_off_wanderers') => {
    const names = rules.filter(({ shelters }) => !shelters[key]).map(({ name }) => name);
    return names.length > 0 ? ` (but not under ${listed(names)})` : '';
  };
  const shelters = say(
    titles((care) => care.shelters),
    (names) =>
      `The party can rest in ${names}, which makes an unsafe place safe${denying('are_safe')} and keeps off attacks${denying('keep_off_wanderers')}.`,
  );
  return { outside: outside.join(' '), shelters: shelters.join(' '), harm: harmInWords(scenario) };
}

function harmInWords({ days, edition }: Scenario): string {
  const events = eventsIn(days);
  const foes = new Set(
    events
      .flatMap((event) => (event.kind === 'fight' ? event.encounter.lineups.flat() : []))
      .map(({ monster }) => monster),
  );
  const left = [...foes].flatMap(leftBy);
  const conditions = [
    ...left.flatMap(({ condition }) => condition ?? []),
    ...events.filter((event) => event.kind === 'condition'),
  ];
  const isCuredInTown = conditions.some(({ is }) => is) && pausesIn(days).some(({ place }) => place === 'town');
  const prices = edition.temple.map(({ cures, gold }) => `a ${either(cures)} for ${gold} gold`);
  return sentences(
    left.length > 0 &&
      'Some of the monsters leave harm that outlasts the fight. Where a rule set says which rests restore scores and maximums, that holds over a stat block.',
    isCuredInTown && `A temple in any town cures ${listed(prices)}.`,
  );
}
