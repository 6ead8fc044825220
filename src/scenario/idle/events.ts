import { diceSumOf, type FormulaText, highestOf } from '../../formula/evaluate.ts';
import { HIGHEST_LEVEL } from '../../game/levels.ts';
import { DAY, describeDuration, USUAL_NIGHT, WORKING_DAY } from '../../game/time.ts';
import { minutesOf } from '../contents.ts';
import type { Spot } from '../read/spot.ts';
import { EVENT_KINDS } from '../resolve/events.ts';
import type { Advancement } from '../resolve/levels.ts';
import type { Character } from '../scenario.ts';
import type { DayEntry, EventEntry, ExpeditionEntry, PauseEntry } from '../schema/event.ts';
import type { FightKeys } from '../schema/fight.ts';
import { scopeOf } from '../scopes.ts';
import type { IdleKeys, Reason } from './idle-keys.ts';
import { checkMonster } from './monsters.ts';
import { gives, type Survey } from './survey.ts';

/** Where some events stand. */
interface Surroundings {
  /** The minutes that the day has to spare. */
  readonly spare: number;
  /** The party could stop after each, as it can after those that an expedition lists. */
  readonly mayStop: boolean;
}

/** Judges the days as they were written. */
export function checkDays(days: readonly DayEntry[], survey: Survey, spot: Spot, idle: IdleKeys): void {
  const { scenario, benefits, everyone } = survey;
  const cures = benefits.filter((each) => gives(each, 'conditions'));
  const neverTried = cures.length === 0 && 'no rest in this run gives a try at ending "conditions".';
  const noCondition =
    !cures.some(({ conditions }) => conditions?.reduced_maximum) &&
    'no rule set in this run treats a reduced maximum as a condition, as "reduced_maximum: true" does.';

  function checkEvents(events: readonly EventEntry[] = [], list: Spot, around: Surroundings): void {
    for (const [at, event] of events.entries()) {
      const here = list.at(at);
      const { condition, exhaustion, fight, check } = event;
      idle.check(event, here, {
        pressed: !around.mayStop && !isHarmful(event) && 'only a fight or damage is followed by free minutes.',
      });
      if (condition) idle.judge(here.at('condition'), 'This condition', harmless(condition));
      idle.check(condition, here.at('condition'), { check: neverTried });
      idle.check(event.reduce_max_hp, here.at('reduce_max_hp'), { check: noCondition });
      idle.check(condition?.save, here.at('condition', 'save'), { half: 'a condition cannot be halved.' });
      idle.check(exhaustion?.save, here.at('exhaustion', 'save'), {
        half: exhaustion?.amount === 1 && 'half of one level rounds down to none.',
      });
      checkTargets(event, everyone, here, idle);
      if (typeof fight === 'object' && !Array.isArray(fight)) {
        // A monster with no name is written as the fight itself.
        const listed = here.at('fight', 'monsters');
        checkFoes(fight.monsters, listed, listed.isWritten ? undefined : here.at('fight'), idle);
      } else checkFoes(fight, here.at('fight'), undefined, idle);
      checkEvents(event.events, here.at('events'), around);
      checkEvents(event.one_of, here.at('one_of'), around);
      checkTable(event.one_of ?? [], here.at('one_of'), idle);
      for (const outcome of ['pass', 'fail'] as const)
        checkEvents(check?.[outcome], here.at('check', outcome), { ...around, mayStop: false });
      checkPause(event.pause, here.at('pause'), around);
    }
  }

  function checkPause(pause: PauseEntry | undefined, where: Spot, around: Surroundings): void {
    idle.check(pause, where, {
      up_to:
        (pause?.up_to === (pause?.time ?? USUAL_NIGHT) &&
          'the pause lasts that long anyway. Give it a shorter "time".') ||
        (around.spare === 0 && 'the pauses, travel and night of this day already fill its 24 hours.'),
    });
    for (const [at, { events }] of (pause?.interruptions ?? []).entries()) {
      checkEvents(events, where.at('interruptions', at, 'events'), around);
    }
  }

  for (const [at, { events, night, downtime, expedition }] of days.entries()) {
    const day = scenario.days[at];
    const around = { spare: day?.kind === 'day' ? DAY - minutesOf(day) : 0, mayStop: false };
    checkEvents(events, spot.at(at, 'events'), around);
    checkPause(night === 'none' ? undefined : night, spot.at(at, 'night'), around);
    checkPause(downtime, spot.at(at, 'downtime'), around);
    if (!expedition) continue;
    const here = spot.at(at, 'expedition');
    checkEvents(expedition.events, here.at('events'), { ...around, mayStop: true });
    checkEvents(expedition.camp?.wandering?.events, here.at('camp', 'wandering', 'events'), around);
    idle.check(expedition, here, { haven: offersNothing(expedition) });
    idle.note(here.at('haven', 'travel'), isTooFar(expedition));
  }
}

function offersNothing({ haven, camp }: ExpeditionEntry): Reason {
  const isAlike = haven?.place === (camp?.place ?? 'safe') && !camp?.wandering;
  return isAlike && 'the "camp" is the same kind of place, and as quiet.';
}

