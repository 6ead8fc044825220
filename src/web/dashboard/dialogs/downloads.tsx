import { counted } from '../../../analysis/findings/wording.ts';
import { scenarioName, text } from '../keeping/work.ts';
import { carried } from '../page/carried.ts';
import { Dialog } from '../parts/dialog.tsx';
import { Icon } from '../parts/icon.tsx';
import { complain } from '../parts/notices.tsx';
import { fileNameOf, saveFile } from '../parts/save-file.ts';
import { isStale, progress, view } from '../results/live.ts';
import { answer, outdated, roughness } from '../results/study-state.ts';
import type { OnOffer } from '../tasks/download.ts';
import { type Analyst, workers } from '../workers/page-workers.ts';
import { ProfileDownloads } from './profile.tsx';

export function DownloadButton({
  label,
  name,
  make,
}: {
  label: string;
  name: string;
  make: () => Promise<Blob> | string;
}) {
  const save = async () => saveFile(name, await make());
  return (
    <button type="button" onClick={() => save().catch(complain(`${name} was not saved.`))}>
      <Icon name="download" />
      {label}
    </button>
  );
}

interface DownloadsProps {
  readonly worker: Analyst;
  /** `name` is the title that the scenario had when it was played. */
  readonly found: { readonly name: string; readonly files: OnOffer };
}

/** The report and the tables of whatever a worker last found. */
export function Downloads({ worker, found: { name, files } }: DownloadsProps) {
  const { subject, tables } = files;
  return (
    <div class="buttons">
      <DownloadButton
        label="Report"
        name={`${fileNameOf(name)}-report.html`}
        make={() => worker.ask('download', { subject, report: carried('report') })}
      />
      {tables.map((table) => (
        <DownloadButton
          key={table}
          label={table}
          name={table}
          make={() => worker.ask('download', { subject, table })}
        />
      ))}
    </div>
  );
}

export function DownloadDialog() {
  const [results, study] = [isStale.value ? undefined : view.value, answer.value];
  const caveats = [outdated.value, roughness.value].filter(Boolean).join(' ');
  return (
    <Dialog title="Download">
      <h3>The scenario</h3>
      <p>One file that holds the party, the days and the rules. Drop it on this page to open it again.</p>
      <DownloadButton label="Scenario" name={`${fileNameOf(scenarioName.value)}.yaml`} make={() => text.value} />
      <h3>The results</h3>
      <p>
        {results
          ? `From ${counted(results.trials, 'trial')}${progress.value ? ' so far' : ''}. The report is a page that opens anywhere. Each chart has its own SVG and PNG buttons.`
          : 'The scenario as it now stands has not been played.'}
      </p>
      {results && <Downloads worker={workers.run} found={results} />}
      {study && (
        <>
          <h3>The last study</h3>
          <p>{study.document.subtitle}</p>
          {caveats && <p class="banner">{caveats}</p>}
          <Downloads worker={workers.study} found={study} />
        </>
      )}
      <ProfileDownloads />
    </Dialog>
  );
}
