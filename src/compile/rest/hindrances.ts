import { type Hindrance, Place } from '../../engine/rest/rest-plan.ts';
import type { Character } from '../../scenario/scenario.ts';
import type { Rest } from '../../scenario/schema/rest.ts';
import { wordsOf } from '../../scenario/values/id.ts';
import { compileCheck } from '../check.ts';
import type { Compilation } from '../compilation.ts';
import { compileEffects, EFFECTS } from './effects.ts';

export const PLACES = { unsafe: Place.Unsafe, safe: Place.Safe, town: Place.Town };

export function placeBits(places: readonly (keyof typeof PLACES)[] | undefined): number {
  return places?.reduce((bits, place) => bits | (1 << PLACES[place]), 0) ?? 0b111;
}

/** The hindrances of a rest that could apply to this character, given what they sleep in. */
export function compileHindrances(
  rest: Rest,
  restTitle: string,
  character: Character,
  compilation: Compilation,
): Hindrance[] {
  const { accounts, scenario } = compilation;
  const worn = compilation.policyOf(character).sleep_in_armor ? character.armor.category : 'none';
  return Object.entries(rest.hindrances).flatMap(([id, hindrance], at) => {
    const title = hindrance.title ?? wordsOf(id);
    const clause = hindrance.clause ?? '';
    const countAt = accounts.counter('hindrance', restTitle, title, clause);
    const check = hindrance.unless_check;
    const dc = typeof check?.dc === 'object' ? check.dc[worn] : check?.dc;
    if (hindrance.in_armor?.includes(worn) === false || (check && dc === undefined)) return [];
    const origin = { rest: restTitle, title: `${restTitle}: ${title}`, clause, replaces: true };
    return {
      title,
      clause,
      countAt,
      places: placeBits(hindrance.in_place),
      check: check && dc !== undefined ? compileCheck({ ...check, dc }, scenario.party) : null,
      rolledOnce: check?.rolled_by === 'best' ? 1 << at : 0,
      item: compilation.item(hindrance.unless_using),
      losesBenefits: hindrance.benefits === 'lost',
      losesPick: (hindrance.pick ?? hindrance.benefits) === 'lost',
      halves: (hindrance.halves_pick_of ?? []).reduce((bits, key) => bits | (1 << EFFECTS[key][0]), 0),
      instead: compileEffects(hindrance.instead ?? {}, origin, character, compilation),
      exhaustion: hindrance.gain_exhaustion,
      source: accounts.source(origin.title, clause),
    };
  });
}
