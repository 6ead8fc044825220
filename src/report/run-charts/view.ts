import { type Checkpoint, type Metric, PARTY } from '../../run/results.ts';
import { type ArmStyle, armStyles } from '../charts/colors.ts';
import type { Plotted, PlottedArm, Point } from './plotted.ts';

const SHORT_SCENARIO = 3;

export type TimeOfDay = Checkpoint | 'dawn and dusk';

/** Narrows the charts. Whatever is left out is not narrowed. */
export interface ChartFilter {
  /** Names of rule sets. */
  readonly rules?: readonly string[] | undefined;
  readonly character?: string | undefined;
  /** A metric, such as `hp` or `slot_levels`. */
  readonly resource?: string | undefined;
  /** When pools are read. Default: at dawn, but class resources and expeditions at dusk. */
  readonly checkpoint?: Checkpoint | undefined;
  /** The day that is shown event by event. Default: the busiest. */
  readonly day?: number | undefined;
}

export type StyledArm = PlottedArm & ArmStyle & { readonly place: number };

/** What a filter leaves of the plotted results. */
export class View {
  readonly plotted: Plotted;
  readonly filter: ChartFilter;
  readonly arms: StyledArm[];
  /** The character that the filter names, or else the party. */
  readonly subject: string;
  readonly characters: string[];

  constructor(plotted: Plotted, filter: ChartFilter) {
    this.plotted = plotted;
    this.filter = filter;
    this.arms = armStyles(plotted.arms)
      .map((style, place) => ({ ...(plotted.arms[place] as PlottedArm), ...style, place }))
      .filter(({ rules }) => filter.rules?.includes(rules) ?? true);
    const [lone, second] = plotted.characters;
    this.subject = (second === undefined ? lone : filter.character) ?? PARTY;
    this.characters = this.subject === PARTY ? plotted.characters : [this.subject];
  }

  /** The subject's name within a sentence, and as an owner. */
  get name(): string {
    return this.subject === PARTY ? 'the party' : this.subject;
  }

  get owner(): string {
    return `${this.name}’s`;
  }

  concerns(resource: string): boolean {
    return (this.filter.resource ?? resource) === resource;
  }

  metric(character: string, id: string): Metric | undefined {
    return this.plotted.metrics.find((metric) => metric.character === character && metric.metric === id);
  }

  /** Each character's metric, after the party's if that says anything more. */
  metrics(id: string): Metric[] {
    const own = this.characters.flatMap((character) => this.metric(character, id) ?? []);
    const party = own.length > 1 ? this.metric(PARTY, id) : undefined;
    return party ? [party, ...own] : own;
  }

  /**
   * When pools are read: as the filter says, or else as is usual. A short scenario has room for both. A party that
   * chooses its own rests mostly wakes whole, so expeditions are read at dusk.
   */
  time(usual: Checkpoint): TimeOfDay {
    const { days, expeditions } = this.plotted;
    if (this.filter.checkpoint) return this.filter.checkpoint;
    return days.length <= SHORT_SCENARIO + 1 ? 'dawn and dusk' : expeditions ? 'dusk' : usual;
  }

  /** One metric's figures under one arm, day by day. A pool has them only while it exists and the arm's trials go on. */
  points(arm: StyledArm, metric: Metric, time: TimeOfDay): { x: number; when: string; point: Point; full: number }[] {
    const { metrics, days, stride } = this.plotted;
    const lastDay = (checkpoint: Checkpoint) => arm.daysPlayed + (checkpoint === 'dawn' ? 1 : 0);
    const read = (checkpoint: Checkpoint, offset = 0) =>
      (arm.series[metrics.indexOf(metric)]?.[checkpoint] ?? [])
        .map((point, at) => ({
          x: (days[at] ?? 0) + offset,
          when:
            stride > 1 && metric.kind !== 'chance'
              ? `the worst ${checkpoint} near day ${days[at]}`
              : `${checkpoint} of day ${days[at]}`,
          point,
          full: point[6] ?? metric.full,
        }))
        .filter(
          ({ x, full }) =>
            metric.kind === 'chance' || (x < lastDay(checkpoint) + stride && (full > 0 || metric.kind === 'count')),
        );
    return time === 'dawn and dusk' ? [...read('dawn'), ...read('dusk', 0.5)] : read(time);
  }

  /** Sentences for a caption, when there are too many days to draw each, or trials end on different days. */
  get thinning(): { ofPools: string; ofDays: string } {
    const { stride, expeditions } = this.plotted;
    const held = expeditions ? ' A trial that is over counts as it ended, and a line ends when 99% of them are.' : '';
    if (stride === 1) return { ofPools: held, ofDays: '' };
    return { ofPools: ` Each point is the worst in ${stride} days.${held}`, ofDays: ' Not every day is drawn.' };
  }
}
