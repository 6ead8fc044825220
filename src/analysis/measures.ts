// The figures of a report that are in no summary, each worked out from the table that shows it.

import { sumBy } from 'es-toolkit/math';
import { capitalize, idOf, wordsOf } from '../game/names.ts';
import type { Job } from '../run/job.ts';
import { Layout } from '../run/layout.ts';
import { countNightsAtOnce } from '../run/nights.ts';
import { type ArmName, type ContributionRow, type ExpeditionRow, PARTY, type RestRow } from '../run/results.ts';
import { type Scenario, under } from '../scenario/scenario.ts';
import { isOf } from './findings/evidence.ts';
import { DAYS_TAKEN, isOutcome, type Measure } from './outcome.ts';
import { longRestOf } from './timing.ts';

type Read = NonNullable<Measure['read']>;

const nameOf = (words: string) => idOf(words).replaceAll('-', '_');
const whose = (character: string) => (character === PARTY ? "the party's" : `${character}'s`);
const rowsOf = <Row extends ArmName & { character: string }>(table: Row[], arm: ArmName, character: string) =>
  table.filter((row) => row.character === character && isOf(arm, row));
const over = <Row extends ArmName>(table: Row[], arm: ArmName, amount: (row: Row) => number) =>
  sumBy(table, (row) => (isOf(arm, row) ? amount(row) : 0));

function count(character: string, metric: string, title: string, read: Read, noun?: string): Measure {
  const words = noun ?? `${whose(character)} ${title}`;
  return { character, metric, title: capitalize(title), noun: words, kind: 'count', full: 1, isOpenEnded: true, read };
}

function share(character: string, metric: string, title: string, read: Read): Measure {
  const noun = `${whose(character)} ${title}`;
  return { character, metric, title: capitalize(title), noun, kind: 'pool', full: 1, read };
}

/** All that a study can ask about a job. Throws an InputError if the job is too large. */
export function measuresOf(job: Job): Measure[] {
  return measuresIn(new Layout(job));
}

export function measuresIn(layout: Layout): Measure[] {
  const { gauges } = layout;
  const hasFights = gauges.some(({ metric }) => metric === 'fights_won');
  const characters = [...new Set(gauges.map(({ character }) => character))];
  const all = [
    ...gauges,
    ...characters.flatMap((character) => [
      ...contributionsOf(character, hasFights),
      ...restsOf(character, layout),
      ...flowsOf(character, layout),
    ]),
    ...(hasFights ? OF_FIGHTS : []),
    ...(gauges.some(isOutcome(DAYS_TAKEN)) ? [...OF_EXPEDITIONS, ...(hasFights ? [PACE] : [])] : []),
    ...suppliesOf(layout),
    NIGHTS,
  ];
  // A class resource keeps its name, should one of these share it.
  return all.filter((measure, at) => at < gauges.length || all.findIndex(isOutcome(measure)) === at);
}

function contributionsOf(character: string, hasFights: boolean): Measure[] {
  type Part = (row: ContributionRow) => number;
  const total =
    (part: Part, who = character): Read =>
    ({ contributions }, arm) =>
      sumBy(rowsOf(contributions, arm, who), part);
  const shareOf =
    (part: Part): Read =>
    (results, arm) =>
      total(part)(results, arm) / (total(part, PARTY)(results, arm) || 1);
  const dealt: Part = (row) => row.damage_dealt;
  const taken: Part = (row) => row.damage_taken;
  const healed: Part = (row) => row.healing_given;
  const both: Part = (row) => dealt(row) + healed(row);
  const totals = [
    ...(hasFights ? [count(character, 'damage_dealt', 'damage dealt', total(dealt))] : []),
    count(character, 'damage_taken', 'damage taken', total(taken)),
    count(character, 'healing_given', 'healing given', total(healed)),
  ];
  if (character === PARTY) return totals;
  const inFights = [
    share(character, 'spotlight', 'share of the spotlight', shareOf(both)),
    share(character, 'damage_share', 'share of the damage dealt', shareOf(dealt)),
  ];
  return [
    ...totals,
    ...(hasFights ? inFights : []),
    share(character, 'damage_taken_share', 'share of the damage taken', shareOf(taken)),
    share(character, 'healing_share', 'share of the healing', shareOf(healed)),
  ];
}

