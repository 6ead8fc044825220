import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Chart } from '../../../report/charts/chart.ts';
import { runCharts, whyNoCharts } from '../../../report/run-charts/run-charts.ts';
import type { ChartFilter } from '../../../report/run-charts/view.ts';
import { Fold } from '../parts/fold.tsx';
import { Gist } from '../parts/prose.tsx';
import { showSetup } from '../parts/screen.ts';
import { asked } from '../questions/asking.ts';
import type { RunView } from '../tasks/view.ts';
import type { Target } from '../workers/painter.ts';
import { ChartFigure } from './chart-figure.tsx';
import { storyBehind } from './chart-story.ts';
import { Filters, filterFor, NO_FILTER } from './filters.tsx';
import { notes } from './live.ts';
import { Beside, Blocks, Findings } from './report-parts.tsx';
import { Scoreboard } from './scoreboard.tsx';
import { Problems } from './status.tsx';
import { tellStory } from './story.tsx';

/** The chart that the reader left for its story, and comes back to. */
let leftAt: string | undefined;

export function RunResults({ view }: { view: RunView }) {
  const { plotted } = view;
  const filter = filterFor(plotted);
  const [lead, ...others] = useMemo(() => runCharts(plotted), [plotted]);
  const filtered = useMemo(() => (filter === NO_FILTER ? others : runCharts(plotted, filter)), [plotted, filter]);
  useLayoutEffect(() => {
    if (leftAt) document.querySelector(leftAt)?.scrollIntoView({ block: 'center' });
    leftAt = undefined;
  }, []);
  const figure = (chart: Chart, narrowed: ChartFilter) => {
    const onStory = (target?: Target) => {
      leftAt = `${chart === lead ? '' : '.gallery '}[data-chart="${CSS.escape(chart.name)}"]`;
      tellStory(storyBehind(chart.name, plotted, narrowed, target));
    };
    return <ChartFigure key={chart.name} chart={chart} onStory={onStory} />;
  };
  return (
    <>
      <Verdict view={view} />
      {notes.value.length > 0 && (
        <Problems title="Some of what is written has no effect." problems={notes.value} areNotes />
      )}
      <Scoreboard view={view} />
      {plotted.arms.length === 1 && (
        <button type="button" class="quiet" onClick={() => showSetup('Rules')}>
          Pick another rule set to compare with this one
        </button>
      )}
      {lead && figure(lead, NO_FILTER)}
      {view.findings.length + view.cautions.length > 0 && <h2>Findings</h2>}
      <Findings findings={view.findings} cautions={view.cautions} />
      <h2>A closer look</h2>
      <section aria-label="Charts">
        <Filters plotted={plotted} />
        <div class="gallery">{filtered.map((chart) => figure(chart, filter))}</div>
        {filtered.length === 0 && (
          <p class="banner" role="status">
            {whyNoCharts(plotted, filter)}
          </p>
        )}
      </section>
      <h2>The fine print</h2>
      {view.details.map(({ title, blocks }) => (
        <Fold key={title} title={title}>
          <Blocks blocks={blocks} />
        </Fold>
      ))}
    </>
  );
}

function Verdict({ view: { verdict, suffering, headlines } }: { view: RunView }) {
  const wanted = asked.value?.headline;
  const headline = wanted && headlines[wanted];
  return (
    <section class="answer" aria-label="The verdict">
      <p class="verdict">
        <Gist text={headline ?? verdict} />
      </p>
      <Beside {...suffering} />
      {headline && <Beside topic="In all" text={verdict} />}
    </section>
  );
}
