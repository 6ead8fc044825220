import { PARTY, type Results } from '../../run/results.ts';
import { print, printTable } from './print.ts';

export function printRunSummary({ scenario, trials, days, arms, metrics, summary, idle }: Results): void {
  print(`${scenario.name}: ${trials.toLocaleString('en')} trials of ${days} days`);
  const shown = metrics.filter(
    ({ character, metric }) =>
      character === PARTY && ['hp', 'hit_dice', 'slot_levels', 'ever_down', 'dead'].includes(metric),
  );
  const last = summary.filter((row) => row.day === days + 1 && row.character === PARTY);
  const rows = shown.map(({ metric, title, full }) => [
    title,
    ...last.filter((row) => row.metric === metric).map(({ mean }) => `${((100 * mean) / full).toFixed(1)}%`),
  ]);
  printTable(['At the last dawn', ...arms.map(({ label }) => label)], rows);
  for (const { message } of idle) print(message);
}
