import { Roll } from '../../dice/roll.ts';
import { isAmong, NONE, packed } from './lists.ts';
import { type Flag, flagOf } from './measures.ts';
import { Ability, addModifiers, Modifiers, TESTS, Test, Tests } from './modifiers.ts';
import { Cost, type Effect, MOMENTS, Moment, type Move, partsPastImmunities, type Shape } from './moves.ts';
import { effectsIn } from './shapes.ts';

/** What a creature is before any effect. Its saves and attacks already count these scores. */
export interface Body {
  readonly level: number;
  readonly maxHp: number;
  readonly scores: readonly number[];
  readonly weaponAbility: Ability;
}

/** The moves of one moment. Equal lists are one object, so that the policy ranks each once. */
export interface MoveList {
  readonly id: number;
  readonly moves: readonly Move[];
  /** A bit for each Cost among them. */
  readonly costs: number;
  /** The resources that they draw on, in place of a slot or beside one. */
  readonly pools: readonly number[];
  readonly slotsAreForSpells: Flag;
}

/** What all the stats of one creature share. */
interface Family {
  readonly body: Body;
  readonly lists: MoveList[];
  root: Stats | null;
  size: number;
}

/** Past this many, a creature's stats are forgotten and worked out afresh, so that memory stays bounded. */
const MOST_REMEMBERED = 2000;

const modifierOf = (score: number) => (score - 10) >> 1;

/**
 * What a creature's effects come to. Stats never change: a creature that gains an effect steps to other stats, which
 * are worked out the first time and looked up ever after. So joining effects may be slow and thorough, and reading the
 * result costs no more than a field.
 */
export class Stats extends Modifiers {
  readonly ac: number;
  /** Before any halving, and after it. */
  readonly maxHp: number;
  readonly fullHp: number;
  readonly abilityModifiers: readonly number[];
  /** By test, the number and the dice that are added to it. `withDice` is the set of tests that have any. */
  readonly bonus: readonly number[];
  readonly dice: readonly (readonly Roll[])[];
  readonly withDice: number = 0;
  readonly conditions: readonly string[];
  /** By Moment, with a bit in `moments` for each that has any. */
  readonly moves: readonly MoveList[];
  readonly moments: number = 0;

  readonly healsAllies: Flag;
  /** Something bears on whom it can reach, or on who can reach it. */
  readonly isApart: Flag;
  /** Each lets play pass over several things that few creatures have: at the start of a turn, and in the damage of a hit. */
  readonly hasChores: Flag;
  readonly changesHits: Flag;
  /** One of its conditions ends one of its effects. */
  readonly endsAnEffect: Flag;
  /** The body that it has in place of its own. */
  readonly shape: Shape | null;

  private readonly plainMoves: readonly (readonly Move[])[];
  /** The effects that bring those. */
  private readonly movers: readonly Effect[];
  private readonly family: Family;
  private readonly effects: readonly Effect[];
  /** Without the last of them, or null if it always has them all. */
  private readonly before: Stats | null;
  private readonly added: Effect[] = [];
  private readonly next: Stats[] = [];

  static of(body: Body, effects: readonly Effect[]): Stats {
    const family: Family = { body, lists: [], root: null, size: 0 };
    family.root = new Stats(family, effects, null);
    return family.root;
  }

