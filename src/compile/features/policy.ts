import { type FeaturePolicy, Pacing, SlotRecovery } from '../../engine/features/feature-plan.ts';
import type { Policy } from '../../scenario/schema/policy.ts';
import { USUAL_FIGHT_POLICY } from '../../scenario/usual-policy.ts';
import { compileThreshold } from '../threshold.ts';

const PACING = { ration: Pacing.Ration, hoard: Pacing.Hoard, spend_all: Pacing.SpendAll };
const SLOT_RECOVERY = {
  whole_budget: SlotRecovery.WholeBudget,
  first_rest: SlotRecovery.FirstRest,
  never: SlotRecovery.Never,
};

export function compileFeaturePolicy(policy: Policy): FeaturePolicy {
  const share = (key: 'heal_in_fights_below' | 'heal_between_fights_below') =>
    compileThreshold(policy[key] ?? USUAL_FIGHT_POLICY[key]).share;
  return {
    pacing: PACING[policy.pacing ?? 'ration'],
    healsInFightsBelow: share('heal_in_fights_below'),
    healsBetweenFightsBelow: share('heal_between_fights_below'),
    healsBeforeResting: policy.heal_before_resting ?? true,
    slotRecovery: SLOT_RECOVERY[policy.slot_recovery ?? 'whole_budget'],
  };
}
