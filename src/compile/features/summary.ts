import { type Move, Regained, type Repertoire } from '../../engine/features/feature-plan.ts';

/** What lets a trial pass over the mechanisms that nobody in the party has. */
export function summarizeFeatures(party: readonly Repertoire[]) {
  return {
    hasFeatures: party.some(({ featureCount, resources }) => featureCount + resources.length > 0),
    hasHealing: party.some(({ heals }) => heals.length > 0),
    hasHitDiceBonus: party.some(({ hitDiceBonus }) => hitDiceBonus),
    healsBelow: Math.max(1, ...party.map(({ policy }) => policy.healsBetweenFightsBelow)),
    resourceKinds: new Set(party.flatMap(({ resources }) => resources.map(({ kind }) => kind))).size,
  };
}

function helpfulMoves(own: Repertoire): Move[] {
  const { actions, bonusActions, openers, closers, heals, onKill, atFightStart, betweenFights } = own;
  return [
    actions,
    bonusActions,
    openers,
    closers,
    heals,
    onKill,
    atFightStart,
    betweenFights,
    own.atShortRest,
    own.atLongRest,
  ].flat();
}

/** The most temporary hit points that anyone's features can give to the character at `index`. */
export function tempHpFrom(party: readonly Repertoire[], index: number): number {
  const reaching = party.flatMap((own, at) => helpfulMoves(own).filter(({ allies }) => allies > 0 || at === index));
  return Math.max(0, ...reaching.map(({ tempHp }) => tempHp?.highest ?? 0));
}

export function inspirationFrom(own: Repertoire): number {
  return Math.max(
    0,
    ...helpfulMoves(own).map(({ regain }) => (regain?.what === Regained.Inspiration ? regain.upTo : 0)),
  );
}
