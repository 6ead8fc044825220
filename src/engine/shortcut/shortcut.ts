import type { Hero } from '../character/hero.ts';
import { regainHitDice } from '../character/hit-dice.ts';
import { harm, heal } from '../character/hit-points.ts';
import { refillSlots, regainPactSlots } from '../character/slots.ts';
import { spend } from '../events/blow.ts';
import { RestCount } from '../ledger.ts';
import { countAgainstLimits, isWithinLimits } from '../rest/choose-rest.ts';
import { type Effect, Fixed } from '../rest/rest-plan.ts';
import { spendWhileWanted } from '../rest/spend-hit-dice.ts';
import type { Trial } from '../trial.ts';
import type { Shortcut, ShortcutPart, ShortcutRest } from './shortcut-plan.ts';

/** Plays a shortcut character by character. Returns false, having changed nothing, when its steps must be played. */
export function playShortcut(trial: Trial, { parts, source, lastBlowAt, minutes }: Shortcut): boolean {
  const { heroes } = trial;
  for (let index = 0; index < heroes.length; index++) if (!mayTake(trial, heroes[index]!, parts[index]!)) return false;
  trial.clock += lastBlowAt;
  for (let index = 0; index < heroes.length; index++) {
    const hero = heroes[index]!;
    const { blows, spends, rest } = parts[index]!;
    const { dice } = hero;
    let damage = 0;
    for (let at = 0; at < blows.length; at++) {
      const { address, roll } = blows[at]!;
      dice.open(address);
      damage += dice.roll(roll);
    }
    harm(trial, hero, damage, source);
    for (let at = 0; at < spends.length; at++) spend(trial, hero, spends[at]!);
    if (rest !== null) takeRest(trial, hero, rest);
  }
  trial.clock += minutes - lastBlowAt;
  return true;
}

/** The character cannot drop, has nothing unusual for a rest to mend or end, and will not be denied it. */
function mayTake(trial: Trial, hero: Hero, { mostDamage, rest }: ShortcutPart): boolean {
  if (hero.hp <= mostDamage || hero.tempHp + hero.exhaustion > 0 || hero.altered) return false;
  return rest === null || !rest.rest.isLimited || isWithinLimits(trial, hero, rest.rest);
}

function takeRest(
  trial: Trial,
  hero: Hero,
  { rest, spending, hitPoints, hitDice, slots, pactSlots }: ShortcutRest,
): void {
  const { plan } = hero;
  hero.ledger[rest.countAt + RestCount.Taken]!++;
  if (rest.isLimited) countAgainstLimits(trial, hero, rest);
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
  if (slots !== null) note(hero, slots, refillSlots(trial, hero, slots.source));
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
