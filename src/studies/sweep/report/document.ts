import { percent } from '../../../analysis/findings/wording.ts';
import type { Measure } from '../../../analysis/outcome.ts';
import { capitalize, wordsOf } from '../../../game/names.ts';
import type { Block, ReportDocument, Section } from '../../../report/document/document.ts';
import { PARTY } from '../../../run/results.ts';
import type { Parameters } from '../../../scenario/read/parameters.ts';
import { studyDocument } from '../../report/study-document.ts';
import { Scale } from '../../report/wording.ts';
import type { Subject } from '../subjects.ts';
import type { Sweep } from '../sweep.ts';
import { heatmap } from './heatmap.ts';
import { breakdownChart, outcomeChart } from './line-charts.ts';
import { groupsOf, pointsOf, pointsOfBreakdown } from './points.ts';
import { sweepProse } from './prose/prose.ts';

const MOST_ROWS = 200;

export function sweepDocument(found: Sweep, command?: string): ReportDocument {
  const sweep = inWords(found);
  const { scenario, cells, subjects } = sweep;
  return studyDocument({ ...scenario, trials: cells[0]?.trials ?? scenario.trials }, command, {
    ...sweepProse(sweep),
    sections: subjects.flatMap((subject, at) => sectionOf(sweep, subject, at)),
  });
}

/** With `short_rests` as "short rests". Names that would then be alike stay as they were typed. */
function inWords(sweep: Sweep): Sweep {
  const wordFor = (name: string) =>
    sweep.axes.some((axis) => axis.name !== name && wordsOf(axis.name) === wordsOf(name))
      ? name
      : wordsOf(name) || name;
  const renamed = (values: Parameters) =>
    Object.fromEntries(Object.entries(values).map(([name, value]) => [wordFor(name), value]));
  return {
    ...sweep,
    axes: sweep.axes.map((axis) => ({ ...axis, name: wordFor(axis.name) })),
    cells: sweep.cells.map((cell) => ({ ...cell, values: renamed(cell.values) })),
  };
}

function sectionOf(sweep: Sweep, subject: Subject, at: number): Section[] {
  if (typeof subject === 'string') {
    const points = pointsOfBreakdown(sweep, subject);
    const chart = breakdownChart(sweep, subject, subject.replace('_', '-'));
    const table = tableOf(
      sweep,
      points.map((point) => ({ ...point, column: `${point.part}`, text: percent(point.mean) })),
    );
    const title = subject === 'picks' ? 'The picks' : 'The damage';
    return points.length > 0 ? [{ title, blocks: [{ kind: 'chart', chart }, ...table] }] : [];
  }
  if (pointsOf(sweep, subject).length === 0) return [];
  const scale = new Scale(subject);
  const name = chartName(subject, at);
  const [across, down, third] = sweep.axes;
  const map = across && down && !third ? [heatmap(sweep, subject, [across, down], `${name}-map`)] : [];
  const charts = [...map, outcomeChart(sweep, subject, name)].map((chart): Block => ({ kind: 'chart', chart }));
  const entries = pointsOf(sweep, subject).map(({ values, arm, mean }) => ({
    values,
    column: arm,
    text: scale.amount(mean, 1),
  }));
  return [{ title: capitalize(scale.noun), blocks: [...charts, ...tableOf(sweep, entries)] }];
}

/** A file's name keeps only plain letters. Where those may not tell two figures apart, their places do. */
function chartName({ character, metric }: Measure, at: number): string {
  const words = metric.match(/[a-z0-9]+/g)?.join('-') ?? 'outcome';
  return character === PARTY && /^[\w@.]+$/.test(metric) ? words : `${words}-${at + 1}`;
}

type Entry = Pick<Sweep['cells'][number], 'values'> & { arm?: string; column: string; text: string };

function tableOf({ axes, arms }: Sweep, entries: Entry[]): Block[] {
  const byArm = arms.length > 1 && entries.some(({ arm }) => arm !== undefined);
  const leadOf = ({ values, arm = '' }: Entry) => [
    ...axes.map(({ name }) => `${values[name]}`),
    ...(byArm ? [arm] : []),
  ];
  const lines = [...groupsOf(entries, (entry) => JSON.stringify(leadOf(entry))).values()];
  if (lines.length > MOST_ROWS) return [];
  const columns = [...new Set(entries.map(({ column }) => column))];
  const lead = [...axes.map(({ name }) => name), ...(byArm ? ['Under'] : [])];
  const rows = lines.map((line) => [
    ...line.slice(0, 1).flatMap(leadOf),
    ...columns.map((name) => line.find(({ column }) => column === name)?.text ?? ''),
  ]);
  const table: Block = { kind: 'table', head: [...lead, ...columns], rows, textColumns: lead.length };
  return [{ kind: 'fold', title: 'The figures', blocks: [table] }];
}
