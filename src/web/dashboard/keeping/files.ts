import { effect, signal } from '@preact/signals';
import { fromEvent } from 'file-selector';
import { counted } from '../../../analysis/findings/wording.ts';
import { listed } from '../../../game/names.ts';
import type { SourceFile } from '../../../scenario/read/source-file.ts';
import { carried } from '../page/carried.ts';
import { closeDialog } from '../parts/dialog.tsx';
import { complain, linesOf, notify } from '../parts/notices.tsx';
import { outline } from '../results/live.ts';
import type { FilesRead } from '../tasks/read-files.ts';
import { workers } from '../workers/page-workers.ts';
import { draft, edit, openScenario, text } from './work.ts';

/** One that was dropped has its place within a folder as `relativePath`. */
type Chosen = File & { readonly relativePath?: string };

/** A path that has stood this long is not one half typed. */
const TYPING_MILLISECONDS = 1000;

/** Whether characters come with the wounds and spent slots in their files, however those are brought. */
export const startsWounded = signal(false);

/** By draft: the files that came with a scenario which could not take them all, and its texts that they were offered to. */
const waitingFor = new WeakMap<object, { files: SourceFile[]; offered: Set<string> }>();

/** Opens a scenario, or adds rule files and characters to the one that is open. True if it opened one. */
export async function openFiles(files: readonly Chosen[]): Promise<boolean> {
  if (files.length === 0) return false;
  notify(`Reading ${counted(files.length, 'file')}…`);
  try {
    const read = await take(files);
    tellOf(read);
    return read.isNew;
  } catch (error) {
    complain('Nothing was added.')(error);
    return false;
  }
}

async function take(files: readonly Chosen[]): Promise<FilesRead> {
  const [before, { files: waiting = [], offered = new Set<string>() } = {}] = [text.value, waitingFor.get(draft.value)];
  const read = await workers.shortTasks.ask('readFiles', {
    chosen: files.map((file) => ({
      file,
      path: (file.relativePath || file.webkitRelativePath || file.name).replace(/^\.?\//, ''),
    })),
    current: startsWounded.value,
    text: before,
    waiting,
    edition: outline.value?.edition,
    usualRules: carried('catalog').usualRules,
  });
  if (read.isNew) openScenario(read.text);
  // What was typed while the files were read must not be written over.
  else if (text.value !== before) return take(files);
  else edit(read.text);
  waitingFor.set(draft.value, { files: read.waiting, offered: offered.add(before).add(read.text) });
  return read;
}

function tellOf({ isNew, added, problems, notes }: FilesRead): void {
  const done = isNew ? 'Opened the scenario' : added.length > 0 ? `Added ${listed(added)}` : undefined;
  const title = done ? `${done}${problems.length > 0 ? ', but not all is there' : ''}.` : 'Nothing was added.';
  notify(title, [...linesOf(problems), ...notes], problems.length > 0);
}

/** From now on, the page takes what is dropped on it, and a scenario that is mended takes the files that it came with. */
export function listenForFiles(): void {
  const onDrag = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type !== 'drop') return;
    closeDialog();
    fromEvent(event).then((files) => openFiles(files as Chosen[]), complain('Nothing was added.'));
  };
  addEventListener('dragover', onDrag, true);
  addEventListener('drop', onDrag, true);

  effect(() => {
    const [now, waiting] = [text.value, waitingFor.get(draft.value)];
    // An undo leads back to a text that has had its offer, and must be able to stay there.
    if (!waiting?.files.length || waiting.offered.has(now)) return undefined;
    const offer = () => take([]).then((read) => read.added.length > 0 && tellOf(read), complain('Nothing was added.'));
    const timer = setTimeout(offer, TYPING_MILLISECONDS);
    return () => clearTimeout(timer);
  });
}
