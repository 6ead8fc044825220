import { batch, computed, signal } from '@preact/signals';
import { asTyped } from '../../../scenario/read/yaml-file.ts';
import { readForForms } from '../text/form-data.ts';
import { SCENARIO_NAME } from '../text/names.ts';
import { notify } from './notices.ts';
import { Draft } from './saved.ts';
import { rememberInTab } from './tab.ts';

const MOST_STEPS = 200;
/** Changes to one thing that come this close together are undone as one. */
const STEP_MILLISECONDS = 1000;

interface Version {
  readonly text: string;
  readonly draft: Draft;
}

const steps = signal({ past: [] as Version[], now: { text: '', draft: new Draft('') }, future: [] as Version[] });
let lastEdit = { subject: '', time: 0 };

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
export const saving = signal<'unchanged' | 'saved' | 'failed'>('unchanged');

function moveTo(next: typeof steps.value): void {
  const isEdit = next.now.draft === draft.value;
  batch(() => {
    steps.value = next;
    const outcome = isEdit ? draft.value.save(text.value, scenarioName.value) : undefined;
    if (outcome === 'copied') notify('Another tab has changed this scenario.', ['Both versions are kept, under Open.']);
    if (outcome === 'failed' && saving.value !== 'failed') {
      notify(
        'This browser cannot save your work.',
        ['Download the scenario, or copy its link, before you close the page.'],
        true,
      );
    }
    saving.value = outcome === 'failed' ? outcome : draft.value.id === undefined ? 'unchanged' : 'saved';
  });
  rememberInTab(saving.value === 'saved' ? { id: draft.value.id } : { text: text.value });
}

function advance(now: Version, isSameStep: boolean): void {
  const { past, now: before } = steps.value;
  const isFirst = before.text === '' && past.length === 0;
  moveTo({ past: isSameStep || isFirst ? past : [...past.slice(1 - MOST_STEPS), before], now, future: [] });
}

/** `subject` names what was changed, so that a drag or a typed word is one step to undo. */
export function edit(changed: string, subject = ''): void {
  if (changed === text.value) return;
  const time = performance.now();
  const isSameStep = subject !== '' && subject === lastEdit.subject && time - lastEdit.time < STEP_MILLISECONDS;
  lastEdit = { subject, time };
  advance({ text: changed, draft: draft.value }, isSameStep);
}

export function inOneStep(edits: () => void): void {
  const { past, now } = steps.value;
  batch(() => {
    edits();
    if (steps.value.now !== now) steps.value = { ...steps.value, past: [...past, now] };
  });
}

/** Turns to another scenario. Nothing is saved until it is changed, and Undo leads back. */
export function openScenario(opened: string, savedId?: string): void {
  lastEdit.subject = '';
  advance({ text: asTyped(opened), draft: new Draft(opened, savedId) }, false);
}

export function undo(): void {
  const { past, now, future } = steps.value;
  const before = past.at(-1);
  lastEdit.subject = '';
  if (before) moveTo({ past: past.slice(0, -1), now: before, future: [now, ...future] });
}

export function redo(): void {
  const { past, now, future } = steps.value;
  if (future[0]) moveTo({ past: [...past, now], now: future[0], future: future.slice(1) });
}
