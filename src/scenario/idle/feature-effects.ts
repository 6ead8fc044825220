// Why the keys that shape a feature's harm or help can do nothing, judged from that feature alone.

import { either } from '../../game/names.ts';
import { effectsOf, HARM, helpsAllies, momentOf, REGAINED } from '../moments.ts';
import type { WrittenCare } from '../schema/care.ts';
import type { Feature } from '../schema/feature.ts';
import type { Reason } from './idle-keys.ts';

export type Reasons = { [Key in keyof Feature]?: Reason };

const SPELL_BONUSES = [
  'cantrip_damage',
  'spell_damage',
  'potent_cantrips',
  'spell_healing',
  'highest_healing',
  'healer_regains',
] as const;

const AID: (keyof Feature)[] = ['heal', 'heal_per_use', 'temp_hp'];

const quoted = (keys: readonly string[]) => either(keys.map((key) => `"${key}"`));

function lacks(feature: Feature, ...keys: (keyof Feature)[]): Reason {
  return !effectsOf(feature).some((key) => keys.includes(key)) && `there is no ${quoted(keys)} here.`;
}

export function effectReasons(feature: Feature): Reasons {
  return { ...harmReasons(feature), ...aimReasons(feature), ...helpReasons(feature) };
}

const onAHit = (feature: Feature): Reason =>
  momentOf(feature) === 'hit' && 'what follows a hit falls once, on the creature that was hit.';

function harmReasons(feature: Feature): Reasons {
  const noHarm = lacks(feature, ...HARM);
  const noSave = !feature.save && 'there is no "save" here.';
  const moment = momentOf(feature);
  const answersAttack = moment === 'attacked' || moment === 'ally_attacked';
  const hangsOnSave = moment === 'dropping' || moment === 'enemy_casts';
  const notDropping = moment !== 'dropping' && 'it needs "when" to be dropping.';
  const endsNothing = (key: 'save_ends' | 'damage_ends'): Reason =>
    lacks(feature, 'loses_turns', 'inflicts', ...(key === 'save_ends' ? (['transforms'] as const) : [])) ||
    (feature.loses_turns === undefined &&
      feature.inflicts?.[key] !== undefined &&
      'the one under "inflicts" takes its place. Keep one of the two.');
  return {
    spell_attack: noHarm || onAHit(feature),
    bonus: noHarm || (!feature.spell_attack && 'there is no "spell_attack" here.'),
    melee: !answersAttack && !feature.weapon_attacks && (noHarm || onAHit(feature)),
    area: noHarm || onAHit(feature),
    only_if: noHarm,
    hp_at_most: noHarm,
    hp_pool: noHarm || (!feature.area && !feature.targets && 'it has one target. Give it an "area".'),
    leeches: lacks(feature, 'damage'),
    save: !hangsOnSave && noHarm,
    dc: (!hangsOnSave && noHarm) || (!feature.inflicts?.save && !feature.inflicts?.escape && noSave),
    save_with_advantage: noHarm || noSave,
    dc_adds_damage: notDropping || noSave,
    not_damage: notDropping,
    refunds: lacks(feature, 'counters'),
    half: lacks(feature, 'damage') || (!feature.spell_attack && noSave),
    type: lacks(feature, 'damage'),
    count: noHarm || onAHit(feature),
    least_intelligence: noHarm,
    save_ends: endsNothing('save_ends'),
    damage_ends: endsNothing('damage_ends'),
    helpless: lacks(feature, 'loses_turns'),
  };
}

function aimReasons(feature: Feature): Reasons {
  const { regain, aura } = feature;
  const onlyItsOwner = momentOf(feature) === 'dropping' && 'this keeps up only its owner.';
  const noHelp = lacks(feature, ...AID, 'grants', 'regain', 'becomes');
  const unshared =
    lacks(feature, ...AID, 'grants', 'becomes') &&
    !REGAINED.some((what) => what === regain?.what) &&
    'the uses of a feature return only to its user. Take this key out.';
  const helpsNoAlly = noHelp || onlyItsOwner || unshared;
  const noCreature = !feature.outside_fights && (onlyItsOwner || lacks(feature, ...HARM, ...AID));
  const missingTo = !helpsAllies(feature) && 'this harms no foe, and helps no ally. Is "to: allies" missing?';
  return {
    only_against: noCreature,
    not_against: noCreature,
    targets:
      !aura &&
      (onAHit(feature) ||
        (lacks(feature, ...HARM) && (noHelp ? 'this harms no foe, and helps no ally.' : helpsNoAlly || missingTo))),
    to: helpsAllies(feature) ? helpsNoAlly : noHelp,
  };
}

function helpReasons(feature: Feature): Reasons {
  const besideAdds = feature.adds !== undefined && 'a reaction that "adds" does nothing else. Write two features.';
  return {
    up_to_half: lacks(feature, 'heal', 'heal_per_use'),
    retains: lacks(feature, 'becomes'),
    grants: feature.becomes !== undefined && 'one who "becomes" a monster gains only its body. Write two features.',
    no_modifier: lacks(feature, 'weapon_attacks'),
    alters:
      !Object.values(feature.alters ?? {}).some(Boolean) && 'it changes nothing. Give it a key such as "quickens".',
    halves: besideAdds,
    reduces: besideAdds,
    only_damage: lacks(feature, 'halves', 'reduces'),
    only_spells:
      !SPELL_BONUSES.some((key) => feature.always?.[key]) &&
      `it limits only ${quoted(SPELL_BONUSES)} under "always", and there is none here.`,
  };
}

const AIMED_CARE = ['heal', 'gives_short_rest', 'raises_maximum', 'temp_hp', 'wards', 'grants'] as const;

/** For the keys under `outside_fights`. */
export function careReasons({ outside_fights: care = {}, spends }: Feature): { [Key in keyof WrittenCare]?: Reason } {
  const lacksAll = (...keys: (keyof WrittenCare)[]): Reason =>
    !keys.some((key) => care[key]) && `there is no ${quoted(keys)} here.`;
  return {
    ritual: spends !== 'slot' && 'this takes no slot anyway.',
    targets: lacksAll(...AIMED_CARE) || (care.only_self && '"only_self" leaves it nobody else to help.'),
    only_self: lacksAll(...AIMED_CARE, 'cures'),
    once_per_long_rest: lacksAll(...AIMED_CARE, 'cures'),
    cures_all: lacksAll('cures'),
    lasts: lacksAll('morsels', 'raises_maximum', 'temp_hp', 'wards', 'grants', 'shelters'),
  };
}
