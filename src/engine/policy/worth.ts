// What players expect of each move against each kind of monster. It guides their choices, and no result is read from it.

import { meanBy, sum, sumBy } from 'es-toolkit/math';
import type { Roll } from '../../dice/roll.ts';
import { type CreaturePlan, rangedRoutineOf, routineOf, weaponFor } from '../plan/creature-plan.ts';
import { ROUNDS_IN_A_FIGHT, WHOLE } from '../plan/measures.ts';
import { Ability, type Modifiers, NONMAGICAL, Test, Tests } from '../plan/modifiers.ts';
import {
  Aim,
  ATTACK_ACTION,
  bundleOf,
  Cost,
  type Effect,
  Lasts,
  Moment,
  type Move,
  partsPastImmunities,
  type Strike,
  Time,
  UsedUpBy,
} from '../plan/moves.ts';
import type { Stats } from '../plan/stats.ts';
import type { Lineup } from '../plan/world-plan.ts';
import { afterDefenses } from '../rules/damage.ts';
import { chanceToCatch } from '../rules/ranks.ts';
import { affects, isBlast } from '../rules/strikes.ts';
import type { Appraisal, Prospect } from '../state/appraisal.ts';
import type { Creature } from '../state/creature.ts';
import { wardedBy } from './wards.ts';

/** Players count on no more lost turns than this. */
const LONGEST_HOLD = 5;
/** The share of the harm coming to a character that each of these is thought to spare. */
const SPARES = { pointOfAc: 0.09, pointOfSaves: 0.015, disadvantage: 0.4 };
/** The share of a lost turn that a lesser condition is thought to be worth. */
const HAMPERS = { disadvantage: 0.4, exposed: 0.3, halved: 0.4, pointOfAttack: 0.08, anything: 0.1 };
/** Ongoing damage is counted on for so many turns. */
const ONGOING_TURNS = 2;
const USUAL_GROUP = 4;
const WEIGHED = [Moment.BeforeAction, Moment.Action, Moment.BonusAction, Moment.AfterAction];

const tenths = (value: number) => Math.round(10 * value) | 0;
const meanOf = (rolls: readonly Roll[]) => sumBy(rolls, ({ mean }) => mean);
const bonusTo = (test: Test, stats: Stats) => stats.bonus[test]! + meanOf(stats.dice[test]!);

/** One character with some effects, against one monster that has none but its own. */
class Match {
  readonly plan: CreaturePlan;
  readonly stats: Stats;
  private readonly foe: CreaturePlan;
  private readonly withEffects = new Map<Effect, Match>();
  private freeDamage = -1;

  constructor(plan: CreaturePlan, stats: Stats, foe: CreaturePlan) {
    this.plan = plan;
    this.stats = stats;
    this.foe = foe;
  }

  with(effect: Effect): Match {
    const after = this.withEffects.get(effect) ?? new Match(this.plan, this.stats.with(effect), this.foe);
    this.withEffects.set(effect, after);
    return after;
  }

  private chanceOf(strike: Strike): number {
    const { aim, bonus, test, isMagic } = strike;
    const { stats } = this.foe;
    if (!affects(strike, this.foe, stats)) return 0;
    if (aim === Aim.Sure) return strike.hpPool ? Math.min(1, strike.hpPool.mean / (2 * stats.maxHp)) : 1;
    if (aim === Aim.Save) {
      const fails = Math.min(
        1,
        Math.max(0, (bonus + (isMagic ? this.stats.spellDc : 0) - 1 - bonusTo(test, stats)) / 20),
      );
      const edge = Number(strike.heightened > 0) - Number((isMagic && stats.magicResistance) || strike.isResisted);
      return edge < 0 ? fails * fails : edge > 0 ? fails * (2 - fails) : fails;
    }
    const hits = Math.min(0.95, Math.max(0.05, (21 - stats.ac + bonus + bonusTo(test, this.stats)) / 20));
    return (this.stats.advantage >> test) & 1 ? 1 - (1 - hits) * (1 - hits) : hits;
  }

