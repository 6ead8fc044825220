import type { Character, DayEvent, Pause, RuleSet, Scenario } from '../scenario/scenario.ts';
import type { Policy } from '../scenario/schema/policy.ts';
import { wordsOf } from '../scenario/values/id.ts';
import { Accounts } from './accounts.ts';

/** One arm of a scenario on its way to becoming a plan. */
export class Compilation {
  readonly scenario: Scenario;
  readonly rules: RuleSet;
  readonly policy: Policy;
  readonly accounts = new Accounts();
  /** Every event as it was written, however deeply nested, and every night and downtime. */
  readonly events: DayEvent[];
  readonly nights: Pause[];
  private readonly kinds: Set<DayEvent['kind']>;

  constructor(scenario: Scenario, rules: RuleSet, policy: Policy) {
    this.scenario = scenario;
    this.rules = rules;
    this.policy = policy;
    this.nights = scenario.days.flatMap((day) => (day.kind === 'downtime' ? day.pause : (day.night ?? [])));
    const byDay = scenario.days.flatMap((day) => (day.kind === 'day' ? day.events : []));
    this.events = [...byDay, ...this.nights.flatMap(eventsInPause)].flatMap(withNested);
    this.kinds = new Set(this.events.map(({ kind }) => kind));
  }

  has(kind: DayEvent['kind']): boolean {
    return this.kinds.has(kind);
  }

  policyOf(character: Character): Policy {
    return { ...this.policy, ...character.policy };
  }

  /** An item's place in the plan, or -1 for no item. */
  item(id: string | undefined): number {
    return this.scenario.items.findIndex((item) => item.id === id);
  }

  itemTitle(item: number): string {
    const { id, title } = this.scenario.items[item]!;
    return title ?? wordsOf(id);
  }

  /** How many of an item the party sets out with. */
  carried(item: number): number {
    const gear = this.scenario.party.flatMap((character) => character.gear);
    return gear.reduce((sum, { id, count }) => sum + (this.item(id) === item ? count : 0), 0);
  }

  /** Whether the party carries an item, or could find or make it. */
  canHave(item: number): boolean {
    const isFound = this.events.some((event) => event.kind === 'find' && this.item(event.item) === item);
    return this.carried(item) > 0 || isFound || this.scenario.recipes.some(({ makes }) => this.item(makes) === item);
  }
}

function eventsInPause(pause: Pause): DayEvent[] {
  return pause.interruptions.flatMap(({ events }) => events);
}

function withNested(event: DayEvent): DayEvent[] {
  const nested = event.kind === 'group' ? event.events : event.kind === 'pause' ? eventsInPause(event.pause) : [];
  return [event, ...nested.flatMap(withNested)];
}
