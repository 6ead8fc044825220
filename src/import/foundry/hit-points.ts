import { modifierOf } from '../../scenario/abilities.ts';
import { anyAt, numberAt } from '../json.ts';
import { sumOf } from '../sheet/sheet.ts';
import type { Actor } from './actor.ts';
import { advancementsOf, type FoundryClass } from './classes.ts';

const WHAT = 'hit points';

export function maxHitPoints(actor: Actor): number {
  const { system, fields, level, notes } = actor;
  if (fields.number('attributes.hp.tempmax', WHAT) !== 0)
    notes.add('A passing change to maximum hit points is left out.');
  const stored = numberAt(system, 'attributes.hp.max') ?? 0;
  if (fields.changedKeys.includes('attributes.hp.max')) {
    notes.add('An effect that changes maximum hit points directly is left out. Check max_hp against the sheet.');
  }
  if (stored > 0) return stored;

  const con = modifierOf(actor.abilities.con);
  const rolls = actor.classes.flatMap((taken, at) => rollsOf(taken, at === 0, actor));
  const bonus = level * fields.bonus('attributes.hp.bonuses.level', WHAT);
  return (
    sumOf(rolls.map((roll) => Math.max(1, roll + con))) + bonus + fields.bonus('attributes.hp.bonuses.overall', WHAT)
  );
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
