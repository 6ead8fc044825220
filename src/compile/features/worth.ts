import { Boon } from '../../engine/features/boon.ts';
import { ATTACK_ACTION, Cost, type Move, type Repertoire, Time } from '../../engine/features/feature-plan.ts';
import { Aim, type MonsterPlan, type Strike } from '../../engine/fight/fight-plan.ts';

// What players expect of each move against each kind of monster. It guides their choices, and no result is read from it.

const NO_BOON = new Boon();
/** Players count on no more lost turns than this. */
const LONGEST_HOLD = 5;
/** The share of the harm coming to a character that each of these is thought to spare. */
const SPARES = { pointOfAc: 0.09, pointOfSaves: 0.015, weapons: 0.4, disadvantage: 0.4 };
const WEAPON_TYPES = 0b111;

const tenths = (value: number) => Math.round(10 * value);

function chanceOf({ aim, bonus, ability, isMagic }: Strike, monster: MonsterPlan, boon: Boon): number {
  if (aim === Aim.Sure) return 1;
  if (aim === Aim.Save) {
    const fails = Math.min(1, Math.max(0, (bonus + (isMagic ? boon.spellDc : 0) - 1 - monster.saves[ability]!) / 20));
    return isMagic && monster.magicResistance ? fails * fails : fails;
  }
  const needed = monster.ac - bonus - boon.attack - (boon.attackDice?.mean ?? 0);
  const hits = Math.min(0.95, Math.max(0.05, (21 - needed) / 20));
  return boon.advantage ? 1 - (1 - hits) * (1 - hits) : hits;
}

/** One strike at one target. */
function expectedDamage(strike: Strike, monster: MonsterPlan, boon = NO_BOON): number {
  const { damage, types, against } = strike;
  if (against !== 0 && !(against & monster.creatureType)) return 0;
  const lands = chanceOf(strike, monster, boon);
  const added = (strike.isWeapon ? boon.weaponDamage : 0) + (strike.aim === Aim.Attack ? (boon.hitDice?.mean ?? 0) : 0);
  const taken = monster.immune & types ? 0 : (monster.resists & types ? 0.5 : 1) * (monster.vulnerable & types ? 2 : 1);
  const own = damage ? taken * (damage.mean + added) * (lands + (strike.half ? (1 - lands) / 2 : 0)) : 0;
  return strike.riders.reduce((sum, rider) => sum + lands * expectedDamage(rider, monster), Math.max(0, own));
}

function expectedTurnsLost(strike: Strike, monster: MonsterPlan): number {
  if (monster.legendaryResistance > 0 || (strike.against !== 0 && !(strike.against & monster.creatureType))) return 0;
  const lands = chanceOf(strike, monster, NO_BOON);
  let turns = 0;
  for (let turn = 0, held = lands; turn < Math.min(LONGEST_HOLD, strike.losesTurns); turn++) {
    turns += held;
    if (strike.saveEnds) held *= lands;
  }
  return turns;
}

function attackAction({ routine, onHit }: Repertoire, monster: MonsterPlan, boon: Boon): number {
  const first = routine[0]!;
  const lands = chanceOf(first, monster, boon);
  const attacks = routine.reduce((sum, { count }) => sum + count, boon.extraAttacks);
  const blows = routine.reduce((sum, strike) => sum + strike.count * expectedDamage(strike, monster, boon), 0);
  const added = onHit
    .filter(({ cost, isRestricted }) => cost === Cost.Nothing && !isRestricted)
    .map(({ strike, oncePerTurn }) => {
      const hits = oncePerTurn ? Math.min(1, lands * Math.min(attacks, 1 + (1 - lands))) : lands * attacks;
      return hits * expectedDamage({ ...strike!, types: strike!.types || first.types }, monster);
    });
  return added.reduce((sum, damage) => sum + damage, blows + boon.extraAttacks * expectedDamage(first, monster, boon));
}

function damageNow({ strike, weaponAttacks }: Move, own: Repertoire, monster: MonsterPlan, boon: Boon): number {
  const withWeapon =
    weaponAttacks === ATTACK_ACTION
      ? attackAction(own, monster, boon)
      : weaponAttacks * expectedDamage(own.routine[0]!, monster, boon);
  return withWeapon + (strike ? strike.count * expectedDamage(strike, monster, boon) : 0);
}

