import { revive } from '../features/between-fights.ts';
import { useAnySupply } from '../supplies.ts';
import type { Trial } from '../trial.ts';
import { rollCheck, rollD20, spendInspiration, writeTest } from './d20.ts';
import { type Hero, Life } from './hero.ts';
import { heal } from './hit-points.ts';
import { die, nearestDeath, stabilize } from './life.ts';

const DEATH_SAVE_DC = 10;
const SAVES_TO_SETTLE = 3;

export function rollDeathSave(trial: Trial, hero: Hero): void {
  const { standing } = hero;
  if (standing.selfStabilizes) {
    stabilize(trial, hero);
    return;
  }
  const isAtStake = hero.deathFailures > 0;
  const edge = standing.saveEdge + (isAtStake && spendInspiration(trial, hero) ? 1 : 0);
  const face = rollD20(trial, hero.dice, edge);
  const passed = face === 20 || (face > 1 && face + standing.saves >= DEATH_SAVE_DC);
  if (trial.journal !== null) writeTest(trial, hero.name, 'death save', face + standing.saves, DEATH_SAVE_DC, passed);
  if (face === 20) heal(trial, hero, 1, trial.plan.sources.deathSave);
  else if (!passed) failDeathSaves(trial, hero, face === 1 ? 2 : 1);
  else if (++hero.deathSuccesses === SAVES_TO_SETTLE) stabilize(trial, hero);
}

function failDeathSaves(trial: Trial, hero: Hero, failures: number): void {
  hero.deathFailures += failures;
  if (hero.deathFailures >= SAVES_TO_SETTLE) die(trial, hero);
}

/** One action spent on a dying ally: a use of a kit if the party has one, or else a Medicine check. */
export function giveFirstAid(trial: Trial, helper: Hero, patient: Hero): void {
  if (useAnySupply(trial, trial.kits) || rollCheck(trial, helper, trial.plan.edition.stabilize) >= 0)
    stabilize(trial, patient);
}

/** Plays rounds until nobody is dying. In each, every conscious character helps, and then the dying roll. */
export function settleDying(trial: Trial): void {
  while (trial.livesAt[Life.Dying]! > 0) {
    for (const helper of trial.heroes) {
      const patient = helper.life === Life.Conscious ? nearestDeath(trial) : null;
      if (patient && !revive(trial, helper, patient)) giveFirstAid(trial, helper, patient);
    }
    for (const hero of trial.heroes) if (hero.life === Life.Dying) rollDeathSave(trial, hero);
  }
}
