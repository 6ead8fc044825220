import { sumBy } from 'es-toolkit/math';
import type { CreaturePlan } from '../engine/plan/creature-plan.ts';
import { WHOLE } from '../engine/plan/measures.ts';
import { Distance, type FightPlan, type Lineup, type Retreat, Side, Targeting } from '../engine/plan/world-plan.ts';
import { wordsOf } from '../game/names.ts';
import type { Encounter } from '../scenario/resolve/encounter.ts';
import type { Lineup as WrittenLineup } from '../scenario/resolve/lineup.ts';
import { USUAL_POLICY } from '../scenario/usual-policy.ts';
import type { Kind } from './cast.ts';
import type { Compilation } from './compilation.ts';
import { compileThreshold } from './formulas.ts';

const TARGETING = { random: Targeting.Random, front_line: Targeting.FrontLine, weakest: Targeting.Weakest };
const DISTANCES = { near: Distance.Near, far: Distance.Far, engaged: Distance.Engaged };
const SIDES = { party: Side.Party, monsters: Side.Monsters };

interface Group {
  readonly id: string;
  readonly kind: Kind;
  readonly count: number;
}

/** Compiles each lineup of an arm once, however often it is fought. */
export class FightCompiler {
  private readonly compilation: Compilation;
  private readonly lineups = new Map<string, Lineup>();
  private readonly draws = new Map<readonly WrittenLineup[], Lineup[]>();
  private thinking = 0;

  constructor(compilation: Compilation) {
    this.compilation = compilation;
  }

  plan({ lineups, levels_gained: leastGained, later, targets, distance = 'near', surprise }: Encounter): FightPlan {
    const built = [lineups, ...later].map((each) => this.draw(each));
    return {
      lineups: Array.from(
        { length: this.compilation.scenario.later_parties.length + 1 },
        (_, gained) => built[Math.max(0, Math.min(later.length, gained - leastGained))]!,
      ),
      leastGained: Math.min(leastGained, this.compilation.scenario.later_parties.length),
      targeting: targets ? TARGETING[targets] : Targeting.Ranks,
      distance: DISTANCES[distance],
      surprised: surprise ? SIDES[surprise] : Side.Neither,
    };
  }

  private draw(written: readonly WrittenLineup[]): Lineup[] {
    const draw = this.draws.get(written) ?? written.map((lineup) => this.lineup(lineup));
    this.draws.set(written, draw);
    return draw;
  }

  private lineup(written: WrittenLineup): Lineup {
    const groups = written.map(({ id, monster, count }) => ({ id, kind: this.compilation.kindOf(monster), count }));
    const key = groups.map(({ id, kind, count }) => `${count} ${kind.number} ${id}`).join('\n');
    const lineup =
      this.lineups.get(key) ??
      this.muster(
        groups,
        written.some(({ monster }) => monster.known),
      );
    this.lineups.set(key, lineup);
    return lineup;
  }

  private muster(groups: readonly Group[], isThinking: boolean): Lineup {
    const damageShare = Math.round(WHOLE * this.compilation.scenario.assumptions.monster_damage) | 0;
    return new Muster(groups, damageShare, isThinking ? this.thinking++ : -1);
  }
}

/** A lineup whose monsters are compiled when it is first met, since a short run meets few and the host none. */
class Muster implements Lineup {
  readonly hp: number;
  readonly damageShare: number;
  readonly number: number;
  private readonly groups: readonly Group[];
  private ranked: Pick<Lineup, 'monsters' | 'names'> | null = null;

  constructor(groups: readonly Group[], damageShare: number, number: number) {
    this.groups = groups;
    this.hp = sumBy(groups, ({ kind, count }) => kind.hp * count);
    this.damageShare = damageShare;
    this.number = number;
  }

  get monsters(): readonly CreaturePlan[] {
    return (this.ranked ?? this.rank()).monsters;
  }

  get names(): readonly string[] {
    return (this.ranked ?? this.rank()).names;
  }

  private rank(): Pick<Lineup, 'monsters' | 'names'> {
    const foes = this.groups
      .map(({ id, kind, count }) => ({ name: wordsOf(id), plan: kind.plan(), count }))
      .sort((a, b) => menaceOf(b.plan) - menaceOf(a.plan))
      .flatMap(({ name, plan, count }) =>
        Array.from({ length: count }, (_, at) => ({ name: count > 1 ? `${name} #${at + 1}` : name, plan })),
      );
    this.ranked = { monsters: Array.from(foes, ({ plan }) => plan), names: Array.from(foes, ({ name }) => name) };
    return this.ranked;
  }
}

/** What killing it first would spare, for each of its hit points. */
const menaceOf = ({ threat, stats }: CreaturePlan) => threat / stats.maxHp;

/** Where the players' policies differ, the middle one is followed. */
export function compileRetreat(compilation: Compilation): Retreat | null {
  const { party } = compilation.scenario;
  const retreats = party.map((character) => compilation.policyOf(character).retreat ?? {});
  const willing = retreats.filter((retreat) => retreat !== 'never');
  const middle = (key: 'flee_below' | 'flee_when_down' | 'skip_below') =>
    willing.map((retreat) => compileThreshold(retreat[key] ?? USUAL_POLICY.retreat[key]).share).sort((a, b) => a - b)[
      willing.length >> 1
    ]!;
  if (2 * willing.length < party.length) return null;
  return {
    fleesBelow: middle('flee_below'),
    fleesWhenDown: middle('flee_when_down'),
    skipsBelow: middle('skip_below'),
  };
}
