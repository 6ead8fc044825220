import { Roll } from '../../dice/roll.ts';
import { Boon } from '../../engine/features/boon.ts';
import { ABILITIES } from '../../scenario/abilities.ts';
import type { Character, KnownFeature } from '../../scenario/scenario.ts';
import type { Always } from '../../scenario/schema/boon.ts';
import { bitsOf, defenseBits } from '../fight/strikes.ts';
import { Figures } from './figures.ts';

const diceIn = (roll: Roll | null) => (roll && roll.terms.length > 0 ? new Roll(roll.terms, 0) : null);

export function compileBoon(written: Always, figures: Figures, character: Character): Boon {
  const boon = new Boon();
  const attack = figures.roll(written.attack);
  const saves = figures.roll(written.saves);
  const isBare = character.armor.category === 'none' && !character.written.ac;
  const bareAc = figures.number(written.unarmored_ac) + (character.shield ? 2 : 0);
  boon.ac = figures.number(written.ac) + (isBare ? Math.max(0, bareAc - character.ac) : 0);
  boon.attack = attack?.bonus ?? 0;
  boon.attackDice = diceIn(attack);
  boon.saves = saves?.bonus ?? 0;
  boon.saveDice = diceIn(saves);
  boon.weaponDamage = figures.number(written.weapon_damage);
  boon.hitDice = figures.roll(written.hit_damage);
  boon.extraAttacks = Math.min(MOST_STRIKES, figures.number(written.extra_attacks));
  boon.spellDc = figures.number(written.spell_dc);
  boon.regeneration = figures.number(written.regeneration);
  boon.resists = defenseBits(written.resists);
  boon.saveAdvantage = bitsOf(ABILITIES, written.save_advantage);
  boon.advantage = written.advantage ?? false;
  boon.exposed = written.exposed ?? false;
  boon.obscured = written.obscured ?? false;
  boon.evasion = written.evasion ?? false;
  boon.noSpells = written.no_spells ?? false;
  return boon;
}

/** No one action strikes more often than this, whatever its formula comes to. */
export const MOST_STRIKES = 20;

type Keys<Value> = { [Key in keyof Always]-?: Value extends Always[Key] ? Key : never }[keyof Always];

/** All that a character's features give all the time. They add nothing to a figure that the author wrote. */
export class Passives {
  private readonly character: Character;
  private readonly parts: { always: Always; figures: Figures }[];

  constructor(character: Character, features: readonly KnownFeature[]) {
    const { written } = character;
    const fixed: (keyof Always)[] = [
      ...(written.ac ? (['ac', 'unarmored_ac'] as const) : []),
      ...(written.attack
        ? (['attack', 'attacks', 'extra_attacks', 'weapon_attack', 'weapon_damage', 'weapon_die'] as const)
        : []),
      ...(written.initiative ? (['initiative'] as const) : []),
    ];
    const dropped = Object.fromEntries(fixed.map((key) => [key, undefined]));
    this.character = character;
    this.parts = features.flatMap((known) => {
      const { always } = known.feature;
      return always ? [{ always: { ...always, ...dropped }, figures: new Figures(character, known, 0) }] : [];
    });
  }

  get boon(): Boon {
    const { stat_block } = this.character;
    const own = new Boon();
    own.resists = defenseBits(stat_block?.resistances);
    own.immune = defenseBits(stat_block?.immunities);
    own.vulnerable = defenseBits(stat_block?.vulnerabilities);
    own.regeneration = stat_block?.regeneration?.hp ?? 0;
    for (const { always, figures } of this.parts) own.join(own, compileBoon(always, figures, this.character));
    return own;
  }

  get trainedSaves(): number {
    return bitsOf(
      ABILITIES,
      this.parts.flatMap(({ always }) => always.trained_saves ?? []),
    );
  }

  has(key: Keys<true>): boolean {
    return this.parts.some(({ always }) => always[key]);
  }

  all(key: Keys<number>): number[] {
    return this.parts.flatMap(({ always, figures }) =>
      figures.value(always[key]) === undefined ? [] : [figures.number(always[key])],
    );
  }

  sum(key: Keys<number>, slot = 0): number {
    return this.parts.reduce((sum, { always, figures }) => sum + figures.withSlot(slot).number(always[key]), 0);
  }

  best(key: 'weapon_die' | 'critical_damage'): Roll | null {
    const rolls = this.parts.flatMap(({ always, figures }) => figures.roll(always[key]) ?? []);
    return rolls.sort((a, b) => b.mean - a.mean)[0] ?? null;
  }
}
