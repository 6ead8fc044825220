import { sentences } from '../../analysis/findings/wording.ts';
import { capitalize, idOf, listed, withArticle, wordsOf } from '../../game/names.ts';
import { TEMP_HP } from '../../mechanics/benefits/temp-hp.ts';
import type { Activity, Work } from '../../scenario/schema/rest.ts';
import { wordAmount } from './amounts.ts';
import { checkName, gearName, wordCheck, wordPlaces } from './names.ts';
import type { Provision } from './provision.ts';

const WORKS_ON = {
  armor: "one character's armor",
  weapon: "one character's weapon",
  weapon_and_shield: "one character's weapon and shield",
  damaged_gear: 'one damaged weapon, shield or suit of armor',
};
const RECIPES = { meal: 'you cook a meal that feeds the party', item: 'you make a simple item' };
const REROLLS = { ...TEMP_HP, one: 'reroll of a damage die', many: 'rerolls of a damage die' };

export function wordActivity(id: string, activity: Activity): Provision {
  const { title = wordsOf(id), clause, works_on, uses, check, gives, with_fitting_tools: expert } = activity;
  const needs = needsOf(activity);
  const expertCheck = check && expert?.skill ? [`the check is ${withArticle(checkName(expert))}`] : [];
  const says = sentences(
    `${capitalize(title)}.`,
    works_on && `You work on ${WORKS_ON[works_on]}.`,
    needs.length > 0 && `You must ${listed(needs)}.`,
    uses.length > 0 && `It takes one use of the party's ${listed(uses.map(gearName))}${check ? ', pass or fail' : ''}.`,
    check ? `If you pass ${wordCheck(check)}, ${wordWork(gives)}.` : `${capitalize(wordWork(gives))}.`,
    expert &&
      `If you are proficient with the fitting tools, ${listed([...expertCheck, wordWork({ ...gives, ...expert.gives })])}.`,
  );
  return { topic: wordsOf(idOf(id)), says, clause };
}

function needsOf({ needs_tools: tools, needs_martial, in_place }: Activity): string[] {
  return [
    ...(tools === undefined
      ? []
      : [`be proficient with ${tools === 'fitting' ? 'the fitting' : wordsOf(tools)} tools`]),
    ...(needs_martial ? ['be proficient with martial weapons (or with shields, for a shield)'] : []),
    ...(in_place ? [`be ${wordPlaces(in_place)}`] : []),
  ];
}

function wordWork({ temp_hp, damage_rerolls, protects, mends, recipe }: Work): string {
  const results = [
    ...(temp_hp === undefined ? [] : [`the owner gains ${wordAmount(temp_hp, TEMP_HP)}, lasting until used up`]),
    ...(damage_rerolls === undefined ? [] : [`the wielder gains ${wordAmount(damage_rerolls, REROLLS)}`]),
    ...(protects ? ['the first time next day that each piece would break, it does not'] : []),
    ...(mends ? ['it is mended'] : []),
    ...(recipe ? [RECIPES[recipe]] : []),
  ];
  return results.join('; ') || 'nothing comes of it';
}
