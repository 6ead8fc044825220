// Everything that is counted at each dawn and dusk. A metric added here appears in every table.

import { sumBy } from 'es-toolkit/math';
import { placeOfResource, type Resource } from '../engine/plan/creature-plan.ts';
import { HIGHEST_SLOT_LEVEL, MINUTES_IN_A_DAY, WHOLE } from '../engine/plan/measures.ts';
import { EXHAUSTION_TRACK, type TrackPlan } from '../engine/plan/tracks.ts';
import { MOST_SETBACKS_IN_A_DAY } from '../engine/play/expedition.ts';
import { isAfflicted } from '../engine/rules/afflictions.ts';
import { costOfSlots, pointsLeft } from '../engine/rules/spell-points.ts';
import { type Creature, Life } from '../engine/state/creature.ts';
import type { HeroPlan } from '../engine/state/rest-plan.ts';
import type { Expedition, Plan, Trial } from '../engine/state/trial.ts';
import { capitalize, either } from '../game/names.ts';

interface Metric {
  readonly id: string;
  readonly title: string;
  /** For the reference, where the title does not say it all. */
  readonly about?: string;
  /** A pool runs down from its most. A chance is 0 or 1 in each trial. A count runs up from 0. */
  readonly kind: 'pool' | 'chance' | 'count';
}

/** The party's figure is the sum of its members', or the highest of them, as it always is for a chance. */
export interface CharacterMetric extends Metric {
  readonly partyTitle?: string;
  readonly isTrack?: true;
  readonly isHighestForParty?: boolean;
  readonly countsSlots?: boolean;
  /** It is left out where its most is 0, as a pool is. */
  readonly isOptional?: boolean;
  /** It is also followed from one event to the next. */
  readonly isOnTimeline?: boolean;
  most(hero: HeroPlan, arm: Plan): number;
  /** Writes a value for each, from `at` on. Each metric has a loop of its own, since the call costs more than the reading. */
  read(heroes: readonly Creature[], values: Int32Array, at: number): void;
}

/** Slots that a character can never spend would only pad the party's. */
export function countsForParty({ countsSlots }: CharacterMetric, index: number, arms: readonly Plan[]): boolean {
  return !countsSlots || arms.some(({ parties }) => parties.some((party) => !party[index]!.hasIdleSlots));
}

/** It is left out where its most is 0. */
export interface PartyMetric extends Metric {
  readonly expeditionTitle?: string;
  most(arm: Plan): number;
  read(trial: Trial): number;
}

/** What a spell adds above the usual maximum is no part of the pool. */
export const withinUsualMaximum = ({ plan }: Creature, points: number) => Math.min(points, plan.stats.maxHp);

const ORDINALS = ['1st', '2nd', '3rd'];

