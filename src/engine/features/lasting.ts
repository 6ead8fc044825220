import { type Hero, Life } from '../character/hero.ts';
import { freeFoe } from '../fight/foe-harm.ts';
import { writeStatus } from '../fight/story.ts';
import type { Trial } from '../trial.ts';
import { type Move, Time } from './feature-plan.ts';

export function isLasting({ fighting }: Hero, feature: number): boolean {
  for (let at = 0; at < fighting.lastingCount; at++) if (fighting.lasting[at]!.feature === feature) return true;
  return false;
}

export function beginLasting(trial: Trial, hero: Hero, move: Move): void {
  const { fighting } = hero;
  if (fighting.concentration && (move.concentration || move.boon?.noSpells)) endConcentration(trial, hero);
  const helped = move.boon ? chooseHelped(trial, hero, move) : 0;
  fighting.lasting[fighting.lastingCount] = move;
  fighting.helped[fighting.lastingCount++] = helped;
  if (move.concentration) fighting.concentration = move;
  for (let index = 0; helped >> index !== 0; index++) {
    if (!(helped & (1 << index))) continue;
    const ally = trial.heroes[index]!;
    ally.fighting.boon = ally.fighting.joined.join(ally.fighting.boon, move.boon!);
    if (ally !== hero) writeStatus(trial, ally.name, move.title, 'gains');
  }
}

/** A boon for allies goes to those who hit hardest with their weapons. */
function chooseHelped({ heroes, fight }: Trial, hero: Hero, { allies }: Move): number {
  if (allies === 0) return 1 << hero.index;
  const { kind } = fight.foes[fight.focus]!.plan;
  let helped = 0;
  for (let left = Math.min(allies, heroes.length); left > 0; left--) {
    let best = -1;
    let most = -1;
    for (let index = 0; index < heroes.length; index++) {
      const { life, plan } = heroes[index]!;
      const worth = plan.repertoire.routineWorth[kind]!;
      if (life !== Life.Conscious || helped & (1 << index) || worth <= most) continue;
      best = index;
      most = worth;
    }
    if (best >= 0) helped |= 1 << best;
  }
  return helped;
}

export function endConcentration(trial: Trial, hero: Hero): void {
  const { fight } = trial;
  end(trial, hero, hero.fighting.lasting.indexOf(hero.fighting.concentration));
  hero.fighting.concentration = null;
  for (let index = fight.focus; index < fight.count; index++) {
    const foe = fight.foes[index]!;
    if (foe.hp > 0 && foe.heldBy && foe.heldByConcentration && foe.holder === hero) freeFoe(trial, foe);
  }
}

/** A spell that only holds monsters is over once it holds none. */
export function dropIdleConcentration(trial: Trial, hero: Hero): void {
  const { foes, focus, count } = trial.fight;
  const { boon, repeats, strike } = hero.fighting.concentration!;
  if (boon || repeats !== Time.None) return;
  for (let index = focus; index < count; index++) if (foes[index]!.hp > 0 && foes[index]!.heldBy === strike) return;
  endConcentration(trial, hero);
}

/** Ends all that a character keeps up. */
export function endLasting(trial: Trial, hero: Hero): void {
  const { fighting } = hero;
  if (fighting.concentration) endConcentration(trial, hero);
  while (fighting.lastingCount > 0) end(trial, hero, fighting.lastingCount - 1);
}

function end(trial: Trial, hero: Hero, at: number): void {
  const { fighting } = hero;
  const { lasting, helped } = fighting;
  const wereHelped = helped[at]!;
  writeStatus(trial, hero.name, lasting[at]!.title, 'ended');
  const last = --fighting.lastingCount;
  lasting[at] = lasting[last]!;
  helped[at] = helped[last]!;
  for (const ally of trial.heroes) if (wereHelped & (1 << ally.index)) sumBoons(trial, ally);
}

function sumBoons(trial: Trial, hero: Hero): void {
  const own = hero.fighting;
  own.boon = hero.plan.repertoire.always;
  for (const { fighting } of trial.heroes) {
    for (let at = 0; at < fighting.lastingCount; at++) {
      if (fighting.helped[at]! & (1 << hero.index)) own.boon = own.joined.join(own.boon, fighting.lasting[at]!.boon!);
    }
  }
}

/** Nothing outlasts a fight. */
export function endEverything({ heroes, fight }: Trial): void {
  fight.isDesperate = false;
  for (let index = 0; index < heroes.length; index++) {
    const { fighting, plan } = heroes[index]!;
    fighting.boon = plan.repertoire.always;
    fighting.lastingCount = 0;
    fighting.concentration = null;
    fighting.hasCast = false;
  }
}
