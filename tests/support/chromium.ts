import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { onTestFinished } from 'vitest';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const MISSING = 'Chromium is not on PATH';

const executablePath = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) => NAMES.map((name) => join(folder, name)))
  .find((path) => existsSync(path));

/**
 * Opens a file in Chromium until the test ends. `skip` is the test's own, and is called when there is no Chromium,
 * unless LONGREST_REQUIRE_CHROMIUM is set. `problems` gathers console errors and warnings, dialogs, and any request
 * for something else, which is also blocked.
 */
export async function openInChromium(skip, file, pageOptions = {}) {
  if (!executablePath && process.env.LONGREST_REQUIRE_CHROMIUM) throw new Error(`${MISSING}, and it is required.`);
  skip(!executablePath, MISSING);
  const browser = await chromium.launch({ executablePath });
  onTestFinished(() => browser.close());
  const page = await browser.newPage(pageOptions);
  const address = pathToFileURL(file).href;
  const problems = [];
  page.on('console', (message) => ['error', 'warning'].includes(message.type()) && problems.push(message.text()));
  page.on('pageerror', (error) => problems.push(String(error)));
  page.on('dialog', (dialog) => {
    problems.push(`dialog: ${dialog.message()}`);
    return dialog.dismiss();
  });
  await page.route(
    (url) => url.href !== address && url.protocol !== 'blob:',
    (route) => {
      problems.push(`request: ${route.request().url()}`);
      return route.abort();
    },
  );
  await page.goto(address);
  return { page, problems };
}
