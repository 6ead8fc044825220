import { sumBy } from 'es-toolkit/math';
import { atLevel } from '../../formula/evaluate.ts';
import type { Character, ClassLevels } from '../scenario.ts';
import type { Edition } from '../schema/edition.ts';

type Slots = Pick<Character, 'slots' | 'pact_slots' | 'full_caster'>;

const SHARES = { full: 1, half: 2, half_rounded_up: 2, third: 3 };

export function resolveSlots(classes: ClassLevels[], edition: Edition): Slots {
  const casters = castersAmong(classes, edition);
  // A lone Spellcasting class uses its own table, which is the full caster's at its share of levels, rounded up.
  const isLone = casters.length === 1;
  const casterLevel = sumBy(casters, ({ level, share, roundsUp }) =>
    isLone || roundsUp ? Math.ceil(level / share) : Math.floor(level / share),
  );
  const counts = ownRow(casters) ?? rowOf(edition.slots_by_caster_level, casterLevel);
  return {
    slots: Array.from({ length: 9 }, (_, at) => counts[at] ?? 0),
    pact_slots: pactSlotsOf(pactCastersAmong(classes), edition),
    full_caster: casters.length > 0 && casters.every(({ share }) => share === 1),
  };
}

/** The classes whose own table of slots gives way to the edition's, because their levels are added to another's. */
export function sharingSlots(classes: ClassLevels[], edition: Edition): string[] {
  const pools: ClassLevels[][] = [castersAmong(classes, edition), pactCastersAmong(classes)];
  return pools.flatMap((pool) => (pool.length > 1 ? pool.map(({ id }) => id) : []));
}

function castersAmong(classes: ClassLevels[], edition: Edition) {
  return classes.flatMap((taken) => {
    const { spellcasting } = taken.definition;
    if (!spellcasting || spellcasting.progression === 'pact') return [];
    const { progression, slots, from_level } = spellcasting;
    const roundsUp = progression === 'half_rounded_up' || (progression === 'half' && edition.half_casters_round_up);
    const share = SHARES[progression];
    return taken.level >= (from_level ?? (roundsUp || slots ? 1 : share)) ? [{ ...taken, share, roundsUp }] : [];
  });
}

function pactCastersAmong(classes: ClassLevels[]): ClassLevels[] {
  return classes.filter(
    ({ level, definition: { spellcasting } }) =>
      spellcasting?.progression === 'pact' && level >= (spellcasting.from_level ?? 1),
  );
}

function pactSlotsOf(casters: ClassLevels[], edition: Edition): Slots['pact_slots'] {
  const own = ownRow(casters);
  if (own) {
    const level = own.findLastIndex((count) => count > 0) + 1;
    return { count: own[level - 1] ?? 0, level };
  }
  const levels = sumBy(casters, ({ level }) => level);
  return atLevel<Slots['pact_slots']>({ by_level: edition.pact_slots }, levels) ?? { count: 0, level: 0 };
}

/** The slots of a lone caster whose class has a table of its own. */
function ownRow([lone, second]: ClassLevels[]): number[] | undefined {
  const table = lone?.definition.spellcasting?.slots;
  return lone && table && !second ? rowOf(table, lone.level) : undefined;
}

const rowOf = (table: Record<string, number[]>, level: number) => atLevel<number[]>({ by_level: table }, level) ?? [];