  /** It shares whichever of its tables are as those of the stats `before`, so that play touches less memory. */
  private constructor(family: Family, effects: readonly Effect[], before: Stats | null) {
    super();
    const { body } = family;
    this.family = family;
    this.effects = effects;
    this.before = before;
    const shape = effects.find((effect) => effect.shape !== null)?.shape ?? null;
    const own = family.root?.effects ?? [];
    const parts = partsThatReach(shape ? effectsIn(shape, own, effects.slice(own.length)) : effects);
    this.shape = shape;
    this.conditions = packed(conditionsIn(parts));
    const working = strongestOf(parts.filter((part) => !this.suppresses(part)));
    for (const { modifiers } of working) addModifiers(this, modifiers);

    const isAsAble = before !== null && areSame(this.scores, before.scores);
    this.abilityModifiers = isAsAble ? before.abilityModifiers : modifiersOf(body, this.scores);
    const changeIn = (ability: Ability) => this.abilityModifiers[ability]! - modifierOf(body.scores[ability]!);
    this.ac = this.baseAc + this.acBonus;
    const lost = ((body.maxHp * this.maxHpPercentLost) / 100) | 0;
    this.maxHp = body.maxHp - lost + this.maxHpBonus + body.level * changeIn(Ability.Con);
    this.fullHp = this.maximumLess(0);
    this.weaponDamage += changeIn(body.weaponAbility);
    const rolls = isAsAble && areSame(this.bonuses, before.bonuses) ? before : rollsOf(this, body, changeIn);
    this.bonus = rolls.bonus;
    this.dice = rolls.dice;
    this.withDice = rolls.withDice;

    this.movers = working.filter(({ moves }) => moves.length > 0);
    const isAsArmed = before !== null && shape === before.shape && areSame(this.movers, before.movers);
    this.moves = isAsArmed ? before.moves : listsOf(family, this.movers, shape);
    this.plainMoves = isAsArmed ? before.plainMoves : Array.from(this.moves, (list) => list.moves);
    for (let moment = 0; moment < MOMENTS; moment++)
      if (this.plainMoves[moment]!.length > 0) this.moments |= 1 << moment;
    this.noReactions ||= this.noActions;
    this.isApart = flagOf(this.flies || this.immobile || this.away || this.enclosed || this.sparesSource);
    const mends = this.regeneration + this.regenerationWhenBloodied + this.tempHpEachTurn;
    this.hasChores = flagOf(mends + this.ongoing.length + this.upkeep.length > 0);
    const isWeakened = this.halfDamage || this.halfDamageWhenBloodied;
    this.changesHits = flagOf(isWeakened || this.hitDamage.length + this.criticalDamage.length > 0);
    this.endsAnEffect = flagOf(effects.some(({ endedBy }) => this.conditions.includes(endedBy)));
    this.healsAllies = flagOf(this.movesAt(Moment.Healing).some(({ allies }) => allies > 0));
  }

  /** What all its effects change, for one who takes its shape. */
  get innate(): Partial<Modifiers> {
    return this.effects.map(({ modifiers }) => modifiers).reduce(addModifiers, {});
  }

  with(borne: Effect): Stats {
    const effect = borne.twin ?? borne;
    const { added } = this;
    for (let at = 0; at < added.length; at++) if (added[at] === effect) return this.next[at]!;
    return this.workOut(effect);
  }

  /** The hit point maximum of one who has lost so much of it. */
  maximumLess(reduction: number): number {
    return Math.max(1, (this.maxHp - reduction) >> (this.halvesMaximum ? 1 : 0));
  }

  has(moment: Moment): boolean {
    return (this.moments & (1 << moment)) !== 0;
  }

  movesAt(moment: Moment): readonly Move[] {
    return this.plainMoves[moment]!;
  }

  suppresses({ unless }: Effect): boolean {
    for (let at = 0; at < unless.length; at++) if (isAmong(this.conditions, unless[at]!)) return true;
    return false;
  }

  private workOut(effect: Effect): Stats {
    const { family } = this;
    if (++family.size > MOST_REMEMBERED) family.size = family.root!.added.length = family.root!.next.length = 0;
    const stats = this.effects.includes(effect) ? this : this.joinedBy(effect);
    this.added.push(effect);
    this.next.push(stats);
    return stats;
  }

  /** Effects are kept in one order, so that the same ones come to the same stats in whatever order they were gained. */
  private joinedBy(effect: Effect): Stats {
    const { before, effects } = this;
    const last = effects.at(-1)!;
    if (before !== null && orderOf(effect) < orderOf(last)) return before.with(effect).with(last);
    return new Stats(this.family, [...effects, effect], this);
  }
}

/** Of two shapes the first counts, so those keep the order in which they came. */
const orderOf = ({ shape, key }: Effect) => (shape === null ? key : '');

const areSame = <Item>(a: readonly Item[], b: readonly Item[]) =>
  a.length === b.length && a.every((item, at) => item === b[at]);

function conditionsIn(effects: readonly Effect[]): string[] {
  const all: string[] = [];
  for (const { conditions } of effects) if (conditions.length > 0) all.push(...conditions);
  return all;
}