  /** One strike at one target. */
  private damageOf(strike: Strike, types = strike.types): number {
    const { damage, isWeapon, aim, half, riders } = strike;
    const { weaponDamage, hitDamage, magicWeapon } = this.stats;
    const lands = this.chanceOf(strike);
    const added = (isWeapon ? weaponDamage : 0) + (aim === Aim.Attack ? meanOf(hitDamage) : 0);
    const taken = afterDefenses(2, magicWeapon ? types & ~NONMAGICAL : types, this.foe.stats) / 2;
    const own = damage && affects(strike, this.foe, this.foe.stats) ? damage.mean + added + gainOfRerolls(strike) : 0;
    const dealt = Math.max(0, taken * own * (lands + (half ? (1 - lands) / 2 : 0)));
    const slain = strike.kills ? Math.min(strike.hpAtMost, this.foe.stats.maxHp) : 0;
    const ongoing = sumBy(strike.inflicts, ({ effect }) =>
      sumBy(effect.modifiers.ongoing ?? [], ({ roll }) => roll.mean),
    );
    const following = sumBy(riders, (rider) => (rider.isChoosy ? 0 : this.damageOf(rider)));
    return dealt + lands * (slain + ONGOING_TURNS * ongoing + following);
  }

  turnsLostTo(strike: Strike): number {
    const { stats } = this.foe;
    if (strike.holds && stats.movesAt(Moment.FailedSave).some(({ turnabout }) => turnabout!.succeeds)) return 0;
    const lands = this.chanceOf(strike);
    return sumBy(strike.inflicts, ({ effect, duration }) => {
      const rounds =
        duration.usedUpBy !== UsedUpBy.Nothing ? 1 : duration.lasts === Lasts.Fight ? LONGEST_HOLD : duration.count;
      const most = Math.min(LONGEST_HOLD, rounds);
      const stays = duration.saveEnds || duration.escapes.length > 0 ? lands : 1;
      let turns = 0;
      for (let turn = 0, held = lands; turn < most; turn++, held *= stays) turns += held;
      if (effect.shape !== null) return turns;
      const parts = partsPastImmunities(effect, stats.conditionImmunities);
      if (parts.length === 0) return 0;
      const share = hamperedBy((parts.length < effect.parts.length ? bundleOf(effect.title, parts) : effect).modifiers);
      const worse = duration.worsensTo;
      return worse
        ? lands * share + lands * lands * (LONGEST_HOLD - 1) * hamperedBy(worse.effect.modifiers)
        : turns * share;
    });
  }

  get attackAction(): number {
    return this.damageOfRoutine(routineOf(this.plan, this.stats));
  }

  get fromAfar(): number {
    return this.damageOfRoutine(rangedRoutineOf(this.plan, this.stats).filter(({ isMelee }) => !isMelee));
  }

  private damageOfRoutine(routine: readonly Strike[]): number {
    const { extraAttacks } = this.stats;
    const [first] = routine;
    if (!first) return 0;
    const lands = this.chanceOf(first);
    const attacks = extraAttacks + sumBy(routine, ({ count }) => count);
    const riding = sumBy(this.freeAt(Moment.Hit), ({ strike, oncePerTurn, hands }) => {
      if (strike === null || !(hands & first.hand)) return 0;
      const hits = oncePerTurn ? Math.min(1, lands * Math.min(attacks, 1 + (1 - lands))) : lands * attacks;
      return hits * this.damageOf(strike, strike.types || first.types);
    });
    return (
      sumBy(routine, (strike) => strike.count * this.damageOf(strike)) + extraAttacks * this.damageOf(first) + riding
    );
  }

  damageNow(move: Move): number {
    const { strike, weaponAttacks } = move;
    const weapon = weaponAttacks > 0 ? weaponFor(move, this.plan, this.stats) : null;
    const withWeapon =
      weaponAttacks === ATTACK_ACTION ? this.attackAction : weapon ? weaponAttacks * this.damageOf(weapon) : 0;
    if (!strike) return withWeapon;
    const once = strike.opening ? this.damageOf(strike.opening) - this.damageOf(strike) : 0;
    return withWeapon + strike.count * this.damageOf(strike) + once;
  }

  /** The damage of a turn that spends nothing. */
  get atWill(): number {
    if (this.freeDamage < 0) this.freeDamage = this.weighFreeTurn();
    return this.freeDamage;
  }

  private weighFreeTurn(): number {
    const damages = (moment: Moment) => this.freeAt(moment).map((move) => this.damageNow(move));
    const unbidden = sum(damages(Moment.TurnStart));
    return (
      unbidden + Math.max(this.attackAction, ...damages(Moment.Action)) + Math.max(0, ...damages(Moment.BonusAction))
    );
  }

