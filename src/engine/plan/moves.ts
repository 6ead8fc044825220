// Moves make strikes, both leave effects, and effects bring moves. So the three are described together.

import type { Roll } from '../../dice/roll.ts';
import type { Ailment, Until } from './lasting-harm.ts';
import type { Source } from './ledger.ts';
import { packed } from './lists.ts';
import { type Flag, flagOf, type Given, NEVER } from './measures.ts';
import { Ability, addModifiers, type Modifiers, Test } from './modifiers.ts';

/** An ability check. `skill` is a place in a creature's `checks`. */
export interface Check {
  readonly title: string;
  readonly test: Test;
  readonly skill: number;
  readonly dc: number;
  /** The trait that gives advantage, or ''. */
  readonly advantageWith: string;
}

/** How a story tells of an effect. */
export enum Told {
  Never,
  Boon,
  Hold,
  Affliction,
  Shape,
  Care,
}

/** Another creature's body. It brings that creature's attacks and defenses, but none of its powers. */
export interface Shape {
  readonly name: string;
  /** Its challenge rating. */
  readonly rating: number;
  /** Lost before its bearer's own, and with the last of them the shape. 0 if it has only its bearer's. */
  readonly hp: number;
  readonly routine: readonly Strike[];
  readonly rangedRoutine: readonly Strike[];
  readonly modifiers: Partial<Modifiers>;
  readonly retainsMind: boolean;
  readonly retainsSpells: boolean;
}

/** What play often asks of one effect's modifiers, as bits. No two effects' modifiers have one shape, so they are slow to read. */
export enum Does {
  SparesSource = 1,
  HeldBySource = 2,
  ExposesToSource = 4,
  Encloses = 8,
  /** Any of those, for which it matters who gave it. */
  Binds = 15,
  TakesActions = 16,
  SendsAway = 32,
  Exposes = 64,
  EndsConcentration = 128,
}

function doneBy(modifiers: Partial<Modifiers>): number {
  return (
    (modifiers.sparesSource ? Does.SparesSource : 0) |
    (modifiers.heldBySource ? Does.HeldBySource : 0) |
    (modifiers.exposedToSource ? Does.ExposesToSource : 0) |
    (modifiers.enclosed ? Does.Encloses : 0) |
    (modifiers.noActions ? Does.TakesActions : 0) |
    (modifiers.away ? Does.SendsAway : 0) |
    (modifiers.exposed ? Does.Exposes : 0) |
    (modifiers.noConcentration ? Does.EndsConcentration : 0)
  );
}

/** Anything that changes a creature while it lasts: a class feature, an item, a spell, a condition or a disease. */
export interface Effect {
  readonly title: string;
  /** Of the effects with one key, only the strongest counts. */
  readonly key: string;
  /** That key, in a form that is quicker to compare. */
  readonly token: symbol;
  readonly strength: number;
  readonly modifiers: Partial<Modifiers>;
  readonly does: number;
  /** Its hooks: moves that its bearer has, each at its own moment. */
  readonly moves: readonly Move[];
  /** The conditions that it amounts to, and those under which it does nothing. */
  readonly conditions: readonly string[];
  readonly unless: readonly string[];
  /** The condition that ends it, or ''. */
  readonly endedBy: string;
  /** If there are any, it is their sum, and each stacks, is suppressed or meets an immunity by itself. */
  readonly parts: readonly Effect[];
  /** The check that ends it, where a rest allows a try. */
  readonly cure: Check | null;
  readonly ailment: Ailment | null;
  readonly told: Told;
  /** Another that changes just the same, and stands for it in a creature's stats, so that fewer are worked out. */
  readonly twin: Effect | null;
  readonly shape: Shape | null;
  /** What its bearer is left with if it ends during a fight. */
  readonly aftermath: Grant | null;
}

/** Every effect is built here, so that all have one shape. The same goes for durations, strikes and moves. */
export function effectOf(title: string, parts: Partial<Effect> = {}): Effect {
  return {
    title,
    key: parts.key ?? title,
    token: Symbol.for(parts.key ?? title),
    strength: parts.strength ?? 0,
    modifiers: parts.modifiers ?? {},
    does: parts.modifiers ? doneBy(parts.modifiers) : 0,
    moves: packed(parts.moves),
    conditions: packed(parts.conditions),
    unless: packed(parts.unless),
    endedBy: parts.endedBy ?? '',
    parts: packed(parts.parts),
    cure: parts.cure ?? null,
    ailment: parts.ailment ?? null,
    told: parts.told ?? Told.Never,
    shape: parts.shape ?? null,
    aftermath: parts.aftermath ?? null,
    twin: parts.twin ?? null,
  };
}