/** A condition does nothing while another effect gives immunity to it. */
function partsThatReach(effects: readonly Effect[]): Effect[] {
  const given = conditionsIn(effects);
  const wards = effects.filter(({ modifiers }) => given.length > 0 && modifiers.conditionImmunities?.length);
  const immunitiesFrom = (effect: Effect) =>
    partsPastImmunities(effect, []).flatMap(({ unless, modifiers }) =>
      unless.some((condition) => given.includes(condition)) ? [] : (modifiers.conditionImmunities ?? []),
    );
  const reaching: Effect[] = [];
  for (const effect of effects) {
    if (effect.parts.length + effect.conditions.length === 0) reaching.push(effect);
    else
      reaching.push(...partsPastImmunities(effect, wards.filter((other) => other !== effect).flatMap(immunitiesFrom)));
  }
  return reaching;
}

function modifiersOf({ scores }: Body, changes: Modifiers['scores']): number[] {
  return scores.map((score, ability) =>
    modifierOf(changes.reduce((total, change) => total + (change.ability === ability ? change.by : 0), score)),
  );
}

function rollsOf({ bonuses }: Modifiers, body: Body, changeIn: (ability: Ability) => number) {
  const rolls = { bonus: [] as number[], dice: [] as (readonly Roll[])[], withDice: 0 };
  for (let test = 0; test < TESTS; test++) {
    const ability = abilityOf(test, body);
    let bonus = ability < 0 ? 0 : changeIn(ability);
    let dice: readonly Roll[] = NONE;
    for (const { tests, roll } of bonuses) {
      if (!((tests >> test) & 1)) continue;
      bonus += roll.bonus;
      if (roll.terms.length > 0) dice = [...dice, roll.bonus === 0 ? roll : new Roll(roll.terms, 0)];
    }
    rolls.bonus.push(bonus | 0);
    rolls.dice.push(dice);
    if (dice.length > 0) rolls.withDice |= 1 << test;
  }
  return rolls;
}

function listsOf(family: Family, movers: readonly Effect[], shape: Shape | null): MoveList[] {
  const byMoment = Array.from({ length: MOMENTS }, (): Move[] => []);
  for (const { moves } of movers)
    for (const move of moves) if (!(move.isSpell && shape && !shape.retainsSpells)) byMoment[move.moment]!.push(move);
  // What costs nothing goes first, and a feature's own uses, which buy nothing else, before slots.
  byMoment[Moment.Hit]!.sort((a, b) => a.cost - b.cost);
  byMoment[Moment.Healing]!.sort((a, b) => a.cost - b.cost || (a.cost === Cost.Slot ? a.pool - b.pool : 0));
  // Once V8 has optimized a `map`, it gives another kind of array, and all code that had read the first kind is thrown away.
  return Array.from(byMoment, (moves) => listOf(family, moves));
}

function strongestOf(effects: readonly Effect[]): Effect[] {
  const byKey = new Map<string, Effect>();
  for (const effect of effects) {
    if (effect.strength > (byKey.get(effect.key)?.strength ?? Number.NEGATIVE_INFINITY)) byKey.set(effect.key, effect);
  }
  return [...byKey.values()];
}

/** The ability that a test rests on, or -1. */
function abilityOf(test: Test, { weaponAbility }: Body): number {
  if (test < Test.DeathSave) return test;
  if (test === Test.Initiative) return Ability.Dex;
  if ((Tests.Checks >> test) & 1) return test - Test.Check;
  return (Tests.Weapons >> test) & 1 ? weaponAbility : -1;
}

function listOf({ lists }: Family, moves: readonly Move[]): MoveList {
  const known = lists.find((list) => areSame(list.moves, moves));
  if (known) return known;
  const costs = moves.reduce((bits, { cost }) => bits | (1 << cost), 0);
  const poolsOf = ({ cost, pool, terms }: Move) => [
    ...(cost === Cost.Resource ? [pool] : []),
    ...(terms !== null && terms.uses > 0 ? [terms.resource] : []),
  ];
  const pools = [...new Set(moves.flatMap(poolsOf))];
  const slotsAreForSpells = flagOf(moves.every(({ cost, isSpell }) => cost !== Cost.Slot || isSpell));
  return lists[lists.push({ id: lists.length, moves: packed(moves), costs, pools, slotsAreForSpells }) - 1]!;
}
