import { writeRoll } from '../character/bookkeeping.ts';
import { giveFirstAid, rollDeathSave } from '../character/dying.ts';
import { type Hero, Life } from '../character/hero.ts';
import { heal } from '../character/hit-points.ts';
import { nearestDeath } from '../character/life.ts';
import { Cost, type Move, Time } from '../features/feature-plan.ts';
import { dropIdleConcentration } from '../features/lasting.ts';
import { useMove } from '../features/use.ts';
import { healInFight } from '../policy/healing.ts';
import { chooseMove, routineWorth } from '../policy/moves.ts';
import type { Trial } from '../trial.ts';
import { Side } from './fight-plan.ts';
import { heroSaves } from './hero-harm.ts';
import { writeStatus } from './story.ts';
import { strikeFoes, takeAttackAction } from './strike-foes.ts';

/** An action goes to first aid once one more failed death save would kill. */
const FAILURES_THAT_NEED_AID = 2;

export function playHeroTurn(trial: Trial, hero: Hero): void {
  const { fighting } = hero;
  hero.dice.turnTo(trial.fight.round);
  if (hero.life !== Life.Conscious) {
    if (hero.life === Life.Dying) rollDeathSave(trial, hero);
    // A 20 comes at the start of the turn, and so leaves the turn to be taken.
    if (hero.hp === 0) return;
  }
  fighting.hasReaction = true;
  fighting.guard = 0;
  if (fighting.turnsToLose > 0) loseTurn(trial, hero);
  else if (trial.fight.caughtOut === Side.Party) writeStatus(trial, hero.name, 'surprise', 'surprised');
  else if (!hero.plan.repertoire.isPlain) playChoices(trial, hero);
  else if (trial.livesAt[Life.Dying] === 0 || !givesAid(trial, hero)) takeAttackAction(trial, hero);
}

function loseTurn(trial: Trial, hero: Hero): void {
  const { fighting } = hero;
  const strike = fighting.heldBy!;
  writeStatus(trial, hero.name, strike.title, 'loses_turn');
  if (--fighting.turnsToLose > 0 && !(strike.saveEnds && heroSaves(trial, hero, strike, true))) return;
  fighting.turnsToLose = 0;
  fighting.heldBy = null;
  writeStatus(trial, hero.name, strike.title, 'freed');
}

function givesAid(trial: Trial, hero: Hero): boolean {
  const patient = nearestDeath(trial);
  if (!patient || patient.deathFailures < FAILURES_THAT_NEED_AID) return false;
  giveFirstAid(trial, hero, patient);
  return true;
}

function playChoices(trial: Trial, hero: Hero): void {
  const { fighting } = hero;
  const { heals, surge, openers, closers } = hero.plan.repertoire;
  startTurn(trial, hero);
  if (heals.length > 0 || surge) healInFight(trial, hero);
  if (trial.livesAt[Life.Dying]! > 0 && fighting.timeLeft & Time.Action && givesAid(trial, hero)) {
    fighting.timeLeft &= ~Time.Action;
  }
  if (openers.length > 0) useFreeMoves(trial, hero, openers);
  if (trial.fight.standing > 0) takeActions(trial, hero);
  if (closers.length > 0) useFreeMoves(trial, hero, closers);
  fighting.hasCast = false;
}

function startTurn(trial: Trial, hero: Hero): void {
  const { fighting } = hero;
  const { limited } = hero.plan.repertoire;
  const { regeneration } = fighting.boon;
  fighting.timeLeft = Time.Action | Time.Bonus | Time.Free;
  fighting.usedThisTurn = 0;
  if (fighting.concentration) dropIdleConcentration(trial, hero);
  if (regeneration > 0 && 2 * hero.hp <= hero.maxHp) heal(trial, hero, regeneration, trial.plan.sources.regeneration);
  for (let at = 0; at < limited.length; at++) {
    const { recharge, feature, title } = limited[at]!;
    if (recharge === 0 || fighting.used[feature] === 0) continue;
    const face = hero.dice.die(6);
    if (trial.journal !== null) writeRoll(trial, hero.name, `recharging ${title}`, '1d6', face);
    if (face >= recharge) fighting.used[feature] = 0;
  }
  for (let at = 0; at < fighting.lastingCount; at++) {
    const { repeats, strike } = fighting.lasting[at]!;
    if (repeats === Time.Free) strikeFoes(trial, hero, strike!, strike!.count);
  }
}

/** Each is used at most once a turn, the best first. */
function useFreeMoves(trial: Trial, hero: Hero, moves: readonly Move[]): void {
  for (let left = moves.length; left > 0 && trial.fight.standing > 0; left--) {
    const move = chooseMove(trial, hero, moves, Time.None, 0, true);
    if (!move) return;
    hero.fighting.usedThisTurn |= move.bit;
    useMove(trial, hero, move);
  }
}

/** A bonus action that gives a boon comes before an attack, and any other after the action. */
function takeActions(trial: Trial, hero: Hero): void {
  const { fighting } = hero;
  const { actions, bonusActions } = hero.plan.repertoire;
  const hasAction = (fighting.timeLeft & Time.Action) !== 0;
  const action = hasAction ? chooseMove(trial, hero, actions, Time.Action, routineWorth(trial, hero), false) : null;
  const attacks = hasAction && action === null;
  if (action && (action.lasts || action.cost !== Cost.Nothing)) useMove(trial, hero, action);
  else if (hasAction) {
    const first = hasBonus(trial, hero) ? chooseMove(trial, hero, bonusActions, Time.Bonus, 0, attacks) : null;
    if (first?.boon) {
      useMove(trial, hero, first);
      useFreeMoves(trial, hero, hero.plan.repertoire.openers);
    }
    if (action && !(action.isSpell && fighting.boon.noSpells)) useMove(trial, hero, action);
    else takeAttackAction(trial, hero);
    if (!first) return;
  }
  const last = hasBonus(trial, hero) ? chooseMove(trial, hero, bonusActions, Time.Bonus, 0, attacks) : null;
  if (last) useMove(trial, hero, last);
}

function hasBonus(trial: Trial, { fighting, plan }: Hero): boolean {
  const hasMoves = plan.repertoire.bonusActions.length > 0 || fighting.lastingCount > 0;
  return hasMoves && (fighting.timeLeft & Time.Bonus) !== 0 && trial.fight.standing > 0;
}
