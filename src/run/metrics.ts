import type { HeroPlan } from '../engine/character/hero-plan.ts';
import type { Plan } from '../engine/plan.ts';
import { labelFeatureGauges } from './feature-metrics.ts';
import { type Metric, PARTY } from './results.ts';

/** A metric whose `full` is the highest value that it takes in any arm. A pool that a character lacks is not shown. */
export interface GaugeLabel extends Metric {
  readonly isShown: boolean;
}

const ORDINALS = ['1st', '2nd', '3rd', '4th', '5th', '6th', '7th', '8th', '9th'];

/** The gauges in the order that `readGauges` writes them: the party's block, then each character's. */
export function labelGauges(plans: readonly Plan[]): GaugeLabel[] {
  const { heroes, edition } = plans[0]!;
  const block = (character: string, members: number[]): GaugeLabel[] => {
    const most = (size: (hero: HeroPlan) => number) =>
      members.reduce((sum, index) => sum + Math.max(...plans.map((plan) => size(plan.heroes[index]!))), 0);
    const label = (metric: string, title: string, kind: Metric['kind'], size: number): GaugeLabel => ({
      character,
      metric,
      title,
      kind,
      full: size,
      isShown: kind !== 'pool' || size > 0,
    });
    const highestSlot = Math.max(...members.map((index) => heroes[index]!.highestSlot));
    const anyone = character === PARTY ? 'Anyone' : 'Has';
    return [
      label(
        'hp',
        'Hit points',
        'pool',
        most((hero) => hero.maxHp),
      ),
      label(
        'temp_hp',
        'Temporary hit points',
        'count',
        most((hero) => hero.mostTempHp),
      ),
      label(
        'hit_dice',
        'Hit dice',
        'pool',
        most((hero) => hero.hitDiceTotal),
      ),
      label(
        'slots',
        'Spell slots',
        'pool',
        most((hero) => hero.slotCount),
      ),
      label(
        'slot_levels',
        'Spell slot levels',
        'pool',
        most((hero) => hero.slotLevels),
      ),
      label(
        'pact_slots',
        'Pact slots',
        'pool',
        most((hero) => hero.pactSlots),
      ),
      label('exhaustion', 'Levels of exhaustion', 'count', members.length * edition.exhaustionKillsAt),
      label(
        'inspiration',
        'Inspiration',
        'count',
        most((hero) => hero.mostInspiration),
      ),
      label('ever_down', `${anyone} dropped to 0 hit points`, 'chance', 1),
      label('dead', `${anyone} died`, 'chance', 1),
      ...ORDINALS.slice(0, highestSlot).map((ordinal, at) =>
        label(
          `slots_${at + 1}`,
          `${ordinal}-level slots`,
          'pool',
          most((hero) => hero.slots[at + 1]!),
        ),
      ),
    ];
  };
  return [
    ...block(PARTY, [...heroes.keys()]),
    ...heroes.flatMap(({ name }, index) => block(name, [index])),
    ...labelFeatureGauges(plans[0]!),
  ];
}
