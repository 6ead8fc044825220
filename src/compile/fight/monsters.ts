import type { MonsterPlan, Strike } from '../../engine/fight/fight-plan.ts';
import { NEVER } from '../../engine/plan.ts';
import { ABILITIES } from '../../scenario/abilities.ts';
import type { Monster } from '../../scenario/schema/monster.ts';
import { CREATURE_TYPES } from '../../scenario/types-in-fights.ts';
import { bitsOf, compileAction, defenseBits } from './strikes.ts';

export function compileMonster(monster: Monster, kind: number): MonsterPlan {
  const { magic_weapons: isMagical, regeneration } = monster;
  return {
    kind,
    creatureType: bitsOf(CREATURE_TYPES, monster.type ? [monster.type] : []),
    hp: monster.hp,
    ac: monster.ac,
    initiative: monster.initiative,
    saves: Int32Array.from(ABILITIES, (ability) => monster.saves[ability]),
    attacks: monster.attack.map((action) => compileAction(action, isMagical)),
    powers: monster.powers.map((power) => ({
      strike: compileAction(power, isMagical, 'power'),
      recharge: power.recharge ?? 0,
      uses: power.uses ?? (power.recharge ? 1 : NEVER),
      isFree: power.free ?? false,
    })),
    legendaryActions: monster.legendary_actions.map((action) => compileAction(action, isMagical, 'legendary action')),
    legendaryResistance: monster.legendary_resistance,
    magicResistance: monster.magic_resistance,
    packTactics: monster.pack_tactics,
    resists: defenseBits(monster.resistances),
    immune: defenseBits(monster.immunities),
    vulnerable: defenseBits(monster.vulnerabilities),
    regeneration: regeneration?.hp ?? 0,
    regenerationStoppedBy: defenseBits(regeneration?.stopped_by),
  };
}

function damageOf({ damage, riders, count, targets }: Strike): number {
  return count * targets * riders.reduce((sum, rider) => sum + damageOf(rider), damage?.mean ?? 0);
}

/** The damage of a round in which everything lands, for each of its hit points: what killing it first would spare. */
export function menaceOf({ attacks, powers, legendaryActions, hp }: MonsterPlan): number {
  const total = (strikes: readonly Strike[]) => strikes.reduce((sum, strike) => sum + damageOf(strike), 0);
  return (Math.max(total(attacks), ...powers.map(({ strike }) => damageOf(strike) / 2)) + total(legendaryActions)) / hp;
}
