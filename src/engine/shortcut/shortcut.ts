import { sumOfFirstRolls } from '../../dice/dice.ts';
import type { Hero } from '../character/hero.ts';
import { regainHitDice } from '../character/hit-dice.ts';
import { heal, wound } from '../character/hit-points.ts';
import { refillSlots, regainPactSlots, spendSlots } from '../character/slots.ts';
import { RestCount } from '../ledger.ts';
import { type Effect, Fixed } from '../rest/rest-plan.ts';
import { spendWhileWanted } from '../rest/spend-hit-dice.ts';
import type { Trial } from '../trial.ts';
import type { Shortcut, ShortcutPart, ShortcutRest } from './shortcut-plan.ts';

/** Plays a shortcut character by character. Returns false, having changed nothing, when its steps must be played. */
export function playShortcut(trial: Trial, { parts, source, lastBlowAt, minutes }: Shortcut): boolean {
  const { heroes } = trial;
  for (let index = 0; index < heroes.length; index++) if (!mayTake(heroes[index]!, parts[index]!)) return false;
  trial.clock += lastBlowAt;
  for (let index = 0; index < heroes.length; index++) {
    const hero = heroes[index]!;
    const { roll, addresses, spends, rest } = parts[index]!;
    if (roll !== null) wound(trial, hero, sumOfFirstRolls(trial.key, addresses, roll), source);
    for (let at = 0; at < spends.length; at++) {
      const { level, count, source } = spends[at]!;
      spendSlots(trial, hero, level, count, source);
    }
    if (rest !== null) takeRest(trial, hero, rest);
  }
  trial.clock += minutes - lastBlowAt;
  return true;
}

/** The character cannot drop, and has nothing unusual for a rest to mend or end. */
function mayTake(hero: Hero, { mostDamage }: ShortcutPart): boolean {
  return hero.hp > mostDamage && hero.tempHp + hero.exhaustion === 0 && !hero.altered;
}

function takeRest(
  trial: Trial,
  hero: Hero,
  { rest, spending, hitPoints, hitDice, slots, pactSlots }: ShortcutRest,
): void {
  const { plan } = hero;
  hero.ledger[rest.countAt + RestCount.Taken]!++;
  if (spending !== null) note(hero, spending, spendWhileWanted(trial, hero, spending.fixed, spending.source));
  if (hitPoints !== null) {
    note(hero, hitPoints, heal(trial, hero, allowance(hitPoints, hero.maxHp - hero.hp), hitPoints.source));
  }
  if (hitDice !== null) {
    note(
      hero,
      hitDice,
      regainHitDice(trial, hero, allowance(hitDice, plan.hitDiceTotal - hero.hitDiceLeft), hitDice.source),
    );
  }
  if (slots !== null && hero.slotCount < plan.slotCount) note(hero, slots, refillSlots(trial, hero, slots.source));
  if (pactSlots !== null) {
    note(
      hero,
      pactSlots,
      regainPactSlots(trial, hero, allowance(pactSlots, plan.pactSlots - hero.pactSlots), pactSlots.source),
    );
  }
}

function allowance({ fixed }: Effect, missing: number): number {
  return fixed === Fixed.AllMissing ? missing : fixed;
}

function note(hero: Hero, effect: Effect, changed: number): void {
  if (changed > 0) hero.ledger[effect.firedAt]!++;
}