  /** The damage of a round to a foe who fights it in melee, and hits about once. */
  get inReturn(): number {
    return this.foe.routine[0]?.isMelee ? sumBy(this.freeAt(Moment.Touched), (move) => this.damageNow(move)) : 0;
  }

  private freeAt(moment: Moment): Move[] {
    const { noSpells } = this.stats;
    return this.stats
      .movesAt(moment)
      .filter(({ cost, limit, isSpell }) => cost === Cost.Nothing && limit < 0 && !(isSpell && noSpells));
  }
}

/** Half of the dice come up low, and each of those gains a quarter of its sides. */
function gainOfRerolls({ damage, rerollsDice }: Strike): number {
  const dice = damage?.terms[0];
  return dice ? (Math.min(rerollsDice, dice.count / 2) * dice.sides) / 4 : 0;
}

function hamperedBy(modifiers: Partial<Modifiers>): number {
  const { noActions, disadvantage = 0, exposed, oneAttack, halfDamage, bonuses = [] } = modifiers;
  const penalty = -meanOf(bonuses.flatMap(({ tests, roll }) => (tests & Tests.Attacks ? [roll] : [])));
  const share =
    (disadvantage & Tests.Attacks ? HAMPERS.disadvantage : 0) +
    (exposed ? HAMPERS.exposed : 0) +
    (oneAttack || halfDamage ? HAMPERS.halved : 0) +
    HAMPERS.pointOfAttack * penalty;
  return noActions ? 1 : Math.max(HAMPERS.anything, share);
}

/** Two in three of the others are thought to stand in the same rank, and half of them to be in a melee. */
function spreadOf(strike: Strike | null, { sparesAllies }: Stats, areaShare = WHOLE): number {
  if (strike === null || !isBlast(strike)) return 100;
  const { area } = strike;
  const open = area ? (2 * chanceToCatch(area, USUAL_GROUP, true) + chanceToCatch(area, USUAL_GROUP, false)) / 3 : 100;
  return Math.min(100, Math.round((open * (!area || area.isAura || sparesAllies ? 1 : 0.75) * areaShare) / WHOLE)) | 0;
}

/** The share of a character's harm that going from one set of stats to another would spare. */
function sparedBy(before: Stats, after: Stats, foe: CreaturePlan): number {
  if (after.shape !== before.shape && after.shape!.hp > 0) return Math.min(1, after.shape!.hp / before.maxHp);
  const save = Test.Save + Ability.Wis;
  const edge = ({ obscured, exposed }: Stats) => Number(obscured !== 0) - Number(exposed !== 0);
  return (
    SPARES.pointOfAc * (after.ac - before.ac) +
    SPARES.pointOfSaves * (bonusTo(save, after) - bonusTo(save, before)) +
    wardedBy(before, after, foe) +
    SPARES.disadvantage * (edge(after) - edge(before))
  );
}

/** One that is no spell is worth having unless it is seen to do harm, since much that helps is not weighed here. */
function isFreeBoon({ keeps, gives, cost, time, concentration, isSpell }: Move): boolean {
  return (keeps ?? gives) !== null && cost === Cost.Nothing && time !== Time.Action && !concentration && !isSpell;
}

