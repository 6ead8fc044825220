import type { Feature } from './schema/feature.ts';

export const TURN_TIMES = ['action', 'bonus_action', 'free'] as const;

export const MOMENTS = [
  ...TURN_TIMES,
  /** It hits with a weapon. `once_per_turn` and `takes_bonus_action` limit it. */
  'hit',
  /** It misses. `adds` goes to the attack roll, and a weapon's own miss can do harm. */
  'miss',
  /** An ally misses. `adds` goes to the attack roll. */
  'ally_misses',
  /** A reaction to an attack on it. `adds` goes to armor class. */
  'attacked',
  /** The same for an ally. */
  'ally_attacked',
  /** A reaction to a blow that it has taken. */
  'hurt',
  /** It is hit in melee. This takes no reaction. */
  'touched',
  /** A reaction to a spell. */
  'enemy_casts',
  /** It fails a saving throw. */
  'failed_save',
  /** It would drop to 0 hit points. `heal` is what it has instead. */
  'dropping',
  /** It dies. */
  'death',
  /** As a legendary action. */
  'legendary',
  /** It kills a foe. The help goes to its user. */
  'kill',
  /** A fight starts. With `all_day` it is paid for once a day. */
  'fight_start',
  /** There is time between fights. The help goes to its user. */
  'between_fights',
  /** It ends a rest whose `features` benefit is `short_rest`. */
  'short_rest',
  /** It ends a rest whose `features` benefit is `long_rest`. */
  'long_rest',
] as const;

export type Moment = (typeof MOMENTS)[number];

export const isOnATurn = (moment: Moment | undefined) => TURN_TIMES.some((time) => time === moment);

/** What `regain` can name beside a resource. */
export const REGAINED = ['slot-levels', 'slot', 'pact-slots', 'exhaustion', 'inspiration'] as const;

/** What `spends` says of a feature that is paid for in hit dice. */
export const HIT_DICE_COST = 'hit-dice';

type Key = keyof Feature;

export const HARM: Key[] = ['damage', 'loses_turns', 'inflicts', 'transforms', 'kills'];
const HELP: Key[] = ['heal', 'temp_hp', 'regain'];
const ON_A_TURN: Key[] = [
  ...HARM,
  ...HELP,
  'weapon_attacks',
  'heal_per_use',
  'grants',
  'exhausts',
  'summons',
  'becomes',
];

/** What a feature can do at each moment. */
export const EFFECTS_AT: Record<Moment, Key[]> = {
  action: ON_A_TURN,
  bonus_action: ON_A_TURN,
  free: ON_A_TURN,
  hit: [...HARM, 'weapon_attacks'],
  miss: ['adds', ...HARM],
  ally_misses: ['adds'],
  attacked: ['adds', 'halves', 'reduces'],
  ally_attacked: ['adds', 'halves', 'reduces', 'hinders'],
  hurt: [...HARM, 'weapon_attacks'],
  touched: HARM,
  enemy_casts: ['counters'],
  death: HARM,
  legendary: ON_A_TURN,
  failed_save: ['adds', 'rerolls'],
  dropping: ['heal'],
  kill: HELP,
  fight_start: [...HELP, 'grants', 'summons'],
  between_fights: HELP,
  short_rest: HELP,
  long_rest: HELP,
};
const EFFECTS = [...new Set(Object.values(EFFECTS_AT).flat())];

export const effectsOf = (feature: Feature) =>
  EFFECTS.filter((key) => feature[key] !== undefined && feature[key] !== false);

/** Undefined for a feature that is never used: one that is only a resource, or always at work. */
export function momentOf(feature: Feature): Moment | undefined {
  return feature.when ?? (effectsOf(feature).length > 0 ? 'action' : undefined);
}

/** Healing goes to allies on a turn, or when it has several targets. All else goes to its user, unless `to` says so. */
export function helpsAllies(feature: Feature): boolean {
  const { to, heal, heal_per_use, targets } = feature;
  const isAimed = targets !== undefined || isOnATurn(momentOf(feature));
  return to ? to === 'allies' : isAimed && (heal ?? heal_per_use) !== undefined;
}
