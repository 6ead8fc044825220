import type { Roll } from '../../dice/roll.ts';

const better = (one: Roll | null, other: Roll | null) => (one && (!other || one.mean > other.mean) ? one : other);

/** What features add to a character in a fight. Numbers add up, and of two dice the better counts. */
export class Boon {
  ac = 0;
  attack = 0;
  attackDice: Roll | null = null;
  saves = 0;
  saveDice: Roll | null = null;
  weaponDamage = 0;
  hitDice: Roll | null = null;
  extraAttacks = 0;
  spellDc = 0;
  regeneration = 0;
  /** Bits of damage types, and of abilities. */
  resists = 0;
  immune = 0;
  vulnerable = 0;
  saveAdvantage = 0;
  advantage = false;
  exposed = false;
  obscured = false;
  evasion = false;
  noSpells = false;

  /** Becomes the sum of two, either of which may be itself. */
  join(one: Boon, other: Boon): this {
    this.ac = one.ac + other.ac;
    this.attack = one.attack + other.attack;
    this.attackDice = better(one.attackDice, other.attackDice);
    this.saves = one.saves + other.saves;
    this.saveDice = better(one.saveDice, other.saveDice);
    this.weaponDamage = one.weaponDamage + other.weaponDamage;
    this.hitDice = better(one.hitDice, other.hitDice);
    this.extraAttacks = one.extraAttacks + other.extraAttacks;
    this.spellDc = one.spellDc + other.spellDc;
    this.regeneration = one.regeneration + other.regeneration;
    this.resists = one.resists | other.resists;
    this.immune = one.immune | other.immune;
    this.vulnerable = one.vulnerable | other.vulnerable;
    this.saveAdvantage = one.saveAdvantage | other.saveAdvantage;
    this.advantage = one.advantage || other.advantage;
    this.exposed = one.exposed || other.exposed;
    this.obscured = one.obscured || other.obscured;
    this.evasion = one.evasion || other.evasion;
    this.noSpells = one.noSpells || other.noSpells;
    return this;
  }
}
