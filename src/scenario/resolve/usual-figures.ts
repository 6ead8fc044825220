import { sumBy } from 'es-toolkit/math';
import { atLevel, type ByLevel, diceSumOf, type FormulaText, meanOfDice } from '../../formula/evaluate.ts';
import { hasGearFor, NATURAL_WEAPON } from '../../game/gear.ts';
import type { Character } from '../scenario.ts';
import type { Always } from '../schema/effect.ts';
import { featureScopeOf, scopeOf } from '../scopes.ts';
import { SHIELD_AC } from './equipment.ts';

type Figure = ByLevel<FormulaText> | undefined;

/** What a sheet would show for a character with no written figures, with all that features always add. */
export function usualFigures(character: Character) {
  const { features, armor, shield, weapon, attack, stat_block, written } = character;
  const standing = features.filter(({ feature }) => feature.during === undefined && hasGearFor(feature, character));
  const each = (read: (always: Always) => Figure) =>
    standing.flatMap((known) => {
      const formula = atLevel(known.feature.always && read(known.feature.always), known.class_level);
      return formula === undefined ? [] : [diceSumOf(formula, featureScopeOf(character, known))];
    });
  const sum = (read: (always: Always) => Figure) => sumBy(each(read), ({ bonus }) => bonus);
  const best = (read: (always: Always) => Figure) => Math.max(0, ...each(read).map(({ bonus }) => bonus));

  const bare = armor.category === 'none' ? best((always) => always.unarmored_ac) + (shield ? SHIELD_AC : 0) : 0;
  const actions = weapon.id === NATURAL_WEAPON ? (stat_block?.attack ?? []) : [];
  const own = diceSumOf(attack.damage, scopeOf(character));
  const dice = each((always) => always.weapon_die).reduce((a, b) => (meanOfDice(b) > meanOfDice(a) ? b : a), own);
  const attacks = sumBy(actions, ({ count }) => count);
  // A stat block's armor class and initiative count as written, and its attacks do not follow its level.
  const isOwn = actions.length === 0;
  return {
    ac: written.ac ? character.ac : Math.max(character.ac, bare) + sum((always) => always.ac),
    initiative: character.initiative + (written.initiative ? 0 : sum((always) => always.initiative)),
    bonus: (isOwn ? attack.bonus : 0) + sum((always) => always.attack) + sum((always) => always.weapon_attack),
    dice: isOwn ? dice.terms.map(({ count, sides }) => `${count}d${sides}`).join('+') : '',
    modifier: isOwn ? own.bonus : 0,
    damage: sum((always) => always.weapon_damage),
    count:
      Math.max(
        1,
        attacks,
        best((always) => always.attacks),
      ) + sum((always) => always.extra_attacks),
  };
}

export type UsualFigures = ReturnType<typeof usualFigures>;
