import { isOf } from '../../analysis/findings/evidence.ts';
import { armName } from '../../analysis/findings/phrases.ts';
import { counted } from '../../analysis/findings/wording.ts';
import { listed } from '../../game/names.ts';
import { type Replay, replay } from '../../run/replay.ts';
import type { Arm, NotableTrials, Results } from '../../run/results.ts';
import { countAllEvents } from '../../scenario/contents.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import type { Block, Section } from '../document/document.ts';
import { storyOf } from '../story/story.ts';
import { paragraph } from '../text.ts';
import { dayTableOf } from './day-table.ts';
import { daysOf, variesInLength } from './length.ts';

const MOST_ARMS = 4;
/** All the stories together take about this many characters. Each tells as many days as fit in its part. */
const ROOM = 200_000;
/** A journal is kept of about this many events times characters, which is far more than there is room to tell. */
const JOURNAL_CHARACTER_EVENTS = 10_000;

/** The median and the worst trial of the first arms, each shut in a fold. */
function* storyFolds(results: Results): Generator<Block> {
  const told = results.arms.slice(0, MOST_ARMS);
  const room = ROOM / (2 * told.length);
  for (const arm of told) {
    const { median, worst } = results.notable.find((row) => isOf(arm, row)) as NotableTrials;
    yield fold(results, arm, 'A typical adventure', median, room);
    if (worst !== median) yield fold(results, arm, 'The worst adventure', worst, room);
  }
}

export function storiesSection(results: Results): Section {
  const { arms } = results;
  const ranking =
    'Trials are ranked by how many survive, then by how many never drop, then by hit points. The typical adventure is the median trial.';
  const untold =
    arms.length > MOST_ARMS
      ? ` Only the first ${MOST_ARMS} of the ${arms.length} that were compared are told here.`
      : '';
  const text = `${ranking}${untold} To see every roll of a trial, give its number to “longrest explain --trial”.`;
  return { title: 'Stories', blocks: [paragraph(text), ...storyFolds(results)] };
}

function fold({ scenario, days: allowed }: Results, arm: Arm, title: string, trial: number, room: number): Block {
  const alone = {
    ...scenario,
    rules: scenario.rules.filter(({ name }) => name === arm.rules),
    policies: scenario.policies.filter(({ name }) => name === arm.policy),
  };
  const weight = (allowed + countAllEvents(scenario.days)) * scenario.party.length;
  const mostDays = Math.ceil((allowed * JOURNAL_CHARACTER_EVENTS) / weight);
  const played = replayAroundTurn(alone, trial, mostDays, allowed);
  const days = daysOf(played);
  const turn = turningDay(played);
  const to = turn?.day ?? days;
  const sample = JSON.stringify(storyOf(played, { brief: true, days: { from: to, to } })).length;
  const span = spanOf(turn?.day, Math.min(mostDays, Math.max(1, Math.floor(room / sample))), days);
  const part =
    span.to - span.from + 1 < days
      ? [
          `What follows tells ${span.from === span.to ? `day ${span.to}` : `days ${span.from} to ${span.to}`} of ${days}.`,
        ]
      : [];
  return {
    kind: 'fold',
    title: `${title} under ${armName(arm)}: ${endingOf(played)}${scenario.days.some(variesInLength) ? durationInWords(played) : ''}`,
    blocks: [{ kind: 'text', text: `Trial ${trial}. ${turn?.says ?? ''}`.trim() }, dayTableOf(played)],
    more: [...part.map(paragraph), ...storyOf(played, { brief: true, days: span })],
  };
}

/** So many days, that end with the turning day or else begin with the first. */
function spanOf(turn: number | undefined, length: number, days: number): { from: number; to: number } {
  return { from: Math.max(1, (turn ?? 1) - length + 1), to: Math.min(days, Math.max(turn ?? 1, length)) };
}

/** The whole journal of a long trial would take gigabytes, so it is played once without, to see which days to keep. */
function replayAroundTurn(scenario: Scenario, trial: number, mostDays: number, allowed: number): Replay {
  if (mostDays >= allowed) return replay(scenario, trial)[0] as Replay;
  const untold = replay(scenario, trial, () => false)[0] as Replay;
  const turn = turningDay(untold)?.day;
  const days = daysOf(untold);
  const { from, to } = spanOf(turn, mostDays, days);
  return replay(scenario, trial, (day) => (day >= from && day <= to) || day === (turn ?? days))[0] as Replay;
}

/** The day of the first death, or else of the first fall. */
export function turningDay({ checkpoints }: Replay): { day: number; says: string } | undefined {
  for (const [field, what] of [
    ['ever_died', 'death'],
    ['ever_down', 'fall to 0 hit points'],
  ] as const) {
    const at = checkpoints.findIndex((party) => party.some((hero) => hero[field]));
    const day = Math.max(1, Math.ceil(at / 2));
    if (at >= 0) return { day, says: `The first ${what} is on day ${day}.` };
  }
  return undefined;
}

/** A missed deadline is known only from the days that the journal keeps. */
function durationInWords(played: Replay): string {
  const isLate = played.journal.some((entry) => entry.kind === 'expedition' && entry.now === 'failed');
  const isLost = played.checkpoints.at(-1)?.every(({ dead }) => dead);
  return isLost ? '' : ` (${counted(daysOf(played), 'day')}${isLate ? ', with a deadline missed' : ''})`;
}

function endingOf({ checkpoints }: Replay): string {
  const party = checkpoints.at(-1) ?? [];
  const dead = party.filter((hero) => hero.ever_died).map(({ name }) => name);
  const dropped = party.filter((hero) => hero.ever_down).length;
  if (party.length > 1 && party.every((hero) => hero.dead)) return 'the whole party dies';
  if (dead.length > 0) return `${listed(dead, 4)} ${dead.length > 1 ? 'die' : 'dies'}`;
  return dropped > 0 ? `${counted(dropped, 'character drops', 'characters drop')}, but nobody dies` : 'nobody drops';
}
