import { type Move, type ResourcePlan, Time } from '../../engine/features/feature-plan.ts';
import { Clock } from '../../engine/fight/fight-plan.ts';
import { LIMITS } from '../../scenario/limits.ts';
import { type Moment, momentOf } from '../../scenario/moments.ts';
import type { Character } from '../../scenario/scenario.ts';
import type { Feature } from '../../scenario/schema/feature.ts';
import type { Compilation } from '../compilation.ts';
import { compileAction } from '../fight/strikes.ts';
import { isMagic } from '../items.ts';
import { Figures } from './figures.ts';
import { moveOf } from './move.ts';
import { compileMoves, type Owner, type Usable } from './moves.ts';

const CLOCKS = { short_rest: Clock.ShortRest, long_rest: Clock.LongRest, day: Clock.Day };
/** Past this many, features share their last bit, and so are used one at a time. */
const LAST_BIT = 29;

export interface TimedMove {
  readonly moment: Moment;
  readonly move: Move;
}

/** A character's own features, those of magic items that it has or may find, and those of the party's supplies. */
export function usablesOf(character: Character, compilation: Compilation): Usable[] {
  const { scenario, events } = compilation;
  const casting = character.features[0]?.casting ?? 'cha';
  const fromItems = scenario.items.flatMap((item, at): Usable[] => {
    const { id, feature } = item;
    if (!feature || !compilation.canHave(at)) return [];
    const known = { id, feature, class_level: character.level, casting };
    if (!isMagic(item)) return [{ ...known, supply: at }];
    const isOwned = character.gear.some((gear) => gear.id === id && gear.count > 0);
    const mayFind = events.some(
      (event) => event.kind === 'find' && event.item === id && isFinder(event.to, character, scenario.party),
    );
    // What an item gives all the time cannot wait for it to be found.
    return isOwned || mayFind
      ? [{ ...known, feature: isOwned ? feature : { ...feature, always: undefined }, magicItem: at }]
      : [];
  });
  return [...character.features, ...fromItems].filter(({ feature }) => hasGearFor(feature, character));
}

function isFinder(to: unknown, character: Character, party: readonly Character[]): boolean {
  return to === character.name || !party.some(({ name }) => name === to);
}

function hasGearFor({ needs }: Feature, { armor, shield, weapon }: Character): boolean {
  const isArmored = armor.category !== 'none';
  const has = {
    armor: isArmored,
    no_armor: !isArmored,
    shield,
    melee_weapon: !weapon.ranged,
    ranged_weapon: weapon.ranged,
  };
  return needs === undefined || needs === 'ally' || needs === 'attack_action' || has[needs];
}

/** `kinds` holds the ids of the party's resources, and gains any that are new. */
export function compileResources(usables: readonly Usable[], character: Character, kinds: string[]) {
  return usables.flatMap((usable): (ResourcePlan & { id: string })[] => {
    const { id, feature } = usable;
    const figures = new Figures(character, usable, 0);
    const uses = Math.min(LIMITS.hitPoints, figures.number(feature.uses));
    if (uses <= 0) return [];
    if (!kinds.includes(id)) kinds.push(id);
    const clock = CLOCKS[figures.value<keyof typeof CLOCKS>(feature.recharge) ?? 'long_rest'];
    const shortRestReturns = clock === Clock.LongRest ? Math.max(0, figures.number(feature.short_rest_returns)) : 0;
    const metric = id.replaceAll('-', '_');
    return [{ id, metric, kind: kinds.indexOf(id), title: feature.title ?? id, uses, clock, shortRestReturns }];
  });
}

/** A stat block's powers follow the features. */
export function timedMovesOf(usables: readonly Usable[], owner: Owner): TimedMove[] {
  const bitsGiven = { onTurn: 0, allDay: 0 };
  const nextBit = (row: keyof typeof bitsGiven) => 1 << Math.min(LAST_BIT, bitsGiven[row]++);
  const fromFeatures = usables.flatMap((usable) => {
    const moment = momentOf(usable.feature);
    if (!moment) return [];
    const bit =
      moment === 'hit' || moment === 'free' ? nextBit('onTurn') : moment === 'fight_start' ? nextBit('allDay') : 0;
    return compileMoves(usable, moment, bit, owner).map((move) => ({ moment, move }));
  });
  const { stat_block } = owner.character;
  const legendary = (stat_block?.legendary_actions ?? []).map((action) => ({
    ...action,
    free: true,
    uses: undefined,
    recharge: undefined,
  }));
  const fromStatBlock = [...(stat_block?.powers ?? []), ...legendary].map((power, at): TimedMove => {
    const strike = compileAction(power, stat_block?.magic_weapons ?? false, 'power');
    const parts = {
      title: strike.title,
      source: owner.accounts.source(strike.title),
      feature: usables.length + at,
      bit: power.free ? nextBit('onTurn') : 0,
      time: power.free ? Time.None : Time.Action,
      perFight: power.uses ?? (power.recharge ? 1 : 0),
      recharge: power.recharge,
      strike,
    };
    return { moment: power.free ? 'free' : 'action', move: moveOf(parts, owner.monsterKinds) };
  });
  return [...fromFeatures, ...fromStatBlock];
}
