import type { Spot } from '../read/spot.ts';
import { suggest } from '../read/suggest.ts';
import type { Feature, Moment } from '../schema/feature.ts';

/** What `regain` can name beside a resource. */
export const REGAINED = ['slot-levels', 'slot', 'pact-slots', 'exhaustion', 'inspiration'] as const;

const METRICS =
  /^(hp|temp-hp|hit-dice|slots?(-\d)?|slot-levels|pact-slots|exhaustion|inspiration|ever-down|dead|fights-(won|fled|skipped)|party-lost|adventure-finished)$/;

type Key = keyof Feature;

const HARM: Key[] = ['damage', 'loses_turns'];
const HELP: Key[] = ['heal', 'temp_hp', 'regain'];
const ON_A_TURN: Key[] = [...HARM, ...HELP, 'weapon_attacks', 'heal_per_use', 'grants'];

/** What a feature can do at each moment. */
const EFFECTS_AT: Record<Moment, Key[]> = {
  action: ON_A_TURN,
  bonus_action: ON_A_TURN,
  free: ON_A_TURN,
  hit: HARM,
  miss: ['adds'],
  ally_misses: ['adds'],
  attacked: ['adds', 'halves', 'reduces'],
  ally_attacked: ['adds', 'halves', 'reduces'],
  failed_save: ['adds', 'rerolls'],
  dropping: ['heal'],
  kill: HELP,
  fight_start: [...HELP, 'grants'],
  between_fights: HELP,
  short_rest: HELP,
  long_rest: HELP,
};
const EFFECTS = [...new Set(Object.values(EFFECTS_AT).flat())];

const effectsOf = (feature: Feature) => EFFECTS.filter((key) => feature[key] !== undefined && feature[key] !== false);

/** Undefined for a feature that is never used: one that is only a resource, or always at work. */
export function momentOf(feature: Feature): Moment | undefined {
  return feature.when ?? (effectsOf(feature).length > 0 ? 'action' : undefined);
}

/** Reports what would otherwise do nothing in play. `siblings` are the other features that it may name. */
export function checkFeature(id: string, feature: Feature, siblings: string[] | undefined, spot: Spot): void {
  const refuse = (problem: string) => spot.reportOnce(`"${id}" ${problem}`);
  const moment = momentOf(feature);
  const effects = effectsOf(feature);
  const possible = moment ? EFFECTS_AT[moment] : [];
  const misplaced = effects.find((key) => !possible.includes(key));
  if (misplaced) {
    const fitting = Object.entries(EFFECTS_AT).flatMap(([when, keys]) => (keys.includes(misplaced) ? [when] : []));
    refuse(`has "${misplaced}", which needs "when" to be one of: ${fitting.join(', ')}.`);
  } else if (moment && effects.length === 0) refuse(`does nothing. Give it one of: ${possible.join(', ')}.`);
  if (feature.spell_attack && feature.save) refuse('has both "spell_attack" and "save". Keep one.');
  if (feature.repeats && !HARM.some((key) => effects.includes(key))) refuse('repeats, but has no "damage" to repeat.');
  if (feature.save_ends && !feature.save) refuse('has "save_ends", but no "save".');
  if (feature.uses !== undefined && feature.spends !== undefined) refuse('has both "uses" and "spends". Keep one.');
  if (feature.uses !== undefined && METRICS.test(id)) refuse('has the name of a metric. Call it something else.');
  const paysInUses = feature.uses !== undefined || (feature.spends ?? 'slot') !== 'slot';
  if (feature.heal_per_use !== undefined && !paysInUses) refuse('has "heal_per_use", but no "uses" to spend.');
  if (moment === 'dropping' && feature.uses === undefined && feature.spends === undefined && siblings) {
    refuse('would keep its owner up for ever. Give it "uses".');
  }

  const named = [
    [feature.spends, ['slot']],
    [feature.during, []],
    [feature.regain?.what, REGAINED],
  ] as const;
  for (const [name, others] of siblings ? named : []) {
    const known = [...others, ...(siblings ?? [])];
    if (name !== undefined && !known.includes(name))
      refuse(`names "${name}", which is not a feature of its class.${suggest(name, known)}`);
  }
}
