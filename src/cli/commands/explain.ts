import { type Command, InvalidArgumentError } from 'commander';
import { idOf } from '../../game/names.ts';
import { daysOf, variesInLength } from '../../report/run/length.ts';
import { partingOf } from '../../report/story/parting.ts';
import { type StoryOptions, storyOf } from '../../report/story/story.ts';
import { heading, paragraph, type TextBlock } from '../../report/text.ts';
import { type Replay, replay } from '../../run/replay.ts';
import { countDays } from '../../scenario/contents.ts';
import { LIMITS } from '../../scenario/limits.ts';
import { InputError, ValueError } from '../../scenario/read/problem.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { parseCount } from '../../scenario/values/count.ts';
import { loadScenarioFile } from '../files/load.ts';
import { findTrial, NOTABLE, type Notable } from '../find-trial.ts';
import { interruptibly } from '../interruptible.ts';
import { loadOptionsOf, type ScenarioOptions, withScenarioOptions } from '../options.ts';
import { printText } from '../terminal/text.ts';

interface ExplainOptions extends ScenarioOptions {
  readonly trial: number | Notable;
  readonly under?: string;
  readonly brief?: boolean;
  readonly day?: StoryOptions['days'];
}

export function addExplain(program: Command, signal: AbortSignal): void {
  const command = program
    .command('explain')
    .description('tell the story of one trial, roll by roll')
    .argument('<file>', 'a scenario file')
    .option('--trial <which>', "a trial's number, or median, worst or first-death", whichTrial, 'median')
    .option('--under <rules>', 'the rule set whose median, worst or first death is meant')
    .option('--day <days>', 'tell only this day, or days such as 2..4', whichDays)
    .option('--brief', 'leave out the rolls of fights');
  withScenarioOptions(command).action((file: string, options: ExplainOptions) => explain(file, options, signal));
}

function whichTrial(text: string): number | Notable {
  const notable = NOTABLE.find((word) => word === idOf(text));
  if (notable) return notable;
  try {
    const number = parseCount(text);
    if (number >= 1 && number <= LIMITS.trials) return number;
  } catch (error) {
    if (!(error instanceof ValueError)) throw error;
  }
  throw new InvalidArgumentError(
    `Give a number from 1 to ${LIMITS.trials.toLocaleString('en')}, or median, worst or first-death.`,
  );
}

function whichDays(text: string): StoryOptions['days'] {
  const [, from, to = from] = /^\s*(\d+)\s*(?:(?:\.\.|-)\s*(\d+)\s*)?$/.exec(text) ?? [];
  if (Number(from) >= 1 && Number(to) >= Number(from)) return { from: Number(from), to: Number(to) };
  throw new InvalidArgumentError('Days count from 1. Give one, such as 3, or a range, such as 2..4.');
}

async function explain(file: string, options: ExplainOptions, signal: AbortSignal): Promise<void> {
  const { trial, under, brief, day: days } = options;
  if (under !== undefined && typeof trial === 'number')
    throw new InputError(
      '--under says whose median, worst or first death is meant. To tell one rule set alone, give --rules.',
    );
  const scenario = loadScenarioFile(file, loadOptionsOf(options));
  const lastDay = countDays(scenario.days);
  if (days && days.from > lastDay) {
    const last = scenario.days.some(variesInLength) ? 'no trial goes past' : 'the last is';
    throw new InputError(`There is no day ${days.from}: ${last} day ${lastDay}.`);
  }

  const { number, about } =
    typeof trial === 'number' ? { number: trial, about: '' } : await findTrial(scenario, trial, options, signal);
  if (number === undefined) {
    printText([paragraph(about)]);
    return;
  }
  printText(await interruptibly(() => tell(scenario, number, about, { brief, days })));
}

function toldOrOver(played: Replay, options: StoryOptions): TextBlock[] {
  const { from = 1 } = options.days ?? {};
  if (from <= daysOf(played)) return storyOf(played, options);
  return [paragraph(`This trial has no day ${from}: it ends with day ${daysOf(played)}.`)];
}

function tell(scenario: Scenario, number: number, about: string, { brief, days }: StoryOptions): TextBlock[] {
  const replays = replay(scenario, number);
  const title = (each: string) => heading(1, `${each}: trial ${number}, seed ${scenario.seed}`);
  const isAlone = replays.length === 1;
  return [
    title(isAlone ? `${scenario.name}, under ${replays[0]?.arm.label}` : scenario.name),
    ...(about ? [paragraph(about)] : []),
    ...partingOf(replays, { brief }),
    ...replays.flatMap((each) => [
      ...(isAlone ? [] : [title(`Under ${each.arm.label}`)]),
      ...toldOrOver(each, { brief, days }),
    ]),
  ];
}
