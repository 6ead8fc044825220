import { autocompletion, type CompletionContext, type CompletionResult, closeBrackets } from '@codemirror/autocomplete';
import { defaultKeymap } from '@codemirror/commands';
import { yaml } from '@codemirror/lang-yaml';
import { bracketMatching, HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { lintGutter, lintKeymap } from '@codemirror/lint';
import { searchKeymap } from '@codemirror/search';
import { EditorState, type Extension } from '@codemirror/state';
import { EditorView, highlightActiveLine, highlightSpecialChars, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { LIMITS } from '../../../scenario/limits.ts';
import { parameters } from '../forms/scenario-data.ts';
import { carried } from '../page/carried.ts';
import { notify } from '../parts/notices.tsx';
import { outline } from '../results/live.ts';
import { LONGEST_FOR_FORMS } from '../text/form-data.ts';
import { cursorPlace } from './cursor-place.ts';
import { suggestionsAt } from './suggestions.ts';

const WORD = /[\p{L}\p{N}_$][\p{L}\p{N}_-]*/u;

function complete(context: CompletionContext): CompletionResult | null {
  const { state, pos, explicit } = context;
  const word = context.matchBefore(WORD);
  if ((!explicit && (!word || /^\d/.test(word.text))) || state.doc.length > LONGEST_FOR_FORMS) return null;
  const from = word?.from ?? pos;
  if (word?.text.startsWith('$'))
    return { from, options: Object.keys(parameters.value).map((name) => ({ label: `$${name}` })) };
  const after = state.sliceDoc(pos);
  const place = cursorPlace(state.sliceDoc(0, from), after);
  const options = place
    ? suggestionsAt(place, carried('vocabulary'), carried('catalog'), outline.value?.edition ?? '2014')
    : [];
  const hasColon = /^[\w-]* *:/.test(after);
  return {
    from,
    options: hasColon ? options.map(({ apply: _withColon, ...option }) => option) : options,
    validFor: /^[\w-]*$/,
  };
}

const withinLimit = EditorState.changeFilter.of(({ newDoc }) => {
  const fits = newDoc.length <= LIMITS.fileCharacters;
  if (!fits)
    notify(
      'That is too much to paste.',
      [`A scenario may have ${LIMITS.fileCharacters.toLocaleString('en')} characters.`],
      true,
    );
  return fits;
});

/** Left to type over colored text, a browser adds an inline style, which the page's policy refuses and reports. */
const typingOver = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, editor) {
    if (inputType !== 'insertText' || data === null || editor.state.selection.main.empty) return false;
    editor.dispatch(editor.state.replaceSelection(data), { userEvent: 'input.type', scrollIntoView: true });
    return true;
  },
});

const COLORS = HighlightStyle.define([
  { tag: tags.comment, color: 'var(--muted)', fontStyle: 'italic' },
  { tag: tags.propertyName, color: 'var(--accent)' },
  { tag: [tags.string, tags.labelName], color: 'var(--calm)' },
  { tag: [tags.punctuation, tags.bracket], color: 'var(--muted)' },
]);

const THEME = EditorView.theme({
  '&': { height: '100%', fontSize: 'var(--code-size)', color: 'var(--ink)', background: 'var(--paper)' },
  '&.cm-focused': { outline: '2px solid var(--focus)', outlineOffset: '-2px' },
  '.cm-scroller': { fontFamily: 'var(--mono)', lineHeight: '1.55' },
  '.cm-content': { caretColor: 'var(--ink)', padding: '0.75rem 0' },
  '.cm-gutters': { color: 'var(--muted)', background: 'var(--paper)', border: 'none' },
  '.cm-activeLine': { background: 'color-mix(in srgb, var(--ink) 5%, transparent)' },
  '.cm-tooltip, .cm-panels': { color: 'var(--ink)', background: 'var(--raised)', borderColor: 'var(--line)' },
  '.cm-tooltip': { maxWidth: 'min(28rem, 90vw)' },
  '.cm-textfield, .cm-button': { color: 'var(--ink)', background: 'var(--paper)' },
  '.cm-diagnostic, .cm-completionInfo': { fontFamily: 'var(--sans)' },
});

/** Undo is the page's own, shared with the forms. Tab is left to move the focus. */
export const EXTENSIONS: Extension = [
  lintGutter(),
  lineNumbers(),
  highlightActiveLine(),
  highlightSpecialChars(),
  bracketMatching(),
  closeBrackets(),
  // Enter ends the line, unless an offer has been chosen with the arrows.
  autocompletion({ override: [complete], icons: false, selectOnOpen: false }),
  keymap.of([...defaultKeymap, ...searchKeymap, ...lintKeymap]),
  yaml(),
  syntaxHighlighting(COLORS),
  withinLimit,
  typingOver,
  THEME,
  EditorView.lineWrapping,
  EditorView.contentAttributes.of({ 'aria-label': 'The scenario as YAML' }),
];
