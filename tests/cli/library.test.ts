import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { InputError, loadScenario, run, writeReport } from '../../dist/index.js';
import { withPool } from '../../src/cli/pool/pool.ts';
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

test('the next call has the same threads, unless the last one failed or is still at work', async () => {
  const worker = "module.exports = () => require('node:worker_threads').threadId;";
  const options = { workers: 1, staysWarm: true, workerFile: join(folderWith({ 'id.cjs': worker }), 'id.cjs') };
  const thread = () => withPool(options, (executor) => executor.play({}));
  const first = await thread();
  expect(await thread()).toBe(first);
  await expect(withPool(options, () => Promise.reject(new Error('wrong')))).rejects.toThrow('wrong');
  const second = await thread();
  expect(second).not.toBe(first);
  expect(new Set(await Promise.all([thread(), thread()])).size).toBe(2);
});

test('the bundle is as strict as its source, so that a write to frozen data cannot pass unseen', () => {
  // Only a function of sloppy code has these.
  expect(Object.getOwnPropertyNames(writeReport)).not.toContain('caller');
});

test('mistakes come as an InputError with positions', () => {
  const load = () => loadScenario({ ...FILE, text: FILE.text.replace('1d6', 'lots') });
  expect(load).toThrow(InputError);
  expect(load).toThrow(
    expect.objectContaining({ problems: [expect.objectContaining({ file: 'trip.yaml', line: 2, column: 21 })] }),
  );
});

test("playing leaves V8's flags as the host set them, and the host ends without waiting for idle workers", () => {
  // The tag is a hash of V8's version and flags.
  const program = `import { cachedDataVersionTag } from 'node:v8';
    const workers = [];
    process.on('worker', (worker) => workers.push(worker));
    const before = cachedDataVersionTag();
    const { loadScenario, run } = await import(${JSON.stringify(pathToFileURL('dist/index.js').href)});
    await run(loadScenario(${JSON.stringify(FILE)}, { trials: 10 }), { workers: 1 });
    process.on('beforeExit', () => console.log(before === cachedDataVersionTag(), stopped));
    let stopped = 0;
    for (const worker of workers) worker.on('exit', () => stopped++);`;
  const script = join(folderWith({ 'host.mjs': program }), 'host.mjs');
  expect(execFileSync(process.execPath, [script], { encoding: 'utf8' })).toBe('true 0\n');
});

test('the long tables of a large run are plain data', async () => {
  const text = `party: [${Array(24).fill('{ class: fighter, level: 1 }')}]\ndays: [{ repeat: 400 }]`;
  const results = await run(loadScenario({ ...FILE, text }, { trials: 1 }), { workers: 1 });
  const folder = folderWith();
  await writeReport(results, folder, { charts: false });
  expect(structuredClone(results).summary).toHaveLength(contentsOf(folder)['summary.csv'].split('\n').length - 2);
  expect(results.summary.length).toBeGreaterThan(100_000);
});
