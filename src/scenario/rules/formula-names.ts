// A formula may name any track, so its names can be checked only once the tracks are known.
import type { NameRules } from '../../formula/check.ts';
import { formulasIn, parseCondition } from '../../formula/condition.ts';
import { namesIn } from '../../formula/formula.ts';
import { parseFormula } from '../../formula/parse.ts';
import { trackIdsOf } from '../../game/tracks.ts';
import { nameInFormulas, OF_A_HIT_DIE, OF_A_REST, OF_DROPPING } from '../../mechanics/facts.ts';
import { isPlainMap, type PlainMap, valueAt } from '../read/plain-data.ts';
import { eachMap, type Spot } from '../read/spot.ts';
import { suggest } from '../read/suggest.ts';
import { AMOUNT_NAMES } from '../schema/benefit-fields.ts';
import { benefitsSchema } from '../schema/benefits.ts';
import { namesOf } from '../schema/rule-formulas.ts';

export interface WrittenFormula {
  readonly names: string[];
  /** Those that it may use beside the tracks'. */
  readonly allowed: string[];
  readonly spot: Spot;
}

const inAmount = (text: string) => (['all', 'none'].includes(text) ? [] : namesIn(parseFormula(text)));
const inCondition = (text: string) => formulasIn(parseCondition(text)).flatMap(namesIn);

const FIELDS = [
  { keys: /^(\w+_)?amount$|^other_casters$/, read: inAmount, allowed: AMOUNT_NAMES },
  { keys: /^only_if$/, read: inCondition, allowed: namesOf(OF_A_REST) },
  { keys: /^(advantage|disadvantage|killed_outright)_if$/, read: inCondition, allowed: namesOf(OF_DROPPING) },
  { keys: /^dc$/, read: inAmount, allowed: {} },
  { keys: /^heals$/, read: inAmount, allowed: namesOf(OF_A_HIT_DIE) },
];

/** Every formula and condition in some rests or benefits that have passed their schema. */
export function formulasUnder(data: unknown, spot: Spot): WrittenFormula[] {
  return Object.entries(isPlainMap(data) ? data : {}).flatMap(([key, value]) => {
    if (key === 'costs' || key === 'costs_each') return [];
    const field = FIELDS.find(({ keys }) => keys.test(key));
    const steps = isPlainMap(value) && isPlainMap(value.by_level) ? Object.values(value.by_level) : [value].flat();
    if (!field || steps.some(isPlainMap)) return formulasUnder(value, spot.at(key));
    const isByLevel = valueAt(data, ['counted_in']) === 'each_level' && key !== 'only_if';
    const names = steps.flatMap((text) => (typeof text === 'string' ? field.read(text) : []));
    return [
      { names, allowed: Object.keys(field.allowed).filter((name) => name !== 'slot' || isByLevel), spot: spot.at(key) },
    ];
  });
}

/** `own` takes the place of those that each field usually allows. */
export function checkFormulaNames(data: unknown, tracks: readonly string[], where: Spot, own?: NameRules): void {
  for (const { names, allowed, spot } of formulasUnder(data, where)) {
    const known = [...(own ? Object.keys(own) : allowed), ...tracks.map(nameInFormulas)];
    const unknown = names.find((name) => !known.includes(name));
    if (unknown === undefined) continue;
    const hint = () => whereItBelongs(unknown) || suggest(unknown, known) || ' Write a number or dice, such as 2d6+3.';
    spot.reportOnce(`A formula here cannot use "${unknown}".`, hint);
  }
}

function whereItBelongs(name: string): string {
  if (name === 'slot') return ' It belongs in the amount of "slots", with "counted_in: each_level".';
  if (name === 'excess') return ' It is known only on dropping to 0 hit points.';
  if (name === 'class') return ' Give that class its own "short_rest" or "long_rest", under "classes".';
  if (/_save$/.test(name)) return ' For a roll, write a condition such as "1d20 + con >= 15".';
  return Object.hasOwn(OF_A_REST, name) ? " It is known only in a rest's amounts and conditions." : '';
}

/** For rules that have failed their schema: each benefit that passes by itself is still checked, so that all mistakes come at once. */
export function checkSoundBenefits({ rests, tracks }: PlainMap, where: Spot): void {
  const ids = trackIdsOf({ tracks: isPlainMap(tracks) ? tracks : {} });
  eachMap(rests, where.at('rests'), (map, spot) => {
    if (!['benefits', 'gives', 'instead'].includes(String(spot.path.at(-1)))) return;
    for (const [key, value] of Object.entries(map))
      checkFormulaNames(benefitsSchema.safeParse({ [key]: value }).data, ids, spot);
  });
}
