import { type CompiledArm, compileArms } from '../../../compile/plan.ts';
import { TrialKeys } from '../../../dice/trial-keys.ts';
import { playTrial, trialOf } from '../../../engine/play/scheduler.ts';
import type { Trial } from '../../../engine/state/trial.ts';
import type { Block } from '../../../report/document/document.ts';
import { dayTableOf } from '../../../report/run/day-table.ts';
import { turningDay } from '../../../report/run/stories.ts';
import { partingOf } from '../../../report/story/parting.ts';
import { storyOf } from '../../../report/story/story.ts';
import { paragraph } from '../../../report/text.ts';
import { type Replay, replay } from '../../../run/replay.ts';
import type { ArmName } from '../../../run/results.ts';
import type { Scenario } from '../../../scenario/scenario.ts';
import { scenarioOf } from './load.ts';

/** Laying out more text than this at once would stall the page. */
const MOST_CHARACTERS = 150_000;

/** Something that befalls one character. */
export interface Mishap {
  readonly character: string;
  readonly metric: 'ever_died' | 'ever_down';
}

interface StoryOrder {
  readonly text: string;
  readonly arm: ArmName;
  readonly trial: number;
  /** Tells the first trial in which this happens, on its day, and `trial` only if none of the first `among` has it. */
  readonly sought?: (Mishap & { readonly among: number }) | undefined;
  /** Left out for the day of the first death, or else of the first fall, or else the first day. Past the trial's end, its last day is told. */
  readonly day: number | undefined;
  readonly brief: boolean;
}

interface Story {
  readonly trial: number;
  /** Whether a mishap was sought in vain. */
  readonly isInVain: boolean;
  readonly day: number;
  /** How many this trial lasts under this arm. */
  readonly days: number;
  readonly blocks: Block[];
}

/** One day of one trial, with the whole trial at a glance. */
export function story({ text, arm, trial: usual, sought, day: asked, brief }: StoryOrder): Story {
  const scenario = scenarioOf(text);
  const rules = scenario.rules.filter(({ name }, at) => at === 0 || name === arm.rules);
  const policies = scenario.policies.filter(({ name }) => name === arm.policy);
  const found = sought && firstTrialWith(sought, { ...scenario, rules: rules.slice(-1), policies });
  const trial = found?.trial ?? usual;
  const replays = replay({ ...scenario, rules, policies }, trial);
  const played = replays.at(-1) as Replay;
  const days = Math.max(1, played.checkpoints.length >> 1);
  const day = Math.min(days, asked ?? found?.day ?? turningDay(played)?.day ?? 1);
  const parting = withinRoom(partingOf(replays, { brief }));
  return {
    trial,
    isInVain: sought !== undefined && !found,
    day,
    days,
    blocks: [
      { kind: 'fold', title: 'The whole adventure at a glance', blocks: [dayTableOf(played)] },
      ...(parting.length > 0
        ? [{ kind: 'fold', title: `The same dice under ${rules[0]?.name}`, blocks: parting } as const]
        : []),
      ...withinRoom(storyOf(played, { brief, days: { from: day, to: day } })),
    ],
  };
}

/** No tally says whose each death was, so the trials are played again until it comes. */
function firstTrialWith({ character, metric, among }: Mishap & { among: number }, alone: Scenario) {
  const [{ plan }] = compileArms(alone) as [CompiledArm];
  const [trial, keys] = [trialOf(plan), new TrialKeys(alone.seed)];
  const place = alone.party.findIndex(({ name }) => name === character);
  let day = 0;
  const watch = ({ heroes }: Trial, checkpoint: number) => {
    const hero = heroes[place];
    if (!day && (metric === 'ever_died' ? hero?.diedOn : hero?.everDown)) day = Math.max(1, Math.ceil(checkpoint / 2));
  };
  for (let number = 0; number < among; number++) {
    keys.read(number, trial.key);
    playTrial(trial, { atCheckpoint: watch, afterSteps() {} });
    watch(trial, 2 * trial.day);
    if (day) return { trial: number + 1, day };
  }
  return undefined;
}

function withinRoom(blocks: Block[]): Block[] {
  let used = 0;
  const fitting = blocks.filter((block) => {
    used += JSON.stringify(block).length;
    return used <= MOST_CHARACTERS;
  });
  const rest = paragraph('The rest is too long to show here.');
  return fitting.length < blocks.length ? [...fitting, rest] : blocks;
}
