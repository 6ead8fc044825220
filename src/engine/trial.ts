import { Dice } from '../dice/dice.ts';
import { TrialKey } from '../dice/trial-keys.ts';
import { Hero } from './character/hero.ts';
import { HIGHEST_SLOT_LEVEL } from './character/hero-plan.ts';
import { FightState } from './fight/fight-state.ts';
import type { Journal } from './journal.ts';
import { Lane } from './luck.ts';
import type { DayPlan, Plan } from './plan.ts';
import { PauseState } from './rest/pause-state.ts';
import { Supply } from './supplies.ts';

/** What is told of a trial's progress. */
export interface Onlooker {
  /** Checkpoints count from 0: the first dawn, the first dusk, the second dawn and so on. */
  atCheckpoint(trial: Trial, checkpoint: number): void;
  /** Called after every step of a day, whether or not it happened, while the trial's `stepsWatched` is set. */
  afterStep(trial: Trial): void;
}

/** The state of one arm's trial. It is built once and reused, so that playing allocates nothing. */
export class Trial {
  readonly plan: Plan;
  readonly key = new TrialKey();
  /** Each character's ledger, and then the party's. */
  readonly ledgers: Float64Array;
  readonly ledger: Float64Array;
  readonly heroes: readonly Hero[];
  readonly supplies: readonly Supply[];
  /** The items that stabilize, and those that feed. */
  readonly kits: readonly number[];
  readonly foods: readonly number[];
  /** For rolls that are nobody's own. */
  readonly dice: Dice;
  readonly fight: FightState;
  readonly pause = new PauseState();
  /** How many characters are in each state of Life. */
  readonly livesAt = new Int32Array(4);
  /** Room to work out which slots come back. */
  readonly slotReturns = new Int32Array(HIGHEST_SLOT_LEVEL + 1);

  journal: Journal | null = null;
  stepsWatched = false;
  day: DayPlan;
  /** Minutes of pause, travel and sleepless night so far. */
  clock = 0;
  traveledToday = 0;
  lastDayOfPlenty = 0;
  /** Rises with every fight and every loss of hit points. */
  injuries = 0;
  /** The party has had a few minutes to itself since the last fight or damage. */
  hasHadTime = true;
  firstFace = 0;
  secondFace = 0;

  constructor(plan: Plan, diceFor = (key: TrialKey) => new Dice(key)) {
    const newDice = () => diceFor(this.key);
    const { ledgerSize, heroes, items } = plan;
    const ledgerOf = (row: number) => this.ledgers.subarray(row * ledgerSize, (row + 1) * ledgerSize);
    this.plan = plan;
    this.ledgers = new Float64Array((heroes.length + 1) * ledgerSize);
    this.ledger = ledgerOf(heroes.length);
    this.heroes = heroes.map((_, index) => new Hero(plan, index, ledgerOf(index), newDice));
    this.supplies = items.map((item) => new Supply(item, newDice()));
    this.kits = items.flatMap((item, at) => (item.stabilizes ? [at] : []));
    this.foods = items.flatMap((item, at) => (item.feeds ? [at] : []));
    this.dice = newDice();
    this.fight = new FightState(plan.fights, heroes.length, newDice);
    this.day = plan.days[0]!;
  }

  /** Turns the world's dice and every character's to those of one event. */
  openLuck(address: number): void {
    const { heroes } = this;
    this.dice.open(address + Lane.World);
    for (let index = 0; index < heroes.length; index++) heroes[index]!.dice.open(address + Lane.Hero + index);
  }
}
