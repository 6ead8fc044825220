import type { Dice } from '../../dice/dice.ts';
import { Fighting } from '../fight/fighting.ts';
import { HIT_DICE_ADDRESS } from '../luck.ts';
import { NEVER, type Plan } from '../plan.ts';
import type { RestPlan } from '../rest/rest-plan.ts';
import { Resting } from '../rest/resting.ts';
import { type CheckPlan, GEAR_KINDS, type HeroPlan, HIGHEST_SLOT_LEVEL } from './hero-plan.ts';
import { Standing } from './standing.ts';

export enum Life {
  Conscious,
  Dying,
  Stable,
  Dead,
}

export enum ItemState {
  Lacking,
  Unidentified,
  Unattuned,
  Working,
}

/** A member of the party during a trial. It is built once for an arm, and reset for each trial. */
export class Hero {
  readonly plan: HeroPlan;
  readonly name: string;
  readonly index: number;
  readonly ledger: Float64Array;
  /** Opened anew at each event. */
  readonly dice: Dice;
  /** Opened once a trial, so that a character's nth hit die is as lucky in every arm. */
  readonly hitDiceLuck: Dice;
  readonly standing = new Standing();
  readonly resting: Resting;
  readonly fighting: Fighting;

  life = Life.Conscious;
  hp = 0;
  /** The maximum as it is now, after exhaustion and anything that reduced it. */
  maxHp = 0;
  tempHp = 0;
  tempHpLasts = false;
  readonly hitDice: Int32Array;
  hitDiceLeft = 0;
  readonly slots = new Int32Array(HIGHEST_SLOT_LEVEL + 1);
  slotCount = 0;
  slotLevels = 0;
  pactSlots = 0;
  exhaustion = 0;
  inspiration = 0;
  /** By resource, the uses left, and their sum. */
  readonly uses: Int32Array;
  usesLeft = 0;
  hasSurged = false;
  /** A bit for each feature that has been paid for until the next dawn. */
  paidToday = 0;
  /** At the start of a pause, the rest that it is expected to buy. */
  restComing: RestPlan | null = null;

  everDown = false;
  deathSuccesses = 0;
  deathFailures = 0;
  /** Minutes of pause until a stable character wakes. */
  wakesIn = 0;
  /** The trial's clock when last hurt, or -NEVER once that wound has been treated. */
  hurtAt = 0;
  /** The last day on which a ration or a cooked meal was eaten. */
  lastFed = 0;
  damageRerolls = 0;

  /** Set whenever anything below, or exhaustion, has changed in this trial. */
  altered = true;
  unarmored = false;
  reducedMaximum = 0;
  reducedMaximumCheck: CheckPlan | null = null;
  readonly drained = new Int32Array(6);
  /** By condition, the day at whose end it passes, or 0. */
  readonly conditions: Int32Array;
  readonly items: Int32Array;
  readonly broken = new Int32Array(GEAR_KINDS);
  /** By Gear, the last day on which upkeep spares it. */
  readonly keptUpUntil = new Int32Array(GEAR_KINDS);

  constructor(plan: Plan, index: number, ledger: Float64Array, newDice: () => Dice) {
    this.plan = plan.heroes[index]!;
    this.name = this.plan.name;
    this.index = index;
    this.ledger = ledger;
    this.dice = newDice();
    this.hitDiceLuck = newDice();
    this.resting = new Resting(this.plan.rests.length);
    this.fighting = new Fighting(this.plan.repertoire);
    this.uses = new Int32Array(this.plan.repertoire.resources.length);
    this.hitDice = new Int32Array(this.plan.hitDice.length);
    this.conditions = new Int32Array(plan.conditions.length);
    this.items = new Int32Array(plan.items.length);
  }

  reset(): void {
    const { start } = this.plan;
    this.life = Life.Conscious;
    this.hp = start.hp;
    this.tempHp = start.tempHp;
    this.tempHpLasts = false;
    this.hitDiceLeft = 0;
    for (let size = 0; size < this.hitDice.length; size++) {
      this.hitDice[size] = start.hitDice[size]!;
      this.hitDiceLeft += start.hitDice[size]!;
    }
    this.slotCount = 0;
    this.slotLevels = 0;
    for (let level = 1; level <= this.plan.highestSlot; level++) {
      this.slots[level] = start.slots[level]!;
      this.slotCount += start.slots[level]!;
      this.slotLevels += level * start.slots[level]!;
    }
    this.pactSlots = start.pactSlots;
    this.exhaustion = start.exhaustion;
    this.inspiration = start.inspiration;
    const { resources } = this.plan.repertoire;
    this.usesLeft = this.paidToday = 0;
    for (let at = 0; at < resources.length; at++) {
      this.uses[at] = resources[at]!.uses;
      this.usesLeft += resources[at]!.uses;
    }
    this.hasSurged = false;
    this.everDown = false;
    this.hurtAt = -NEVER;
    this.lastFed = 0;
    this.damageRerolls = 0;
    this.hitDiceLuck.open(HIT_DICE_ADDRESS + this.index);
    this.resting.reset();
    if (this.altered) this.undoAlterations();
  }

  private undoAlterations(): void {
    this.unarmored = false;
    this.reducedMaximum = 0;
    this.drained.fill(0);
    this.conditions.fill(0);
    this.broken.fill(0);
    this.keptUpUntil.fill(0);
    for (let item = 0; item < this.items.length; item++) {
      this.items[item] = this.plan.items[item] ? ItemState.Working : ItemState.Lacking;
    }
  }
}