/** The party's count of rests is that of its average member. */
function restsOf(character: string, { arms, job }: Layout): Measure[] {
  const counters = arms.flatMap(({ ledgerLayout }) => ledgerLayout.counters);
  const heads = character === PARTY ? job.scenario.party.length : 1;
  const times =
    (matches: (row: RestRow) => boolean): Read =>
    ({ rests }, arm) =>
      sumBy(rowsOf(rests, arm, character).filter(matches), ({ mean }) => mean) / heads;
  const titlesOf = (wanted: string) => [
    ...new Set(counters.flatMap(({ kind, title }) => (kind === wanted ? title : []))),
  ];
  const ofRests = titlesOf('rest').flatMap((title) =>
    (['taken', 'denied', 'interrupted', 'hindered'] as const).map((fate) => {
      const words = `${title}s ${fate}`;
      const read = times(({ rest, outcome }) => rest === title && outcome === fate);
      const noun = character === PARTY ? `the number of ${words}` : undefined;
      return count(character, nameOf(fate === 'taken' ? `${title}s` : words), words, read, noun);
    }),
  );
  const options = titlesOf('option');
  if (options.length === 0) return ofRests;
  const picked =
    (isWanted: (title: string) => boolean): Read =>
    (results, arm) =>
      times(({ outcome, detail }) => outcome === 'picked' && isWanted(detail))(results, arm) /
      (times(({ outcome }) => outcome === 'picked')(results, arm) || 1);
  const pickOf = (title: string) => picked((each) => each === title);
  // A sweep reads all its cases with one measure, and their classes may offer other options than this job's.
  const top: Read = (results, arm) =>
    Math.max(0, ...rowsOf(results.rests, arm, character).map(({ detail }) => pickOf(detail)(results, arm)));
  const onPools: Read = (results, arm) => {
    const refills = poolOptionsOf(results.scenario);
    return picked((title) => refills.has(title))(results, arm);
  };
  return [
    ...ofRests,
    ...options.map((title) => share(character, nameOf(`picks ${title}`), `share of picks for ${title}`, pickOf(title))),
    share(character, 'top_pick', 'share of picks for the favorite option', top),
    share(character, POOL_PICKS, "share of picks for a class's pool", onPools),
  ];
}

export const POOL_PICKS = 'pool_picks';

/** The titles of the options that refill a class's resource. */
function poolOptionsOf(scenario: Scenario): Set<string> {
  const menus = scenario.rules.flatMap((rules) => [
    ...Object.values(rules.rests),
    ...under(scenario, rules).party.flatMap(({ classes }) =>
      classes.flatMap((each) => each.definition.long_rest ?? []),
    ),
  ]);
  const options = menus.flatMap(({ menu = {} }) => Object.entries(menu));
  return new Set(options.flatMap(([id, { title = wordsOf(id), gives }]) => (gives.resources ? title : [])));
}

const FLOWING = ['hp', 'temp_hp', 'hit_dice', 'slot_levels', 'pact_slots'];

function flowsOf(character: string, { gauges }: Layout): Measure[] {
  const pools = gauges.filter((gauge) => gauge.character === character && FLOWING.includes(gauge.metric));
  return pools.flatMap(({ metric, title, full }) =>
    (full > 0 ? (['gained', 'wasted', 'lost'] as const) : []).map((flow) =>
      count(character, `${metric}_${flow}`, `${title.toLowerCase()} ${flow}`, ({ recovery }, arm) =>
        sumBy(rowsOf(recovery, arm, character), (row) => (row.pool === metric ? row[flow] : 0)),
      ),
    ),
  );
}

function suppliesOf({ arms }: Layout): Measure[] {
  const items = [...new Set(arms.flatMap(({ plan }) => plan.world.items.map(({ title }) => title)))];
  return [
    count(PARTY, 'gold', 'gold spent', ({ supplies }, arm) => over(supplies, arm, ({ gold }) => gold)),
    ...items.map((title) =>
      count(PARTY, nameOf(`${title} uses`), `uses of the ${title}`, ({ supplies }, arm) =>
        over(supplies, arm, ({ item, uses }) => (item === title ? uses : 0)),
      ),
    ),
  ];
}

const ofParty = (metric: string, title: string, read: Read) =>
  count(PARTY, metric, title, read, `the number of ${title}`);

const NIGHTS: Measure = {
  character: PARTY,
  metric: 'nights_to_recover',
  title: 'Nights to recover',
  noun: 'the usual number of nights to recover',
  kind: 'count',
  full: 1,
  isOpenEnded: true,
  replay: (scenario, trials) =>
    countNightsAtOnce(scenario, trials).map((nights) =>
      nights ? { mean: nights.median, ci_low: nights.low, ci_high: nights.high } : undefined,
    ),
};

const OF_FIGHTS = [
  ofParty('fights_lost', 'fights lost', ({ fights }, arm) => over(fights, arm, ({ lost }) => lost)),
  ofParty('rounds_per_fight', 'rounds in a fight', ({ fights }, arm) => {
    const rounds = over(fights, arm, (row) => row.rounds_per_fight * (row.won + row.fled + row.lost));
    return rounds / over(fights, arm, ({ won, fled, lost }) => won + fled + lost);
  }),
];

const SUMMED = [
  'hours_adventuring',
  'hours_resting',
  'hours_traveling',
  'wandering_fights',
  'setbacks',
  'trips_to_haven',
] satisfies (keyof ExpeditionRow)[];

const OF_EXPEDITIONS = [
  ...SUMMED.map((field) =>
    ofParty(field, wordsOf(field), ({ expeditions }, arm) => over(expeditions, arm, (row) => row[field])),
  ),
  // One that fails counts as its deadline, in whole days.
  ofParty('days_when_finished', 'days taken by those who finish', ({ expeditions }, arm) =>
    over(expeditions, arm, ({ days, finished, deadline_days }) =>
      finished > 0 ? (days - (1 - finished) * Math.ceil(deadline_days)) / finished : Number.NaN,
    ),
  ),
];

/** The fights from one long rest to the next, over all expeditions. */
export const PACE = ofParty(
  'fights_between_rests',
  'fights between long rests',
  (results, arm) => longRestOf(results, arm)?.fightsBetween || Number.NaN,
);
