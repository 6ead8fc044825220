import { expect, test } from 'vitest';
import { parseTargets } from '../../src/studies/question/target.ts';
import { parseGrid } from '../../src/studies/question/vary.ts';
import { catalogOf } from '../../src/web/dashboard/page/catalog.ts';
import { entryFor, scenarioFor, withAdventure, withTable } from '../../src/web/dashboard/questions/answering.ts';
import { figureOf, targetOf } from '../../src/web/dashboard/questions/goals.ts';
import { QUESTIONS } from '../../src/web/dashboard/questions/questions.ts';
import { everyValue } from '../../src/web/dashboard/results/values-to-try.ts';
import { questionIn, withQuestion } from '../../src/web/dashboard/text/study-question.ts';
import { scenarioOf } from '../support/play.ts';
import { BROWSERS, soon, workbench } from './workbench.ts';

const catalog = catalogOf([]);
const PARTY = { parameters: { level: 3, unused: 1 }, party: [{ class: 'cleric', level: '$level' }] };
const LAPTOP = { width: 1366, height: 657 };
const PHONE = { width: 375, height: 740 };

test.each(QUESTIONS)('$title writes a scenario for each adventure, and keeps the party', (question) => {
  for (const adventure of question.adventures) {
    const data = withAdventure(scenarioFor(question, PARTY, catalog), adventure);
    expect(Object.keys(data.parameters)).toEqual(['level', ...Object.keys(adventure.sliders)]);
    const { party, rules } = scenarioOf(data);
    expect([party[0].level, rules.length]).toEqual([3, 1 + (question.rivals?.ticked.length ?? 0)]);
  }
  for (const goal of question.goals ?? []) {
    expect(parseTargets(targetOf(goal, 7.5))).toHaveLength(1);
    expect(question.goals.filter((each) => figureOf(each, [targetOf(goal, 7.5)]) === 7.5)).toEqual([goal]);
  }
});

test('the party keeps a slider that is named in any alphabet', () => {
  const before = { parameters: { höhe: 3 }, party: [{ class: 'cleric', level: '$höhe' }] };
  expect(scenarioOf(scenarioFor(QUESTIONS[0], before, catalog)).party[0].level).toBe(3);
});

test.each(catalog.ruleSets.filter(({ isVariant }) => !isVariant))(
  'every cure can be tried at a table of $name',
  ({ name }) => {
    const question = QUESTIONS.find(({ headline }) => headline === 'pace');
    const cures = question.rivals.offered.map((rival) => entryFor(rival, catalog.usualRules, catalog));
    const rules = withTable([catalog.usualRules, ...cures], name, catalog);
    expect(scenarioOf({ ...scenarioFor(question, PARTY, catalog), rules }).rules).toHaveLength(1 + cures.length);
  },
);

test.each([
  'name: A\n',
  '\ufeff# Mine\r\nname: A\r\n',
  '\ufeff# longrest sweep FILE \\\r\n#   --vary a=1,2\r\nname: A\r\n',
])('a study is written into the opening comment of %j, and read back', (text) => {
  const study = { study: 'solve', given: { vary: ['a=1..4'], target: ['hp>50%', 'dead<5%'] }, trials: 500 };
  const written = withQuestion(text, study);
  expect(questionIn(written, catalog.studies)).toEqual(study);
  expect(written.match(/longrest|--vary/g)).toHaveLength(2);
  expect(new Set(written.match(/\r?\n/g))).toEqual(new Set(text.match(/\r?\n/g)));
});

test('a limit is sought among all whole numbers of days, though a slider skips some', () => {
  const [{ values }] = parseGrid([`deadline=${everyValue(['1d', '2d', '14d', '16d', '30d'])}`]);
  expect(values).toEqual(Array.from({ length: 30 }, (_, at) => `${at + 1}d`));
});