/** Effects that come and go together. Of those with one key, the first counts. */
export function bundleOf(title: string, parts: readonly Effect[], others: Partial<Effect> = {}): Effect {
  const distinct = parts.filter(({ key }, at) => parts.findIndex((part) => part.key === key) === at);
  return effectOf(title, {
    modifiers: distinct.map(({ modifiers }) => modifiers).reduce(addModifiers, {}),
    moves: distinct.flatMap(({ moves }) => moves),
    conditions: [...new Set(parts.flatMap(({ conditions }) => conditions))],
    parts,
    ...others,
  });
}

/** What of an effect reaches one who is immune to these conditions. */
export function partsPastImmunities(effect: Effect, immunities: readonly string[]): Effect[] {
  const parts = effect.parts.length > 0 ? effect.parts : [effect];
  return parts.filter(({ conditions }) => !conditions.some((condition) => immunities.includes(condition)));
}

/** For an effect whose size is known only in play. Each size is built once. */
export function effectBySize(build: (size: number) => Effect): (size: number) => Effect {
  const built: Effect[] = [];
  return (size) => (built[size] ??= build(size));
}

/** What is counted. All that is counted in turns ends with the fight too. */
export enum Lasts {
  Fight,
  ToSourcesTurn,
  ThroughSourcesTurn,
  ToBearersTurn,
  ThroughBearersTurn,
  Days,
  LongRests,
  /** By the time of day, which rules/care.ts keeps. */
  Minutes,
  UntilEnded,
}

/** What must stay true of an effect's source. Each asks more than the one before. */
export enum Tie {
  None,
  Standing,
  Acting,
  Concentrating,
}

export enum OnDamage {
  Stays,
  Ends,
  Save,
  SaveWithAdvantage,
}

/** The attack roll that uses an effect up. */
export enum UsedUpBy {
  Nothing,
  ItsAttack,
  AttackOnIt,
  SourcesAttack,
}

export interface Duration {
  readonly lasts: Lasts;
  /** How many turns, days or rests. */
  readonly count: number;
  readonly tie: Tie;
  /** The bearer repeats the save at the end of each of its turns. */
  readonly saveEnds: boolean;
  readonly onDamage: OnDamage;
  /** The save that is repeated, or null for the one that was failed. */
  readonly save: { readonly test: Test; readonly bonus: number } | null;
  readonly usedUpBy: UsedUpBy;
  /** The checks of which the bearer may spend an action on one, to end it. */
  readonly escapes: readonly Check[];
  /** What takes its place when a repeated save fails. */
  readonly worsensTo: Grant | null;
  /** A save, a check or damage could end it. */
  readonly isEscapable: Flag;
}

export function durationOf(lasts: Lasts, parts: Partial<Duration> = {}): Duration {
  const { count = 1, tie = Tie.None, saveEnds = false, onDamage = OnDamage.Stays } = parts;
  const { save = null, usedUpBy = UsedUpBy.Nothing, escapes = [], worsensTo = null } = parts;
  const isEscapable = flagOf(saveEnds || onDamage !== OnDamage.Stays || escapes.length > 0);
  return { lasts, count, tie, saveEnds, onDamage, save, usedUpBy, escapes: packed(escapes), worsensTo, isEscapable };
}

export const UNTIL_ENDED = durationOf(Lasts.UntilEnded);

/** An effect that a move or a strike leaves. */
export interface Grant {
  readonly effect: Effect;
  readonly duration: Duration;
}

/** What a strike leaves that outlasts the fight. */
export interface LastingHarm {
  readonly source: Source;
  readonly drain: { readonly ability: number; readonly amount: Roll; readonly until: Until } | null;
  /** With no amount, the maximum loses what the strike dealt. */
  readonly maximum: { readonly amount: Roll | null; readonly cure: Check | null; readonly until: Until } | null;
  readonly exhaustion: number;
  readonly condition: Grant | null;
}

/** The creatures that a move calls, each a place among the world's `bodies`, and the effect that keeps them there. */
export interface Summons {
  readonly called: readonly { readonly kind: number; readonly name: string }[];
  readonly bond: Grant;
}

