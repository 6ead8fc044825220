import { expect, test } from 'vitest';
import { EVENT_KEYS } from '../../src/mechanics/events.ts';
import { SLOWLY, SMALL, sharedWorkbench, soon, workbench } from './workbench.ts';

const onSharedPage = sharedWorkbench();

const DRAWN = SMALL.replace('{ cr: 3 }', 'easy');

test('every kind of event, night attacks and downtime can be laid out by form, and played', async ({ skip }) => {
  const { page, press, type, choose, turnTo, played, data, problems } = await onSharedPage(skip, DRAWN);
  await turnTo('Days');
  const day = page.locator('.card-body').first();
  const adder = day.getByRole('group', { name: 'Events', exact: true }).locator('> .cards > .adder').first();
  await press('Others…', adder);
  for (const button of await adder.getByRole('button', { name: /^Add / }).all()) await button.click();
  await page.getByRole('button', { name: /^Pause/ }).click();
  await choose('Place', 'Unsafe: the wilds', day.locator('.card-body'));
  await page.getByRole('button', { name: /^Fight easy/ }).click();
  await choose('Foes', 'By name');
  await type('Add a monster', 'Goblin');
  await press('Remove Ogre');
  await press('Add Night attack');
  await type('Chance', '35%', day.locator('.card-body').last());
  await press('Add Downtime');
  await type('Length', '2');
  await played();

  const [{ events, night }, downtime] = (await data()).days;
  expect(new Set(events.flatMap(Object.keys))).toEqual(new Set([...EVENT_KEYS, 'pause', 'one_of', 'check', 'events']));
  expect(events).toContainEqual({ pause: { time: '1h', place: 'unsafe' } });
  expect(events[1]).toEqual({ fight: { monsters: { goblin: 1 } } });
  expect(night).toEqual({ interruptions: [{ chance: '35%', events: [{ fight: 'easy' }] }] });
  expect(downtime).toEqual({ downtime: { time: '2d', place: 'town' } });
  expect(problems).toEqual([]);
});

test('tactics, a character of two classes and the table’s assumptions can be set by form, and played', async ({
  skip,
}) => {
  const { page, press, type, choose, field, turnTo, played, data, problems } = await onSharedPage(skip, DRAWN);
  const unfold = (title) => page.locator('.form summary', { hasText: title }).click();
  await played();
  await choose('Classes and monsters of', '2024');
  await turnTo('Party');
  await page.getByRole('button', { name: /^Ada/ }).click();
  await press('Multiclass');
  await press('Add Cleric', page.locator('.card-body'));
  await unfold('Subclass, species and feats');
  await choose('Species', 'Dwarf');
  await type('Feats', 'Alert');
  await unfold('Spells');
  await type('Prepared spells', 'Cure wounds');

  await turnTo('Tactics');
  await choose('On an expedition, they stop to rest', 'When someone runs low…');
  await field('They retreat').uncheck();
  await unfold('In camp');
  await press('Add Hit dice');
  await press('Add As above');
  await press('Add Cautious');
  await unfold('Assumptions');
  await type("Monsters' damage", '150');
  await played();
  const { party, policy, policies, edition, assumptions } = await data();
  expect(party[0]).toEqual({
    name: 'Ada',
    classes: { fighter: 5, cleric: 1 },
    species: 'dwarf',
    feats: ['alert'],
    prepared: ['cure-wounds'],
  });
  expect(policy).toEqual({ stop_when: { hp_below: '50%' }, retreat: 'never', long_rest_choice: ['hit_dice'] });
  expect([edition, Object.keys(policies), assumptions]).toEqual([
    2024,
    ['usual', 'cautious'],
    { monster_damage: '150%' },
  ]);
  expect(await page.locator('.scoreboard tbody tr').count()).toBe(4);
  expect(problems).toEqual([]);
});

test('a length keeps its unit while its figure is cleared and typed anew', async ({ skip }) => {
  const { page, choose, field, turnTo, data } = await onSharedPage(skip);
  await turnTo('Days');
  await choose('Unit of Length', 'minutes');
  await field('Length').fill('');
  await page.keyboard.type('90', SLOWLY);
  expect((await data()).days[0].night).toBe('90m');
});

test('a mistake shows at its field and its line, and the last results are marked as old', async ({ skip }) => {
  const { page, press, type, field, turnTo, played } = await onSharedPage(skip);
  await played();
  await turnTo('Party');
  await page.getByRole('button', { name: /^Bo/ }).click();
  await type('Level', '25');
  await soon(() => field('Level').getAttribute('aria-invalid')).toBe('true');
  expect(await field('Name').getAttribute('aria-invalid')).toBe('false');
  expect(await page.getByRole('alert').textContent()).toMatch(/from before the change.*20/);
  expect(await page.locator('.stale .scoreboard').count()).toBe(1);

  await press('Line 7');
  await soon(() =>
    page
      .locator('.cm-lintRange-error')
      .allTextContents()
      .then((parts) => parts.join('')),
  ).toBe('level: 25');
  await page.keyboard.press('Control+z');
  await played();
  expect(await page.locator('.stale, [role=alert], .cm-lintRange-error').count()).toBe(0);
});