function atWill(own: Repertoire, monster: MonsterPlan, added = NO_BOON): number {
  const boon = new Boon().join(own.always, added);
  const best = (moves: readonly Move[]) =>
    moves
      .filter(
        ({ cost, isRestricted, isSpell }) => cost === Cost.Nothing && !isRestricted && !(isSpell && boon.noSpells),
      )
      .reduce((most, move) => Math.max(most, damageNow(move, own, monster, boon)), 0);
  return Math.max(attackAction(own, monster, boon), best(own.actions)) + best(own.bonusActions);
}

function sparedBy({ ac, saves, saveDice, resists, obscured, exposed }: Boon): number {
  const edge = Number(obscured) - Number(exposed);
  const fromSaves = SPARES.pointOfSaves * (saves + (saveDice?.mean ?? 0));
  return SPARES.pointOfAc * ac + fromSaves + (resists & WEAPON_TYPES ? SPARES.weapons : 0) + SPARES.disadvantage * edge;
}

/** Sparing one character a share of their harm is worth that share of one character's part in the party's damage. */
function boonWorth(move: Move, own: Repertoire, party: readonly Repertoire[], monster: MonsterPlan): number {
  const { kind } = monster;
  const onePart = party.reduce((sum, { atWill }) => sum + atWill[kind]!, 0) / party.length / 10;
  const hardest = party.toSorted((a, b) => b.routineWorth[kind]! - a.routineWorth[kind]!);
  const helped = move.allies === 0 ? [own] : hardest.slice(0, move.allies);
  const moves = [...own.actions, ...own.bonusActions, ...own.openers];
  const before = moves.find(({ feature }) => feature === move.during)?.boon ?? NO_BOON;
  const after = new Boon().join(before, move.boon!);
  const gain = (ally: Repertoire) => atWill(ally, monster, after) - atWill(ally, monster, before);
  const spared = sparedBy(move.boon!) * (1 - sparedBy(before));
  const unlocked = own.onHit.filter(({ during, cost }) => during === move.feature && cost === Cost.Nothing);
  const fromUnlocked = unlocked.reduce((sum, { strike }) => sum + expectedDamage(strike!, monster), 0);
  return helped.reduce((sum, ally) => sum + gain(ally) + spared * onePart, fromUnlocked);
}

/** Fills in the tables of every repertoire and of its moves. */
export function appraise(party: readonly Repertoire[], monster: MonsterPlan): void {
  const { kind } = monster;
  for (const own of party) {
    own.routineWorth[kind] = tenths(attackAction(own, monster, own.always));
    own.atWill[kind] = tenths(atWill(own, monster));
  }
  for (const own of party) {
    for (const move of [...own.actions, ...own.bonusActions, ...own.openers, ...own.closers]) {
      const now = damageNow(move, own, monster, own.always);
      const repeated = move.repeats === Time.Action ? Math.max(0, now - atWill(own, monster)) : now;
      move.damageNow[kind] = tenths(now);
      move.eachRound[kind] = tenths(
        (move.repeats ? repeated : 0) + (move.boon ? boonWorth(move, own, party, monster) : 0),
      );
      move.turnsLost[kind] = move.strike ? tenths(expectedTurnsLost(move.strike, monster)) : 0;
    }
  }
}

const isPlainDamage = (move: Move) =>
  move.strike !== null &&
  !move.tellsLater &&
  !move.lasts &&
  !move.isRestricted &&
  !move.needsAlly &&
  !move.needsAttackAction;

/** Whether a player who could use `move` could always use `better`, and would expect as much of it. */
function isOutdone(move: Move, better: Move): boolean {
  if (!isPlainDamage(move) || !isPlainDamage(better) || move.cost !== better.cost || move.isSpell !== better.isSpell)
    return false;
  if (move.cost !== Cost.Nothing && (move.cost !== Cost.Slot || better.pool > move.pool)) return false;
  const [own, other] = [move.strike!, better.strike!];
  const reachesAsFar =
    own.count > 1 ? other.count > 1 : other.count > 1 ? own.targets === 1 : other.targets >= own.targets;
  return reachesAsFar && move.damageNow.every((damage, kind) => damage <= better.damageNow[kind]!);
}

/** Leaves out the moves that would never be chosen against any of the scenario's monsters, so that turns are quick. */
export function withoutOutdone(moves: readonly Move[]): Move[] {
  return moves.filter((move, at) =>
    moves.every((other, place) => place === at || !isOutdone(move, other) || (at < place && isOutdone(other, move))),
  );
}
