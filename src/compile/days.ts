import { DAILY_SIZE } from '../engine/ledger.ts';
import { addressOf, EVENTS_IN_A_DAY } from '../engine/luck.ts';
import { type DayPlan, Food, MINUTES_IN_A_DAY, type Step, StepKind } from '../engine/plan.ts';
import type { Day, Pause } from '../scenario/scenario.ts';
import type { Compilation } from './compilation.ts';
import type { FightCompiler } from './fight/fights.ts';
import { type NextAddress, StepCompiler, step, titleOfPause } from './steps.ts';

const FOOD = { plenty: Food.Plenty, rations: Food.Rations, none: Food.None };
const DAWN_TO_DUSK = MINUTES_IN_A_DAY / 2;

type Halves = [beforeDusk: Step[], afterDusk: Step[]];

export function compileDays(compilation: Compilation, fights: FightCompiler): DayPlan[] {
  const compiler = new StepCompiler(compilation, fights);
  const days: DayPlan[] = [];
  for (const day of compilation.scenario.days) {
    for (let round = 0; round < day.repeat; round++) {
      const first = days.length + 1;
      const halves =
        day.kind === 'downtime' ? downtime(day.pause, first, compiler) : [adventuringDay(day, first, compiler)];
      for (const [beforeDusk, afterDusk] of halves) {
        days.push({
          number: days.length + 1,
          food: FOOD[day.food],
          at: compilation.accounts.reserve(DAILY_SIZE),
          beforeDusk,
          afterDusk,
          briskBeforeDusk: beforeDusk,
          briskAfterDusk: afterDusk,
        });
      }
    }
  }
  return days;
}

function addresses(day: number, first: number, stride: number): NextAddress {
  let given = 0;
  return () => addressOf(day, first + stride * given++);
}

/** The night's addresses count down from the top, so that its luck stays the same when a day has more events. */
function adventuringDay(day: Day & { kind: 'day' }, number: number, compiler: StepCompiler): Halves {
  const byDay = compiler.steps(day.events, addresses(number, 0, 1));
  if (!day.night) return [byDay, []];
  const next = addresses(number, EVENTS_IN_A_DAY - 1, -1);
  const address = next();
  const what = compiler.pause(day.night, true, next);
  return [byDay, [step({ kind: StepKind.Pause, what }, titleOfPause('night', day.night), address)]];
}

/** One pause, cut at each dusk and dawn so that the checkpoints can be taken. */
function downtime(pause: Pause, first: number, compiler: StepCompiler): Halves[] {
  const whole = compiler.pause(pause, true, addresses(first, 2, 1));
  return Array.from({ length: pause.time / MINUTES_IN_A_DAY }, (_, passed) => {
    const half = (at: number) => {
      const from = passed * MINUTES_IN_A_DAY + at * DAWN_TO_DUSK;
      const what = { ...whole, from, to: from + DAWN_TO_DUSK, isPlain: false };
      return [step({ kind: StepKind.Pause, what }, titleOfPause('downtime', pause), addressOf(first + passed, at))];
    };
    return [half(0), half(1)];
  });
}
