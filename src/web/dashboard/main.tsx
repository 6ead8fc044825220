import { effect } from '@preact/signals';
import { render } from 'preact';
import { App } from './app.tsx';
import { listenForFiles } from './keeping/files.ts';
import { openAtStart } from './keeping/startup.ts';
import { keepScreensInHistory } from './keeping/tab.ts';
import { listenForUndo } from './keeping/undoing.ts';
import { draft, scenarioName } from './keeping/work.ts';
import { editedRule, screen } from './parts/screen.ts';
import { screenForScenario } from './questions/asking.ts';
import { playEveryChange } from './results/live.ts';
import { followScenarios } from './results/study-state.ts';
import { workers } from './workers/page-workers.ts';

async function start(): Promise<void> {
  workers.run.open();
  workers.painter.open();
  await openAtStart();
  playEveryChange();
  followScenarios();
  effect(() => {
    document.title = screen.value === 'questions' ? 'Longrest' : `${scenarioName.value} · Longrest`;
  });
  draft.subscribe(() => {
    editedRule.value = undefined;
    screen.value = screenForScenario();
  });
  keepScreensInHistory();
  render(<App />, document.getElementById('app') as HTMLElement);

  listenForUndo();
  listenForFiles();
}

void start();
