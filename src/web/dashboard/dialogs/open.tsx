import { useState } from 'preact/hooks';
import { openFiles } from '../keeping/files.ts';
import type { Saved } from '../keeping/saved.ts';
import { openLink } from '../keeping/startup.ts';
import { BLANK_SCENARIO, openScenario } from '../keeping/work.ts';
import { closeDialog, Dialog } from '../parts/dialog.tsx';
import { FileButton } from '../parts/file-button.tsx';
import { Icon } from '../parts/icon.tsx';
import { showAnswers, showSetup } from '../parts/screen.ts';
import { problemsOf } from '../problems.ts';
import { Examples } from '../questions/examples.tsx';
import { SavedWork } from './saved-work.tsx';

function startBlank(): void {
  closeDialog();
  openScenario(BLANK_SCENARIO);
  showSetup('Party');
}

function openSaved(saved: Saved | undefined): void {
  closeDialog();
  if (saved) openScenario(saved.text, saved.id);
  showAnswers('Results');
}

async function openChosen(files: File[]): Promise<void> {
  closeDialog();
  if (await openFiles(files)) showAnswers('Results');
}

export function OpenDialog() {
  return (
    <Dialog title="Open">
      <div class="buttons">
        <button type="button" class="primary" onClick={startBlank}>
          <Icon name="add" />
          Start from nothing
        </button>
        <FileButton label="Choose files" onFiles={openChosen} />
        <FileButton label="Choose a folder" onFiles={openChosen} isForFolder />
      </div>
      <p class="caption">
        A scenario opens with the files that it names. Characters, rule files and Rest Recovery profiles are added to
        the one that is open.
      </p>
      <SavedWork onOpen={openSaved} />
      <LinkForm />
      <h3>Worked questions</h3>
      <Examples />
    </Dialog>
  );
}

function LinkForm() {
  const [link, setLink] = useState('');
  const [mistake, setMistake] = useState<string>();
  const open = async (event: Event) => {
    event.preventDefault();
    try {
      await openLink(link);
      closeDialog();
      showAnswers('Results');
    } catch (error) {
      setMistake(problemsOf(error)[0]?.message);
    }
  };
  return (
    <form onSubmit={open}>
      <h3>A link that you were sent</h3>
      <div class="controls">
        <input
          class="grow"
          aria-label="Paste a link"
          aria-invalid={mistake !== undefined}
          placeholder="Paste it here"
          value={link}
          onInput={({ currentTarget }) => {
            setLink(currentTarget.value);
            setMistake(undefined);
          }}
        />
        <button type="submit" disabled={link === ''}>
          Open the link
        </button>
      </div>
      {mistake && (
        <p class="mistake" role="alert">
          {mistake}
        </p>
      )}
    </form>
  );
}
