import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openInChromium } from '../support/chromium.ts';
import { contentsOf, folderWith, warmLongrest } from '../support/command.ts';
import { BROWSERS, SMALL, sharedWorkbench, soon, withTrials, workbench } from './workbench.ts';

const onSharedPage = sharedWorkbench();

/** For tests that play many trials. */
const ONE_DAY = SMALL.replace('repeat: 3', 'repeat: 1').replace('cr: 3', 'cr: 1');

async function tablesFrom(scenario, words) {
  const folder = folderWith({ 'scenario.yaml': scenario });
  expect(
    (await warmLongrest([...words, 'scenario.yaml', '--out', 'out', '--no-charts', '--workers', '1'], folder)).status,
  ).toBe(0);
  return Object.entries(contentsOf(join(folder, 'out'))).filter(([name]) => name.endsWith('.csv'));
}

test.for(BROWSERS)("in %s, every CSV file is the command line's, byte for byte", async (browser, { skip }) => {
  // Fights are most of the work, and one trial in ten has enough of them.
  const scenario = withTrials(ONE_DAY.replace('fight: { cr: 1 }', '{ chance: 10%, fight: { cr: 1 } }'), 12_000);
  const { page, press, played, inDialog, saved, button, problems } = await onSharedPage(skip, scenario, { browser });
  await played();
  expect(await page.locator('.status [role=status]').textContent()).toBe('10,000 trials');
  await press('Play all 12,000');
  await page.getByText('12,000 trials', { exact: true }).waitFor();
  await played();
  const tables = await tablesFrom(scenario, ['run']);
  expect(tables.map(([name]) => name)).toContain('summary.csv');
  await inDialog('Download', async (dialog) => {
    for (const [name, text] of tables) expect((await saved(button(name, dialog))).bytes.toString(), name).toBe(text);
  });
  expect(problems).toEqual([]);
});

test.for(BROWSERS)(
  'in %s, a chart downloads as SVG and PNG, and the report stands alone',
  async (browser, { skip }) => {
    const { page, played, saved, download, problems } = await onSharedPage(skip, SMALL, { browser, charts: true });
    await played();
    const chart = (kind) => saved(page.getByRole('button', { name: new RegExp(`as ${kind}$`) }).first());
    expect((await chart('SVG')).bytes.toString()).toMatch(/^<svg.*varlyn.*What the party has left/s);
    const { bytes } = await chart('PNG');
    expect([bytes.toString('latin1', 1, 4), bytes.readUInt32BE(16) > 1500]).toEqual(['PNG', true]);

    const folder = folderWith({ 'report.html': (await download('Report')).bytes });
    const report = await openInChromium(skip, join(folder, 'report.html'));
    await report.page.locator('[data-chart] svg').first().waitFor();
    expect(await report.page.locator('.subtitle').textContent()).toContain('played 10 times');
    expect(await report.page.locator('pre').allTextContents()).toEqual(
      expect.arrayContaining(['longrest run scenario.yaml --trials 10 --seed 1', SMALL]),
    );
    expect([...problems, ...report.problems]).toEqual([]);
  },
);

test('every chart is drawn as it comes into view, and the filters narrow them', async ({ skip }) => {
  const { page, played, problems } = await onSharedPage(skip, SMALL, { charts: true });
  await played();
  const figures = await page.locator('figure').all();
  expect(figures.length).toBeGreaterThan(8);
  for (const figure of figures) {
    await figure.scrollIntoViewIfNeeded();
    await figure.locator('svg').waitFor();
  }
  await page.getByRole('combobox', { name: 'Character' }).selectOption('Bo');
  await soon(() => page.locator('.gallery h3').first().textContent()).toContain('Bo');
  expect(problems).toEqual([]);
});

test('a click on a chart leads to the story of one trial, on that day and under those rules', async ({ skip }) => {
  const { page, played, field, firstChart } = await onSharedPage(skip, withTrials(SMALL, 100), { charts: true });
  await played();
  const chart = await firstChart();
  // The last dot among the hit dice is Varlyn's at the third dusk, and no other line is near it.
  const dot = chart.locator('.mark-symbol.role-mark').nth(1).locator('path').last();
  await dot.hover({ force: true });
  await soon(() => page.getByRole('tooltip').textContent()).toMatch(/varlyn.*dusk of day 3/);
  await dot.click({ force: true });
  const story = page.getByRole('article', { name: 'The story' });
  await story.getByRole('heading', { name: 'Day 3' }).waitFor();
  expect(await story.textContent()).toMatch(/breather/i);
  const brief = (await story.textContent()).length;
  await field('Every roll').check();
  await soon(async () => (await story.textContent()).length).toBeGreaterThan(brief);
});

