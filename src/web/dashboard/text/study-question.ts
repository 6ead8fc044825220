import type { StudyName } from '../../../studies/studies.ts';
import type { StudyForms } from '../page/catalog.ts';
import { withLineEndsOf } from './rewrite.ts';

/** What a study is asked, in the words of its command's options. */
export interface StudyQuestion {
  readonly study: StudyName;
  /** The texts of each field, by its key. Studies that share a key share what was typed. */
  readonly given: Readonly<Record<string, readonly string[]>>;
  readonly trials: number;
}

export const USUAL_QUESTION: StudyQuestion = { study: 'sweep', given: {}, trials: 1000 };

const OPENING_COMMENT = /^\uFEFF?(?:#.*\r?\n)*/;
/** A backslash carries it on to the next line. */
const COMMAND = /(?<=^\uFEFF?)#.*?\blongrest(?:\.js)? (\w+) ((?:.*\\\r?\n#)*.*)$/m;
const OPTION = /--(\w+) +(?:"([^"]*)"|'([^']*)'|(\S+))/g;

const quoted = (value: string) => (value.includes('"') ? `'${value}'` : `"${value}"`);

/** The study that a scenario's opening comment asks for, as in `# longrest sweep FILE --vary fights=1..6`. */
export function questionIn(text: string, studies: StudyForms): StudyQuestion | undefined {
  const [, name = '', options = ''] = COMMAND.exec(OPENING_COMMENT.exec(text.slice(0, 5000))?.[0] ?? '') ?? [];
  if (!Object.hasOwn(studies, name)) return undefined;
  const study = name as StudyName;
  const textsOf = (key: string) =>
    [...options.matchAll(OPTION)].flatMap(([, option, ...forms]) =>
      option === key ? (forms.find(Boolean) ?? '') : [],
    );
  const given = Object.fromEntries(Object.keys(studies[study].fields).map((key) => [key, textsOf(key)]));
  return { study, given, trials: Number(textsOf('trials')[0]) || USUAL_QUESTION.trials };
}

/** The scenario with this study in its opening comment, in place of any that was there. */
export function withQuestion(text: string, { study, given, trials }: StudyQuestion): string {
  const options = Object.entries(given).flatMap(([key, texts]) => texts.map((each) => `--${key} ${quoted(each)}`));
  const line = `# longrest ${study} FILE ${options.join(' ')} --trials ${trials}`;
  return text.replace(OPENING_COMMENT, (comment) =>
    COMMAND.test(comment) ? comment.replace(COMMAND, () => line) : comment + withLineEndsOf(text, `${line}\n`),
  );
}

/** Gives the value of a command's option, with the new name for the old. */
export type Follow = (option: string, value: string) => string;

/** Changes the options of the commands in a scenario's comments. */
export function withOptions(text: string, follow: Follow): string {
  return text.replace(/^\uFEFF?#.*/gm, (comment) =>
    comment.replace(OPTION, (written, option, double, single, bare) => {
      const value = follow(option, double ?? single ?? bare);
      if (value === (double ?? single ?? bare)) return written;
      return `--${option} ${bare !== undefined && /^[\p{L}\p{N}_.,=:%@+-]+$/u.test(value) ? value : quoted(value)}`;
    }),
  );
}
