import { batch, signal } from '@preact/signals';

export const SETUP_TABS = ['Party', 'Days', 'Rules', 'Tactics', 'YAML'] as const;
export const ANSWER_TABS = ['Results', 'Story', 'Studies'] as const;

export type SetupTab = (typeof SETUP_TABS)[number];
type AnswerTab = (typeof ANSWER_TABS)[number];
export type DialogName = 'open' | 'share' | 'download' | 'about';

/** The opening questions, the place of one of a question's steps, or else the scenario beside its results. */
export const screen = signal<'questions' | number | 'workbench'>('workbench');
export const setupTab = signal<SetupTab>('Rules');
export const answerTab = signal<AnswerTab>('Results');
export const dialog = signal<DialogName | undefined>();
/** Which half a narrow screen shows. */
export const half = signal<'setup' | 'answers'>('answers');
/** The place in `rules` of the house rule whose form is open. */
export const editedRule = signal<number | undefined>();
/** Where the YAML editor is to put its cursor. */
export const wantedLine = signal<number | undefined>();

export function showSetup(tab: SetupTab): void {
  batch(() => {
    screen.value = 'workbench';
    setupTab.value = tab;
    half.value = 'setup';
  });
}

/** The button that led here is usually gone, so the focus goes to the tab. */
export function showAnswers(tab: AnswerTab): void {
  batch(() => {
    screen.value = 'workbench';
    answerTab.value = tab;
    half.value = 'answers';
  });
  requestAnimationFrame(() => {
    if (document.activeElement === document.body)
      document.querySelector<HTMLElement>('.answers [aria-selected=true]')?.focus();
  });
}
