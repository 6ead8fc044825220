import type { Plan } from '../engine/plan.ts';
import { capitalize } from '../scenario/values/id.ts';
import type { GaugeLabel } from './metrics.ts';
import { PARTY } from './results.ts';

/** The gauges in the order that `readFeatureGauges` writes them. They are the same in every arm. */
export function labelFeatureGauges({ heroes, fights, resourceKinds }: Plan): GaugeLabel[] {
  const label = (character: string, metric: string, title: string, kind: GaugeLabel['kind'], full: number) => ({
    character,
    metric,
    title: capitalize(title),
    kind,
    full,
    isShown: true,
  });
  const resources = heroes.flatMap(({ name, repertoire }) => repertoire.resources.map((own) => ({ name, ...own })));
  const sums = Array.from({ length: resourceKinds }, (_, kind) => {
    const alike = resources.filter((resource) => resource.kind === kind);
    const full = alike.reduce((sum, { uses }) => sum + uses, 0);
    return label(PARTY, alike[0]!.metric, alike[0]!.title, 'pool', full);
  });
  const outcomes = [
    label(PARTY, 'fights_won', 'fights won', 'count', fights.count),
    label(PARTY, 'fights_fled', 'fights fled', 'count', fights.count),
    label(PARTY, 'fights_skipped', 'fights skipped', 'count', fights.count),
    label(PARTY, 'party_lost', 'the whole party died', 'chance', 1),
    label(PARTY, 'adventure_finished', 'every fight won', 'chance', 1),
  ];
  return [
    ...sums,
    ...resources.map(({ name, metric, title, uses }) => label(name, metric, title, 'pool', uses)),
    ...(fights.count > 0 ? outcomes : []),
  ];
}
