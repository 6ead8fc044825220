import type { Roll } from '../../dice/roll.ts';
import { rollFor, writeRoll } from '../character/bookkeeping.ts';
import { rollD20, spendInspiration } from '../character/d20.ts';
import { type Hero, Life } from '../character/hero.ts';
import { Cost, Time } from '../features/feature-plan.ts';
import { pay, paymentFor, REFUSED } from '../features/paying.ts';
import { mendMiss } from '../features/reactions.ts';
import type { Trial } from '../trial.ts';
import { affects, catchFoe, damageOf, followUp, hurtFoe } from './catch-foe.ts';
import { rollDamage } from './damage.ts';
import { Aim, NONMAGICAL, type Strike } from './fight-plan.ts';
import type { Foe } from './fight-state.ts';
import { writeAttack } from './story.ts';

export function attackFoe(trial: Trial, hero: Hero, strike: Strike, foe: Foe): void {
  const { standing } = hero;
  const { boon } = hero.fighting;
  const { repertoire } = hero.plan;
  const hasAdvantage =
    boon.advantage ||
    foe.heldBy?.helpless === true ||
    (repertoire.packTactics && trial.livesAt[Life.Conscious]! > 1) ||
    (hero.inspiration > 1 && spendInspiration(trial, hero));
  let bonus = strike.bonus + standing.attack + boon.attack + (strike.isWeapon ? standing.weaponAttack : 0);
  if (boon.attackDice) bonus += rollFor(trial, hero, boon.attackDice, 'a bonus to the attack');
  const face = rollD20(trial, hero.dice, standing.attackEdge + (hasAdvantage ? 1 : 0));
  const shortBy = foe.plan.ac - face - bonus;
  const isCritical = face >= (strike.isWeapon ? repertoire.criticalOn : 20);
  const hits = isCritical || (shortBy <= 0 && face > 1);
  if (trial.journal !== null)
    writeAttack(trial, hero.name, foe.name, strike.title, face + bonus, foe.plan.ac, hits, isCritical);
  if (hits || (repertoire.onMiss.length > 0 && face > 1 && mendMiss(trial, hero, shortBy))) {
    hit(trial, hero, strike, foe, isCritical, hasAdvantage);
  } else if (strike.half) hurtFoe(trial, hero, foe, damageOf(trial, hero, strike, false) >> 1, strike.types);
}

function hit(trial: Trial, hero: Hero, strike: Strike, foe: Foe, isCritical: boolean, hadAdvantage: boolean): void {
  const { standing, name, dice } = hero;
  const { boon } = hero.fighting;
  const { criticalDamage, onHit } = hero.plan.repertoire;
  const { damage: roll, isWeapon, title } = strike;
  if (roll) {
    let damage =
      isWeapon && hero.damageRerolls > 0
        ? rollSharpened(trial, hero, roll, title, isCritical)
        : rollDamage(trial, name, dice, roll, title, isCritical);
    if (isWeapon) damage += standing.weaponDamage + boon.weaponDamage;
    if (boon.hitDice) damage += rollDamage(trial, name, dice, boon.hitDice, 'extra', isCritical);
    if (isCritical && isWeapon && criticalDamage) damage += rollFor(trial, hero, criticalDamage, 'critical damage');
    hurtFoe(trial, hero, foe, Math.max(0, damage), standing.magicWeapon ? strike.types & ~NONMAGICAL : strike.types);
  }
  if (strike.losesTurns > 0 || strike.riders.length > 0) followUp(trial, hero, strike, foe, isCritical);
  if (isWeapon && onHit.length > 0) addToHit(trial, hero, strike, foe, isCritical, hadAdvantage);
}

/** Rolls die by die, and spends one reroll on the first that comes up below its average. The new roll stands. */
function rollSharpened(trial: Trial, hero: Hero, roll: Roll, title: string, isCritical: boolean): number {
  let total = roll.bonus;
  let mayReroll = true;
  for (const { count, sides } of roll.terms) {
    for (let left = Math.abs(count) * (isCritical ? 2 : 1); left > 0; left--) {
      let face = hero.dice.die(sides);
      if (mayReroll && count > 0 && 2 * face <= sides) {
        mayReroll = false;
        hero.damageRerolls--;
        const low = face;
        face = hero.dice.die(sides);
        if (trial.journal !== null) writeRoll(trial, hero.name, `rerolling a ${low} for damage`, `1d${sides}`, face);
      }
      total += count > 0 ? face : -face;
    }
  }
  if (trial.journal !== null) writeRoll(trial, hero.name, `${title} damage`, roll, total);
  return total;
}

/** Each feature that rides on a weapon's hit is used once, with the highest slot that the player will part with. */
function addToHit(
  trial: Trial,
  hero: Hero,
  weapon: Strike,
  foe: Foe,
  isCritical: boolean,
  hadAdvantage: boolean,
): void {
  const { fighting } = hero;
  const { onHit } = hero.plan.repertoire;
  let used = fighting.usedThisTurn;
  for (let at = 0; at < onHit.length && foe.hp > 0; at++) {
    const move = onHit[at]!;
    const strike = move.strike!;
    if (used & move.bit || (move.time & fighting.timeLeft) !== move.time || !affects(strike, foe)) continue;
    if (move.needsAlly && !hadAdvantage && trial.livesAt[Life.Conscious] === 1) continue;
    if (move.cost !== Cost.Nothing && !isWorthPayingFor(strike, foe)) continue;
    const payment = paymentFor(trial, hero, move, isCritical && strike.damage !== null);
    if (payment === REFUSED) continue;
    pay(trial, hero, move, payment);
    used |= move.bit;
    if (move.oncePerTurn) fighting.usedThisTurn |= move.bit;
    if (move.time === Time.Bonus) fighting.timeLeft &= ~Time.Bonus;
    const damage = damageOf(trial, hero, strike, isCritical && strike.aim === Aim.Sure);
    if (strike.types === 0 && strike.aim === Aim.Sure && strike.losesTurns === 0) {
      hurtFoe(trial, hero, foe, damage, hero.standing.magicWeapon ? weapon.types & ~NONMAGICAL : weapon.types);
    } else catchFoe(trial, hero, strike, foe, damage);
  }
}

function isWorthPayingFor({ damage, types }: Strike, foe: Foe): boolean {
  return damage ? 2 * foe.hp >= damage.mean && !(foe.plan.immune & types) : foe.turnsToLose === 0;
}
