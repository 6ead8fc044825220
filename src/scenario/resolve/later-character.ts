// A character after gaining levels. A figure that the author wrote rises by as much as the usual one does.

import type { FormulaText } from '../../formula/evaluate.ts';
import { namesIn } from '../../formula/formula.ts';
import { parseFormula } from '../../formula/parse.ts';
import { type Ability, byAbility } from '../../game/abilities.ts';
import { HIGHEST_LEVEL } from '../../game/levels.ts';
import { SKILL_NAMES } from '../../game/skills.ts';
import type { Character } from '../scenario.ts';
import type { CharacterEntry } from '../schema/character.ts';
import { HIGHEST_SCORE, raisesIn, usualAbilities } from './ability-scores.ts';
import { resolveCharacter } from './character.ts';
import type { Compendium } from './compendium.ts';
import type { Member } from './party.ts';
import { type UsualFigures, usualFigures } from './usual-figures.ts';

/** The levels left to gain. A monster with no class gains none. */
export const roomOf = ({ classes, level }: Character) => (classes.length > 0 ? HIGHEST_LEVEL - level : 0);

export function afterLevels({ character, entry, spot }: Member, levels: number, compendium: Compendium): Character {
  const gained = Math.min(levels, roomOf(character));
  const resolved = (written: CharacterEntry) => resolveCharacter(written, compendium, spot) ?? character;
  const { max_hp, ac, initiative, attack, checks, start: _start, ...unwritten } = entry;
  const later = { ...unwritten, ...withLevels(entry, gained) };
  const raised = { ...later, abilities: abilitiesAfter(character, gained, resolved(later)) };

  const [before, after] = [resolved(unwritten), resolved(raised)];
  const [was, is] = [usualFigures(before), usualFigures(after)];
  const moved = (figure: number | undefined, by: number) => (figure === undefined ? undefined : figure + by);
  return resolved({
    ...raised,
    name: character.name,
    max_hp: moved(max_hp, after.max_hp - before.max_hp),
    ac: moved(ac, is.ac - was.ac),
    initiative: moved(initiative, is.initiative - was.initiative),
    attack: {
      bonus: moved(attack?.bonus, is.bonus - was.bonus),
      damage: attack?.damage === undefined ? undefined : damageAfter(attack.damage, was, is, character.weapon.ability),
      count: moved(attack?.count, is.count - was.count),
    },
    checks: Object.fromEntries(
      SKILL_NAMES.map((skill) => [skill, moved(checks?.[skill], after.checks[skill] - before.checks[skill])]),
    ),
  });
}

function withLevels({ classes, level }: CharacterEntry, gained: number): Partial<CharacterEntry> {
  if (!classes) return level === undefined ? {} : { level: level + gained };
  const [last, reached = 0] = Object.entries(classes).at(-1) ?? [];
  return last === undefined ? {} : { classes: { ...classes, [last]: reached + gained } };
}

/** Only improvements and features raise a score: the scores are not dealt again when one class overtakes another. */
function abilitiesAfter({ classes, abilities, monster, features }: Character, gained: number, grown: Character) {
  if (monster !== undefined) return abilities;
  const later = classes.map((taken) => (taken === classes.at(-1) ? { ...taken, level: taken.level + gained } : taken));
  const [before, after] = [usualAbilities(classes), usualAbilities(later, classes)];
  const [had, has] = [raisesIn(features), raisesIn(grown.features)];
  return byAbility((ability) => {
    const improved = Math.min(HIGHEST_SCORE, abilities[ability] + after[ability] - before[ability]);
    return Math.max(abilities[ability], improved) + has[ability] - had[ability];
  });
}

/** A formula that names the weapon's ability follows it already. Dice grow only where they are the usual ones. */
function damageAfter(written: FormulaText, was: UsualFigures, is: UsualFigures, ability: Ability): FormulaText {
  const followsAbility = namesIn(parseFormula(written)).includes(ability);
  const gain = is.damage - was.damage + (followsAbility ? 0 : is.modifier - was.modifier);
  const text = String(written);
  const hasUsualDice = was.dice !== '' && text.startsWith(was.dice) && !/^\d/.test(text.slice(was.dice.length));
  const grown = hasUsualDice ? is.dice + text.slice(was.dice.length) : written;
  return gain === 0 ? grown : `${grown}${gain > 0 ? '+' : ''}${gain}`;
}
