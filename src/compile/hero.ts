import { amountOf, Op } from '../engine/amount.ts';
import { Gear, type HeroPlan, type RestPolicy } from '../engine/character/hero-plan.ts';
import type { Repertoire } from '../engine/features/feature-plan.ts';
import { NEVER } from '../engine/plan.ts';
import { type Effect, EffectKind, type RestPlan } from '../engine/rest/rest-plan.ts';
import { numberOf } from '../formula/evaluate.ts';
import { ABILITIES } from '../scenario/abilities.ts';
import { LIMITS } from '../scenario/limits.ts';
import type { Character } from '../scenario/scenario.ts';
import { boundOf } from './amount.ts';
import type { Compilation } from './compilation.ts';
import { inspirationFrom, tempHpFrom } from './features/summary.ts';
import { scopeOf } from './formulas.ts';
import { compileBonuses, isMagic } from './items.ts';
import { PLACES } from './rest/hindrances.ts';
import { craftFor } from './rest/jobs.ts';
import { compileRests } from './rest/rests.ts';
import { compileThreshold } from './threshold.ts';

/** About the hit points that one slot level saves in a fight, and what it is given where there is nothing to cast it at. */
const SLOT_WORTH = { inFights: 7, otherwise: 3 };

const sum = (numbers: readonly number[]) => numbers.reduce((total, number) => total + number, 0);

export function compileHeroes(compilation: Compilation, repertoires: Repertoire[]): HeroPlan[] {
  const { party } = compilation.scenario;
  const rests = party.map((character) => compileRests(character, compilation));
  const tasks = rests.flat().flatMap((rest) => rest.tasks);
  const tempHpFromWork = Math.max(
    0,
    ...tasks.flatMap(({ tempHp, recipe }) => [tempHp?.highest ?? 0, recipe?.tempHp?.highest ?? 0]),
  );
  return party.map((character, at) =>
    compileHero(
      character,
      rests[at]!,
      repertoires[at]!,
      Math.max(tempHpFromWork, tempHpFrom(repertoires, at)),
      compilation,
    ),
  );
}

function compileHero(
  character: Character,
  rests: RestPlan[],
  repertoire: Repertoire,
  tempHpFromAllies: number,
  compilation: Compilation,
): HeroPlan {
  const { edition } = compilation.scenario;
  const { start, max_hp, hit_dice, slots, traits } = character;
  const effects = rests.flatMap(allEffectsOf);
  const ofKind = (kind: EffectKind) => effects.filter((effect) => effect.kind === kind);
  const tempHp = ofKind(EffectKind.TempHp).map(({ amount, least }) => Math.max(least, boundOf(amount, max_hp)));
  const isHalved = start.exhaustion >= (edition.exhaustion.halves_maximum_at ?? NEVER);
  return {
    name: character.name,
    level: character.level,
    maxHp: max_hp,
    mostTempHp: Math.min(LIMITS.hitPoints, Math.max(start.temp_hp, tempHpFromAllies, ...tempHp)),
    mostInspiration: Math.max(
      start.inspiration,
      inspirationFrom(repertoire),
      ...ofKind(EffectKind.Inspiration).map(({ setting }) => setting),
    ),
    scores: Int32Array.from(ABILITIES, (ability) => character.abilities[ability]),
    saves: Int32Array.from(ABILITIES, (ability) => character.saves[ability]),
    ac: character.ac,
    unarmoredAc: character.unarmored_ac - repertoire.acWithArmor,
    weaponAbility: ABILITIES.indexOf(character.weapon.ability),
    carries: Int32Array.from([Gear.Weapon, Gear.Shield, Gear.Armor], (gear) => (craftFor(character, gear) ? 1 : 0)),
    hitDieSides: Int32Array.from(hit_dice, ({ sides }) => sides),
    hitDice: Int32Array.from(hit_dice, ({ count }) => count),
    hitDiceTotal: sum(hit_dice.map(({ count }) => count)),
    slots: Int32Array.of(0, ...slots),
    slotCount: sum(slots),
    slotLevels: sum(slots.map((count, at) => count * (at + 1))),
    highestSlot: slots.findLastIndex((count) => count > 0) + 1,
    pactSlots: character.pact_slots.count,
    pactLevel: character.pact_slots.level,
    daysWithoutFood: traits.some((trait) => trait.needs_no_food)
      ? -1
      : numberOf(edition.days_without_food, scopeOf(character)),
    traits: traits.flatMap(({ bonuses }) => (bonuses ? [compileBonuses(bonuses)] : [])),
    items: workingItems(character, compilation),
    start: {
      hp: Math.min(start.hp, isHalved ? Math.max(1, max_hp >> 1) : max_hp),
      tempHp: start.temp_hp,
      hitDice: Int32Array.from(start.hit_dice),
      slots: Int32Array.of(0, ...start.slots),
      pactSlots: start.pact_slots,
      exhaustion: start.exhaustion,
      inspiration: start.inspiration,
    },
    policy: compileRestPolicy(character, rests, compilation),
    repertoire,
    rests,
  };
}

function allEffectsOf({ effects, menu, hindrances, atZeroHp }: RestPlan): Effect[] {
  return [
    effects,
    atZeroHp?.effects ?? [],
    ...menu.map((option) => option.effects),
    ...hindrances.map(({ instead }) => instead),
  ].flat();
}

/** Magic items in a character's gear are already identified, and as many as the rules allow are attuned. */
function workingItems(character: Character, { scenario }: Compilation): Int32Array {
  const owned = character.gear.flatMap(({ id, count }) =>
    scenario.items.filter((item) => item.id === id && count > 0 && isMagic(item)),
  );
  const attuned = owned.filter((item) => item.attunement).slice(0, scenario.edition.most_attuned);
  return Int32Array.from(scenario.items, (item) => Number((item.attunement ? attuned : owned).includes(item)));
}

function compileRestPolicy(character: Character, rests: RestPlan[], compilation: Compilation): RestPolicy {
  const policy = compilation.policyOf(character);
  const spending =
    policy.spend_hit_dice === 'never' ? { when_missing: LIMITS.hitPoints + 1 } : (policy.spend_hit_dice ?? {});
  return {
    spendsHitDiceAt: spending.when_missing === undefined ? null : compileThreshold(spending.when_missing),
    spendsSmallestFirst: spending.order === 'smallest',
    hitDiceBackNightly: hitDiceBackNightly(character, rests, compilation),
    slotWorth: character.class_features && compilation.has('fight') ? SLOT_WORTH.inFights : SLOT_WORTH.otherwise,
    sleepsInArmor: policy.sleep_in_armor ?? false,
    keepsWatch: policy.keep_watch ?? true,
    usesInspiration: policy.use_inspiration ?? true,
  };
}

/** What the scenario's poorest night gives, whatever has been spent. */
function hitDiceBackNightly(character: Character, rests: RestPlan[], { nights }: Compilation): number {
  const total = sum(character.hit_dice.map(({ count }) => count));
  const back = nights.map(({ time, place }) => {
    const rest = rests.find(({ length, place: needed }) => length <= time && needed <= PLACES[place]);
    const effect = rest?.effects.find(({ kind }) => kind === EffectKind.HitDice);
    if (!effect) return 0;
    const missing = effect.amount.op === Op.Missing ? total : 0;
    return Math.max(effect.least, amountOf(effect.amount, total, missing, new Int32Array(6), null));
  });
  return back.length > 0 ? Math.min(...back) : 0;
}