/** Bo dies on the first day, and Ada only when she is ambushed on the second. */
const DOOMED = `rules: [srd-2014, varlyn]
party: [{ name: Ada, class: fighter, level: 5 }, { name: Bo, class: wizard, level: 1 }, { name: Cy, class: barbarian, level: 20 }]
days:
  - events: [{ damage: { amount: 30, to: Bo } }]
  - events: [{ chance: 20%, damage: { amount: 200, to: Ada } }]
trials: 50
`;

test.for(BROWSERS)('in %s, a story follows the filter, which outlives it and an edit', async (browser, { skip }) => {
  const { page, played, retype, turnTo, problems } = await onSharedPage(skip, DOOMED, { browser, charts: true });
  const filters = page.locator('.filters');
  const character = filters.getByRole('combobox', { name: 'Character' });
  const story = page.getByRole('article', { name: 'The story' });
  const menu = (name) => page.getByRole('combobox', { name: new RegExp(`^${name}`) }).locator(':checked');
  await played();
  await filters.getByLabel('varlyn').uncheck();
  await character.selectOption('Ada');
  await page
    .locator('.gallery [data-chart=died]')
    .getByRole('button', { name: /^Story/ })
    .click();
  await story.getByRole('heading', { name: 'Day 2' }).waitFor();
  expect(await story.textContent()).toMatch(/Ada loses .* and dies/);
  expect(await menu('Under').textContent()).toBe('srd-2014');
  expect(await menu('Which').textContent()).toBe('The first in which Ada dies');

  await turnTo('Results');
  expect([await character.inputValue(), await filters.getByLabel('varlyn').isChecked()]).toEqual(['Ada', false]);
  await retype(DOOMED.replace('trials: 50', '  - events: [{ damage: 1 }]\ntrials: 60'));
  await filters.getByRole('option', { name: 'Day 3' }).waitFor({ state: 'attached' });
  expect([await character.inputValue(), await filters.getByLabel('varlyn').isChecked()]).toEqual(['Ada', false]);
  await character.selectOption('Cy');
  await page
    .locator('.gallery [data-chart=died]')
    .getByRole('button', { name: /^Story/ })
    .click();
  await page.getByText('Cy dies in none of these trials').waitFor();

  await turnTo('Results');
  await page.locator('.gallery figure').last().scrollIntoViewIfNeeded();
  await filters.getByRole('combobox', { name: 'Resource' }).selectOption({ label: 'Deaths' });
  await soon(() => page.locator('.gallery figure').count()).toBe(1);
  await soon(async () => (await page.locator('.gallery figure').boundingBox()).y).toBeGreaterThan(0);
  await filters.getByLabel('srd-2014').uncheck();
  expect(await page.getByLabel('Charts', { exact: true }).getByRole('status').textContent()).toMatch(/rule set/i);
  expect(problems).toEqual([]);
});

test('“Find the limit” skips no day, and its answer is marked once the question has changed', async ({ skip }) => {
  const scenario = `rules: [srd-2014]
parameters: { days: 3 }
party: [{ name: Ada, class: fighter, level: 1 }]
days: [{ repeat: $days, events: [{ damage: 2 }], night: 8h }]
trials: 20
`;
  const { page, press, choose, turnTo, inDialog } = await onSharedPage(skip, scenario);
  await turnTo('Studies');
  await page.getByRole('radio', { name: 'Find the limit' }).check();
  expect(await page.getByLabel('Over these values').inputValue()).toBe('1..14');
  await choose('Trials each', '200');
  await press('Find out');
  await page.getByLabel('The verdict').waitFor();
  expect(await page.getByLabel('The verdict').textContent()).toMatch(/Who suffers most, with days at \d+/);

  await press('Change the study');
  await page.getByLabel('Bound').fill('50%');
  expect(await page.locator('.answers .banner').textContent()).toContain('an earlier question');
  expect(await inDialog('Download', (dialog) => dialog.textContent())).toContain('an earlier question');
});

test('a study can ask about a character who has a comma in their name', async ({ skip }) => {
  const { page, field, turnTo } = await onSharedPage(skip, SMALL.replace('Ada', '"Ada, the Bold"'));
  await turnTo('Studies');
  await page.getByRole('radio', { name: 'Best way to play' }).check();
  await field('Outcome').selectOption('Ada, the Bold.hp');
  expect(await field('Outcome').inputValue()).toBe('Ada, the Bold.hp');
});

test.for([
  ['Try a range', ['sweep', '--vary', 'hurt=1d6,3d6']],
  ['Find the limit', ['solve', '--vary', 'hurt=1d6,3d6', '--target', 'ever_died<5%']],
  ['Which clause did it?', ['attribute']],
  ['Best way to play', ['optimize']],
  ['Design a house rule', ['design', '--target', 'ever_died<5%']],
])('“%s” gives the tables of its command', async ([question, words], { skip }) => {
  const scenario = ONE_DAY.replace('varlyn', 'gritty-realism');
  const { page, press, choose, turnTo, button, saved, firstChart, problems } = await onSharedPage(skip, scenario, {
    charts: true,
  });
  await turnTo('Studies');
  await page.getByRole('radio', { name: question }).check();
  if (words.includes('--vary')) await page.getByLabel('Over these values').fill('1d6, 3d6');
  await choose('Trials each', '200');
  await press('Find out');
  const answer = page.getByRole('article');
  await firstChart(answer);
  for (const [name, text] of await tablesFrom(scenario, [...words, '--trials', '200'])) {
    expect((await saved(button(name, answer))).bytes.toString(), name).toBe(text);
  }
  expect(problems).toEqual([]);
});

