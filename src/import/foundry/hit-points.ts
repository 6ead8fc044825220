import { sum } from 'es-toolkit/math';
import { modifierOf } from '../../game/abilities.ts';
import { anyAt, numberAt } from '../json.ts';
import type { Actor } from './actor.ts';
import { advancementsOf, type FoundryClass } from './classes.ts';

const WHAT = 'hit points';

export function maxHitPoints(actor: Actor): number {
  const { system, fields, level, notes } = actor;
  const stored = numberAt(system, 'attributes.hp.max') ?? 0;
  const bonuses =
    level * fields.bonus('attributes.hp.bonuses.level', WHAT) + fields.bonus('attributes.hp.bonuses.overall', WHAT);
  // A maximum that was typed in takes the place of the levels and their bonuses.
  const most = stored > 0 ? fields.number('attributes.hp.max', WHAT) : earnedHitPoints(actor) + bonuses;
  const present = numberAt(system, 'attributes.hp.value') ?? 0;
  if (fields.number('attributes.hp.tempmax', WHAT) !== 0) {
    notes.add('A passing change to maximum hit points is left out.');
  } else if (present > most) {
    notes.add(`Has ${present} hit points, but the file accounts for only ${most}. Check max_hp against the sheet.`);
  }
  return most;
}

function earnedHitPoints(actor: Actor): number {
  const { classes, abilities } = actor;
  const rolls = classes.flatMap((taken, at) => rollsOf(taken, at === 0, actor));
  const gains = rolls.map((roll) => Math.max(1, roll + modifierOf(abilities.con)));
  return sum(gains);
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
