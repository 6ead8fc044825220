import { rollFor } from '../character/bookkeeping.ts';
import { type Hero, Life } from '../character/hero.ts';
import { writeStatus } from '../fight/story.ts';
import type { Trial } from '../trial.ts';
import type { Move } from './feature-plan.ts';
import { pay, paymentFor, REFUSED } from './paying.ts';

const canReact = ({ life, fighting }: Hero) =>
  life === Life.Conscious && fighting.hasReaction && fighting.turnsToLose === 0;

function isPaid(trial: Trial, hero: Hero, move: Move, isNeeded: boolean): boolean {
  const payment = paymentFor(trial, hero, move, isNeeded);
  if (payment !== REFUSED) pay(trial, hero, move, payment);
  return payment !== REFUSED;
}

/** Returns whether a reaction turned a hit, which was `over` the armor class by so much, into a miss. */
export function blockAttack(trial: Trial, target: Hero, over: number): boolean {
  for (const { by, move } of target.plan.repertoire.onAttacked) {
    const hero = trial.heroes[by]!;
    if (!move.adds || move.adds.mean <= over || !canReact(hero)) continue;
    if (!isPaid(trial, hero, move, 2 * target.hp <= target.maxHp)) continue;
    hero.fighting.hasReaction = false;
    const added = rollFor(trial, hero, move.adds, move.title);
    if (move.untilNextTurn) target.fighting.guard += added;
    if (added <= over) continue;
    writeStatus(trial, target.name, move.title, 'blocked');
    return true;
  }
  return false;
}

/** The damage of a hit that is left after a reaction. */
export function softenBlow(trial: Trial, target: Hero, damage: number): number {
  for (const { by, move } of target.plan.repertoire.onAttacked) {
    const hero = trial.heroes[by]!;
    if (move.adds || !canReact(hero) || !isPaid(trial, hero, move, damage >= target.hp)) continue;
    hero.fighting.hasReaction = false;
    const reduced = move.reduces ? Math.max(0, damage - rollFor(trial, hero, move.reduces, move.title)) : damage;
    return move.halves ? reduced >> 1 : reduced;
  }
  return damage;
}

/** Returns whether a feature turned a miss into a hit. One is tried, and only where it is likely to. */
export function mendMiss(trial: Trial, attacker: Hero, shortBy: number): boolean {
  for (const { by, move } of attacker.plan.repertoire.onMiss) {
    const hero = trial.heroes[by]!;
    if (move.adds!.mean < shortBy || hero.life !== Life.Conscious || !isPaid(trial, hero, move, false)) continue;
    return rollFor(trial, hero, move.adds!, move.title) >= shortBy;
  }
  return false;
}

/** The hit points that a feature leaves to one who would drop to 0. */
export function refuseToDrop(trial: Trial, hero: Hero): number {
  for (const move of hero.plan.repertoire.onDropping) {
    if (isPaid(trial, hero, move, true)) return Math.max(1, rollFor(trial, hero, move.heal!, move.title));
  }
  return 0;
}
