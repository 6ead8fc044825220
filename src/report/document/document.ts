import type { Finding } from '../../study/findings/finding.ts';
import type { Chart } from '../charts/chart.ts';

/** All text in a document is plain. Each renderer escapes it, so users' names can go anywhere. */
export type Block =
  | { kind: 'text' | 'heading' | 'code'; text: string }
  | { kind: 'list'; items: string[] }
  | { kind: 'facts'; facts: [term: string, text: string][] }
  /** The first `textColumns` (1 unless given) hold text, and the others figures. */
  | { kind: 'table'; head: string[]; rows: string[][]; textColumns?: number; caption?: string }
  | { kind: 'chart'; chart: Chart }
  /** Something long, such as a story, that stays shut until the reader opens it. */
  | { kind: 'fold'; title: string; blocks: Block[] };

export interface Section {
  readonly title: string;
  readonly blocks: Block[];
}

export interface ReportDocument {
  /** What sort of report it is, such as "Balance report". */
  readonly kind: string;
  readonly title: string;
  /** One line on what was played. */
  readonly subtitle: string;
  readonly about?: string | undefined;
  /** Largest first. */
  readonly findings: Finding[];
  /** What a reader must know before trusting the findings. */
  readonly cautions: string[];
  readonly sections: Section[];
}

export function chartsOf({ sections }: ReportDocument): Chart[] {
  const within = (block: Block): Chart[] =>
    block.kind === 'chart' ? [block.chart] : block.kind === 'fold' ? block.blocks.flatMap(within) : [];
  return sections.flatMap(({ blocks }) => blocks.flatMap(within));
}