function appraise(hero: Creature, foe: CreaturePlan): Appraisal {
  const matchOf = ({ plan }: Creature) => new Match(plan, plan.stats, foe);
  const own = matchOf(hero);
  const party = hero.allies.members.slice(0, hero.allies.size).map(matchOf);
  const partyPower = sumBy(party, ({ atWill }) => tenths(atWill));
  const hardestFirst = party.toSorted((a, b) => b.attackAction - a.attackAction);
  // Sparing one character a share of their harm is worth that share of one character's part in the party's damage.
  const gainOf = (before: Match, effect: Effect) => {
    const after = before.with(effect);
    const spared =
      sparedBy(before.stats, after.stats, foe) *
      (before.stats === before.plan.stats ? 1 : 1 - sparedBy(before.plan.stats, before.stats, foe));
    return after.atWill - before.atWill + after.inReturn - before.inReturn + (spared * partyPower) / party.length / 10;
  };

  // Who will need a new shape is not known beforehand, so it is weighed for the average ally.
  const others = party.filter(({ plan }) => plan !== hero.plan);
  const gainToAllies = (effect: Effect, allies: number) =>
    effect.shape === null
      ? sumBy(hardestFirst.slice(0, allies), (ally) => gainOf(ally, effect))
      : sumBy(others, (ally) => gainOf(ally, effect) / others.length);
  const summonedBy = ({ summons }: Move) =>
    sumBy(summons?.called ?? [], ({ kind }) => {
      const plan = hero.world.plan.bodies[kind]!;
      return new Match(plan, plan.stats, foe).atWill;
    });

  const prospects = new Map<Move, Prospect>();
  const weigh = (match: Match, moves: readonly Move[]) => {
    for (const move of moves) {
      const { keeps, gives, allies, strike } = move;
      if (keeps) weigh(match.with(keeps.effect), keeps.effect.moves);
      if (!WEIGHED.includes(move.moment)) continue;
      const toAllies = gives ? gainToAllies(gives.effect, allies) : 0;
      const summoned = summonedBy(move);
      // The temporary hit points that come with a shape are thought as good as damage dealt.
      const cushion = keeps?.effect.shape ? (move.aid?.usual ?? 0) : 0;
      const eachRound = tenths((keeps ? gainOf(match, keeps.effect) : 0) + toAllies + summoned);
      prospects.set(move, {
        move,
        place: prospects.get(move)?.place ?? prospects.size,
        now: Math.max(tenths(match.damageNow(move) + summoned + cushion), isFreeBoon(move) && eachRound >= 0 ? 1 : 0),
        eachRound,
        turnsLost: strike ? tenths(match.turnsLostTo(strike)) : 0,
        spread: spreadOf(strike, match.stats, hero.world.plan.areaShare),
      });
    }
  };
  weigh(own, hero.plan.moves);
  return {
    routine: tenths(own.attackAction),
    ranged: tenths(own.fromAfar),
    atWill: tenths(own.atWill),
    partyPower,
    hardestFirst: hardestFirst.map((match) => party.indexOf(match)),
    prospects: [...prospects.values()],
    rankings: [],
  };
}

const isAtWill = ({ limit, cost }: Move) => limit < 0 && cost === Cost.Nothing;

/** The damage that a monster deals in a round to a party of this size, if all are like one character. */
function threatOf(monster: CreaturePlan, hero: CreaturePlan, size: number): number {
  const match = new Match(monster, monster.stats, hero);
  const dealtBy = (move: Move) =>
    (match.damageNow(move) *
      Math.min(1 + ((size - 1) * spreadOf(move.strike, monster.stats)) / 100, move.strike?.targets ?? 1)) /
    (isAtWill(move) ? 1 : ROUNDS_IN_A_FIGHT);
  const { stats } = monster;
  const { attackAction } = match;
  const powers = stats.movesAt(Moment.Action).map((move) => {
    const attacksLeft = isAtWill(move) ? 0 : 1 - 1 / ROUNDS_IN_A_FIGHT;
    return dealtBy(move) + attacksLeft * attackAction;
  });
  const beside = [...stats.movesAt(Moment.AfterAction), ...stats.movesAt(Moment.Legendary)];
  return Math.max(attackAction, ...powers) + sumBy(beside, dealtBy);
}

/** About the hit points that some monsters would take from a party that spent nothing on them. */
export function harmFrom({ monsters, damageShare }: Lineup, party: readonly CreaturePlan[]): number {
  const kinds = new Map(
    [...new Set(monsters)].map((monster) => {
      const power = sumBy(party, (hero) => new Match(hero, hero.stats, monster).atWill);
      const threat = meanBy(party, (hero) => threatOf(monster, hero, party.length));
      return [monster, { threat, lasts: monster.stats.maxHp / Math.max(1, power) }];
    }),
  );
  let rounds = 0;
  return sumBy(monsters, (monster) => {
    const { threat, lasts } = kinds.get(monster)!;
    rounds += lasts;
    return (threat * rounds * damageShare) / WHOLE;
  });
}

/** Against the monster that the party is taking on. */
export function appraisalOf(hero: Creature): Appraisal {
  const { foes, appraisals } = hero;
  return appraisals[foes.firstKind] ?? remember(hero, foes.first.plan);
}

export function appraisalAgainst(hero: Creature, foe: CreaturePlan): Appraisal {
  return hero.appraisals[foe.kind] ?? remember(hero, foe);
}

function remember(hero: Creature, foe: CreaturePlan): Appraisal {
  const { appraisals } = hero;
  while (appraisals.length <= foe.kind) appraisals.push(undefined);
  appraisals[foe.kind] = appraise(hero, foe);
  return appraisals[foe.kind]!;
}
