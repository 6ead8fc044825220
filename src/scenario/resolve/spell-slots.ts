import { atLevel } from '../../formula/evaluate.ts';
import type { Character, ClassLevels } from '../scenario.ts';
import type { Edition } from '../schema/edition.ts';

type Slots = Pick<Character, 'slots' | 'pact_slots' | 'full_caster'>;

const SHARES = { full: 1, half: 2, half_rounded_up: 2, third: 3 };

export function resolveSlots(classes: ClassLevels[], edition: Edition): Slots {
  const casters = classes.flatMap(({ level, definition: { spellcasting } }) => {
    if (!spellcasting || spellcasting.progression === 'pact') return [];
    const { progression, slots, from_level } = spellcasting;
    const roundsUp = progression === 'half_rounded_up' || (progression === 'half' && edition.half_casters_round_up);
    const share = SHARES[progression];
    return level >= (from_level ?? (roundsUp || slots ? 1 : share)) ? [{ level, share, roundsUp, slots }] : [];
  });
  const row = (table: Record<string, number[]>, level: number) => atLevel<number[]>({ by_level: table }, level) ?? [];

  // A lone Spellcasting class uses its own table, which is the full caster's at its share of levels, rounded up.
  const lone = casters.length === 1 ? casters[0] : undefined;
  const casterLevel = casters.reduce(
    (sum, { level, share, roundsUp }) =>
      sum + (lone || roundsUp ? Math.ceil(level / share) : Math.floor(level / share)),
    0,
  );
  const counts = lone?.slots ? row(lone.slots, lone.level) : row(edition.slots_by_caster_level, casterLevel);

  const pactLevel = classes
    .filter(({ definition }) => definition.spellcasting?.progression === 'pact')
    .reduce((sum, { level }) => sum + level, 0);
  return {
    slots: Array.from({ length: 9 }, (_, at) => counts[at] ?? 0),
    pact_slots: atLevel<Slots['pact_slots']>({ by_level: edition.pact_slots }, pactLevel) ?? { count: 0, level: 0 },
    full_caster: casters.length > 0 && casters.every(({ share }) => share === 1),
  };
}
