import { sum, sumBy } from 'es-toolkit/math';
import { type CreaturePlan, type Habits, Pacing, SlotRecovery, WhenDead } from '../../engine/plan/creature-plan.ts';
import { packed } from '../../engine/plan/lists.ts';
import { flagOf, type Given, HIGHEST_SLOT_LEVEL } from '../../engine/plan/measures.ts';
import { Test } from '../../engine/plan/modifiers.ts';
import { type Effect, effectOf, Moment, type Move, type Strike, withFollowing } from '../../engine/plan/moves.ts';
import { Stats } from '../../engine/plan/stats.ts';
import { ABILITIES, type Ability, type ByAbility, modifierOf } from '../../game/abilities.ts';
import { SKILL_NAMES, SKILLS, type Skill } from '../../game/skills.ts';
import { LIMITS } from '../../scenario/limits.ts';
import type { Policy } from '../../scenario/schema/policy.ts';
import { USUAL_POLICY } from '../../scenario/usual-policy.ts';
import { bonusTo, joined, savesOf } from '../effects.ts';
import { compileThreshold } from '../formulas.ts';

/** The figures that every creature has, whether from a class or a stat block. */
interface Sheet {
  readonly level: number;
  readonly max_hp: number;
  readonly ac: number;
  readonly initiative: number;
  readonly abilities: ByAbility;
  readonly saves: ByAbility;
  readonly checks?: Record<Skill, number>;
  readonly weaponAbility?: Ability;
  readonly hit_dice?: readonly { sides: number; count: number }[];
  readonly slots?: readonly number[];
  readonly pact_slots?: { count: number; level: number };
}

type Needed = 'kind' | 'type' | 'routine';

/** The Intelligence from which a monster picks its victims. */
const CUNNING = 14;
/** How many an area is thought to catch. */
const USUAL_CATCH = 2;

/**
 * Every creature's plan is built here, so that all have one shape. `effects` are those that it always has. Its plans
 * under different habits share their stats and moves.
 */
export function creatureOf(
  sheet: Sheet,
  effects: Effect[],
  parts: Given<CreaturePlan> & Pick<CreaturePlan, Needed>,
): (habits: Habits) => CreaturePlan {
  const { level, abilities, hit_dice = [], slots = [], pact_slots, weaponAbility = 'str' } = sheet;
  const { itemEffects = [], auras = [], resources = [] } = parts;
  const scores = ABILITIES.map((ability) => abilities[ability]);
  const own = joined(
    { baseAc: sheet.ac },
    bonusTo(1 << Test.Initiative, sheet.initiative),
    ...ABILITIES.map((ability) => bonusTo(savesOf([ability]), sheet.saves[ability])),
  );
  const slotLevels = sumBy(slots, (count, at) => count * (at + 1));
  const body = { level, maxHp: sheet.max_hp, scores, weaponAbility: ABILITIES.indexOf(weaponAbility) };
  const moves = [...effects, ...itemEffects].flatMap((effect) => effect?.moves ?? []);
  const stats = Stats.of(body, [effectOf('its own figures', { modifiers: own }), ...effects]);
  return (habits) => ({
    kind: parts.kind,
    type: parts.type,
    level,
    scores,
    checks: [
      ...scores.map(modifierOf),
      ...SKILL_NAMES.map((skill) => sheet.checks?.[skill] ?? modifierOf(abilities[SKILLS[skill]])),
    ],
    traits: parts.traits ?? [],
    stats,
    moves,
    moments: withFollowing(moves).reduce((bits, { moment }) => bits | (1 << moment), 0),
    routine: packed(parts.routine),
    rangedRoutine: packed(parts.rangedRoutine ?? parts.routine),
    threat: threatOf(parts.routine, moves),
    auras: packed(auras),
    limits: packed(parts.limits),
    isMonster: flagOf(parts.isMonster),
    inFront: flagOf(parts.inFront ?? true),
    isCunning: flagOf(abilities.int >= CUNNING),
    hitDieSides: hit_dice.map(({ sides }) => sides),
    hitDice: hit_dice.map(({ count }) => count),
    hitDiceTotal: sumBy(hit_dice, ({ count }) => count),
    surge: parts.surge ?? null,
    slots: Array.from({ length: HIGHEST_SLOT_LEVEL + 1 }, (_, at) => slots[at - 1] ?? 0),
    slotCount: sum(slots),
    slotLevels,
    highestSlot: slots.findLastIndex((count) => count > 0) + 1,
    pactSlots: pact_slots?.count ?? 0,
    pactLevel: pact_slots?.level ?? 0,
    allSlotLevels: slotLevels + (pact_slots ? pact_slots.count * pact_slots.level : 0),
    resources: packed(resources),
    usesTotal: sumBy(resources, ({ uses }) => uses),
    carries: parts.carries ?? [],
    unarmored: parts.unarmored ?? null,
    itemEffects,
    daysWithoutFood: parts.daysWithoutFood ?? -1,
    habits,
  });
}

