const STUDIES = ['sweep', 'solve', 'attribute', 'optimize'] as const;

/** What one of the four studies is asked, in the words of its command's options. */
export interface Question {
  readonly study: (typeof STUDIES)[number];
  readonly vary: string[];
  readonly outcome: string[];
  readonly target: string;
  readonly trials: number;
}

export const USUAL_QUESTION: Question = { study: 'sweep', vary: [], outcome: [], target: 'dead<5%', trials: 1000 };

/** The study that a scenario's opening comment asks for, as in `# longrest sweep FILE --vary fights=1..6`. */
export function questionIn(text: string): Question | undefined {
  const comment = /^(?:#.*\n)*/.exec(text.slice(0, 5000))?.[0].replace(/\\\n#/g, '') ?? '';
  const [, name, options = ''] = /^#.*?\blongrest(?:\.js)? (\w+) (.*)$/m.exec(comment) ?? [];
  const study = STUDIES.find((each) => each === name);
  if (!study) return undefined;
  const given = (option: string) =>
    [...options.matchAll(new RegExp(`--${option} +(?:"([^"]*)"|'([^']*)'|(\\S+))`, 'g'))].map(
      ([, ...forms]) => forms.find(Boolean) ?? '',
    );
  const [target = USUAL_QUESTION.target] = given('target');
  return { ...USUAL_QUESTION, study, vary: given('vary'), outcome: given('outcome'), target };
}
