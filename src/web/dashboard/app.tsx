import { AboutDialog } from './dialogs/about.tsx';
import { DownloadDialog } from './dialogs/downloads.tsx';
import { OpenDialog } from './dialogs/open.tsx';
import { ShareDialog } from './dialogs/share.tsx';
import { isUnfinished, scenario } from './forms/scenario-data.ts';
import { Setup } from './forms/setup.tsx';
import { canRedo, canUndo, redo, saving, undo } from './keeping/work.ts';
import { Icon, IconButton, type IconName } from './parts/icon.tsx';
import { Notices } from './parts/notices.tsx';
import { type DialogName, dialog, half, screen } from './parts/screen.ts';
import { asked } from './questions/asking.ts';
import { Opening } from './questions/opening.tsx';
import { Steps } from './questions/steps.tsx';
import { Answers } from './results/answers.tsx';
import { mistakes } from './results/live.ts';

const DIALOGS = { open: OpenDialog, share: ShareDialog, download: DownloadDialog, about: AboutDialog };
const SAVING = { unchanged: '', saved: 'Saved in this browser', failed: 'Not saved' };

export function App() {
  const Shown = dialog.value && DIALOGS[dialog.value];
  return (
    <div class="workbench" data-half={half.value}>
      <TopBar />
      <Screen />
      <Notices />
      {Shown && <Shown />}
    </div>
  );
}

function Screen() {
  const [shown, question, entry] = [screen.value, asked.value, scenario.value];
  if (shown === 'questions') return <Opening />;
  if (shown !== 'workbench' && question && entry) return <Steps at={shown} question={question} scenario={entry} />;
  return (
    <>
      <Setup />
      <Answers />
      <Halves />
    </>
  );
}

function TopBar() {
  const button = (label: string, icon: IconName, onClick: () => void) => (
    <button type="button" class="quiet" aria-label={label} onClick={onClick}>
      <Icon name={icon} />
      <span>{label}</span>
    </button>
  );
  const opener = (name: DialogName, label: string, icon: IconName) =>
    button(label, icon, () => {
      dialog.value = name;
    });
  const showQuestions = () => {
    screen.value = 'questions';
  };
  const hasScenario = screen.value !== 'questions';
  return (
    <header class="top-bar">
      <p class="wordmark">
        <Icon name="moon" />
        <span>Longrest</span>
      </p>
      <p class="tagline">Change a resting rule, and see what it does to your party.</p>
      <span class={`saving ${saving.value}`}>{SAVING[saving.value]}</span>
      {hasScenario && <IconButton icon="undo" label="Undo" isOff={!canUndo.value} onClick={undo} />}
      {hasScenario && <IconButton icon="redo" label="Redo" isOff={!canRedo.value} onClick={redo} />}
      {hasScenario && button('Questions', 'question', showQuestions)}
      {opener('open', 'Open', 'open')}
      {hasScenario && opener('share', 'Share', 'link')}
      {hasScenario && opener('download', 'Download', 'download')}
      {opener('about', 'About', 'about')}
    </header>
  );
}

/** On a narrow screen, the way between the scenario and what it shows. */
function Halves() {
  const button = (name: typeof half.value, label: string, isWrong = false) => (
    <button
      type="button"
      class={isWrong ? 'wrong' : undefined}
      aria-pressed={half.value === name}
      onClick={() => {
        half.value = name;
      }}
    >
      {label}
    </button>
  );
  return (
    <nav class="halves" aria-label="Halves of the page">
      {button('setup', 'Set it up')}
      {button('answers', 'See what happens', mistakes.value !== undefined && !isUnfinished.value)}
    </nav>
  );
}
