import { AboutDialog } from './dialogs/about.tsx';
import { DownloadDialog } from './dialogs/downloads.tsx';
import { OpenDialog } from './dialogs/open.tsx';
import { ShareDialog } from './dialogs/share.tsx';
import { Setup } from './forms/setup.tsx';
import { notice } from './keeping/notices.ts';
import { canRedo, canUndo, redo, saving, undo } from './keeping/work.ts';
import { Icon, IconButton, type IconName } from './parts/icon.tsx';
import { type DialogName, dialog, half } from './parts/screen.ts';
import { Answers } from './results/answers.tsx';
import { unfinished } from './results/checklist.tsx';
import { mistakes } from './results/live.ts';

const DIALOGS = { open: OpenDialog, share: ShareDialog, download: DownloadDialog, about: AboutDialog };
const SAVING = { unchanged: '', saved: 'Saved in this browser', failed: 'Not saved' };

export function App() {
  const Shown = dialog.value && DIALOGS[dialog.value];
  return (
    <div class="workbench" data-half={half.value}>
      <TopBar />
      <Setup />
      <Answers />
      <Halves />
      <Notice />
      {Shown && <Shown />}
    </div>
  );
}

function TopBar() {
  const opener = (name: DialogName, label: string, icon?: IconName) => (
    <button
      type="button"
      class="quiet"
      aria-label={label}
      onClick={() => {
        dialog.value = name;
      }}
    >
      {icon ? <Icon name={icon} /> : <i aria-hidden="true">?</i>}
      <span>{label}</span>
    </button>
  );
  return (
    <header class="top-bar">
      <p class="wordmark">
        <Icon name="moon" />
        Longrest
      </p>
      <p class="tagline">Change a resting rule, and see what it does to your party.</p>
      <span class={`saving ${saving.value}`}>{SAVING[saving.value]}</span>
      <IconButton icon="undo" label="Undo" isOff={!canUndo.value} onClick={undo} />
      <IconButton icon="redo" label="Redo" isOff={!canRedo.value} onClick={redo} />
      {opener('open', 'Open', 'open')}
      {opener('share', 'Share', 'link')}
      {opener('download', 'Download', 'download')}
      {opener('about', 'About')}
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
      {button('answers', 'See what happens', mistakes.value !== undefined && !unfinished.value)}
    </nav>
  );
}

function Notice() {
  const { title, lines = [], isTrouble } = notice.value ?? {};
  const dismiss = () => {
    notice.value = undefined;
  };
  return (
    <div class="notices" aria-live="polite">
      {title && (
        <div class={`banner${isTrouble ? ' trouble' : ''}`}>
          <b>{title}</b>
          <IconButton icon="close" label="Dismiss" onClick={dismiss} />
          <ul>
            {lines.map((line, at) => (
              <li key={at}>{line}</li>
            ))}
          </ul>
        </div>
      )}
    </div>
  );
}
