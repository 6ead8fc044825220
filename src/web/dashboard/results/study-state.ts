import { batch, computed, effect, signal, untracked } from '@preact/signals';
import type { Progress } from '../../../run/simulation.ts';
import type { Problem } from '../../../scenario/read/problem.ts';
import { draft, scenarioName, text } from '../keeping/work.ts';
import { carried } from '../page/carried.ts';
import { problemsOf } from '../problems.ts';
import type { StudyView } from '../tasks/study.ts';
import { questionIn, type StudyQuestion, USUAL_QUESTION } from '../text/study-question.ts';
import { workers } from '../workers/page-workers.ts';

/** A grid is first played this often, to have something to show while the rest is played. */
const ROUGH_TRIALS = 100;

export interface StudyAnswer extends StudyView {
  /** The scenario that it was asked of, and its title then. */
  readonly text: string;
  readonly name: string;
  readonly question: StudyQuestion;
  readonly isRough: boolean;
}

/** As the form has it. */
export const question = signal(USUAL_QUESTION);
/** Once a study is asked, its form makes way for its answer. */
export const isFormOpen = signal(true);
export const answer = signal<StudyAnswer | undefined>();
export const studyProblems = signal<readonly Problem[]>([]);
/** Undefined when no study is being played. */
export const studyProgress = signal<Progress | undefined>();

/** Why the last answer is not that of the question and the scenario as they now stand. */
export const outdated = computed(() => {
  const found = answer.value;
  if (found && JSON.stringify(found.question) !== JSON.stringify(question.value))
    return 'This is the answer to an earlier question.';
  return found && found.text !== text.value ? 'The scenario has changed since this study was played.' : undefined;
});

export const roughness = computed(
  () =>
    answer.value?.isRough && `This is only a first look, from ${ROUGH_TRIALS} trials each. The verdict needs them all.`,
);

let running = new AbortController();

export function stopStudy(): void {
  running.abort();
  studyProgress.value = undefined;
}

export async function askStudy(asked: StudyQuestion): Promise<void> {
  stopStudy();
  running = new AbortController();
  const { signal } = running;
  const played = { text: text.value, name: scenarioName.value, question: asked };
  const onNews = (progress: Progress) => {
    studyProgress.value = progress;
  };
  batch(() => {
    question.value = asked;
    isFormOpen.value = false;
    studyProblems.value = [];
    answer.value = undefined;
    onNews({ done: 0, total: 1 });
  });
  try {
    const looksFirst = carried('catalog').studies[asked.study].hasFirstLook && asked.trials >= 10 * ROUGH_TRIALS;
    for (const trials of looksFirst ? [ROUGH_TRIALS, asked.trials] : [asked.trials]) {
      const order = { text: played.text, question: { ...asked, trials } };
      const found = await workers.study.ask('study', order, { signal, onNews });
      answer.value = { ...found, ...played, isRough: trials < asked.trials };
    }
  } catch (error) {
    if (signal.aborted) return;
    studyProblems.value = problemsOf(error);
    isFormOpen.value = true;
  }
  studyProgress.value = undefined;
}

/** Each scenario that is opened starts with no answer, and with the question of its opening comment. */
export function followScenarios(): void {
  effect(() => {
    void draft.value;
    untracked(() => {
      stopStudy();
      answer.value = undefined;
      studyProblems.value = [];
      isFormOpen.value = true;
      question.value = questionIn(text.value, carried('catalog').studies) ?? USUAL_QUESTION;
    });
  });
}