export enum Aim {
  Attack,
  Save,
  Sure,
}

/** The ground that a strike covers, in feet. */
export interface Area {
  /** Along a rank, and from one rank toward the other. */
  readonly width: number;
  readonly depth: number;
  /** It spreads from its user, and a close one catches only those who are in melee with that. */
  readonly isAura: boolean;
  readonly isClose: boolean;
  /** It starts at its user, and does not carry to foes who are far off. */
  readonly isShort: boolean;
}

/** Which of its weapons a creature strikes with, as bits. */
export enum Hand {
  Main = 1,
  Off = 2,
  Ranged = 4,
  /** The attacks of a stat block or a shape. */
  Natural = 8,
  Any = 15,
}

/** What is done to a weapon's damage dice, as bits. */
export enum Handling {
  Plain = 0,
  RerollsLow = 1,
  RaisesLow = 2,
  Twice = 4,
}

/** The saves against a strike that have disadvantage. */
export enum Heightened {
  None,
  First,
  All,
}

/** One harmful act, made `count` times against `targets` different creatures, or at most so many in an area. */
export interface Strike {
  readonly title: string;
  readonly source: Source;
  readonly aim: Aim;
  /** The attack roll that it takes, or the saving throw that it calls for. */
  readonly test: Test;
  /** The attack bonus, or the DC. */
  readonly bonus: number;
  /** A miss or a successful save still takes half the damage. */
  readonly half: Flag;
  /** Its target has advantage on the first save. */
  readonly isResisted: Flag;
  readonly damage: Roll | null;
  /** 0 for the types of the weapon on whose hit it rides. */
  readonly types: number;
  readonly count: number;
  readonly targets: number;
  readonly area: Area | null;
  readonly isMelee: Flag;
  /** Its target must have one of these conditions, if there are any, or else be bloodied or surprised where that is allowed. */
  readonly onlyIf: readonly string[];
  readonly orBloodied: boolean;
  readonly orSurprised: boolean;
  readonly hpAtMost: number;
  /** It takes the weakest first, until their hit points come to this. */
  readonly hpPool: Roll | null;
  /** Whom it can catch hangs on more than what they are. */
  readonly isChoosy: Flag;
  /** A bit for each type of creature that it does not affect, and the least Intelligence that it does. */
  readonly spares: number;
  readonly leastIntelligence: number;
  readonly isWeapon: Flag;
  readonly hand: Hand;
  readonly handling: Handling;
  /** How many of its lowest dice are rolled again. */
  readonly rerollsDice: number;
  readonly heightened: Heightened;
  readonly isMagic: Flag;
  readonly leaves: LastingHarm | null;
  readonly kills: boolean;
  /** The halves of its damage that its user regains. */
  readonly leeches: number;
  readonly inflicts: readonly Grant[];
  /** What it inflicts costs its target turns. */
  readonly holds: boolean;
  /** It deals no damage, but inflicts something. That may be lost on one who is then attacked, or put them out of reach. */
  readonly onlyHampers: Flag;
  readonly isUndoneByBlows: Flag;
  /** It deals damage whatever its target is. */
  readonly hurtsAnyone: Flag;
  /** It does more than deal damage. */
  readonly hasMore: Flag;
  readonly riders: readonly Strike[];
  /** Takes its place until one of its `count` has dealt damage. */
  readonly opening: Strike | null;
}

function isHold({ effect, duration: { worsensTo } }: Grant): boolean {
  return effect.modifiers.noActions || effect.shape !== null || (worsensTo !== null && isHold(worsensTo));
}

function isUndoneByBlows({ effect, duration }: Grant): boolean {
  return duration.onDamage === OnDamage.Ends || effect.shape !== null || (effect.does & Does.SendsAway) !== 0;
}