function isTooFar({ haven, deadline }: ExpeditionEntry): Reason {
  const most = Math.floor(deadline / DAY) * WORKING_DAY + Math.min(deadline % DAY, WORKING_DAY);
  const pace = `it travels for at most ${describeDuration(WORKING_DAY)} a day`;
  return (
    2 * (haven?.travel ?? 0) > most && `The party cannot go to this haven and back before the "deadline": ${pace}.`
  );
}

function checkTable(entries: NonNullable<EventEntry['one_of']>, spot: Spot, idle: IdleKeys): void {
  for (const [at, entry] of entries.entries()) {
    const isQuiet = EVENT_KINDS.every((kind) => entry[kind] === undefined) && 'nothing happens in this entry.';
    idle.check(entry, spot.at(at), {
      weight: entries.length === 1 && 'this table has only one entry, which always comes up.',
      chance: isQuiet,
      repeat: isQuiet,
    });
  }
}

export function checkLevels({ gains }: Advancement, idle: IdleKeys): void {
  const reason = `by then nobody has a level left to gain. The highest is ${HIGHEST_LEVEL}, and a monster needs a "class".`;
  for (const { spot, hasRoom } of gains) idle.judge(spot, '"level_up"', !hasRoom && reason);
}

function harmless(condition: NonNullable<EventEntry['condition']>): Reason {
  const { disadvantage, halves_hit_dice, blocks_rest_healing, exhaustion_each_dawn } = condition;
  const harms = [disadvantage.length, halves_hit_dice, blocks_rest_healing, exhaustion_each_dawn];
  const { includes, blocks_healing, spoils, kills_at_zero_hp, worsens } = condition;
  const others = [includes?.length, blocks_healing, spoils?.length, kills_at_zero_hp, worsens?.reduce_max_hp];
  return (
    ![...harms, ...others].some(Boolean) &&
    'it does no harm. Give it some, such as "disadvantage" or "halves_hit_dice".'
  );
}

function isHarmful({ fight, damage, events, one_of, check }: EventEntry): boolean {
  const parts = [events, one_of, check?.pass, check?.fail];
  return fight !== undefined || damage !== undefined || parts.some((some) => some?.some(isHarmful));
}

/** An event that takes what its targets do not have. */
function checkTargets({ spend, break: broken }: EventEntry, party: Character[], spot: Spot, idle: IdleKeys): void {
  const noneHas = (to: string, has: (character: Character) => unknown) => {
    const named = party.filter(({ name }) => name.toLowerCase() === to.toLowerCase());
    return !(named.length > 0 && to !== 'each' && to !== 'one' ? named : party).some(has);
  };
  if (spend) {
    for (const level of Object.keys(spend.slots ?? {})) {
      const lacking = noneHas(spend.to, ({ slots }) => slots[Number(level) - 1]);
      const reason = 'nobody whom it befalls has such slots. Pact slots are spent with "pact_slots".';
      idle.judge(spot.at('spend', 'slots', level), `Spending slots of level ${level}`, lacking && reason);
    }
    idle.check(spend, spot.at('spend'), {
      pact_slots: noneHas(spend.to, ({ pact_slots }) => pact_slots.count) && 'nobody whom it befalls has any.',
      slot_levels:
        spend.slot_levels !== 0 &&
        noneHas(spend.to, (character) => canSpend(character, spend.slot_levels ?? 0)) &&
        (noneHas(spend.to, (character) => lowestSlotOf(character) > 0)
          ? 'nobody whom it befalls has spell slots.'
          : 'nobody whom it befalls has a slot of so low a level.'),
    });
  }
  if (broken) {
    const lacking = noneHas(broken.to, ({ shield, armor, weapon }) =>
      broken.gear === 'shield' ? shield : (broken.gear === 'armor' ? armor : weapon).craft,
    );
    idle.judge(spot.at('break'), '"break"', lacking && `nobody whom it befalls has any ${broken.gear} to damage.`);
  }
}

/** Its level, or 0 for one who has none. */
function lowestSlotOf({ slots, pact_slots }: Character): number {
  const levels = [slots.findIndex((count) => count > 0) + 1, pact_slots.count > 0 ? pact_slots.level : 0];
  return Math.min(...levels.map((level) => level || Math.max(...levels)));
}

function canSpend(character: Character, levels: FormulaText): boolean {
  const lowest = lowestSlotOf(character);
  return lowest > 0 && lowest <= highestOf(diceSumOf(levels, scopeOf(character)));
}

function checkFoes(foes: FightKeys['monsters'], spot: Spot, nameless: Spot | undefined, idle: IdleKeys): void {
  if (Array.isArray(foes)) for (const [at, some] of foes.entries()) checkFoes(some, spot.at(at), undefined, idle);
  else if (typeof foes === 'object') {
    for (const [name, monster] of Object.entries(foes)) {
      if (typeof monster === 'object')
        checkMonster(monster, { isFoe: true, isCompanion: false }, nameless ?? spot.at(name), idle);
    }
  }
}
