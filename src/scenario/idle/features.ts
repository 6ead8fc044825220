import { effectsOf, HIT_DICE_COST, isOnATurn, momentOf, REGAINED, TURN_TIMES } from '../moments.ts';
import type { Spot } from '../read/spot.ts';
import { suggest } from '../read/suggest.ts';
import type { Compendium } from '../resolve/compendium.ts';
import { spellIn } from '../resolve/features.ts';
import type { Feature, Spell, WrittenFeature } from '../schema/feature.ts';
import { ON_THE_SHEET, PASSIVE_KEYS } from '../schema/passive.ts';
import { checkFleeting } from './conditions.ts';
import { careReasons, effectReasons, type Reasons } from './feature-effects.ts';
import type { IdleKeys, Reason } from './idle-keys.ts';
import { checkRepeatedSave } from './monsters.ts';
import type { Survey } from './survey.ts';

export interface FeatureHolder {
  readonly id: string;
  readonly kind: 'class' | 'spell' | 'item' | 'trait';
  /** What it spends when it names nothing. */
  readonly spends?: string | undefined;
  /** It is a magic item that nobody has at the start. */
  readonly isOnlyFound?: boolean;
  /** Finds another feature that it names. */
  readonly named: (id: string) => WrittenFeature[];
}

/** Judges a feature or a spell as each edition plays it, so that a key which works in either gets no note. */
export function checkFeatureKeys(
  written: WrittenFeature,
  holder: FeatureHolder,
  { compendium, survey }: { compendium: Compendium; survey: Survey },
  spot: Spot,
  idle: IdleKeys,
): void {
  const { edition, in_2024 = {} } = written;
  idle.check(written, spot, { in_2024: edition === '2014' && 'its "edition" is 2014 only.' });
  const spell = written.casts === undefined ? undefined : compendium.spells.peek(written.casts);
  const versions = [
    ...(edition === '2024' ? [] : [{ changes: {}, cast: spell }]),
    ...(edition === '2014' ? [] : [{ changes: in_2024, cast: spell && spellIn('2024', spell) }]),
  ];
  for (const { changes, cast } of versions) {
    const feature: Feature = { ...cast, spends: holder.spends, ...written, ...changes };
    for (const key of (changes as Spell['in_2024'])?.without ?? []) delete (feature as WrittenFeature)[key];
    const spotOf = (key: string) => (Object.hasOwn(changes, key) ? spot.at('in_2024') : spot);
    const reasons = {
      ...costReasons(feature, holder),
      ...timingReasons(feature),
      ...effectReasons(feature),
      ...partyReasons(feature, holder, survey),
      slot: written.casts === undefined && 'it "casts" no spell.',
    };
    for (const [key, reason] of Object.entries(reasons)) idle.check(feature, spotOf(key), { [key]: reason });
    checkNames(feature, holder, survey, spotOf, idle);
    checkRepeatedSave(feature, spotOf('inflicts'), idle);
    checkStanding(feature, holder, spotOf, idle);
    idle.check(feature.outside_fights, spotOf('outside_fights').at('outside_fights'), careReasons(feature));
    const fleeting = 'what this grants ends with the fight. Add "all_day: true".';
    const granted = spotOf('grants').at('grants');
    checkFleeting(feature.grants, !feature.all_day && fleeting, survey, granted, idle);
    if (feature.heal_per_use !== undefined) {
      const message = 'Beside "heal", "heal_per_use" heals nothing and only spends more uses. Keep one of the two.';
      idle.note(spotOf('heal_per_use').at('heal_per_use'), feature.heal !== undefined && message);
    }
  }
}

function costReasons(feature: Feature, { kind }: FeatureHolder): Reasons {
  const { uses, spends = 'slot', recharge = 'long_rest' } = feature;
  const noUses = uses === undefined && 'there are no "uses" to return. Add some.';
  return {
    from_level: kind !== 'class' && 'only the features of a class are gained by level.',
    recharge: noUses,
    recharges_on: neverUsed(feature),
    short_rest_returns:
      noUses ||
      (typeof recharge === 'string' &&
        !['long_rest', 'never'].includes(recharge) &&
        'it needs "recharge" to be long_rest or never.'),
    cost:
      neverUsed(feature) ||
      (uses === undefined && spends === 'slot' && 'it counts uses. Add "uses", or name a feature under "spends".'),
  };
}

function neverUsed(feature: Feature): Reason {
  return (
    !momentOf(feature) &&
    !feature.outside_fights &&
    !feature.alters &&
    'this is never used, since it has nothing to do, such as "damage", "heal" or "grants".'
  );
}

function timingReasons(feature: Feature): Reasons {
  const moment = momentOf(feature);
  const isOnTurn = isOnATurn(moment);
  const onlyWhen = (fits: boolean, moments: string): Reason => !fits && `it needs "when" to be ${moments}.`;
  const onTurn = TURN_TIMES.join(', ');
  return {
    needs:
      (feature.needs?.includes('ally') && onlyWhen(isOnTurn || moment === 'hit', `${onTurn} or hit`)) ||
      (feature.needs?.includes('attack_action') && onlyWhen(isOnTurn, `one of ${onTurn}`)),
    once_per_turn: onlyWhen(moment === 'hit' || moment === 'miss', 'hit or miss'),
    replaces_attack: onlyWhen(moment === 'action', 'action'),
    takes_bonus_action: onlyWhen(moment === 'hit' || isOnTurn, 'hit'),
    repeats: onlyWhen(isOnTurn, `one of ${onTurn}`),
    until_next_turn:
      onlyWhen(moment === 'attacked' || moment === 'ally_attacked', 'attacked or ally_attacked') ||
      (feature.adds === undefined && 'nothing "adds" to armor class here.'),
  };
}

