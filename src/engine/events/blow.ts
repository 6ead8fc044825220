import { afflict, drain, reduceMaximum } from '../character/afflictions.ts';
import { rollFor } from '../character/bookkeeping.ts';
import { breakGear } from '../character/breakage.ts';
import { passesSave } from '../character/d20.ts';
import { settleDying } from '../character/dying.ts';
import { exhaust } from '../character/exhaustion.ts';
import { type Hero, Life } from '../character/hero.ts';
import { harm } from '../character/hit-points.ts';
import { findItem } from '../character/magic-items.ts';
import { spendPactSlots, spendSlots } from '../character/slots.ts';
import { type Blow, BlowKind, Target } from '../plan.ts';
import type { Trial } from '../trial.ts';

/** A scripted event passes over characters at 0 hit points. */
export function playBlow(trial: Trial, blow: Blow, address: number): void {
  const { heroes } = trial;
  trial.openLuck(address);
  if (blow.to === Target.Each) {
    for (let index = 0; index < heroes.length; index++) befall(trial, heroes[index]!, blow);
  } else {
    const hero = blow.to === Target.One ? pickStanding(trial) : heroes[blow.to]!;
    if (hero) befall(trial, hero, blow);
  }
  if (trial.livesAt[Life.Dying]! > 0) settleDying(trial);
}

/** Drawing again on a fallen character, rather than drawing among the standing, keeps arms on the same target. */
function pickStanding(trial: Trial): Hero | null {
  while (trial.livesAt[Life.Conscious]! > 0) {
    const hero = trial.heroes[trial.dice.pick(trial.heroes.length)]!;
    if (hero.life === Life.Conscious) return hero;
  }
  return null;
}

function befall(trial: Trial, hero: Hero, blow: Blow): void {
  if (hero.life !== Life.Conscious) return;
  if (blow.kind === BlowKind.Spend) {
    spend(trial, hero, blow);
    return;
  }
  const { save, source } = blow;
  let amount = rollFor(trial, hero, blow.rolls[hero.index]!, source.title);
  if (save && passesSave(trial, hero, save.ability, save.dc, source.title)) amount = save.half ? amount >> 1 : 0;
  if (blow.kind === BlowKind.Damage) harm(trial, hero, amount, source);
  else if (amount > 0) alter(trial, hero, blow, amount);
}

function spend(trial: Trial, hero: Hero, { slots, source }: Blow): void {
  if (slots![0]! > 0) spendPactSlots(trial, hero, slots![0]!, source);
  for (let level = 1; level <= hero.plan.highestSlot; level++) spendSlots(trial, hero, level, slots![level]!, source);
}

function alter(trial: Trial, hero: Hero, blow: Blow, amount: number): void {
  switch (blow.kind) {
    case BlowKind.Exhaustion:
      exhaust(trial, hero, amount, blow.source);
      break;
    case BlowKind.ReduceMaximum:
      reduceMaximum(trial, hero, amount, blow.check);
      break;
    case BlowKind.Drain:
      drain(trial, hero, blow.subject, amount);
      break;
    case BlowKind.Condition:
      afflict(trial, hero, blow.subject);
      break;
    case BlowKind.Find:
      findItem(trial, hero, blow.subject);
      break;
    default:
      breakGear(trial, hero, blow.subject);
  }
}
