import { expect, test } from 'vitest';
import { plot } from '../../src/report/run-charts/plotted.ts';
import { storyBehind } from '../../src/web/dashboard/results/chart-story.ts';
import { resultsOf } from '../support/play.ts';

test('a mark leads to its own day, whatever its rule set is called', () => {
  const arm = 'day 3';
  const results = resultsOf(
    {
      rules: ['srd-2014', { name: arm, extends: 'varlyn' }],
      party: [{ class: 'fighter', level: 1 }],
      days: [{ repeat: 3, events: [{ damage: 1 }] }],
    },
    2,
  );
  const dayAt = (when) =>
    storyBehind('hit-points', plot(results), {}, { arm, tooltip: { Rules: arm, When: when } }).day;
  expect([dayAt('dusk of day 2'), dayAt('dawn of day 2')]).toEqual([2, 1]);
});
