import { endStep, redo, undo } from './work.ts';

/** Their fields are no part of the scenario, and so keep the browser's own undo. */
const APART = 'dialog, .study-form, #story-trial, [type=search], .cm-panels';

/** Gives the page one undo, for the forms and the YAML alike. A step lasts until the reader turns to something else. */
export function listenForUndo(): void {
  addEventListener('focusin', endStep);
  addEventListener('click', endStep, true);
  addEventListener('keydown', undoByKeys);
  addEventListener('beforeinput', keepUndoInItsField);
}

/** Once a field has nothing left to undo, the browser goes on to the field that was typed in before it. */
function keepUndoInItsField(event: InputEvent): void {
  const field = event.composedPath()[0] as HTMLElement;
  if (event.inputType.startsWith('history') && !field.matches(':focus')) event.preventDefault();
}

function undoByKeys(event: KeyboardEvent): void {
  const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : '';
  // The event's own target would be the whole editor, whose search box is in a shadow root.
  const target = event.composedPath()[0] as HTMLElement;
  if ((key !== 'z' && key !== 'y') || event.altKey || target.closest(APART)) return;
  event.preventDefault();
  // A field hands over what it still holds when it is left. That, and not the step before, is what is to be undone.
  if (target instanceof HTMLInputElement) {
    target.blur();
    target.focus();
  }
  if (key === 'y' || event.shiftKey) redo();
  else undo();
}
