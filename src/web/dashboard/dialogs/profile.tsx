import { useState } from 'preact/hooks';
import { text } from '../keeping/work.ts';
import { Icon } from '../parts/icon.tsx';
import { fileNameOf, saveFile } from '../parts/save-file.ts';
import { problemsOf } from '../problems.ts';
import { mistakes, outline } from '../results/live.ts';
import { workers } from '../workers/page-workers.ts';

/** Each rule set as settings for Foundry, with what the reader must then do by hand. */
export function ProfileDownloads() {
  const [said, say] = useState<readonly string[]>([]);
  if (!outline.value || mistakes.value) return null;
  const save = async (name: string) => {
    const { json, notes } = await workers.shortTasks.ask('writeProfile', { text: text.value, name });
    saveFile(`${fileNameOf(name)}-profile.json`, json);
    return notes;
  };
  const whyNot = (error: unknown) => problemsOf(error).map(({ message }) => message);
  return (
    <>
      <h3>A rule set, for Foundry VTT</h3>
      <p>A profile to import into the Rest Recovery module.</p>
      <div class="buttons">
        {outline.value.ruleSets.map((name) => (
          <button key={name} type="button" onClick={() => save(name).catch(whyNot).then(say)}>
            <Icon name="download" />
            Profile of {name}
          </button>
        ))}
      </div>
      <div role="status">
        {said.map((line, at) => (
          <p key={at} class="caption">
            {line}
          </p>
        ))}
      </div>
    </>
  );
}
