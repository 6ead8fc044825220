import { carried } from '../page/carried.ts';
import { complain, notify } from '../parts/notices.tsx';
import { workers } from '../workers/page-workers.ts';
import { isLink } from './link.ts';
import { allSaved, findSaved } from './saved.ts';
import { shownBefore } from './tab.ts';
import { BLANK_SCENARIO, openScenario } from './work.ts';

const complainOfLink = complain('The link was not opened. Your own work is as it was.');

/** Opens the scenario in the page's address, now and whenever that changes, or else the reader's own. */
export async function openAtStart(): Promise<void> {
  addEventListener('hashchange', () => isLink(location.hash) && openLink(location.hash).catch(complainOfLink));
  if (!isLink(location.hash)) return openOwnWork();
  await openLink(location.hash).catch((error) => {
    openOwnWork();
    complainOfLink(error);
  });
}

/** What the tab showed, or else the page's own file, the latest work, or a blank. */
function openOwnWork(): void {
  const { id, text } = shownBefore();
  const given = typeof text === 'string' ? text : carried('start');
  const wanted = findSaved(id) ?? (given === null ? allSaved()[0] : undefined);
  const readable = wanted?.trouble ? undefined : wanted;
  openScenario(readable?.text ?? given ?? BLANK_SCENARIO, readable?.id);
  if (!wanted?.trouble) return;
  const why = wanted.trouble === 'newer' ? 'was saved by a newer Longrest' : 'is damaged';
  notify(
    `Your saved work ${why}, so it was not opened.`,
    ['It is left as it is, and can be downloaded under Open.'],
    true,
  );
}

/** Throws an InputError that says what is wrong with the link. */
export async function openLink(address: string): Promise<void> {
  openScenario(await workers.run.ask('unpackLink', address));
  // Or a reload would open the link again, in place of the reader's changes to it.
  history.replaceState(history.state, '', location.href.split('#')[0]);
}
