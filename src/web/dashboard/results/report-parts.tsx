import type { Finding } from '../../../analysis/findings/finding.ts';
import type { Block } from '../../../report/document/document.ts';
import { blockHtml, findingsHtml } from '../../../report/document/html.ts';
import { Fold } from '../parts/fold.tsx';
import { Gist, Markup } from '../parts/prose.tsx';
import { ChartFigure } from './chart-figure.tsx';

/** The blocks of a report. Charts and folds come alive, and the rest is as the report's own page has it. */
export function Blocks({ blocks }: { blocks: readonly Block[] }) {
  return (
    <>
      {blocks.map((block, at) => {
        if (block.kind === 'chart') return <ChartFigure key={block.chart.name} chart={block.chart} />;
        if (block.kind !== 'fold') return <Markup key={at} html={blockHtml(block)} />;
        return (
          <Fold key={at} title={block.title}>
            <Blocks blocks={[...block.blocks, ...(block.more ?? [])]} />
          </Fold>
        );
      })}
    </>
  );
}

/** A finding that stands beside the verdict. */
export function Beside({ topic, text, interval }: Omit<Finding, 'size'>) {
  return (
    <p>
      <b>{topic}</b> <Gist text={text} /> {interval}
    </p>
  );
}

export function Findings({ findings, cautions }: { findings: Finding[]; cautions: string[] }) {
  return (
    <section aria-label="Findings">
      <Markup html={findingsHtml(findings)} />
      {cautions.length > 0 && (
        <aside>
          {cautions.map((caution) => (
            <p key={caution}>{caution}</p>
          ))}
        </aside>
      )}
    </section>
  );
}
