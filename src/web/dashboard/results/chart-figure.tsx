import { useRef, useState } from 'preact/hooks';
import type { Chart } from '../../../report/charts/chart.ts';
import { complain } from '../parts/notices.tsx';
import { Markup } from '../parts/prose.tsx';
import type { Target } from '../workers/painter.ts';
import { saveChart } from './chart-files.ts';
import { usePainting } from './painting.ts';

/** A mark answers to a pointer within this many pixels. */
const REACH = 16;

function targetAt(
  targets: readonly Target[],
  holder: HTMLElement,
  { clientX, clientY }: MouseEvent,
): Target | undefined {
  const toChart = holder.querySelector('svg')?.getScreenCTM()?.inverse();
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toChart);
  let nearest: { target: Target; distance: number } | undefined;
  for (const target of targets) {
    const [left, top, right, bottom] = target.box;
    const outside = Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
    // Among marks that all cover the pointer, the one whose middle is closest.
    const distance = outside + Math.hypot((left + right) / 2 - x, (top + bottom) / 2 - y) / 1000;
    if (distance < (nearest?.distance ?? REACH)) nearest = { target, distance };
  }
  return nearest?.target;
}

interface FigureProps {
  readonly chart: Chart;
  /** Tells the story behind a mark, or behind the chart as a whole. */
  readonly onStory?: (target?: Target) => void;
}

export function ChartFigure({ chart, onStory }: FigureProps) {
  const holder = useRef<HTMLDivElement>(null);
  const painting = usePainting(chart, holder);
  const [pointed, setPointed] = useState<{ target: Target; x: number; y: number }>();
  const lastPointer = useRef('mouse');
  const point = (event: MouseEvent) => {
    const target = painting && targetAt(painting.targets, holder.current as HTMLElement, event);
    setPointed(target && { target, x: event.clientX, y: event.clientY });
    return target;
  };
  const click = (event: MouseEvent) => {
    const before = pointed?.target;
    const target = point(event);
    // A finger cannot hover, so its first tap only shows the figures.
    if (target && (lastPointer.current === 'mouse' || target === before)) onStory?.(target);
  };
  return (
    <figure data-chart={chart.name} aria-busy={painting?.chart !== chart}>
      <figcaption>
        <h3>{chart.title}</h3>
        <div class="chart-actions">
          {onStory && (
            <button type="button" class="quiet" aria-label={`Story behind ${chart.title}`} onClick={() => onStory()}>
              Story
            </button>
          )}
          {(['svg', 'png'] as const).map((kind) => (
            <button
              type="button"
              class="quiet"
              key={kind}
              aria-label={`Download ${chart.title} as ${kind.toUpperCase()}`}
              onClick={() => saveChart(chart, kind).catch(complain('The chart was not saved.'))}
            >
              {kind.toUpperCase()}
            </button>
          ))}
        </div>
        <p class="caption">{chart.caption}</p>
      </figcaption>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: the Story button above is the keyboard's way */}
      <div
        ref={holder}
        class={`chart${pointed && onStory ? ' tells' : ''}`}
        role="img"
        aria-label={chart.title}
        onPointerDown={({ pointerType }) => {
          lastPointer.current = pointerType;
        }}
        onPointerMove={(event) => event.pointerType === 'mouse' && point(event)}
        onPointerLeave={({ pointerType }) => pointerType === 'mouse' && setPointed(undefined)}
        onPointerCancel={() => setPointed(undefined)}
        onClick={click}
      >
        {painting ? <Markup html={painting.svg} /> : <div class="unpainted" />}
      </div>
      {pointed && <Tooltip {...pointed} tells={onStory !== undefined} />}
    </figure>
  );
}

function Tooltip({ target, x, y, tells }: { target: Target; x: number; y: number; tells: boolean }) {
  const across = x < innerWidth / 2 ? { left: `${x + 14}px` } : { right: `${innerWidth - x + 14}px` };
  const down = y < innerHeight / 2 ? { top: `${y + 14}px` } : { bottom: `${innerHeight - y + 14}px` };
  return (
    <div class="tooltip" role="tooltip" style={{ ...across, ...down }}>
      {Object.entries(target.tooltip).map(([term, text]) => (
        <p key={term}>
          <small>{term}</small> {String(text)}
        </p>
      ))}
      {tells && <em>Click for the story of one trial</em>}
    </div>
  );
}
