import { sum } from 'es-toolkit/math';
import { LIMITS } from '../../scenario/limits.ts';
import type { PlainMap } from '../../scenario/read/plain-data.ts';
import type { Character } from '../../scenario/scenario.ts';
import { withoutBlanks } from './entry.ts';
import { type Notes, namesInNote } from './notes.ts';
import type { Sheet } from './sheet.ts';

const MOST_EXHAUSTION = 5;

const within = (value: number, most: number) => Math.max(0, Math.min(most, Math.floor(value)));
const unlessFull = (left: number, most: number) => (within(left, most) < most ? within(left, most) : undefined);

/** The `start` of a party entry: whatever is not as it is after a full rest. */
export function startOf({ present, classes }: Sheet, character: Character, notes: Notes): PlainMap {
  const { hp = character.max_hp, tempHp = 0, exhaustion = 0 } = present;
  if (present.hp === undefined) notes.add('The file gives no present hit points. Assumed that they are full.');
  if (hp <= 0) notes.add('Has 0 hit points, and starts stable.');
  if (exhaustion > MOST_EXHAUSTION) notes.add(`Exhaustion ${exhaustion} is death. Starts at ${MOST_EXHAUSTION}.`);
  if (present.conditions.length > 0) notes.add(`Starts without its conditions: ${namesInNote(present.conditions)}.`);

  const hitDice = character.hit_dice.map(({ sides, count }) => {
    const spent = character.classes.map(({ definition, level }, at) =>
      definition.hit_die === sides ? within(classes[at]?.hitDiceSpent ?? 0, level) : 0,
    );
    return [`d${sides}`, unlessFull(count - sum(spent), count)] as const;
  });
  const slots = character.slots.map((most, at) => [at + 1, unlessFull(present.slotsLeft(at + 1, most), most)]);
  const pactSlots = character.pact_slots.count;
  return withoutBlanks({
    hp: unlessFull(hp, character.max_hp),
    temp_hp: within(tempHp, LIMITS.hitPoints) || undefined,
    hit_dice: hitDice.length === 1 ? hitDice[0]?.[1] : withoutBlanks(Object.fromEntries(hitDice)),
    slots: withoutBlanks(Object.fromEntries(slots)),
    pact_slots: unlessFull(present.pactSlotsLeft(pactSlots), pactSlots),
    exhaustion: within(exhaustion, MOST_EXHAUSTION) || undefined,
    inspiration: present.inspiration ? 1 : undefined,
  });
}
