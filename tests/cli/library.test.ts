import { expect, test } from 'vitest';
import { InputError, loadScenario, run, writeReport } from '../../dist/index.js';
import { contentsOf, folderWith } from '../support/command.ts';

const FILE = { name: 'trip.yaml', text: 'party: [{ class: bard, level: 3 }]\ndays: [{ events: [{ damage: 1d6 }] }]' };

test('loads, runs with progress, and reports', async () => {
  const heard = [];
  const results = await run(loadScenario(FILE, { trials: '30k' }), {
    workers: 2,
    onProgress: ({ done }) => heard.push(done),
  });
  expect(heard).toEqual(heard.toSorted((a, b) => a - b));
  expect([heard.length > 1, heard.at(-1), results.trials]).toEqual([true, 30_000, 30_000]);
  const folder = folderWith();
  await writeReport(results, folder, { charts: false });
  expect(Object.keys(contentsOf(folder))).toContain('summary.csv');
});

test('an abort rejects with its reason', async () => {
  const controller = new AbortController();
  const playing = run(loadScenario(FILE, { trials: 1e9 }), {
    signal: controller.signal,
    onProgress: () => controller.abort(new Error('enough')),
  });
  await expect(playing).rejects.toThrow(/^enough$/);
});

test('mistakes come as an InputError with positions', () => {
  const load = () => loadScenario({ ...FILE, text: FILE.text.replace('1d6', 'lots') });
  expect(load).toThrow(InputError);
  expect(load).toThrow(
    expect.objectContaining({ problems: [expect.objectContaining({ file: 'trip.yaml', line: 2, column: 21 })] }),
  );
});
