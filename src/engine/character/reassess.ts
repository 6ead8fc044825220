import { Pool } from '../ledger.ts';
import type { Trial } from '../trial.ts';
import { recordLoss } from './bookkeeping.ts';
import { type Hero, ItemState } from './hero.ts';
import { Ability, type Bonuses, Gear, pointsOf } from './hero-plan.ts';
import type { Standing } from './standing.ts';

/** The rules give damaged gear no figure. A damaged shield loses its 2, and the rest follow it. */
const DAMAGED_GEAR_PENALTY = 2;

/** Works out a character's standing and maximum again, after something that they rest on has changed. */
export function reassess(trial: Trial, hero: Hero): void {
  const { edition, items, conditions, sources } = trial.plan;
  const { plan, standing, exhaustion, broken } = hero;
  hero.altered = true;
  for (let ability = 0; ability < 6; ability++) {
    standing.modifiers[ability] = (plan.scores[ability]! - hero.drained[ability]! - 10) >> 1;
    standing.fallen[ability] = ((plan.scores[ability]! - 10) >> 1) - standing.modifiers[ability]!;
  }
  const penalty = exhaustion * edition.penaltyPerExhaustion;
  const weaponPenalty = standing.fallen[plan.weaponAbility]! + DAMAGED_GEAR_PENALTY * broken[Gear.Weapon]!;
  const worn = hero.unarmored ? plan.unarmoredAc : plan.ac - DAMAGED_GEAR_PENALTY * broken[Gear.Armor]!;
  standing.ac = worn - DAMAGED_GEAR_PENALTY * broken[Gear.Shield]!;
  standing.attack = standing.saves = standing.checks = 0 - penalty;
  standing.weaponAttack = standing.weaponDamage = 0 - weaponPenalty;
  standing.checkEdge = exhaustion >= edition.checksHinderedAt ? -1 : 0;
  standing.attackEdge = standing.saveEdge = exhaustion >= edition.attacksAndSavesHinderedAt ? -1 : 0;
  standing.hitDiceHealingTimes = 1;
  standing.hitDiceHalved = standing.restHealingBlocked = standing.selfStabilizes = standing.magicWeapon = false;

  for (const trait of plan.traits) addBonuses(standing, trait);
  for (let item = 0; item < items.length; item++) {
    if (hero.items[item] === ItemState.Working) addBonuses(standing, items[item]!.bonuses);
  }
  for (let at = 0; at < conditions.length; at++) {
    if (hero.conditions[at] === 0) continue;
    const condition = conditions[at]!;
    if (condition.hindersChecks) standing.checkEdge = -1;
    if (condition.hindersAttacks) standing.attackEdge = -1;
    if (condition.hindersSaves) standing.saveEdge = -1;
    standing.hitDiceHalved ||= condition.halvesHitDice;
    standing.restHealingBlocked ||= condition.blocksRestHealing;
  }

  const maximum = plan.maxHp - hero.reducedMaximum - plan.level * standing.fallen[Ability.Con]!;
  hero.maxHp = Math.max(1, exhaustion >= edition.maximumHalvedAt ? maximum >> 1 : maximum);
  const { spendsHitDiceAt } = plan.policy;
  standing.spendsHitDiceAt = spendsHitDiceAt ? pointsOf(spendsHitDiceAt, hero.maxHp) : 1;
  if (hero.hp > hero.maxHp) {
    const lost = hero.hp - hero.maxHp;
    hero.hp = hero.maxHp;
    recordLoss(trial, hero, sources.lowerMaximum, Pool.Hp, lost, hero.hp);
  }
}

function addBonuses(standing: Standing, bonuses: Bonuses): void {
  standing.ac += bonuses.ac;
  standing.weaponAttack += bonuses.attack;
  standing.weaponDamage += bonuses.damage;
  standing.magicWeapon ||= bonuses.attack > 0 && bonuses.damage > 0;
  standing.saves += bonuses.saves;
  standing.checks += bonuses.checks;
  standing.hitDiceHealingTimes = Math.max(standing.hitDiceHealingTimes, bonuses.hitDiceHealingTimes);
  standing.selfStabilizes ||= bonuses.selfStabilizes;
}
