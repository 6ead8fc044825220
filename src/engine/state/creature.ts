import type { Dice } from '../../dice/dice.ts';
import type { CreaturePlan } from '../plan/creature-plan.ts';
import { FACTS, MOST_TRACKS } from '../plan/facts.ts';
import { type Flag, HIGHEST_SLOT_LEVEL, NEVER, WHOLE } from '../plan/measures.ts';
import { type Check, type Duration, type Effect, type Strike, Time } from '../plan/moves.ts';
import type { Stats } from '../plan/stats.ts';
import { EXHAUSTION_TRACK } from '../plan/tracks.ts';
import { Targeting } from '../plan/world-plan.ts';
import type { Appraisal } from './appraisal.ts';
import { PassingHarm } from './passing-harm.ts';
import type { World } from './world.ts';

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

/** What can be spent. The resources follow in their order. */
export enum Purse {
  Slots,
  PactSlots,
  Resources,
}

/** An effect on one creature. */
export class Borne {
  effect: Effect;
  duration: Duration;
  source: Creature;
  /** The strike whose saving throw may be repeated. */
  strike: Strike | null = null;
  /** The moment of the fight at which it runs out, the day at whose end it does, or the rests left. */
  until = 0;
  /** It was left by the blow that is still falling, whose damage does not end it. */
  isNew = false;

  /** Its bearer's stats without it, or any effect after it. */
  before: Stats;

  constructor(effect: Effect, duration: Duration, source: Creature, before: Stats) {
    this.before = before;
    this.effect = effect;
    this.duration = duration;
    this.source = source;
  }
}

/** One side: the party, or the monsters of the fight under way. */
export class Team {
  /** Only the first `size` count in any sum. Those whom they summon follow, up to `fielded`. The rest wait to be used again. */
  readonly members: Creature[] = [];
  size = 0;
  fielded = 0;
  /** How many of the summoned stand. */
  summoned = 0;
  /** The address of its first member's dice in the fight under way. */
  luck = 0;
  standing = 0;
  dying = 0;
  dead = 0;
  hp = 0;
  /** The sum of its members' usual maximums. */
  fullHp = 0;
  /** The first who stands, or last stood. */
  first: Creature = null!;
  /** The `kind` of its plan, which is read far more often than it changes. */
  firstKind = 0;
  /** A bit for each Moment at which some member could have a move. */
  moments = 0;

  targeting = Targeting.Focus;
  /** It loses this round's turns. */
  isSurprised = false;
  /** Things go badly enough that nobody holds anything back. */
  isDesperate = false;
  /** The share of their damage that its members deal, and the part of a point that is owed from the last blow. */
  damageShare = WHOLE;
  damageOwed = 0;

  clear(): void {
    this.size = this.fielded = this.standing = this.dying = this.dead = this.hp = this.fullHp = this.moments = 0;
    this.first = this.members[0]!;
  }

  has(moments: number): boolean {
    return (this.moments & moments) !== 0;
  }
}

/**
 * Anyone who can be hurt: a character, a sidekick or a monster. It is built once, and enters under some plan. What every
 * blow and turn reads comes first, so that it takes few lines of the processor's cache.
 */
export class Creature {
  /** Its plan's, with all the effects that it bears. */
  stats: Stats = this.plan.stats;
  /** Opened anew at each event. */
  readonly dice: Dice = this.world.newDice();
  life = Life.Conscious;
  hp = 0;
  /** The maximum as it is now. */
  maxHp = 0;
  tempHp = 0;
  /** What is left of the hit points of another shape. */
  shapeHp = 0;
  /** How many of its doubles are left. */
  decoys = 0;
  /** Whom it serves, if it was summoned. Its first effect is then what keeps it in the fight. */
  summoner: Creature | null = null;

  /** Whom it last struck in melee, and who last closed with it. Either may have fallen since. */
  opponent: Creature | null = null;
  pressedBy: Creature | null = null;
  /** It is among those whom a strike is about to reach. */
  isCaught = false;
  /** The face that counted on its last d20. */
  face = 0;
  /** The damage of the blow that is falling on it, and the types of all since its last turn. */
  damageTaken = 0;
  typesTaken = 0;
  /** Since the last dawn, when they go into its ledger. */
  dealtToday = 0;
  takenToday = 0;

  /** There is none outside its turn. */
  timeLeft = Time.None;
  usedThisTurn = 0;
  hasCast = false;
  hasReaction: Flag = 1;
  /** The moment of each round at which its turn starts. */
  turnAt = 0;

  /** How many of its effects a save, a check or damage could end, and how many an attack roll would. */
  escapable = 0;
  fleeting = 0;
  /** How many effects, on anyone, end with it, and how many of those with its concentration. */
  upholds = 0;
  concentrating = 0;
  /** Only the first `effectCount` count. */
  readonly effects: Borne[] = [];
  effectCount = 0;
  /** A bit for each of its auras that is at work. */
  auras = 0;

  inspiration = 0;
  damageRerolls = 0;
  /** It has got in among its foes, or come down out of the air. */
  isPast = false;
  hasLanded = false;
  /** The types of damage that the last reaction to a hit on it halved. */
  halvedTypes = 0;
  /** By limit, the uses made in this fight. */
  readonly timesUsed: number[] = [];
  /** By Purse, twice what the player is still willing to spend in this fight. */
  readonly budgets: number[] = [];
  /** Whom its strike or move is about to reach. */
  readonly targets: Creature[] = [];
  /** By kind of monster, what it expects of its moves under its present plan. */
  appraisals: (Appraisal | undefined)[] = [];

