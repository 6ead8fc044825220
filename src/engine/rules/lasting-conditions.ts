// Catching diseases, poisons and curses, and the course that they run.
import { Recharge } from '../plan/creature-plan.ts';
import { Until } from '../plan/lasting-harm.ts';
import type { Grant, LastingHarm } from '../plan/moves.ts';
import { type Creature, Life } from '../state/creature.ts';
import { drainScore, endCondition, liftPassingHarm, reduceMaximum } from './afflictions.ts';
import { rollFor, writeAffliction, writeStatus } from './bookkeeping.ts';
import { Peril, passesSave } from './d20.ts';
import { addEffect, placeOfEffect } from './effects.ts';
import { exhaust } from './tracks.ts';

/** Catching the same thing again, from whatever source, starts it afresh. */
export function afflict(target: Creature, { effect, duration }: Grant): void {
  if (target.stats.conditionImmunities.includes(effect.ailment!.stoppedBy)) {
    writeStatus(target, effect.title, 'immune', effect.ailment!.stoppedBy);
    return;
  }
  writeAffliction(target, effect.title, 0, 'suffered');
  const at = placeOfEffect(target, effect);
  const borne = at < 0 ? null : target.effects[at]!;
  addEffect(target, borne?.effect ?? effect, borne?.duration ?? duration);
}

const lives = ({ life }: Creature) => life !== Life.Dead;

/** `dealt` is the damage of the blow that leaves it. */
export function leaveHarm(target: Creature, harm: LastingHarm, dealt: number): void {
  const { drain, maximum, source } = harm;
  if (maximum !== null) {
    const points = maximum.amount === null ? dealt : rollFor(target, maximum.amount, 'the maximum lost');
    reduceMaximum(target, points, maximum.cure, maximum.until);
  }
  if (drain !== null && lives(target))
    drainScore(target, drain.ability, rollFor(target, drain.amount, 'the points drained'), drain.until);
  exhaust(target, harm.exhaustion, source);
  if (harm.condition !== null && lives(target)) afflict(target, harm.condition);
}

/** Each condition that runs its course at dawn, or else each that does so at a long rest, takes its next step. */
export function worsen(hero: Creature, isDawn: boolean): void {
  for (let at = 0; at < hero.effectCount && lives(hero); at++) {
    const { ailment, title } = hero.effects[at]!.effect;
    if (ailment === null || ailment.worsening === null || ailment.worsening.atDawn !== isDawn) continue;
    const { save, reducesMaximum, until } = ailment.worsening;
    if (save !== null && passesSave(hero, save.test, save.dc, title, Peril.Grave)) {
      if (save.ends) endCondition(hero, at--);
    } else if (reducesMaximum !== null) reduceMaximum(hero, rollFor(hero, reducesMaximum, title), null, until);
  }
}

/** What finishing a rest does to lasting harm, before it pays out. */
export function passHarmInRest(hero: Creature, recharges: Recharge): void {
  if (recharges === Recharge.LongRest && hero.effectCount > 0) worsen(hero, false);
  if (hero.passingHarm.total === 0 || recharges === Recharge.None || !lives(hero)) return;
  liftPassingHarm(hero, Until.ShortRest);
  if (recharges === Recharge.LongRest) liftPassingHarm(hero, Until.LongRest);
}
