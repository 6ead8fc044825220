import { exhaust } from '../character/exhaustion.ts';
import { type Hero, Life } from '../character/hero.ts';
import { addHitDiceBonus } from '../features/resting.ts';
import { Denial, RestCount } from '../ledger.ts';
import { wantsBenefitsOf } from '../policy/hit-dice.ts';
import { pickOption } from '../policy/menu.ts';
import type { Trial } from '../trial.ts';
import { expectedAllowance } from './allowance.ts';
import { giveBenefit } from './benefits.ts';
import { suffers } from './hindrances.ts';
import { type Effect, type MenuOption, Recharge, type RestPlan } from './rest-plan.ts';
import { spendHitDice } from './spend-hit-dice.ts';

/** Gives a character all that a rest gives: its benefits and their pick, less what a hindrance takes away. */
export function payOut(trial: Trial, hero: Hero, rest: RestPlan): void {
  const spentBefore = hero.resting.hitDiceSpent;
  giveBenefitsAndPick(trial, hero, rest);
  if (trial.plan.hasHitDiceBonus && rest.recharges === Recharge.ShortRest && hero.resting.hitDiceSpent > spentBefore) {
    addHitDiceBonus(trial, hero);
  }
}

function giveBenefitsAndPick(trial: Trial, hero: Hero, rest: RestPlan): void {
  if (rest.requiresHitDie && !spendsRequiredDie(trial, hero, rest)) return;
  const first = rest.requiresHitDie ? 1 : 0;
  const option = rest.menu.length > 0 ? pick(trial, hero, rest) : null;
  if (rest.hindrances.length > 0) {
    payOutHindered(trial, hero, rest, first, option);
    return;
  }
  giveAll(trial, hero, rest.effects, first);
  if (option) giveAll(trial, hero, option.effects, 0);
}

export function giveAll(trial: Trial, hero: Hero, effects: readonly Effect[], first: number): void {
  for (let at = first; at < effects.length; at++) giveBenefit(trial, hero, effects[at]!, false);
}

/** Where a die is required, spending is the rest's first effect. */
function spendsRequiredDie(trial: Trial, hero: Hero, rest: RestPlan): boolean {
  const spending = rest.effects[0]!;
  const allowed = expectedAllowance(trial, hero, spending);
  const spent = spendHitDice(trial, hero, spending, allowed, wantsBenefitsOf(trial, hero, rest));
  hero.ledger[spent > 0 ? spending.firedAt : rest.countAt + RestCount.Denied + Denial.NoDieSpent]!++;
  if (spent === 0)
    trial.journal?.push({
      kind: 'denied',
      who: hero.name,
      rest: rest.title,
      clause: spending.source.clause,
      why: Denial.NoDieSpent,
    });
  return spent > 0;
}

function pick(trial: Trial, hero: Hero, rest: RestPlan): MenuOption | null {
  const option = pickOption(trial, hero, rest, false);
  if (option) {
    hero.ledger[option.countAt]!++;
    trial.journal?.push({ kind: 'pick', who: hero.name, title: option.title, clause: option.clause });
  }
  return option;
}

function payOutHindered(trial: Trial, hero: Hero, rest: RestPlan, first: number, option: MenuOption | null): void {
  const { replacements } = trial.pause;
  let suffered = 0;
  let losesBenefits = false;
  let losesPick = false;
  let halves = 0;
  let spared = ~0;
  for (let at = 0; at < rest.hindrances.length; at++) {
    const hindrance = rest.hindrances[at]!;
    if (!suffers(trial, hero, hindrance)) continue;
    suffered |= 1 << at;
    losesBenefits ||= hindrance.losesBenefits;
    losesPick ||= hindrance.losesPick;
    halves |= hindrance.halves;
    if (hindrance.losesPick) spared &= hindrance.halves;
    if (!hindrance.losesBenefits) for (const effect of hindrance.instead) replacements[effect.kind] = effect;
  }

  for (let at = first; at < rest.effects.length && !losesBenefits; at++) {
    const effect = rest.effects[at]!;
    giveBenefit(trial, hero, replacements[effect.kind] ?? effect, false);
  }
  for (let at = 0; option && at < option.effects.length; at++) {
    const effect = option.effects[at]!;
    const kind = 1 << effect.kind;
    if (!losesPick || spared & kind)
      giveBenefit(trial, hero, replacements[effect.kind] ?? effect, (halves & kind) !== 0);
  }

  for (let at = 0; suffered >> at !== 0; at++) {
    if ((suffered & (1 << at)) === 0) continue;
    const hindrance = rest.hindrances[at]!;
    for (const effect of hindrance.instead) replacements[effect.kind] = null;
    if (hindrance.losesBenefits && hero.life !== Life.Dead) giveAll(trial, hero, hindrance.instead, 0);
    exhaust(trial, hero, hindrance.exhaustion, hindrance.source);
  }
}