const PACING = { ration: Pacing.Ration, hoard: Pacing.Hoard, spend_all: Pacing.SpendAll };
const WHEN_DEAD = { left: WhenDead.Left, raised: WhenDead.Raised, replaced: WhenDead.Replaced };
const SLOT_RECOVERY = {
  whole_budget: SlotRecovery.WholeBudget,
  first_rest: SlotRecovery.FirstRest,
  never: SlotRecovery.Never,
};

export function compileHabits(policy: Policy, weighsMoves: boolean, slotWorth: number): Habits {
  const share = (key: 'heal_in_fights_below' | 'heal_between_fights_below') =>
    compileThreshold(policy[key] ?? USUAL_POLICY[key]).share;
  const spending =
    policy.spend_hit_dice === 'never' ? { when_missing: LIMITS.hitPoints + 1 } : (policy.spend_hit_dice ?? {});
  const low = policy.stop_when === 'never' ? undefined : policy.stop_when;
  return {
    weighsMoves: flagOf(weighsMoves),
    pacing: PACING[policy.pacing ?? USUAL_POLICY.pacing],
    healsInFightsBelow: share('heal_in_fights_below'),
    healsBetweenFightsBelow: share('heal_between_fights_below'),
    healsBeforeResting: flagOf(policy.heal_before_resting ?? USUAL_POLICY.heal_before_resting),
    slotRecovery: SLOT_RECOVERY[policy.slot_recovery ?? USUAL_POLICY.slot_recovery],
    spendsHitDiceAt: spending.when_missing === undefined ? null : compileThreshold(spending.when_missing),
    spendsSmallestFirst: (spending.order ?? USUAL_POLICY.spend_hit_dice.order) === 'smallest',
    slotWorth,
    sleepsInArmor: policy.sleep_in_armor ?? USUAL_POLICY.sleep_in_armor,
    keepsWatch: policy.keep_watch ?? USUAL_POLICY.keep_watch,
    usesInspiration: policy.use_inspiration ?? USUAL_POLICY.use_inspiration,
    whenDead: WHEN_DEAD[policy.when_dead ?? USUAL_POLICY.when_dead],
    stopsBelowHp: compileThreshold(low?.hp_below).share,
    stopsBelowSlots: compileThreshold(low?.slots_below).share,
  };
}

function damageOf(strike: Strike | null): number {
  if (!strike) return 0;
  const caught = strike.area ? Math.min(USUAL_CATCH, strike.targets) : strike.targets;
  const each = strike.riders.reduce((total, rider) => total + damageOf(rider), strike.damage?.mean ?? 0);
  return strike.count * caught * each;
}

/** A power or a spell is thought to come every other round. One that only hampers is still some threat. */
function threatOf(routine: readonly Strike[], moves: readonly Move[]): number {
  const isLegendary = ({ moment }: Move) => moment === Moment.Legendary;
  const powers = moves.filter((move) => !isLegendary(move)).map(({ strike }) => damageOf(strike) / 2);
  const legendary = sumBy(moves.filter(isLegendary), ({ strike }) => damageOf(strike));
  const isArmed = routine.length > 0 || moves.some(({ strike }) => strike !== null);
  return Math.max(Number(isArmed), Math.round(Math.max(sumBy(routine, damageOf), ...powers) + legendary)) | 0;
}