export function strikeOf(title: string, source: Source, parts: Given<Strike>): Strike {
  const { inflicts = [], damage = null, targets = 1, spares = 0, leastIntelligence = 0 } = parts;
  const { leaves = null, riders = [] } = parts;
  const { area = null, onlyIf = [], orBloodied = false, orSurprised = false, hpAtMost = NEVER, hpPool = null } = parts;
  const { kills = false, leeches = 0 } = parts;
  const isChoosy =
    onlyIf.length > 0 || orBloodied || orSurprised || hpAtMost < NEVER || hpPool !== null || area?.isClose;
  const onlyHampers = damage === null && inflicts.length > 0;
  const hurtsAnyone = damage !== null && spares === 0 && leastIntelligence === 0 && !isChoosy;
  // What every blow reads comes first, so that it takes few lines of the processor's cache.
  return {
    aim: parts.aim ?? Aim.Sure,
    test: parts.test ?? Test.Save,
    bonus: parts.bonus ?? 0,
    damage,
    types: parts.types ?? 0,
    count: parts.count ?? 1,
    targets,
    isMelee: flagOf(parts.isMelee),
    isWeapon: flagOf(parts.isWeapon),
    isMagic: flagOf(parts.isMagic),
    hurtsAnyone: flagOf(hurtsAnyone),
    hasMore: flagOf(leaves !== null || kills || leeches + inflicts.length + riders.length > 0),
    half: flagOf(parts.half),
    handling: parts.handling ?? Handling.Plain,
    rerollsDice: parts.rerollsDice ?? 0,
    title,
    source,
    opening: parts.opening ?? null,
    area,
    hand: parts.hand ?? Hand.Natural,
    isResisted: flagOf(parts.isResisted),
    heightened: parts.heightened ?? Heightened.None,
    inflicts: packed(inflicts),
    holds: kills || inflicts.some(isHold),
    onlyHampers: flagOf(onlyHampers),
    isUndoneByBlows: flagOf(onlyHampers && isUndoneByBlows(inflicts[0]!)),
    riders: packed(riders),
    leaves,
    kills,
    leeches,
    isChoosy: flagOf(isChoosy),
    spares,
    leastIntelligence,
    onlyIf: packed(onlyIf),
    orBloodied,
    orSurprised,
    hpAtMost,
    hpPool,
  };
}

/** When a move can be made. */
export enum Moment {
  TurnStart,
  /** Healing, on a turn or between fights. */
  Healing,
  /** For no action: boons come before it, and the rest after. */
  BeforeAction,
  Action,
  BonusAction,
  AfterAction,
  Legendary,
  Hit,
  Miss,
  AllyMisses,
  /** Before a hit lands, and before its damage is taken. */
  Attacked,
  AllyAttacked,
  Struck,
  AllyStruck,
  /** Before an attack on an ally is rolled. */
  AllyTargeted,
  /** After a blow: as a reaction, and by itself on a hit in melee. */
  Hurt,
  Touched,
  EnemyCasts,
  FailedSave,
  Dropping,
  Death,
  Kill,
  FightStart,
  BetweenFights,
  HitDiceSpent,
  ShortRest,
  LongRest,
  Dawn,
}

export const MOMENTS = Moment.Dawn + 1;

export enum Cost {
  Nothing,
  Resource,
  Slot,
  HitDice,
  Supply,
}

/** What a move asks beside its cost: hit dice, a use of an item or -1, and a user at half its hit points or fewer. */
export interface MoveTerms {
  readonly hitDice: number;
  readonly item: number;
  readonly bloodied: boolean;
  /** Uses of one of its user's resources, which may be none. */
  readonly resource: number;
  readonly uses: number;
}

/** The parts of a turn, as bits. */
export enum Time {
  None = 0,
  Action = 1,
  Bonus = 2,
}

export enum Regained {
  SlotLevels,
  OneSlot,
  PactSlots,
  Resource,
  Exhaustion,
  Inspiration,
}

export interface Regain {
  readonly what: Regained;
  readonly resource: number;
  readonly amount: number;
  /** The highest slot level, or the most that is then held. */
  readonly upTo: number;
  /** It goes to as many allies as the move helps, and not to its user alone. */
  readonly isShared: boolean;
}

/** What a move does to a roll, to the damage of a hit, or to a spell. */
export interface Turnabout {
  readonly adds: Roll | null;
  readonly untilNextTurn: boolean;
  readonly rerolls: boolean;
  readonly succeeds: boolean;
  readonly halves: boolean;
  readonly reduces: Roll | null;
  /** The types of damage that it answers, and those that it cannot. */
  readonly types: number;
  readonly notTypes: number;
  readonly onlyMelee: boolean;
  /** The saving throw on which it hangs, or -1. */
  readonly save: Test | -1;
  readonly dc: number;
  readonly dcAddsDamage: boolean;
  /** The highest level of spell that it stops, and the ability with which it tries to stop a higher one. */
  readonly counters: number;
  readonly casting: Ability;
  readonly refunds: boolean;
}