test('“Find the limit” takes several targets and ranges, as its command does', async ({ skip }) => {
  const { page, press, choose, field, turnTo, button, saved, problems } = await onSharedPage(skip);
  await turnTo('Studies');
  await page.getByRole('radio', { name: 'Find the limit' }).check();
  await page.getByLabel('Over these values').fill('1d6, 3d6');
  await press('Add a target');
  await field('To be').last().selectOption({ label: 'in the range' });
  await page.getByLabel('Range, such as').fill('40%..99%');
  await choose('Trials each', '200');
  await press('Find out');
  const words = [
    'solve',
    '--vary',
    'hurt=1d6,3d6',
    '--target',
    'ever_died<5%',
    '--target',
    'hp=40%..99%',
    '--trials',
    '200',
  ];
  const { bytes } = await saved(button('curve.csv', page.getByRole('article')));
  expect(await tablesFrom(SMALL, words)).toContainEqual(['curve.csv', bytes.toString()]);
  expect(problems).toEqual([]);
});

test('an edit cancels a run that would take hours, and a scenario too large for a page is refused', async ({
  skip,
}) => {
  const { page, press, played, retype } = await onSharedPage(skip, withTrials(ONE_DAY, '1e9'));
  await played();
  await press('Play all 1,000,000,000');
  await retype(withTrials(SMALL, 7));
  await page.getByText('7 trials', { exact: true }).waitFor();
  await played();

  const crowd = `party: [${Array(24).fill('{ class: wizard, level: 20 }')}]\ndays: [{ repeat: 1000 }]\n`;
  await retype(crowd);
  await soon(() => page.getByRole('alert').textContent()).toContain('too large to play in a browser');
});

test('an edit stops a worker even in the middle of one endless trial', async ({ skip }) => {
  const { page, played, retype, problems } = await workbench(skip, SMALL, { browser: 'chromium' });
  const sandbags = '{ count: 200, hp: 2000, ac: 1, attack: { bonus: 0, damage: 0, count: 20 } }';
  await played();
  // A player starts on an order as soon as it reads it, and so before any word to cancel that is sent after.
  const workers = page.workers();
  await Promise.all(
    workers.map((worker) =>
      worker.evaluate(() => {
        const { postMessage } = Worker.prototype;
        self.ordered = new Promise((tell) => {
          Worker.prototype.postMessage = function (order) {
            postMessage.call(this, order);
            if (JSON.stringify(order).includes('rogue')) tell();
          };
        });
      }),
    ),
  );
  await retype(
    `rules: [srd-2014, srd-2024, varlyn]\nparty: [{ class: rogue, level: 1 }]\ndays: [{ repeat: 20, events: [{ repeat: 400, fight: ${sandbags} }] }]\n`,
  );
  await Promise.any(workers.map((worker) => worker.evaluate(() => self.ordered)));
  expect(await page.locator('.status').getAttribute('data-state')).toBe('playing');
  await retype(withTrials(SMALL, 7));
  await page.getByText('7 trials', { exact: true }).waitFor();
  await soon(() => workers.every((worker) => page.workers().includes(worker))).toBe(false);
  expect(problems).toEqual([]);
});

test('the gallery offers every shipped study, as its file has it', async ({ skip }) => {
  const { page, press, yaml } = await onSharedPage(skip);
  const studies = readdirSync('scenarios').filter((name) => name.endsWith('.yaml') && name !== 'starter.yaml');
  const opened = [];
  for (const at of studies.keys()) {
    await press('Open');
    await page.locator('.examples button').nth(at).click();
    opened.push(await yaml());
  }
  expect(opened.sort()).toEqual(studies.map((name) => readFileSync(`scenarios/${name}`, 'utf8')).sort());
});

test('a study that is stopped after its first look says so, and that look never passes for the next', async ({
  skip,
}) => {
  const { page, turnTo, choose, press } = await onSharedPage(skip, SMALL.replace('repeat: 3', 'repeat: 20'));
  await turnTo('Studies');
  await choose('Trials each', '100,000');
  await press('Find out');
  await page.getByLabel('The study’s answer').waitFor();
  await press('Stop the study');
  expect(await page.locator('.answers .banner').textContent()).toContain('only a first look, from 100 trials');

  await press('Change the study');
  await page.getByText('Best way to play').click();
  await press('Find out');
  await page.getByRole('button', { name: 'Stop the study' }).waitFor();
  expect(await page.getByLabel('The study’s answer').count()).toBe(0);
});
