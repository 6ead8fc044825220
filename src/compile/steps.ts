import { CERTAIN } from '../dice/dice.ts';
import { type Blow, type InterruptionPlan, type PausePlan, type Step, StepKind } from '../engine/plan.ts';
import { Strain } from '../engine/rest/rest-plan.ts';
import type { DayEvent, Pause } from '../scenario/scenario.ts';
import { describeDuration } from '../scenario/values/duration.ts';
import { compileBlow, titleOfBlow } from './blows.ts';
import type { Compilation } from './compilation.ts';
import type { FightCompiler } from './fight/fights.ts';
import { PLACES } from './rest/hindrances.ts';

/** Gives the next address of the day. Every arm asks in the same order, and so gets the same ones. */
export type NextAddress = () => number;

type Body = Step extends infer Each ? (Each extends Step ? Pick<Each, 'kind' | 'what'> : never) : never;

/** Every step is built here, so that all have one shape. */
export function step(
  { kind, what }: Body,
  title: string,
  address: number,
  chance = 1,
  span = 0,
  strain = Strain.None,
): Step {
  return { kind, title, address, chance: Math.round(chance * CERTAIN), span, strain, what } as Step;
}

/** Turns events into a flat list of steps, with repeats written out. */
export class StepCompiler {
  private readonly compilation: Compilation;
  private readonly blows = new Map<DayEvent, Blow>();

  private readonly fights: FightCompiler;

  constructor(compilation: Compilation, fights: FightCompiler) {
    this.fights = fights;
    this.compilation = compilation;
  }

  /** `hasFreeMinutes` is false inside a run of events that is pressed. */
  steps(events: readonly DayEvent[], next: NextAddress, hasFreeMinutes = true): Step[] {
    return events.flatMap((event) =>
      Array.from({ length: event.repeat }, () => this.stepsOf(event, next, hasFreeMinutes)).flat(),
    );
  }

  pause(pause: Pause, isNight: boolean, next: NextAddress): PausePlan {
    const interruptions = pause.interruptions.flatMap(({ name, after, lasts, chance, repeat, events }) =>
      Array.from(
        { length: repeat },
        (): InterruptionPlan => ({
          title: name ?? (events.length > 0 ? 'an interruption' : 'exertion'),
          address: next(),
          chance: Math.round(chance * CERTAIN),
          after: after ?? -1,
          lasts,
          steps: this.steps(events, next),
        }),
      ),
    );
    const limitsChain = Object.values(this.compilation.rules.rests).some(
      ({ limit }) => limit !== 'none' && limit.between,
    );
    const isPlain = interruptions.length === 0 && !limitsChain;
    return { time: pause.time, from: 0, to: pause.time, place: PLACES[pause.place], isNight, isPlain, interruptions };
  }

  private stepsOf(event: DayEvent, next: NextAddress, hasFreeMinutes: boolean): Step[] {
    const { compilation } = this;
    const address = next();
    const lone = (body: Body, title: string) => [step(body, event.name ?? title, address, event.chance)];
    const harmful = (body: Body, title: string, strain: Strain) => {
      const free = step({ kind: StepKind.FreeMinutes, what: null }, 'five free minutes', next());
      const after = hasFreeMinutes && !event.pressed ? [free] : [];
      return [step(body, event.name ?? title, address, event.chance, after.length, strain), ...after];
    };
    switch (event.kind) {
      case 'group': {
        const inner = this.steps(event.events, next, hasFreeMinutes && !event.pressed);
        const gate = step(
          { kind: StepKind.Group, what: null },
          event.name ?? 'a run of events',
          address,
          event.chance,
          inner.length,
        );
        return event.chance === 1 ? inner : [gate, ...inner];
      }
      case 'pause':
        return lone(
          { kind: StepKind.Pause, what: this.pause(event.pause, false, next) },
          titleOfPause('pause', event.pause),
        );
      case 'travel': {
        const what = { minutes: event.time, source: compilation.accounts.source('forced march') };
        return lone({ kind: StepKind.Travel, what }, `${describeDuration(event.time)} of travel`);
      }
      case 'fight':
        return harmful(
          { kind: StepKind.Fight, what: this.fights.plan(event.encounter) },
          `fight: ${event.encounter.title}`,
          Strain.Fight,
        );
      default: {
        const what = this.blows.get(event) ?? compileBlow(event, compilation);
        this.blows.set(event, what);
        const body = { kind: StepKind.Blow, what } as const;
        const title = titleOfBlow(event, compilation);
        if (event.kind === 'damage') return harmful(body, title, Strain.Damage);
        return [
          step(
            body,
            event.name ?? title,
            address,
            event.chance,
            0,
            event.kind === 'spend' ? Strain.Spell : Strain.None,
          ),
        ];
      }
    }
  }
}

const WHERE = { unsafe: 'in an unsafe place', safe: 'in a safe place', town: 'in town' };

export function titleOfPause(noun: string, { time, place }: Pause): string {
  return `${noun} of ${describeDuration(time)} ${WHERE[place]}`;
}
