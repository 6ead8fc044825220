// What each answer in the steps does to a scenario's data. The steps keep nothing of their own.

import { capitalize } from '../../../game/names.ts';
import { isPlainMap, type PlainMap } from '../../../scenario/read/plain-data.ts';
import type { Catalog } from '../page/catalog.ts';
import { asList, asMap } from '../text/entry.ts';
import { nameOfRules } from '../text/names.ts';
import { parametersIn } from '../text/parameters.ts';
import { isSame } from '../text/splice/pairing.ts';
import type { Adventure } from './adventures.ts';
import { figureOf } from './goals.ts';
import type { OpeningQuestion, Rival } from './questions.ts';

/** Enough to tell apart rules that a table would feel, and few enough that the causes follow in seconds. */
const TRIALS = 2000;
const USUAL_LEVEL = 5;

type Shipped = Pick<Catalog, 'ruleSets' | 'usualRules'>;

export const CLASSIC_PARTY = ['fighter', 'rogue', 'cleric', 'wizard'];

/** A new scenario for a question. It takes the party from the one before, with all that the party may be built from. */
export function scenarioFor(question: OpeningQuestion, before: PlainMap, shipped: Shipped): PlainMap {
  const { name, about, rules, parameters, party, days, policy, policies, trials, seed, ...definitions } = before;
  const [first] = asList(rules);
  const table = shipped.ruleSets.find((each) => each.name === first && !each.isVariant)?.name ?? shipped.usualRules;
  const kept = { ...definitions, party: asList(party) };
  const data = {
    name: question.title,
    about: question.about,
    rules: [table, ...(question.rivals?.ticked ?? []).map((rival) => entryFor(rival, table, shipped))],
    parameters: kept.party.length > 0 ? usedIn(kept, parameters) : { level: USUAL_LEVEL },
    ...kept,
    days: [],
    trials: TRIALS,
  };
  return withAdventure(data, question.adventures[0]);
}

function usedIn(data: unknown, parameters: unknown): PlainMap {
  const named = parametersIn(data, parameters);
  return Object.fromEntries(Object.entries(asMap(parameters)).filter(([name]) => named.has(name)));
}

/** The sliders that only the old days used go with them. */
export function withAdventure(data: PlainMap, { days, sliders }: Adventure): PlainMap {
  const [ofDays, ofOthers] = [data.days, { ...data, days: [] }].map((part) => usedIn(part, data.parameters));
  const kept = Object.entries(asMap(data.parameters)).filter(
    ([name]) => ofDays?.[name] === undefined || ofOthers?.[name] !== undefined,
  );
  const fresh = Object.entries(sliders).filter(([name]) => !kept.some(([other]) => other === name));
  const parameters = Object.fromEntries([...kept, ...fresh.map(([name, [, value]]) => [name, value])]);
  return { ...data, parameters, days: structuredClone(days) };
}

export const hasAdventure = (data: PlainMap, { days }: Adventure) => isSame(data.days, days);

/** Those of a question's adventures that have a figure for each of the targets. */
export function adventuresFor({ adventures, goals = [] }: OpeningQuestion, targets: readonly string[]): Adventure[] {
  const needsExpedition = goals.some((goal) => goal.needsExpedition && figureOf(goal, targets) !== undefined);
  return adventures.filter(({ days }) => !needsExpedition || days.some((day) => 'expedition' in day));
}

/** A rival as an entry of `rules`. A variant is laid over the table's rules, so that it is all that differs. */
export function entryFor(rival: Rival, table: unknown, { ruleSets, usualRules }: Shipped): string | PlainMap {
  if (typeof rival !== 'string')
    return structuredClone({ name: rival.name, about: rival.about, extends: table, ...rival.changes });
  const isVariant = ruleSets.some(({ name, isVariant }) => name === rival && isVariant);
  return isVariant && typeof table === 'string' && table !== usualRules ? `${table} + ${rival}` : rival;
}

/** The name of the rival that an entry of `rules` stands for. */
export const rivalIn = (entry: unknown, table: unknown) => nameOfRules(entry).replace(`${table} + `, '');

/** Whether it is a house rule that is still the table's rules under another name. */
export const isUnchanged = (entry: unknown, table: unknown) =>
  asMap(entry).extends === table && Object.keys(asMap(entry)).every((key) => key === 'name' || key === 'extends');

export function titleIn({ ruleSets }: Shipped, name: string): string {
  return ruleSets.find((each) => each.name === name)?.title ?? capitalize(name);
}

/** The same comparison at a table that plays by other rules. */
export function withTable([old, ...rivals]: unknown[], table: string, shipped: Shipped): unknown[] {
  const moved = rivals.map((entry) => {
    if (!isPlainMap(entry)) return entryFor(rivalIn(entry, old), table, shipped);
    return entry.extends === old ? { ...entry, extends: table } : entry;
  });
  return [table, ...moved.filter((entry) => entry !== table)];
}
