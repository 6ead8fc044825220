// The questions that the page opens on. Each is data, from which the three steps make an ordinary scenario.
import type { PlainMap } from '../../../scenario/read/plain-data.ts';
import type { IconName } from '../parts/icon.tsx';
import type { Headline } from '../tasks/headlines.ts';
import type { StudyQuestion } from '../text/study-question.ts';
import { type Adventure, DUNGEON, FIGHTING_DAYS, JOURNEY, startingAt } from './adventures.ts';
import { FAIR, FEW_DAYS, FEW_DEATHS, FINISHING, type Goal, PINS, PRESSING_ON, targetOf, WORN_DOWN } from './goals.ts';

/** A rule to try: a shipped one by its name, or some changes to the rules that the table plays by. */
export type Rival = string | { readonly name: string; readonly about: string; readonly changes: PlainMap };

export interface OpeningQuestion {
  readonly title: string;
  readonly icon: IconName;
  /** Becomes the scenario's `about`, by which the page knows its question again. */
  readonly about: string;
  /** The second step's name, its heading, and what is said under that. */
  readonly step: readonly [name: string, heading: string, lead: string];
  /** The rules to choose among, and those that start ticked. */
  readonly rivals?: { readonly offered: 'all' | readonly Rival[]; readonly ticked: readonly Rival[] };
  readonly goals?: readonly Goal[];
  readonly pins?: typeof PINS;
  /** The first is chosen at the start. */
  readonly adventures: readonly [Adventure, ...Adventure[]];
  /** What is said above them. */
  readonly adventureLead?: string;
  /** The study that answers it, as first asked. Without one, the results do. */
  readonly study?: StudyQuestion;
  /** What the answer begins with, if not the verdict. */
  readonly headline?: Headline;
}

const usually = (...goals: Goal[]) => goals.map((goal) => targetOf(goal, goal.usual));

const EARNED_REST: Rival = {
  name: 'earned rest',
  about: 'A long rest does nothing until the party has had four fights since the last.',
  changes: { rests: { long: { only_if: 'fights >= 4' } } },
};

export const QUESTIONS: readonly OpeningQuestion[] = [
  {
    title: 'Is this rule too harsh?',
    icon: 'scales',
    about: 'What does the rule cost my party, next to the rules we play by, and who pays?',
    step: ['The rule', 'Which rule are you weighing?', 'Tick one or more, or write your own.'],
    rivals: { offered: 'all', ticked: [] },
    adventures: [FIGHTING_DAYS, DUNGEON, JOURNEY],
  },
  {
    title: 'Stop my party resting after every fight',
    icon: 'tent',
    about: 'Which cure makes my party press on, and at what price?',
    step: ['The cures', 'Which cures would you try?', 'Each is played on its own, with the same dice.'],
    rivals: {
      offered: ['safe-haven', EARNED_REST, 'gritty-realism', 'slow-natural-healing'],
      ticked: ['safe-haven', EARNED_REST, 'gritty-realism'],
    },
    adventures: [startingAt(DUNGEON, { difficulty: 'hard', deadline: '14d' })],
    adventureLead: 'A close deadline and wandering monsters are cures too. You can move them beside the answer.',
    headline: 'pace',
  },
  {
    title: 'Find me a rule',
    icon: 'quill',
    about: 'What is the smallest house rule that gives me the game I want?',
    step: ['Your goals', 'What should the rule do?', 'Tick all that you want. The rule must meet every one.'],
    goals: [WORN_DOWN, FEW_DEATHS, FINISHING, FAIR, PRESSING_ON, FEW_DAYS],
    pins: PINS,
    adventures: [JOURNEY, FIGHTING_DAYS, DUNGEON],
    study: { study: 'design', given: { target: usually(WORN_DOWN, FEW_DEATHS), changes: ['3'] }, trials: 500 },
  },
  {
    title: 'How many days will the dungeon take?',
    icon: 'hourglass',
    about: 'How long does my party need for one dungeon, under each rule?',
    step: ['The rules', 'Which rules would you compare?', 'The same dungeon is played under each, with the same dice.'],
    rivals: { offered: 'all', ticked: ['epic-heroism', 'gritty-realism', 'safe-haven'] },
    adventures: [DUNGEON],
    adventureLead: 'Fit it to your dungeon. Traps, tables and the way to town can be changed afterwards, under Days.',
    headline: 'days',
  },
  {
    title: 'How many fights can they take?',
    icon: 'swords',
    about: 'How many fights a day can I throw at my party before it is too much?',
    step: ['The limit', 'What counts as too much?', 'The answer is the most fights that keep to all that you tick.'],
    goals: [FEW_DEATHS, FINISHING],
    adventures: [FIGHTING_DAYS, JOURNEY],
    study: { study: 'solve', given: { vary: ['fights=1..10'], target: usually(FEW_DEATHS) }, trials: 20_000 },
  },
];
