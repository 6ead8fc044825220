import { carried } from '../page/carried.ts';

/** The saved scenario that a tab shows, or the text of one that is not saved. */
interface InTab {
  readonly id?: string | undefined;
  readonly text?: string;
}

/** A tab's history outlives a reload, and needs no leave to store anything. */
export function rememberInTab(shown: InTab): void {
  if (shown.id !== undefined && shown.id === shownBefore().id) return;
  try {
    history.replaceState({ ...shown, start: carried('start') }, '');
  } catch {
    // Some browsers limit how often this is done. The next change tries again.
  }
}

/** What this tab showed before it was reloaded, unless the page now comes with another scenario. */
export function shownBefore(): InTab {
  return history.state?.start === carried('start') ? history.state : {};
}
