import { rollD20 } from '../character/d20.ts';
import { Life } from '../character/hero.ts';
import { Ability } from '../character/hero-plan.ts';
import type { Trial } from '../trial.ts';
import { Side } from './fight-plan.ts';
import { writeInitiative } from './story.ts';

/** Characters are the actors below this, and monsters those from it up. */
export const FIRST_FOE = 32;
const LAST_ACTOR = 255;

export function actorOf(packed: number): number {
  return LAST_ACTOR - (packed & LAST_ACTOR);
}

/** Everyone rolls, and the party wins ties. Returns how many take turns. `hindered` rolls with disadvantage. */
export function rollInitiative(trial: Trial, hindered: Side): number {
  const { heroes, fight } = trial;
  let placed = 0;
  for (let index = 0; index < heroes.length; index++) {
    const { life, standing, plan, dice, name } = heroes[index]!;
    if (life === Life.Dead) continue;
    const edge = plan.repertoire.initiativeEdge + (hindered === Side.Party ? -1 : standing.checkEdge);
    const bonus = plan.repertoire.initiative + standing.checks - standing.fallen[Ability.Dex]!;
    const total = rollD20(trial, dice, edge) + bonus;
    if (trial.journal !== null) writeInitiative(trial, name, total);
    place(fight.order, placed++, total, index);
  }
  for (let index = 0; index < fight.count; index++) {
    const { dice, plan, name } = fight.foes[index]!;
    const total = rollD20(trial, dice, hindered === Side.Monsters ? -1 : 0) + plan.initiative;
    if (trial.journal !== null) writeInitiative(trial, name, total);
    place(fight.order, placed++, total, FIRST_FOE + index);
  }
  return placed;
}

function place(order: Int32Array, placed: number, total: number, actor: number): void {
  const packed = (total << 8) | (LAST_ACTOR - actor);
  let at = placed;
  for (; at > 0 && order[at - 1]! < packed; at--) order[at] = order[at - 1]!;
  order[at] = packed;
}
