import { batch, computed, effect, signal } from '@preact/signals';
import { InputError } from '../../../scenario/read/problem.ts';
import { complain, notice, notify } from '../parts/notices.tsx';
import { problemsOf } from '../problems.ts';
import { readForForms } from '../text/form-data.ts';
import { SCENARIO_NAME } from '../text/names.ts';
import { type Named, renamed } from '../text/renaming.ts';
import { type DataChange, rewrite, rewriteAgain } from '../text/rewrite.ts';
import { Draft, findSaved } from './saved.ts';
import { rememberInTab } from './tab.ts';

export const BLANK_SCENARIO = `name: My adventure
rules: [srd-2014]
parameters: { level: 1 }
party: []
days: []
`;

const MOST_STEPS = 200;
const REFUSED = 'Nothing was changed.';
const UNREADABLE = 'The forms cannot read this scenario’s YAML.';

interface Version {
  readonly text: string;
  readonly draft: Draft;
}

const steps = signal({ past: [] as Version[], now: { text: '', draft: new Draft('') }, future: [] as Version[] });
/** What the latest step changed, for as long as a further change to that would belong to it. */
let openStep = '';

/** The scenario as YAML. All else on the page follows from it. */
export const text = computed(() => steps.value.now.text);
/** Changes when another scenario is opened. */
export const draft = computed(() => steps.value.now.draft);
export const reading = computed(() => readForForms(text.value));
/** While it is false, a change to the data would start from an older text, and drop what was typed since. */
export const isReadable = computed(() => 'data' in reading.value);
export const scenarioName = computed(() => {
  const name = 'data' in reading.value ? reading.value.data.name : /^name: *(.{1,200})/m.exec(text.value)?.[1];
  return typeof name === 'string' || typeof name === 'number' ? String(name).slice(0, 200) : SCENARIO_NAME;
});

export const canUndo = computed(() => steps.value.past.length > 0);
export const canRedo = computed(() => steps.value.future.length > 0);
/** What the browser's storage says of the scenario. `failed` is work that is not there, for whatever reason. */
export const saving = computed(() => {
  const { text, draft } = steps.value.now;
  if (findSaved(draft.id)?.text === text) return 'saved';
  return draft.isOwnWork ? 'failed' : 'unchanged';
});

effect(() => {
  const { text, draft } = steps.value.now;
  if (text !== '' || canUndo.value) rememberInTab(saving.value === 'saved' ? { id: draft.id } : { text });
});

let hasWarned = false;

function moveTo(next: typeof steps.value): void {
  const isEdit = next.now.draft === draft.value;
  batch(() => {
    steps.value = next;
    const outcome = isEdit ? draft.value.save(text.value, scenarioName.value) : undefined;
    if (!isEdit) notice.value = undefined;
    if (outcome === 'copied')
      notify('This scenario has also been changed elsewhere.', ['Both versions are kept, under Open.']);
    if (outcome === 'failed' && !hasWarned) {
      notify(
        'This browser cannot save your work.',
        ['Download the scenario, or copy its link, before you close the page.'],
        true,
      );
    }
    hasWarned = outcome === 'failed';
  });
}

function advance(now: Version, isSameStep: boolean): void {
  const { past, now: before } = steps.value;
  const isFirst = before.text === '' && past.length === 0;
  moveTo({ past: isSameStep || isFirst ? past : [...past.slice(1 - MOST_STEPS), before], now, future: [] });
}

/** `subject` names what was changed, so that a drag or all that is typed in a field is one step to undo. */
export function edit(changed: string, subject = ''): void {
  if (changed === text.value) return;
  const { past } = steps.value;
  const [before, now] = [past.at(-1), { text: changed, draft: draft.value }];
  const isSameStep = subject !== '' && subject === openStep;
  const isTakenBack = isSameStep && before?.text === changed;
  openStep = isTakenBack ? '' : subject;
  if (isTakenBack) moveTo({ past: past.slice(0, -1), now, future: [] });
  else advance(now, isSameStep);
}

export function endStep(): void {
  openStep = '';
}

/** The text from before a run of changes to one thing, and what the last of them made of it. */
let run = { subject: '', from: '', to: '' };

/** Changes the scenario's data. `subject` names a value that `change` sets, whatever it was before. */
export function editData(change: DataChange, subject = ''): void {
  const goesOn = subject !== '' && subject === run.subject && text.value === run.to;
  const from = goesOn ? run.from : text.value;
  try {
    if (!isReadable.value) throw new InputError(UNREADABLE);
    run = { subject, from, to: goesOn ? rewriteAgain(from, text.value, change) : rewrite(from, change) };
    if (notice.peek()?.title === REFUSED) notice.value = undefined;
    edit(run.to, subject);
  } catch (error) {
    complain(REFUSED)(error);
  }
}

/** Renames a thing and all that names it. If it cannot, it changes nothing and says why. */
export function rename(named: Named, name: string): string | undefined {
  if (!isReadable.value) return UNREADABLE;
  try {
    return void edit(renamed(text.value, named, name), `name of ${JSON.stringify(named)}`);
  } catch (error) {
    return problemsOf(error)[0]?.message;
  }
}

export function inOneStep(edits: () => void): void {
  const { past, now } = steps.value;
  endStep();
  batch(() => {
    edits();
    endStep();
    if (steps.value.now !== now) steps.value = { ...steps.value, past: [...past, now] };
  });
}

/** Turns to another scenario. Nothing is saved until it is changed, and Undo leads back. */
export function openScenario(opened: string, savedId?: string): void {
  endStep();
  advance({ text: opened, draft: new Draft(opened, savedId) }, false);
}

export function undo(): void {
  const { past, now, future } = steps.value;
  const before = past.at(-1);
  endStep();
  if (before) moveTo({ past: past.slice(0, -1), now: before, future: [now, ...future] });
}

export function redo(): void {
  const { past, now, future } = steps.value;
  endStep();
  if (future[0]) moveTo({ past: [...past, now], now: future[0], future: future.slice(1) });
}
