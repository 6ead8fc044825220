import {
  type Arm,
  type ArmName,
  type DifferenceRow,
  type Metric,
  PARTY,
  type Results,
  type SummaryRow,
} from '../../run/results.ts';

/** What a party lives on from one day to the next. */
export const MAIN_POOLS = ['hp', 'hit_dice', 'slot_levels', 'pact_slots'];

/** What is left in a pool matters less than what befalls the party, so a point of it counts as so much. */
export const POOL_WEIGHT = 0.5;

export const isSlotsOfALevel = ({ metric }: Metric) => /^slots_\d$/.test(metric);

export function isOf(arm: ArmName, row: ArmName): boolean {
  return row.rules === arm.rules && row.policy === arm.policy;
}

/** A run's results, looked up by arm, metric and checkpoint. Checkpoints count from 0, and dawns are the even ones. */
export class Evidence {
  readonly results: Results;
  readonly arms: Arm[];
  readonly characters: string[];
  readonly lastDawn: number;
  readonly dawns: number[];
  readonly hasExpeditions: boolean;
  /** Where every arm is at the same point of the adventure: until the first expedition begins, and at the end. */
  readonly inStep: number[];
  private readonly places: Map<Metric, number>;

  constructor(results: Results) {
    this.results = results;
    this.arms = results.arms;
    this.characters = results.scenario.party.map(({ name }) => name);
    this.lastDawn = 2 * results.days;
    this.dawns = Array.from({ length: results.days + 1 }, (_, day) => 2 * day);
    this.places = new Map(results.metrics.map((metric, place) => [metric, place]));
    const taken = this.metric(PARTY, 'days_taken');
    this.hasExpeditions = taken !== undefined;
    const hasSetOut = (at: number) => taken && results.arms.some((arm) => this.at(arm, taken, at).mean > 0);
    this.inStep = [];
    for (let at = 0; at < this.lastDawn && !hasSetOut(at); at++) this.inStep.push(at);
    this.inStep.push(this.lastDawn);
  }

  metric(character: string, id: string): Metric | undefined {
    return this.results.metrics.find((metric) => metric.character === character && metric.metric === id);
  }

  /** The main pools of a character or the party. */
  pools(character: string): Metric[] {
    return MAIN_POOLS.flatMap((id) => this.metric(character, id) ?? []);
  }

  /** Where arms' pools can be compared. More slots or dice at dusk may only mean that players dare not spend them. */
  comparedAt(pool: string): number[] {
    return this.inStep.filter((checkpoint) => pool === 'hp' || checkpoint % 2 === 0);
  }

  at(arm: Arm, metric: Metric, checkpoint: number): SummaryRow {
    return this.rowIn(this.results.summary, this.arms.indexOf(arm), metric, checkpoint);
  }

  /** Of any arm but the baseline. */
  gap(arm: Arm, metric: Metric, checkpoint: number): DifferenceRow {
    return this.rowIn(this.results.differences, this.arms.indexOf(arm) - 1, metric, checkpoint);
  }

  /** One of the party's figures when the adventure is over. */
  ending(arm: Arm, id: string): SummaryRow | undefined {
    const metric = this.metric(PARTY, id);
    return metric && this.at(arm, metric, this.lastDawn);
  }

  /** The mean as a share of the most that there can be by then. Nothing is missing from a pool that is yet to come. */
  share(arm: Arm, metric: Metric, checkpoint: number): number {
    const { mean, full } = this.at(arm, metric, checkpoint);
    return full > 0 ? mean / full : Number(metric.kind === 'pool');
  }

  get baseline(): Arm {
    return this.arms[0] as Arm;
  }

  /** The arms other than the baseline. */
  get rivals(): Arm[] {
    return this.arms.slice(1);
  }

  /** The tables run through arms, then checkpoints, then metrics, so no row has to be searched for. */
  private rowIn<Row>(table: Row[], arm: number, metric: Metric, checkpoint: number): Row {
    const sheet = arm * (this.lastDawn + 1) + checkpoint;
    return table[sheet * this.places.size + (this.places.get(metric) ?? Number.NaN)] as Row;
  }
}

/** The items in falling order of a measure. Ties keep their order. */
export function ranked<Item>(items: readonly Item[], measure: (item: Item) => number): Item[] {
  return items
    .map((item) => ({ item, size: measure(item) }))
    .sort((a, b) => b.size - a.size)
    .map(({ item }) => item);
}
