import type * as z from 'zod';
import type { NameRules } from '../../formula/check.ts';
import { DAMAGE_TYPES } from '../types-in-fights.ts';
import { ability, block, byLevel, flag, oneOrMore, whole, word } from './fields.ts';
import { CHARACTER_NAMES, diceField, numberField } from './formula-fields.ts';

/** `slot` is the level of the slot spent, `casting` the spellcasting modifier, and `tier` a cantrip's dice: 1 to 4. */
const FEATURE_NAMES: NameRules = {
  ...CHARACTER_NAMES,
  class_level: { most: 20, positive: true },
  slot: { most: 9 },
  casting: { most: 10 },
  tier: { most: 4, positive: true },
};

/** In a feature, `by_level` counts the levels of its own class. */
export const featureDice = byLevel(diceField(FEATURE_NAMES));
export const featureNumber = byLevel(numberField(FEATURE_NAMES));

const lastingKeys = {
  ac: featureNumber.optional(),
  unarmored_ac: featureNumber.optional().describe('The armor class that it gives to one who wears no armor.'),
  attack: featureDice.optional().describe('Added to every attack roll.'),
  saves: featureDice.optional().describe('Added to every saving throw.'),
  weapon_damage: featureNumber.optional().describe('Added to each hit with a weapon.'),
  hit_damage: featureDice.optional().describe('Dice added to each hit, with a weapon or a spell.'),
  extra_attacks: featureNumber.optional().describe('Weapon attacks added to the Attack action.'),
  spell_dc: featureNumber.optional(),
  advantage: flag.optional().describe('Its attack rolls have advantage.'),
  exposed: flag.optional().describe('Attacks against it have advantage.'),
  obscured: flag.optional().describe('Attacks against it have disadvantage.'),
  resists: oneOrMore(word([...DAMAGE_TYPES, 'nonmagical'])).optional(),
  save_advantage: oneOrMore(ability).optional(),
  evasion: flag.optional().describe('A Dexterity save for half damage takes none on a success, and half on a failure.'),
  regeneration: featureNumber.optional().describe('Hit points regained each turn while at half or fewer.'),
  no_spells: flag.optional().describe('It cannot cast or concentrate.'),
};

/** What a feature gives for the rest of a fight. */
export const boonSchema = block(lastingKeys);

/** What a feature gives all the time. */
export const alwaysSchema = block({
  ...lastingKeys,
  attacks: featureNumber.optional().describe('Attacks in the Attack action. The highest counts.'),
  weapon_attack: featureNumber.optional().describe('Added to attack rolls with a weapon.'),
  weapon_die: featureDice.optional().describe("Takes the place of the weapon's dice, if it is better."),
  critical_on: byLevel(whole(2, 20)).optional().describe('The lowest roll that is a critical hit with a weapon.'),
  critical_damage: featureDice.optional().describe('Added to a critical hit with a weapon.'),
  magic_weapons: flag.optional(),
  initiative: featureNumber.optional(),
  initiative_advantage: flag.optional(),
  trained_saves: oneOrMore(ability).optional().describe('Saving throws that gain proficiency.'),
  cantrip_damage: featureNumber.optional().describe('Added to each damage roll of a cantrip.'),
  spell_damage: featureNumber.optional().describe('Added to a spell that rolls its damage once.'),
  potent_cantrips: flag.optional().describe('A cantrip that misses or is saved against deals half damage.'),
  spell_healing: featureNumber.optional().describe('Added to what a spell heals.'),
});

export type Always = z.output<typeof alwaysSchema>;
