import type { Dice } from '../../dice/dice.ts';
import type { Hero } from '../character/hero.ts';
import { type FightRules, type MonsterPlan, Side, type Strike, Targeting } from './fight-plan.ts';

/** A monster during a fight. The same few are used for every fight of an arm. */
export class Foe {
  readonly dice: Dice;
  /** By power, the uses left. */
  readonly powerUses: Int32Array;
  plan: MonsterPlan = null!;
  name = '';
  hp = 0;
  legendaryResistance = 0;
  /** The types of damage taken since its last turn. */
  typesTaken = 0;
  turnsToLose = 0;
  heldBy: Strike | null = null;
  /** The character who holds it, and whether that takes concentration. */
  holder: Hero | null = null;
  heldByConcentration = false;

  constructor(dice: Dice, powers: number) {
    this.dice = dice;
    this.powerUses = new Int32Array(powers);
  }

  enter(plan: MonsterPlan, name: string): void {
    this.plan = plan;
    this.name = name;
    this.hp = plan.hp;
    this.legendaryResistance = plan.legendaryResistance;
    this.typesTaken = this.turnsToLose = 0;
    this.heldBy = null;
    for (let at = 0; at < plan.powers.length; at++) this.powerUses[at] = plan.powers[at]!.uses;
  }
}

/** The fight under way, and the count of those before it. */
export class FightState {
  readonly rules: FightRules;
  readonly foes: readonly Foe[];
  /** Initiative counts and whose they are, packed and in falling order. */
  readonly order: Int32Array;
  count = 0;
  standing = 0;
  /** The first monster that stands, on which the party focuses. */
  focus = 0;
  hp = 0;
  round = 0;
  targeting = Targeting.Random;
  /** The side that loses its first turn. */
  caughtOut = Side.Neither;
  /** Things go badly enough that nobody holds anything back. */
  isDesperate = false;

  won = 0;
  fled = 0;
  skipped = 0;

  constructor(rules: FightRules, heroes: number, newDice: () => Dice) {
    this.rules = rules;
    this.foes = Array.from({ length: rules.mostMonsters }, () => new Foe(newDice(), rules.mostPowers));
    this.order = new Int32Array(heroes + rules.mostMonsters);
  }
}
