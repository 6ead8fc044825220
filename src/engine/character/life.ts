import { Pool } from '../ledger.ts';
import type { Trial } from '../trial.ts';
import { recordLoss, writeRoll } from './bookkeeping.ts';
import { type Hero, Life } from './hero.ts';

const STORY_WORDS = ['awake', 'dying', 'stable', 'dead'] as const;

export function setLife(trial: Trial, hero: Hero, life: Life): void {
  trial.livesAt[hero.life]!--;
  trial.livesAt[life]!++;
  hero.life = life;
  if (life !== Life.Conscious) hero.everDown = true;
  trial.journal?.push({ kind: 'life', who: hero.name, now: STORY_WORDS[life] });
}

export function startDying(trial: Trial, hero: Hero): void {
  hero.deathSuccesses = 0;
  hero.deathFailures = 0;
  setLife(trial, hero, Life.Dying);
}

export function stabilize(trial: Trial, hero: Hero): void {
  setLife(trial, hero, Life.Stable);
  const hours = hero.dice.die(4);
  hero.wakesIn = 60 * hours;
  if (trial.journal !== null) writeRoll(trial, hero.name, 'hours until waking', '1d4', hours);
}

/** The dead stay in every average, with empty pools. */
export function die(trial: Trial, hero: Hero): void {
  const { death } = trial.plan.sources;
  setLife(trial, hero, Life.Dead);
  recordLoss(trial, hero, death, Pool.Hp, hero.hp, 0);
  recordLoss(trial, hero, death, Pool.TempHp, hero.tempHp, 0);
  recordLoss(trial, hero, death, Pool.HitDice, hero.hitDiceLeft, 0);
  recordLoss(trial, hero, death, Pool.SlotLevels, hero.slotLevels, 0);
  recordLoss(trial, hero, death, Pool.PactSlots, hero.pactSlots, 0);
  recordLoss(trial, hero, death, Pool.Inspiration, hero.inspiration, 0);
  recordLoss(trial, hero, death, Pool.Features, hero.usesLeft, 0);
  hero.usesLeft = 0;
  hero.uses.fill(0);
  hero.hp = hero.tempHp = hero.hitDiceLeft = hero.slotCount = hero.slotLevels = hero.pactSlots = hero.inspiration = 0;
  hero.hitDice.fill(0);
  hero.slots.fill(0);
  hero.resting.rest = null;
}

/** The dying character who is nearest to death, or null. */
export function nearestDeath(trial: Trial): Hero | null {
  let nearest: Hero | null = null;
  for (const hero of trial.heroes) {
    if (hero.life === Life.Dying && (nearest === null || hero.deathFailures > nearest.deathFailures)) nearest = hero;
  }
  return nearest;
}
