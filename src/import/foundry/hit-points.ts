import { modifierOf } from '../../scenario/abilities.ts';
import { anyAt, numberAt } from '../json.ts';
import { sumOf } from '../sheet/sheet.ts';
import type { Actor } from './actor.ts';
import { advancementsOf, type FoundryClass } from './classes.ts';

const WHAT = 'hit points';

export function maxHitPoints(actor: Actor): number {
  const { system, fields, notes } = actor;
  const stored = numberAt(system, 'attributes.hp.max') ?? 0;
  const most = stored > 0 ? stored : earnedHitPoints(actor);
  const present = numberAt(system, 'attributes.hp.value') ?? 0;
  if (fields.number('attributes.hp.tempmax', WHAT) !== 0) {
    notes.add('A passing change to maximum hit points is left out.');
  } else if (fields.changedKeys.includes('attributes.hp.max')) {
    notes.add('An effect that changes maximum hit points directly is left out. Check max_hp against the sheet.');
  } else if (present > most) {
    notes.add(`Has ${present} hit points, but the file accounts for only ${most}. Check max_hp against the sheet.`);
  }
  return most;
}

function earnedHitPoints(actor: Actor): number {
  const { fields, level, classes, abilities } = actor;
  const rolls = classes.flatMap((taken, at) => rollsOf(taken, at === 0, actor));
  const perLevel = fields.bonus('attributes.hp.bonuses.level', WHAT);
  const gains = rolls.map((roll) => Math.max(1, roll + modifierOf(abilities.con)));
  return sumOf(gains) + level * perLevel + fields.bonus('attributes.hp.bonuses.overall', WHAT);
}

function rollsOf({ item, level, hitDie = 8 }: FoundryClass, isFirst: boolean, { notes }: Actor): number[] {
  const [advancement] = advancementsOf(item, 'HitPoints');
  const average = hitDie / 2 + 1;
  const rolls = Array.from({ length: level }, (_, at) => {
    const choice = anyAt(advancement, `value.${at + 1}`);
    return choice === 'max' ? hitDie : choice === 'avg' ? average : numberAt(advancement, `value.${at + 1}`);
  });
  if (rolls.includes(undefined)) notes.add('The file has no hit points for some levels. Assumed the average.');
  return rolls.map((roll, at) => roll ?? (isFirst && at === 0 ? hitDie : average));
}
