import type { CompiledArm } from '../../compile/plan.ts';
import type { Arm } from '../results.ts';

export function nameArms(arms: readonly Pick<CompiledArm, 'rules' | 'policyName'>[]): Arm[] {
  const hasPolicies = new Set(arms.map(({ policyName }) => policyName)).size > 1;
  const hasRuleSets = new Set(arms.map(({ rules }) => rules.name)).size > 1;
  return arms.map(({ rules: { name: rules }, policyName: policy }) => ({
    rules,
    policy,
    label: !hasPolicies ? rules : hasRuleSets ? `${rules}, ${policy}` : policy,
  }));
}
