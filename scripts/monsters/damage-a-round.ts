// A monster's damage as published ratings count it: over three rounds, with everything landing and areas catching two.
// Whatever a move waits for, such as a grappled target, is taken as met. Surprise lasts one round.

import { sum } from 'es-toolkit/math';
import { compileMonster } from '../../src/compile/creature/monster.ts';
import { CreatureSite, surroundingsOf } from '../../src/compile/creature/site.ts';
import type { CreaturePlan } from '../../src/engine/plan/creature-plan.ts';
import { Cost, Moment, type Move, type Strike } from '../../src/engine/plan/moves.ts';
import { builtinFile } from '../../src/scenario/builtins.ts';
import { eventsIn } from '../../src/scenario/contents.ts';
import { loadScenario } from '../../src/scenario/load.ts';

const ROUNDS = 3;
const CAUGHT = 2;

/** Of every shipped monster, by its name. */
export function damagesARound(edition: string): Map<string, number> {
  const events = Object.keys(builtinFile(`monsters/${edition}`) ?? {}).map((fight) => ({ fight }));
  const text = JSON.stringify({ edition, party: [{ class: 'fighter', level: 1 }], days: [{ events }] });
  const scenario = loadScenario({ name: 'every monster', text });
  const foes = eventsIn(scenario.days).flatMap((event) =>
    event.kind === 'fight' ? event.encounter.lineups.flat() : [],
  );
  return new Map(
    scenario.rules.slice(0, 1).flatMap((rules) => {
      const site = new CreatureSite(surroundingsOf(scenario, rules, {}), compileMonster);
      return foes.map(({ id, monster }) => [id, damageARound(compileMonster(monster, 0, site), site.bodies)] as const);
    }),
  );
}

/** `turns` is how many of one victim's turns are left for what it inflicts to go on hurting. */
function damageOf(strike: Strike | null, turns: number): number {
  if (!strike || (strike.orSurprised && turns < ROUNDS)) return 0;
  const ongoing = strike.inflicts.flatMap(({ effect }) => effect.modifiers.ongoing ?? []);
  const lasting = turns * sum(ongoing.map(({ roll }) => roll.mean));
  const hit = (strike.damage?.mean ?? 0) + sum(strike.riders.map((rider) => damageOf(rider, turns)));
  return Math.min(CAUGHT, strike.targets) * strike.count * hit + lasting;
}

const plainly = (strikes: readonly (Strike | null)[]) => sum(strikes.map((strike) => damageOf(strike, 0)));

/** What is left to pay with. A power that recharges is used once. */
class Purse {
  private readonly limits: number[];
  private readonly resources: number[];
  private readonly slots: number[];

  constructor({ limits, resources, slots }: CreaturePlan) {
    this.limits = limits.map(({ uses }) => uses);
    this.resources = resources.map(({ uses }) => uses);
    this.slots = [...slots];
  }

  /** The list and the place in it of each thing that a move spends. */
  private billOf({ limit, cost, pool }: Move): [number[], number][] {
    const bill: [number[], number][] = limit >= 0 ? [[this.limits, limit]] : [];
    if (cost === Cost.Resource) bill.push([this.resources, pool]);
    if (cost === Cost.Slot) bill.push([this.slots, this.slots.findIndex((left, level) => level >= pool && left > 0)]);
    return bill;
  }

  affords(move: Move): boolean {
    return this.billOf(move).every(([left, at]) => (left[at] ?? 0) > 0);
  }

  pay(move: Move): void {
    for (const [left, at] of this.billOf(move)) left[at] = (left[at] ?? 0) - 1;
  }
}

function damageARound(plan: CreaturePlan, bodies: readonly CreaturePlan[]): number {
  const purse = new Purse(plan);
  const movesAt = (...moments: Moment[]) => plan.moves.filter(({ moment }) => moments.includes(moment));
  let total = sum(movesAt(Moment.Death).map(({ strike }) => damageOf(strike, 0)));
  // What goes on hurting is counted once, when it is first made, for all the rounds that are left.
  const made = new Set<string>();
  for (let left = ROUNDS; left > 0; left--) {
    const worth = (strike: Strike | null) => damageOf(strike, made.has(strike?.title ?? '') ? 0 : left);
    const worthOf = ({ title, strike, keeps, summons }: Move) => {
      const repeats = keeps?.effect.moves.filter(({ moment }) => moment !== Moment.Action) ?? [];
      const helpers = summons?.called.flatMap(({ kind }) => bodies[kind]?.routine ?? []) ?? [];
      const lasting = (left - 1) * plainly(repeats.map((move) => move.strike)) + left * plainly(helpers);
      return worth(strike) + (made.has(title) ? 0 : lasting);
    };
    const use = (move: Move) => {
      total += worthOf(move);
      made.add(move.title);
      purse.pay(move);
    };
    const bestOf = (moves: Move[], least: number) =>
      moves.filter((move) => purse.affords(move) && worthOf(move) > least).sort((a, b) => worthOf(b) - worthOf(a))[0];

    const [routine = []] = [plan.routine, plan.rangedRoutine ?? []].sort(
      (a, b) => sum(b.map(worth)) - sum(a.map(worth)),
    );
    const action = bestOf(movesAt(Moment.Action), sum(routine.map(worth)));
    if (action) use(action);
    for (const strike of action ? [] : routine) {
      total += worth(strike);
      made.add(strike.title);
    }
    const bonus = bestOf(movesAt(Moment.BonusAction), 0);
    const onHit = action?.isSpell ? undefined : bestOf(movesAt(Moment.Hit), 0);
    for (const move of [bonus, onHit, ...movesAt(Moment.AfterAction, Moment.Legendary, Moment.Touched)]) {
      if (move && purse.affords(move)) use(move);
    }
  }
  return total / ROUNDS;
}
