import { either } from '../../game/names.ts';
import { BENEFIT_KEYS } from '../../mechanics/benefits.ts';
import { eachMap, type Spot } from '../read/spot.ts';
import { formulasUnder } from '../rules/formula-names.ts';
import { restNamed } from '../rules/rest-names.ts';
import type { LocatedRuleSet } from '../rules/rule-set.ts';
import type { RuleSet } from '../scenario.ts';
import type { Benefits } from '../schema/benefits.ts';
import { ARMOR_CATEGORIES } from '../schema/equipment.ts';
import type { Place } from '../schema/fields.ts';
import type { Activity, Hindrance, Rest, Work } from '../schema/rest.ts';
import { checkBenefits } from './benefits.ts';
import type { IdleKeys, Reason } from './idle-keys.ts';
import { benefitsIn, gives, hasMenu, type Offer, offeredBy, restsOf, spendsHitDice } from './survey.ts';

const PLACES_FOR: Record<Rest['place'], Place[]> = {
  anywhere: ['unsafe', 'safe', 'town'],
  safe: ['safe', 'town'],
  town: ['town'],
};

/**
 * Judges a rule set by itself, with what the party's classes add to it. Which of its clauses these days never call on
 * is for a run to find.
 */
export function checkRules({ rules, spot }: LocatedRuleSet, added: Offer[], idle: IdleKeys): void {
  const rests = restsOf(rules);
  const inRests = [...rests.flatMap(benefitsIn), ...added.flatMap(offeredBy)].some(spendsHitDice);
  const noSpending = 'no rest here lets hit dice be spent. Add "spend_hit_dice" to the benefits of one.';
  const neverRolled = !inRests && rules.hit_dice.in_a_fight === 'none' && noSpending;
  idle.check(rules.hit_dice, spot.at('hit_dice'), {
    heal_at_least: neverRolled,
    rolled: neverRolled,
    heals: neverRolled,
    multiplied: neverRolled,
    bonus_dice: !inRests && noSpending,
    needs: !inRests && noSpending,
  });
  idle.check(rules, spot, {
    caught_unarmored: !rests.some(({ sleep }) => sleep) && 'nobody sleeps in any rest. Give one "sleep: true".',
  });
  for (const [name, rest] of Object.entries(rules.rests)) {
    eachMap(rest, spot.at('rests', name), (map, here) =>
      idle.check(map, here, { spell_points: !rules.spell_points && 'this rule set has no "spell_points" at its top.' }),
    );
    checkRest(rest, rules, added, spot.at('rests', name), idle);
  }
}

function checkRest(rest: Rest, rules: RuleSet, added: Offer[], spot: Spot, idle: IdleKeys): void {
  const { interruption, at_zero_hp } = rest;
  const named = (name: string | undefined) => rules.rests[restNamed(rules.rests, name) ?? ''];
  idle.check(rest, spot, {
    watch: !rest.sleep && rest.watch !== 'unlimited' && 'only sleepers keep watch. Give this rest "sleep: true".',
  });
  const timed = formulasUnder(rest, spot).filter(({ names }) => names.includes('minutes') || names.includes('hours'));
  for (const formula of timed) {
    const message =
      'This rest always lasts its "length", so the time in this formula never changes. Give the rest an "up_to".';
    idle.note(formula.spot, rest.up_to === undefined && message);
  }
  idle.check(interruption, spot.at('interruption'), {
    extra_time:
      interruption.after_stopping !== 'resume' &&
      'it is added when a rest is resumed, and this one starts over. Add "after_stopping: resume".',
    stopped_by:
      interruption.tolerates === 0 && 'any interruption stops this rest already. Say how much it "tolerates".',
    counts_as:
      (named(interruption.counts_as)?.length ?? 0) >= rest.length + interruption.extra_time &&
      'this rest is over before the length of that one has passed. Name a shorter rest.',
  });

  const canSpend = (each: Rest | undefined): boolean =>
    each !== undefined && (benefitsIn(each).some(spendsHitDice) || canSpend(named(each.includes?.rest)));
  const standing = { areOwn: false, canSpend: canSpend(rest) || added.flatMap(offeredBy).some(spendsHitDice) };
  checkBenefits(rest.benefits, { ...standing, areOwn: true }, spot.at('benefits'), idle);
  if (typeof at_zero_hp === 'object') checkBenefits(at_zero_hp.gives, standing, spot.at('at_zero_hp', 'gives'), idle);
  for (const [name, option] of Object.entries(rest.menu)) {
    checkBenefits(option.gives, standing, spot.at('menu', name, 'gives'), idle);
    const isEmpty = !BENEFIT_KEYS.some((key) => gives(option.gives, key));
    idle.judge(spot.at('menu', name), `The option "${name}"`, isEmpty && 'it gives nothing. Fill in its "gives".');
  }

  // A rest that another includes, or falls back on, is had wherever that one is.
  const isBorrowed = restsOf(rules).some(
    (other) => named(other.includes?.rest) === rest || named(other.interruption.counts_as) === rest,
  );
  const elsewhere = (places: Place[] | undefined, where: Rest['place']): Reason =>
    places?.some((place) => PLACES_FOR[where].includes(place)) === false &&
    `this rest is never taken in such a place, since its own "place" is ${where}.`;
  const isLong = rest.benefits.features?.which === 'long_rest';
  const offers = {
    benefits: [rest.benefits, ...(isLong ? added.flatMap(({ benefits }) => benefits ?? []) : [])],
    picks: hasMenu(rest) ? [rest, ...added].flatMap((offer) => offeredBy(offer).slice(1)) : [],
  };
  for (const [name, hindrance] of Object.entries(rest.hindrances)) {
    const here = spot.at('hindrances', name);
    const never = elsewhere(hindrance.in_place, isBorrowed ? 'anywhere' : rest.place);
    idle.judge(here, `The hindrance "${name}"`, never || harmless(hindrance));
    checkHindrance(hindrance, offers, here, idle);
    checkBenefits(
      hindrance.instead ?? {},
      { ...standing, replace: true, beside: rest.benefits },
      here.at('instead'),
      idle,
    );
  }
  for (const [name, activity] of Object.entries(rest.activities)) {
    const here = spot.at('activities', name);
    const isEmpty = !Object.values({ ...activity.gives, ...activity.with_fitting_tools?.gives }).some(Boolean);
    const never = elsewhere(activity.in_place, rest.place) || (isEmpty && 'it gives nothing. Fill in its "gives".');
    idle.judge(here, `The activity "${name}"`, never);
    checkActivity(activity, here, idle);
  }
}

