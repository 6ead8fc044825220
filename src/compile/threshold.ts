import type { Threshold } from '../engine/character/hero-plan.ts';
import type { Threshold as WrittenThreshold } from '../scenario/schema/policy.ts';

export function compileThreshold(written: WrittenThreshold = 0): Threshold {
  return typeof written === 'number'
    ? { points: written, share: 0 }
    : { points: 0, share: Math.round(100 * Number.parseFloat(written)) };
}