export const EVERYONES: CharacterMetric[] = [
  {
    id: 'hp',
    title: 'Hit points',
    about: 'Hit points left, up to the usual maximum',
    kind: 'pool',
    isOnTimeline: true,
    most: ({ creature }) => creature.stats.maxHp,
    read(heroes, values, at) {
      for (const hero of heroes) values[at++] = withinUsualMaximum(hero, hero.hp);
    },
  },
  {
    id: 'temp_hp',
    title: 'Temporary hit points',
    kind: 'count',
    most: (hero) => hero.mostTempHp,
    read(heroes, values, at) {
      for (const hero of heroes) values[at++] = hero.tempHp;
    },
  },
  {
    id: 'hit_dice',
    title: 'Hit dice',
    kind: 'pool',
    isOnTimeline: true,
    most: ({ creature }) => creature.hitDiceTotal,
    read(heroes, values, at) {
      for (const hero of heroes) values[at++] = hero.hitDiceLeft;
    },
  },
  {
    id: 'slots',
    title: 'Spell slots',
    about: 'Spell slots left, without pact slots',
    countsSlots: true,
    kind: 'pool',
    most: ({ creature }) => creature.slotCount,
    read(heroes, values, at) {
      for (const hero of heroes) values[at++] = hero.slotCount;
    },
  },
  {
    id: 'slot_levels',
    title: 'Spell slot levels',
    about: 'The levels of those slots, summed',
    countsSlots: true,
    kind: 'pool',
    isOnTimeline: true,
    most: ({ creature }) => creature.slotLevels,
    read(heroes, values, at) {
      for (const hero of heroes) values[at++] = hero.slotLevels;
    },
  },
  {
    id: 'pact_slots',
    title: 'Pact slots',
    countsSlots: true,
    kind: 'pool',
    isOnTimeline: true,
    most: ({ creature }) => creature.pactSlots,
    read(heroes, values, at) {
      for (const hero of heroes) values[at++] = hero.pactSlots;
    },
  },
  {
    id: 'exhaustion',
    title: 'Levels of exhaustion',
    isTrack: true,
    kind: 'count',
    most: (_hero, { world }) => world.tracks[EXHAUSTION_TRACK]!.levels,
    read(heroes, values, at) {
      for (const hero of heroes) values[at++] = hero.exhaustion;
    },
  },
  {
    id: 'inspiration',
    title: 'Inspiration',
    kind: 'count',
    most: (hero) => hero.mostInspiration,
    read(heroes, values, at) {
      for (const hero of heroes) values[at++] = hero.inspiration;
    },
  },
  {
    id: 'ever_down',
    title: 'Has dropped to 0 hit points',
    partyTitle: 'Anyone dropped to 0 hit points',
    kind: 'chance',
    most: () => 1,
    read(heroes, values, at) {
      for (const hero of heroes) values[at++] = hero.everDown ? 1 : 0;
    },
  },
  {
    id: 'dead',
    title: 'Is dead',
    about: 'Is dead, and has not been raised or replaced',
    partyTitle: 'Anyone is dead',
    kind: 'chance',
    most: () => 1,
    read(heroes, values, at) {
      for (const hero of heroes) values[at++] = hero.life === Life.Dead ? 1 : 0;
    },
  },
  {
    id: 'ever_died',
    title: 'Has died',
    about: 'Has died, whatever came after',
    partyTitle: 'Anyone died',
    kind: 'chance',
    most: () => 1,
    read(heroes, values, at) {
      for (const hero of heroes) values[at++] = hero.diedOn > 0 ? 1 : 0;
    },
  },
  {
    id: 'afflicted',
    title: 'Has lasting harm',
    about: 'Has a drained score, a reduced maximum or a lasting condition, where any can be left',
    partyTitle: 'Anyone has lasting harm',
    kind: 'chance',
    isOptional: true,
    most: (_hero, { world }) => Number(world.mayAfflict),
    read(heroes, values, at) {
      for (const hero of heroes) values[at++] = isAfflicted(hero) ? 1 : 0;
    },
  },
  {
    id: 'level',
    title: 'Level',
    about: 'Level, in a scenario with `level_up`',
    kind: 'count',
    isHighestForParty: true,
    isOptional: true,
    most: ({ creature }, { parties }) => (parties.length > 1 ? creature.level : 0),
    read(heroes, values, at) {
      for (const hero of heroes) values[at++] = hero.plan.level;
    },
  },
  ...Array.from(
    { length: HIGHEST_SLOT_LEVEL },
    (_, below): CharacterMetric => ({
      id: `slots_${below + 1}`,
      title: `${ORDINALS[below] ?? `${below + 1}th`}-level slots`,
      countsSlots: true,
      kind: 'pool',
      most: ({ creature }) => creature.slots[below + 1]!,
      read(heroes, values, at) {
        for (const hero of heroes) values[at++] = hero.slotCount > 0 ? hero.slots[below + 1]! : 0;
      },
    }),
  ),
];

