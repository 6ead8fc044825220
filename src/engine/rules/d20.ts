import { Test } from '../plan/modifiers.ts';
import { type Check, type Heightened, Moment, type Strike } from '../plan/moves.ts';
import { type Creature, Life, type Team } from '../state/creature.ts';
import { rollFor, writeStatus } from './bookkeeping.ts';
import { tryToPay } from './paying.ts';
import { spendInspiration } from './pools.ts';

/** Bits. With both, they cancel. */
export enum Edge {
  None = 0,
  Advantage = 1,
  Disadvantage = 2,
}

/** A margin that no bonus can mend. */
const HOPELESS = -1000;

export function edgeOf({ stats }: Creature, test: Test): Edge {
  return ((stats.advantage >> test) & 1) | (((stats.disadvantage >> test) & 1) << 1);
}

/** The one d20 test. Returns the face with all that the creature's effects add, and leaves the face on the creature. */
export function rollTest(roller: Creature, test: Test, edge: Edge): number {
  const { stats, dice } = roller;
  const bonus = stats.bonus[test]! + ((stats.withDice >> test) & 1 ? rollAddedDice(roller, test) : 0);
  const first = dice.die(20);
  const isSettled = !rollsTwice(edge) && first > 1 && roller.world.journal === null;
  const face = isSettled ? first : faceThatCounts(roller, first, edge);
  roller.face = face;
  return face + bonus;
}

const rollsTwice = (edge: Edge) => edge === Edge.Advantage || edge === Edge.Disadvantage;

function faceThatCounts(roller: Creature, rolled: number, edge: Edge): number {
  let first = rolled;
  let second = rollsTwice(edge) ? roller.dice.die(20) : 0;
  if (roller.stats.rerollsOnes) {
    if (first === 1) first = rerollOne(roller);
    else if (second === 1) second = rerollOne(roller);
  }
  if (roller.world.journal !== null) roller.faces = second === 0 ? [first] : [first, second];
  if (second === 0) return first;
  return edge === Edge.Advantage ? Math.max(first, second) : Math.min(first, second);
}

function rerollOne(roller: Creature): number {
  writeStatus(roller, '', 'lucky');
  return roller.dice.die(20);
}

/** What a save against a strike has for being against that one. It is heightened if it is so `from` this on. */
export function edgeAgainst({ heightened, inflicts, types }: Strike, { stats }: Creature, from: Heightened): Edge {
  let edge = (heightened >= from ? Edge.Disadvantage : 0) | (types & stats.bracedTypes ? Edge.Advantage : 0);
  for (let at = 0; at < stats.bracedAgainst.length && inflicts.length > 0; at++)
    if (inflicts[0]!.effect.conditions.includes(stats.bracedAgainst[at]!)) edge |= Edge.Advantage;
  return edge;
}

function rollAddedDice(roller: Creature, test: Test): number {
  const rolls = roller.stats.dice[test]!;
  let total = 0;
  for (let at = 0; at < rolls.length; at++) {
    const rolled = roller.dice.diceOf(rolls[at]!);
    const { journal } = roller.world;
    if (journal !== null)
      journal.push({
        kind: 'roll',
        who: roller.name,
        purpose: 'a bonus to the roll',
        dice: `${rolls[at]}`,
        total: rolled,
      });
    total += rolled;
  }
  return total;
}

export function writeTest(roller: Creature, purpose: string, total: number, dc: number, passed: boolean): void {
  roller.world.journal?.push({ kind: 'test', who: roller.name, purpose, faces: roller.faces, total, dc, passed });
}

/** What is at stake in a saving throw, as bits. Inspiration and features are spent only on one that is grave. */
export enum Peril {
  None = 0,
  Magic = 1,
  Grave = 2,
}

export function passesSave(
  roller: Creature,
  test: Test,
  dc: number,
  against: string,
  peril = Peril.None,
  favor = Edge.None,
): boolean {
  const { stats } = roller;
  let edge = edgeOf(roller, test) | favor | (peril & Peril.Magic && stats.magicResistance ? Edge.Advantage : 0);
  const isGrave = (peril & Peril.Grave) !== 0;
  const usual = edge;
  if (
    isGrave &&
    roller.inspiration > 0 &&
    !(edge & Edge.Advantage) &&
    !((stats.fails >> test) & 1) &&
    spendInspiration(roller)
  )
    edge |= Edge.Advantage;
  const margin = rollSave(roller, test, dc, edge, 0, against);
  return (
    margin >= 0 || (isGrave && stats.has(Moment.FailedSave) && mendsSave(roller, test, dc, usual, margin, against))
  );
}

/** How far the total is over the DC. Only on a death save do a 1 and a 20 settle it. */
function rollSave(roller: Creature, test: Test, dc: number, edge: Edge, added: number, against: string): number {
  if ((roller.stats.fails >> test) & 1) {
    writeStatus(roller, against, 'cannot_save');
    return HOPELESS;
  }
  const total = rollTest(roller, test, edge) + added;
  const isDeathSave = test === Test.DeathSave;
  const margin = isDeathSave && roller.face === 1 ? HOPELESS : isDeathSave && roller.face === 20 ? 0 : total - dc;
  if (roller.world.journal !== null)
    writeTest(roller, isDeathSave ? against : `save against ${against}`, total, dc, margin >= 0);
  return margin;
}

function mendsSave(roller: Creature, test: Test, dc: number, edge: Edge, failedBy: number, against: string): boolean {
  const moves = roller.stats.movesAt(Moment.FailedSave);
  const canRoll = !((roller.stats.fails >> test) & 1);
  let margin = failedBy;
  for (let at = 0; margin < 0 && at < moves.length; at++) {
    const move = moves[at]!;
    const { adds, rerolls, succeeds } = move.turnabout!;
    const couldHelp = succeeds || (rerolls ? canRoll : margin + adds!.highest >= 0);
    if (!couldHelp || !tryToPay(roller, move, true)) continue;
    if (succeeds) {
      writeStatus(roller, against, 'refused');
      return true;
    }
    const added = adds ? rollFor(roller, adds, move.title) : 0;
    margin = rerolls ? rollSave(roller, test, dc, edge, added, against) : margin + added;
  }
  return margin >= 0;
}

/** How far the total is over the DC: below 0 for a failure. Inspiration rerolls a failure that a better die could mend. */
export function rollCheck(roller: Creature, check: Check): number {
  const { test, dc, advantageWith } = check;
  const edge = edgeOf(roller, test) | (roller.plan.traits.includes(advantageWith) ? Edge.Advantage : 0);
  for (let mayReroll = true; ; mayReroll = false) {
    const total = rollTest(roller, test, edge) + roller.plan.checks[check.skill]!;
    if (roller.world.journal !== null) writeTest(roller, check.title, total, dc, total >= dc);
    if (total >= dc || !mayReroll || total - roller.face + 20 < dc || !spendInspiration(roller)) return total - dc;
  }
}

/** The conscious character with the best bonus, or null when nobody is conscious. */
export function bestAt({ members, size }: Team, { skill, test }: Check): Creature | null {
  let best: Creature | null = null;
  let most = HOPELESS;
  for (let index = 0; index < size; index++) {
    const member = members[index]!;
    const bonus = member.plan.checks[skill]! + member.stats.bonus[test]!;
    if (member.life !== Life.Conscious || bonus <= most) continue;
    best = member;
    most = bonus;
  }
  return best;
}
