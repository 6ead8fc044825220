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
import { pressOn } from '../features/between-fights.ts';
import { Lane } from '../luck.ts';
import { type Blow, BlowKind, Target } from '../plan.ts';
import type { Trial } from '../trial.ts';

/** A scripted event passes over characters at 0 hit points. */
export function playBlow(trial: Trial, blow: Blow, address: number): void {
  const { heroes } = trial;
  if (blow.kind === BlowKind.Spend && blow.to === Target.Each) {
    for (let index = 0; index < heroes.length; index++) spend(trial, heroes[index]!, blow);
    return;
  }
  if (trial.plan.hasFeatures && blow.kind === BlowKind.Damage) {
    pressOn(trial, address);
    trial.hasHadTime = false;
  }
  if (blow.kind === BlowKind.Damage && blow.to === Target.Each && !blow.save) damageEach(trial, blow, address);
  else {
    trial.openLuck(address);
    const lone = blow.to === Target.One ? pickStanding(trial) : blow.to === Target.Each ? null : heroes[blow.to];
    if (lone) befall(trial, lone, blow);
    else if (blow.to === Target.Each) for (const hero of heroes) befall(trial, hero, blow);
  }
  if (trial.livesAt[Life.Dying]! > 0) settleDying(trial);
}

/** The commonest event has a loop of its own. */
function damageEach(trial: Trial, { rolls, source }: Blow, address: number): void {
  const { heroes } = trial;
  for (let index = 0; index < heroes.length; index++) {
    const hero = heroes[index]!;
    hero.dice.open(address + Lane.Hero + index);
    if (hero.life === Life.Conscious) harm(trial, hero, rollFor(trial, hero, rolls[index]!, source.title), source);
  }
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
  if (hero.life !== Life.Conscious) return;
  for (let at = 0; at < slots.length; at++) {
    const { level, count } = slots[at]!;
    if (level === 0) spendPactSlots(trial, hero, count, source);
    else spendSlots(trial, hero, level, count, source);
  }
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