  readonly slots = new Int32Array(HIGHEST_SLOT_LEVEL + 1);
  slotCount = 0;
  slotLevels = 0;
  pactSlots = 0;
  /** The level of a slot that is kept for the night's shelter, or 0. */
  savedSlot = 0;
  /** Under spell points: those that make up no whole slot, and a bit for each high level that has been cast. */
  loosePoints = 0;
  highCasts = 0;
  /** By resource, the uses left, and their sum. */
  readonly uses: number[] = [];
  usesLeft = 0;
  readonly hitDice: number[] = [];
  hitDiceLeft = 0;
  hasSurged = false;
  /** Opened once a trial, so that a character's nth hit die is as lucky in every arm. */
  readonly hitDiceLuck: Dice = this.world.newDice();

  reducedMaximum = 0;
  reducedMaximumCure: Check | null = null;
  readonly passingHarm = new PassingHarm();
  tempHpLasts = false;
  /** The level of each track, and what formulas can name, as last written down. */
  readonly tracks = new Int32Array(MOST_TRACKS);
  readonly facts = new Int32Array(FACTS);
  readonly items: ItemState[] = [];

  everDown = false;
  /** The day of its last death, or 0. */
  diedOn = 0;
  /** The world's clock then. */
  diedAt = 0;
  /** The dead count as having nothing. They keep this, and what they had of each kind, against a raising. */
  pactSlotsAtDeath = 0;
  deathSuccesses = 0;
  /** Counted so that 3 kills, however many the rules allow. */
  deathFailures = 0;
  /** The Edge of its next death save. */
  deathEdge = 0;
  /** Minutes of pause until a stable character wakes. */
  wakesIn = 0;
  /** The world's clock when last hurt, or -NEVER once that wound has been treated. */
  hurtAt = -NEVER;
  /** The last day on which a ration or a cooked meal was eaten. */
  lastFed = 0;

  /** For a story: what it is called, and all the faces of its last d20 as they fell. */
  name = '';
  faces: number[] = [];
  readonly index: number;
  readonly ledger: Float64Array;

  /** These are set before all the fields above, since tsconfig.json turns `useDefineForClassFields` off. */
  constructor(
    readonly world: World,
    readonly allies: Team,
    readonly foes: Team,
    ledger: Float64Array,
    public plan: CreaturePlan,
  ) {
    this.index = allies.members.push(this) - 1;
    this.ledger = ledger;
    allies.first ??= this;
  }

  get exhaustion(): number {
    return this.tracks[EXHAUSTION_TRACK]!;
  }

  /** The levels of the slots and pact slots that it has left. */
  get allSlotLevels(): number {
    return this.slotLevels + this.pactSlots * this.plan.pactLevel;
  }

  /** Joins its side, whole and with no effect on it. */
  enter(plan: CreaturePlan, name: string): void {
    const { allies } = this;
    this.embody(plan, name, null);
    if (allies.size++ === 0) allies.firstKind = plan.kind;
    allies.fielded = allies.size;
    allies.standing++;
    allies.hp += this.hp;
    allies.fullHp += this.hp;
    allies.moments |= plan.moments;
  }

  /** Joins a fight that is under way, and takes its turns just after its summoner's. */
  answer(summoner: Creature, plan: CreaturePlan, name: string): void {
    this.embody(plan, name, summoner);
    this.allies.summoned++;
    this.turnAt = summoner.turnAt;
    this.hasReaction = 1;
    this.usedThisTurn = this.typesTaken = 0;
    this.renewLimits();
  }

  /** All that is limited in a fight is ready again. */
  renewLimits(): void {
    for (let limit = 0; limit < this.plan.limits.length; limit++) this.timesUsed[limit] = 0;
  }

  /** Every change to its hit points, so that its side's sum keeps in step. */
  changeHp(by: number): void {
    this.hp += by;
    if (this.summoner === null) this.allies.hp += by;
  }

  private embody(plan: CreaturePlan, name: string, summoner: Creature | null): void {
    this.summoner = summoner;
    this.name = name;
    this.plan = plan;
    this.stats = plan.stats;
    this.decoys = plan.stats.decoys;
    this.life = Life.Conscious;
    this.hp = this.maxHp = plan.stats.fullHp;
    this.effectCount = this.upholds = this.concentrating = this.escapable = this.fleeting = this.auras = 0;
    this.opponent = this.pressedBy = null;
    this.isPast = this.hasLanded = this.hasCast = false;
    this.reducedMaximum = this.tempHp = this.shapeHp = this.inspiration = this.dealtToday = this.takenToday = 0;
    if (this.passingHarm.total > 0) this.passingHarm.clear();
    if (plan.hitDiceTotal + plan.slotCount + plan.pactSlots + plan.usesTotal > 0) this.fillPools();
  }

  private fillPools(): void {
    this.fillEachKind();
    this.hitDiceLeft = this.plan.hitDiceTotal;
    this.slotCount = this.plan.slotCount;
    this.slotLevels = this.plan.slotLevels;
    this.pactSlots = this.plan.pactSlots;
    this.usesLeft = this.plan.usesTotal;
    for (let purse = 0; purse < Purse.Resources + this.plan.resources.length; purse++) this.budgets[purse] = 0;
  }

  /** Each size of hit die, level of slot and resource, but not their sums. */
  fillEachKind(): void {
    const { hitDice, slots, resources } = this.plan;
    for (let size = 0; size < hitDice.length; size++) this.hitDice[size] = hitDice[size]!;
    for (let level = 1; level <= HIGHEST_SLOT_LEVEL; level++) this.slots[level] = slots[level]!;
    for (let at = 0; at < resources.length; at++) this.uses[at] = resources[at]!.uses;
  }
}
