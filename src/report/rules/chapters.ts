import { counted, sentences } from '../../analysis/findings/wording.ts';
import { capitalize, either } from '../../game/names.ts';
import { HIT_DICE } from '../../mechanics/benefits/hit-dice.ts';
import type { RuleSet } from '../../scenario/scenario.ts';
import { wordAmount } from './amounts.ts';
import { chaptersOfDefinitions } from './definitions.ts';
import { wordFormula, wordHealing } from './formulas.ts';
import { gearName } from './names.ts';
import type { Chapter, Provision } from './provision.ts';
import { wordRest } from './rest.ts';
import { withTrackTitles, wordDying, wordOccasions, wordSpellPoints, wordTrack } from './tracks.ts';

const ROLLS = { normally: 'its roll', with_advantage: 'the better of two rolls', as_maximum: 'its highest face' };

/** The rests from shortest to longest, and then what holds for all of them. */
export function chaptersOf(rules: RuleSet): Chapter[] {
  const rests = Object.entries(rules.rests).sort(([, a], [, b]) => a.length - b.length);
  const chapters = [
    ...rests.map(([id, rest]) => wordRest(id, rest, rules.rests)),
    ...Object.entries(rules.tracks).map((entry) => wordTrack(...entry)),
    {
      id: '',
      title: 'General rules',
      provisions: [...wordGeneral(rules), wordHunger(rules)].filter(({ says }) => says),
    },
    ...chaptersOfDefinitions(rules),
  ];
  return chapters.map((chapter) => ({
    ...chapter,
    provisions: chapter.provisions.map((provision) => withTrackTitles(provision, rules.tracks)),
  }));
}

function wordGeneral({
  hit_dice,
  dropping,
  dying,
  spell_points,
  caught_unarmored,
  shelters,
  gear,
}: RuleSet): Provision[] {
  const { rolled, heal_at_least, needs, in_a_fight, heals = 'roll + con', multiplied, bonus_dice } = hit_dice;
  const surge = in_a_fight === 'none' ? undefined : in_a_fight;
  const levels = dropping.gain_exhaustion;
  return [
    { topic: 'choice of rest', says: 'When the party stops, you take the longest rest that fits and is allowed.' },
    {
      topic: 'healing with hit dice',
      says: sentences(
        `A spent hit die heals ${wordHealing(heals).replaceAll('its roll', ROLLS[rolled])}, at least ${heal_at_least}.`,
        multiplied &&
          `What multiplies its healing multiplies ${multiplied === 'roll' ? 'only the roll' : 'all of that'}.`,
        bonus_dice &&
          `A feature that adds to it, as Song of Rest does, adds ${bonus_dice === 'once' ? 'once in a rest' : 'to every die'}.`,
      ),
    },
    {
      topic: 'gear for hit dice',
      says:
        needs === undefined
          ? ''
          : `To spend hit dice in a rest, you must take one use of the party's ${gearName(needs)}.`,
    },
    {
      topic: 'hit dice in a fight',
      says: surge
        ? `In a fight, once between rests that recharge features, you may use an action to spend ${wordAmount(surge.spend, HIT_DICE)}, or fewer.`
        : '',
      clause: surge?.clause,
    },
    {
      topic: 'dropping to 0 hit points',
      says: levels > 0 ? `When you drop to 0 hit points, you gain ${counted(levels, 'level')} of exhaustion.` : '',
      clause: dropping.clause,
    },
    ...wordOccasions('lose', { ...HIT_DICE, all: 'all your hit dice' }, hit_dice.lost),
    ...wordOccasions('regain', HIT_DICE, hit_dice.regained),
    ...wordDying(dying),
    wordSpellPoints(spell_points),
    {
      topic: 'night attacks',
      says: caught_unarmored ? 'If you sleep without your armor, you meet a night attack without it.' : '',
    },
    { topic: 'magical shelters', says: wordShelters(shelters), clause: shelters.clause },
    ...Object.entries(gear).map(([id, supply]) => wordSupply(id, supply)),
  ];
}

function wordHunger({ days_without_food: days }: RuleSet): Provision {
  const grace = Number(days) === 0 ? 'Each day' : `Once the days pass ${wordFormula(days ?? 0)}, each more`;
  return { topic: 'hunger', says: days === undefined ? '' : `${grace} without food gives you 1 level of exhaustion.` };
}

function wordSupply(id: string, { uses, usage_die: die, price, clause }: RuleSet['gear'][string]): Provision {
  const says = sentences(
    `${capitalize(gearName(id))}.`,
    die !== undefined
      ? `It has a d${die} usage die. Roll it at each use: on a 1 or 2 it steps down a size, and after a d4 it is used up.`
      : uses !== undefined && `It has ${counted(uses, 'use')}.`,
    price !== undefined && `It costs ${price} gp.`,
  );
  return { topic: gearName(id), says, clause };
}

/** That they do both goes without saying, since the spells say so. */
function wordShelters({ are_safe, keep_off_wanderers }: RuleSet['shelters']): string {
  const lacks = [!are_safe && 'make a place safe', !keep_off_wanderers && 'keep off what wanders by'].filter(
    (lack) => lack !== false,
  );
  return lacks.length > 0 ? `A magical shelter, such as a tiny hut, does not ${either(lacks)}.` : '';
}
