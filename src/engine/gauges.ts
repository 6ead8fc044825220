import { Life } from './character/hero.ts';
import { readFeatureGauges } from './features/gauges.ts';
import type { Trial } from './trial.ts';

/** The figures read at a checkpoint, in their order within each character's block and the party's. Slots by level follow. */
export enum Gauge {
  Hp,
  TempHp,
  HitDice,
  Slots,
  SlotLevels,
  PactSlots,
  Exhaustion,
  Inspiration,
  EverDown,
  Dead,
}

const BLOCK = Gauge.Dead + 1;

/** Groups of gauges that are often all at their usual values, as bits. */
export enum Unusual {
  /** Someone has spent a slot, or a pact slot. */
  Slots = 1,
  /** Someone has temporary hit points, exhaustion or inspiration, or has dropped. */
  States = 2,
}

/**
 * Writes the gauges into `values`: the party's block, which has room for `highestSlot` levels, each character's, and
 * those of features. A group at its usual values is passed over unless it is in `wanted`. Returns the Unusual groups.
 */
export function readGauges(trial: Trial, highestSlot: number, values: Int32Array, wanted: number): number {
  const { heroes } = trial;
  let hp = 0;
  let hitDice = 0;
  let unusual = 0;
  let at = BLOCK + highestSlot;
  for (let index = 0; index < heroes.length; index++) {
    const hero = heroes[index]!;
    const { plan } = hero;
    values[at + Gauge.Hp] = hero.hp;
    values[at + Gauge.HitDice] = hero.hitDiceLeft;
    hp += hero.hp;
    hitDice += hero.hitDiceLeft;
    if (hero.slotCount !== plan.slotCount || hero.pactSlots !== plan.pactSlots) unusual |= Unusual.Slots;
    if ((hero.tempHp | hero.exhaustion | hero.inspiration) !== 0 || hero.everDown) unusual |= Unusual.States;
    at += BLOCK + plan.highestSlot;
  }
  values[Gauge.Hp] = hp;
  values[Gauge.HitDice] = hitDice;
  if ((unusual | wanted) & Unusual.Slots) readSlots(trial, highestSlot, values);
  if ((unusual | wanted) & Unusual.States) readStates(trial, highestSlot, values);
  if (at < values.length) readFeatureGauges(trial, values, at);
  return unusual;
}

function readSlots({ heroes }: Trial, highestSlot: number, values: Int32Array): void {
  let slots = 0;
  let slotLevels = 0;
  let pactSlots = 0;
  for (let level = 1; level <= highestSlot; level++) values[Gauge.Dead + level] = 0;
  for (let index = 0, at = BLOCK + highestSlot; index < heroes.length; index++) {
    const hero = heroes[index]!;
    values[at + Gauge.Slots] = hero.slotCount;
    values[at + Gauge.SlotLevels] = hero.slotLevels;
    values[at + Gauge.PactSlots] = hero.pactSlots;
    slots += hero.slotCount;
    slotLevels += hero.slotLevels;
    pactSlots += hero.pactSlots;
    at += BLOCK;
    for (let level = 1; level <= hero.plan.highestSlot; level++) {
      const left = hero.slots[level]!;
      values[at++] = left;
      values[Gauge.Dead + level]! += left;
    }
  }
  values[Gauge.Slots] = slots;
  values[Gauge.SlotLevels] = slotLevels;
  values[Gauge.PactSlots] = pactSlots;
}

function readStates({ heroes, livesAt }: Trial, highestSlot: number, values: Int32Array): void {
  let tempHp = 0;
  let exhaustion = 0;
  let inspiration = 0;
  let everDown = 0;
  for (let index = 0, at = BLOCK + highestSlot; index < heroes.length; index++) {
    const hero = heroes[index]!;
    values[at + Gauge.TempHp] = hero.tempHp;
    values[at + Gauge.Exhaustion] = hero.exhaustion;
    values[at + Gauge.Inspiration] = hero.inspiration;
    values[at + Gauge.EverDown] = hero.everDown ? 1 : 0;
    values[at + Gauge.Dead] = hero.life === Life.Dead ? 1 : 0;
    tempHp += hero.tempHp;
    exhaustion += hero.exhaustion;
    inspiration += hero.inspiration;
    if (hero.everDown) everDown = 1;
    at += BLOCK + hero.plan.highestSlot;
  }
  values[Gauge.TempHp] = tempHp;
  values[Gauge.Exhaustion] = exhaustion;
  values[Gauge.Inspiration] = inspiration;
  values[Gauge.EverDown] = everDown;
  values[Gauge.Dead] = livesAt[Life.Dead]! > 0 ? 1 : 0;
}
