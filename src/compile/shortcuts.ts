import { CERTAIN } from '../dice/dice.ts';
import type { HeroPlan } from '../engine/character/hero-plan.ts';
import { Lane } from '../engine/luck.ts';
import {
  type Blow,
  BlowKind,
  type DayPlan,
  type PausePlan,
  type Plan,
  type Step,
  StepKind,
  Target,
} from '../engine/plan.ts';
import { FREE_MINUTES } from '../engine/rest/free-minutes.ts';
import { type Effect, EffectKind, Fixed, OnlyIf, Place, type RestPlan } from '../engine/rest/rest-plan.ts';
import type { Shortcut, ShortcutRest } from '../engine/shortcut/shortcut-plan.ts';
import { step } from './steps.ts';

type Parts = Pick<Plan, 'heroes' | 'shortestRest' | 'hasFeatures' | 'rules' | 'sources'>;

interface Setting extends Parts {
  readonly pausesToday: readonly PausePlan[];
}

/** These change nothing for a character who is neither exhausted nor altered. */
const IDLE_IN_A_SHORTCUT = [
  EffectKind.MaximumHp,
  EffectKind.AbilityScores,
  EffectKind.Conditions,
  EffectKind.Exhaustion,
  EffectKind.MagicItems,
];
const SHORTCUT_ORDER = [
  EffectKind.SpendHitDice,
  EffectKind.HitPoints,
  EffectKind.HitDice,
  EffectKind.Slots,
  EffectKind.PactSlots,
];

/** Fills in each day's brisk steps. Class features tie characters together, so a party that has any takes no shortcut. */
export function addShortcuts(days: readonly DayPlan[], parts: Parts): void {
  for (const day of parts.hasFeatures ? [] : days) {
    const pausesToday = [...day.beforeDusk, ...day.afterDusk].flatMap((each) =>
      each.kind === StepKind.Pause ? [each.what] : [],
    );
    day.briskBeforeDusk = withShortcuts(day.beforeDusk, { ...parts, pausesToday });
    day.briskAfterDusk = withShortcuts(day.afterDusk, { ...parts, pausesToday });
  }
}

/** The same steps, with a shortcut before each run of them that one can stand for. */
function withShortcuts(steps: readonly Step[], setting: Setting): Step[] {
  const brisk: Step[] = [];
  for (let at = 0; at < steps.length; ) {
    const run = runFrom(steps, at, setting);
    if (run.some(({ kind }) => kind !== StepKind.FreeMinutes)) {
      brisk.push(step({ kind: StepKind.Shortcut, what: shortcutOf(run, setting) }, '', 0, 1, run.length));
    }
    // A step that may not happen keeps the steps that it would pass over as they are.
    const taken = run.length || 1 + (steps[at]!.chance < CERTAIN ? steps[at]!.span : 0);
    brisk.push(...steps.slice(at, at + taken));
    at += taken;
  }
  return brisk;
}

function runFrom(steps: readonly Step[], from: number, setting: Setting): Step[] {
  const run: Step[] = [];
  for (let next = steps[from]; next?.chance === CERTAIN; next = steps[from + run.length]) {
    if (next.kind === StepKind.Pause && restsIn(next.what, setting)) return [...run, next];
    const isIdleTime = next.kind === StepKind.FreeMinutes && setting.shortestRest > FREE_MINUTES;
    if (!isIdleTime && !(next.kind === StepKind.Blow && joins(next.what, run))) break;
    run.push(next);
  }
  return run;
}

function blowsOf(run: readonly Step[], kind: BlowKind) {
  return run.flatMap((each) => (each.kind === StepKind.Blow && each.what.kind === kind ? [each] : []));
}

/** Blows are summed into one, so they must be alike, and each must be sure to hurt. */
function joins({ kind, to, save, rolls, slots, source }: Blow, run: readonly Step[]): boolean {
  if (to !== Target.Each) return false;
  if (kind === BlowKind.Spend) return slots.every(({ level }) => level > 0);
  const isAlike = ({ what }: { what: Blow }) => what.source === source && String(what.rolls) === String(rolls);
  const alwaysHurts = rolls.every(({ mean, highest, hasMore }) => 2 * mean - highest > 0 && !hasMore);
  return kind === BlowKind.Damage && !save && alwaysHurts && blowsOf(run, kind).every(isAlike);
}

