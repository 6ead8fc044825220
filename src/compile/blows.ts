import { Gear, HIGHEST_SLOT_LEVEL } from '../engine/character/hero-plan.ts';
import { type Blow, BlowKind, type ConditionPlan, MINUTES_IN_A_DAY, NEVER, Target } from '../engine/plan.ts';
import { ABILITIES, ABILITY_NAMES } from '../scenario/abilities.ts';
import type { DayEvent } from '../scenario/scenario.ts';
import { compileCheck } from './check.ts';
import type { Compilation } from './compilation.ts';
import { rollOf, scopeOf } from './formulas.ts';

const KINDS = {
  damage: BlowKind.Damage,
  exhaustion: BlowKind.Exhaustion,
  spend: BlowKind.Spend,
  reduce_max_hp: BlowKind.ReduceMaximum,
  drain: BlowKind.Drain,
  condition: BlowKind.Condition,
  find: BlowKind.Find,
  break: BlowKind.Break,
};
const GEAR = { weapon: Gear.Weapon, shield: Gear.Shield, armor: Gear.Armor };

export type BlowEvent = Extract<DayEvent, { kind: keyof typeof KINDS }>;
type ConditionEvent = Extract<DayEvent, { kind: 'condition' }>;

export function titleOfBlow(event: BlowEvent, compilation: Compilation): string {
  switch (event.kind) {
    case 'damage':
      return `${event.amount} damage`;
    case 'spend':
      return 'casting spells';
    case 'reduce_max_hp':
      return 'a reduced hit point maximum';
    case 'drain':
      return `${ABILITY_NAMES[event.ability]} drain`;
    case 'find':
      return `a find: ${compilation.itemTitle(compilation.item(event.item))}`;
    case 'break':
      return `breakage: ${event.gear}`;
    default:
      return event.kind;
  }
}

export function compileBlow(event: BlowEvent, compilation: Compilation): Blow {
  const { party } = compilation.scenario;
  const named = party.findIndex(({ name }) => name === event.to);
  const save = 'save' in event ? event.save : undefined;
  const slotsAt = (level: number) =>
    event.kind === 'spend' ? ((level === 0 ? event.pact_slots : event.slots?.[level]) ?? 0) : 0;
  return {
    kind: KINDS[event.kind],
    to: named >= 0 ? named : event.to === 'one' ? Target.One : Target.Each,
    rolls: party.map((character) => rollOf('amount' in event ? event.amount : 1, scopeOf(character))),
    save: save ? { ability: ABILITIES.indexOf(save.ability), dc: save.dc, half: save.half } : null,
    subject: subjectOf(event, compilation),
    check: event.kind === 'reduce_max_hp' && event.check ? compileCheck(event.check, party) : null,
    slots: Array.from({ length: HIGHEST_SLOT_LEVEL + 1 }, (_, level) => ({ level, count: slotsAt(level) })).filter(
      ({ count }) => count > 0,
    ),
    source: compilation.accounts.source(
      event.name ?? (event.kind === 'damage' ? 'damage' : titleOfBlow(event, compilation)),
    ),
  };
}

function subjectOf(event: BlowEvent, compilation: Compilation): number {
  if (event.kind === 'drain') return ABILITIES.indexOf(event.ability);
  if (event.kind === 'find') return compilation.item(event.item);
  if (event.kind === 'break') return GEAR[event.gear];
  return event.kind === 'condition' ? conditionsIn(compilation).findIndex((known) => isSameCondition(known, event)) : 0;
}

function isSameCondition(a: ConditionEvent, b: ConditionEvent): boolean {
  const nature = ({ to: _to, save: _save, chance: _chance, repeat: _repeat, ...rest }: ConditionEvent) =>
    JSON.stringify(rest);
  return nature(a) === nature(b);
}

function conditionsIn({ events }: Compilation): ConditionEvent[] {
  const all = events.filter((event) => event.kind === 'condition');
  return all.filter((event) => all.find((first) => isSameCondition(first, event)) === event);
}

export function compileConditions(compilation: Compilation): ConditionPlan[] {
  return conditionsIn(compilation).map((condition) => ({
    title: condition.name,
    check: condition.check ? compileCheck(condition.check, compilation.scenario.party) : null,
    days: condition.lasts === undefined ? NEVER : Math.max(1, Math.ceil(condition.lasts / MINUTES_IN_A_DAY)),
    hindersChecks: condition.disadvantage.includes('checks'),
    hindersAttacks: condition.disadvantage.includes('attacks'),
    hindersSaves: condition.disadvantage.includes('saves'),
    halvesHitDice: condition.halves_hit_dice,
    blocksRestHealing: condition.blocks_rest_healing,
    exhaustionEachDawn: condition.exhaustion_each_dawn,
    source: compilation.accounts.source(condition.name),
  }));
}
