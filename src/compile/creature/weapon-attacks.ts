// A character's attacks with its weapons.
import { sumBy } from 'es-toolkit/math';
import { Roll } from '../../dice/roll.ts';
import { Aim, Hand, Handling, type Strike, strikeOf } from '../../engine/plan/moves.ts';
import { modifierOf } from '../../game/abilities.ts';
import { HANDS, hasGearFor, NATURAL_WEAPON } from '../../game/gear.ts';
import { wordsOf } from '../../game/names.ts';
import type { Character, Weapon } from '../../scenario/scenario.ts';
import { MOST_STRIKES, typeBits } from '../effects.ts';
import { rollOf, scopeOf } from '../formulas.ts';
import { Passives, type Usable } from './features.ts';
import type { CreatureSite } from './site.ts';
import { attackTest, compileAction } from './stat-block.ts';

const BITS = { weapon: Hand.Main, off_hand: Hand.Off, ranged_weapon: Hand.Ranged };
const LOW_DICE = { reroll: Handling.RerollsLow, count_as_3: Handling.RaisesLow };

export class WeaponAttacks {
  private readonly character: Character;
  private readonly owned: readonly Usable[];
  private readonly site: CreatureSite;

  constructor(character: Character, owned: readonly Usable[], site: CreatureSite) {
    this.character = character;
    this.owned = owned;
    this.site = site;
  }

  /** The features that its gear allows. One that follows a hit or a miss may go with any of its weapons. */
  get usables(): Usable[] {
    return this.owned.filter((usable) =>
      usable.feature.when === 'hit' || usable.feature.when === 'miss'
        ? this.handsFor(usable) > 0
        : hasGearFor(usable.feature, this.character),
    );
  }

  handsFor({ feature, hand: only }: Usable): Hand {
    if (only) return BITS[only];
    return HANDS.reduce<number>((hands, hand) => {
      const weapon = this.character[hand];
      const fits = weapon && hasGearFor(feature, { ...this.character, weapon });
      return fits ? hands | BITS[hand] | (hand === 'weapon' ? Hand.Natural : 0) : hands;
    }, 0);
  }

  /** What a feature's `weapon_attacks` are made with, unless that is the usual attack. */
  strikeFor({ feature, hand = 'weapon' }: Usable): Strike | null {
    const weapon = this.character[hand];
    if (!weapon || feature.weapon_attacks === undefined || (hand === 'weapon' && !feature.no_modifier)) return null;
    const strike = hand === 'weapon' ? this.routine[0]! : this.strikeWith(weapon);
    const lost = feature.no_modifier ? Math.max(0, modifierOf(this.character.abilities[weapon.ability])) : 0;
    const damage = strike.damage && new Roll(strike.damage.terms, strike.damage.bonus - lost);
    return strikeOf(feature.title ?? strike.title, strike.source, { ...strike, damage });
  }

  get criticalDice(): Roll[] {
    const count = this.passivesWith(this.character.weapon).sum('critical_dice');
    const sides = count > 0 ? this.routine[0]?.damage?.terms[0]?.sides : undefined;
    return sides ? [new Roll([{ count, sides }], 0)] : [];
  }

  /** The Attack action: a stat block's attacks, or a weapon's. What is written, and Extra Attack, change the first. */
  get routine(): Strike[] {
    const { stat_block, weapon, attack, written } = this.character;
    const isAllWritten = written.bonus && written.damage && written.count;
    const actions = stat_block && weapon.id === NATURAL_WEAPON && !isAllWritten ? stat_block.attack : [];
    const [first = this.strikeWith(weapon), ...others] = actions.map((action) =>
      compileAction(action, stat_block!, this.site),
    );
    const othersCount = sumBy(others, ({ count }) => count);
    const usual = Math.max(first.count, this.attacksWith(weapon) - othersCount);
    const changed = {
      ...(written.bonus && { bonus: attack.bonus }),
      ...(written.damage && { damage: rollOf(attack.damage, scopeOf(this.character)) }),
      count: written.count ? Math.max(0, attack.count - othersCount) : usual,
    };
    return [
      strikeOf(first.title, first.source, { ...first, ...changed }),
      ...(written.count && attack.count < othersCount ? [] : others),
    ];
  }

  /** What it does when it can reach nobody. */
  get rangedRoutine(): Strike[] | undefined {
    const { stat_block, ranged_weapon: weapon, attack, written } = this.character;
    if (!weapon) {
      return stat_block?.ranged_attack?.map((action) =>
        compileAction({ ...action, ranged: true }, stat_block, this.site),
      );
    }
    const strike = this.strikeWith(weapon);
    const count = written.count ? Math.min(attack.count, weapon.loading ? 1 : MOST_STRIKES) : this.attacksWith(weapon);
    return [strikeOf(strike.title, strike.source, { ...strike, count })];
  }

  private passivesWith(weapon: Weapon): Passives {
    const holder = { ...this.character, weapon };
    return new Passives(
      holder,
      this.owned.filter(({ feature }) => hasGearFor(feature, holder)),
    );
  }

  private attacksWith(weapon: Weapon): number {
    return weapon.loading ? 1 : Math.min(MOST_STRIKES, Math.max(1, ...this.passivesWith(weapon).figures('attacks')));
  }

  /** A creature's stats hold what features add with its main weapon, so another's strike makes up the difference. */
  private difference(weapon: Weapon, key: 'weapon_attack' | 'weapon_damage'): number {
    const { written, weapon: main } = this.character;
    const isWritten = key === 'weapon_attack' ? written.bonus : written.damage;
    return this.passivesWith(weapon).steady(key) - (isWritten ? 0 : this.passivesWith(main).steady(key));
  }

  private strikeWith(weapon: Weapon): Strike {
    const { character } = this;
    const { attack, written, abilities, proficiency } = character;
    const isMain = weapon === character.weapon;
    const modifier = modifierOf(abilities[weapon.ability]);
    const own = isMain
      ? rollOf(attack.damage, scopeOf(character))
      : rollOf(weapon.damage, {}, modifier + this.difference(weapon, 'weapon_damage'));
    const passives = this.passivesWith(weapon);
    const { weaponDie } = passives;
    const [low] = passives.each('low_dice');
    const isBetter = weaponDie && weaponDie.mean > own.mean - own.bonus && !(isMain && written.damage);
    const title = (isMain && written.damage) || weapon.id === NATURAL_WEAPON ? 'attack' : wordsOf(weapon.id);
    return strikeOf(title, this.site.ledgerLayout.source('fights'), {
      aim: Aim.Attack,
      test: attackTest(false, weapon.ranged),
      bonus: isMain ? attack.bonus : modifier + proficiency + this.difference(weapon, 'weapon_attack'),
      damage: isBetter ? new Roll(weaponDie.terms, own.bonus + weaponDie.bonus) : own,
      types: typeBits(weapon.type, false),
      isWeapon: true,
      hand: BITS[HANDS.find((hand) => character[hand] === weapon)!],
      handling: (low ? LOW_DICE[low] : 0) | (passives.each('rolls_damage_twice').length > 0 ? Handling.Twice : 0),
      isMelee: !weapon.ranged,
    });
  }
}
