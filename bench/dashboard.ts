// Times the built dashboard on its first worked example: npx tsx bench/dashboard.ts [path to Chromium]

import { pathToFileURL } from 'node:url';
import { sumBy } from 'es-toolkit/math';
import { chromium } from 'playwright-core';
import { median } from './median.ts';

const LEVELS = [6, 4, 7, 5, 3, 6, 4, 7, 5, 3, 6];

const browser = await chromium.launch({ executablePath: process.argv[2] ?? '/usr/bin/chromium' });
const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
const now = () => page.evaluate(() => performance.now());
const played = () => page.locator('[data-state=done]').waitFor({ timeout: 120_000 });
const session = await browser.newBrowserCDPSession();

/** Of all the browser's processes and threads together. Unlike the clock, it means something on a busy machine. */
async function cpuMilliseconds(): Promise<number> {
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  return 1000 * sumBy(processInfo, ({ cpuTime }) => cpuTime);
}

await page.goto(pathToFileURL('dist/dashboard.html').href);
await page.locator('.questions').waitFor();
console.log(`Opening to the questions: ${Math.round(await now())} ms`);
await page.locator('.examples button').first().click();
const picked = await now();
await page.locator('.chart svg').first().waitFor();
console.log(`Picking the example to its first chart: ${Math.round((await now()) - picked)} ms`);
await played();
console.log(`Picking it to its last finding: ${Math.round((await now()) - picked)} ms`);

const longTasks = await page.evaluateHandle(() => {
  const lengths: number[] = [];
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) lengths.push(duration);
  }).observe({ type: 'longtask' });
  return lengths;
});

const waits: number[] = [];
const costs: number[] = [];
for (const level of LEVELS) {
  await page.locator('figure[aria-busy=false]').first().waitFor();
  const slider = await page.getByRole('slider', { name: 'Level', exact: true }).elementHandle();
  const before = await cpuMilliseconds();
  const wait = await slider.evaluate(
    (slider: HTMLInputElement, stop) =>
      new Promise<number>((resolve) => {
        const started = performance.now();
        const chart = document.querySelector('.chart') as Element;
        new MutationObserver(() => requestAnimationFrame(() => resolve(performance.now() - started))).observe(chart, {
          childList: true,
          subtree: true,
        });
        slider.valueAsNumber = stop;
        slider.dispatchEvent(new Event('input'));
      }),
    level - 1,
  );
  costs.push(Math.round((await cpuMilliseconds()) - before));
  waits.push(Math.round(wait));
  // A reader who has seen a few more trials moves on, and does not wait for the last.
  await page.locator('.status [role=status]', { hasText: /\d{3} trials/ }).waitFor();
  await page.getByRole('button', { name: 'Stop', exact: true }).click();
}
const spread = (times: number[]) => `median ${median(times)} ms, from ${Math.min(...times)} to ${Math.max(...times)}`;
console.log(`An edit to its first chart: ${spread(waits)}`);
console.log(`The same in CPU time, on all cores: ${spread(costs)}`);
const longest = Math.max(0, ...(await longTasks.jsonValue()));
console.log(`The longest task on the page's thread: ${longest > 0 ? longest : 'under 50'} ms`);
await browser.close();
