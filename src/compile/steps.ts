import { sum } from 'es-toolkit/math';
import { CERTAIN } from '../dice/dice.ts';
import { FREE_MINUTES_AFTER, type PausePlan, pauseOf } from '../engine/play/pause.ts';
import { passesSkillCheck, Roller } from '../engine/play/skill-check.ts';
import { happeningOf } from '../engine/play/steps.ts';
import { Lane, type Odds } from '../engine/state/luck.ts';
import { type Happening, type Interruption, Role, type Step } from '../engine/state/trial.ts';
import { describePause } from '../game/time.ts';
import type { EventSite } from '../mechanics/event-kind.ts';
import { type AnyEvent, kindOf } from '../mechanics/events.ts';
import type { DayEvent, Pause, Repeated, SkillCheck } from '../scenario/scenario.ts';
import type { Compilation } from './compilation.ts';
import { typeBits } from './effects.ts';
import { FightCompiler } from './fights.ts';
import { compileCheck, rollOf } from './formulas.ts';
import { compileLastingCondition } from './lasting-harm.ts';
import { PLACES } from './rest/hindrances.ts';

/** Gives the next address of the day. Every arm asks in the same order, and so gets the same ones. */
export type NextAddress = () => number;

/** These only decide whether the steps that hang on them happen. */
const GROUP = happeningOf(() => {}, { scene: 'group' });
const NAMED_GROUP = happeningOf(() => {}, { scene: 'journey' });
const UNSEEN = happeningOf(() => {}, { scene: 'unseen' });

const ROLLERS: Record<string, Roller> = { best: Roller.Best, group: Roller.Group, one: Roller.One };

const millionths = (chance: number) => Math.round(chance * CERTAIN) | 0;
const oddsAt = (address: number, chance: number): Odds => ({
  rollAt: address + Lane.Chance,
  from: 0,
  chance: millionths(chance),
});

/** For each repeat of something, the odds that the dice come to so many. All are settled by one roll. */
export function oddsOfRepeats({ repeat, rolled_repeat }: Repeated, rollAt: number): Odds[] {
  const chances = rolled_repeat === undefined ? [] : rollOf(rolled_repeat).chancesOfReaching;
  return Array.from({ length: repeat }, (_, at) => ({ rollAt, from: 0, chance: millionths(chances[at] ?? 1) }));
}

/** Turns events into a flat list of steps, with repeats written out. */
export class StepCompiler {
  /** How many fights have been given a step. */
  fights = 0;
  /** The minutes that the day being compiled has to spare. Players count on no pause to stretch further. */
  spare = 0;
  private readonly compilation: Compilation;
  private readonly fightCompiler: FightCompiler;
  private readonly compiled = new Map<DayEvent, { title: string; happening: Happening }>();

  constructor(compilation: Compilation) {
    this.compilation = compilation;
    this.fightCompiler = new FightCompiler(compilation);
  }

  step(happening: Happening, title: string, address: number, parts: Partial<Step> = {}): Step {
    const fightsBefore = happening.scene === 'fight' ? this.fights++ : this.fights;
    return stepOf({ ...parts, happening, title, address, fightsBefore });
  }

  /** `arePressed` holds inside a run of events that is. */
  steps(events: readonly DayEvent[], next: NextAddress, arePressed = false): Step[] {
    return events.flatMap((event) => {
      const rounds = Array.from({ length: event.repeat }, () => this.stepsOf(event, next, arePressed || event.pressed));
      if (event.rolled_repeat === undefined) return rounds.flat();
      const odds = oddsOfRepeats(event, (rounds[0]?.[0]?.address ?? 0) + Lane.Repeats);
      return rounds.flatMap((round, at) => this.behind(odds[at]!, round));
    });
  }

  pause(pause: Pause, isNight: boolean, next: NextAddress): PausePlan {
    const interruptions = pause.interruptions.flatMap((written) => {
      const { name, after = -1, lasts, chance, repeat, events } = written;
      const title = name ?? (events.length > 0 ? 'an interruption' : 'exertion');
      const rounds = Array.from({ length: repeat }, () => ({ address: next(), steps: this.steps(events, next) }));
      const repeats = oddsOfRepeats(written, (rounds[0]?.address ?? 0) + Lane.Repeats);
      return rounds.map(
        ({ address, steps }, at): Interruption => ({
          title,
          address,
          odds: [repeats[at]!, oddsAt(address, chance)],
          after,
          lasts,
          steps,
        }),
      );
    });
    const { time, up_to = time, place } = pause;
    const upTo = Math.min(up_to, time + this.spare);
    return { time, upTo, from: 0, to: time, place: PLACES[place], isNight, interruptions };
  }