const isLost = ({ party }: Trial) => party.dead === party.size;
const expeditionsOf = ({ days }: Plan) => days.filter((entry) => entry.kind === 'expedition');
const ifAnyDanger = (arm: Plan) => Math.min(1, arm.fights + expeditionsOf(arm).length);
const daysOf = ({ deadline }: Expedition) => Math.ceil(deadline / MINUTES_IN_A_DAY);
const sumOver = (arm: Plan, count: (expedition: Expedition) => number) => sumBy(expeditionsOf(arm), count);

/** Wandering monsters can come again and again. */
function mostFights(arm: Plan): number {
  const wandering = sumOver(arm, (expedition) => {
    const { wanderers, every } = expedition;
    const fights = wanderers?.steps.filter(({ happening }) => happening.scene === 'fight').length ?? 0;
    return fights && fights * Math.ceil((daysOf(expedition) * MINUTES_IN_A_DAY) / every);
  });
  return arm.fights + wandering;
}

const mostSetbacks = (arm: Plan) =>
  arm.fights && mostFights(arm) + sumOver(arm, (expedition) => MOST_SETBACKS_IN_A_DAY * daysOf(expedition));

/** Hit points, hit dice, spell slot levels and class resources count alike, as far as the character has them. */
function shareLeft(hero: Creature): number {
  const { plan, uses } = hero;
  const { resources, allSlotLevels: slotLevels } = plan;
  let features = 0;
  let kinds = 0;
  for (let at = 0; at < resources.length; at++) {
    if (resources[at]!.uses === 0) continue;
    features += uses[at]! / resources[at]!.uses;
    kinds++;
  }
  const sum =
    Math.min(1, hero.hp / plan.stats.maxHp) +
    (plan.hitDiceTotal > 0 ? hero.hitDiceLeft / plan.hitDiceTotal : 0) +
    (slotLevels > 0 ? hero.allSlotLevels / slotLevels : 0) +
    (kinds > 0 ? features / kinds : 0);
  return Math.min(1, sum / (1 + Math.sign(plan.hitDiceTotal) + Math.sign(slotLevels) + Math.sign(kinds)));
}

export const PARTY_METRICS: readonly PartyMetric[] = [
  {
    id: 'resources',
    title: 'All resources',
    about:
      'The percent left of hit points, hit dice, slot levels with pact slots, and class resources, which count alike for each character',
    kind: 'pool',
    most: () => 100,
    read({ heroes }) {
      let sum = 0;
      for (const hero of heroes) if (hero.life !== Life.Dead) sum += shareLeft(hero);
      return ((100 * sum) / heroes.length + 0.5) | 0;
    },
  },
  {
    id: 'fights_won',
    title: 'Fights won',
    kind: 'count',
    most: mostFights,
    read: (trial) => trial.fightsWon,
  },
  {
    id: 'fights_fled',
    title: 'Fights fled',
    kind: 'count',
    most: mostSetbacks,
    read: (trial) => trial.fightsFled,
  },
  {
    id: 'fights_skipped',
    title: 'Fights skipped',
    kind: 'count',
    most: mostSetbacks,
    read: (trial) => trial.fightsSkipped,
  },
  {
    id: 'party_lost',
    title: 'The whole party died',
    kind: 'chance',
    most: ifAnyDanger,
    read: (trial) => (isLost(trial) ? 1 : 0),
  },
  {
    id: 'adventure_finished',
    title: 'Every fight won',
    about: 'Someone lives, every fight was won and every expedition finished in time',
    expeditionTitle: 'Finished in time',
    kind: 'chance',
    most: ifAnyDanger,
    read(trial) {
      const { fightsFled, fightsSkipped, outing, arm } = trial;
      const isThrough = outing.finished === arm.expeditions && fightsFled + fightsSkipped === outing.excused;
      return isThrough && !isLost(trial) ? 1 : 0;
    },
  },
  {
    id: 'levels_gained',
    title: 'Levels gained',
    kind: 'count',
    most: ({ parties }) => parties.length - 1,
    read: (trial) => trial.levelsGained,
  },
  {
    id: 'days_taken',
    title: 'Days taken',
    about: 'Days on expeditions, with a failed one as its deadline',
    kind: 'count',
    most: (arm) => sumOver(arm, daysOf),
    read({ outing, expedition }) {
      const daysBegun = Math.ceil(outing.hours.now / MINUTES_IN_A_DAY) | 0;
      return outing.daysTaken + (expedition === null ? 0 : daysBegun);
    },
  },
  {
    id: 'progress',
    title: 'Percent of the way through',
    about: "The percent of the expeditions' events that is done",
    kind: 'count',
    most: ({ expeditions }) => (expeditions > 0 ? 100 : 0),
    read({ outing, arm }) {
      const played = arm.expeditions - outing.leftOut;
      return played > 0 ? ((100 * outing.headway) / (WHOLE * played)) | 0 : 100;
    },
  },
];

