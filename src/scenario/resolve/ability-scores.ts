// A character's scores and hit points, where the author wrote none.

import { sumBy } from 'es-toolkit/math';
import { atLevel, type FormulaText, numberOf } from '../../formula/evaluate.ts';
import { ABILITIES, type ByAbility, byAbility } from '../../game/abilities.ts';
import type { Character, ClassLevels, KnownFeature } from '../scenario.ts';
import { featureScopeOf } from '../scopes.ts';

/** The standard array with a usual ancestry's or background's increases. */
const FIRST_LEVEL_SCORES = [16, 14, 14, 12, 10, 8];
export const HIGHEST_SCORE = 20;

/**
 * The scores of a character who puts the best where the classes want them, and every improvement into the best.
 * `dealtFor` is the classes as they were when the scores were chosen.
 */
export function usualAbilities(classes: ClassLevels[], dealtFor = classes): ByAbility {
  const byLevels = dealtFor.toSorted((a, b) => b.level - a.level).map(({ definition }) => definition.abilities);
  const favored = [
    ...new Set([...byLevels.flatMap((list) => list.slice(0, 1)), ...byLevels.flat(), 'con' as const, ...ABILITIES]),
  ];
  const scores = byAbility((ability) => FIRST_LEVEL_SCORES[favored.indexOf(ability)] ?? 10);
  for (const { level, definition } of classes) {
    for (const _ of definition.improvements.filter((at) => at <= level)) {
      const raised = favored.find((ability) => scores[ability] < HIGHEST_SCORE);
      if (raised) scores[raised] += 2;
    }
  }
  return scores;
}

export function raisesIn(features: readonly KnownFeature[]): ByAbility {
  return byAbility((ability) => sumBy(features, ({ feature }) => feature.always?.raises?.[ability] ?? 0));
}

export function extraHitPoints(character: Pick<Character, 'features' | 'level' | 'proficiency' | 'abilities'>): number {
  return character.features.reduce((sum, known) => {
    const formula = atLevel<FormulaText | undefined>(known.feature.always?.extra_hp, known.class_level);
    return formula === undefined ? sum : sum + numberOf(formula, featureScopeOf(character, known));
  }, 0);
}
