import { batch, computed } from '@preact/signals';
import { formData, isUnfinished } from '../forms/scenario-data.ts';
import { BLANK_SCENARIO, edit, editData, inOneStep, openScenario, text } from '../keeping/work.ts';
import { carried } from '../page/carried.ts';
import { screen, setupTab, showAnswers } from '../parts/screen.ts';
import { askStudy } from '../results/study-state.ts';
import { rewrite } from '../text/rewrite.ts';
import { questionIn, type StudyQuestion, withQuestion } from '../text/study-question.ts';
import { adventuresFor, hasAdventure, scenarioFor, withAdventure } from './answering.ts';
import { type OpeningQuestion, QUESTIONS } from './questions.ts';

/** The opening question that the scenario was made for, for as long as it still asks that. */
export const asked = computed(() => QUESTIONS.find(({ about }) => about === formData.value?.data.about));

/** The study that the scenario's opening comment asks for. */
export const writtenStudy = computed(() => questionIn(text.value, carried('catalog').studies));

/** The screen for a scenario that has just been turned to. One that has no party yet is still being asked for. */
export function screenForScenario(): typeof screen.value {
  if (text.value === BLANK_SCENARIO) return 'questions';
  return asked.value && isUnfinished.value ? 0 : 'workbench';
}

export function begin(question: OpeningQuestion): void {
  const data = scenarioFor(question, formData.value?.data ?? {}, carried('catalog'));
  const written = rewrite('name: new\n', () => data);
  openScenario(question.study ? withQuestion(written, question.study) : written);
  screen.value = 0;
}

/** Changes one field of the question's study. A goal that the adventure has no figure for brings one that has. */
export function setField(question: OpeningQuestion, key: string, texts: readonly string[]): void {
  const study = writtenStudy.value ?? (question.study as StudyQuestion);
  const given = { ...study.given, [key]: texts };
  const fitting = adventuresFor(question, given.target ?? []);
  const data = formData.value?.data ?? {};
  const isUnfit = question.adventures.some((each) => hasAdventure(data, each) && !fitting.includes(each));
  inOneStep(() => {
    edit(withQuestion(text.value, { ...study, given }));
    if (isUnfit) editData((old) => withAdventure(old, fitting[0] ?? question.adventures[0]));
  });
}

/** Shows the answer to the scenario that is open: the study of its opening comment, or else its results. */
export function showAnswer(): void {
  const study = writtenStudy.value;
  batch(() => {
    setupTab.value = 'Rules';
    showAnswers(study ? 'Studies' : 'Results');
  });
  if (study) void askStudy(study);
}