/** The keys whose effect hangs on the party's other features. */
function partyReasons(feature: Feature, { id }: FeatureHolder, { features }: Survey): Reasons {
  const { grants, repeats, concentration, inflicts, loses_turns, school } = feature;
  const others = [...features.values()].flat().filter((other) => !features.get(id)?.includes(other));
  const moment = momentOf(feature);
  const canLast = moment === 'fight_start' || isOnATurn(moment);
  const isFollowed = canLast && others.some(({ during }) => during === id);
  const keeps = grants !== undefined || repeats !== undefined;
  // Even with nothing to keep up, it cannot be used while its user concentrates on something else.
  const hasBodies = (feature.summons ?? feature.becomes ?? feature.transforms) !== undefined;
  const matters =
    keeps || hasBodies || isFollowed || inflicts || loses_turns || others.some((other) => other.concentration);
  const times = TURN_TIMES.join(', ');
  return {
    concentration:
      (!canLast && moment !== 'hit' && `it needs "when" to be ${times}, hit or fight_start.`) ||
      (!matters && 'nothing here lasts, as "grants", "repeats" or "inflicts" would.'),
    exhausts: effectsOf(feature).length === 1 && !isFollowed && 'it buys nothing, so this is never used.',
    all_day:
      (!canLast && `it needs "when" to be ${times} or fight_start.`) ||
      (!keeps && !(concentration && isFollowed) && 'it "grants" nothing to keep.'),
    then_loses_turns: grants === undefined && 'it "grants" nothing to end.',
    ended_by:
      !keeps &&
      !feature.becomes &&
      !feature.transforms &&
      !(concentration && isFollowed) &&
      'it "grants" nothing to end.',
    school:
      !others.some(({ only_spells }) => only_spells?.some((kind) => kind === school)) &&
      'nobody in the party has a feature that names this school under "only_spells".',
  };
}

/** An aura, and the figures that are worked into attacks and spells, are settled before play and cannot come and go. */
function checkStanding(
  feature: Feature,
  { isOnlyFound, kind }: FeatureHolder,
  spotOf: (key: string) => Spot,
  idle: IdleKeys,
): void {
  const settled = [
    ...(feature.aura ? [{ key: 'aura', spot: spotOf('aura').at('aura') }] : []),
    ...PASSIVE_KEYS.flatMap((key) =>
      feature.always?.[key] ? [{ key, spot: spotOf('always').at('always', key) }] : [],
    ),
  ];
  for (const { key, spot } of settled) {
    if (kind === 'item' && ON_THE_SHEET.some((each) => each === key))
      idle.judge(spot, `"${key}"`, 'an item cannot change the sheet so. Write it as a feat or a trait.');
    else if (isOnlyFound) idle.judge(spot, `"${key}"`, 'it works only on an item that is in "gear" from the start.');
    else {
      const message = `"during" does not limit "${key}", which works all the time. Write it as a feature of its own.`;
      idle.note(spot, feature.during !== undefined && message);
    }
  }
}

/** A feature that names one which cannot serve it is never used at all. */
function checkNames(
  feature: Feature,
  { kind, named }: FeatureHolder,
  { features, scenario }: Survey,
  spotOf: (key: string) => Spot,
  idle: IdleKeys,
): void {
  const { spends, during, regain, uses } = feature;
  const judge = (key: string, name: string, serves: (other: WrittenFeature) => unknown, lack: string) => {
    const found = named(name).flatMap((other) => [other, { ...other, ...other.in_2024 }]);
    const problem = found.length === 0 ? `nobody in the party has "${name}"` : `"${name}" ${lack}`;
    const isAtWork = key === 'during' && (feature.always ?? feature.aura) !== undefined;
    const reason = (!isAtWork && neverUsed(feature)) || (!found.some(serves) && `${problem}, so this is never used.`);
    const hint = () => (found.length === 0 ? suggest(name, [...features.keys()]) : '');
    idle.judge(spotOf(key).at(key), `"${key}"`, reason, hint);
  };
  const hasUses = (other: WrittenFeature) => other.uses !== undefined;
  const lasts = (other: WrittenFeature) =>
    other.grants ?? other.repeats ?? other.concentration ?? other.casts ?? other.exhausts;

  if (kind === 'item' && uses === undefined) {
    idle.check(feature, spotOf('spends'), { spends: 'an item with no "uses" is itself used up, like a potion.' });
  } else if (spends === 'slot' || spends === HIT_DICE_COST || scenario.items.some(({ id }) => id === spends))
    idle.check(feature, spotOf('spends'), { spends: neverUsed(feature) });
  else if (spends !== undefined) judge('spends', spends, hasUses, 'has no "uses"');
  if (during !== undefined) judge('during', during, lasts, '"grants" nothing that lasts');
  if (regain && !REGAINED.some((what) => what === regain.what)) judge('regain', regain.what, hasUses, 'has no "uses"');
  idle.check(regain, spotOf('regain').at('regain'), {
    up_to:
      (regain?.what === 'slot' || regain?.what === 'exhaustion') && `"amount" is the only limit on ${regain.what}.`,
  });
}
