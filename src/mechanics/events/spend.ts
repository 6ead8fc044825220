import { sumBy } from 'es-toolkit/math';
import type { Roll } from '../../dice/roll.ts';
import type { Source } from '../../engine/plan/ledger.ts';
import { Strain } from '../../engine/plan/world-plan.ts';
import { happeningOf } from '../../engine/play/steps.ts';
import { rollFor } from '../../engine/rules/bookkeeping.ts';
import { spendPactSlots, spendSlotLevels, spendSlots } from '../../engine/rules/pools.ts';
import type { Creature } from '../../engine/state/creature.ts';
import { eventKind, victimsOf, visit } from '../event-kind.ts';

interface Casting {
  readonly pacts: number;
  readonly spent: readonly { readonly level: number; readonly count: number }[];
  /** Slot levels, by the `kind` of a character's plan. */
  readonly rolls: readonly Roll[];
  readonly source: Source;
}

function cast(hero: Creature, { pacts, spent, rolls, source }: Casting): void {
  if (hero.slotCount + hero.pactSlots === 0) return;
  if (pacts > 0) spendPactSlots(hero, pacts, source);
  for (let at = 0; at < spent.length; at++) spendSlots(hero, spent[at]!.level, spent[at]!.count, source);
  const levels = hero.slotCount + hero.pactSlots > 0 ? rollFor(hero, rolls[hero.plan.kind]!, 'slot levels') : 0;
  if (levels > 0) spendSlotLevels(hero, levels, source);
}

export const spend = eventKind({
  schema: ({ block, whole, bySlotLevel, dice, aimKeys }) =>
    block({
      slot_levels: dice
        .optional()
        .describe(
          'Each caster spends slots, the lowest first, up to so many levels. A pact slot counts as a slot of ' +
            'its level, and goes first.',
        ),
      slots: bySlotLevel(whole(0, 100))
        .optional()
        .meta({ title: 'Slots by level', description: 'Up to so many slots of exactly each level, as in { 1: 2 }.' }),
      pact_slots: whole(0, 100).optional().describe('Up to so many pact slots.'),
      to: aimKeys.to,
    }).describe('Spells cast outside fights. Players ration around them.'),
  form: { title: 'Spells cast', fresh: { slot_levels: 2 } },
  resolve(written, names) {
    if (!written.slots && (written.pact_slots ?? written.slot_levels) === undefined)
      names.refuse('Say what is spent, as in "spend: { slot_levels: 2 }".');
    return names.aimed(written);
  },
  title: () => 'casting spells',
  compile({ slots = {}, pact_slots = 0, slot_levels = 0, to }, site) {
    const source = site.source(site.title);
    const spent = Object.entries(slots).map(([level, count]) => ({ level: Number(level), count }));
    const rolls = site.rolls(slot_levels);
    const victims = victimsOf(to, site);
    const casting = { pacts: pact_slots, spent, rolls, source };
    const levels = site.characters.map((character, kind) => {
      const share = site.placeInParty(to) >= 0 ? Number(character.name === to) : to === 'one' ? 1 / site.partySize : 1;
      const exact = sumBy(spent, ({ level, count }) => level * Math.min(count, character.slots[level - 1] ?? 0));
      return share * (Math.max(0, rolls[kind]!.mean) + exact + pact_slots * character.pact_slots.level);
    });
    return happeningOf((trial, { address }) => visit(trial, address, victims, cast, casting), {
      strain: Strain.Spell,
      foresee: (_step, chance) => [{ kind: 'spells', levels, chance }],
    });
  },
});