function shortcutOf(run: readonly Step[], setting: Setting): Shortcut {
  const damage = blowsOf(run, BlowKind.Damage);
  const spends = blowsOf(run, BlowKind.Spend).flatMap(({ what: { slots, source } }) =>
    slots.map(({ level, count }) => ({ level, count, source })),
  );
  const last = run.at(-1)!;
  const rests = last.kind === StepKind.Pause ? restsIn(last.what, setting) : undefined;
  const minutesOf = (some: readonly Step[]) =>
    some.reduce(
      (sum, each) =>
        sum + (each.kind === StepKind.Pause ? each.what.time : each.kind === StepKind.FreeMinutes ? FREE_MINUTES : 0),
      0,
    );
  return {
    parts: setting.heroes.map((hero, index) => ({
      roll: damage[0]?.what.rolls[index] ?? null,
      addresses: damage.map(({ address }) => address + Lane.Hero + index),
      mostDamage: damage.reduce((sum, { what }) => sum + what.rolls[index]!.highest, 0),
      spends: spends.filter(({ level }) => level <= hero.highestSlot),
      rest: rests?.[index] ?? null,
    })),
    source: damage[0]?.what.source ?? setting.sources.death,
    lastBlowAt: minutesOf(run.slice(0, Math.max(0, run.indexOf(damage.at(-1)!)))),
    minutes: minutesOf(run),
  };
}

function restsIn(pause: PausePlan, { heroes, rules, pausesToday }: Setting): ShortcutRest[] | undefined {
  if (!pause.isPlain || pause.place === Place.Town || rules.hitDiceNeed >= 0) return undefined;
  const rests = heroes.map((hero) => restIn(pause, hero));
  if (!rests.every((rest) => rest !== undefined)) return undefined;
  // A daily limit need not be kept track of when the rest fits no other time of the day.
  const isLoneChance = ({ length }: RestPlan) =>
    length > FREE_MINUTES && pausesToday.filter(({ time }) => time >= length).length === 1;
  return rests.every(({ rest }) => !rest.isLimited || isLoneChance(rest)) ? rests : undefined;
}

/** The rest that a character hopes for from a pause, if it fits there and is simple enough. */
function restIn({ time, place, isNight }: PausePlan, { rests }: HeroPlan): ShortcutRest | undefined {
  const rest = rests.find(({ length }) => isNight || length <= time);
  if (!rest || rest.length > time || rest.place > place || rest.needsInjury) return undefined;
  const hasChoices = rest.menu.length + rest.hindrances.length + rest.tasks.length > 0;
  if (hasChoices || rest.includes >= 0 || rest.requiresHitDie || rest.healsAfterDice) return undefined;

  const effects = rest.effects.filter(
    ({ kind, onlyIf }) =>
      !IDLE_IN_A_SHORTCUT.includes(kind) || (onlyIf === OnlyIf.Fed && kind !== EffectKind.Exhaustion),
  );
  const sorted = SHORTCUT_ORDER.map((kind) => effects.find((effect) => effect.kind === kind) ?? null);
  const found = sorted.filter((effect) => effect !== null);
  if (!effects.every((effect, at) => effect === found[at] && isSimple(effect))) return undefined;
  const [spending = null, hitPoints = null, hitDice = null, slots = null, pactSlots = null] = sorted;
  return { rest, spending, hitPoints, hitDice, slots, pactSlots };
}

function isSimple({ fixed, onlyIf, slots, spending }: Effect): boolean {
  if (onlyIf !== OnlyIf.Always || fixed === Fixed.No) return false;
  if (spending) return fixed >= 0 && !spending.treatment;
  return !slots || (fixed === Fixed.AllMissing && slots.upToLevel === 9);
}