/** Hit points or temporary hit points. */
export interface Aid {
  readonly heal: Roll | null;
  readonly healPerUse: number;
  readonly upToHalf: boolean;
  readonly tempHp: Roll | null;
  /** What its user regains when it heals another. */
  readonly toHealer: number;
  /** About what it gives. */
  readonly usual: number;
  /** A bit for each type of creature that it does nothing for. */
  readonly spares: number;
}

/** As a count of weapon attacks, the whole Attack action. */
export const ATTACK_ACTION = -1;

/** One way to use a feature, spell, item or power. A spell has one for each slot level worth casting it with. */
export interface Move {
  readonly title: string;
  readonly source: Source;
  readonly moment: Moment;
  /** Marks its feature as used this turn. */
  readonly bit: number;
  readonly time: Time;

  readonly cost: Cost;
  /** The lowest slot level, or the place of the resource or the supply. */
  readonly pool: number;
  readonly amount: number;
  readonly terms: MoveTerms | null;
  readonly isSpell: Flag;
  /** The level at which it is cast. */
  readonly spellLevel: number;
  /** Its place among its user's limits on uses in a fight, or -1. */
  readonly limit: number;
  readonly needsAlly: Flag;
  readonly needsAttackAction: boolean;
  readonly oncePerTurn: Flag;
  readonly concentration: Flag;

  readonly weaponAttacks: number;
  /** What those are made with, or null for the first attack of its user's routine. */
  readonly weapon: Strike | null;
  /** The weapons whose hit or miss it follows. */
  readonly hands: Hand;
  readonly strike: Strike | null;
  /** How many of its user's side it helps, or 0 for its user alone. */
  readonly allies: number;
  /** The effect that its user bears, and the one that those whom it helps do. */
  readonly keeps: Grant | null;
  readonly gives: Grant | null;
  readonly summons: Summons | null;
  /** However many it catches now, what it keeps up catches one. */
  readonly lingers: Flag;
  readonly aid: Aid | null;
  readonly regain: Regain | null;
  readonly exhausts: number;
  readonly turnabout: Turnabout | null;
}

export function moveOf(title: string, source: Source, moment: Moment, parts: Given<Move>): Move {
  return {
    title,
    source,
    moment,
    bit: parts.bit ?? 0,
    time: parts.time ?? Time.None,
    cost: parts.cost ?? Cost.Nothing,
    pool: parts.pool ?? 0,
    amount: parts.amount ?? 1,
    terms: parts.terms ?? null,
    isSpell: flagOf(parts.isSpell),
    spellLevel: parts.spellLevel ?? 0,
    limit: parts.limit ?? -1,
    needsAlly: flagOf(parts.needsAlly),
    needsAttackAction: parts.needsAttackAction ?? false,
    oncePerTurn: flagOf(parts.oncePerTurn),
    concentration: flagOf(parts.concentration),
    weaponAttacks: parts.weaponAttacks ?? 0,
    weapon: parts.weapon ?? null,
    hands: parts.hands ?? Hand.Any,
    strike: parts.strike ?? null,
    allies: parts.allies ?? 0,
    keeps: parts.keeps ?? null,
    gives: parts.gives ?? null,
    summons: parts.summons ?? null,
    lingers: flagOf(parts.lingers),
    aid: parts.aid ?? null,
    regain: parts.regain ?? null,
    exhausts: parts.exhausts ?? 0,
    turnabout: parts.turnabout ?? null,
  };
}

export function turnaboutOf(parts: Partial<Turnabout>): Turnabout {
  const { adds = null, untilNextTurn = false, rerolls = false, succeeds = false, halves = false } = parts;
  const {
    reduces = null,
    types = -1,
    notTypes = 0,
    onlyMelee = false,
    save = -1,
    dc = 0,
    dcAddsDamage = false,
  } = parts;
  const { counters = 0, casting = Ability.Cha, refunds = false } = parts;
  return {
    adds,
    untilNextTurn,
    rerolls,
    succeeds,
    halves,
    reduces,
    types,
    notTypes,
    onlyMelee,
    save,
    dc,
    dcAddsDamage,
    counters,
    casting,
    refunds,
  };
}

/** These moves, and all those that the effects they keep up bring. */
export function withFollowing(moves: readonly Move[]): Move[] {
  return moves.flatMap((move) => [move, ...withFollowing(move.keeps?.effect.moves ?? [])]);
}
