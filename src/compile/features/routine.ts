import { Roll } from '../../dice/roll.ts';
import { Aim, type Strike } from '../../engine/fight/fight-plan.ts';
import type { Character } from '../../scenario/scenario.ts';
import { wordsOf } from '../../scenario/values/id.ts';
import { compileAction, strikeOf, typeBits } from '../fight/strikes.ts';
import { rollOf, scopeOf } from '../formulas.ts';
import { MOST_STRIKES, type Passives } from './boons.ts';

/** The Attack action: a stat block's attacks, or a weapon's. Extra Attack tops up the first of them. */
export function compileRoutine(character: Character, passives: Passives): Strike[] {
  const { stat_block, weapon, written } = character;
  const isMagical = weapon.magical || passives.has('magic_weapons') || (stat_block?.magic_weapons ?? false);
  const usesStatBlock = stat_block && !written.attack && weapon.id === 'natural' && stat_block.attack.length > 0;
  const [first, ...others] = usesStatBlock
    ? stat_block.attack.map((action) => compileAction(action, isMagical))
    : [weaponStrike(character, passives, isMagical)];
  const othersCount = others.reduce((sum, { count }) => sum + count, 0);
  const count = Math.max(first!.count, Math.min(MOST_STRIKES, Math.max(0, ...passives.all('attacks'))) - othersCount);
  return [strikeOf({ ...first, count }), ...others];
}

function weaponStrike(character: Character, passives: Passives, isMagical: boolean): Strike {
  const { attack, weapon, written } = character;
  const own = rollOf(attack.damage, scopeOf(character));
  const die = passives.best('weapon_die');
  return strikeOf({
    title: written.attack || weapon.id === 'natural' ? 'attack' : wordsOf(weapon.id),
    aim: Aim.Attack,
    bonus: attack.bonus + passives.sum('weapon_attack'),
    damage: die && die.mean > own.mean - own.bonus ? new Roll(die.terms, own.bonus + die.bonus) : own,
    types: typeBits(weapon.type, isMagical),
    count: attack.count,
    isWeapon: true,
  });
}
