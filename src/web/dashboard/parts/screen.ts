import { signal } from '@preact/signals';

export const SETUP_TABS = ['Party', 'Days', 'Rules', 'Tactics', 'YAML'] as const;
export const ANSWER_TABS = ['Results', 'Story', 'Studies'] as const;

export type SetupTab = (typeof SETUP_TABS)[number];
export type AnswerTab = (typeof ANSWER_TABS)[number];
export type DialogName = 'open' | 'share' | 'download' | 'about';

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
  setupTab.value = tab;
  half.value = 'setup';
}

export function showAnswers(tab: AnswerTab): void {
  answerTab.value = tab;
  half.value = 'answers';
}
