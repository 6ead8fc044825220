import fc from 'fast-check';
import { expect, test } from 'vitest';
import { StepKind } from '../../src/engine/plan.ts';
import { Layout } from '../../src/run/layout.ts';
import { resultsOver, scenarioOf } from '../support/play.ts';
import { anyScenario } from './generated.ts';

const PLAIN_EVENTS = [
  { damage: '2d4+2' },
  { damage: 3, pressed: true },
  { spend: { slots: { 1: 2, 2: 1 } } },
  { pause: '1h' },
];

/** Any scenario, with a hardy and featureless party, and plain days before and after its own. */
const withPlainDays = fc
  .tuple(
    anyScenario,
    fc.array(fc.constantFrom(...PLAIN_EVENTS), { minLength: 1, maxLength: 8 }),
    fc.integer({ min: 15, max: 90 }),
  )
  .map(([written, events, max_hp]) => ({
    ...written,
    rules: [...written.rules, { name: 'usual', extends: 'srd-2014' }],
    party: written.party.map(({ classes, gear = [] }) => ({
      classes,
      max_hp,
      class_features: false,
      gear: gear.filter((item) => item.endsWith('kit')),
    })),
    days: [{ events, repeat: 2 }, ...written.days, { events }],
  }));

test('a shortcut has the outcome of the steps that it stands for', () => {
  const property = fc.property(withPlainDays, (written) => {
    const scenario = scenarioOf(written);
    // A timeline follows every step, and so takes no shortcut.
    const [stepByStep, brisk] = ['events', 'checkpoints'].map((detail) => {
      const layout = new Layout({ scenario, detail });
      expect(layout.arms[2].plan.days[0].briskBeforeDusk[0].kind).toBe(StepKind.Shortcut);
      const { summary, recovery, rests, contributions, supplies, idle } = resultsOver(layout.job, 0, 10);
      return JSON.stringify({ summary, recovery, rests, contributions, supplies, idle });
    });
    expect(brisk === stepByStep).toBe(true);
  });
  fc.assert(property, { numRuns: Number(process.env.LONGREST_PROPERTY_RUNS ?? 60) });
});
