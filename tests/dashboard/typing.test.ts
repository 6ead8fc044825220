import { expect, test } from 'vitest';
import { SLOWLY, SMALL, sharedWorkbench, soon } from './workbench.ts';

const onSharedPage = sharedWorkbench();

test('slow typing in a form changes only its value, and is one step to undo', async ({ skip }) => {
  const file = SMALL.replace('repeat: 3', 'repeat: 3 # a short trip')
    .replace(/^ +/gm, '$&$&')
    .replaceAll('- repeat', '-   repeat')
    .replaceAll('\n', '\r\n');
  const { page, field, turnTo, yaml, problems } = await onSharedPage(skip, file);
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name, SLOWLY);
  };
  await field('Title').click();
  await page.keyboard.press('Control+a');
  await keys('Backspace', 'B', 'i', 'g', 'Control+z');
  expect(await field('Title').inputValue()).toBe('Small');
  await keys('Control+Shift+z');
  await turnTo('Days');
  await field('Days like this').click();
  await keys('End', 'Backspace', '1', '4', 'Tab');
  const changed = file.replace('Small', 'Big');
  expect(await yaml()).toBe(changed.replace('repeat: 3', 'repeat: 14'));

  await turnTo('YAML');
  await field('The scenario as YAML').press('Control+z');
  expect(await yaml()).toBe(changed);
  await field('The scenario as YAML').press('Control+End');
  await page.keyboard.type('# end');
  expect(await yaml()).toBe(`${changed}# end`);
  expect(problems).toEqual([]);
});

test('in the YAML, Enter takes only a word that was chosen, and each line is a step to undo', async ({ skip }) => {
  const start = 'party: [{ class: bard, level: 1 }]\ntrials: 10\nname: A\ndays:\n  - events:\n      - fight: ';
  const { page, field, turnTo, yaml } = await onSharedPage(skip, `${start}easy`);
  const editor = field('The scenario as YAML');
  const offers = page.locator('.cm-tooltip-autocomplete');
  await turnTo('YAML');
  await editor.press('Control+End');
  await editor.press('Control+Backspace');
  await page.keyboard.type('hard', SLOWLY);
  await soon(() => offers.getByRole('option').first().textContent()).toBe('hard');
  await page.keyboard.press('Enter', SLOWLY);
  await page.keyboard.type('- fight: owlb');
  await page.keyboard.press('e', SLOWLY);
  await offers.waitFor();
  // CodeMirror takes no key for a list in its first 75 ms, so one that does nothing is held for longer.
  await page.keyboard.press('Shift', SLOWLY);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  expect(await yaml()).toMatch(/- fight: hard\n +- fight: owlbear$/);

  await editor.press('Control+z');
  await soon(() => editor.textContent()).toMatch(/owlbe$/);
  await editor.press('Control+z');
  expect(await yaml()).toBe(`${start}hard`);
});

test('Ctrl-Z in a field that is no part of the scenario leaves the scenario alone', async ({ skip }) => {
  const { page, field, type, turnTo, title } = await onSharedPage(skip);
  await type('Title', 'Big');
  await turnTo('Story');
  await field('Trial').press('Control+z');
  expect([await title(), await field('Title').inputValue()]).toEqual(['Big', 'Big']);
  await turnTo('YAML');
  await field('The scenario as YAML').press('Control+f');
  await field('Find').press('a');
  await page.keyboard.press('Control+z');
  expect([await title(), await field('Find').inputValue()]).toEqual(['Big', '']);
});
