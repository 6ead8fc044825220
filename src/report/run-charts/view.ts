import { type Checkpoint, type Metric, PARTY } from '../../run/results.ts';
import type { Filter } from '../../study/findings/evidence.ts';
import { type ArmStyle, armStyles } from '../charts/colors.ts';
import type { Plotted, PlottedArm } from './plotted.ts';

export interface ChartFilter extends Filter {
  /** When pools are read. Default: at dawn, but class resources at dusk, since most are full again by dawn. */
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

  /** One metric's figures under one arm, day by day. */
  points(arm: StyledArm, metric: Metric, checkpoint: Checkpoint) {
    const { metrics, days } = this.plotted;
    const points = arm.series[metrics.indexOf(metric)]?.[checkpoint] ?? [];
    return points.map((point, at) => ({ day: days[at] ?? 0, point }));
  }

  /** A sentence for a caption, when days are left out. */
  get thinning(): string {
    return this.plotted.stride > 1 ? ` One day in ${this.plotted.stride} is drawn.` : '';
  }
}
