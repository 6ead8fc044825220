import { Ability } from '../../engine/character/hero-plan.ts';
import { Aim, NONMAGICAL, type Strike } from '../../engine/fight/fight-plan.ts';
import { ABILITIES } from '../../scenario/abilities.ts';
import type { DamageType } from '../../scenario/schema/damage-type.ts';
import type { MonsterAction } from '../../scenario/schema/monster-action.ts';
import { DAMAGE_TYPES } from '../../scenario/types-in-fights.ts';
import { rollOf } from '../formulas.ts';

const PHYSICAL: readonly (DamageType | undefined)[] = ['bludgeoning', 'piercing', 'slashing'];

/** Every strike is built here, so that all have one shape. */
export function strikeOf(parts: Partial<Strike>): Strike {
  return {
    title: parts.title ?? 'attack',
    aim: parts.aim ?? Aim.Sure,
    bonus: parts.bonus ?? 0,
    ability: parts.ability ?? Ability.Str,
    half: parts.half ?? false,
    damage: parts.damage ?? null,
    types: parts.types ?? 0,
    count: parts.count ?? 1,
    targets: parts.targets ?? 1,
    against: parts.against ?? 0,
    isWeapon: parts.isWeapon ?? false,
    isMagic: parts.isMagic ?? false,
    drains: parts.drains ?? false,
    losesTurns: parts.losesTurns ?? 0,
    saveEnds: parts.saveEnds ?? false,
    damageEnds: parts.damageEnds ?? false,
    helpless: parts.helpless ?? false,
    riders: parts.riders ?? [],
  };
}

/** A bit for each of `chosen`, by its place in `all`. */
export function bitsOf<Name>(all: readonly Name[], chosen: readonly Name[] = []): number {
  return chosen.reduce((bits, name) => bits | (1 << all.indexOf(name)), 0);
}

export function defenseBits(names: readonly (DamageType | 'nonmagical')[] = []): number {
  return bitsOf([...DAMAGE_TYPES, 'nonmagical'], names);
}

export function typeBits(type: DamageType | undefined, isMagical: boolean): number {
  return (type ? defenseBits([type]) : 0) | (PHYSICAL.includes(type) && !isMagical ? NONMAGICAL : 0);
}

export function compileAction(action: Partial<MonsterAction>, hasMagicWeapons: boolean, name = 'attack'): Strike {
  const { bonus, save, spell = false } = action;
  const title = action.name ?? name;
  return strikeOf({
    title,
    aim: bonus !== undefined ? Aim.Attack : save ? Aim.Save : Aim.Sure,
    bonus: bonus ?? save?.dc ?? 0,
    ability: save ? ABILITIES.indexOf(save.ability) : Ability.Str,
    half: save?.half ?? false,
    damage: action.damage === undefined ? null : rollOf(action.damage, {}),
    types: typeBits(action.type, hasMagicWeapons || spell),
    count: action.count ?? 1,
    targets: action.targets ?? 1,
    isWeapon: bonus !== undefined && !spell,
    isMagic: spell,
    drains: action.drain ?? false,
    losesTurns: action.loses_turns ?? 0,
    saveEnds: save !== undefined,
    helpless: action.helpless ?? false,
    riders: (action.rider ?? []).map((rider) => compileAction({ ...rider, spell }, hasMagicWeapons, title)),
  });
}
