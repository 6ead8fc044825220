import { Evidence } from '../../../analysis/findings/evidence.ts';
import type { Finding } from '../../../analysis/findings/finding.ts';
import { commandLine } from '../../../report/command-line.ts';
import type { ReportDocument } from '../../../report/document/document.ts';
import { CARRIED_SCENARIO, withScenario } from '../../../report/run/repeating.ts';
import { type Progress, simulate } from '../../../run/simulation.ts';
import { questionFrom } from '../../../studies/question/fields.ts';
import { STUDIES } from '../../../studies/studies.ts';
import type { Advice, ScenarioAt, Settled, WriteFile } from '../../../studies/study.ts';
import type { StudyQuestion } from '../text/study-question.ts';
import { executor } from '../workers/players.ts';
import type { Tell } from '../workers/task-worker.ts';
import { type OnOffer, offer, piecesOf } from './download.ts';
import { whoSuffers } from './headlines.ts';
import { layoutOf, scenarioOf } from './load.ts';

/** A search may need many trials to decide a close call. Who suffers is plain from fewer. */
const MOST_TRIALS_SETTLED = 2000;

export interface StudyView {
  readonly document: ReportDocument;
  readonly files: OnOffer;
  readonly advice: Advice[];
  /** Left out for a study that settles on nothing. */
  readonly suffering: Finding | undefined;
}

export async function study(
  { text, question }: { text: string; question: StudyQuestion },
  signal: AbortSignal,
  tell: Tell<Progress>,
): Promise<StudyView> {
  const scenarioAt: ScenarioAt = (set) => {
    const scenario = scenarioOf(text, { set, trials: question.trials });
    layoutOf({ scenario, detail: 'checkpoints' });
    return scenario;
  };
  const files = new Map<string, Blob[]>();
  const write: WriteFile = (file) => {
    if (!files.has(file.path)) files.set(file.path, []);
    // A browser can move a Blob to disk, and a large grid's tables would not fit in memory.
    files.get(file.path)?.push(new Blob(piecesOf(file)));
  };
  const { form, play } = STUDIES[question.study];
  const asked = questionFrom(form.fields, (key) => question.given[key]);
  const answer = await play(scenarioAt, asked, { executor, signal, onProgress: tell }, write);
  const document = answer.document(commandLine(question.study, CARRIED_SCENARIO, { trials: question.trials }, asked));
  const tables = new Map([...files].map(([name, pieces]) => [name, () => pieces]));
  const subject = JSON.stringify([text, question]);
  const settled = answer.settled();
  return {
    document,
    advice: answer.advice,
    suffering: settled && (await sufferingIn(settled, signal)),
    files: offer({ subject, document: () => withScenario(document, text), tables }),
  };
}

async function sufferingIn({ scenario, when }: Settled, signal: AbortSignal): Promise<Finding> {
  const trials = Math.min(scenario.trials, MOST_TRIALS_SETTLED);
  const results = await simulate({ scenario: { ...scenario, trials }, detail: 'checkpoints' }, { executor, signal });
  const found = whoSuffers(new Evidence(results), []);
  return { ...found, topic: when ? `${found.topic}, ${when}` : found.topic };
}
