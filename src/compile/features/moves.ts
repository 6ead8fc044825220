import { ATTACK_ACTION, Cost, type Move, type Regain, Regained, Time } from '../../engine/features/feature-plan.ts';
import { Aim, type Strike } from '../../engine/fight/fight-plan.ts';
import { NEVER } from '../../engine/plan.ts';
import { ABILITIES } from '../../scenario/abilities.ts';
import { LIMITS } from '../../scenario/limits.ts';
import { type Moment, REGAINED } from '../../scenario/moments.ts';
import type { Character, KnownFeature } from '../../scenario/scenario.ts';
import type { Feature } from '../../scenario/schema/feature.ts';
import { CREATURE_TYPES } from '../../scenario/types-in-fights.ts';
import type { Accounts } from '../accounts.ts';
import { bitsOf, strikeOf, typeBits } from '../fight/strikes.ts';
import { compileBoon, MOST_STRIKES, type Passives } from './boons.ts';
import { Figures } from './figures.ts';
import { moveOf } from './move.ts';

const TIMES: Partial<Record<Moment, Time>> = { action: Time.Action, bonus_action: Time.Bonus };
const REGAINED_KINDS = [
  Regained.SlotLevels,
  Regained.OneSlot,
  Regained.PactSlots,
  Regained.Exhaustion,
  Regained.Inspiration,
];
/** A spell is weighed with slots up to this many levels above its own. A higher slot may still pay for it. */
const UPCASTS = 3;
const BASE_DC = 8;

/** A feature of a character, of one of its items, or of the party's supplies. */
export interface Usable extends KnownFeature {
  readonly magicItem?: number;
  readonly supply?: number;
}

export interface Owner {
  readonly character: Character;
  readonly passives: Passives;
  readonly accounts: Accounts;
  /** The ids of its features, and of those that are resources. */
  readonly features: readonly string[];
  readonly resources: readonly string[];
  readonly monsterKinds: number;
}

/** One move for each slot level worth using, the highest first. There is none when it names what its owner lacks. */
export function compileMoves(usable: Usable, moment: Moment, bit: number, owner: Owner): Move[] {
  const { id, feature } = usable;
  const { character, passives, resources, features } = owner;
  const title = feature.title ?? id;
  const spends = feature.uses === undefined ? feature.spends : id;
  const during = feature.during === undefined ? -1 : features.indexOf(feature.during);
  const lacksPool = spends !== undefined && spends !== 'slot' && !resources.includes(spends);
  if (lacksPool || (feature.during !== undefined && during < 0)) return [];
  const isSpell = feature.spell_level !== undefined;
  const isForAllies = (feature.to ?? (feature.heal || feature.heal_per_use ? 'allies' : 'self')) === 'allies';
  const levels = spends === 'slot' ? slotLevelsFor(feature, character) : [feature.spell_level ?? 0];

  return levels.flatMap((slot) => {
    const figures = new Figures(character, usable, slot);
    const regain = feature.regain ? compileRegain(feature.regain, figures, owner) : null;
    if (regain === undefined) return [];
    const pool = spends === 'slot' ? slot : (usable.supply ?? resources.indexOf(spends ?? ''));
    const cost =
      usable.supply !== undefined ? Cost.Supply : spends === 'slot' ? Cost.Slot : spends ? Cost.Resource : Cost.Nothing;
    const { weapon_attacks: attacks } = feature;
    const parts = {
      title,
      source: owner.accounts.source(title),
      feature: features.indexOf(id),
      bit,
      cost,
      pool,
      amount: figures.number(feature.cost, 1),
      item: usable.magicItem,
      isSpell,
      time: feature.takes_bonus_action ? Time.Bonus : TIMES[moment],
      needsAlly: feature.needs === 'ally',
      needsAttackAction: feature.needs === 'attack_action',
      during,
      oncePerTurn: feature.once_per_turn,
      concentration: feature.concentration,
      repeats: feature.repeats && (TIMES[feature.repeats] ?? Time.Free),
      allDay: feature.all_day,
      weaponAttacks: attacks === 'all' ? ATTACK_ACTION : clamp(figures.number(attacks), 0, MOST_STRIKES),
      strike: compileStrike(feature, title, figures, owner),
      allies: isForAllies ? clamp(figures.number(feature.targets, 1), 1, LIMITS.characters) : 0,
      boon: feature.grants && compileBoon(feature.grants, figures, character),
      heal: figures.roll(feature.heal, isSpell && slot > 0 ? passives.sum('spell_healing', slot) : 0),
      healPerUse: feature.heal_per_use,
      upToHalf: feature.up_to_half,
      tempHp: figures.roll(feature.temp_hp),
      regain,
      adds: figures.roll(feature.adds),
      untilNextTurn: feature.until_next_turn,
      rerolls: feature.rerolls,
      halves: feature.halves,
      reduces: figures.roll(feature.reduces),
    };
    return [moveOf(parts, owner.monsterKinds)];
  });
}

