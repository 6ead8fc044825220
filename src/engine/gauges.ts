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

/** Writes the party's block, which has room for `highestSlot` levels, and then each character's. */
export function readGauges(trial: Trial, highestSlot: number, values: Int32Array): void {
  const { heroes } = trial;
  let hp = 0;
  let tempHp = 0;
  let hitDice = 0;
  let slots = 0;
  let slotLevels = 0;
  let pactSlots = 0;
  let exhaustion = 0;
  let inspiration = 0;
  let everDown = 0;
  for (let level = 1; level <= highestSlot; level++) values[Gauge.Dead + level] = 0;

  let at = Gauge.Dead + highestSlot + 1;
  for (let index = 0; index < heroes.length; index++) {
    const hero = heroes[index]!;
    values[at + Gauge.Hp] = hero.hp;
    hp += hero.hp;
    values[at + Gauge.TempHp] = hero.tempHp;
    tempHp += hero.tempHp;
    values[at + Gauge.HitDice] = hero.hitDiceLeft;
    hitDice += hero.hitDiceLeft;
    values[at + Gauge.Slots] = hero.slotCount;
    slots += hero.slotCount;
    values[at + Gauge.SlotLevels] = hero.slotLevels;
    slotLevels += hero.slotLevels;
    values[at + Gauge.PactSlots] = hero.pactSlots;
    pactSlots += hero.pactSlots;
    values[at + Gauge.Exhaustion] = hero.exhaustion;
    exhaustion += hero.exhaustion;
    values[at + Gauge.Inspiration] = hero.inspiration;
    inspiration += hero.inspiration;
    values[at + Gauge.EverDown] = hero.everDown ? 1 : 0;
    everDown |= hero.everDown ? 1 : 0;
    values[at + Gauge.Dead] = hero.life === Life.Dead ? 1 : 0;
    at += Gauge.Dead + 1;
    for (let level = 1; level <= hero.plan.highestSlot; level++) {
      values[at++] = hero.slots[level]!;
      values[Gauge.Dead + level]! += hero.slots[level]!;
    }
  }

  if (at < values.length) readFeatureGauges(trial, values, at);
  values[Gauge.Hp] = hp;
  values[Gauge.TempHp] = tempHp;
  values[Gauge.HitDice] = hitDice;
  values[Gauge.Slots] = slots;
  values[Gauge.SlotLevels] = slotLevels;
  values[Gauge.PactSlots] = pactSlots;
  values[Gauge.Exhaustion] = exhaustion;
  values[Gauge.Inspiration] = inspiration;
  values[Gauge.EverDown] = everDown;
  values[Gauge.Dead] = trial.livesAt[Life.Dead]! > 0 ? 1 : 0;
}