/** The verdict and who suffers, once both are known to lie wholly on the screen. */
async function answerInView(page) {
  const answer = page.getByLabel('The verdict');
  const { x, y, width, height } = await answer.boundingBox();
  expect(x + width).toBeLessThanOrEqual(page.viewportSize().width);
  expect(y).toBeGreaterThan(0);
  expect(y + height).toBeLessThanOrEqual(page.viewportSize().height);
  return answer.textContent();
}

test.for(BROWSERS)('in %s, the keyboard alone leads from a question to its verdict', async (browser, { skip }) => {
  const { page, played, data, problems } = await workbench(skip, null, {
    atQuestions: true,
    viewport: LAPTOP,
    browser,
  });
  const reach = async (name, key = 'Enter') => {
    const focused = () => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
    for (let presses = 0; !(await focused()).startsWith(name); presses++) {
      expect(presses, `Tab never reaches ${name}`).toBeLessThan(50);
      await page.keyboard.press('Tab');
    }
    await page.keyboard.press(key);
  };
  await page.getByText('What do you want to know?').waitFor();
  await reach('Is this rule too harsh?');
  await reach('Add Wizard');
  await reach('Next');
  await reach('Gritty realism', 'Space');
  await reach('Next');
  await reach('Show me the answer');
  await played();
  expect(await answerInView(page)).toMatch(/gritty-realism is .*harder.*Wizard/);
  expect(await page.evaluate(() => document.activeElement.textContent)).toBe('Results');
  expect(await data()).toMatchObject({ rules: ['srd-2014', 'gritty-realism'], party: [{ class: 'wizard' }] });
  expect(problems).toEqual([]);
});

test('on a phone, the party goes from one question to the next, and each leads with its own answer', async ({
  skip,
}) => {
  const { page, press, problems } = await workbench(skip, null, { atQuestions: true, viewport: PHONE, charts: true });
  const ask = (title) => page.getByRole('button', { name: title }).click();
  const expectAnswer = async (words) => {
    for (const name of ['Next', 'Next', 'Show me the answer']) await press(name);
    await soon(() => page.locator('.verdict').textContent()).toMatch(words);
  };
  await ask('How many days will');
  await page.getByRole('button', { name: 'Next' }).click({ force: true });
  expect(await page.getByRole('heading', { level: 2 }).textContent()).toBe('Who is in your party?');
  await ask('In a hurry?');
  await expectAnswer(/^The party needs [\d.]+ days under srd-2014, [\d.]+ under epic-heroism/);
  expect(await page.locator('.scoreboard .caption').textContent()).toContain('the adventures that finish');
  await press('Questions');
  await ask('Stop my party resting');
  await expectAnswer(/^Under srd-2014, the party has [\d.]+ fights? between long rests, which rises to/);
  expect((await page.getByText('Who suffers most').first().boundingBox()).y).toBeLessThan(PHONE.height - 100);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  expect(problems).toEqual([]);
});

test('“Find me a rule” proposes one, which can be adopted and played', async ({ skip }) => {
  const { page, press, type, data, turnTo, problems } = await workbench(skip, null, {
    atQuestions: true,
    viewport: LAPTOP,
  });
  await page.getByRole('button', { name: 'Find me a rule' }).click();
  await press('Add Cleric');
  await press('Next');
  await page.getByRole('checkbox', { name: 'Keep deaths rare' }).uncheck();
  await press('Next');
  await type('Days, typed', '2');
  await type('Fights in a day, typed', '1');
  await press('Show me the answer');
  expect(await answerInView(page)).toMatch(/To meet every target, change .*Under proposal-1, Cleric/);

  await press('Add proposal 1 to the rules');
  await soon(() => page.locator('.scoreboard tbody th').allTextContents()).toEqual(['srd-2014', 'proposal-1']);
  expect((await data()).rules).toMatchObject(['srd-2014', { name: 'proposal-1', extends: 'srd-2014' }]);
  await turnTo('Studies');
  expect(await page.locator('.advice li').first().textContent()).toContain('It is in your scenario.');
  expect(problems).toEqual([]);
});