const clamp = (value: number, least: number, most: number) => Math.min(most, Math.max(least, value));

function slotLevelsFor(feature: Feature, { slots, pact_slots }: Character): number[] {
  const own = Math.max(1, feature.spell_level ?? 1);
  const held = slots.flatMap((count, at) => (count > 0 && at + 1 >= own ? [at + 1] : []));
  const pact = pact_slots.count > 0 && pact_slots.level >= own ? [pact_slots.level] : [];
  if (held.length + pact.length === 0) return [];
  const growsWithSlot = /\bslot\b/.test(
    JSON.stringify({ ...feature, spends: '', title: '', regain: feature.regain?.amount }),
  );
  return growsWithSlot ? [...new Set([...held.slice(0, UPCASTS + 1), ...pact])].sort((a, b) => b - a) : [own];
}

function compileStrike(
  feature: Feature,
  title: string,
  figures: Figures,
  { character, passives }: Owner,
): Strike | null {
  if (figures.value(feature.damage) === undefined && feature.loses_turns === undefined) return null;
  const { spell_level: level, save, spell_attack } = feature;
  const count = clamp(figures.number(feature.count, 1), 0, MOST_STRIKES);
  const added =
    (level === 0 ? passives.sum('cantrip_damage') : 0) +
    (level !== undefined && count === 1 ? passives.sum('spell_damage') : 0);
  const skill = character.proficiency + figures.casting;
  return strikeOf({
    title,
    aim: spell_attack ? Aim.Attack : save ? Aim.Save : Aim.Sure,
    bonus: spell_attack ? skill : (feature.dc ?? BASE_DC + skill),
    ability: save && ABILITIES.indexOf(save),
    half: feature.half || (level === 0 && passives.has('potent_cantrips')),
    damage: figures.roll(feature.damage, added),
    types: typeBits(feature.type, true),
    count,
    targets: clamp(figures.number(feature.targets, 1), 1, LIMITS.monstersInAFight),
    against: bitsOf(CREATURE_TYPES, feature.only_against),
    isMagic: level !== undefined,
    losesTurns: feature.loses_turns,
    saveEnds: feature.save_ends,
    damageEnds: feature.damage_ends,
    helpless: feature.helpless,
  });
}

/** Undefined when it names a resource that its owner lacks. */
function compileRegain(written: NonNullable<Feature['regain']>, figures: Figures, owner: Owner): Regain | undefined {
  const what = REGAINED_KINDS[(REGAINED as readonly string[]).indexOf(written.what)] ?? Regained.Resource;
  const resource = owner.resources.indexOf(written.what);
  if (what === Regained.Resource && resource < 0) return undefined;
  const upTo = figures.number(written.up_to, what === Regained.Inspiration ? 1 : NEVER);
  return { what, resource, amount: Math.max(0, figures.number(written.amount, NEVER)), upTo };
}
