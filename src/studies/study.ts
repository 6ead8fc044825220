import type { Figure } from '../analysis/reading.ts';
import type { ReportDocument } from '../report/document/document.ts';
import type { ReportFile } from '../report/report-file.ts';
import type { PlayOptions } from '../run/simulation.ts';
import type { Parameters } from '../scenario/read/parameters.ts';
import type { Scenario } from '../scenario/scenario.ts';
import type { Field, Fields, Given } from './question/fields.ts';

/** Loads the scenario with some of its parameters, or `edition`, set. It throws an InputError for a bad value. */
export type ScenarioAt = (values: Parameters) => Scenario;

export type StudyOptions = Pick<PlayOptions, 'executor' | 'signal' | 'onProgress'>;

/** For a study that plays one policy. */
export function withFirstPolicy(scenario: Scenario): Scenario {
  return { ...scenario, policies: scenario.policies.slice(0, 1) };
}

/** Stands for an outcome that an arm does not have, such as the nights to recover where nobody survives. */
export const NO_FIGURE: Figure = { mean: Number.NaN, ci_low: Number.NaN, ci_high: Number.NaN };

/** What the hosts need to offer a study. It is plain data, so the dashboard's page can carry it without the engine. */
export interface StudyForm {
  /** For the command's help, such as "play a scenario for every combination of some parameters". */
  readonly summary: string;
  /** Its name on the dashboard, and the line below that. */
  readonly title: string;
  readonly about: string;
  /** Each is an option of the command, and a part of the dashboard's form. */
  readonly fields: Readonly<Record<string, Field>>;
  /** Whether an answer from few trials is worth showing while the rest are played. */
  readonly hasFirstLook: boolean;
}

/** Part of a scenario that an answer recommends. The command prints it, and the dashboard offers to apply it. */
export interface Advice {
  readonly title: string;
  /** On the dashboard's button. */
  readonly action: string;
  /** Its keys replace the scenario's. */
  readonly yaml: string;
  /** A file of the report that serves the same end. The command names that, and does not print the YAML. */
  readonly file?: string;
  /** The text of the report's finding that tells of it. */
  readonly told?: string;
}

/** The scenario as an answer would have it, in which the dashboard looks for who suffers. */
export interface Settled {
  readonly scenario: Scenario;
  /** Such as "with fights at 4", where the names of its rule sets do not say it. */
  readonly when?: string;
}

interface Answered {
  /** The one that the report's assumptions and run.json describe. */
  readonly scenario: Scenario;
}

/** All there is to a study: its question, its search and its report. `studies.ts` lists them for the hosts. */
export interface StudyDefinition<Question, Answer extends Answered, Options extends StudyOptions = StudyOptions> {
  readonly form: StudyForm & { readonly fields: Fields<Question> };
  readonly search: (scenarioAt: ScenarioAt, question: Question, options: Options) => Promise<Answer>;
  /** Options for a search whose tables are too long to keep, and are written as it goes. */
  readonly streaming?: (write: WriteFile) => Omit<Options, keyof StudyOptions>;
  /** Its tables, and any YAML for the user to play. */
  readonly files: (answer: Answer) => ReportFile[];
  /** `command` asks the question again. */
  readonly document: (answer: Answer, command?: string) => ReportDocument;
  /** How far its widest interval reaches, as a share of the scale. It is 0 where `--precision` promises no width. */
  readonly reach: (answer: Answer) => number;
  readonly advice?: (answer: Answer) => Advice[];
  readonly settled?: (answer: Answer, scenarioAt: ScenarioAt) => Settled | undefined;
}

/** Adds to the end of the file of that path. */
export type WriteFile = (file: ReportFile) => void | Promise<void>;

/** An answer as the hosts see it, whichever study gave it. */
export interface StudyReport extends Answered {
  readonly document: (command?: string) => ReportDocument;
  readonly reach: () => number;
  readonly advice: Advice[];
  readonly settled: () => Settled | undefined;
}

/** A study as the hosts see it. */
export interface Study {
  readonly form: StudyForm;
  /** `question` has a key for each of the form's fields. The files go to `write`. */
  play(scenarioAt: ScenarioAt, question: Given, options: StudyOptions, write: WriteFile): Promise<StudyReport>;
}

export function defineStudy<Question, Answer extends Answered, Options extends StudyOptions = StudyOptions>(
  definition: StudyDefinition<Question, Answer, Options>,
): Study & Pick<typeof definition, 'search'> {
  const { form, search, streaming, files, document, reach, advice, settled } = definition;
  return {
    form,
    search,
    async play(scenarioAt, question, options, write) {
      // `Fields` has held each field to the type of its key in the question.
      const answer = await search(scenarioAt, question as Question, { ...options, ...streaming?.(write) } as Options);
      for (const file of files(answer)) await write(file);
      return {
        scenario: answer.scenario,
        document: (command) => document(answer, command),
        reach: () => reach(answer),
        advice: advice?.(answer) ?? [],
        settled: () => settled?.(answer, scenarioAt),
      };
    },
  };
}