test('the forms wait while the YAML cannot be read, and show the last version that could be', async ({ skip }) => {
  const { page, press, turnTo, retype } = await onSharedPage(skip);
  await retype(`${SMALL}policy: { pacing: [\n`);
  await turnTo('Party');
  expect(await page.locator('.form .banner').textContent()).toContain('The YAML has a mistake');
  expect(await page.locator('[inert] .card b').allTextContents()).toEqual(['Ada', 'Bo']);
  await press('Undo');
  await press('Add Bard');
  await soon(() => page.locator('.card b').allTextContents()).toEqual(['Ada', 'Bo', 'Bard']);
});

test('the editor completes keys and values, and the forms follow it', async ({ skip }) => {
  const { page, turnTo, field, problems } = await onSharedPage(skip);
  const complete = async (typed, offered) => {
    await page.keyboard.type(typed);
    await page.getByRole('option', { name: offered, exact: true }).click();
  };
  await turnTo('YAML');
  await field('The scenario as YAML').press('Control+End');
  await complete('poli', 'policy');
  await complete('{ paci', 'pacing');
  await complete('hoa', 'hoard');
  await turnTo('Tactics');
  expect(await field('Spells and features are').locator('option:checked').textContent()).toBe('Saved for danger');
  expect(problems).toEqual([]);
});

test('nothing glides for a reader who has asked for less motion', async ({ skip }) => {
  const { page, played } = await onSharedPage(skip);
  await played();
  const glides = (all) => all.filter((each) => getComputedStyle(each).transitionDuration !== '0s').length;
  expect(await page.locator('#app *').evaluateAll(glides)).toBe(0);
});

test('at phone width nothing spills sideways, and every control has a name', async ({ skip }) => {
  const phone = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true, colorScheme: 'dark' };
  const { page, press, turnTo, played, firstChart, problems } = await workbench(skip, DRAWN, {
    ...phone,
    charts: true,
  });
  const check = async (where) => {
    const spilled = await page.evaluate(() =>
      [document.documentElement, ...document.querySelectorAll('[role=tabpanel], .tab-row')].some(
        (each) => each.scrollWidth > each.clientWidth,
      ),
    );
    expect(spilled, where).toBe(false);
    expect(await page.locator('body').ariaSnapshot(), where).not.toMatch(
      /- (button|textbox|combobox|spinbutton|checkbox|slider|radio)(?! ")\b/,
    );
  };
  await played();
  await firstChart();
  for (const tab of ['Results', 'Story', 'Studies', 'Party', 'Days', 'Tactics', 'YAML', 'Rules']) {
    if (tab === 'Party') await press('Set it up');
    await turnTo(tab);
    await check(tab);
  }
  await press('Make a house rule');
  await page.getByRole('region', { name: 'Long rest' }).waitFor();
  await check('a house rule');
  expect(problems).toEqual([]);
});

test('the keyboard moves between tabs, keeps its place in a list, and comes back from a dialog', async ({ skip }) => {
  const { page, button } = await onSharedPage(skip);
  const focused = () => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
  await page.getByRole('tab', { name: 'Rules' }).press('Home');
  expect(await focused()).toBe('Party');
  await button('Move Ada down').press('Enter');
  await soon(() => page.locator('.card b').allTextContents()).toEqual(['Bo', 'Ada']);
  await soon(focused).toBe('Move Ada down');
  await button('Remove Ada').press('Enter');
  await soon(focused).toMatch(/^Bo/);
  await page.keyboard.press('Enter');
  await button('Multiclass').press('Enter');
  await soon(() => page.evaluate(() => document.activeElement.labels?.[0]?.textContent)).toBe('Wizard');
  await button('Add Bard', page.locator('.card-body')).press('Enter');
  await soon(focused).toBe('Add Barbarian');
  await button('More…').press('Enter');
  await page.keyboard.press('Tab');
  await page.keyboard.type('stealth\n');
  await soon(() => page.evaluate(() => document.activeElement.name)).toBe('party.checks.stealth');
  await button('Share').press('Enter');
  await page.getByRole('dialog').waitFor();
  await page.keyboard.press('Escape');
  await soon(focused).toBe('Share');
});

test("users' text stays text", async ({ skip }) => {
  const name = `<img src=x onerror=alert(1)></script>'"&`;
  const quoted = JSON.stringify(name);
  const scenario = SMALL.replace('Small', quoted)
    .replace('Ada', quoted)
    .replace('varlyn', `{ name: ${quoted}, extends: varlyn }`);
  const { page, title, turnTo, played, firstChart, download, problems } = await onSharedPage(skip, scenario, {
    charts: true,
  });
  await played();
  expect(await title()).toBe(name);
  expect(await (await firstChart()).locator('svg').textContent()).toContain('<img src=x');
  await turnTo('Story');
  await page.getByRole('cell', { name }).first().waitFor();
  expect(await page.locator('img').count()).toBe(0);
  expect((await download('Scenario')).name).toBe('img-src-x-onerror-alert-1-script.yaml');
  expect(problems).toEqual([]);
});

test('a house rule can start from a rule set that a parameter names', async ({ skip }) => {
  const written = SMALL.replace('[srd-2014, varlyn]', '[$book]').replace('{ hurt:', '{ book: varlyn, hurt:');
  const { turnTo, press, played, data } = await onSharedPage(skip, written);
  await turnTo('Rules');
  await press('Make a house rule');
  expect((await data()).rules).toEqual(['$book', { name: 'house rule', extends: 'varlyn' }]);
  await played();
});
