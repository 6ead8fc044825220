import { CERTAIN } from '../../dice/dice.ts';
import { amountOf } from '../../engine/amount.ts';
import type { HeroPlan } from '../../engine/character/hero-plan.ts';
import { CLOCKS, Clock, type FightPlan, WHOLE } from '../../engine/fight/fight-plan.ts';
import { type DayPlan, MINUTES_IN_A_DAY, NEVER, type Step, StepKind } from '../../engine/plan.ts';
import { FREE_MINUTES } from '../../engine/rest/free-minutes.ts';
import { type Effect, EffectKind, Place, Recharge, type RestPlan, SlotUnit } from '../../engine/rest/rest-plan.ts';

/** What the players know is coming: the scenario as written, with no dice. A fight weighs its hit points by its chance. */
type Mark = { fight: FightPlan; weight: number; chance: number } | PauseMark | 'dawn';

/** The start of a pause, or a dawn that comes `from` minutes into it. */
type PauseMark = { from: number; time: number; place: Place };

/** By Clock, what a rest returns. NEVER is everything. */
type Returns = number[];

/** Fills in each fight's share of all that must be fought before each clock of each character next runs out. */
export function tableOutlook(days: readonly DayPlan[], heroes: readonly HeroPlan[]): void {
  const marks = days.flatMap((day): Mark[] => [...marksOf([...day.beforeDusk, ...day.afterDusk], 1), 'dawn']);
  if (!marks.some((mark) => mark !== 'dawn' && 'fight' in mark)) return;
  for (const [index, hero] of heroes.entries()) {
    const returns = expectedReturns(marks, hero);
    for (let clock = 0; clock < CLOCKS; clock++) {
      let ahead = 0;
      let coming = 0;
      for (let at = marks.length - 1; at >= 0; at--) {
        const mark = marks[at]!;
        const back = returns[at]?.[clock] ?? 0;
        if (back === NEVER) ahead = coming = 0;
        else if (ahead > 0) coming += back;
        if (mark === 'dawn' || !('fight' in mark)) continue;
        mark.fight.shares[index * CLOCKS + clock] = Math.round((WHOLE * mark.weight) / (mark.weight + ahead));
        mark.fight.returns[index * CLOCKS + clock] = coming;
        ahead += mark.weight * mark.chance;
      }
    }
  }
}

/** Players count on a pause that is more likely than not. */
function marksOf(steps: readonly Step[], outer: number): Mark[] {
  const chances = steps.map(() => outer);
  return steps.flatMap((step, at): Mark[] => {
    for (let within = at; within <= at + step.span; within++) chances[within]! *= step.chance / CERTAIN;
    const chance = chances[at]!;
    if (step.kind === StepKind.Fight) {
      const { lineups } = step.what;
      return [{ fight: step.what, weight: lineups.reduce((sum, { hp }) => sum + hp, 0) / lineups.length, chance }];
    }
    if (step.kind === StepKind.FreeMinutes)
      return chance > 0.5 ? [{ from: 0, time: FREE_MINUTES, place: Place.Unsafe }] : [];
    if (step.kind !== StepKind.Pause || step.what.from % MINUTES_IN_A_DAY > 0) return [];
    const { interruptions, from, time, place } = step.what;
    if (from > 0) return [{ from, time, place }];
    const within = interruptions.flatMap((each) => marksOf(each.steps, (chance * each.chance) / CERTAIN));
    return chance > 0.5 ? [...within, { from, time, place }] : within;
  });
}

/** Walks the scenario with the limits on rests, taking the best rest at each pause. */
function expectedReturns(marks: readonly Mark[], hero: HeroPlan): (Returns | undefined)[] {
  const { rests } = hero;
  const byRank = rests.map((rest) => returnsOf(rest, hero));
  const today = rests.map(() => 0);
  const sinceReset = rests.map(() => 0);
  const atDawn = Array.from({ length: CLOCKS }, (_, clock) => (clock === Clock.Day ? NEVER : 0));
  let restsUntil = 0;
  let slotsSinceFight = 0;
  return marks.map((mark) => {
    if (mark === 'dawn') today.fill(0);
    else if ('fight' in mark) slotsSinceFight = 0;
    if (mark === 'dawn' || 'fight' in mark) return mark === 'dawn' ? atDawn : undefined;
    if (mark.from > 0 && mark.from < restsUntil) return undefined;
    const rest = rests.find(
      ({ length, place, rank, perDay, timesBetween }) =>
        length <= mark.time - mark.from &&
        place <= mark.place &&
        today[rank]! < perDay &&
        sinceReset[rank]! < timesBetween,
    );
    restsUntil = mark.from + (rest?.length ?? 0);
    if (!rest) return undefined;
    today[rest.rank]!++;
    sinceReset[rest.rank]!++;
    for (const other of rests) if (other.limitResetBy === rest.rank) sinceReset[other.rank] = 0;
    const returns = byRank[rest.rank]!;
    slotsSinceFight += returns[Clock.Slots]!;
    return slotsSinceFight >= hero.slotLevels ? returns.with(Clock.Slots, NEVER) : returns;
  });
}

function returnsOf(rest: RestPlan, hero: HeroPlan): Returns {
  const returns = rest.includes >= 0 ? returnsOf(hero.rests[rest.includes]!, hero) : Array<number>(CLOCKS).fill(0);
  const add = (clock: Clock, amount: number, all: number) => {
    returns[clock] = returns[clock]! + amount >= all ? NEVER : returns[clock]! + amount;
  };
  for (const effect of rest.effects) {
    if (effect.kind === EffectKind.Slots) add(Clock.Slots, slotLevelsFrom(effect, hero), hero.slotLevels);
    if (effect.kind === EffectKind.PactSlots)
      add(Clock.PactSlots, offered(effect, hero.pactSlots, hero), hero.pactSlots);
  }
  if (rest.recharges > 0) {
    returns[Clock.ShortRest] = NEVER;
    add(Clock.LongRest, rest.recharges === Recharge.LongRest ? NEVER : 1, NEVER);
  }
  return returns;
}

/** What an effect offers to a pool that is empty. */
function offered({ amount, least, most }: Effect, maximum: number, { scores }: HeroPlan): number {
  const modifiers = scores.map((score) => (score - 10) >> 1);
  return Math.max(least, Math.min(most, amountOf(amount, maximum, maximum, modifiers, null)));
}

function slotLevelsFrom(effect: Effect, hero: HeroPlan): number {
  const { unit, lowestFirst, upToLevel } = effect.slots!;
  const counts = [...hero.slots].map((count, level) => (level > upToLevel ? 0 : count));
  const allowed = counts.map((count) =>
    unit === SlotUnit.EachLevel ? Math.min(count, offered(effect, count, hero)) : count,
  );
  const levels = allowed.flatMap((count, level) => Array<number>(count).fill(level));
  const ordered = lowestFirst ? levels : levels.toReversed();
  const taken = unit === SlotUnit.Slots ? ordered.slice(0, offered(effect, hero.slotCount, hero)) : ordered;
  const sum = taken.reduce((total, level) => total + level, 0);
  return unit === SlotUnit.SlotLevels ? Math.min(sum, offered(effect, hero.slotLevels, hero)) : sum;
}
