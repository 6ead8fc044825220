import { GEAR_WORDS, gearWordOf } from '../../game/gear.ts';
import { idOf } from '../../game/names.ts';
import { DAMAGE_TYPES, DISEASE, SCHOOLS } from '../../game/types.ts';
import { METRIC_IDS } from '../../mechanics/metrics.ts';
import { EFFECTS_AT, effectsOf, HARM, HIT_DICE_COST, momentOf, REGAINED } from '../moments.ts';
import type { Hint, Spot } from '../read/spot.ts';
import { suggest } from '../read/suggest.ts';
import type { Feature } from '../schema/feature.ts';
import type { Compendium } from './compendium.ts';
import { checkConditionNames, checkInflicted, checkOnlyIf } from './conditions.ts';

/** Reports what would otherwise do nothing in play. `siblings` are the other features that it may name. */
export function checkFeature(
  id: string,
  feature: Feature,
  siblings: string[] | undefined,
  compendium: Compendium,
  spot: Spot,
): void {
  const refuse = (problem: string, hint?: Hint) => spot.reportOnce(`"${id}" ${problem}`, hint);
  const moment = momentOf(feature);
  const effects = effectsOf(feature);
  const possible = moment ? EFFECTS_AT[moment] : [];
  const misplaced = effects.find((key) => !possible.includes(key));
  if (misplaced) {
    const fitting = Object.entries(EFFECTS_AT).flatMap(([when, keys]) => (keys.includes(misplaced) ? [when] : []));
    refuse(`has "${misplaced}", which needs "when" to be one of: ${fitting.join(', ')}.`);
  } else if (moment && effects.length === 0) refuse(`does nothing. Give it one of: ${possible.join(', ')}.`);
  if (feature.inflicts?.worsens_to && !feature.save && !feature.inflicts.save)
    refuse('has "worsens_to", but no "save".');
  const alone = feature.alters ? 'alters' : feature.hinders ? 'hinders' : undefined;
  const beside = effects.find((key) => key !== alone);
  if (alone && beside) refuse(`has both "${alone}" and "${beside}". Write two features.`);
  if (feature.spell_attack && feature.save) refuse('has both "spell_attack" and "save". Keep one.');
  if (feature.repeats && !HARM.some((key) => effects.includes(key))) refuse('repeats, but has no "damage" to repeat.');
  for (const { save_ends, damage_ends } of feature.save || feature.inflicts?.save
    ? []
    : [feature, ...(feature.inflicts ? [feature.inflicts] : [])]) {
    if (save_ends) refuse('has "save_ends", but no "save".');
    if (typeof damage_ends === 'string') refuse('repeats a save on damage, but has no "save".');
  }
  const { spends = '' } = feature;
  const spendsOwn = spends === HIT_DICE_COST || (!siblings?.includes(spends) && compendium.items.has(spends));
  if (feature.uses !== undefined && spends && !spendsOwn) refuse('has both "uses" and "spends". Keep one.');
  if (feature.uses !== undefined && METRIC_IDS.some((metric) => idOf(metric) === id))
    refuse('has the name of a metric. Call it something else.');
  if (feature.recharges_on !== undefined && (feature.uses ?? feature.spends) !== undefined)
    refuse('has both "recharges_on" and a cost. Keep one.');
  const paysInUses = feature.uses !== undefined || ((feature.spends ?? 'slot') !== 'slot' && !spendsOwn);
  if (feature.cost_per_round !== undefined && !paysInUses) refuse('has "cost_per_round", but no "uses" to spend.');
  if (feature.cost_per_round !== undefined && !feature.grants && !feature.repeats)
    refuse('has "cost_per_round", but nothing that lasts. Give it "grants" or "repeats".');
  if (feature.heal_per_use !== undefined && !paysInUses) refuse('has "heal_per_use", but no "uses" to spend.');
  if (
    moment === 'dropping' &&
    feature.uses === undefined &&
    feature.spends === undefined &&
    !feature.save &&
    siblings
  ) {
    refuse('would keep its owner up for ever. Give it "uses".');
  }

  if (feature.during !== undefined && feature.unless?.some((name) => compendium.conditions.has(name)))
    refuse(`has "during", so a condition under "unless" belongs on "${feature.during}".`);

  if (!siblings) return;
  const named = [
    [spendsOwn ? undefined : feature.spends, ['slot', HIT_DICE_COST]],
    [feature.during, feature.during === undefined ? [] : compendium.spells.ids],
    [feature.regain?.what, REGAINED],
  ] as const;
  for (const [name, others] of named) {
    if (name === undefined || others.some((other) => other === name) || siblings.includes(name)) continue;
    refuse(`names "${name}", which is not a feature of its class.`, () => suggest(name, [...others, ...siblings]));
  }
}

/** Reports the unknown conditions, gear and spells among a feature's own keys. A spell that it casts answers for itself. */
export function checkNamesIn(id: string, own: Feature, compendium: Compendium, spot: Spot): void {
  const { conditions, spells, edition } = compendium;
  const spotOf = (key: keyof Feature) =>
    edition.name === '2024' && spot.at('in_2024', key).isWritten ? spot.at('in_2024', key) : spot.at(key);
  checkInflicted(own.inflicts, compendium, spotOf('inflicts'));
  checkOnlyIf(own.only_if, compendium, spotOf('only_if'));
  for (const key of ['grants', 'always', 'aura'] as const) {
    const against = own[key]?.save_advantage_against?.filter((name) => !DAMAGE_TYPES.some((type) => type === name));
    checkConditionNames(against, compendium, spotOf(key).at('save_advantage_against'));
    const immunities = own[key]?.condition_immunities?.filter((name) => name !== DISEASE);
    checkConditionNames(immunities, compendium, spotOf(key).at('condition_immunities'));
  }
  for (const [at, name] of (own.unless ?? []).entries()) {
    if (gearWordOf(name) || conditions.has(name)) continue;
    const hint = () => suggest(name, [...GEAR_WORDS, ...conditions.ids]);
    spotOf('unless').at(at).report(`"${id}" names "${name}", which is neither gear nor a condition.`, hint);
  }
  const { consumes, grants } = own.outside_fights ?? {};
  if (consumes !== undefined) compendium.items.find(consumes, spotOf('outside_fights').at('consumes'));
  checkConditionNames(
    grants?.condition_immunities,
    compendium,
    spotOf('outside_fights').at('grants', 'condition_immunities'),
  );
  const endings = typeof own.ended_by === 'object' ? Object.values(own.ended_by.by_level) : [own.ended_by ?? []].flat();
  for (const name of endings) conditions.find(name, spotOf('ended_by'));
  const kinds = ['own-class', ...SCHOOLS, ...DAMAGE_TYPES];
  for (const [at, name] of (own.only_spells ?? []).entries()) {
    if (kinds.includes(name) || spells.has(name)) continue;
    const hint = () => suggest(name, [...kinds, ...spells.ids]);
    spotOf('only_spells').at(at).report(`"${id}" names "${name}", which is no school, type of damage or spell.`, hint);
  }
}