  /** Some steps, behind one that lets them happen at these odds and is never told of. */
  private behind(odds: Odds, steps: Step[]): Step[] {
    if (odds.chance === CERTAIN) return steps;
    return [this.step(UNSEEN, '', 0, { ...odds, role: Role.Gate, span: steps.length }), ...steps];
  }

  private stepsOf(event: DayEvent, next: NextAddress, isPressed: boolean): Step[] {
    const address = next();
    const { name, chance } = event;
    const odds = oddsAt(address, chance);
    const grouped = (title: string, inner: Step[], isTold = name !== undefined) => [
      this.step(isTold ? NAMED_GROUP : chance < 1 ? GROUP : UNSEEN, title, address, {
        ...odds,
        role: Role.Gate,
        span: inner.length,
      }),
      ...inner,
    ];
    switch (event.kind) {
      case 'pause': {
        const happening = pauseOf(this.pause(event.pause, false, next));
        return [this.step(happening, name ?? describePause('pause', event.pause), address, odds)];
      }
      case 'group': {
        const inner = this.steps(event.events, next, isPressed);
        const isPlain = chance === 1 && name === undefined && event.rolled_repeat === undefined;
        return isPlain ? inner : grouped(name ?? 'a run of events', inner);
      }
      case 'table': {
        const total = sum(event.weights);
        let passed = 0;
        const entries = event.events.flatMap((entry, at) => {
          const from = millionths(passed / total);
          passed += event.weights[at]!;
          const share = { rollAt: address + Lane.Entry, from, chance: millionths(passed / total) - from };
          return this.behind(share, this.steps([entry], next, isPressed));
        });
        return grouped(name ?? 'a random table', entries);
      }
      case 'check':
        return grouped(name ?? 'a check', this.check(event, name, address, next, isPressed), false);
      default: {
        const { title, happening } = this.compiled.get(event) ?? this.compile(event);
        // The address is taken even when the minutes are not, so that pressing on changes no later luck.
        const freeAt = kindOf(event).isDanger ? next() : null;
        const hasFree = freeAt !== null && !isPressed;
        return [
          this.step(happening, title, address, { ...odds, isPressed, span: hasFree ? 1 : 0 }),
          ...(hasFree ? [this.step(FREE_MINUTES_AFTER, 'five free minutes', freeAt, { role: Role.Sequel })] : []),
        ];
      }
    }
  }

  /** The check, what follows a success, a step that leaps over the rest, and what follows a failure. */
  private check(written: SkillCheck, name: string | undefined, address: number, next: NextAddress, isPressed: boolean) {
    const check = compileCheck(written.check);
    const named = this.compilation.placeInParty(written.by);
    const by = named >= 0 ? named : ROLLERS[written.by]!;
    const happening = happeningOf((trial) => trial.openLuck(address), {
      passes: (trial) => passesSkillCheck(trial, check, by),
    });
    const [pass, fail] = [written.pass, written.fail].map((events) =>
      this.steps(events, next, isPressed).map((step) => stepOf({ ...step, role: Role.Sequel })),
    );
    const likelihood = CERTAIN / 2;
    return [
      this.step(happening, name ?? check.title, address, { isPressed, likelihood, span: pass!.length + 1 }),
      ...pass!,
      this.step(UNSEEN, '', address, { role: Role.Sequel, chance: 0, likelihood, span: fail!.length }),
      ...fail!,
    ];
  }

  private compile(event: DayEvent & AnyEvent) {
    const { compilation } = this;
    const { scenario, ledgerLayout, characters } = compilation;
    const kind = kindOf(event);
    const title = event.name ?? kind.title(event, compilation);
    const site: EventSite = {
      title,
      name: event.name,
      edition: scenario.edition,
      characters,
      partySize: scenario.party.length,
      source: (cause) => ledgerLayout.source(cause),
      rolls: (formula) => compilation.rolls(formula),
      placeInParty: (name) => compilation.placeInParty(name),
      check: compileCheck,
      damageTypes: (type) => typeBits(type, false),
      lastingCondition: (written) => compileLastingCondition(written, compilation),
      track: (name) => compilation.track(name),
      item: (id) => compilation.item(id),
      itemTitle: (item) => compilation.itemTitle(item),
      fight: (encounter) => this.fightCompiler.plan(encounter),
    };
    const compiled = { title, happening: kind.compile(event, site) };
    this.compiled.set(event, compiled);
    return compiled;
  }
}

/** Every step is built here, so that all have one shape. */
function stepOf(parts: Partial<Step> & Pick<Step, 'title' | 'address' | 'fightsBefore' | 'happening'>): Step {
  const { title, address, fightsBefore, happening, rollAt = 0, from = 0, chance = CERTAIN, span = 0 } = parts;
  const { likelihood = chance, role = Role.Event, isPressed = false } = parts;
  return { title, address, rollAt, from, chance, span, likelihood, role, isPressed, fightsBefore, happening };
}
