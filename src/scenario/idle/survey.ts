import { eventsIn, pausesIn } from '../contents.ts';
import { isPlainMap, valueAt } from '../read/plain-data.ts';
import type { Character, DayEvent, Pause, RuleSet, Scenario } from '../scenario.ts';
import type { Benefits } from '../schema/benefits.ts';
import type { Feature } from '../schema/feature.ts';
import type { Monster } from '../schema/monster.ts';
import type { Rest } from '../schema/rest.ts';

/** What a scenario holds anywhere in it, since a key is often idle for want of something far away. */
export interface Survey {
  readonly scenario: Scenario;
  /** Each character at every level that they can reach. */
  readonly everyone: Character[];
  readonly events: DayEvent[];
  readonly pauses: Pause[];
  /** Every monster that a fight may bring. */
  readonly foes: ReadonlySet<Monster>;
  readonly rests: Rest[];
  /** Every set of benefits of the rule sets and the party's classes. */
  readonly benefits: Benefits[];
  /** Those of the characters and of the items, by name and by the spell that they cast. */
  readonly features: Map<string, Feature[]>;
}

export function survey(scenario: Scenario): Survey {
  const { days, rules, party, items } = scenario;
  const events = eventsIn(days);
  const pauses = pausesIn(days);
  const everyone = [party, ...scenario.later_parties].flat();

  const features = new Map<string, Feature[]>();
  for (const { id, feature } of [...everyone.flatMap((character) => character.features), ...items]) {
    if (!feature) continue;
    for (const name of new Set([id, feature.spell ?? id])) features.set(name, [...(features.get(name) ?? []), feature]);
  }
  const rests = rules.flatMap(restsOf);
  const benefits = [...rests.flatMap(benefitsIn), ...addedByClasses(party).flatMap(offeredBy)];
  const lineups = new Set(events.flatMap((event) => (event.kind === 'fight' ? event.encounter.lineups : [])));
  const foes = new Set([...lineups].flat().map(({ monster }) => monster));
  return { scenario, everyone, events, pauses, foes, rests, benefits, features };
}

export const restsOf = ({ rests }: RuleSet): Rest[] => Object.values(rests);

/** Benefits and a menu, as a rest has them and as a class adds to them. */
export interface Offer {
  readonly benefits?: Benefits | undefined;
  readonly menu?: Rest['menu'] | undefined;
}

export function addedByClasses(party: readonly Character[]): Offer[] {
  return party.flatMap(({ classes }) =>
    classes.flatMap(({ definition }) => [definition.short_rest ?? [], definition.long_rest ?? []].flat()),
  );
}

export function offeredBy({ benefits = {}, menu = {} }: Offer): Benefits[] {
  return [benefits, ...Object.values(menu).map(({ gives }) => gives)];
}

export function benefitsIn(rest: Rest): Benefits[] {
  return [
    ...offeredBy(rest),
    ...(typeof rest.at_zero_hp === 'object' ? [rest.at_zero_hp.gives] : []),
    ...Object.values(rest.hindrances).flatMap(({ instead }) => instead ?? []),
  ];
}

/** Whether a benefit is there, and is more than `none`. */
export function gives(benefits: Benefits, key: keyof Benefits): boolean {
  const benefit: unknown = benefits[key];
  if (!isPlainMap(benefit)) return false;
  if (key === 'resources' || key === 'tracks')
    return Object.values(benefits[key] ?? {}).some(({ amount }) => amount !== 'none');
  return (benefit.which ?? benefit.amount) !== 'none' || (benefit.other_casters ?? 'none') !== 'none';
}

export const spendsHitDice = (benefits: Benefits) => gives(benefits, 'spend_hit_dice') || gives(benefits, 'treatment');

export function costHitDice({ resources = {}, tracks = {}, ...others }: Benefits): boolean {
  return [resources, tracks, others]
    .flatMap((each): unknown[] => Object.values(each))
    .some((benefit) => valueAt(benefit, ['costs', 'hit_dice']) ?? valueAt(benefit, ['costs_each', 'hit_dice']));
}

export const hasMenu = ({ menu }: Rest) => Object.keys(menu).length > 0;