function harmless({
  benefits,
  pick,
  halves_pick_of,
  instead,
  gain_exhaustion,
  gain_tracks,
  unless_using,
}: Hindrance): Reason {
  const costs = [
    benefits === 'lost',
    pick === 'lost',
    halves_pick_of,
    instead,
    gain_exhaustion,
    gain_tracks,
    unless_using,
  ];
  return !costs.some(Boolean) && 'it costs nothing. Give it "benefits: lost", "instead" or "gain_exhaustion".';
}

function checkHindrance(
  hindrance: Hindrance,
  { benefits, picks }: Record<'benefits' | 'picks', Benefits[]>,
  spot: Spot,
  idle: IdleKeys,
): void {
  const { halves_pick_of = [], instead = {}, in_armor, unless_check } = hindrance;
  const noMenu = picks.length === 0 && 'this rest has no "menu" to pick from.';
  const isPicked = halves_pick_of.some((key) => picks.some((pick) => gives(pick, key)));
  idle.check(hindrance, spot, {
    pick: noMenu,
    halves_pick_of: noMenu || (!isPicked && `no option of the menu gives ${either(halves_pick_of)}.`),
  });

  for (const key of BENEFIT_KEYS.filter((each) => instead[each] !== undefined)) {
    const isSpending = key === 'spend_hit_dice' || key === 'treatment';
    const isThere = [...benefits, ...picks].some((each) => (isSpending ? spendsHitDice(each) : gives(each, key)));
    const reason = `this rest gives no ${key} for it to replace. With "benefits: lost" it is given all the same.`;
    idle.judge(
      spot.at('instead', key),
      `"${key}" under "instead"`,
      hindrance.benefits === 'kept' && !isThere && reason,
    );
  }

  const dc = typeof unless_check?.dc === 'object' ? unless_check.dc : undefined;
  const spared = ARMOR_CATEGORIES.map((worn) => [
    worn,
    in_armor?.includes(worn) === false && '"in_armor" leaves it out.',
  ]);
  idle.check(dc, spot.at('unless_check', 'dc'), Object.fromEntries(spared));
}

function checkActivity(activity: Activity, spot: Spot, idle: IdleKeys): void {
  const { gives: work, works_on, with_fitting_tools: expert, check } = activity;
  const byRecipe = work.recipe !== undefined && 'an activity that follows a recipe works on no gear.';
  const forGear: { [Key in keyof Work]: Reason } = { mends: byRecipe, protects: byRecipe };
  idle.check(activity, spot, {
    works_on: byRecipe,
    with_fitting_tools: byRecipe,
    needs_martial: byRecipe || (!works_on && 'this activity works on no weapon or shield. Give it "works_on".'),
  });
  idle.check(work, spot.at('gives'), forGear);
  idle.check(expert, spot.at('with_fitting_tools'), {
    skill: !check && 'this activity has no "check" to roll it for.',
  });
  idle.check(expert?.gives, spot.at('with_fitting_tools', 'gives'), {
    recipe: 'a recipe belongs in the "gives" of the activity itself.',
  });
}
