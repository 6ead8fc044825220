import { rollD20, writeTest } from '../character/d20.ts';
import type { Hero } from '../character/hero.ts';
import { Daily } from '../ledger.ts';
import type { Trial } from '../trial.ts';
import type { Strike } from './fight-plan.ts';
import type { Foe } from './fight-state.ts';
import { writeStatus } from './story.ts';

/** Takes damage that has passed its defenses. Returns whether that killed it. */
export function woundFoe(trial: Trial, hero: Hero, foe: Foe, damage: number, types: number): boolean {
  const { fight } = trial;
  const dealt = Math.min(damage, foe.hp);
  foe.hp -= dealt;
  fight.hp -= dealt;
  hero.ledger[trial.day.at + Daily.DamageDealt]! += dealt;
  if (trial.journal !== null) writeWound(trial, hero, foe, damage);
  if (dealt === 0) return false;
  foe.typesTaken |= types;
  if (foe.hp > 0) {
    if (foe.heldBy?.damageEnds) freeFoe(trial, foe);
    return false;
  }
  if (--fight.standing > 0) while (fight.foes[fight.focus]!.hp === 0) fight.focus++;
  return true;
}

function writeWound(trial: Trial, hero: Hero, foe: Foe, damage: number): void {
  trial.journal?.push({ kind: 'wound', who: foe.name, by: hero.name, damage, left: foe.hp });
}

/** Legendary resistance is kept for what would cost it a turn, or could kill it. */
export function foeSaves(trial: Trial, hero: Hero, strike: Strike, foe: Foe): boolean {
  const { plan } = foe;
  const dc = strike.bonus + (strike.isMagic ? hero.fighting.boon.spellDc : 0);
  const total = rollD20(trial, foe.dice, plan.magicResistance && strike.isMagic ? 1 : 0) + plan.saves[strike.ability]!;
  if (trial.journal !== null) writeTest(trial, foe.name, `save against ${strike.title}`, total, dc);
  if (total >= dc) return true;
  if (foe.legendaryResistance === 0 || (strike.losesTurns === 0 && (strike.damage?.highest ?? 0) < foe.hp))
    return false;
  foe.legendaryResistance--;
  writeStatus(trial, foe.name, strike.title, 'refused');
  return true;
}

export function holdFoe(trial: Trial, hero: Hero, strike: Strike, foe: Foe): void {
  if (strike.losesTurns <= foe.turnsToLose) return;
  foe.turnsToLose = strike.losesTurns;
  foe.heldBy = strike;
  foe.holder = hero;
  foe.heldByConcentration = hero.fighting.concentration?.strike === strike;
  writeStatus(trial, foe.name, strike.title, 'held');
}

export function freeFoe(trial: Trial, foe: Foe): void {
  writeStatus(trial, foe.name, foe.heldBy!.title, 'freed');
  foe.turnsToLose = 0;
  foe.heldBy = null;
}
