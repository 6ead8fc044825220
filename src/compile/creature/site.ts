import { sumBy } from 'es-toolkit/math';
import type { CreaturePlan } from '../../engine/plan/creature-plan.ts';
import { wordsOf } from '../../game/names.ts';
import { type Events, kindOf } from '../../mechanics/events.ts';
import { leftBy, type Mark } from '../../mechanics/marks.ts';
import { eventsIn, isArrangement } from '../../scenario/contents.ts';
import { benefitsIn, restsOf } from '../../scenario/idle/survey.ts';
import type { Character, Day, RuleSet, Scenario } from '../../scenario/scenario.ts';
import type { Monster } from '../../scenario/schema/monster.ts';
import type { Policy } from '../../scenario/schema/policy.ts';
import { LedgerLayout } from '../ledger-layout.ts';

/** All that can bear on how a creature is compiled. It is plain data, and has next to nothing of a rule set or a policy. */
export interface Surroundings {
  readonly scenario: Pick<Scenario, 'party' | 'later_parties' | 'items' | 'recipes' | 'conditions' | 'edition'>;
  /** Every find, however deeply nested. */
  readonly finds: readonly Events['find'][];
  readonly marks: readonly Mark[];
  /** The most fights that are written for one day. An expedition counts as one. */
  readonly fightsInADay: number;
  readonly hitDiceInAFight: RuleSet['hit_dice']['in_a_fight'];
  /** Whether the rule set says when drained scores, and a reduced maximum, come back. */
  readonly isRuled: { readonly scores: boolean; readonly maximum: boolean };
  readonly usesHealingMagic: boolean;
}

/** It is handed in, since a monster's own features are compiled with the help of the site. */
type MonsterCompiler = (monster: Monster, kind: null, site: CreatureSite) => CreaturePlan;

const fightsIn = (day: Day) => sumBy(eventsIn([day]), ({ kind, repeat }) => (kind === 'fight' ? repeat : 0));

/** `scenario` is one that is `under` its rule set. */
export function surroundingsOf(scenario: Scenario, rules: RuleSet, policy: Policy): Surroundings {
  const { party, later_parties, items, recipes, conditions, edition, days } = scenario;
  const events = eventsIn(days).flatMap((event) => (isArrangement(event) ? [] : [event]));
  const marks = [...new Set(events.flatMap((event) => kindOf(event).leaves?.(event) ?? []))];
  const mayHarm = marks.some((mark) => mark === 'drained_score' || mark === 'reduced_maximum');
  // Where nothing leaves such harm, rule sets that differ on it can still share their creatures.
  const benefits =
    mayHarm || leftBy([party, later_parties, items]).length > 0 ? restsOf(rules).flatMap(benefitsIn) : [];
  return {
    scenario: { party, later_parties, items, recipes, conditions, edition },
    finds: events.filter((event) => event.kind === 'find'),
    marks,
    fightsInADay: Math.max(0, ...days.map(fightsIn)),
    hitDiceInAFight: rules.hit_dice.in_a_fight,
    isRuled: {
      scores: benefits.some(({ ability_scores }) => ability_scores !== undefined),
      maximum: benefits.some(({ maximum_hp, conditions }) => maximum_hp !== undefined || conditions?.reduced_maximum),
    },
    usesHealingMagic: policy.healing_magic ?? true,
  };
}

/** Where creatures are compiled. */
export class CreatureSite {
  readonly surroundings: Surroundings;
  readonly scenario: Surroundings['scenario'];
  readonly ledgerLayout: LedgerLayout;
  /** Everyone who will have a plan. A plan's `kind` is its character's place here. */
  readonly characters: readonly Character[];
  /** The monsters that anyone can summon or take the shape of. */
  readonly bodies: CreaturePlan[];
  private readonly bodyKinds: Map<string, number>;
  private readonly compileBody: MonsterCompiler;

  /** It goes on from what was compiled at the site `before`, which it leaves as it is. */
  constructor(surroundings: Surroundings, compileBody: MonsterCompiler, before?: CreatureSite) {
    this.surroundings = surroundings;
    this.scenario = surroundings.scenario;
    this.compileBody = compileBody;
    this.characters = [this.scenario.party, ...this.scenario.later_parties].flat();
    this.ledgerLayout = new LedgerLayout(before?.ledgerLayout);
    this.bodies = [...(before?.bodies ?? [])];
    this.bodyKinds = new Map(before?.bodyKinds);
  }

  mayLeave(...marks: Mark[]): boolean {
    return marks.some((mark) => this.surroundings.marks.includes(mark));
  }

  /** A monster's place among the `bodies`. */
  body(monster: Monster): number {
    const key = JSON.stringify(monster);
    const kind = this.bodyKinds.get(key) ?? this.bodies.push(this.compileBody(monster, null, this)) - 1;
    this.bodyKinds.set(key, kind);
    return kind;
  }

  usesHealingMagic({ policy }: Pick<Character, 'policy'>): boolean {
    return policy.healing_magic ?? this.surroundings.usesHealingMagic;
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
    return sumBy(gear, ({ id, count }) => (this.item(id) === item ? count : 0));
  }

  /** Whether the party carries an item, or could find or make it. */
  canHave(item: number): boolean {
    const isFound = this.surroundings.finds.some((find) => this.item(find.item) === item);
    return this.carried(item) > 0 || isFound || this.scenario.recipes.some(({ makes }) => this.item(makes) === item);
  }
}