/** No resource may take one of these names. */
export const METRIC_IDS = [...EVERYONES, ...PARTY_METRICS].map(({ id }) => id);

export const TIMELINE_METRICS = EVERYONES.filter(({ isOnTimeline }) => isOnTimeline);

/** Those that everyone has, and one for each resource that anyone has in any arm. */
export function characterMetrics(arms: readonly Plan[]): CharacterMetric[] {
  const resources = arms.flatMap(({ parties }) => parties.flat().flatMap(({ creature }) => creature.resources));
  const firsts = resources.filter(({ id }, at) => resources.findIndex((other) => other.id === id) === at);
  const tracks = arms.flatMap(({ world }) => world.tracks.slice(EXHAUSTION_TRACK + 1));
  const distinct = tracks.filter(({ id }, at) => tracks.findIndex((other) => other.id === id) === at);
  const points = arms.some(({ world }) => world.spellPoints !== null) ? [SPELL_POINTS] : [];
  const titles = new Set(arms.map(({ world }) => world.tracks[EXHAUSTION_TRACK]!.title));
  const everyones = EVERYONES.map((metric) =>
    metric.isTrack ? { ...metric, title: `Levels of ${either([...titles])}` } : metric,
  );
  return [...everyones, ...distinct.map(metricOfTrack), ...points, ...firsts.map(metricOf)];
}

const SPELL_POINTS: CharacterMetric = {
  id: 'spell_points',
  title: 'Spell points',
  kind: 'pool',
  most: ({ creature }, { world }) => (world.spellPoints ? costOfSlots(creature.slots, creature, world.spellPoints) : 0),
  read(heroes, values, at) {
    const { spellPoints } = heroes[0]!.world.plan;
    for (const hero of heroes)
      values[at++] = spellPoints === null || hero.life === Life.Dead ? 0 : pointsLeft(hero, spellPoints);
  },
};

/** It stays at 0 under a rule set that lacks it. */
function metricOfTrack({ id, title }: TrackPlan): CharacterMetric {
  const isIt = (track: TrackPlan) => track.id === id;
  return {
    id: id.replaceAll('-', '_'),
    title: `Levels of ${title}`,
    isTrack: true,
    kind: 'count',
    most: (_hero, { world }) => world.tracks.find(isIt)?.levels ?? 0,
    read(heroes, values, at) {
      const track = heroes[0]!.world.plan.tracks.findIndex(isIt);
      for (const hero of heroes) values[at++] = track < 0 ? 0 : hero.tracks[track]!;
    },
  };
}

function metricOf({ id, key, title }: Resource): CharacterMetric {
  return {
    id: id.replaceAll('-', '_'),
    title: capitalize(title),
    kind: 'pool',
    most: ({ creature }) => creature.resources[placeOfResource(creature, key)]?.uses ?? 0,
    read(heroes, values, at) {
      for (const { plan, uses, usesLeft } of heroes) {
        const place = usesLeft > 0 ? placeOfResource(plan, key) : -1;
        values[at++] = place < 0 ? 0 : uses[place]!;
      }
    },
  };
}
