import { batch, computed, effect, signal, untracked } from '@preact/signals';
import type { Progress } from '../../../run/simulation.ts';
import type { Problem } from '../../../scenario/read/problem.ts';
import { draft, scenarioName, text } from '../keeping/work.ts';
import { problemsOf } from '../problems.ts';
import type { Outline } from '../tasks/outline.ts';
import type { RunNews } from '../tasks/run.ts';
import type { RunView } from '../tasks/view.ts';
import { workers } from '../workers/page-workers.ts';
import { allPainted } from './painting.ts';

/** During a drag, each run gets this long to show something before the next takes its place. */
const GRACE_MILLISECONDS = 250;

/** A mistake that is put right within this time was only a word half typed, and is never shown. */
const TYPING_MILLISECONDS = 400;

export const outline = signal<Outline | undefined>();
/** The last results, with the text that they came from and its title. */
export const view = signal<(RunView & { readonly text: string; readonly name: string }) | undefined>();
export const mistakes = signal<{ readonly text: string; readonly problems: readonly Problem[] } | undefined>();
/** The keys without effect. There are none while there is a mistake. */
export const notes = computed(() => (mistakes.value ? [] : (outline.value?.notes ?? [])));
/** Undefined when nothing is being played. */
export const progress = signal<Progress | undefined>();
export const isStale = computed(() => view.value?.text !== text.value);

let running = new AbortController();
let graceEnds = 0;
let timer: ReturnType<typeof setTimeout> | undefined;

export function stop(): void {
  clearTimeout(timer);
  running.abort();
  progress.value = undefined;
}

/** `allAfter` asks for all the scenario's trials, when the page already shows that many. */
export async function play(allAfter?: number): Promise<void> {
  stop();
  running = new AbortController();
  const [{ signal }, played, name] = [running, text.value, scenarioName.value];
  graceEnds = performance.now() + GRACE_MILLISECONDS;
  progress.value = { done: 0, total: 1 };
  let hasShown = false;
  const onNews = async (news: RunNews) => {
    batch(() => {
      mistakes.value = undefined;
      if ('outline' in news) outline.value = news.outline;
      else if ('progress' in news) progress.value = news.progress;
      else view.value = { ...news.view, text: played, name };
    });
    if (!('view' in news) || hasShown) return;
    hasShown = true;
    graceEnds = 0;
    // The trials wait, or they would take the cores that the first chart needs.
    await allPainted();
  };
  try {
    await workers.run.ask('run', { text: played, allAfter }, { signal, onNews });
  } catch (error) {
    graceEnds = signal.aborted ? graceEnds : 0;
    await new Promise((resume) => setTimeout(resume, TYPING_MILLISECONDS));
    if (signal.aborted) return;
    mistakes.value = { text: played, problems: problemsOf(error) };
  }
  graceEnds = 0;
  progress.value = undefined;
}

/** From now on, every change to the scenario plays it anew. */
export function playEveryChange(): void {
  effect(() => {
    void draft.value;
    untracked(stop);
    graceEnds = 0;
    view.value = outline.value = mistakes.value = undefined;
  });
  effect(() => {
    void [text.value, draft.value];
    progress.value = { done: 0, total: 1 };
    clearTimeout(timer);
    timer = setTimeout(play, Math.max(0, graceEnds - performance.now()));
  });
}
