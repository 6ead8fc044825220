// What a defense is thought to be worth against one kind of foe, as a share of the harm that it would spare.
import { sumBy } from 'es-toolkit/math';
import type { CreaturePlan } from '../plan/creature-plan.ts';
import { Aim, type Strike } from '../plan/moves.ts';
import type { Stats } from '../plan/stats.ts';
import { afterDefenses } from '../rules/damage.ts';
import { resists } from '../rules/strikes.ts';

const SPARES = { decoy: 0.15, immunity: 0.4, saveAdvantage: 0.3, flight: 0.5, mostByTempHp: 0.5 };
/** A creature expects to lose about one part in so many of its hit points in a round. */
const ROUNDS_TO_FALL = 6;

const withRiders = (strike: Strike): Strike[] => [strike, ...strike.riders.flatMap(withRiders)];

const allStrikes = new WeakMap<CreaturePlan, Strike[]>();

export function wardedBy(before: Stats, after: Stats, foe: CreaturePlan): number {
  const strikes =
    allStrikes.get(foe) ?? [...foe.routine, ...foe.moves.flatMap(({ strike }) => strike ?? [])].flatMap(withRiders);
  allStrikes.set(foe, strikes);
  const harmTo = (stats: Stats) =>
    sumBy(strikes, ({ damage, count, types }) => (damage?.mean ?? 0) * count * afterDefenses(2, types, stats));
  const isStopped = ({ inflicts }: Strike) =>
    inflicts.some(
      ({ effect }) => resists(after.conditionImmunities, effect) && !resists(before.conditionImmunities, effect),
    );
  const isEased = ({ aim, test }: Strike) => aim === Aim.Save && ((after.advantage & ~before.advantage) >> test) & 1;
  const isOutOfReach = !foe.stats.flies && foe.rangedRoutine.every(isMelee) && strikes.every(isMelee);
  const tempHp = after.tempHpEachTurn - before.tempHpEachTurn;
  return (
    (harmTo(before) > 0 ? 1 - harmTo(after) / harmTo(before) : 0) +
    (strikes.some(isStopped) ? SPARES.immunity : 0) +
    (strikes.some(isEased) ? SPARES.saveAdvantage : 0) +
    (after.flies && !before.flies && isOutOfReach ? SPARES.flight : 0) +
    (strikes.some(({ aim }) => aim === Aim.Attack) ? SPARES.decoy * (after.decoys - before.decoys) : 0) +
    Math.min(SPARES.mostByTempHp, (ROUNDS_TO_FALL * tempHp) / before.maxHp)
  );
}

const isMelee = (strike: Strike) => strike.isMelee === 1;
