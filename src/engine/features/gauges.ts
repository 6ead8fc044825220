import { Life } from '../character/hero.ts';
import type { Trial } from '../trial.ts';

/**
 * Writes, from `from` on: the party's sum of each resource, each character's resources, and then in a scenario with
 * fights those won, fled and skipped, whether the party is lost, and whether it has finished all so far.
 */
export function readFeatureGauges(trial: Trial, values: Int32Array, from: number): void {
  const { heroes, fight, plan } = trial;
  let at = from;
  for (let sum = 0; sum < plan.resourceKinds; sum++) values[at++] = 0;
  for (let index = 0; index < heroes.length; index++) {
    const { uses, plan: own } = heroes[index]!;
    for (let resource = 0; resource < uses.length; resource++) {
      values[at++] = uses[resource]!;
      values[from + own.repertoire.resources[resource]!.kind]! += uses[resource]!;
    }
  }
  if (fight.rules.count === 0) return;
  const isLost = trial.livesAt[Life.Dead] === heroes.length;
  values[at] = fight.won;
  values[at + 1] = fight.fled;
  values[at + 2] = fight.skipped;
  values[at + 3] = isLost ? 1 : 0;
  values[at + 4] = !isLost && fight.fled + fight.skipped === 0 ? 1 : 0;
}
