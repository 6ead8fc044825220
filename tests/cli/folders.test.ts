import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readSource } from '../../src/cli/files/read.ts';
import { withReportFolder } from '../../src/cli/files/report-folder.ts';
import { COMMAND, contentsOf, folderWith, longrest, warmLongrest } from '../support/command.ts';

const SCENARIO = 'party: [{ class: bard, level: 3 }]\ndays: [{ events: [{ damage: 2d6 }] }]\ntrials: 20';
const RUN = ['run', 'trip.yaml', '--out', 'out', '--no-charts'];

function publish(folder, study, files) {
  return withReportFolder(folder, undefined, async (report) => {
    await report.add(Object.entries(files).map(([path, content]) => ({ path, content })));
    return report.publish({ study, scenario: {} });
  });
}

function filesIn(folder) {
  return Object.fromEntries(Object.entries(contentsOf(folder)).filter(([path]) => !path.endsWith('run.json')));
}

test('a run and a study of one file each keep their own report', async () => {
  const folder = folderWith({ 'trip.yaml': SCENARIO });
  for (const name of ['optimize', 'run']) await warmLongrest([name, 'trip.yaml', '--no-charts'], folder);
  expect(Object.keys(contentsOf(join(folder, 'reports')))).toEqual(
    expect.arrayContaining(['trip/summary.csv', 'trip-optimize/summary.csv', 'trip-optimize/policies.yaml']),
  );
});

describe('in a folder that two commands share', () => {
  test("the other's report moves aside whole, and its YAML stays where it is", async () => {
    const folder = folderWith();
    await publish(folder, 'optimize', { 'summary.csv': 'old', 'charts/play.svg': 'old', 'policies.yaml': 'best' });
    expect(await publish(folder, undefined, { 'summary.csv': 'new' })).toEqual([join(folder, 'optimize.kept-1')]);
    await publish(folder, undefined, { 'summary.csv': 'newer' });
    expect(filesIn(folder)).toEqual({
      'optimize.kept-1/charts/play.svg': 'old',
      'optimize.kept-1/summary.csv': 'old',
      'policies.yaml': 'best',
      'summary.csv': 'newer',
    });
    expect(existsSync(join(folder, 'charts'))).toBe(false);
  });

  test('a command replaces its own files, but not those that it has read', async () => {
    const folder = folderWith();
    await publish(folder, 'optimize', { 'a.yaml': 'old', 'b.yaml': 'old', 'c.yaml': 'old' });
    for (const name of ['a.yaml', 'b.yaml']) readSource(join(folder, name));
    await publish(folder, 'optimize', { 'a.yaml': 'new' });
    expect(filesIn(folder)).toEqual({ 'a.kept-1.yaml': 'old', 'a.yaml': 'new', 'b.yaml': 'old' });
  });

  test('a scenario that the last report wrote is still there after it is played', async () => {
    const folder = folderWith();
    await publish(join(folder, 'out'), undefined, { 'trip.yaml': SCENARIO });
    expect(longrest(['run', 'out/trip.yaml', '--out', 'out', '--no-charts'], folder).status).toBe(0);
    expect(readFileSync(join(folder, 'out/trip.yaml'), 'utf8')).toBe(SCENARIO);
  });
});

describe('after a kill', () => {
  const KILLER = `const fs = require('node:fs');
    const { renameSync } = fs;
    let renames = Number(process.env.RENAMES);
    fs.renameSync = (...paths) => (renames-- > 0 ? renameSync(...paths) : process.kill(process.pid, 'SIGKILL'));
    require('node:module').syncBuiltinESMExports();`;

  async function killedAfter(renames) {
    const folder = folderWith({ 'trip.yaml': SCENARIO, 'killer.cjs': KILLER, 'out/rests.csv': 'mine' });
    const out = join(folder, 'out');
    await publish(out, undefined, { 'summary.csv': 'old', 'report.html': 'old', 'charts/a.svg': 'old' });
    const earlier = contentsOf(out);
    const env = { ...process.env, RENAMES: String(renames) };
    const { signal } = spawnSync(process.execPath, ['-r', './killer.cjs', COMMAND, ...RUN], { cwd: folder, env });
    expect(signal).toBe('SIGKILL');
    return { out, earlier };
  }

  /** With a signal that has already come, a command that had to wait for the killed one would stop unrecovered. */
  const open = (out) => withReportFolder(out, { throwIfAborted() {}, aborted: true }, async () => {});

  // One rename writes down the moves, five clear the way, and four bring in the new files.
  test.each([0, 3, 6, 9])('with %i renames made, the next command first puts everything back', async (renames) => {
    const { out, earlier } = await killedAfter(renames);
    await open(out);
    expect(contentsOf(out)).toEqual(earlier);
    expect(readdirSync(out).filter((name) => name.startsWith('.'))).toEqual([]);
  });

  test('a new file that the user has edited since is kept', async () => {
    const { out } = await killedAfter(9);
    writeFileSync(join(out, 'summary.csv'), 'my formulas');
    await open(out);
    expect(contentsOf(out)).toMatchObject({ 'summary.csv': 'my formulas', 'report.html': 'old', 'rests.csv': 'mine' });
  });
});

test("a command leaves alone the hidden folder of one that is still running, and the user's own", async () => {
  const folder = folderWith();
  mkdirSync(join(folder, '.longrest-backup'));
  await withReportFolder(folder, undefined, async (slow) => {
    await slow.add([{ path: 'summary.csv', content: 'slow' }]);
    await publish(folder, undefined, { 'summary.csv': 'quick' });
    await slow.publish({ scenario: {} });
  });
  expect(readdirSync(folder).sort()).toEqual(['.longrest-backup', 'run.json', 'summary.csv']);
  expect(filesIn(folder)).toEqual({ 'summary.csv': 'slow' });
});

describe('with no room to write', () => {
  function cramped(blocks, words, cwd) {
    const line = `trap '' XFSZ; ulimit -f ${blocks}; "${process.execPath}" "${COMMAND}" ${words}`;
    return spawnSync('bash', ['-c', line], { cwd, encoding: 'utf8' });
  }
  const refusal = { status: 1, stderr: expect.stringMatching(/^Cannot write .*: file too large\.\n$/) };

  test.each([
    [0, 'init'],
    [1, 'init new/deep/mine.yaml'],
    [1, 'dashboard --out new/page.html'],
  ])('in %i blocks, %s says so and leaves nothing', (blocks, words) => {
    const folder = folderWith();
    expect(cramped(blocks, words, folder)).toMatchObject(refusal);
    expect(readdirSync(folder)).toEqual([]);
  });

  test('output that is sent to a file is not cut short in silence', () => {
    expect(cramped(1, 'rules varlyn > rules.txt', folderWith())).toMatchObject(refusal);
  });
});
