import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { csv } from '../../src/report/csv.ts';
import { toMarkdown } from '../../src/report/document/markdown.ts';
import { careFacts } from '../../src/report/run/care-words.ts';
import { partyTable } from '../../src/report/run/party.ts';
import { withScenario } from '../../src/report/run/repeating.ts';
import { runDocument } from '../../src/report/run/run-document.ts';
import { COMMAND, folderWith, warmLongrest } from '../support/command.ts';
import { resultsOf, scenarioOf } from '../support/play.ts';
import { ODDLY_NAMED, WEEK } from './scenarios.ts';

test('a run prints its findings and writes the same report on any number of threads', async () => {
  const folder = folderWith({ 'week.yaml': JSON.stringify(WEEK) });
  const read = (path) => readFileSync(join(folder, path), 'utf8');
  const run = (workers) =>
    warmLongrest(['run', join(folder, 'week.yaml'), '--workers', workers, '--out', workers], folder);
  const { stdout, stderr } = await run('1');
  expect(stderr).toBe('');
  expect(stdout).toMatch(
    /days\n\nCompared with srd-2014, varlyn [^\n]+\n\nFindings\n 1\. Under .*never fired.*At the last dawn.*Report: 1.report\.html\n$/s,
  );
  await run('3');
  // It holds a hash of every other file.
  expect(read('3/run.json')).toBe(read('1/run.json'));

  const markdown = read('1/report.md');
  const images = [...markdown.matchAll(/^!\[.*\]\((.*)\.png\)$/gm)].map(([, path]) => path);
  expect(images).toContain('charts/hit-points');
  const written = readdirSync(join(folder, '1/charts')).map((name) => `charts/${name}`);
  expect(written.toSorted()).toEqual(
    images.flatMap((path) => [`${path}.png`, `${path}.svg`, `${path}.vl.json`]).toSorted(),
  );
  expect(markdown).toContain('longrest run week.yaml --trials 300 --seed 1');
  expect(markdown + read('1/report.html')).not.toContain(folder);
});

test('the report carries cautions, stories and the readings in force', () => {
  const flipped = { extends: 'varlyn', name: 'mine', rests: { breather: { limit: 'none' } } };
  const markdown = toMarkdown(runDocument(resultsOf({ ...WEEK, rules: [flipped] })));
  expect(markdown).toContain('Varlyn has classes of its own');
  expect(markdown).toContain('A breather recharges no features');
  expect(markdown).not.toContain('one breather after each fight');
  expect(markdown).toMatch(/A typical adventure under mine.*The worst adventure under mine/s);
});

test('the party’s table is true of each rule set’s game', () => {
  const tableUnder = (...rules) => partyTable(scenarioOf({ ...WEEK, party: [WEEK.party[0]], rules }));
  const frail = { extends: 'srd-2014', name: 'frail', classes: { fighter: { hit_die: 'd6', saves: ['str', 'con'] } } };
  const [[name, ...usual], [, ...own]] = ['srd-2014', frail].map((rules) => tableUnder(rules).rows[0]);
  expect([usual[0], own[0]]).toEqual(['Fighter 5', 'Fighter 5 (the rule set’s own)']);
  expect(Number(usual[1])).toBeGreaterThan(Number(own[1]));
  expect(tableUnder('srd-2014', 'varlyn').rows).toEqual([[name, ...usual]]);
  expect(tableUnder('srd-2014', frail, 'varlyn').rows).toEqual([
    [name, 'srd-2014 and varlyn', ...usual],
    [name, 'frail', ...own],
  ]);
});

test('what the party can cast between fights is told for each game', () => {
  const party = [{ class: 'paladin', level: 3 }];
  const [[, outside]] = careFacts(
    scenarioOf({
      ...WEEK,
      party,
      days: [{}],
      rules: [
        'srd-2014',
        { extends: 'srd-2014', name: 'plain', classes: { paladin: { hit_die: 'd10', saves: ['wis', 'cha'] } } },
      ],
    }),
  );
  expect(outside).toMatch(/^Under srd-2014: The party has lay on hands/);
  expect(outside).not.toMatch(/Under plain.*lay on hands/);
});

test('a report with no command or file still says how to repeat its figures', () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  const text = JSON.stringify({ ...WEEK, seed: 7 });
  const markdown = toMarkdown(withScenario(runDocument(resultsOf(JSON.parse(text), 5)), text));
  const ending = markdown.slice(markdown.indexOf('To run it again'));
  for (const part of [`Longrest ${version}`, 'seed 7 and 5 trials', 'scenario.yaml', text])
    expect(ending).toContain(part);
});

test('odd names stay text in Markdown', () => {
  const markdown = toMarkdown(runDocument(resultsOf(ODDLY_NAMED, 20)));
  expect(markdown).toContain('| \\*\\[a\\](b)\\*\\| |');
  expect(markdown).toContain('\\_\\_proto\\_\\_');
  expect(markdown).toContain('\n\\# \\<!--');
  expect(markdown).not.toMatch(/(?<!\\)</);
});

test('Ctrl-C while charts are drawn leaves no report behind', async () => {
  const folder = folderWith({ 'week.yaml': JSON.stringify(WEEK) });
  const out = join(folder, 'out');
  const child = spawn(process.execPath, [COMMAND, 'run', 'week.yaml', '--out', out], { cwd: folder, stdio: 'ignore' });
  onTestFinished(() => void child.kill('SIGKILL'));
  const isDrawing = () =>
    existsSync(out) && readdirSync(out).some((staging) => existsSync(join(out, staging, 'new/charts')));
  await vi.waitUntil(isDrawing, { timeout: 60_000, interval: 10 });
  child.kill('SIGINT');
  expect((await once(child, 'exit'))[0]).toBe(130);
  expect(existsSync(out)).toBe(false);
});

test('a figure that could not be worked out is an empty cell', () => {
  expect([...csv(['mean', 'trials'], [{ mean: Number.NaN, trials: 5 }])].join('')).toBe('mean,trials\n,5\n');
});
