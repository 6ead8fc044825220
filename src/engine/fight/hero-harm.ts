import { reduceMaximum } from '../character/afflictions.ts';
import { rollFor } from '../character/bookkeeping.ts';
import { rollD20, spendInspiration, writeTest } from '../character/d20.ts';
import { type Hero, Life } from '../character/hero.ts';
import { Ability } from '../character/hero-plan.ts';
import { harm } from '../character/hit-points.ts';
import { endConcentration, endLasting } from '../features/lasting.ts';
import { pay, paymentFor, REFUSED } from '../features/paying.ts';
import type { Trial } from '../trial.ts';
import { afterDefenses } from './damage.ts';
import type { Strike } from './fight-plan.ts';
import { writeStatus } from './story.ts';

const LEAST_CONCENTRATION_DC = 10;

/** Returns the damage that came through a standing character's defenses. */
export function woundHero(trial: Trial, hero: Hero, rolled: number, types: number): number {
  const { fighting } = hero;
  const damage = afterDefenses(rolled, types, fighting.boon);
  harm(trial, hero, damage, trial.fight.rules.source);
  if (hero.life !== Life.Conscious) fall(trial, hero);
  else if (fighting.concentration && damage > 0) {
    const dc = Math.max(LEAST_CONCENTRATION_DC, damage >> 1);
    if (rollSave(trial, hero, Ability.Con, dc, false, 0, 'losing concentration') < 0) endConcentration(trial, hero);
  }
  return damage;
}

function fall(trial: Trial, hero: Hero): void {
  hero.fighting.turnsToLose = hero.fighting.guard = 0;
  hero.fighting.heldBy = null;
  endLasting(trial, hero);
}

/** What a hit or a failed save does beside damage. */
export function afflictHero(trial: Trial, hero: Hero, strike: Strike, dealt: number): void {
  const { fighting } = hero;
  if (strike.drains && hero.life !== Life.Dead) reduceMaximum(trial, hero, dealt, null);
  if (hero.life !== Life.Conscious) fall(trial, hero);
  else if (strike.losesTurns > fighting.turnsToLose) {
    fighting.turnsToLose = strike.losesTurns;
    fighting.heldBy = strike;
    writeStatus(trial, hero.name, strike.title, 'held');
    if (strike.helpless && fighting.concentration) endConcentration(trial, hero);
  }
}

/** How far the total is over the DC. */
function rollSave(
  trial: Trial,
  hero: Hero,
  ability: Ability,
  dc: number,
  isFavored: boolean,
  added: number,
  purpose: string,
): number {
  const { standing, plan } = hero;
  const { boon } = hero.fighting;
  const own = plan.saves[ability]! + plan.repertoire.saves[ability]! + standing.saves - standing.fallen[ability]!;
  const bonus =
    own + boon.saves + added + (boon.saveDice ? rollFor(trial, hero, boon.saveDice, 'a bonus to the save') : 0);
  const edge = standing.saveEdge + (isFavored || boon.saveAdvantage & (1 << ability) ? 1 : 0);
  const total = rollD20(trial, hero.dice, edge) + bonus;
  if (trial.journal !== null) writeTest(trial, hero.name, `save against ${purpose}`, total, dc);
  return total - dc;
}

/** Inspiration and features are spent only on a save that `isGrave`. */
export function heroSaves(trial: Trial, hero: Hero, strike: Strike, isGrave: boolean): boolean {
  const { ability, bonus: dc, title } = strike;
  const { magicResistance, onFailedSave } = hero.plan.repertoire;
  const isFavored = (magicResistance && strike.isMagic) || (isGrave && spendInspiration(trial, hero));
  let margin = rollSave(trial, hero, ability, dc, isFavored, 0, title);
  for (let at = 0; isGrave && margin < 0 && at < onFailedSave.length; at++) {
    const move = onFailedSave[at]!;
    const payment = paymentFor(trial, hero, move, true);
    if (payment === REFUSED || (!move.rerolls && margin + move.adds!.highest < 0)) continue;
    pay(trial, hero, move, payment);
    const added = move.adds ? rollFor(trial, hero, move.adds, move.title) : 0;
    margin = move.rerolls ? rollSave(trial, hero, ability, dc, false, added, title) : margin + added;
  }
  return margin >= 0;
}
