/** What exhaustion, conditions, drained abilities, items and broken gear come to. `reassess` keeps it true. */
export class Standing {
  /** Ability modifiers as they are now, and how far each has fallen from the character's own. */
  readonly modifiers = new Int32Array(6);
  readonly fallen = new Int32Array(6);
  ac = 0;
  /** Added to every attack roll, spells' too. */
  attack = 0;
  /** Added to weapon attack and damage rolls. */
  weaponAttack = 0;
  weaponDamage = 0;
  saves = 0;
  checks = 0;
  /** Each is -1 for disadvantage, or 0. */
  checkEdge = 0;
  attackEdge = 0;
  saveEdge = 0;
  /** The fewest missing hit points for which the player would spend a hit die. */
  spendsHitDiceAt = 1;
  hitDiceHealingTimes = 1;
  hitDiceHalved = false;
  restHealingBlocked = false;
  selfStabilizes = false;
  magicWeapon = false;
}
