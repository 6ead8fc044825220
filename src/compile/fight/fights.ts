import type { Repertoire } from '../../engine/features/feature-plan.ts';
import {
  CLOCKS,
  type FightPlan,
  type FightRules,
  type LineupPlan,
  type MonsterPlan,
  Side,
  Targeting,
} from '../../engine/fight/fight-plan.ts';
import type { Encounter } from '../../scenario/resolve/encounter.ts';
import type { Lineup } from '../../scenario/resolve/lineup.ts';
import type { Monster } from '../../scenario/schema/monster.ts';
import { USUAL_FIGHT_POLICY } from '../../scenario/usual-policy.ts';
import { wordsOf } from '../../scenario/values/id.ts';
import type { Compilation } from '../compilation.ts';
import { compileThreshold } from '../threshold.ts';
import { compileMonster, menaceOf } from './monsters.ts';

const TARGETING = { random: Targeting.Random, front_line: Targeting.FrontLine, weakest: Targeting.Weakest };
const SIDES = { party: Side.Party, monsters: Side.Monsters };

const keys = new WeakMap<Monster, string>();

/** Compiles each monster and each encounter of an arm once, however often it is fought. */
export class FightCompiler {
  private readonly compilation: Compilation;
  private readonly kinds = new Map<string, MonsterPlan>();
  private readonly lineups = new Map<Encounter, LineupPlan[]>();
  private count = 0;

  constructor(compilation: Compilation) {
    this.compilation = compilation;
    for (const event of compilation.events) {
      if (event.kind !== 'fight') continue;
      const lineups = event.encounter.lineups.map((lineup) => this.lineup(lineup));
      this.lineups.set(event.encounter, lineups);
    }
  }

  get monsters(): MonsterPlan[] {
    return [...this.kinds.values()];
  }

  /** Each fight of the scenario has a plan of its own, whose outlook `tableOutlook` fills in. */
  plan(encounter: Encounter): FightPlan {
    const places = this.compilation.scenario.party.length * CLOCKS;
    this.count++;
    return {
      lineups: this.lineups.get(encounter)!,
      targeting: TARGETING[encounter.targets],
      surprised: encounter.surprise ? SIDES[encounter.surprise] : Side.Neither,
      shares: new Int32Array(places),
      returns: new Int32Array(places),
    };
  }

  /** Call it once every fight has its plan. Where the players' policies on retreat differ, the middle one is followed. */
  rules(repertoires: readonly Repertoire[]): FightRules {
    const { compilation, monsters } = this;
    const { party, edition } = compilation.scenario;
    const retreats = party.map((character) => compilation.policyOf(character).retreat ?? {});
    const willing = retreats.filter((retreat) => retreat !== 'never');
    const middle = (key: 'flee_below' | 'flee_when_down' | 'skip_below') =>
      willing.map((retreat) => compileThreshold(retreat[key] ?? USUAL_FIGHT_POLICY[key]).share).sort((a, b) => a - b)[
        willing.length >> 1
      ] ?? 0;
    return {
      count: this.count,
      mostMonsters: [...this.lineups.values()]
        .flat()
        .reduce((most, lineup) => Math.max(most, lineup.monsters.length), 0),
      mostPowers: Math.max(0, ...monsters.map(({ powers }) => powers.length)),
      surpriseCostsTurn: edition.surprise === 'loses_first_turn',
      retreats: 2 * willing.length >= party.length,
      fleesBelow: middle('flee_below'),
      fleesWhenDown: middle('flee_when_down'),
      skipsBelow: middle('skip_below'),
      partyHp: party.reduce((sum, { max_hp }) => sum + max_hp, 0),
      partyPower: Int32Array.from(monsters, ({ kind }) =>
        repertoires.reduce((sum, { atWill }) => sum + atWill[kind]!, 0),
      ),
      source: compilation.accounts.source('fights'),
    };
  }

  private lineup(lineup: Lineup): LineupPlan {
    const foes = lineup
      .map(({ id, monster, count }) => ({ name: wordsOf(id), plan: this.monster(monster), count }))
      .sort((a, b) => menaceOf(b.plan) - menaceOf(a.plan))
      .flatMap(({ name, plan, count }) =>
        Array.from({ length: count }, (_, at) => ({ name: count > 1 ? `${name} #${at + 1}` : name, plan })),
      );
    return {
      monsters: foes.map(({ plan }) => plan),
      names: foes.map(({ name }) => name),
      hp: foes.reduce((sum, { plan }) => sum + plan.hp, 0),
      hasLegend: foes.some(({ plan }) => plan.legendaryActions.length > 0),
    };
  }

  /** A scenario reaches a worker as JSON, where a monster that was shared has become many copies. */
  private monster(monster: Monster): MonsterPlan {
    const key = keys.get(monster) ?? JSON.stringify(monster);
    keys.set(monster, key);
    const plan = this.kinds.get(key) ?? compileMonster(monster, this.kinds.size);
    this.kinds.set(key, plan);
    return plan;
  }
}
